//! Runs a suite through a solution in parallel, with results that do not depend on the threads.

mod record;
mod trial;

pub use record::Report;
pub(crate) use record::{CaseResult, Counts, Coverage, Outcome, SearchRecord, Shrinking, Stop};
pub(crate) use trial::Trial;
pub use trial::Verdict;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use rayon::prelude::*;

use crate::case::{self, Case};
use crate::solution::{Halt, Runner, Solution};
use crate::suite::{Entry, Suite};

const MAX_BATCH_CASES: usize = 128;
const MAX_TIME_OUTS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Skip the cases after the first failure.
    pub fail_fast: bool,
    /// Do not skip the cases after the third time-out.
    pub keep_going: bool,
    /// Keep what accepted cases did, to show it.
    pub keep_passes: bool,
}

/// Judges every case, calling `progress` after each.
pub fn judge(
    suite: Suite,
    solution: &Solution,
    options: Options,
    progress: &(dyn Fn() + Sync),
) -> Result<Report, Halt> {
    let started = Instant::now();
    let run = Run { options, strikes: Strikes::default(), compile_error: OnceLock::new() };
    let size = if solution.is_process_per_game() { 1 } else { batch_size(suite.entries.len()) };
    let mut outcomes: Vec<Outcome> = suite.entries.iter().map(|_| Outcome::Skipped).collect();
    // The bridge hands batches out in order, so little is judged that then has to be skipped.
    let batches =
        suite.entries.chunks(size).zip(outcomes.chunks_mut(size)).enumerate().par_bridge();
    batches.try_for_each(|(batch, (entries, outcomes))| {
        let mut runner = solution.runner();
        for (index, (entry, outcome)) in (batch * size..).zip(entries.iter().zip(outcomes)) {
            *outcome = run.judge_entry(&mut runner, index, entry)?;
            progress();
        }
        Ok::<(), Halt>(())
    })?;

    // Threads run ahead of a stop by differing amounts, so what they found there is dropped.
    let mut stop = run.compile_error.get().cloned().map(Stop::CompileError);
    for (index, outcome) in outcomes.iter_mut().enumerate() {
        if run.skips(index) && !matches!(outcome, Outcome::Invalid(_)) {
            *outcome = Outcome::Skipped;
            stop.get_or_insert(if options.fail_fast { Stop::FailFast } else { Stop::TimeOuts });
        }
    }
    let cases = suite
        .entries
        .into_iter()
        .zip(outcomes)
        .map(|(entry, outcome)| CaseResult { path: entry.path, outcome });
    Ok(Report {
        cases: cases.collect(),
        origin: suite.origin,
        elapsed: started.elapsed(),
        stop,
        search: None,
    })
}

/// The cases that share a process. It ignores the threads, because which games a class has seen
/// can change its answers, but 2, 4 or 8 equal batches suit most machines.
fn batch_size(cases: usize) -> usize {
    cases.div_ceil(cases.div_ceil(MAX_BATCH_CASES).next_power_of_two()).max(1)
}

struct Run {
    options: Options,
    strikes: Strikes,
    compile_error: OnceLock<String>,
}

impl Run {
    fn judge_entry(
        &self,
        runner: &mut Runner<'_>,
        index: usize,
        entry: &Entry,
    ) -> Result<Outcome, Halt> {
        // Even a skipped case is read, so that an invalid one always sets the exit code.
        let (case, text) = match entry.read().and_then(|text| Ok((Case::from_yaml(&text)?, text))) {
            Ok(_) if self.skips(index) => return Ok(Outcome::Skipped),
            Ok(loaded) => loaded,
            Err(error) => return Ok(Outcome::Invalid(Box::new(error))),
        };
        let mut trial = match Trial::hold(runner, case) {
            Err(Halt::CompileError(words)) => {
                let _ = self.compile_error.set(words);
                return Ok(Outcome::Skipped);
            }
            trial => trial?,
        };
        if trial.verdict.is_failure() {
            trial.line = case::line_of(&text, trial.place());
            if self.options.fail_fast
                || (trial.attempt.used_all_its_time() && !self.options.keep_going)
            {
                self.strikes.add(index);
            }
        } else if !self.options.keep_passes {
            return Ok(Outcome::Passed);
        }
        Ok(Outcome::Tried(Box::new(trial)))
    }

    fn skips(&self, index: usize) -> bool {
        let allowed = if self.options.fail_fast { 1 } else { MAX_TIME_OUTS };
        self.compile_error.get().is_some() || self.strikes.nth_lowest(allowed) < index
    }
}

/// The lowest indices of the cases that count towards stopping the run.
struct Strikes([AtomicUsize; MAX_TIME_OUTS]);

impl Default for Strikes {
    fn default() -> Self {
        Self([const { AtomicUsize::new(usize::MAX) }; MAX_TIME_OUTS])
    }
}

impl Strikes {
    /// Each slot keeps the lower index and passes the higher one on, which keeps them sorted.
    fn add(&self, index: usize) {
        self.0
            .iter()
            .fold(index, |index, slot| slot.fetch_min(index, Ordering::Relaxed).max(index));
    }

    fn nth_lowest(&self, nth: usize) -> usize {
        self.0[nth - 1].load(Ordering::Relaxed)
    }
}
