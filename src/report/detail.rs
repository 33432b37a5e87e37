//! One case for a person to read.

use std::iter::successors;

use super::board::{board, small_board};
use super::cut::Cut;
use super::diff::{self, Extent, diff};
use super::style::{FAINT, STRONG, in_colour_of, paint};
use super::{Context, Detail, Window, explain};
use crate::case::Case;
use crate::judge::{CaseResult, Failure, Row, Verdict};
use crate::notation::as_calls;
use crate::solution::diagnostics::first_error;
use crate::solution::{Outcome, Prints};
use crate::suite::Source;
use crate::text::{clip, count, printable, printable_path};

const MAX_LINE_CHARS: usize = 200;
const MAX_LISTED_MOVES: usize = 30;
const PRINTED_LINES_IN_FAILURE: usize = 20;
const PRINTED_LINES_IN_RUN: usize = 200;
const CRASH_LINES: usize = 12;
const FEW_CRASH_LINES: usize = 6;

/// The verdict and the path. For an invalid case, that and the cause are all there is.
pub(super) fn heading(row: Row<'_>) -> String {
    let verdict = row.result.verdict();
    let line = row.result.line().map(|line| format!(":{line}")).unwrap_or_default();
    let place = paint(STRONG, printable_path(&row.entry.path) + &line);
    let title = match row.entry.source {
        Source::NoCases(_) => "NO CASES".to_owned(),
        Source::Problem(_) => "NOT JUDGED".to_owned(),
        _ => verdict.to_string().to_uppercase(),
    };
    let heading = format!("{}  {place}", in_colour_of(verdict, title));
    match row.result {
        CaseResult::Invalid(error) => format!("{heading}: {}\n", printable(&error.message)),
        _ => heading + "\n",
    }
}

pub fn in_full(row: Row<'_>, context: &Context) -> String {
    with_cuts(row, context, Cut::Nothing)
}

/// The case in full, and then shorter and shorter. Its prints give way first, and `Rerun` stays.
pub fn in_ever_less_room(row: Row<'_>, context: &Context) -> impl Iterator<Item = String> {
    let most = printed_lines(context, Cut::Nothing);
    let halved = successors(Some(most), |&lines| (lines > 0).then_some(lines / 2));
    let cuts = Cut::IN_ORDER.into_iter().skip(1).take_while(|cut| cut.keeps(Cut::Rerun));
    let steps = halved.map(|lines| (Cut::Nothing, lines)).chain(cuts.map(|cut| (cut, 0)));
    steps.map(move |(cut, lines)| lay_out(row, context, cut, lines))
}

pub(super) fn with_cuts(row: Row<'_>, context: &Context, cut: Cut) -> String {
    lay_out(row, context, cut, printed_lines(context, cut))
}

fn lay_out(row: Row<'_>, context: &Context, cut: Cut, printed_lines: usize) -> String {
    let mut text = heading(row);
    let Some((case, outcome)) = row.result.played() else { return text };
    text += &introduction(case, cut);
    if context.lists_games && cut.keeps(Cut::EarlierMoves) {
        text += &listing(case, outcome);
    }
    if let Some(failure) = row.result.failure() {
        text += &evidence(failure, context.detail, cut);
        text += &crash(failure, crash_lines(cut));
    }
    text += &prints(&outcome.prints, printed_lines);
    if cut.keeps(Cut::Rerun) {
        text += &how_to_rerun(row, context);
    }
    text
}

fn how_to_rerun(row: Row<'_>, context: &Context) -> String {
    match context.rerun(row) {
        Some(command) => format!("Rerun: {command}\n"),
        None if context.is_for_another_machine && row.result.failure().is_some() => {
            "No command can rerun this for you, since it needs the grader's case files.\n"
                .to_owned()
        }
        None => String::new(),
    }
}

/// Whether a cut hides some of the solution's prints, or of its traceback.
pub(super) fn hides_output(row: Row<'_>, context: &Context, cut: Cut) -> bool {
    let output = |failure: &Failure, cut: Cut| {
        crash(failure, crash_lines(cut))
            + &prints(&failure.outcome().prints, printed_lines(context, cut))
    };
    row.result
        .failure()
        .is_some_and(|failure| output(failure, cut) != output(failure, Cut::Nothing))
}

fn printed_lines(context: &Context, cut: Cut) -> usize {
    match cut {
        Cut::Nothing if context.lists_games => PRINTED_LINES_IN_RUN,
        Cut::Nothing => PRINTED_LINES_IN_FAILURE,
        _ if cut.keeps(Cut::MiddleOfTraceback) => 6,
        _ if cut.keeps(Cut::Prints) => 2,
        _ => 0,
    }
}

fn crash_lines(cut: Cut) -> usize {
    if cut.keeps(Cut::MiddleOfTraceback) { CRASH_LINES } else { FEW_CRASH_LINES }
}

/// What a compiler said, from the first error in the user's `file` on. Its first line is shown
/// however little `room` there is.
pub fn compile_error(output: &str, file: &str, room: Window) -> String {
    let start = first_error(output, file).map_or(0, |error| error.start);
    let lines: Vec<&str> = output.trim_end().lines().skip(start).collect();
    let mut text = in_colour_of(Verdict::CompileError, "COMPILE ERROR") + "\n";
    let mut rows = 1;
    for (index, line) in lines.iter().enumerate() {
        let line = quoted_line(line);
        rows += room.rows_of(&line);
        if rows >= room.rows && index > 0 {
            let more = count(lines.len() - index, "more line");
            return text + &format!("… and {more}, which `submit` shows with --verbose.\n");
        }
        text += &line;
    }
    text
}

fn introduction(case: &Case, cut: Cut) -> String {
    // No line starts with the user's words, which a CI runner could take for a command.
    let quoted = |text: &str| format!("\"{}\"", printable(&clip(text, MAX_LINE_CHARS)));
    let size = format!("n = {}, {}", case.game().n(), count(case.expected().len(), "move"));
    let name = case.name().map(|name| format!("{} ({size})", quoted(name))).unwrap_or(size);
    let description = case.description().filter(|_| cut.keeps(Cut::Description));
    let description = description.map(|text| paint(FAINT, quoted(&text.replace('\n', " "))) + "\n");
    format!("{name}\n{}", description.unwrap_or_default())
}

fn evidence(failure: &Failure, detail: Detail, cut: Cut) -> String {
    let extent = match cut {
        Cut::Nothing if detail == Detail::Verbose => diff::WHOLE,
        _ if cut.keeps(Cut::LaterWrongAnswers) => diff::USUAL,
        _ if cut.keeps(Cut::EarlierMoves) => Extent { differences: 1, context: 1 },
        _ => Extent { differences: 1, context: 0 },
    };
    let draw = if cut.keeps(Cut::EdgesOfBoard) { board } else { small_board };
    let diff = failure.is_mismatch().then(|| diff(failure, extent));
    let board =
        failure.position().filter(|_| cut.keeps(Cut::Board)).map(|position| draw(&position));
    let blank = if cut.keeps(Cut::BlankLines) { "\n" } else { "" };
    let pictures = diff.into_iter().chain(board).map(|picture| format!("{blank}{picture}"));
    pictures
        .chain(explain::sentences(failure).into_iter().map(|sentence| sentence + "\n"))
        .collect()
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
        _ => crash(failure, FEW_CRASH_LINES),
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
