//! An audit as JSON, and for GitHub Actions.

use std::borrow::Cow;
use std::ops::Not;
use std::path::Path;

use serde::Serialize;

use super::github::{annotation, fenced, place};
use super::json;
use crate::notation::as_calls;
use crate::report::style::plain;
use crate::tools::audit::{Bug, Cure, Findings};

/// GitHub drops a summary of more than 1 MiB.
const MAX_SUMMARY_LINES: usize = 500;

#[derive(Serialize)]
struct Summary<'a> {
    caught: usize,
    missed: usize,
    left_out: usize,
    bugs: Vec<BugSummary<'a>>,
    redundant: Vec<Redundant<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<Vec<Cow<'a, str>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<ErrorSummary<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

#[derive(Serialize)]
struct BugSummary<'a> {
    name: &'a str,
    caught: bool,
    #[serde(skip_serializing_if = "Not::not")]
    only_by_limit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    only_case: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[derive(Serialize)]
struct Redundant<'a> {
    path: Cow<'a, str>,
    covered_by: Cow<'a, str>,
}

#[derive(Serialize)]
struct ErrorSummary<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    message: &'a str,
}

impl Findings<'_> {
    pub fn json(&self) -> serde_json::Result<String> {
        let audit = self.audit;
        let redundant = self.redundant.iter().map(|overlap| Redundant {
            path: overlap.case.path.to_string_lossy(),
            covered_by: overlap.covered_by.path.to_string_lossy(),
        });
        let errors = audit.errors.iter().map(|error| ErrorSummary {
            path: error.path.to_string_lossy(),
            line: error.cause.line,
            message: &error.cause.message,
        });
        let saved =
            self.saved.as_ref().map(|saved| saved.files.iter().map(|it| it.to_string_lossy()));
        json::line(&Summary {
            caught: audit.bugs.len() - audit.missed(),
            missed: audit.missed(),
            left_out: audit.suite.left_out.total(),
            bugs: audit.bugs.iter().map(|bug| self.summary_of(bug)).collect(),
            redundant: redundant.collect(),
            saved: saved.map(Iterator::collect),
            errors: errors.collect(),
            notes: &self.notes,
        })
    }

    fn summary_of<'a>(&'a self, bug: &'a Bug) -> BugSummary<'a> {
        BugSummary {
            name: &bug.name,
            caught: bug.is_caught(),
            only_by_limit: bug.limit.is_some(),
            only_case: self.audit.only_case(bug).map(|entry| entry.path.to_string_lossy()),
            game: match bug.cure() {
                Some(Cure::Game(game)) => Some(as_calls(game, usize::MAX)),
                _ => None,
            },
            message: match &bug.limit {
                Some(limit) => Some(limit.describe()),
                None => bug.cure().map(|cure| self.audit.describe(cure)),
            },
        }
    }

    pub fn github_annotations(&self, workspace: Option<&Path>) -> String {
        let mut text = String::new();
        for error in &self.audit.errors {
            let place = place(&error.path, error.cause.line, workspace);
            let cause = error.cause.in_file(&error.path);
            text += &annotation(&format!("error {place},title=Could not audit"), &cause);
        }
        // What seems to be missed may be what an invalid case would catch.
        if self.audit.errors.is_empty() {
            text += &self.annotations_of_rating(workspace);
        }
        text
    }

    fn annotations_of_rating(&self, workspace: Option<&Path>) -> String {
        let mut text = String::new();
        for missed in self.audit.missed_in_groups() {
            let place = missed.file.map(|file| place(file, None, workspace) + ",");
            let command = format!("error {}title=Missed bug", place.unwrap_or_default());
            text += &annotation(&command, &format!("{}\n{}", missed.title, missed.detail));
        }
        for overlap in self.redundant.iter().filter(|overlap| overlap.case.is_on_disk()) {
            let place = place(&overlap.case.path, None, workspace);
            text +=
                &annotation(&format!("notice {place},title=Adds nothing"), &overlap.to_string());
        }
        text
    }

    /// The end of the report, which holds what decided it.
    pub fn github_summary(&self) -> String {
        let report = plain(&self.human());
        let lines: Vec<&str> = report.split_inclusive('\n').collect();
        let end = lines[lines.len().saturating_sub(MAX_SUMMARY_LINES)..].concat();
        format!("### ttt-judge audit\n\n{}", fenced(&end))
    }
}
