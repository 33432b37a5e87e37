//! The report as one JSON object.

use std::borrow::Cow;

use serde::Serialize;

use super::explain;
use crate::judge::{CaseResult, Counts, Outcome, Report, SearchRecord};
use crate::notation::as_calls;
use crate::suite::Origin;
use crate::text::is_unprintable;

#[derive(Serialize)]
struct Summary<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    counts: Counts,
    suite: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<&'a SearchRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shrunk_game: Option<String>,
    cases: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    path: Cow<'a, str>,
    verdict: &'static str,
    /// Boxed, since most of a large suite's entries have none.
    #[serde(flatten)]
    details: Option<Box<Details<'a>>>,
}

#[derive(Default, Serialize)]
struct Details<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_move: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<&'a str>,
}

pub fn json(report: &Report) -> Result<String, serde_json::Error> {
    let summary = Summary {
        verdict: report.verdict().slug(),
        counts: report.counts(),
        suite: match report.origin {
            Origin::Disk(_) => "files",
            Origin::BuiltIn(_) => "built-in",
            Origin::Generated => "generated",
        },
        compile_error: report.compile_error(),
        search: report.search.as_ref(),
        shrunk_game: report.shrunk_game().map(|game| as_calls(game, usize::MAX)),
        cases: report.cases.iter().map(entry).collect(),
    };
    let mut text = String::new();
    // JSON allows some characters raw that a terminal or a CI runner would act on.
    for c in serde_json::to_string(&summary)?.chars() {
        if is_unprintable(c) || (c == '[' && text.ends_with("##")) {
            text += &format!("\\u{:04x}", u32::from(c))
        } else {
            text.push(c)
        }
    }
    Ok(text + "\n")
}

fn entry(case: &CaseResult) -> Entry<'_> {
    let common =
        || Details { line: case.line(), message: explain::message(case), ..Details::default() };
    let details = match &case.outcome {
        Outcome::Passed | Outcome::Skipped => None,
        Outcome::Invalid(_) => Some(common()),
        Outcome::Tried(trial) => Some(Details {
            name: trial.case.name(),
            first_wrong_move: trial.reported_move().map(|index| index + 1),
            printed: Some(trial.attempt.prints.tail.as_str()).filter(|tail| !tail.is_empty()),
            ..common()
        }),
    };
    Entry {
        path: case.path.to_string_lossy(),
        verdict: case.verdict().slug(),
        details: details.map(Box::new),
    }
}
