//! What a measurement needs of a solution and of a clock. Tests supply both.

use std::time::{Duration, Instant};

use crate::solution::{Halt, Mode, Printing, TimedGame, TimedOutcome};
use crate::user_code::class::{Class, ClassRunner};

pub trait Timer {
    /// Plays a game, which may take `limit` of the solution's own time.
    fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt>;

    /// The time by the wall clock, from any fixed moment.
    fn now(&self) -> Duration;
}

/// A function, by the real clock.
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

/// Times a class with its prints muted.
pub fn timer_of(class: &Class) -> impl Timer {
    let runner = class.class_runner(Mode { printing: Printing::Muted, ..Mode::default() });
    ClassTimer { runner, played: Duration::ZERO }
}

/// Its clock runs only during games. A class that is slow to load loses no plays by that, and its
/// first game does not look slow.
struct ClassTimer<'a> {
    runner: ClassRunner<'a>,
    played: Duration,
}

impl Timer for ClassTimer<'_> {
    fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<TimedOutcome, Halt> {
        self.runner.load()?;
        let started = Instant::now();
        let outcome = self.runner.time(game, limit);
        self.played += started.elapsed();
        outcome
    }

    fn now(&self) -> Duration {
        self.played
    }
}
