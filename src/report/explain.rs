//! A failure in plain sentences, which every format shares.

use crate::game::{Game, Line, Move, Status};
use crate::judge::{CaseResult, Failure, Mistake, Replays, Step, Verdict};
use crate::solution::{Cause, Fault, Stage};
use crate::text::{count, list, printable};

/// One line that says what went wrong with a case, if anything did.
pub fn message(result: &CaseResult) -> Option<String> {
    if let CaseResult::Invalid(error) = result {
        return Some(printable(&error.message));
    }
    let failure = result.failure()?;
    Some(mismatch(failure).into_iter().chain(sentences(failure)).collect::<Vec<String>>().join(" "))
}

pub(super) fn mismatch(failure: &Failure) -> Option<String> {
    let Step { number, expected, got, .. } = failure.wrong_step()?;
    Some(format!("Move {number}: expected {}, got {}.", expected?, printable(got?)))
}

pub(super) fn sentences(failure: &Failure) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    if failure.is_mismatch() {
        sentences.extend(failure.position().and_then(|game| rules_on_last_move(&game)));
    }
    sentences.extend(blame(failure));
    sentences.extend(failure.fault().map(|fault| describe_fault(failure, fault)));
    if failure.is_miscounted() {
        sentences.push(format!("The solution printed {}.", lines_for_moves(failure)));
    }
    sentences.extend(describe_replays(failure));
    sentences
}

/// That the case is wrong, if it is, and whether an answer is wrong as well.
pub(super) fn blame(failure: &Failure) -> impl Iterator<Item = String> {
    let case = failure.first_wrong_expectation().and_then(describe_contradiction);
    let answer = failure.first_wrong_answer().filter(|_| case.is_some());
    case.into_iter().chain(answer.and_then(describe_wrong_answer))
}

fn describe_wrong_answer(step: Step<'_>) -> Option<String> {
    Some(format!(
        "The solution is wrong too: it answers {} for move {}, but the rules give {}.",
        printable(step.got?),
        step.number,
        step.by_the_rules?
    ))
}

fn describe_contradiction(step: Step<'_>) -> Option<String> {
    Some(format!(
        "The case is wrong: it expects {} for move {}, but the rules {} {}.",
        step.expected?,
        step.number,
        if step.is_answer_right() { "side with the answer," } else { "give" },
        step.by_the_rules?
    ))
}

/// The error itself from a crash's report, without its frames.
pub fn crash_headline(failure: &Failure) -> Option<String> {
    let report = &failure.fault()?.report;
    let is_frame =
        |line: &str| line.starts_with(char::is_whitespace) || line.starts_with("Traceback");
    let lines: Vec<&str> =
        report.lines().filter(|line| !line.is_empty() && !is_frame(line)).take(2).collect();
    if lines.is_empty() { None } else { Some(printable(&lines.join(" "))) }
}

/// Whether the first wrong answer is something other than 0, 1 or 2.
pub(super) fn returns_no_result(failure: &Failure) -> bool {
    failure.mistake() == Some(Mistake::NotAResult)
        && failure.first_wrong_answer().is_some_and(|step| step.got.is_some())
}

fn lines_for_moves(failure: &Failure) -> String {
    let moves = count(failure.case().expected().len(), "move");
    format!("{} for {moves}", count(failure.outcome().answers.count, "line"))
}

/// Of the lines through the last move, the one in which its player holds most.
pub fn fullest_line(game: &Game) -> Option<Line> {
    let Move { row, col, player } = game.moves().next_back()?;
    Line::through(game.n(), row, col).min_by_key(|&line| game.n() - game.held(line, player))
}

fn rules_on_last_move(game: &Game) -> Option<String> {
    let player = game.moves().next_back()?.player;
    let best = fullest_line(game)?;
    let (n, number) = (game.n(), game.moves().len());
    let who = format!("player {} ({player})", player.number());
    Some(match game.status() {
        Status::Won { lines, .. } => {
            format!("Move {number} completes {} for {who}.", list(lines, "and"))
        }
        Status::Draw => {
            format!("Move {number} fills the board and completes no line: a draw returns 0.")
        }
        Status::Unfinished => format!(
            "Move {number} completes no line: at best, {who} holds {} of {n} cells in {best}.",
            game.held(best, player)
        ),
    })
}

/// What a solution did, as in "exited with code 3".
pub fn describe_cause(cause: &Cause) -> String {
    match cause {
        Cause::Time { limit, .. } => {
            format!("exceeded the time limit of {} s", limit.as_secs_f64())
        }
        Cause::Memory { mib } => format!("exceeded the memory limit of {mib} MiB"),
        Cause::Output { mib } => format!("exceeded the output limit of {mib} MiB"),
        Cause::Flood => "flooded its output".to_owned(),
        Cause::EndlessPrinting(limit) => {
            format!("was still flooding its output after {} s", limit.as_secs_f64())
        }
        Cause::Crash(what) => what.clone(),
    }
}

pub fn describe_fault(failure: &Failure, fault: &Fault) -> String {
    let what = describe_cause(&fault.cause);
    let game = failure.game();
    let when = match fault.stage {
        Stage::Loading => "while loading".to_owned(),
        Stage::Constructor => format!("in TicTacToe({})", game.n()),
        Stage::Move(index) => {
            let call = game.moves().nth(index).map(|mark| format!(", {mark}")).unwrap_or_default();
            format!("at move {}{call}", index + 1)
        }
        Stage::AfterLastMove => "after the last move".to_owned(),
        Stage::Unknown => format!("after printing {}", lines_for_moves(failure)),
    };
    format!("The solution {what} {when}.")
}

fn describe_replays(failure: &Failure) -> Option<String> {
    let earlier = match failure.earlier_games().len() {
        1 => "earlier game".to_owned(),
        games => format!("{games} earlier games"),
    };
    Some(match failure.replays() {
        Replays::NotTried | Replays::FailsAlone => return None,
        Replays::NeedsEarlierGames => format!(
            "This game passes alone, and failed again after the same {earlier} in one process{}",
            match failure.verdict() {
                Verdict::MemoryLimit => ": memory builds up over games.",
                _ =>
                    ". Possible causes: a static, global or class-level variable, or uninitialised memory.",
            }
        ),
        Replays::DoesNotRepeat if failure.earlier_games().is_empty() => {
            "This failure did not repeat when the game was played again.".to_owned()
        }
        Replays::DoesNotRepeat => {
            format!("This failure did not repeat, either alone or after the same {earlier}.")
        }
        Replays::PassesWithZeroedMemory => "This game passes when new memory is filled with \
            zeros, so the solution is likely to read uninitialised memory."
            .to_owned(),
        Replays::FailsLaterAlone => format!(
            "That was after the {earlier} of its process. Alone, this game fails at a later move."
        ),
        Replays::Varies => {
            "Played again in the same way, this game did not always give the same answers."
                .to_owned()
        }
    })
}
