//! One case for a person to read.

use unicode_width::UnicodeWidthStr;

use super::board::board;
use super::diff::{self, Extent, diff};
use super::style::{FAINT, STRONG, in_colour_of, paint, plain};
use super::{Context, explain};
use crate::case::Case;
use crate::judge::{CaseResult, Failure, Row, Verdict};
use crate::notation::as_calls;
use crate::solution::diagnostics::first_error;
use crate::solution::{Outcome, Prints};
use crate::suite::Source;
use crate::text::{clip, count, printable, printable_path};

const NARROW_TERMINAL_COLUMNS: usize = 80;
const MAX_LINE_CHARS: usize = 200;
const MAX_LISTED_MOVES: usize = 30;
const PRINTED_LINES_IN_FAILURE: usize = 20;
const PRINTED_LINES_IN_RUN: usize = 200;
const CRASH_LINES: usize = 12;

/// How many lines a case may take.
#[derive(Clone, Copy)]
pub enum Room {
    Ample,
    Lines(usize),
}

/// The verdict and the path. For an invalid case, that and the cause are all there is.
pub(super) fn heading(row: Row<'_>) -> String {
    let verdict = row.result.verdict();
    let line = row.result.line().map(|line| format!(":{line}")).unwrap_or_default();
    let place = paint(STRONG, printable_path(&row.entry.path) + &line);
    let title = match row.entry.source {
        Source::NoCases(_) => "NO CASES".to_owned(),
        _ => verdict.to_string().to_uppercase(),
    };
    let heading = format!("{}  {place}", in_colour_of(verdict, title));
    match row.result {
        CaseResult::Invalid(error) => format!("{heading}: {}\n", printable(&error.message)),
        _ => heading + "\n",
    }
}

pub fn in_full(row: Row<'_>, context: &Context, room: Room) -> String {
    let usual_prints =
        if context.lists_games { PRINTED_LINES_IN_RUN } else { PRINTED_LINES_IN_FAILURE };
    let opening = |case: &Case, outcome: &Outcome| {
        let listing = if context.lists_games { listing(case, outcome) } else { String::new() };
        heading(row) + &introduction(case) + &listing
    };
    let failure = match row.result {
        CaseResult::Failed(failure) => failure,
        CaseResult::Passed(pass) => {
            return pass.played.as_deref().map_or_else(
                || heading(row),
                |(case, outcome)| opening(case, outcome) + &prints(&outcome.prints, usual_prints),
            );
        }
        _ => return heading(row),
    };
    let rerun = context.rerun(row).map(|command| format!("Rerun: {command}\n")).unwrap_or_default();
    let lay_out = |extent: Extent, crash_lines: usize, printed_lines: usize| {
        let middle = evidence(failure, extent) + &crash(failure, crash_lines);
        opening(failure.case(), failure.outcome())
            + &middle
            + &prints(&failure.outcome().prints, printed_lines)
            + &rerun
    };
    let whole = lay_out(diff::FULL, CRASH_LINES, usual_prints);
    let Room::Lines(room) = room else { return whole };
    // Old prints go first, then the later wrong answers, then the middle of a traceback.
    let short = Extent { wrong_answers: 1, context: 1 };
    let fewer_prints =
        (6..usual_prints.min(room)).rev().map(|lines| (diff::FULL, CRASH_LINES, lines));
    let less_of_all = (1..=6).rev().map(|lines| (short, 2 * lines, lines));
    let least = (Extent { wrong_answers: 1, context: 0 }, 2, 0);
    let shorter = fewer_prints
        .chain(less_of_all)
        .map(|(extent, crash, prints)| lay_out(extent, crash, prints));
    let fitting = [whole].into_iter().chain(shorter).find(|text| text.lines().count() <= room);
    fitting.unwrap_or_else(|| lay_out(least.0, least.1, least.2))
}

/// What a compiler said, from the first error in the user's `file` on. It takes at most `max_rows`
/// rows of a narrow terminal, after the heading and the first line.
pub fn compile_error(output: &str, file: &str, max_rows: usize) -> String {
    let start = first_error(output, file).map_or(0, |error| error.start);
    let lines: Vec<&str> = output.trim_end().lines().skip(start).collect();
    let mut text = in_colour_of(Verdict::CompileError, "COMPILE ERROR") + "\n";
    let mut rows = 0;
    for (index, line) in lines.iter().enumerate() {
        let line = quoted_line(line);
        rows += terminal_rows(&line);
        if rows >= max_rows && index > 0 {
            let more = count(lines.len() - index, "more line");
            return text + &format!("… and {more}; --verbose shows them.\n");
        }
        text += &line;
    }
    text
}

/// How many rows a text takes in a narrow terminal, where long lines wrap.
pub(super) fn terminal_rows(text: &str) -> usize {
    plain(text).lines().map(|line| line.width().div_ceil(NARROW_TERMINAL_COLUMNS).max(1)).sum()
}

fn introduction(case: &Case) -> String {
    // No line starts with the user's words, which a CI runner could take for a command.
    let quoted = |text: &str| format!("\"{}\"", printable(&clip(text, MAX_LINE_CHARS)));
    let size = format!("n = {}, {}", case.game().n(), count(case.expected().len(), "move"));
    let name = case.name().map(|name| format!("{} ({size})", quoted(name))).unwrap_or(size);
    let description =
        case.description().map(|text| paint(FAINT, quoted(&text.replace('\n', " "))) + "\n");
    format!("{name}\n{}", description.unwrap_or_default())
}

fn evidence(failure: &Failure, extent: Extent) -> String {
    let diff = failure.is_mismatch().then(|| format!("\n{}", diff(failure, extent)));
    let board = failure.position().map(|position| format!("\n{}", board(&position)));
    let sentences = explain::sentences(failure).into_iter().map(|sentence| sentence + "\n");
    diff.into_iter().chain(board).chain(sentences).collect()
}

fn listing(case: &Case, outcome: &Outcome) -> String {
    let rest = |total: usize| match total.saturating_sub(MAX_LISTED_MOVES) {
        0 => String::new(),
        more => format!(", … {more} more"),
    };
    let moves = case.expected().len();
    let output: Vec<String> =
        outcome.answers.iter().take(MAX_LISTED_MOVES).map(printable).collect();
    let expected: Vec<String> =
        case.expected().iter().take(MAX_LISTED_MOVES).map(u8::to_string).collect();
    format!(
        "Input:    {}{}\nOutput:   [{}{}]\nExpected: [{}{}]\n",
        as_calls(case.game(), MAX_LISTED_MOVES),
        rest(moves),
        output.join(", "),
        rest(outcome.answers.count),
        expected.join(", "),
        rest(moves)
    )
}

/// Both ends of a long report, since some runtimes name the cause first and others last.
fn crash(failure: &Failure, max_lines: usize) -> String {
    let report = failure.fault().map_or("", |fault| &fault.report);
    let mut lines: Vec<&str> = report.trim_end().lines().collect();
    if lines.len() > max_lines + 1 {
        lines.splice(max_lines / 2..lines.len() - max_lines / 2, ["…"]);
    }
    lines.into_iter().map(quoted_line).collect()
}

pub(super) fn short_crash(failure: &Failure) -> String {
    let Outcome { prints, fault, .. } = failure.outcome();
    match fault {
        Some(fault) if fault.report.is_empty() => self::prints(prints, 2),
        _ => crash(failure, 6),
    }
}

fn prints(prints: &Prints, max_lines: usize) -> String {
    let lines: Vec<&str> = prints.tail.trim_end().lines().collect();
    let shown = &lines[lines.len().saturating_sub(max_lines)..];
    if shown.is_empty() {
        return String::new();
    }
    let up_to = prints.up_to_move.map(|number| format!(" up to move {number}")).unwrap_or_default();
    let is_cut = prints.is_cut || shown.len() < lines.len();
    let cut = is_cut.then(|| format!(" (the last {})", count(shown.len(), "line")));
    let heading = format!("Printed{up_to}{}:\n", cut.unwrap_or_default());
    [heading].into_iter().chain(shown.iter().map(|line| quoted_line(line))).collect()
}

/// A long line loses its middle: a compiler puts the cause after a long path or signature.
fn quoted_line(line: &str) -> String {
    let mut line: Vec<char> = line.replace('\t', "    ").chars().collect();
    if line.len() > MAX_LINE_CHARS {
        line.splice(MAX_LINE_CHARS / 2..line.len() - MAX_LINE_CHARS / 2, ['…']);
    }
    let line = printable(&String::from_iter(line));
    format!("  {} {line}", paint(FAINT, '|')).trim_end().to_owned() + "\n"
}
