//! What comes before the closing screen: the cases, in path order.

use std::collections::HashMap;

use super::detail::{heading, in_full, short_crash};
use super::diff::{Extent, diff};
use super::{Context, Detail, explain};
use crate::judge::{CaseResult, Failure, MAX_FAILURES_IN_FULL, SuiteReport};
use crate::solution::{Cause, Stage};
use crate::text::count;

/// Each case that there is something to say about, but for those on the closing screen.
pub(super) fn listing(report: &SuiteReport<'_>, context: &Context) -> String {
    let counts = report.counts();
    let is_brief = counts.failed > MAX_FAILURES_IN_FULL && context.detail == Detail::Normal;
    let example = report.example().and_then(|row| row.result.failure());
    let mut repeats: HashMap<Crash<'_>, usize> = HashMap::new();
    for crash in report.failures().filter_map(Crash::of) {
        *repeats.entry(crash).or_default() += 1;
    }
    // The closing screen shows this one.
    example.and_then(Crash::of).map(|crash| repeats.remove(&crash));

    let mut text = String::new();
    for row in report.rows() {
        let block = match row.result {
            CaseResult::Failed(failure) if is_brief => match Crash::of(failure) {
                None => heading(row) + &brief(failure),
                Some(crash) => match repeats.remove(&crash) {
                    Some(times) => heading(row) + &brief(failure) + &same_crash(times),
                    None if failure.is_mismatch() || failure.blames_case() => {
                        heading(row) + &first_difference(failure)
                    }
                    None => continue,
                },
            },
            CaseResult::Failed(failure)
                if example.is_some_and(|example| std::ptr::eq(example, &**failure)) =>
            {
                continue;
            }
            CaseResult::Passed(pass) if pass.played.is_none() => continue,
            CaseResult::Invalid(_) | CaseResult::Skipped(_) => continue,
            _ => format!("\n{}\n", in_full(row, context)),
        };
        // One blank line on each side of a case in full.
        text += if text.is_empty() || text.ends_with("\n\n") { block.trim_start() } else { &block };
    }
    if text.is_empty() || text.ends_with("\n\n") { text } else { text + "\n" }
}

/// With who is wrong, unless that is the solution alone.
fn first_difference(failure: &Failure) -> String {
    let diff = failure.is_mismatch().then(|| diff(failure, Extent { differences: 1, context: 0 }));
    diff.into_iter().chain(explain::blame(failure).map(|sentence| sentence + "\n")).collect()
}

fn brief(failure: &Failure) -> String {
    let fault = failure.fault().map(|fault| explain::describe_fault(failure, fault) + "\n");
    let crash = Crash::of(failure).map(|_| short_crash(failure));
    [first_difference(failure)].into_iter().chain(fault).chain(crash).collect()
}

pub(super) fn same_crash(times: usize) -> String {
    if times > 1 {
        format!("The same crash ends {} in all.\n", count(times, "case"))
    } else {
        String::new()
    }
}

/// What makes two crashes the same: the cause and the place in the code, but not the values.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Crash<'a> {
    what: &'a str,
    is_in_constructor: bool,
    text: String,
}

impl<'a> Crash<'a> {
    pub(super) fn of(failure: &'a Failure) -> Option<Self> {
        let fault = failure.fault()?;
        let Cause::Crash(what) = &fault.cause else { return None };
        let mut text = String::new();
        let mut is_line_number = false;
        for c in fault.report.chars() {
            if !c.is_ascii_digit() {
                is_line_number = c == ':' || (c == ' ' && text.ends_with("line"));
            }
            if is_line_number || !(c.is_ascii_digit() || c == '-') {
                text.push(c);
            }
        }
        Some(Self { what, is_in_constructor: fault.stage == Stage::Constructor, text })
    }
}
