//! When a run ends early. A rule looks at positions in the order of play, never at the order in
//! which threads reach them, so the end is the same at any number of jobs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Failure;

const MAX_TIME_OUTS: usize = 3;
/// So that one bad size of board costs no other.
const SIZES_IN_A_STREAK: usize = 3;
/// Ends a streak in a suite that has too few sizes.
const LONGEST_STREAK: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StopRule {
    /// `--keep-going`.
    Never,
    /// `--fail-fast`.
    FirstFailure,
    /// That tells `audit` whether one case catches a bug, or several.
    SecondFailure,
    /// Three time-outs, or one of a solution that is slow. The later games are larger still.
    #[default]
    TimeOuts,
    /// Nothing but time-outs over three sizes of board. `grade` needs a fair score.
    StreakOfTimeOuts,
}

pub struct Stop {
    rule: StopRule,
    /// The n of each failure that counts towards the rule, by position.
    counted: Mutex<BTreeMap<usize, usize>>,
    /// The first position that is not played.
    end: AtomicUsize,
}

impl Stop {
    pub fn new(rule: StopRule) -> Self {
        Self { rule, counted: Mutex::default(), end: AtomicUsize::new(usize::MAX) }
    }

    pub fn skips(&self, position: usize) -> bool {
        position >= self.end.load(Ordering::Relaxed)
    }

    pub(super) fn end_now(&self) {
        self.end.store(0, Ordering::Relaxed);
    }

    pub fn count(&self, position: usize, failure: &Failure) {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        let is_time_out = failure.outcome().used_all_its_time();
        if is_time_out || self.rule == StopRule::SecondFailure {
            counted.insert(position, failure.game().n());
        }
        let last_played = match self.rule {
            StopRule::FirstFailure => Some(position),
            StopRule::SecondFailure => counted.keys().nth(1).copied(),
            StopRule::TimeOuts if failure.is_slow() => Some(position),
            StopRule::TimeOuts => counted.keys().nth(MAX_TIME_OUTS - 1).copied(),
            StopRule::StreakOfTimeOuts if is_time_out => end_of_long_streak(&counted),
            StopRule::StreakOfTimeOuts | StopRule::Never => None,
        };
        if let Some(last) = last_played {
            self.end.fetch_min(last + 1, Ordering::Relaxed);
        }
    }
}

fn end_of_long_streak(time_outs: &BTreeMap<usize, usize>) -> Option<usize> {
    let mut streak = 0..0;
    let mut sizes: BTreeSet<usize> = BTreeSet::new();
    for (&position, &n) in time_outs {
        if position != streak.end {
            streak.start = position;
            sizes.clear();
        }
        streak.end = position + 1;
        sizes.insert(n);
        if sizes.len() == SIZES_IN_A_STREAK || streak.len() == LONGEST_STREAK {
            return Some(position);
        }
    }
    None
}
