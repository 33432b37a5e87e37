//! A report's data, cut to what a browser opens at once. `main.js` states its shape.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::names::Names;
use super::source::Source;
use super::{heading, replay, sentence};
use crate::format::Report;
use crate::judge::{CaseResult, Row, Topic, Verdict};
use crate::report::style::plain;
use crate::report::{self, Window, explain};
use crate::suite;
use crate::text::{count, printable, printable_path};

const MAX_LISTED: usize = 10_000;
const MAX_REPLAYS: usize = 2_000;
const MAX_REPLAY_BYTES: usize = 8 << 20;
const COMPILER_ROWS: usize = 200;

pub(super) fn data(report: &Report<'_>) -> Value {
    let Report { cases, context, .. } = report;
    let topics = Topic::group(cases.rows());
    let names = Names::of(cases.suite, &topics);

    let mut rows = report.most_useful_first();
    rows.extend(
        cases
            .rows()
            .filter(|row| matches!(row.result, CaseResult::Passed(_) | CaseResult::Skipped(_))),
    );
    // It must be listed, and have its replay, however many cases come before it.
    let opening = case_of_heading(report, &rows).map(|index| {
        let kept_index = index.min(MAX_REPLAYS - 1);
        rows[kept_index..=index].rotate_right(1);
        kept_index
    });
    rows.truncate(MAX_LISTED);
    let mut listed: Vec<Value> = rows.par_iter().map(|&row| listed(row, &names)).collect();

    let source = Source::read(context);
    let mut replays = 0;
    let mut bytes = 0;
    let mut is_cut = rows.len() < cases.results.len();
    for (index, row) in rows.iter().enumerate() {
        let Some((case, outcome)) = row.result.played() else { continue };
        if opening == Some(index) || (replays < MAX_REPLAYS && bytes < MAX_REPLAY_BYTES) {
            let replay = replay::data(case, outcome, *row, context, &source);
            replays += 1;
            bytes += replay.to_string().len();
            listed[index]["replay"] = replay;
        } else {
            is_cut = true;
        }
    }

    let mut notes = report::notes(cases, context);
    if is_cut {
        notes.push(format!(
            "To stay quick, this page lists {} of {}, failures first, and replays the first {replays}. \
             The rest are left out; --format json has them all.",
            listed.len(),
            count(cases.suite.case_count(), "case")
        ));
    }
    if cases.counts().failed > 0 {
        notes.extend(context.warnings.iter().map(|warning| printable(warning)));
    }
    let line = plain(&report.verdict_line());
    let (title, summary) = line.split_once(": ").unwrap_or_default();
    let is_about_cases =
        opening.is_some() || (cases.compile_error.is_none() && report.search.is_none());
    json!({
        "heading": heading(title, cases.verdict().exit_code(), summary, &report::findings(cases, context), &notes),
        "compileError": cases.compile_error.as_ref().map(|output| compiler_output(output, &context.judged)),
        "source": cases.compile_error.as_ref().and_then(|output| source.at_compile_error(output)),
        "counts": counts(cases.rows()),
        "topics": topics.iter().map(topic).collect::<Vec<Value>>(),
        "cases": if is_about_cases { listed } else { Vec::new() },
        "opensOn": opening,
    })
}

/// As a terminal shows it, but for its heading and its bars.
fn compiler_output(output: &str, file: &str) -> String {
    let shown = plain(&report::compile_error(output, file, Window::of_lines(COMPILER_ROWS)));
    let unquoted = shown.lines().skip(1).map(|line| line.strip_prefix("  |").unwrap_or(line));
    unquoted.collect::<Vec<&str>>().join("\n")
}

/// The first of the rows that has the run's verdict. A compile error is about no case, and nor is
/// a run that is accepted, unless it has only one.
fn case_of_heading(report: &Report<'_>, rows: &[Row<'_>]) -> Option<usize> {
    let verdict = report.cases.verdict();
    if verdict == Verdict::Accepted && rows.len() > 1 {
        return None;
    }
    let is_about_a_case = |row: &Row<'_>| {
        !matches!(row.entry.source, suite::Source::Search) || row.result.failure().is_some()
    };
    rows.iter().position(|row| row.result.verdict() == verdict && is_about_a_case(row))
}

/// A case that passed or was skipped has been dropped from memory, so its file is read again.
fn listed(row: Row<'_>, names: &Names<'_>) -> Value {
    let case = match row.result.played() {
        Some((case, _)) => Some(case.clone()),
        None => row.entry.load().ok(),
    };
    let size = case
        .as_ref()
        .map(|case| format!(" n = {}, {}.", case.game().n(), count(case.expected().len(), "move")))
        .unwrap_or_default();
    let message = match row.result {
        CaseResult::Passed(_) => Some(format!("Every answer is right.{size}")),
        CaseResult::Skipped(_) => Some(format!("It was skipped.{size}")),
        CaseResult::Failed(_) | CaseResult::Invalid(_) => explain::message(row.result),
    };
    let verdict = row.result.verdict();
    json!({
        "id": names.id(row.entry),
        "path": printable_path(&row.entry.path),
        "isMarkedBuiltIn": names.is_marked_built_in(row.entry),
        "isCase": !row.entry.is_problem(),
        "line": row.result.line(),
        "name": case.as_ref().and_then(|case| case.name()).map(printable),
        "verdict": verdict.to_string(),
        "status": status(row),
        "areBothWrong": row.result.failure().is_some_and(|it| it.blames_case() && it.blames_solution()),
        "n": case.as_ref().map(|case| case.game().n()),
        "topic": names.topic(row.entry),
        "message": sentence(&message.unwrap_or_default()),
    })
}

fn status(row: Row<'_>) -> &'static str {
    match row.result {
        CaseResult::Passed(_) => "passed",
        CaseResult::Failed(failure) if failure.blames_solution() => "failed",
        CaseResult::Failed(_) => "wrong-case",
        CaseResult::Invalid(_) => "invalid",
        CaseResult::Skipped(_) => "skipped",
    }
}

fn counts<'a>(rows: impl Iterator<Item = Row<'a>>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    rows.for_each(|row| *counts.entry(status(row)).or_default() += 1);
    counts
}

fn topic(topic: &Topic<'_>) -> Value {
    json!({ "name": printable(&topic.name), "counts": counts(topic.rows.iter().copied()) })
}
