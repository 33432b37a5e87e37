//! Times some shapes at each size in turn, round after round, and keeps each one's best.
//!
//! No game is played twice running. A processor would learn a small game's branches by heart, and
//! not a large one's, and that makes an ordered map look linear.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::shape::TIMED_MOVES;
use super::{Growth, Point, Shape};
use crate::game::Game;
use crate::solution::{Halt, TimedGame, TimedOutcome};

/// Times a game within a limit.
pub type Timer<'a> = dyn FnMut(&TimedGame, Duration) -> Result<TimedOutcome, Halt> + 'a;

const GAME_LIMIT: Duration = Duration::from_secs(1);

pub(super) struct Rounds {
    sizes: Vec<Vec<Trial>>,
    /// The smallest game in which the solution was wrong, or crashed.
    pub(super) failed: Option<TimedGame>,
}

struct Trial {
    shape: Shape,
    game: TimedGame,
    plays: usize,
    /// The best of the even plays and of the odd ones: two measurements, which must agree.
    best: [Duration; 2],
    /// The least time that the whole game has taken.
    cost: Duration,
}

impl Rounds {
    pub(super) fn new(shapes: &[Shape], sizes: &[usize]) -> Self {
        let never = Duration::MAX;
        let trial = |shape: Shape, n| Trial {
            shape,
            game: shape.game(n),
            plays: 0,
            best: [never; 2],
            cost: never,
        };
        let sizes = sizes.iter().map(|&n| shapes.iter().map(|&shape| trial(shape, n)).collect());
        Self { sizes: sizes.collect(), failed: None }
    }

    /// Plays for `time.start` at least, so that a JIT compiler can warm up. Then it goes on until
    /// `decide` gives an answer on which both measurements agree, or the time is up.
    pub(super) fn play(
        &mut self,
        timer: &mut Timer<'_>,
        time: Range<Duration>,
        decide: impl Fn(&[Point]) -> Growth,
    ) -> Result<Growth, Halt> {
        let started = Instant::now();
        loop {
            // Two rounds must fit, and each takes in the smaller sizes too.
            self.round(timer, time.end / 4, started + time.end)?;
            if self.sizes.is_empty()
                || self.failed.as_ref().is_some_and(|game| game.n <= Game::MAX_N)
            {
                return Ok(Growth::Inconclusive);
            }
            let [even, odd, both] = [0..1, 1..2, 0..2].map(|halves| decide(&self.curve(halves).0));
            let answer = if even == both && odd == both { both } else { Growth::Inconclusive };
            let is_settled = answer != Growth::Inconclusive
                && self.sizes.iter().flatten().all(|it| it.plays != 1);
            if started.elapsed() >= if is_settled { time.start } else { time.end } {
                return Ok(answer);
            }
        }
    }

    fn round(
        &mut self,
        timer: &mut Timer<'_>,
        allowance: Duration,
        deadline: Instant,
    ) -> Result<(), Halt> {
        for size in 0..self.sizes.len() {
            if self.forecast(size).is_some_and(|time| time > allowance) {
                break;
            }
            for (index, trial) in self.sizes[size].iter_mut().enumerate() {
                let started = Instant::now();
                if started > deadline {
                    return Ok(());
                }
                let TimedOutcome { outcome, time } = timer(&trial.game, GAME_LIMIT)?;
                let Some(time) = time.filter(|_| outcome.is_right(&trial.game.results())) else {
                    let game = self.sizes[size].swap_remove(index).game;
                    self.sizes.truncate(size);
                    if started.elapsed() < GAME_LIMIT {
                        // One that fails on a board beyond the problem is not trusted on any such.
                        self.sizes.retain(|trials| trials[0].game.n <= Game::MAX_N);
                        self.failed = Some(game);
                    }
                    return Ok(());
                };
                trial.plays += 1;
                trial.best[trial.plays % 2] = time.min(trial.best[trial.plays % 2]);
                trial.cost = trial.cost.min(started.elapsed());
            }
        }
        Ok(())
    }

    /// How long a size that is new will take, judged by the two below it.
    fn forecast(&self, size: usize) -> Option<Duration> {
        // By the median, which one wait for a core does not move.
        let cost = |size: usize| {
            let mut costs: Vec<Duration> = self.sizes[size].iter().map(|it| it.cost).collect();
            costs.sort();
            costs[costs.len() / 2].checked_mul(costs.len() as u32)
        };
        let is_new = size >= 2 && self.sizes[size][0].plays == 0;
        let (below, further) = is_new.then(|| cost(size - 1).zip(cost(size - 2)))??;
        Some(
            below.mul_f64(
                (below.as_nanos() as f64 / further.as_nanos().max(1) as f64).clamp(2.0, 16.0),
            ),
        )
    }

    /// The worst shape's cost at each size that has been played twice, and the worst at the last.
    pub(super) fn curve(&self, halves: Range<usize>) -> (Vec<Point>, Option<Shape>) {
        let best = |trial: &Trial| trial.best[halves.clone()].iter().min().copied();
        let worst = |trials: &Vec<Trial>| {
            let trial = trials.iter().max_by_key(|trial| best(trial))?;
            let ns_per_move = best(trial)?.as_nanos().max(1) as f64 / TIMED_MOVES as f64;
            let point = Point { n: trial.game.n, ns_per_move };
            trials.iter().all(|trial| trial.plays >= 2).then_some((point, trial.shape))
        };
        let (points, shapes): (Vec<Point>, Vec<Shape>) = self.sizes.iter().map_while(worst).unzip();
        (points, shapes.last().copied())
    }
}
