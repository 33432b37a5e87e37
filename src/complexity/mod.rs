//! Measures how the cost of a move grows with n.

mod growth;
mod rounds;
mod shape;
mod words;

pub use growth::{Growth, Point};
pub use rounds::Timer;
pub use shape::Shape;

use std::ops::Range;
use std::time::Duration;

use serde::Serialize;

use crate::game::Game;
use crate::solution::Halt;
use crate::suite::{Entry, Suite};
use rounds::Rounds;

/// Beyond 400, cache misses make counters that also keep a board look linear.
pub const SIZES: [usize; 6] = [12, 24, 48, 100, 200, 400];
const SIZES_IN_THE_PROBLEM: usize = 4;

const SPARSE_TIME: Range<Duration> = Duration::from_millis(900)..Duration::from_millis(2300);
const FULL_BOARD_TIME: Range<Duration> = Duration::from_millis(200)..Duration::from_millis(2000);

#[derive(Serialize)]
pub struct Measurement {
    pub growth: Growth,
    pub points: Vec<Point>,
    /// The shape that cost most on the largest board.
    #[serde(skip)]
    shape: Option<Shape>,
    /// The size beyond the problem at which the solution failed, if it did.
    #[serde(skip)]
    fails_at: Option<usize>,
    /// A game within the problem that went wrong while it was timed.
    #[serde(skip)]
    pub suspect: Option<Game>,
}

/// The built-in cases that even a very slow class plays at once. Turns alternate in them, as in
/// the timed games.
pub fn quick_checks() -> Suite {
    let is_quick = |entry: &Entry| {
        entry.load().is_ok_and(|case| case.game().n() <= SIZES[0] && case.expected().len() <= 20)
    };
    let mut suite = Suite::built_in();
    suite
        .entries
        .retain(|entry| !entry.path.starts_with("cases/hidden/free-order") && is_quick(entry));
    suite
}

pub fn measure(timer: &mut Timer<'_>) -> Result<Measurement, Halt> {
    let mut rounds = Rounds::new(&Shape::SPARSE, &SIZES);
    let mut growth = rounds.play(timer, SPARSE_TIME, Growth::of)?;
    let (mut points, mut shape) = rounds.curve(0..2);
    let mut failed = rounds.failed;
    if growth == Growth::Linear {
        let mut full = Rounds::new(&[Shape::FullBoard], &SIZES[..SIZES_IN_THE_PROBLEM]);
        growth =
            full.play(timer, FULL_BOARD_TIME, |full| Growth::given_full_boards(full, &points))?;
        if growth == Growth::Quadratic {
            (points, shape) = full.curve(0..2);
        }
        failed = full.failed.or(failed);
    }
    let fails_at = failed.as_ref().map(|game| game.n).filter(|&n| n > Game::MAX_N);
    let suspect = failed.and_then(|game| Game::from_moves(game.n, game.moves).ok());
    Ok(Measurement { growth, points, shape, fails_at, suspect })
}
