//! The last screen of a run, which is all that most people need to read.

use std::collections::BTreeSet;

use super::detail::{Room, compile_error, heading, in_full, terminal_rows};
use super::listing::{Crash, same_crash};
use super::style::{FAINT, WARNING, in_colour_of, paint};
use super::{Context, Detail, explain, in_common, notes};
use crate::judge::{CaseResult, Counts, Failure, MAX_FAILURES_IN_FULL, SuiteReport, Topic};
use crate::suite::Source;
use crate::text::{clip, count, duration, printable};

const MAX_LINES: usize = 45;
/// With its heading, a blank line, and the prompt of `--watch`, this fills a terminal of 24 rows.
const COMPILE_ERROR_ROWS: usize = 20;
const MAX_WARNINGS: usize = 3;
const MAX_WARNING_CHARS: usize = 160;
const MAX_TOPICS_NAMED: usize = 6;

/// The smallest failure, what the failures have in common, the topics that fail, and the verdict.
pub fn closing_screen(report: &SuiteReport<'_>, context: &Context) -> String {
    screen_ending_in(&verdict_line(report, context), report, context)
}

/// A closing screen for a run that states its verdict in words of its own.
pub fn screen_ending_in(verdict_line: &str, report: &SuiteReport<'_>, context: &Context) -> String {
    let counts = report.counts();
    let smallest = report.smallest_failure();
    let invalid = report.rows().filter(|row| matches!(row.result, CaseResult::Invalid(_)));
    let mut opening: String = invalid.take(MAX_FAILURES_IN_FULL).map(heading).collect();
    if counts.invalid > MAX_FAILURES_IN_FULL {
        opening += &format!("These are the first of {}.\n", count(counts.invalid, "invalid case"));
    }
    if counts.invalid > 0 {
        opening.push('\n');
    }
    if counts.failed > 1 {
        let size =
            smallest.and_then(|row| row.result.failure()).map(|failure| failure.game().size());
        let is_smallest = report.failures().all(|failure| Some(failure.game().size()) >= size);
        let apart = if is_smallest { "" } else { ", apart from time-outs" };
        opening += &format!("Smallest of {} failures{apart}:\n\n", counts.failed);
    }

    let mut ending = String::new();
    if let Some(crash) = smallest.and_then(|row| Crash::of(row.result.failure()?)) {
        ending += &same_crash(
            report.failures().filter_map(Crash::of).filter(|other| *other == crash).count(),
        );
    }
    ending
        .extend(findings(report).into_iter().chain(failed_topics(report)).map(|line| line + "\n"));
    if report.failures().any(Failure::blames_solution) {
        ending += &warnings(&context.warnings);
    }
    if !ending.is_empty() {
        ending.push('\n');
    }
    if let Some(command) = smallest.and_then(|row| context.debug(row)) {
        ending += &format!("To step through it: {command}\n");
    }
    ending.extend(notes(report, context).into_iter().map(|line| line + "\n"));
    ending += &format!("{verdict_line}\n");

    let room = MAX_LINES.saturating_sub(opening.lines().count() + ending.lines().count() + 1);
    let failure = match &report.compile_error {
        Some(diagnostics) => {
            let rows = match context.detail {
                Detail::Verbose => usize::MAX,
                _ => COMPILE_ERROR_ROWS.saturating_sub(terminal_rows(&ending)),
            };
            Some(compile_error(diagnostics, &context.judged, rows))
        }
        None => smallest.map(|row| in_full(row, context, Room::Lines(room))),
    };
    let screen = opening + &failure.map(|text| text + "\n").unwrap_or_default() + &ending;
    // When everything has gone wrong at once, the blank lines are the last thing to spare.
    if screen.lines().count() > MAX_LINES { screen.replace("\n\n", "\n") } else { screen }
}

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

/// What the failures have in common, and what would cure them.
pub fn findings(report: &SuiteReport<'_>) -> Vec<String> {
    let advice: BTreeSet<&str> = if fails_only_out_of_turn(report) {
        BTreeSet::from(["No failure is in a game played in turns from player 1. If the solution \
                         may rely on that, add --alternating."])
    } else {
        report.failures().flat_map(explain::advice).collect()
    };
    in_common(report).into_iter().chain(advice.into_iter().map(str::to_owned)).collect()
}

fn fails_only_out_of_turn(report: &SuiteReport<'_>) -> bool {
    let is_out_of_turn = |failure: &Failure| !failure.game().alternates() && !failure.blames_case();
    let Counts { passed, failed, skipped, .. } = report.counts();
    passed > 0 && failed > 0 && skipped == 0 && report.failures().all(is_out_of_turn)
}

fn warnings(warnings: &[String]) -> String {
    let line =
        |warning: &String| paint(WARNING, printable(&clip(warning, MAX_WARNING_CHARS))) + "\n";
    let mut text: String = warnings.iter().take(MAX_WARNINGS).map(line).collect();
    if warnings.len() > MAX_WARNINGS {
        text += &format!("… and {}\n", count(warnings.len() - MAX_WARNINGS, "more warning"));
    }
    text
}

fn failed_topics(report: &SuiteReport<'_>) -> Option<String> {
    let topics = (report.counts().failed > 1).then(|| Topic::group(report.rows()))?;
    let mut failing: Vec<(usize, &Topic<'_>)> = topics
        .iter()
        .map(|topic| (topic.counts().failed, topic))
        .filter(|(failed, _)| *failed > 0)
        .collect();
    failing.sort_by_key(|(failed, _)| std::cmp::Reverse(*failed));
    let tally = |(failed, topic): &(usize, &Topic<'_>)| {
        format!("{} {failed} of {}", printable(&clip(&topic.name, 40)), topic.rows.len())
    };
    let mut named: Vec<String> = failing.iter().take(MAX_TOPICS_NAMED).map(tally).collect();
    if failing.len() > MAX_TOPICS_NAMED {
        named.push(format!("and {}", count(failing.len() - MAX_TOPICS_NAMED, "more topic")));
    }
    let passing =
        match topics.iter().filter(|topic| topic.counts().passed == topic.rows.len()).count() {
            0 => String::new(),
            passing => format!(" Passed: {}.", count(passing, "other topic")),
        };
    (topics.len() > 1).then(|| format!("Failed: {}.{passing}", named.join(", ")))
}
