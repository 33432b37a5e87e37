//! Judges a suite by the bugs that it catches.

mod built_in;
mod cure;
mod describe;
mod limit;
mod missed;
mod own;
mod search;

pub use cure::NewCase;
pub use describe::{Findings, Saved};

use std::path::PathBuf;

use crate::game::Game;
use crate::judge::Progress;
use crate::solution::Solution;
use crate::suite::{Entry, Overlap, Suite, overlaps};
use crate::text::TextError;
use crate::tools::bugs::Mutant;
use crate::tools::stress::Record;
use limit::OnlyALimit;

pub struct Audit {
    /// Only the cases that are valid, and that the rules agree with.
    pub suite: Suite,
    /// The built-in ones, and then the user's.
    pub bugs: Vec<Bug>,
    pub errors: Vec<AuditError>,
    /// Whether only games in which X starts and the players take turns count.
    alternating: bool,
}

pub struct Bug {
    pub name: String,
    /// For a wrong solution of the user's.
    pub file: Option<PathBuf>,
    /// For a derived bug.
    mutant: Option<Mutant>,
    pub fate: Fate,
    /// If it is caught, but by nothing else.
    pub limit: Option<OnlyALimit>,
    /// Kept only if it is missed.
    solution: Option<Box<dyn Solution>>,
}

pub enum Fate {
    CaughtBySeveral,
    /// By the suite's entry with this index.
    CaughtOnlyBy(usize),
    Missed(Cure),
}

/// What a search found for a missed bug.
pub enum Cure {
    NotSearched,
    /// It was seen to fail this game, played alone.
    Game(Game),
    /// It fails a game after other games, and passes that game alone.
    FailsOnlyAfterOthers,
    /// It failed a game, and passed it when all was played in the same way again.
    NotRepeatable,
    /// It failed no game of this search.
    NoFailure(Record),
}

/// A case, or a wrong solution, that can play no part.
pub struct AuditError {
    pub path: PathBuf,
    pub cause: TextError,
}

impl Fate {
    /// From the indices of the cases that catch a bug. Two of them are as good as all.
    fn of(catchers: &[usize]) -> Self {
        match *catchers {
            [] => Self::Missed(Cure::NotSearched),
            [only] => Self::CaughtOnlyBy(only),
            _ => Self::CaughtBySeveral,
        }
    }
}

impl Bug {
    fn new(name: String, fate: Fate, solution: impl Solution + 'static) -> Self {
        let mut bug = Self { name, file: None, mutant: None, fate, limit: None, solution: None };
        if !bug.is_caught() {
            bug.solution = Some(Box::new(solution));
        }
        bug
    }

    pub fn is_caught(&self) -> bool {
        !matches!(self.fate, Fate::Missed(_))
    }

    pub fn cure(&self) -> Option<&Cure> {
        if let Fate::Missed(cure) = &self.fate { Some(cure) } else { None }
    }
}

impl Audit {
    pub fn missed(&self) -> usize {
        self.bugs.iter().filter(|bug| !bug.is_caught()).count()
    }

    pub fn only_case(&self, bug: &Bug) -> Option<&Entry> {
        match bug.fate {
            Fate::CaughtOnlyBy(index) => self.suite.entries.get(index),
            _ => None,
        }
    }

    /// `run` needs the samples, so only another sample can stand in for one. `progress` is called
    /// twice for each case.
    pub fn redundant(&self, progress: Progress<'_>) -> Vec<Overlap<'_>> {
        let mut samples_first = Vec::from_iter(&self.suite.entries);
        samples_first.sort_by_key(|entry| !entry.is_sample());
        let mut overlaps = overlaps(&samples_first, progress);
        overlaps.retain(|overlap| !overlap.case.is_sample() || overlap.covered_by.is_sample());
        overlaps
    }

    pub fn exit_code(&self) -> u8 {
        if self.errors.is_empty() { u8::from(self.missed() > 0) } else { 2 }
    }
}
