//! Times some shapes at each size in turn, round after round.
//!
//! One shape's sizes are played together, since a machine's speed drifts from moment to moment.
//! No game is played twice running. A processor would learn a small game's branches by heart, and
//! not a large one's, and that makes an ordered map look linear.

use std::time::Duration;

use super::{Curve, Point, Shape, Timer};
use crate::game::Game;
use crate::solution::{Halt, TimedGame};

/// In the solution's own time, which leaves out waiting for a core.
pub(super) const GAME_LIMIT: Duration = Duration::from_secs(1);
/// No class of growth can be told from fewer sizes, so they are played even if they are slow.
const FEWEST_SIZES: usize = 3;

/// When n doubles, a game is at least twice as long. A full one is four times as long, and each
/// of its moves may cost four times as much.
const LEAST_SLOWDOWN: f64 = 2.0;
const MOST_SLOWDOWN: f64 = 16.0;

/// A processor's speed drifts by up to this factor. A play that took longer, beside the best one,
/// was interrupted or came before a JIT compiler had warmed up.
const MOST_DRIFT: f64 = 2.0;

pub(super) struct Rounds {
    /// For each shape, a trial at each size from the smallest up.
    ladders: Vec<Vec<Trial>>,
    /// A larger size is left out if its game would take longer than this.
    game_allowance: Duration,
    pub(super) played: usize,
    /// The smallest game in which the solution was wrong, or crashed.
    pub(super) failed: Option<TimedGame>,
    /// Whether one of the smallest games used all of its time.
    pub(super) has_timed_out_when_small: bool,
}

struct Trial {
    shape: Shape,
    game: TimedGame,
    /// The time of the timed moves, in each play.
    times: Vec<Duration>,
    /// The least that the whole game has taken by the wall clock.
    wall_time: Option<Duration>,
}

impl Trial {
    /// The mean of the plays that were not interrupted. The best play would not serve, since on a
    /// shared processor one size may happen on a quick moment that the others never get.
    ///
    /// A coarse clock often reads zero. There is no point if it never read more.
    fn point(&self) -> Option<Point> {
        let longest = self.times.iter().filter(|time| !time.is_zero()).min()?.mul_f64(MOST_DRIFT);
        let plays: Vec<&Duration> = self.times.iter().filter(|&&time| time <= longest).collect();
        let total: Duration = plays.iter().copied().sum();
        let moves = plays.len() * self.game.timed.len();
        Some(Point { n: self.game.n, ns_per_move: total.as_nanos() as f64 / moves as f64 })
    }
}

impl Rounds {
    pub(super) fn new(shapes: &[Shape], sizes: &[usize], game_allowance: Duration) -> Self {
        let trial = |shape: Shape, n: usize| Trial {
            shape,
            game: shape.game(n),
            times: Vec::new(),
            wall_time: None,
        };
        let ladder = |&shape: &Shape| sizes.iter().map(|&n| trial(shape, n)).collect();
        Self {
            ladders: shapes.iter().map(ladder).collect(),
            game_allowance,
            played: 0,
            failed: None,
            has_timed_out_when_small: false,
        }
    }

    /// Whether playing on is of no use: the solution is wrong, or too slow on the smallest board.
    pub(super) fn is_hopeless(&self) -> bool {
        self.ladders.iter().any(Vec::is_empty)
            || self.failed.as_ref().is_some_and(|game| game.n <= Game::MAX_N)
    }

    /// Plays each game of these shapes that there is time for, and returns whether to go on. Even
    /// a machine too busy to keep the deadline gets one time for each of the smallest sizes.
    pub(super) fn play_one(
        &mut self,
        timer: &mut dyn Timer,
        shapes: &[usize],
        deadline: Duration,
    ) -> Result<bool, Halt> {
        let mut has_played = false;
        let mut is_out_of_time = false;
        for &shape in shapes {
            for size in 0..self.ladders[shape].len() {
                let Some(forecast) = self.forecast(&self.ladders[shape], size) else { continue };
                let is_needed = size < FEWEST_SIZES && self.played == 0 && shape == 0;
                is_out_of_time |= timer.now() + forecast > deadline;
                if !self.is_hopeless() && (is_needed || !is_out_of_time) {
                    self.play(timer, shape, size)?;
                    has_played = true;
                }
            }
        }
        self.played += usize::from(has_played);
        Ok(has_played && !is_out_of_time)
    }

    /// How long a game will take, or `None` if it is not to be played. A size that is new is judged
    /// by the two below it.
    fn forecast(&self, ladder: &[Trial], size: usize) -> Option<Duration> {
        let known = ladder.get(size)?.wall_time;
        if known.is_some() || size < FEWEST_SIZES {
            return Some(known.unwrap_or_default());
        }
        let further = ladder[size - 2].wall_time?;
        let below = ladder[size - 1].wall_time?;
        let factor = below.as_secs_f64() / further.as_secs_f64().max(f64::EPSILON);
        let forecast = below.mul_f64(factor.clamp(LEAST_SLOWDOWN, MOST_SLOWDOWN));
        (forecast <= self.game_allowance).then_some(forecast)
    }

    fn play(&mut self, timer: &mut dyn Timer, shape: usize, size: usize) -> Result<(), Halt> {
        let trial = &mut self.ladders[shape][size];
        let started = timer.now();
        let played = timer.time(&trial.game, GAME_LIMIT)?;
        let wall_time = timer.now() - started;
        if let Some(time) = played.time.filter(|_| played.outcome.is_right(&trial.game.results())) {
            trial.times.push(time);
            trial.wall_time = Some(trial.wall_time.map_or(wall_time, |least| least.min(wall_time)));
            return Ok(());
        }
        let n = trial.game.n;
        let failed_shape = trial.shape;
        let is_wrong = !played.outcome.used_all_its_time();
        self.has_timed_out_when_small |= !is_wrong && size < FEWEST_SIZES;
        if is_wrong {
            self.failed = Some(failed_shape.game(n));
        }
        // One that fails on a board beyond the problem is not trusted on any such board.
        let too_large = if is_wrong { n.min(Game::MAX_N + 1) } else { n };
        for ladder in &mut self.ladders {
            ladder.retain(|trial| trial.game.n < too_large);
        }
        Ok(())
    }

    /// Whether some game was played, and never took long enough for the clock to show it.
    pub(super) fn has_outrun_the_clock(&self) -> bool {
        let mut trials = self.ladders.iter().flatten();
        trials.any(|trial| !trial.times.is_empty() && trial.point().is_none())
    }

    /// How often a shape has been played.
    pub(super) fn plays(&self, shape: usize) -> usize {
        self.ladders[shape].get(FEWEST_SIZES - 1).map_or(0, |trial| trial.times.len())
    }

    /// Each shape's cost at each size.
    pub(super) fn curves(&self) -> Vec<Curve> {
        let curve = |ladder: &Vec<Trial>| {
            // A size that was seldom reached would look slow beside the others.
            let most_plays = ladder.first()?.times.len();
            let is_established = |&(size, trial): &(usize, &Trial)| {
                size < FEWEST_SIZES || 2 * trial.times.len() > most_plays
            };
            let trials = ladder.iter().enumerate().take_while(is_established);
            let points: Vec<Point> = trials.map_while(|(_, trial)| trial.point()).collect();
            Some(Curve { shape: ladder.first()?.shape, points })
        };
        self.ladders.iter().filter_map(curve).collect()
    }
}
