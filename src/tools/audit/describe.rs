//! An audit for a person to read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use super::missed::Missed;
use super::{Audit, Bug, Cure, Fate};
use crate::advice::Advice;
use crate::report::style::{BAD, FAINT, STRONG, WARNING, colour_of_exit_code, paint};
use crate::suite::Overlap;
use crate::text::{count, duration, printable, printable_path};

const MAX_SOLE_CATCHERS: usize = 3;

/// An audit, and all else that its report says.
pub struct Findings<'a> {
    pub audit: &'a Audit,
    pub redundant: Vec<Overlap<'a>>,
    /// `None` without `--save`.
    pub saved: Option<Saved>,
    /// The command that would save the missing cases where this audit finds them.
    pub save_command: String,
    pub notes: Vec<String>,
    pub elapsed: Duration,
}

pub struct Saved {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
    /// The audit that takes them in. There is none if `--skip` leaves some out.
    pub next_command: Option<Advice>,
}

impl Findings<'_> {
    /// What decides the exit code comes last.
    pub fn human(&self) -> String {
        let advice: String = self.advice().into_iter().map(|line| line + "\n").collect();
        let ending = advice + &self.verdict_line() + "\n";
        if !self.audit.errors.is_empty() {
            return paragraph(self.errors()) + &ending;
        }
        paragraph(self.sole_catchers())
            + &paragraph(self.overlaps())
            + &paragraph(self.audit.missed_in_groups().iter().map(told).collect())
            + &ending
    }

    fn advice(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.notes.iter().map(|note| printable(note)).collect();
        for bug in &self.audit.bugs {
            let limit = bug.limit.iter();
            lines.extend(
                limit.map(|limit| format!("{}: {}", printable(&bug.name), limit.describe())),
            );
        }
        // A search finds a game for every built-in bug, and the user's own have all been searched.
        let has_game = |bug: &&Bug| matches!(bug.cure(), Some(Cure::Game(_) | Cure::NotSearched));
        let curable = self.audit.bugs.iter().filter(has_game).count();
        if self.saved.is_none() && self.audit.errors.is_empty() && curable > 0 {
            let cases = if curable == 1 { "case" } else { "cases" };
            let command = paint(STRONG, &self.save_command);
            lines.push(format!("To write the missing {cases}: {command}"));
        }
        lines
    }

    /// "Weak: 271 cases catch 71 of 72 bugs in 0.9 s (from cases)", and what was saved.
    fn verdict_line(&self) -> String {
        let Audit { suite, bugs, errors, .. } = self.audit;
        let code = self.audit.exit_code();
        let title = ["Strong", "Weak", "Incomplete"][usize::from(code)];
        let cases = suite.entries.len();
        let result = if errors.is_empty() {
            format!(
                "{} {} {} of {} in {}",
                count(cases, "case"),
                if cases == 1 { "catches" } else { "catch" },
                bugs.len() - self.audit.missed(),
                count(bugs.len(), "bug"),
                duration(self.elapsed),
            )
        } else {
            format!("{}, so the suite is not rated", count(errors.len(), "error"))
        };
        format!(
            "{}: {result} {}{}",
            paint(colour_of_exit_code(code).bold(), title),
            paint(FAINT, format!("(from {suite})")),
            self.saved.as_ref().map(Saved::sentences).unwrap_or_default()
        )
    }

    fn errors(&self) -> String {
        let title = paint(WARNING.bold(), "ERROR");
        let errors = self.audit.errors.iter();
        errors.map(|error| format!("{title}  {}\n", error.cause.in_file(&error.path))).collect()
    }

    fn sole_catchers(&self) -> String {
        let mut bug_by_case: BTreeMap<usize, &Bug> = BTreeMap::new();
        // The last bug wins, and the user's own come last.
        for bug in &self.audit.bugs {
            if let Fate::CaughtOnlyBy(index) = bug.fate {
                bug_by_case.insert(index, bug);
            }
        }
        if bug_by_case.len() > MAX_SOLE_CATCHERS {
            return format!(
                "Worth keeping: {} cases are each the only one to catch some bug. \
                 --format json names them.\n",
                bug_by_case.len()
            );
        }
        let line = |(index, bug): (usize, &Bug)| {
            let path = paint(STRONG, printable_path(&self.audit.suite.entries[index].path));
            format!("Worth keeping: only {path} catches the bug \"{}\".\n", printable(&bug.name))
        };
        bug_by_case.into_iter().map(line).collect()
    }

    fn overlaps(&self) -> String {
        self.redundant.iter().map(|overlap| format!("Adds nothing: {overlap}\n")).collect()
    }
}

impl Saved {
    /// To follow the verdict on its line.
    fn sentences(&self) -> String {
        let what = match &self.files[..] {
            [] => return ". Nothing was saved.".to_owned(),
            [file] => printable_path(file),
            files => format!("{} cases in {}", files.len(), printable_path(&self.folder)),
        };
        match &self.next_command {
            Some(command) => format!(". Saved {what}. Next: {command}"),
            None => {
                format!(". Saved {what}. To audit all that was saved, narrow --skip.")
            }
        }
    }
}

fn told(Missed { title, detail, .. }: &Missed<'_>) -> String {
    format!("{}  {title}\n        {detail}\n", paint(BAD.bold(), "MISSED"))
}

fn paragraph(lines: String) -> String {
    if lines.is_empty() { lines } else { lines + "\n" }
}
