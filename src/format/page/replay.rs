//! One played game, as the page steps through it. `main.js` states its shape.

use serde_json::{Value, json};

use super::source::Source;
use crate::case::Case;
use crate::game::{Game, Line, Move, Status};
use crate::judge::{Failure, Mistake, Replays, Row, Step};
use crate::report::{Context, explain};
use crate::solution::Outcome;
use crate::text::{printable, replace_all};

const MAX_PRINTED_CHARS: usize = 2_000;

pub(super) fn data(
    case: &Case,
    outcome: &Outcome,
    row: Row<'_>,
    context: &Context,
    source: &Source<'_>,
) -> Value {
    let failure = row.result.failure();
    let game = case.game();
    let digits = |results: &[u8]| runs(results.iter().map(u8::to_string));
    let faults = failure.map_or_else(|| vec![""; game.moves().len()], faults);
    let played = failure.map_or(faults.len(), |failure| failure.steps().len());
    let first_fault = failure.and_then(|failure| Some(failure.wrong_step()?.number));
    let alone = context.rerun_alone(row);
    json!({
        "description": case.description().map(printable_lines),
        "n": game.n(),
        "moves": game.moves().flat_map(|mark| three_digits(game, mark)).collect::<String>(),
        "expected": digits(case.expected()),
        "rules": digits(&game.results()),
        "got": runs(outcome.answers.iter().map(printable)),
        "opensAt": first_fault.unwrap_or(played),
        "played": played,
        "faults": runs(faults.into_iter().map(str::to_owned)),
        "wrongMove": failure.and_then(wrong_move),
        "wrongExpectation": failure.and_then(wrong_expectation),
        "cause": failure.and_then(explain::crash_headline),
        "prints": prints(outcome),
        "printsUpTo": outcome.prints.up_to_move,
        "crash": outcome.fault.as_ref().map(|fault| printable_lines(&fault.report)),
        "source": outcome.fault.as_ref().and_then(|fault| source.at_crash(&fault.report)),
        "rerun": alone.clone().or_else(|| context.rerun(row)),
        "doubt": failure.and_then(doubt),
        "wholeRun": context.rerun(row).filter(|command| alone.is_some_and(|alone| alone != *command)),
    })
}

/// Why the case, judged by itself, may not fail as it did here.
fn doubt(failure: &Failure) -> Option<&'static str> {
    if failure.fails_alone() {
        return None;
    }
    Some(match failure.replays() {
        Replays::NeedsEarlierGames | Replays::DoesNotRepeat => "This case passes alone.",
        Replays::FailsLaterAlone => "Alone, this case fails at a later move.",
        Replays::Varies => "This case does not always get the same answers.",
        _ => "This case was not tried alone.",
    })
}

/// What is at fault in each move that was played, and in each surplus answer. The rules decide.
/// After a crash, the list goes on as far as the case's last wrong expectation.
fn faults(failure: &Failure) -> Vec<&'static str> {
    let fault = |step: &Step<'_>| match (step.is_answer_right(), step.is_case_right()) {
        (true, true) => "",
        (true, false) => "case",
        (false, true) => "answer",
        (false, false) => "answer case",
    };
    let mut faults: Vec<&str> = failure.steps().iter().map(fault).collect();
    let played = faults.len();
    let unplayed = failure.case().expected().iter().zip(failure.game().results()).skip(played);
    faults.extend(unplayed.map(|(&expected, result)| if expected == result { "" } else { "case" }));
    let last_fault = faults.iter().rposition(|fault| !fault.is_empty());
    faults.truncate(last_fault.map_or(0, |index| index + 1).max(played));
    faults
}

fn prints(outcome: &Outcome) -> Option<String> {
    let tail = &outcome.prints.tail;
    let start = tail.char_indices().rev().nth(MAX_PRINTED_CHARS).map(|(index, _)| index);
    let cut = if start.is_some() || outcome.prints.is_cut { "…\n" } else { "" };
    let shown = printable_lines(&tail[start.unwrap_or(0)..]);
    if shown.is_empty() { None } else { Some(format!("{cut}{shown}")) }
}

/// Twice the square's index, plus one for O, in base 36. A full board is 10,000 of these.
fn three_digits(game: &Game, mark: Move) -> impl Iterator<Item = char> {
    let code = 2 * (mark.row * game.n() + mark.col) + mark.player.index();
    [code / 36 / 36, code / 36 % 36, code % 36]
        .into_iter()
        .filter_map(|digit| char::from_digit(digit as u32, 36))
}

/// Each value with how often it repeats. Nearly every answer is 0.
fn runs(values: impl Iterator<Item = String>) -> Vec<(String, usize)> {
    let values: Vec<String> = values.collect();
    values.chunk_by(String::eq).map(|run| (run[0].clone(), run.len())).collect()
}

fn wrong_move(failure: &Failure) -> Option<Value> {
    let step = failure.failed_step()?;
    let why = failure.mistake().and_then(|mistake| match mistake {
        Mistake::MissedWin => Some("the win that was missed"),
        Mistake::FalseWin => Some("a win was claimed, but the fullest line is not complete"),
        _ => (step.by_the_rules? > 0).then_some("the winning line"),
    });
    Some(fault_at(failure, step, why))
}

fn wrong_expectation(failure: &Failure) -> Option<Value> {
    let step = failure.first_wrong_expectation()?;
    let why = match step.by_the_rules {
        Some(0) => "the case expects a win, but the fullest line is not complete",
        _ => "the win that the case gets wrong",
    };
    Some(fault_at(failure, step, Some(why)))
}

/// If there is a reason `why`, it picks out the lines that the move completes, or else its fullest.
fn fault_at(failure: &Failure, step: Step<'_>, why: Option<&str>) -> Value {
    let squares_of = |position: Game| -> Vec<usize> {
        let lines: Vec<Line> = match position.status() {
            Status::Won { lines, .. } => lines,
            _ => explain::fullest_line(&position).into_iter().collect(),
        };
        let n = position.n();
        lines.iter().flat_map(|line| line.cells(n)).map(|(row, col)| row * n + col + 1).collect()
    };
    let squares = why.and(failure.position_at(step)).map(squares_of).unwrap_or_default();
    json!({ "step": step.number, "squares": squares, "why": why })
}

/// Colour codes are dropped, since they are meant for a terminal.
fn printable_lines(text: &str) -> String {
    let text = replace_all(text, r"\x1b\[[0-9;]*m", text.contains('\x1b'), "");
    let lines = text.trim_end().lines().map(|line| printable(&line.replace('\t', "    ")));
    lines.collect::<Vec<String>>().join("\n")
}
