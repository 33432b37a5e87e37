//! Times some shapes at each size in turn, round after round, and keeps each one's best.

use std::time::{Duration, Instant};

use super::shape::TIMED_MOVES;
use super::{Growth, Point, Shape};
use crate::game::Game;
use crate::solution::{Halt, TimedGame};

/// Plays a game so many times within a limit. It gives the best time, or `None` for a wrong
/// answer, a crash or the limit.
pub type Timer<'a> = dyn FnMut(&TimedGame, usize, Duration) -> Result<Option<Duration>, Halt> + 'a;

/// Short enough that some requests run undisturbed on a busy machine.
const REQUEST_TIME: Duration = Duration::from_millis(2);
const MAX_REPEATS: u32 = 100;
const REQUEST_LIMIT: Duration = Duration::from_secs(1);

pub(super) struct Rounds {
    sizes: Vec<Vec<Trial>>,
    played: usize,
    /// The game that went wrong, and whether it was only too slow.
    pub(super) mishap: Option<(TimedGame, bool)>,
}

struct Trial {
    shape: Shape,
    game: TimedGame,
    /// The best of the even rounds and of the odd ones: two measurements, which must agree.
    best: [Option<Duration>; 2],
    /// The least time that one whole game has taken.
    cost: Option<Duration>,
}

impl Rounds {
    pub(super) fn new(shapes: &[Shape], sizes: &[usize]) -> Self {
        let trials = |&n: &usize| {
            shapes
                .iter()
                .map(|&shape| Trial { shape, game: shape.game(n), best: [None; 2], cost: None })
                .collect()
        };
        Self { sizes: sizes.iter().map(trials).collect(), played: 0, mishap: None }
    }

    /// Goes on for at least `least`, for a compiler to warm up, and then until the growth is clear.
    pub(super) fn play(
        &mut self,
        timer: &mut Timer<'_>,
        least: Duration,
        most: Duration,
    ) -> Result<(), Halt> {
        let started = Instant::now();
        while started.elapsed() < least
            || (started.elapsed() < most && self.growth() == Growth::Inconclusive)
        {
            // Two rounds must fit, with the smaller sizes.
            self.round(timer, most / 4, started + most)?;
            if self.mishap.as_ref().is_some_and(|(game, is_slow)| game.n <= Game::MAX_N && !is_slow)
                || self.sizes.is_empty()
            {
                break;
            }
        }
        Ok(())
    }

    fn round(
        &mut self,
        timer: &mut Timer<'_>,
        allowance: Duration,
        deadline: Instant,
    ) -> Result<(), Halt> {
        self.played += 1;
        for size in 0..self.sizes.len() {
            if self.forecast(size) > allowance {
                break;
            }
            for index in 0..self.sizes[size].len() {
                let (trial, started) = (&mut self.sizes[size][index], Instant::now());
                if started > deadline {
                    return Ok(());
                }
                let repeats = trial.cost.map_or(1, |cost| {
                    (REQUEST_TIME.div_duration_f64(cost) as u32).clamp(1, MAX_REPEATS)
                });
                let Some(time) = timer(&trial.game, repeats as usize, REQUEST_LIMIT)? else {
                    let (game, is_slow) = (
                        self.sizes[size].swap_remove(index).game,
                        started.elapsed() >= REQUEST_LIMIT,
                    );
                    self.sizes.truncate(size);
                    // A class that fails on one board beyond the problem is not trusted on any.
                    self.sizes.retain(|trials| {
                        is_slow || trials.iter().all(|it| it.game.n <= Game::MAX_N)
                    });
                    self.mishap = Some((game, is_slow));
                    return Ok(());
                };
                for (best, new) in [
                    (&mut trial.best[self.played % 2], time),
                    (&mut trial.cost, started.elapsed() / repeats),
                ] {
                    *best = Some(best.map_or(new, |best| best.min(new)));
                }
            }
        }
        Ok(())
    }

    /// How long a size's shapes will take. A size that is new is judged by the two below it.
    fn forecast(&self, size: usize) -> Duration {
        let cost = |size: Option<usize>| {
            let mut costs: Vec<Duration> =
                self.sizes[size?].iter().map(|trial| trial.cost).collect::<Option<_>>()?;
            // The median, which one wait for a core does not move.
            costs.sort();
            Some(*costs.get(costs.len() / 2)? * costs.len() as u32)
        };
        match (cost(Some(size)), cost(size.checked_sub(1)), cost(size.checked_sub(2))) {
            (None, Some(below), Some(further)) => {
                below.mul_f64(below.div_duration_f64(further).clamp(2.0, 16.0))
            }
            _ => Duration::ZERO,
        }
    }

    pub(super) fn growth(&self) -> Growth {
        let halves = [0..1, 1..2].map(|half| Growth::of(&self.curve(half).0));
        let whole = Growth::of(&self.curve(0..2).0);
        if halves == [whole; 2] { whole } else { Growth::Inconclusive }
    }

    /// The worst shape's cost at each size that both halves have reached, and the worst at the last.
    pub(super) fn curve(&self, halves: std::ops::Range<usize>) -> (Vec<Point>, Option<Shape>) {
        let worst = |trials: &Vec<Trial>| {
            trials.iter().all(|trial| trial.best.iter().all(Option::is_some)).then_some(())?;
            let best = |trial: &Trial| trial.best[halves.clone()].iter().flatten().min().copied();
            let trial = trials.iter().max_by_key(|trial| best(trial))?;
            let ns_per_move = best(trial)?.as_nanos().max(1) as f64 / TIMED_MOVES as f64;
            Some((Point { n: trial.game.n, ns_per_move }, trial.shape))
        };
        let (points, shapes): (Vec<Point>, Vec<Shape>) = self.sizes.iter().map_while(worst).unzip();
        (points, shapes.last().copied())
    }
}
