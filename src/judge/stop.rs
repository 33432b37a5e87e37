//! When a run ends early. A rule looks at positions in the stream of games, never at the order
//! in which threads reach them, so the end is the same at any number of jobs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Failure;

/// Bounds a run of time-outs in a suite that has too few sizes for the rule of three.
const MAX_TIME_OUTS_IN_A_ROW: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StopRule {
    Never,
    FirstFailure,
    #[default]
    ThreeTimeOuts,
    /// Nothing but time-outs over three sizes of board, so that one bad size costs no other.
    ThreeSizesTimeOut,
}

pub struct Stop {
    rule: StopRule,
    /// The position and n of each failure that counts towards the rule.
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
        if self.rule != StopRule::FirstFailure && !failure.outcome.used_all_its_time() {
            return;
        }
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        counted.insert(position, failure.game().n());
        let last = match self.rule {
            StopRule::Never => None,
            StopRule::FirstFailure => Some(position),
            StopRule::ThreeTimeOuts => counted.keys().nth(2).copied(),
            StopRule::ThreeSizesTimeOut => end_of_long_streak(&counted),
        };
        self.end.fetch_min(last.map_or(usize::MAX, |last| last + 1), Ordering::Relaxed);
    }
}

fn end_of_long_streak(time_outs: &BTreeMap<usize, usize>) -> Option<usize> {
    let (mut start, mut next, mut sizes) = (0, 0, BTreeSet::new());
    time_outs.iter().find_map(|(&position, &n)| {
        if position != next {
            (start, sizes) = (position, BTreeSet::new());
        }
        next = position + 1;
        sizes.insert(n);
        (sizes.len() == 3 || next - start == MAX_TIME_OUTS_IN_A_ROW).then_some(position)
    })
}
