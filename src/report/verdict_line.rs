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
    let cases = report.suite.case_count();
    let problems = report.results.len() - cases;
    let others = [(counts.invalid - problems, "invalid"), (counts.skipped, "skipped")];
    let others = others.iter().filter(|(number, _)| *number > 0);
    let others: String = others.map(|(number, label)| format!(", {number} {label}")).collect();
    let time = duration(context.elapsed);
    let problems = match problems {
        0 => String::new(),
        _ => format!(", but the suite has {}", count(problems, "problem")),
    };
    let origin = match context.is_for_another_machine {
        true => String::new(),
        false => format!(" {}", paint(FAINT, format!("(from {})", report.suite))),
    };
    format!(
        "{}: {} passed {} of {}{others} in {time}{problems}{origin}",
        in_colour_of(verdict, verdict),
        context.subject,
        counts.passed,
        count(cases, "case"),
    )
}
