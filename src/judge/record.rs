//! The results of a run, from which every format is written.

use std::path::PathBuf;
use std::time::Duration;

use super::trial::{Trial, Verdict};
use crate::case::CaseError;
use crate::game::Game;
use crate::suite::Origin;

pub struct Report {
    pub(crate) cases: Vec<CaseResult>,
    pub(crate) origin: Origin,
    pub(crate) elapsed: Duration,
    pub(crate) stop: Option<Stop>,
    /// Present when the report is of a `stress` search.
    pub(crate) search: Option<SearchRecord>,
}

pub(crate) struct CaseResult {
    pub(crate) path: PathBuf,
    pub(crate) outcome: Outcome,
}

pub(crate) enum Outcome {
    /// Accepted, with nothing kept, so that memory does not grow with the moves that pass.
    Passed,
    Tried(Box<Trial>),
    Invalid(Box<CaseError>),
    Skipped,
}

/// Why cases were skipped.
pub(crate) enum Stop {
    FailFast,
    TimeOuts,
    CompileError(String),
}

impl CaseResult {
    pub(crate) fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed => Verdict::Accepted,
            Outcome::Tried(trial) => trial.verdict,
            Outcome::Invalid(_) => Verdict::InvalidCase,
            Outcome::Skipped => Verdict::Skipped,
        }
    }

    pub(crate) fn line(&self) -> Option<usize> {
        match &self.outcome {
            Outcome::Tried(trial) => trial.line,
            Outcome::Invalid(error) => error.line,
            Outcome::Passed | Outcome::Skipped => None,
        }
    }
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Counts {
    pub(crate) passed: usize,
    pub(crate) failed: usize,
    pub(crate) invalid: usize,
    pub(crate) skipped: usize,
}

#[derive(serde::Serialize)]
pub(crate) struct SearchRecord {
    pub(crate) seed: u64,
    #[serde(flatten)]
    pub(crate) coverage: Coverage,
    pub(crate) small_steps_in_all: usize,
    /// Absent when nothing failed, or the failure did not repeat alone.
    pub(crate) shrinking: Option<Shrinking>,
}

#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct Coverage {
    pub(crate) games: usize,
    pub(crate) moves: usize,
    pub(crate) wins: usize,
    pub(crate) largest_n: usize,
    /// Pairs of a position and a next move on the smallest boards.
    pub(crate) small_steps: usize,
}

impl Coverage {
    pub(crate) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.moves += other.moves;
        self.wins += other.wins;
        self.largest_n = self.largest_n.max(other.largest_n);
        self.small_steps += other.small_steps;
    }
}

#[derive(serde::Serialize)]
pub(crate) struct Shrinking {
    pub(crate) from_n: usize,
    pub(crate) from_moves: usize,
    pub(crate) out_of_time: bool,
}

impl Report {
    /// An invalid case outranks a compile error, and that outranks the first failure.
    pub fn verdict(&self) -> Verdict {
        let counts = self.counts();
        if counts.invalid > 0 {
            return Verdict::InvalidCase;
        }
        let first_failure =
            self.cases.iter().map(CaseResult::verdict).find(|verdict| verdict.is_failure());
        match (self.compile_error(), first_failure) {
            (Some(_), _) => Verdict::CompileError,
            (None, Some(failure)) => failure,
            (None, None) if counts.passed > 0 => Verdict::Accepted,
            (None, None) => Verdict::Skipped,
        }
    }

    pub fn exit_code(&self) -> u8 {
        match self.verdict() {
            Verdict::Accepted => 0,
            Verdict::InvalidCase | Verdict::Skipped => 2,
            _ => 1,
        }
    }

    /// The game that a search found to fail by itself.
    pub fn shrunk_game(&self) -> Option<&Game> {
        self.search.as_ref()?.shrinking.as_ref()?;
        match &self.cases.first()?.outcome {
            Outcome::Tried(trial) => Some(trial.case.game()),
            _ => None,
        }
    }

    /// Makes a search's report name the file that now holds its game.
    pub fn record_saving(&mut self, path: PathBuf) {
        self.cases.iter_mut().for_each(|case| case.path.clone_from(&path));
        self.origin = Origin::Disk(vec![path]);
    }

    pub(crate) fn compile_error(&self) -> Option<&str> {
        match &self.stop {
            Some(Stop::CompileError(words)) => Some(words),
            _ => None,
        }
    }

    pub(crate) fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for case in &self.cases {
            *match case.verdict() {
                Verdict::Accepted => &mut counts.passed,
                Verdict::InvalidCase => &mut counts.invalid,
                Verdict::Skipped => &mut counts.skipped,
                _ => &mut counts.failed,
            } += 1;
        }
        counts
    }
}
