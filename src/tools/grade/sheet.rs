//! The table of grades.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::PassedOver;
use crate::judge::Verdict;
use crate::report::style::{BAD, FAINT, in_colour_of, paint};
use crate::report::{Window, fits, table};
use crate::suite::Suite;
use crate::text::{count, duration, printable};
use crate::tools::complexity::Growth;
use crate::user_code::language::Language;

const LANGUAGE_COLUMN: usize = 1;

#[derive(Default)]
pub struct Grade {
    /// The file, or the folder, that the row is about.
    pub path: PathBuf,
    /// What was judged. This and the verdict are `None` for a folder with nothing to judge.
    pub file: Option<PathBuf>,
    pub verdict: Option<Verdict>,
    pub passed: usize,
    pub total: usize,
    pub remark: String,
    pub growth: Option<Growth>,
}

pub struct Sheet {
    pub grades: Vec<Grade>,
    pub passed_over: Vec<PassedOver>,
    pub has_file_column: bool,
    pub has_growth_column: bool,
}

impl Grade {
    pub fn add_remark(&mut self, sentence: &str) {
        self.remark = format!("{} {sentence}", self.remark).trim_start().to_owned();
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    pub fn exit_code(&self) -> u8 {
        self.verdict.map_or(1, Verdict::exit_code)
    }

    pub fn language(&self) -> &'static str {
        self.file
            .as_deref()
            .map_or("", |file| Language::of(file).map_or("unknown", |language| language.name))
    }

    pub fn verdict_slug(&self) -> String {
        self.verdict.map_or("missing".to_owned(), Verdict::slug)
    }

    pub fn growth_slug(&self) -> String {
        self.growth.map(|growth| growth.title().to_lowercase()).unwrap_or_default()
    }
}

impl Sheet {
    pub fn human(&self, suite: &Suite, elapsed: Duration, window: Window) -> String {
        let mut text = self.table(window) + "\n";
        if !self.passed_over.is_empty() {
            text.extend(self.passed_over_lines().map(|line| line + "\n"));
            text.push('\n');
        }
        let accepted = self.grades.iter().filter(|grade| grade.is_accepted()).count();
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
        window.wrap(&format!("{text} {}\n", paint(FAINT, format!("(from {suite})"))))
    }

    /// Where the window is too narrow, each remark goes under its row, and then the language goes.
    fn table(&self, window: Window) -> String {
        let titles = ["Solution", "Language", "Verdict", "Passed"].map(str::to_owned).to_vec();
        let titles = self.columns(titles, "File".to_owned(), "Growth".to_owned());
        let mut rows = vec![titles.into_iter().map(|title| paint(FAINT, title)).collect()];
        rows.extend(self.grades.iter().map(|grade| self.cells(grade)));
        let remarks = || self.grades.iter().map(|grade| grade.remark.clone());

        let last_column = [paint(FAINT, "Remark")].into_iter().chain(remarks());
        let with_remark =
            |(row, remark): (&Vec<String>, String)| [row.clone(), vec![remark]].concat();
        let wide = table(rows.iter().zip(last_column).map(with_remark).collect());
        if fits(&wide, window) {
            return wide;
        }
        if !fits(&table(rows.clone()), window) {
            rows.iter_mut().for_each(|row| drop(row.remove(LANGUAGE_COLUMN)));
        }
        let under = |(row, remark): (&str, String)| match remark.is_empty() {
            true => format!("{row}\n"),
            false => format!("{row}\n    {remark}\n"),
        };
        table(rows).lines().zip([String::new()].into_iter().chain(remarks())).map(under).collect()
    }

    fn cells(&self, grade: &Grade) -> Vec<String> {
        let verdict = match grade.verdict {
            Some(verdict) => in_colour_of(verdict, verdict),
            None => paint(BAD.bold(), "Missing"),
        };
        let Grade { passed, total, .. } = grade;
        let score = format!("{passed:>0$} of {total}", total.to_string().len());
        let file = grade.file.as_deref().map(|file| file.strip_prefix(&grade.path).unwrap_or(file));
        let cells = vec![path_cell(&grade.path), grade.language().to_owned(), verdict, score];
        self.columns(cells, printable(&file.map(lossy).unwrap_or_default()), grade.growth_slug())
    }

    pub fn passed_over_lines(&self) -> impl Iterator<Item = String> {
        self.passed_over.iter().map(PassedOver::line)
    }

    /// Adds the cells of the columns that were asked for.
    pub fn columns(&self, mut cells: Vec<String>, file: String, growth: String) -> Vec<String> {
        cells.extend(self.has_file_column.then_some(file));
        cells.extend(self.has_growth_column.then_some(growth));
        cells
    }
}

fn lossy(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// `./` leaves the path the same, and keeps a spreadsheet or a CI runner from acting on its start.
pub fn path_cell(path: &Path) -> String {
    let path = lossy(path);
    let is_inert = path.starts_with(|c: char| c.is_alphanumeric() || "./_".contains(c));
    printable(&if is_inert { path } else { format!("./{path}") })
}
