//! Judges a suite.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::{
    CaseResult, Failure, Judge, Judgement, MAX_FAILURES_IN_FULL, Pass, Progress, Session, Stop,
    StopRule, SuiteReport, investigate,
};
use crate::solution::{Halt, Hosting, Solution};
use crate::suite::{LoadedCase, Suite};
use crate::text::{TextError, printable_path};

/// Starting a runtime costs as much as thousands of moves, so a process gets about this much work
/// before there is a second. The built-in suite takes two.
const CASES_PER_PROCESS: usize = 250;
const MOVES_PER_PROCESS: usize = 50_000;

/// Enough to keep every core busy to the end.
const BATCHES_IN_JUDGE: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub stop: StopRule,
    /// Keep what accepted cases did, to show it.
    pub keep_passes: bool,
    pub shown: Shown,
    /// Skips the cases on larger boards.
    pub max_n: Option<usize>,
}

/// The failures that will be shown in full, and so are worth replaying to explain them.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shown {
    None,
    #[default]
    Few,
    All,
}

struct SuiteRun {
    options: Options,
    stop: Stop,
    compile_error: OnceLock<String>,
}

impl Judge {
    pub fn run<'a>(
        &self,
        suite: &'a Suite,
        solution: &dyn Solution,
        options: Options,
        progress: Progress<'_>,
    ) -> Result<SuiteReport<'a>, Halt> {
        let run =
            SuiteRun { options, stop: Stop::new(options.stop), compile_error: OnceLock::new() };
        let order = self.install(|| order_of_play(suite, solution, options.stop));

        // The cases are dealt out like cards, so each batch goes from small games to large.
        let batch_count = match solution.hosting() {
            Hosting::ProcessPerGame => order.len(),
            Hosting::InJudge => order.len().min(BATCHES_IN_JUDGE),
            Hosting::SharedProcess => process_count(order.len(), suite.smallest_first().moves),
        };
        let positions_in = |batch: usize| (batch..order.len()).step_by(batch_count);
        let name = |position: usize| printable_path(&suite.entries[order[position]].path);
        let batches = self.watching(solution, name, |watchdog| {
            self.in_batches(solution, 0..batch_count, |session, batch| {
                let mut results: Vec<CaseResult> = Vec::new();
                for position in positions_in(batch) {
                    let loaded = suite.load(order[position]);
                    let result = watchdog.time(position, || run.judge(session, position, loaded));
                    results.push(result.inspect_err(|_| run.stop.end_now())?);
                    progress();
                }
                Ok(results)
            })
        })?;

        let mut results: Vec<CaseResult> =
            order.iter().map(|_| CaseResult::Skipped(None)).collect();
        let positions = (0..batch_count).flat_map(positions_in);
        for (position, result) in positions.zip(batches.into_iter().flatten()) {
            // Threads run ahead of a stop by differing amounts, so what they found there is dropped.
            results[order[position]] = match result.n() {
                Some(n) if run.stop.skips(position) => CaseResult::Skipped(Some(n)),
                _ => result,
            };
        }
        self.install(|| investigate_shown(&mut results, solution, options))?;
        let compile_error = run.compile_error.into_inner();
        Ok(SuiteReport { suite, results, stop: options.stop, compile_error })
    }
}

/// The entries' indices. Small, ordinary games come first, so that a run that stops early has still
/// found its example. Sorting reads every file once more, so a run that cannot stop skips it.
fn order_of_play(suite: &Suite, solution: &dyn Solution, rule: StopRule) -> Vec<usize> {
    if rule == StopRule::FirstFailure {
        suite.smallest_first().ordinary_first.clone()
    } else if solution.hosting() == Hosting::InJudge {
        (0..suite.entries.len()).collect()
    } else {
        suite.smallest_first().indices.clone()
    }
}

/// A power of two, which keeps the usual numbers of cores equally busy.
fn process_count(cases: usize, moves: usize) -> usize {
    let count = cases.div_ceil(CASES_PER_PROCESS).max(moves.div_ceil(MOVES_PER_PROCESS));
    count.next_power_of_two().min(cases)
}

fn investigate_shown(
    results: &mut [CaseResult],
    solution: &dyn Solution,
    options: Options,
) -> Result<(), Halt> {
    if options.shown == Shown::None {
        return Ok(());
    }
    let mut failures: Vec<&mut Failure> =
        results.iter_mut().filter_map(CaseResult::failure_mut).collect();
    if failures.len() > MAX_FAILURES_IN_FULL && options.shown == Shown::Few {
        failures.sort_by_key(|failure| failure.rank());
        failures.truncate(1);
    }
    failures.into_par_iter().try_for_each(|failure| investigate(failure, solution))
}

impl SuiteRun {
    fn judge(
        &self,
        session: &mut Session<'_>,
        position: usize,
        loaded: Result<LoadedCase, TextError>,
    ) -> Result<CaseResult, Halt> {
        // Even a skipped case is read, so that an invalid one always sets the exit code.
        let LoadedCase { case, text } = match loaded {
            Ok(loaded) => loaded,
            Err(error) => return Ok(CaseResult::Invalid(Box::new(error))),
        };
        let skipped = CaseResult::Skipped(Some(case.game().n()));
        if self.stop.skips(position) || self.options.max_n.is_some_and(|n| case.game().n() > n) {
            return Ok(skipped);
        }
        match session.judge(case, text.as_deref()) {
            Ok(Judgement::Passed(played)) => {
                Ok(CaseResult::Passed(Pass::new(played, self.options.keep_passes)))
            }
            Ok(Judgement::Failed(failure)) => {
                self.stop.count(position, &failure);
                Ok(CaseResult::Failed(failure))
            }
            Err(Halt::CompileError(diagnostics)) => {
                let _ = self.compile_error.set(diagnostics);
                self.stop.end_now();
                Ok(skipped)
            }
            Err(halt) => Err(halt),
        }
    }
}
