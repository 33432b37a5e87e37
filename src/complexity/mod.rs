//! Measures how the cost of a move grows with n.

mod growth;
mod rounds;
mod shape;
mod words;

pub use growth::{Growth, Point};
pub use rounds::Timer;
pub use shape::Shape;

use std::time::Duration;

use serde::Serialize;

use crate::game::Game;
use crate::solution::Halt;
use crate::suite::{Entry, Suite};
use rounds::Rounds;

/// Beyond 400, cache misses make counters that also keep a board look linear.
pub const SIZES: [usize; 6] = [12, 24, 48, 100, 200, 400];
const SIZES_IN_THE_PROBLEM: usize = 4;

const WARM_UP: Duration = Duration::from_millis(900);
const SPARSE_TIME: Duration = Duration::from_millis(2600);
const FULL_BOARD_TIME: Duration = Duration::from_millis(800);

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
    rounds.play(timer, WARM_UP, SPARSE_TIME)?;
    let mut mishap = rounds.mishap.take();
    if rounds.growth() == Growth::Linear {
        let mut full = Rounds::new(&[Shape::FullBoard], &SIZES[..SIZES_IN_THE_PROBLEM]);
        full.play(timer, FULL_BOARD_TIME / 4, FULL_BOARD_TIME)?;
        mishap = full.mishap.take().filter(|(_, is_slow)| !is_slow).or(mishap);
        if full.growth() == Growth::Quadratic {
            rounds = full;
        }
    }
    let failed = mishap.filter(|(_, is_slow)| !is_slow).map(|(game, _)| game);
    let fails_at = failed.as_ref().map(|game| game.n).filter(|&n| n > Game::MAX_N);
    let suspect = failed.and_then(|game| Game::from_moves(game.n, game.moves).ok());
    let growth = if suspect.is_some() { Growth::Inconclusive } else { rounds.growth() };
    let (points, shape) = rounds.curve(0..2);
    Ok(Measurement { growth, points, shape, fails_at, suspect })
}
