//! Measures how the cost of a move grows with n.

mod describe;
mod growth;
mod rounds;
mod shape;
#[cfg(test)]
mod tests;
mod timer;

pub use growth::{Curve, Growth, Point};
pub use shape::Shape;
pub use timer::{Timer, WallTimer, timer_of};

use std::path::Path;
use std::time::Duration;

use crate::game::Game;
use crate::solution::{Halt, TimedGame};
use crate::suite::{Entry, Suite};
use crate::user_code::class::Class;
use crate::user_code::language::Purpose;
use crate::user_code::process::Limits;
use rounds::Rounds;

/// Beyond 400, cache misses make counters that also keep a board look linear.
pub const SIZES: [usize; 6] = [12, 24, 48, 100, 200, 400];
const FULL_BOARD_SIZES: [usize; 4] = [12, 24, 48, 100];

/// The first rounds play every shape.
const WHOLE_ROUNDS: usize = 2;
/// The curves that show the worst growth must have had this many plays between them. So one curve
/// needs many rounds, and several that agree need few.
const ENOUGH_PLAYS: usize = 24;
/// When the time is up, this many will do.
const FEWEST_PLAYS: usize = 6;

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
    /// Gives the class of growth that each curve shows.
    classify: fn(&[Curve]) -> Vec<Growth>,
}

pub struct Measurement {
    pub growth: Growth,
    /// The curve that decided. It has no points if no game could be timed.
    pub curve: Curve,
    /// Every curve that was measured.
    pub curves: Vec<Curve>,
    /// It counts only if the growth is inconclusive.
    doubt: Doubt,
    /// The smallest timed game in which the solution was wrong, or crashed.
    failed: Option<TimedGame>,
}

/// Why a measurement is inconclusive. Each is something that was seen.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    SmallGameTimedOut,
    CoarseClock,
    TooFewPlays,
    /// The growth was found to be linear on sparse boards, and not settled on full ones.
    MayBeWorseThanLinear,
    SmallSharedSlope,
    NoClassFits,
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

/// Measures a class that is already known to be right.
pub fn measure_class(file: &Path, limits: &Limits) -> Result<Measurement, Halt> {
    let class = Class::build(file, Purpose::Timing, limits.clone(), false)?;
    measure(&mut timer_of(&class))
}

pub fn measure(timer: &mut dyn Timer) -> Result<Measurement, Halt> {
    let started = timer.now();
    let mut sparse = Series {
        shapes: &Shape::SPARSE,
        sizes: &SIZES,
        least_time: Duration::from_millis(1000),
        deadline: started + SPARSE_TIME,
        game_allowance: Duration::from_millis(80),
        classify: sparse_growths,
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
        classify: full_board_growths,
    }
    .measure(timer)?;
    if full.growth == Growth::Quadratic || full.suspect().is_some() {
        return Ok(full);
    }
    sparse.growth = full.growth;
    sparse.doubt = Doubt::MayBeWorseThanLinear;
    sparse.curves.extend(full.curves.into_iter().take(1));
    Ok(sparse)
}

fn doubt(rounds: &Rounds, curves: &[Curve], plays: usize) -> Doubt {
    if rounds.has_timed_out_when_small {
        Doubt::SmallGameTimedOut
    } else if plays < FEWEST_PLAYS {
        Doubt::TooFewPlays
    } else if rounds.has_outrun_the_clock() {
        Doubt::CoarseClock
    } else if !curves.iter().all(Curve::reaches_a_large_board) {
        Doubt::TooFewPlays
    } else if growth::share_a_small_slope(curves) {
        Doubt::SmallSharedSlope
    } else {
        Doubt::NoClassFits
    }
}

fn sparse_growths(curves: &[Curve]) -> Vec<Growth> {
    if growth::share_a_small_slope(curves) {
        return vec![Growth::Inconclusive; curves.len()];
    }
    curves.iter().map(Curve::growth).collect()
}

/// The two curves decide together, so both show the same growth.
fn full_board_growths(curves: &[Curve]) -> Vec<Growth> {
    match curves {
        [full, sparse] => vec![full.growth_beside(sparse); 2],
        _ => Vec::new(),
    }
}

impl Series<'_> {
    /// Plays rounds until the worst growth has had enough plays, or the time is up.
    ///
    /// Among several curves, noise is likely to make one look worse than it is. So later rounds
    /// play only those that look worst, until they improve or have had enough plays.
    fn measure(&self, timer: &mut dyn Timer) -> Result<Measurement, Halt> {
        let mut rounds = Rounds::new(self.shapes, self.sizes, self.game_allowance);
        let every_shape: Vec<usize> = (0..self.shapes.len()).collect();
        let mut next_shapes = every_shape.clone();
        let started = timer.now();
        loop {
            let has_time = rounds.play_one(timer, &next_shapes, self.deadline)?;
            let growths = (self.classify)(&rounds.curves());
            let growth = growths.iter().copied().max().unwrap_or(Growth::Inconclusive);
            let worst: Vec<usize> =
                (0..growths.len()).filter(|&shape| growths[shape] == growth).collect();
            let plays: usize = worst.iter().map(|&shape| rounds.plays(shape)).sum();

            let is_warm = rounds.played >= WHOLE_ROUNDS && timer.now() - started >= self.least_time;
            let is_settled = is_warm && plays >= ENOUGH_PLAYS && growth != Growth::Inconclusive;
            if is_settled || !has_time {
                let is_sure = plays >= FEWEST_PLAYS && !rounds.is_hopeless();
                let curves = rounds.curves();
                return Ok(Measurement {
                    growth: if is_sure { growth } else { Growth::Inconclusive },
                    curve: self.costliest(worst.iter().map(|&shape| &curves[shape])),
                    doubt: doubt(&rounds, &curves, plays),
                    curves,
                    failed: rounds.failed,
                });
            }
            next_shapes = if is_warm && plays < ENOUGH_PLAYS { worst } else { every_shape.clone() };
        }
    }

    /// The curve to show. One of single moves is the least exact, so it is the last choice.
    fn costliest<'a>(&self, curves: impl Iterator<Item = &'a Curve>) -> Curve {
        let rank = |curve: &&Curve| {
            let cost = curve.points.last().map_or(0, |point| point.ns_per_move as u64);
            (curve.shape == Shape::FullBoard, !curve.shape.is_single_move(), cost)
        };
        let untimed = Curve { shape: self.shapes[0], points: Vec::new() };
        curves.max_by_key(rank).cloned().unwrap_or(untimed)
    }
}

impl Measurement {
    /// A game within the problem that went wrong while it was timed.
    pub fn suspect(&self) -> Option<Game> {
        let game = self.failed.as_ref()?;
        Game::from_moves(game.n, game.moves.iter().copied()).ok()
    }
}
