//! A game that went wrong. It is worked out once, here, and a format only lays it out.

use super::Verdict;
use crate::case::{Case, Place};
use crate::game::Game;
use crate::solution::{Halt, Outcome, Solution};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Failure {
    #[cfg_attr(feature = "cli", serde(skip))]
    pub case: Case,
    #[cfg_attr(feature = "cli", serde(skip))]
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// From 1: the first move on which the answer, the case and the rules do not all agree, else
    /// the fatal one. It is one past the last move for a surplus answer.
    pub first_wrong_move: Option<usize>,
    /// What the case expects of that move, and the answer to it.
    pub expected: Option<u8>,
    pub got: Option<String>,
    /// How that answer breaks the rules, if it does.
    pub mistake: Option<Mistake>,
    /// The line of the case's file that holds that expectation or move.
    pub line: Option<usize>,
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Mistake {
    MissedWin,
    FalseWin,
    WrongPlayer,
    NotAResult,
}

/// What playing a failed game again has shown, when it is more than the same failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Replay {
    /// It passes alone, and fails again after the same earlier games.
    NeedsEarlierGames,
    /// It passes alone, and the failure did not come back after the same earlier games.
    DoesNotRepeat,
    /// It passes when new memory is filled with zeros.
    ReadsUninitialisedMemory,
}

impl Failure {
    /// `case` and `outcome` come back if they agree with each other and with the rules.
    pub fn find(case: Case, outcome: Outcome) -> Result<(Case, Outcome), Box<Self>> {
        let results = case.game().results();
        if outcome.is_right(&results) && results == case.expected() {
            return Ok((case, outcome));
        }
        let index = [&results, case.expected()].map(|results| outcome.failed_move(results));
        let index = index.into_iter().flatten().min();
        let got = index.and_then(|index| outcome.answers.iter().nth(index)).map(str::to_owned);
        let by_the_rules = index.and_then(|index| results.get(index));
        let mistake = match (by_the_rules, got.as_deref()) {
            (Some(0), Some("0")) | (Some(1), Some("1")) | (Some(2), Some("2")) | (None, _) => None,
            (_, Some("0")) => Some(Mistake::MissedWin),
            (Some(0), Some("1" | "2")) => Some(Mistake::FalseWin),
            (_, Some("1" | "2")) => Some(Mistake::WrongPlayer),
            (_, None) if outcome.fault.is_some() => None,
            _ => Some(Mistake::NotAResult),
        };
        Err(Box::new(Self {
            verdict: Verdict::of_failed(&outcome),
            first_wrong_move: index.map(|index| index + 1),
            expected: index.and_then(|index| case.expected().get(index).copied()),
            got,
            mistake,
            line: None,
            replay: None,
            case,
            outcome,
        }))
    }

    pub fn game(&self) -> &Game {
        self.case.game()
    }

    /// Whether an answer is at fault, and not only a crash or a limit.
    pub fn is_mismatch(&self) -> bool {
        self.got.is_some() || self.outcome.fault.is_none()
    }

    /// Whether the failure was seen to go away when its game is played alone.
    pub fn passes_alone(&self) -> bool {
        matches!(self.replay, Some(Replay::NeedsEarlierGames | Replay::DoesNotRepeat))
    }

    /// The game up to and including the move that went wrong.
    pub fn position(&self) -> Option<Game> {
        Some(self.game().prefix(self.expected.and(self.first_wrong_move)?))
    }

    /// The value in the case's file that the failure is about.
    pub(super) fn place(&self) -> Place {
        match (self.first_wrong_move, self.expected) {
            (Some(number), Some(_)) if self.is_mismatch() => Place::Expected(number - 1),
            (Some(number), Some(_)) => Place::Move(number - 1),
            (Some(_), None) => Place::Key("expected"),
            (None, _) => Place::Key("moves"),
        }
    }

    /// Plays the game again to learn what the failure depends on. That can cost three processes,
    /// so it is for the few failures that a report shows in full.
    pub fn investigate(&mut self, solution: &dyn Solution) -> Result<(), Halt> {
        let (game, earlier_games) = (self.case.game(), &self.outcome.earlier_games);
        let results = game.results();
        if self.outcome.is_right(&results) {
            return Ok(());
        }
        if !earlier_games.is_empty() && solution.runner().play(game)?.is_right(&results) {
            let mut runner = solution.runner();
            earlier_games.iter().try_for_each(|earlier| runner.play(earlier).map(drop))?;
            let again = runner.play(game)?;
            let repeats = !again.is_right(&results) && Verdict::of_failed(&again) == self.verdict;
            self.replay =
                Some(if repeats { Replay::NeedsEarlierGames } else { Replay::DoesNotRepeat });
        } else if matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && let Some(mut runner) = solution.zeroing_runner()
            && runner.play(game)?.is_right(&results)
        {
            self.replay = Some(Replay::ReadsUninitialisedMemory);
        }
        Ok(())
    }
}
