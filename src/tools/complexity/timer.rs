//! What a measurement needs of a solution and of a clock. Tests supply both.

use std::time::{Duration, Instant};

use crate::solution::{Halt, TimedGame, TimedOutcome};

pub trait Timer {
    /// Plays a game, which may take `limit` of the solution's own time.
    fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt>;

    /// The time by the wall clock, from any fixed moment.
    fn now(&self) -> Duration;
}

/// A real solution, by the real clock.
pub struct WallTimer<F> {
    started: Instant,
    play: F,
}

impl<F: FnMut(&TimedGame, Duration) -> Result<TimedOutcome, Halt>> WallTimer<F> {
    pub fn new(play: F) -> Self {
        Self { started: Instant::now(), play }
    }
}

impl<F: FnMut(&TimedGame, Duration) -> Result<TimedOutcome, Halt>> Timer for WallTimer<F> {
    fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt> {
        (self.play)(game, limit)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}
