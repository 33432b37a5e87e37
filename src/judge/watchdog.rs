//! Names a game that runs too long in the judge's own process, where nothing can stop it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Judge, while_ticking};
use crate::solution::{Hosting, Solution};

pub struct Alarm {
    pub limit: Duration,
    /// Gets one message for each game that runs past the limit.
    pub ring: Box<dyn Fn(&str) + Send + Sync>,
}

/// A game's number, and when it began.
type Running = Option<(usize, Instant)>;

/// What each of the judge's threads is playing. It is empty if nothing watches.
pub struct Watchdog(Vec<Mutex<Running>>);

impl Judge {
    /// Runs `work`, which plays its games through the watchdog. `name` turns a game's number into words.
    pub fn watching<T>(
        &self,
        solution: &dyn Solution,
        name: impl Fn(usize) -> String + Send,
        work: impl FnOnce(&Watchdog) -> T,
    ) -> T {
        let Some(alarm) = self.alarm.as_ref().filter(|_| solution.hosting() == Hosting::InJudge)
        else {
            return work(&Watchdog(Vec::new()));
        };
        let watchdog = &Watchdog((0..self.jobs()).map(|_| Mutex::default()).collect());
        let ring_for_overdue_games = move || {
            for number in watchdog.take_overdue(alarm.limit) {
                let (name, seconds) = (name(number), alarm.limit.as_secs_f64());
                (alarm.ring)(&format!("Still running after {seconds} s: {name}"));
            }
        };
        while_ticking(ring_for_overdue_games, || work(watchdog))
    }
}

impl Watchdog {
    pub fn time<T>(&self, number: usize, play: impl FnOnce() -> T) -> T {
        let Some(slot) = rayon::current_thread_index().and_then(|index| self.0.get(index)) else {
            return play();
        };
        *lock(slot) = Some((number, Instant::now()));
        let result = play();
        *lock(slot) = None;
        result
    }

    fn take_overdue(&self, limit: Duration) -> Vec<usize> {
        let overdue = |slot| lock(slot).take_if(|(_, started)| started.elapsed() > limit);
        self.0.iter().filter_map(overdue).map(|(number, _)| number).collect()
    }
}

fn lock(slot: &Mutex<Running>) -> MutexGuard<'_, Running> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}
