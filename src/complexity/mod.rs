//! Measures how the cost of a move grows with n.

mod growth;
mod rounds;
mod shape;
mod timer;
mod words;

pub use growth::{Curve, Growth, Point};
pub use shape::{Lines, Shape};
pub use timer::{Timer, WallTimer};

use std::time::Duration;

use crate::game::Game;
use crate::solution::{Halt, TimedGame};
use crate::suite::{Entry, Suite};
use rounds::{Plays, Rounds};

/// Beyond 400, cache misses make counters that also keep a board look linear.
pub const SIZES: [usize; 6] = [12, 24, 48, 100, 200, 400];
const FULL_BOARD_SIZES: [usize; 4] = [12, 24, 48, 100];

/// Two plays each for the odd and the even rounds.
const ENOUGH_ROUNDS: usize = 4;

/// From the start of the measurement to the end of its last game.
const TOTAL_TIME: Duration = Duration::from_millis(4200);
/// The rest is kept for full boards.
const SPARSE_TIME: Duration = Duration::from_millis(3000);

/// What one series of rounds times, and how it reads the result.
struct Series<'a> {
    shapes: &'a [Shape],
    sizes: &'a [usize],
    /// A JIT compiler needs time to warm up.
    least_time: Duration,
    /// By the timer's clock.
    deadline: Duration,
    /// For one game, so that there is time for several rounds.
    game_allowance: Duration,
    /// Takes a class of growth from the curves, and gives the index of the one that shows it.
    decide: fn(&[Curve]) -> (Growth, usize),
}

pub struct Measurement {
    pub growth: Growth,
    /// The curve that decided. It has no points if no game could be timed.
    pub curve: Curve,
    /// Every curve that was measured.
    pub curves: Vec<Curve>,
    rounds: usize,
    /// The smallest timed game in which the solution was wrong, or crashed.
    failed: Option<TimedGame>,
}

/// The built-in cases that even a very slow class plays at once. Turns alternate in them, as in
/// the timed games.
pub fn quick_checks() -> Suite {
    const MAX_MOVES: usize = 20;
    let is_quick = |entry: &Entry| {
        entry
            .load()
            .is_ok_and(|case| case.game().n() <= SIZES[0] && case.expected().len() <= MAX_MOVES)
    };
    let mut suite = Suite::built_in();
    suite
        .entries
        .retain(|entry| !entry.path.starts_with("cases/hidden/free-order") && is_quick(entry));
    suite
}

pub fn measure(timer: &mut dyn Timer) -> Result<Measurement, Halt> {
    let started = timer.now();
    let mut sparse = Series {
        shapes: &Shape::SPARSE,
        sizes: &SIZES,
        least_time: Duration::from_millis(1000),
        deadline: started + SPARSE_TIME,
        game_allowance: Duration::from_millis(80),
        decide: worst_curve,
    }
    .measure(timer)?;
    if sparse.growth != Growth::Linear {
        return Ok(sparse);
    }

    // A check of every line may have looked like a scan of one.
    let full = Series {
        shapes: &[Shape::FullBoard, Shape::SPARSE[0]],
        sizes: &FULL_BOARD_SIZES,
        least_time: Duration::from_millis(200),
        deadline: started + TOTAL_TIME,
        game_allowance: Duration::from_millis(250),
        decide: full_board,
    }
    .measure(timer)?;
    if full.growth == Growth::Quadratic || full.suspect().is_some() {
        return Ok(full);
    }
    sparse.growth = full.growth;
    sparse.curves.extend(full.curves.into_iter().take(1));
    Ok(sparse)
}

/// Of those with the worst growth, the one that costs most at its end.
fn worst_curve(curves: &[Curve]) -> (Growth, usize) {
    let rank = |curve: &Curve| {
        let cost = curve.points.last().map_or(0, |point| point.ns_per_move as u64);
        (curve.growth(), !curve.shape.is_single_move(), cost)
    };
    let worst = curves.iter().enumerate().max_by_key(|(_, curve)| rank(curve));
    worst.map_or((Growth::Inconclusive, 0), |(index, curve)| (curve.growth(), index))
}

fn full_board(curves: &[Curve]) -> (Growth, usize) {
    match curves {
        [full, sparse] => (full.growth_beside(sparse), 0),
        _ => (Growth::Inconclusive, 0),
    }
}

impl Series<'_> {
    /// Plays rounds until the class of growth is confirmed, or the time is up.
    fn measure(&self, timer: &mut dyn Timer) -> Result<Measurement, Halt> {
        let mut rounds = Rounds::new(self.shapes, self.sizes, self.game_allowance);
        let started = timer.now();
        loop {
            let has_played = rounds.play_one(timer, self.deadline)?;
            let curves = rounds.curves(Plays::All);
            let (growth, index) = (self.decide)(&curves);
            let is_confirmed = self.is_confirmed(growth, &rounds);
            let is_enough =
                rounds.played >= ENOUGH_ROUNDS && timer.now() - started >= self.least_time;
            if !has_played || (is_confirmed && is_enough) {
                let untimed = Curve { shape: self.shapes[0], points: Vec::new() };
                return Ok(Measurement {
                    growth: if is_confirmed { growth } else { Growth::Inconclusive },
                    curve: curves.get(index).cloned().unwrap_or(untimed),
                    curves,
                    rounds: rounds.played,
                    failed: rounds.failed,
                });
            }
        }
    }

    /// The odd and the even rounds are two measurements. One must find the same class, and the
    /// other no better one. It may find a worse one, since fewer plays leave more noise.
    fn is_confirmed(&self, growth: Growth, rounds: &Rounds) -> bool {
        let halves = [Plays::Odd, Plays::Even].map(|plays| (self.decide)(&rounds.curves(plays)).0);
        growth != Growth::Inconclusive
            && rounds.played > 1
            && !rounds.is_hopeless()
            && halves.contains(&growth)
            && halves.iter().all(|&half| half >= growth || half == Growth::Inconclusive)
    }
}

impl Measurement {
    /// A game within the problem that went wrong while it was timed.
    pub fn suspect(&self) -> Option<Game> {
        let game = self.failed.as_ref()?;
        Game::from_moves(game.n, game.moves.iter().copied()).ok()
    }
}
