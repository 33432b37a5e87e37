//! The table of grades, for a person, a script or a spreadsheet.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use ttt_judge::format::json;
use ttt_judge::judge::{SuiteReport, Verdict};
use ttt_judge::language::Language;
use ttt_judge::report::style::{FAINT, in_colour_of, paint};
use ttt_judge::report::{explain, in_common, table};
use ttt_judge::suite::Suite;
use ttt_judge::text::{clip, count, duration, printable};

const MAX_REMARK_CHARS: usize = 200;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    Human,
    Json,
    Csv,
}

#[derive(Serialize)]
pub(super) struct Sheet {
    pub(super) solutions: Vec<Grade>,
    pub(super) passed_over: usize,
}

#[derive(Clone, Serialize)]
pub(super) struct Grade {
    path: String,
    language: &'static str,
    pub(super) verdict: Verdict,
    passed: usize,
    total: usize,
    /// What the failures have in common, or else what went wrong first.
    remark: String,
}

impl Grade {
    pub(super) fn new(
        file: &Path,
        verdict: Verdict,
        passed: usize,
        total: usize,
        remark: String,
    ) -> Self {
        let language = Language::of(file).map_or("unknown", |language| language.name);
        Self { path: file.to_string_lossy().into(), language, verdict, passed, total, remark }
    }

    pub(super) fn of(file: &Path, report: &SuiteReport<'_>) -> Self {
        let compiler = || {
            let mut lines = report.compile_error.as_ref()?.lines();
            let cause = lines.clone().find(|line| line.to_lowercase().contains("error"));
            Some(format!("Does not compile: {}", printable(cause.or(lines.next())?.trim())))
        };
        let smallest = || {
            Some(format!(
                "Smallest failure: {}",
                explain::message(report.smallest_failure()?.result)?
            ))
        };
        let remark = compiler().or_else(|| in_common(report)).or_else(smallest).unwrap_or_default();
        let mut remark = clip(&remark, MAX_REMARK_CHARS).to_string();
        let counts = report.counts();
        if counts.skipped > 0 && report.compile_error.is_none() {
            remark += &format!(
                " {} not played after nothing but time-outs.",
                count(counts.skipped, "case")
            );
        }
        Self::new(file, report.verdict(), counts.passed, report.results.len(), remark)
    }
}

impl Sheet {
    pub(super) fn written_as(
        &self,
        format: Format,
        suite: &Suite,
        elapsed: Duration,
    ) -> Result<String> {
        Ok(match format {
            Format::Human => self.human(suite, elapsed),
            Format::Json => json::line(self)?,
            Format::Csv => self.csv()?,
        })
    }

    fn human(&self, suite: &Suite, elapsed: Duration) -> String {
        let header =
            ["Solution", "Language", "Verdict", "Passed", "Failures"].map(|it| paint(FAINT, it));
        let rows = self.solutions.iter().map(
            |Grade { path, language, verdict, passed, total, remark }| {
                let score = format!("{passed:>0$} of {total}", total.to_string().len());
                vec![
                    path_cell(path),
                    (*language).to_owned(),
                    in_colour_of(*verdict, verdict),
                    score,
                    remark.clone(),
                ]
            },
        );
        let accepted = self.solutions.iter().filter(|it| it.verdict == Verdict::Accepted).count();
        let others = (self.passed_over > 0)
            .then(|| format!("; passed over {}", count(self.passed_over, "other file")));
        format!(
            "{}\n{accepted} of {} accepted in {}{} {}\n",
            table([header.to_vec()].into_iter().chain(rows).collect()),
            count(self.solutions.len(), "solution"),
            duration(elapsed),
            others.unwrap_or_default(),
            paint(FAINT, format!("(from {suite})"))
        )
    }

    /// No cell starts with a user's text but the path: a remark starts with our own words.
    fn csv(&self) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for grade in &self.solutions {
            writer.serialize(Grade { path: path_cell(&grade.path), ..grade.clone() })?;
        }
        let text = String::from_utf8(writer.into_inner()?)?;
        // Without this mark Excel reads the file in a legacy encoding. Scripts prefer none.
        Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
    }
}

/// `./` leaves the path the same, and keeps a spreadsheet or a CI runner from acting on its start.
fn path_cell(path: &str) -> String {
    let is_inert = path.starts_with(|c: char| c.is_alphanumeric() || "./_".contains(c));
    printable(&if is_inert { path.to_owned() } else { format!("./{path}") })
}
