//! Plays games through a solution in parallel, with results that do not depend on the threads.

mod common;
mod failure;
mod features;
mod recorded_runner;
mod replay;
mod results;
mod session;
mod stop;
mod suite_run;
mod ticker;
mod verdict;
mod watchdog;

pub use common::InCommon;
pub use failure::{Failure, Judgement, Mistake, Replays, Step};
pub use features::Feature;
use recorded_runner::History;
pub use recorded_runner::MAX_GAMES_PER_PROCESS;
pub use replay::{investigate, repeats};
pub use results::{CaseResult, Counts, MAX_FAILURES_IN_FULL, Pass, Row, SuiteReport, Topic};
pub use session::Session;
pub use stop::{Stop, StopRule};
pub use suite_run::{Options, Shown};
pub use ticker::while_ticking;
pub use verdict::Verdict;
pub use watchdog::{Alarm, Watchdog};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::solution::{Halt, Solution};

/// Called after each game.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

/// A pool of threads. It keeps nothing from one run to the next.
pub struct Judge {
    pool: ThreadPool,
    alarm: Option<Alarm>,
}

impl Judge {
    /// With 0 jobs, one for each core.
    pub fn new(jobs: usize) -> Result<Self, Halt> {
        let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool =
            pool.map_err(|error| Halt::CannotRun(format!("cannot start threads: {error}")))?;
        Ok(Self { pool, alarm: None })
    }

    pub fn with_alarm(self, alarm: Alarm) -> Self {
        Self { alarm: Some(alarm), ..self }
    }

    pub fn jobs(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Runs other parallel work, such as finding cases, on the judge's threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.pool.install(work)
    }

    /// Gives each batch of games to `play`, with a session of its own. The results are in the
    /// batches' order.
    ///
    /// The batches must not depend on the number of threads, because which games a class has seen
    /// can change its answers.
    pub fn in_batches<B: Send, R: Send>(
        &self,
        solution: &dyn Solution,
        batches: impl Iterator<Item = B> + Send,
        play: impl Fn(&mut Session<'_>, B) -> Result<R, Halt> + Sync,
    ) -> Result<Vec<R>, Halt> {
        let play_one = |(number, batch)| Ok((number, play(&mut Session::new(solution), batch)?));
        // The bridge hands batches out in order, so little is played that a stop then discards.
        let mut played: Vec<(usize, R)> = self.install(|| {
            batches.enumerate().par_bridge().map(play_one).collect::<Result<_, Halt>>()
        })?;
        played.sort_unstable_by_key(|(number, _)| *number);
        Ok(played.into_iter().map(|(_, result)| result).collect())
    }
}
