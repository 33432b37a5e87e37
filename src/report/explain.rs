//! A failure in plain sentences, which every format shares.

use crate::game::{Game, Line, Move, Status};
use crate::judge::{CaseResult, Outcome, Trial};
use crate::process;
use crate::solution::{Cause, Fault, Stage};
use crate::text::{count, printable};

/// One line that says what went wrong with a case, if anything did.
pub(super) fn message(case: &CaseResult) -> Option<String> {
    let trial = match &case.outcome {
        Outcome::Invalid(error) => return Some(printable(&error.message)),
        Outcome::Tried(trial) if trial.verdict.is_failure() => trial,
        _ => return None,
    };
    let mismatch = trial.first_wrong().and_then(|index| {
        let (expected, got) =
            (trial.case.expected().get(index)?, trial.attempt.answers().nth(index)?);
        Some(format!("Move {}: expected {expected}, got {}.", index + 1, printable(got)))
    });
    Some(mismatch.into_iter().chain(sentences(trial)).collect::<Vec<String>>().join(" "))
}

/// The game up to and including the move that a failure is about.
pub(super) fn position(trial: &Trial) -> Option<Game> {
    let game = trial.case.game();
    let index = trial.reported_move().filter(|&index| index < game.moves().len())?;
    Game::from_moves(game.n(), game.moves().take(index + 1)).ok()
}

pub(super) fn sentences(trial: &Trial) -> Vec<String> {
    let Trial { case, attempt, .. } = trial;
    let (moves, results) = (case.game().moves().len(), case.game().results());
    let mut sentences: Vec<String> = Vec::new();
    if trial.first_wrong().is_some() {
        sentences.extend(position(trial).and_then(|game| rules_on_last_move(&game)));
    }
    if let Some(index) = case.first_contradiction() {
        let sides = attempt.answers().nth(index) == Some(&results[index].to_string());
        sentences.push(format!(
            "The case is wrong: it expects {} for move {}, but the rules {} {}.",
            case.expected()[index],
            index + 1,
            if sides { "side with the answer," } else { "give" },
            results[index]
        ));
    }
    match attempt.fault {
        Some(fault) => sentences.push(describe_fault(trial, fault)),
        None if attempt.answer_count != moves => {
            let (lines, moves) = (count(attempt.answer_count, "line"), count(moves, "move"));
            sentences.push(format!("The solution printed {lines} for {moves}."));
        }
        None => {}
    }
    if trial.leaks_state {
        sentences.push(
            "This game passes alone, so state leaks between games. Look for static, global or class-level variables.".to_owned(),
        );
    }
    sentences
}

fn rules_on_last_move(game: &Game) -> Option<String> {
    let Move { row, col, player } = game.moves().next_back()?;
    let (n, number) = (game.n(), game.moves().len());
    let who = format!("player {} ({player})", player.number());
    Some(match game.status() {
        Status::Won { lines, .. } => {
            let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
            let list = match lines.split_last()? {
                (only, []) => only.clone(),
                (last, others) => format!("{} and {last}", others.join(", ")),
            };
            format!("Move {number} completes {list} for {who}.")
        }
        Status::Draw => {
            format!("Move {number} fills the board and completes no line: a draw returns 0.")
        }
        Status::Unfinished => {
            let held =
                |line: &Line| line.cells(n).filter(|&(r, c)| game.at(r, c) == Some(player)).count();
            let best = Line::through(n, row, col).min_by_key(|line| n - held(line))?;
            format!(
                "Move {number} completes no line: at best, {who} holds {} of {n} cells in {best}.",
                held(&best)
            )
        }
    })
}

fn describe_fault(trial: &Trial, fault: Fault) -> String {
    let what = match fault.cause {
        Cause::Time(limit) => format!("passed the time limit of {} s", limit.as_secs_f64()),
        Cause::Memory { mib } => format!("passed the memory limit of {mib} MiB"),
        Cause::Output { mib } => format!("passed the output limit of {mib} MiB"),
        Cause::EndlessPrinting(limit) => {
            format!("was still flooding its output after {} s", limit.as_secs_f64())
        }
        Cause::Ended(status) => process::describe(status),
    };
    let game = trial.case.game();
    let when = match fault.stage {
        Stage::Loading => "while loading".to_owned(),
        Stage::Constructor => format!("in TicTacToe({})", game.n()),
        Stage::Move(index) => {
            let call = game.moves().nth(index).map(|mark| format!(", {mark}")).unwrap_or_default();
            format!("at move {}{call}", index + 1)
        }
        Stage::AfterLastMove => "after the last move".to_owned(),
        Stage::Unknown => format!(
            "after printing {} for {}",
            count(trial.attempt.answer_count, "line"),
            count(game.moves().len(), "move")
        ),
    };
    format!("The solution {what} {when}.")
}
