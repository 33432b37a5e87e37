//! The report for a terminal: each failure, then the verdict.

use super::detail::{self, in_colour_of, title};
use super::rerun::Rerun;
use super::search;
use crate::judge::{CaseResult, Outcome, Report, Stop};
use crate::text::count;

/// With `in_full`, each case's input, output and expected results are listed.
pub fn human(report: &Report, rerun: &Rerun, in_full: bool) -> String {
    let mut blocks: Vec<String> = Vec::new();
    for case in &report.cases {
        if matches!(case.outcome, Outcome::Tried(_) | Outcome::Invalid(_)) {
            blocks.push(case_with_rerun(report, case, rerun, in_full));
        }
    }
    blocks.extend(report.compile_error().map(detail::compile_error));
    blocks.push(summary(report) + &shortest_failure(report, rerun).unwrap_or_default());
    blocks.join("\n")
}

pub(super) fn case_with_rerun(
    report: &Report,
    case: &CaseResult,
    rerun: &Rerun,
    in_full: bool,
) -> String {
    let mut text = detail::case(case, in_full);
    if case.verdict().is_failure() {
        text += &format!("Rerun: {}\n", rerun.command(case, &report.origin));
    }
    text
}

pub(super) fn summary(report: &Report) -> String {
    if let Some(search) = &report.search {
        return search::summary(report, search);
    }
    let (verdict, counts) = (report.verdict(), report.counts());
    let mut tally = format!("{} of {} passed", counts.passed, count(report.cases.len(), "case"));
    for (number, label) in
        [(counts.failed, "failed"), (counts.invalid, "invalid"), (counts.skipped, "skipped")]
    {
        if number > 0 {
            tally += &format!(", {number} {label}");
        }
    }
    let time = match report.elapsed.as_millis() {
        millis @ 0..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", report.elapsed.as_secs_f64()),
    };
    let source = &report.origin;
    let stop = match report.stop {
        Some(Stop::TimeOuts) => "Stopped after three time-outs; --keep-going judges the rest.\n",
        Some(Stop::FailFast) => "Stopped at the first failure.\n",
        Some(Stop::CompileError(_)) | None => "",
    };
    format!("{stop}{}: {tally} in {time} (from {source})\n", in_colour_of(verdict, &title(verdict)))
}

/// After a screenful of failures, the one to start with.
fn shortest_failure(report: &Report, rerun: &Rerun) -> Option<String> {
    let failures = report.cases.iter().filter_map(|case| match &case.outcome {
        Outcome::Tried(trial) if trial.verdict.is_failure() => {
            Some((trial.case.expected().len(), case))
        }
        _ => None,
    });
    let (_, case) =
        failures.min_by_key(|(moves, _)| *moves).filter(|_| report.counts().failed > 2)?;
    Some(format!("Shortest failure: {}\n", rerun.command(case, &report.origin)))
}
