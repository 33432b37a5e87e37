//! The last line of a run.

use super::Context;
use super::style::{FAINT, in_colour_of, paint};
use crate::judge::SuiteReport;
use crate::suite::Source;
use crate::text::{count, duration};

/// "Wrong Answer: solution.py passed 243 of 270 cases in 0.3 s (from cases)".
pub fn verdict_line(report: &SuiteReport<'_>, context: &Context) -> String {
    let verdict = report.verdict();
    let counts = report.counts();
    if report.suite.entries.iter().all(|entry| matches!(entry.source, Source::NoCases(_))) {
        return format!(
            "{}: {} was not judged",
            in_colour_of(verdict, "No Cases"),
            context.subject
        );
    }
    let others = [(counts.invalid, "invalid"), (counts.skipped, "skipped")];
    let others = others.iter().filter(|(number, _)| *number > 0);
    let others: String = others.map(|(number, label)| format!(", {number} {label}")).collect();
    let time = duration(context.elapsed);
    let origin = match context.is_for_another_machine {
        true => String::new(),
        false => format!(" {}", paint(FAINT, format!("(from {})", report.suite))),
    };
    format!(
        "{}: {} passed {} of {}{others} in {time}{origin}",
        in_colour_of(verdict, verdict),
        context.subject,
        counts.passed,
        count(report.results.len(), "case"),
    )
}
