//! Plays games through a solution in parallel, with results that do not depend on the threads.

mod common;
mod failure;
mod features;
mod results;
mod stop;
mod suite_run;
mod verdict;

pub use common::InCommon;
pub use failure::{Failure, Mistake, Replay};
pub use features::Feature;
pub use results::{CaseResult, Counts, MAX_FAILURES_IN_FULL, Pass, Row, SuiteReport, Topic};
pub use stop::{Stop, StopRule};
pub use suite_run::Options;
pub use verdict::Verdict;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::solution::{Halt, Runner, Solution};

/// Called after each game.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

/// A pool of threads. It keeps nothing from one run to the next.
pub struct Judge(ThreadPool);

impl Judge {
    /// With 0 jobs, one for each core.
    pub fn new(jobs: usize) -> Result<Self, Halt> {
        let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
        pool.map(Self).map_err(|error| Halt::CannotRun(format!("cannot start threads: {error}")))
    }

    pub fn jobs(&self) -> usize {
        self.0.current_num_threads()
    }

    /// Runs other parallel work, such as finding cases, on the judge's threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.0.install(work)
    }

    /// Cuts a stream into batches, and gives each to `play` with a runner of its own and each
    /// item's position. The results are in the stream's order.
    ///
    /// A batch's size ignores the threads, because which games a class has seen can change its
    /// answers.
    pub fn in_batches<T: Send, R: Send>(
        &self,
        solution: &dyn Solution,
        items: impl Iterator<Item = T> + Send,
        games_per_process: usize,
        play: impl Fn(&mut dyn Runner, Vec<(usize, T)>) -> Result<R, Halt> + Sync,
    ) -> Result<Vec<R>, Halt> {
        let size = if solution.is_process_per_game() { 1 } else { games_per_process };
        let mut items = items.enumerate();
        let batches = (0..).map_while(move |number| {
            let batch: Vec<(usize, T)> = items.by_ref().take(size).collect();
            (!batch.is_empty()).then_some((number, batch))
        });
        // The bridge hands batches out in order, so little is played that a stop then discards.
        let mut played: Vec<(usize, R)> = self.install(|| {
            let play = |(number, batch)| Ok((number, play(&mut *solution.runner(), batch)?));
            batches.par_bridge().map(play).collect::<Result<_, Halt>>()
        })?;
        played.sort_unstable_by_key(|(number, _)| *number);
        Ok(played.into_iter().map(|(_, result)| result).collect())
    }
}
