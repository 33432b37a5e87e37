//! One case put to a solution, and the verdict on it.

use crate::case::{Case, Place};
use crate::solution::{Attempt, Cause, Halt, Runner, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    InvalidCase,
    Skipped,
}

impl Verdict {
    /// The name that scripts see.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::InvalidCase => "invalid-case",
            Self::Skipped => "skipped",
        }
    }

    /// Whether this rejects the solution.
    pub(crate) fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::InvalidCase | Self::Skipped)
    }
}

#[derive(Debug)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) attempt: Attempt,
    pub(crate) verdict: Verdict,
    /// The attempt failed after other games in one process, but the case passes alone.
    pub(crate) leaks_state: bool,
    /// The line of the case's file that [`Trial::place`] names.
    pub(crate) line: Option<usize>,
}

impl Trial {
    pub(crate) fn hold(runner: &mut Runner<'_>, case: Case) -> Result<Self, Halt> {
        let (game, had_company) = (case.game(), runner.has_company());
        let results = game.results();
        let mut attempt = runner.play(game)?;
        let is_right = attempt.is_right(&results);
        let mut leaks_state = false;
        if had_company && !is_right {
            runner.restart();
            let alone = runner.play(game)?;
            leaks_state = alone.is_right(&results);
            if !leaks_state {
                attempt = alone;
            }
        }
        let verdict = match attempt.fault.map(|fault| fault.cause) {
            // Agreeing with a wrong expectation is no pass.
            None if is_right && results == case.expected() => Verdict::Accepted,
            None => Verdict::WrongAnswer,
            Some(_) if leaks_state => Verdict::WrongAnswer,
            Some(Cause::Time(_)) => Verdict::TimeLimit,
            Some(Cause::Memory { .. }) => Verdict::MemoryLimit,
            Some(Cause::Output { .. } | Cause::EndlessPrinting(_)) => Verdict::OutputLimit,
            Some(Cause::Ended(_)) => Verdict::RuntimeError,
        };
        Ok(Self { case, attempt, verdict, leaks_state, line: None })
    }

    /// The index of the first move on which the answer, the case and the rules do not all agree.
    /// It is one past the last move for a surplus answer.
    pub(crate) fn first_wrong(&self) -> Option<usize> {
        let answered =
            |&index: &usize| self.attempt.fault.is_none() || index < self.attempt.answer_count;
        let contradiction = self.case.first_contradiction().filter(answered);
        self.attempt.first_difference(self.case.expected()).into_iter().chain(contradiction).min()
    }

    /// The index of the move during which a class crashed or met a limit.
    pub(crate) fn fatal_move(&self) -> Option<usize> {
        match self.attempt.fault?.stage {
            Stage::Move(index) => Some(index),
            _ => None,
        }
    }

    /// The index of the move that a report shows: the first wrong one, else the fatal one.
    pub(crate) fn reported_move(&self) -> Option<usize> {
        self.first_wrong().or(self.fatal_move())
    }

    /// The value in the case's file that a failure is about.
    pub(crate) fn place(&self) -> Place {
        match (self.fatal_move(), self.first_wrong()) {
            (Some(index), _) => Place::Move(index),
            (None, Some(index)) if index < self.case.expected().len() => Place::Expected(index),
            (None, Some(_)) => Place::Key("expected"),
            (None, None) => Place::Key("moves"),
        }
    }
}
