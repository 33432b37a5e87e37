//! The lines of advice above a verdict.

use super::Context;
use crate::judge::{CaseResult, Failure, StopRule, SuiteReport};
use crate::solution::{Cause, FLOOD_BYTES};
use crate::text::{count, list, printable, printable_path};

const MAX_CASES_NAMED: usize = 2;

/// What the run itself gives cause to say, and then the context's notes.
pub fn notes(report: &SuiteReport<'_>, context: &Context) -> Vec<String> {
    let own =
        [cause_of_time_outs(report, context), muting(report), unsanitized(report), stop(report)];
    let notes = own
        .into_iter()
        .flatten()
        .chain(context.notes.clone())
        .chain(whole_program(report, context));
    notes.map(|note| printable(&note)).collect()
}

fn whole_program(report: &SuiteReport<'_>, context: &Context) -> Vec<String> {
    let Some(program) = &context.as_program else { return Vec::new() };
    let has_failed =
        report.compile_error.is_some() || report.failures().any(Failure::blames_solution);
    if !has_failed || report.counts().passed > 0 {
        return Vec::new();
    }
    let mut notes = vec![program.note.clone()];
    if let Some(command) = context.submit_as_program() {
        notes.push(format!("To judge it as a program: {command}"));
        notes.push(
            "It then reads n and the number of moves, and `row col player` on each further line. \
             It prints one result on each line."
                .to_owned(),
        );
    }
    notes
}

fn cause_of_time_outs(report: &SuiteReport<'_>, context: &Context) -> Option<String> {
    let slow = report.failures().filter(|failure| failure.is_slow());
    let slow = slow.min_by_key(|failure| failure.game().size());
    let is_time_limit =
        |failure: &&Failure| matches!(failure.outcome().cause(), Some(Cause::Time { .. }));
    let printed_much = |failure: &Failure| {
        failure.outcome().prints.bytes > FLOOD_BYTES
            || (failure.outcome().is_muted && failure.is_slow())
    };
    if report.failures().filter(is_time_limit).any(printed_much) {
        return Some(
            "It printed heavily, and ran out of time. Muting does not stop every print, nor the \
             work that goes into one, so try it without them."
                .to_owned(),
        );
    }
    let n = slow?.game().n();
    let passes_smaller = |result: &CaseResult| {
        matches!(result, CaseResult::Passed(_)) && result.n().is_some_and(|passed| passed < n)
    };
    let mut note = "It was still answering when time ran out".to_owned();
    note += match report.results.iter().any(passes_smaller) {
        true => ", so it is slow on large boards.",
        false => ", so it is slow rather than stuck.",
    };
    if let Some(command) = context.complexity() {
        note += &format!(" See: {command}");
    }
    Some(note)
}

fn muting(report: &SuiteReport<'_>) -> Option<String> {
    match report.muted() {
        0 => None,
        muted => Some(format!(
            "After heavy printing, prints were muted in {}, so the printing code did not fully run there.",
            count(muted, "game")
        )),
    }
}

fn unsanitized(report: &SuiteReport<'_>) -> Option<String> {
    let cases = report.unsanitized();
    if cases.is_empty() {
        return None;
    }
    let mut names: Vec<String> =
        cases.iter().take(MAX_CASES_NAMED).map(|path| printable_path(path)).collect();
    if cases.len() > names.len() {
        names.push(format!("{} more, which --format json lists", cases.len() - names.len()));
    }
    Some(format!(
        "To fit --memory-limit, {} passed without the address sanitizer: {}.",
        count(cases.len(), "game"),
        list(names, "and")
    ))
}

fn stop(report: &SuiteReport<'_>) -> Option<String> {
    if report.compile_error.is_some() || report.counts().skipped == 0 {
        return None;
    }
    let note = match report.stop {
        StopRule::Never | StopRule::SecondFailure => return None,
        StopRule::FirstFailure => "Stopped at the first failure.",
        StopRule::TimeOuts if report.failures().any(Failure::is_slow) => {
            "Stopped at that time-out; --keep-going judges the rest."
        }
        StopRule::TimeOuts => "Stopped after three time-outs; --keep-going judges the rest.",
        StopRule::StreakOfTimeOuts => "Stopped after a long run of nothing but time-outs.",
    };
    Some(note.to_owned())
}
