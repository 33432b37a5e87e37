//! The table of grades, for a person, a script or a spreadsheet.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::files::PassedOver;
use crate::format::json;
use crate::judge::Verdict;
use crate::report::style::{BAD, FAINT, in_colour_of, paint};
use crate::report::table;
use crate::suite::Suite;
use crate::text::{count, duration, printable};
use crate::tools::complexity::Growth;
use crate::user_code::language::Language;

#[derive(Default)]
pub(super) struct Grade {
    /// The file, or the folder, that the row is about.
    pub(super) path: PathBuf,
    /// What was judged. This and the verdict are `None` for a folder with nothing to judge.
    pub(super) file: Option<PathBuf>,
    pub(super) verdict: Option<Verdict>,
    pub(super) passed: usize,
    pub(super) total: usize,
    pub(super) remark: String,
    pub(super) growth: Option<Growth>,
}

pub(super) struct Sheet {
    pub(super) grades: Vec<Grade>,
    pub(super) passed_over: Vec<PassedOver>,
    pub(super) has_file_column: bool,
    pub(super) has_growth_column: bool,
}

#[derive(Serialize)]
struct JsonSheet<'a> {
    solutions: Vec<JsonRow<'a>>,
    passed_over: Vec<String>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    path: String,
    language: &'static str,
    verdict: String,
    passed: usize,
    total: usize,
    remark: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<Growth>,
}

impl Grade {
    pub(super) fn add_remark(&mut self, sentence: &str) {
        self.remark = format!("{} {sentence}", self.remark).trim_start().to_owned();
    }

    pub(super) fn exit_code(&self) -> u8 {
        self.verdict.map_or(1, Verdict::exit_code)
    }

    fn language(&self) -> &'static str {
        self.file
            .as_deref()
            .map_or("", |file| Language::of(file).map_or("unknown", |language| language.name))
    }

    fn verdict_slug(&self) -> String {
        self.verdict.map_or("missing".to_owned(), Verdict::slug)
    }

    fn growth_slug(&self) -> String {
        self.growth.map(|growth| growth.title().to_lowercase()).unwrap_or_default()
    }
}

impl Sheet {
    pub(super) fn human(&self, suite: &Suite, elapsed: Duration) -> String {
        let header = self.columns(
            ["Solution", "Language", "Verdict", "Passed"].map(str::to_owned).to_vec(),
            "File".to_owned(),
            "Growth".to_owned(),
        );
        let header = header.into_iter().chain(["Remark".to_owned()]);
        let mut rows: Vec<Vec<String>> = vec![header.map(|title| paint(FAINT, title)).collect()];
        for grade in &self.grades {
            let verdict = match grade.verdict {
                Some(verdict) => in_colour_of(verdict, verdict),
                None => paint(BAD.bold(), "Missing"),
            };
            let Grade { passed, total, .. } = grade;
            let score = format!("{passed:>0$} of {total}", total.to_string().len());
            let file =
                grade.file.as_deref().map(|file| file.strip_prefix(&grade.path).unwrap_or(file));
            let cells = vec![path_cell(&grade.path), grade.language().to_owned(), verdict, score];
            let mut cells = self.columns(
                cells,
                printable(&file.map(lossy).unwrap_or_default()),
                grade.growth_slug(),
            );
            cells.push(grade.remark.clone());
            rows.push(cells);
        }

        let mut text = table(rows) + "\n";
        if !self.passed_over.is_empty() {
            text.extend(self.passed_over_lines().map(|line| line + "\n"));
            text.push('\n');
        }
        let accepted = self.grades.iter().filter(|grade| grade.exit_code() == 0).count();
        text += &format!(
            "{accepted} of {} accepted in {}",
            count(self.grades.len(), "solution"),
            duration(elapsed)
        );
        if self.has_growth_column {
            let flat = self.grades.iter().filter(|grade| grade.growth == Some(Growth::Flat));
            text += &format!("; {} measured flat", flat.count());
        }
        if !self.passed_over.is_empty() {
            text += &format!("; passed over {}", count(self.passed_over.len(), "other file"));
        }
        text + &format!(" {}\n", paint(FAINT, format!("(from {suite})")))
    }

    pub(super) fn passed_over_lines(&self) -> impl Iterator<Item = String> {
        self.passed_over.iter().map(PassedOver::line)
    }

    pub(super) fn json(&self) -> Result<String> {
        let rows = self.grades.iter().map(|grade| JsonRow {
            path: lossy(&grade.path),
            language: grade.language(),
            verdict: grade.verdict_slug(),
            passed: grade.passed,
            total: grade.total,
            remark: &grade.remark,
            file: grade.file.as_deref().filter(|_| self.has_file_column).map(lossy),
            growth: grade.growth,
        });
        let passed_over = self.passed_over.iter().map(|file| lossy(&file.path)).collect();
        Ok(json::line(&JsonSheet { solutions: rows.collect(), passed_over })?)
    }

    /// No cell starts with a user's text but a path: a remark starts with our own words.
    pub(super) fn csv(&self) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let header = ["path", "language", "verdict", "passed", "total", "remark"];
        writer.write_record(self.columns(
            header.map(str::to_owned).to_vec(),
            "file".into(),
            "growth".into(),
        ))?;
        for grade in &self.grades {
            let cells = vec![
                path_cell(&grade.path),
                grade.language().to_owned(),
                grade.verdict_slug(),
                grade.passed.to_string(),
                grade.total.to_string(),
                grade.remark.clone(),
            ];
            let file = grade.file.as_deref().map(path_cell).unwrap_or_default();
            let cells = self.columns(cells, file, grade.growth_slug());
            writer.write_record(cells.iter().map(|cell| without_formulas(cell)))?;
        }
        let text = String::from_utf8(writer.into_inner()?)?;
        // Without this mark Excel reads the file in a legacy encoding. Scripts prefer none.
        Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
    }

    /// Adds the cells of the columns that were asked for.
    fn columns(&self, mut cells: Vec<String>, file: String, growth: String) -> Vec<String> {
        cells.extend(self.has_file_column.then_some(file));
        cells.extend(self.has_growth_column.then_some(growth));
        cells
    }
}

impl PassedOver {
    pub fn line(&self) -> String {
        format!("Passed over {}: {}", printable(&lossy(&self.path)), self.reason)
    }
}

fn lossy(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// `./` leaves the path the same, and keeps a spreadsheet or a CI runner from acting on its start.
fn path_cell(path: &Path) -> String {
    let path = lossy(path);
    let is_inert = path.starts_with(|c: char| c.is_alphanumeric() || "./_".contains(c));
    printable(&if is_inert { path } else { format!("./{path}") })
}

/// In many locales a spreadsheet starts a new cell at each semicolon, whatever the quotes say.
/// An apostrophe keeps such a cell from being a formula.
fn without_formulas(cell: &str) -> String {
    let guard = |piece: &str| match piece
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    cell.split(';').map(guard).collect::<Vec<String>>().join(";")
}
