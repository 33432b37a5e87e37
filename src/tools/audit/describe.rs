//! An audit for a person to read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use super::{Audit, Bug, Cure, Fate};
use crate::notation::as_calls;
use crate::report::style::{BAD, FAINT, STRONG, WARNING, colour_of_exit_code, paint};
use crate::suite::Overlap;
use crate::text::{count, duration, printable, printable_path};

const MAX_MOVES_SHOWN: usize = 12;

/// An audit, and all else that its report says.
pub struct Findings<'a> {
    pub audit: &'a Audit,
    pub redundant: Vec<Overlap<'a>>,
    /// `None` without `--save`.
    pub saved: Option<Vec<PathBuf>>,
    /// The same command with `--save`.
    pub save_command: String,
    pub notes: Vec<String>,
    pub elapsed: Duration,
}

impl Findings<'_> {
    /// What decides the exit code comes last, where it stays on the screen.
    pub fn human(&self) -> String {
        let parts = [self.sole_catchers(), self.overlaps(), self.missed(), self.errors()];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        let mut text: String = parts.map(|part| part + "\n").collect();
        text.extend(self.advice().into_iter().map(|line| line + "\n"));
        text + &self.verdict_line() + "\n"
    }

    pub fn advice(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.notes.iter().map(|note| printable(note)).collect();
        lines.push("A case that catches none of these bugs may still be worth keeping.".to_owned());
        let has_game = |bug: &&Bug| matches!(bug.cure(), Some(Cure::Game(_)));
        let curable = self.audit.bugs.iter().filter(has_game).count();
        match &self.saved {
            Some(_) if !self.audit.errors.is_empty() => {
                lines.push("Nothing was saved, because of the errors.".to_owned());
            }
            Some(files) => {
                lines.extend(files.iter().map(|file| format!("Saved {}", printable_path(file))));
            }
            None if curable > 0 => {
                let cases = if curable == 1 { "case" } else { "cases" };
                let command = paint(STRONG, &self.save_command);
                lines.push(format!("To write the missing {cases}: {command}"));
            }
            None => {}
        }
        lines
    }

    /// "Weak: 271 cases catch 71 of 72 bugs in 0.9 s (from cases)".
    pub fn verdict_line(&self) -> String {
        let Audit { suite, bugs, errors, .. } = self.audit;
        let code = self.audit.exit_code();
        let title = ["Strong", "Weak", "Incomplete"][usize::from(code)];
        let cases = suite.entries.len();
        let errors =
            (!errors.is_empty()).then(|| format!(", with {}", count(errors.len(), "error")));
        format!(
            "{}: {} {} {} of {} in {}{} {}",
            paint(colour_of_exit_code(code).bold(), title),
            count(cases, "case"),
            if cases == 1 { "catches" } else { "catch" },
            bugs.len() - self.audit.missed(),
            count(bugs.len(), "bug"),
            duration(self.elapsed),
            errors.unwrap_or_default(),
            paint(FAINT, format!("(from {suite})"))
        )
    }

    /// What would catch a missed bug.
    pub fn describe(&self, cure: &Cure) -> String {
        match cure {
            Cure::NotSearched => "No case catches it.".to_owned(),
            Cure::Game(game) => {
                let more = match game.moves().len().saturating_sub(MAX_MOVES_SHOWN) {
                    0 => String::new(),
                    more => format!(", … {more} more"),
                };
                format!("This game would catch it: {}{more}", as_calls(game, MAX_MOVES_SHOWN))
            }
            Cure::FailsOnlyAfterOthers => "It failed a game in a search, but passed that game \
                                           alone, so no one case is known to catch it."
                .to_owned(),
            Cure::NoFailure(games) => {
                let kind = if self.audit.alternating { " played in turns" } else { "" };
                format!("It may be right: a search of {games} games{kind} found no failure.")
            }
        }
    }

    fn missed(&self) -> String {
        let describe = |bug: &Bug| {
            let title = paint(BAD.bold(), "MISSED");
            let name = printable(&bug.name);
            Some(format!("{title}  {name}\n        {}\n", self.describe(bug.cure()?)))
        };
        self.audit.bugs.iter().filter_map(describe).collect()
    }

    fn errors(&self) -> String {
        let title = paint(WARNING.bold(), "ERROR");
        let errors = self.audit.errors.iter();
        errors.map(|error| format!("{title}  {}\n", error.cause.in_file(&error.path))).collect()
    }

    fn sole_catchers(&self) -> String {
        let mut bugs_by_case: BTreeMap<usize, Vec<&Bug>> = BTreeMap::new();
        for bug in &self.audit.bugs {
            if let Fate::CaughtOnlyBy(index) = bug.fate {
                bugs_by_case.entry(index).or_default().push(bug);
            }
        }
        let mut text = String::new();
        for (index, bugs) in bugs_by_case {
            let path = printable_path(&self.audit.suite.entries[index].path);
            text += &format!("  {}\n", paint(STRONG, path));
            text.extend(bugs.iter().map(|bug| format!("    - {}\n", printable(&bug.name))));
        }
        if text.is_empty() { text } else { format!("The only case to catch a bug:\n{text}") }
    }

    fn overlaps(&self) -> String {
        self.redundant.iter().map(|overlap| format!("Adds nothing: {overlap}\n")).collect()
    }
}
