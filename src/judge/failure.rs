//! A game that went wrong. It is worked out once, here, and a format only lays it out.

use std::sync::Arc;

use super::Verdict;
use crate::case::{Case, Place};
use crate::game::Game;
use crate::solution::{Cause, Mode, Outcome};

#[derive(Clone, Debug)]
pub struct Failure {
    pub case: Case,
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
    /// How the solution was run, and the games that its process had played before.
    pub mode: Mode,
    pub earlier_games: Vec<Arc<Game>>,
    /// Whether the case is known to fail when no game comes before it.
    pub fails_alone: bool,
    pub finding: Option<Finding>,
}

/// A case that passed, with what the solution did, or else the failure.
pub type Judgement = Result<(Case, Outcome), Box<Failure>>;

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
pub enum Finding {
    /// It passes alone, and fails again after the same earlier games.
    NeedsEarlierGames,
    /// It passes alone, and the failure did not come back after the same earlier games.
    DoesNotRepeat,
    /// It passes when new memory is filled with zeros.
    ReadsUninitialisedMemory,
}

impl Failure {
    /// `case` and `outcome` come back if they agree with each other and with the rules.
    pub(super) fn find(
        case: Case,
        outcome: Outcome,
        mode: Mode,
        earlier_games: &[Arc<Game>],
    ) -> Judgement {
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
            mode,
            fails_alone: earlier_games.is_empty() || outcome.is_right(&results),
            earlier_games: earlier_games.to_vec(),
            finding: None,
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
        matches!(self.finding, Some(Finding::NeedsEarlierGames | Finding::DoesNotRepeat))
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

    /// Whether time ran out while the answers were still coming, and not in a hang.
    pub fn is_slow(&self) -> bool {
        matches!(self.outcome.cause(), Some(Cause::Time { was_answering: true, .. }))
            && self.outcome.answers.count < self.game().moves().len()
    }

    /// The failure of lowest rank is the one that a report leads with. That is the smallest game,
    /// but a game that was only slow must not hide a wrong answer.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.is_slow() && !self.is_mismatch(), self.game().size())
    }
}
