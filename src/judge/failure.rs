//! A game that went wrong. Answers are compared here and nowhere else: a report asks the failure.

use std::sync::Arc;

use super::{History, Verdict};
use crate::case::{Case, Place, line_of};
use crate::game::Game;
use crate::solution::{Cause, Fault, Outcome, Prints, Stage};

pub enum Judgement {
    /// The answers, the case and the rules all agree.
    Passed(Box<(Case, Outcome)>),
    Failed(Box<Failure>),
}

#[derive(Clone, Debug)]
pub struct Failure {
    case: Case,
    outcome: Outcome,
    history: History,
    /// The index of the first move on which the answer, the case and the rules do not all agree,
    /// else of the fatal one. It is one past the last move for a surplus answer.
    wrong_move: Option<usize>,
    /// The line of the case's file that holds that expectation or move.
    line: Option<usize>,
    replays: Replays,
}

/// What playing a failed game again has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replays {
    NotTried,
    /// It fails when no game comes before it.
    FailsAlone,
    /// Time after time, it fails alone, and passes when new memory is filled with zeros.
    PassesWithZeroedMemory,
    /// Time after time, it passes alone, and fails after the same earlier games.
    NeedsEarlierGames,
    /// Alone, it gets the move in question right, and fails at a later one.
    FailsLaterAlone,
    /// It passes alone, and the failure did not come back after the same earlier games.
    DoesNotRepeat,
    /// Played in one and the same way, it has both passed and failed.
    Varies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Mistake {
    MissedWin,
    FalseWin,
    WrongPlayer,
    NotAResult,
}

/// One move, as the case, the rules and the solution have it. A surplus answer has no move.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// From 1.
    pub number: usize,
    pub expected: Option<u8>,
    pub by_the_rules: Option<u8>,
    pub got: Option<&'a str>,
}

impl Step<'_> {
    pub fn is_answer_right(&self) -> bool {
        self.got == self.by_the_rules.map(|result| result.to_string()).as_deref()
    }

    pub fn is_case_right(&self) -> bool {
        self.expected == self.by_the_rules
    }
}

impl Judgement {
    /// `file` is the text of the case's file, if it has one.
    pub(super) fn of(case: Case, outcome: Outcome, history: &History, file: Option<&str>) -> Self {
        let results = case.game().results();
        if outcome.is_right(&results) && results == case.expected() {
            return Self::Passed(Box::new((case, outcome)));
        }
        let wrong_moves = [&results, case.expected()].map(|results| outcome.failed_move(results));
        let mut failure = Failure {
            wrong_move: wrong_moves.into_iter().flatten().min(),
            line: None,
            history: history.clone(),
            replays: Replays::NotTried,
            case,
            outcome,
        };
        failure.line = file.and_then(|text| line_of(text, failure.place()));
        Self::Failed(Box::new(failure))
    }
}

// What happened.
impl Failure {
    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn game(&self) -> &Game {
        self.case.game()
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.outcome.fault.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of_failed(&self.outcome)
    }

    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Each move that was played, and each surplus answer that was kept.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let played = match self.fault().map(|fault| fault.stage) {
            Some(Stage::Loading | Stage::Constructor) => 0,
            Some(Stage::Move(index)) => index + 1,
            _ => self.case.expected().len().max(self.outcome.answers.iter().count()),
        };
        let mut answers = self.outcome.answers.iter();
        (0..played).map(|index| self.step_with(index, answers.next())).collect()
    }

    /// The first move on which the answer, the case and the rules do not all agree, else the fatal one.
    pub fn wrong_step(&self) -> Option<Step<'_>> {
        self.wrong_move.map(|index| self.step(index))
    }

    /// The first answer that breaks the rules, whatever the case expects.
    pub fn first_wrong_answer(&self) -> Option<Step<'_>> {
        self.outcome.first_difference(&self.game().results()).map(|index| self.step(index))
    }

    /// The first expectation that the rules contradict.
    pub fn first_wrong_expectation(&self) -> Option<Step<'_>> {
        self.case.first_contradiction().map(|index| self.step(index))
    }

    /// The game up to and including the first move on which the three do not agree.
    pub fn position(&self) -> Option<Game> {
        self.position_at(self.wrong_step()?)
    }

    /// The move at which the solution broke the rules or stopped, whatever the case expects.
    pub fn failed_step(&self) -> Option<Step<'_>> {
        self.outcome.failed_move(&self.game().results()).map(|index| self.step(index))
    }

    /// The game up to and including that move.
    pub fn failed_position(&self) -> Option<Game> {
        self.position_at(self.failed_step()?)
    }

    /// A surplus answer has no position.
    pub fn position_at(&self, step: Step<'_>) -> Option<Game> {
        step.by_the_rules.map(|_| self.game().prefix(step.number))
    }

    /// How the solution's first wrong answer breaks the rules.
    pub fn mistake(&self) -> Option<Mistake> {
        let step = self.first_wrong_answer()?;
        match (step.by_the_rules?, step.got) {
            (_, Some("0")) => Some(Mistake::MissedWin),
            (0, Some("1" | "2")) => Some(Mistake::FalseWin),
            (_, Some("1" | "2")) => Some(Mistake::WrongPlayer),
            _ => Some(Mistake::NotAResult),
        }
    }

    fn step(&self, index: usize) -> Step<'_> {
        self.step_with(index, self.outcome.answers.iter().nth(index))
    }

    fn step_with<'a>(&self, index: usize, got: Option<&'a str>) -> Step<'a> {
        let expected = self.case.expected().get(index).copied();
        Step { number: index + 1, expected, by_the_rules: self.game().result(index), got }
    }

    /// The value in the case's file that the failure is about.
    fn place(&self) -> Place {
        match self.wrong_move {
            Some(index) if index == self.case.expected().len() => Place::Key("expected"),
            Some(index) if self.is_mismatch() => Place::Expected(index),
            Some(index) => Place::Move(index),
            None => Place::Key("moves"),
        }
    }
}

// What kind of failure it is.
impl Failure {
    /// Whether the solution broke the rules or stopped short. Otherwise only the case is wrong.
    pub fn blames_solution(&self) -> bool {
        !self.outcome.is_right(&self.game().results())
    }

    pub fn blames_case(&self) -> bool {
        self.case.first_contradiction().is_some()
    }

    /// Whether there is a diff to show, and not only a crash or a limit.
    pub fn is_mismatch(&self) -> bool {
        self.fault().is_none() || self.wrong_step().is_some_and(|step| step.got.is_some())
    }

    /// Whether the solution ended well, but with too few answers or too many.
    pub fn is_miscounted(&self) -> bool {
        self.fault().is_none() && self.outcome.answers.count != self.case.expected().len()
    }

    pub fn has_failed_to_load(&self) -> bool {
        self.fault().is_some_and(|fault| fault.stage == Stage::Loading)
    }

    /// Whether time ran out while the answers were still coming, and not in a hang.
    pub fn is_slow(&self) -> bool {
        matches!(self.outcome.cause(), Some(Cause::Time { was_answering: true, .. }))
            && self.outcome.answers.count < self.game().moves().len()
    }

    /// Whether it ran out of time or memory, with every answer right until then.
    pub fn is_only_a_limit(&self) -> bool {
        let is_limit = self.outcome.used_all_its_time() || self.verdict() == Verdict::MemoryLimit;
        is_limit && self.first_wrong_answer().is_none()
    }

    /// The failure of lowest rank is the example that a report leads with. That is the smallest
    /// ordinary game, since a 1 × 1 board on which O starts teaches nothing. But neither a wrong
    /// case nor a game that was only slow must hide a wrong answer.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_only_slow = self.is_slow() && self.is_only_a_limit();
        let game = self.game();
        (
            !self.blames_solution(),
            is_only_slow,
            self.blames_case(),
            !game.is_ordinary(),
            game.size(),
        )
    }
}

// What it depends on.
impl Failure {
    pub fn replays(&self) -> Replays {
        self.replays
    }

    /// The games that its process had played before.
    pub fn earlier_games(&self) -> &[Arc<Game>] {
        &self.history.earlier_games
    }

    /// Whether it is known that the case, judged by itself, fails like this.
    pub fn fails_alone(&self) -> bool {
        match self.replays {
            Replays::NotTried => self.earlier_games().is_empty() || !self.blames_solution(),
            Replays::FailsAlone | Replays::PassesWithZeroedMemory => true,
            Replays::NeedsEarlierGames
            | Replays::FailsLaterAlone
            | Replays::DoesNotRepeat
            | Replays::Varies => false,
        }
    }

    /// Whether a replay has shown that it is not the game alone that decides.
    pub fn depends_on_more_than_the_game(&self) -> bool {
        self.replays != Replays::NotTried && !self.fails_alone()
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn record_replays(&mut self, replays: Replays) {
        self.replays = replays;
    }

    pub(super) fn replace_prints(&mut self, prints: Prints) {
        self.outcome.prints = prints;
    }
}
