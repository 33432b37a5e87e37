//! One case for a person to read.

use super::board::board;
use super::diff::diff;
use super::explain;
use super::style::{BAD, FAINT, GOOD, STRONG, WARNING, paint};
use crate::judge::{CaseResult, Outcome, Trial, Verdict};
use crate::notation::as_calls;
use crate::solution::Prints;
use crate::text::{clip, count, printable};

const MAX_LINE_CHARS: usize = 200;
const MAX_LISTED_MOVES: usize = 30;
const PRINTED_LINES_IN_FAILURE: usize = 20;
const PRINTED_LINES_IN_RUN: usize = 200;
const COMPILER_LINES: usize = 40;

/// "Wrong Answer".
pub(super) fn title(verdict: Verdict) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    verdict.slug().split('-').map(capitalised).collect::<Vec<String>>().join(" ")
}

pub(super) fn in_colour_of(verdict: Verdict, text: &str) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::InvalidCase | Verdict::Skipped => WARNING,
        _ => BAD,
    };
    paint(style.bold(), text)
}

/// With `in_full`, the input, output and expected results are listed too.
pub(super) fn case(case: &CaseResult, in_full: bool) -> String {
    let verdict = case.verdict();
    let line = case.line().map(|line| format!(":{line}")).unwrap_or_default();
    let place = paint(STRONG, printable(&case.path.to_string_lossy()) + &line);
    let heading = format!("{}  {place}", in_colour_of(verdict, &title(verdict).to_uppercase()));
    match &case.outcome {
        Outcome::Invalid(error) => format!("{heading}: {}\n", printable(&error.message)),
        Outcome::Tried(trial) => format!("{heading}\n{}", evidence(trial, in_full)),
        Outcome::Passed | Outcome::Skipped => heading + "\n",
    }
}

pub(super) fn compile_error(words: &str) -> String {
    let lines: Vec<&str> = words.trim_end().lines().collect();
    let mut text = in_colour_of(Verdict::CompileError, "COMPILE ERROR") + "\n";
    text.extend(lines.iter().take(COMPILER_LINES).map(|line| quoted_line(line)));
    if lines.len() > COMPILER_LINES {
        text += &format!("… and {}\n", count(lines.len() - COMPILER_LINES, "more line"));
    }
    text
}

fn evidence(trial: &Trial, in_full: bool) -> String {
    let game = trial.case.game();
    // No line starts with the user's words, which a CI runner could take for a command.
    let quoted = |text: &str| format!("\"{}\"", printable(&clip(text, MAX_LINE_CHARS)));
    let size = format!("n = {}, {}", game.n(), count(game.moves().len(), "move"));
    let mut text =
        trial.case.name().map_or_else(|| size.clone(), |name| format!("{} ({size})", quoted(name)))
            + "\n";
    if let Some(description) = trial.case.description() {
        text += &(paint(FAINT, quoted(&description.replace('\n', " "))) + "\n");
    }
    if in_full {
        text += &listing(trial);
    }
    if trial.verdict.is_failure() {
        if trial.first_wrong().is_some() {
            text += &format!("\n{}", diff(trial));
        }
        if let Some(position) = explain::position(trial) {
            text += &format!("\n{}", board(&position));
        }
        text.extend(explain::sentences(trial).into_iter().map(|sentence| sentence + "\n"));
    }
    text + &prints(
        &trial.attempt.prints,
        if in_full { PRINTED_LINES_IN_RUN } else { PRINTED_LINES_IN_FAILURE },
    )
}

fn listing(trial: &Trial) -> String {
    let Trial { case, attempt, .. } = trial;
    let rest = |total: usize| match total.saturating_sub(MAX_LISTED_MOVES) {
        0 => String::new(),
        more => format!(", … {more} more"),
    };
    let moves = case.expected().len();
    let output: Vec<String> = attempt.answers().take(MAX_LISTED_MOVES).map(printable).collect();
    let expected: Vec<String> =
        case.expected().iter().take(MAX_LISTED_MOVES).map(u8::to_string).collect();
    format!(
        "Input:    {}{}\nOutput:   [{}{}]\nExpected: [{}{}]\n",
        as_calls(case.game(), MAX_LISTED_MOVES),
        rest(moves),
        output.join(", "),
        rest(attempt.answer_count),
        expected.join(", "),
        rest(moves)
    )
}

fn prints(prints: &Prints, max_lines: usize) -> String {
    let lines: Vec<&str> = prints.tail.trim_end().lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    let shown = &lines[lines.len().saturating_sub(max_lines)..];
    let cut = if prints.is_cut || shown.len() < lines.len() {
        format!(" (the last {})", count(shown.len(), "line"))
    } else {
        String::new()
    };
    let muted = prints.muted_after.map(|number| format!(", until silenced after move {number}"));
    let mut text = format!("Printed{cut}{}:\n", muted.unwrap_or_default());
    text.extend(shown.iter().map(|line| quoted_line(line)));
    text
}

fn quoted_line(line: &str) -> String {
    let line = printable(&clip(&line.replace('\t', "    "), MAX_LINE_CHARS));
    format!("  {} {line}", paint(FAINT, '|')).trim_end().to_owned() + "\n"
}
