//! Judges a suite.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::{
    CaseResult, Failure, Judge, MAX_FAILURES_IN_FULL, Pass, Progress, Stop, StopRule, SuiteReport,
};
use crate::case::Case;
use crate::solution::{Halt, Runner, Solution};
use crate::suite::{Entry, Suite};

const MAX_BATCH_CASES: usize = 128;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub stop: StopRule,
    /// Keep what accepted cases did, to show it.
    pub keep_passes: bool,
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
        let order = self.install(|| order(suite, options.stop));
        let cases = order.len();
        // 2, 4 or 8 equal batches suit most machines.
        let batch_size = cases.div_ceil(cases.div_ceil(MAX_BATCH_CASES).next_power_of_two());
        let batches = self.in_batches(solution, order.iter(), batch_size, |runner, batch| {
            let results = batch.into_iter().map(|(position, &index)| {
                run.judge(runner, position, &suite.entries[index]).inspect(|_| progress())
            });
            results.collect::<Result<Vec<CaseResult>, Halt>>().inspect_err(|_| run.stop.end_now())
        })?;

        let mut results: Vec<CaseResult> =
            order.iter().map(|_| CaseResult::Skipped(None)).collect();
        for (position, result) in batches.into_iter().flatten().enumerate() {
            // Threads run ahead of a stop by differing amounts, so what they found there is dropped.
            results[order[position]] = match result.n() {
                Some(n) if run.stop.skips(position) => CaseResult::Skipped(Some(n)),
                _ => result,
            };
        }
        self.install(|| investigate_shown(&mut results, solution))?;
        let compile_error = run.compile_error.into_inner();
        Ok(SuiteReport { suite, results, stop: options.stop, compile_error })
    }
}

/// The entries' indices, in the order to judge them.
fn order(suite: &Suite, rule: StopRule) -> Vec<usize> {
    match rule {
        StopRule::Never | StopRule::ThreeTimeOuts => (0..suite.entries.len()).collect(),
        StopRule::FirstFailure => suite.smallest_first().to_vec(),
        // Three sizes come first, so a solution that always hangs is done with in three games.
        StopRule::ThreeSizesTimeOut => {
            let mut order = suite.smallest_first().to_vec();
            if let cases @ 3.. = order.len() {
                order[1..=cases / 2].rotate_right(1);
                order[2..].rotate_right(1);
            }
            order
        }
    }
}

fn investigate_shown(results: &mut [CaseResult], solution: &dyn Solution) -> Result<(), Halt> {
    let failures = results.iter_mut().filter_map(|result| match result {
        CaseResult::Failed(failure) => Some(&mut **failure),
        _ => None,
    });
    let mut failures: Vec<&mut Failure> = failures.collect();
    if failures.len() > MAX_FAILURES_IN_FULL {
        failures =
            failures.into_iter().min_by_key(|failure| failure.game().size()).into_iter().collect();
    }
    failures.into_par_iter().try_for_each(|failure| failure.investigate(solution))
}

impl SuiteRun {
    fn judge(
        &self,
        runner: &mut dyn Runner,
        position: usize,
        entry: &Entry,
    ) -> Result<CaseResult, Halt> {
        // Even a skipped case is read, so that an invalid one always sets the exit code.
        let (case, text) = match entry.read().and_then(|text| Ok((Case::from_yaml(&text)?, text))) {
            Ok(loaded) => loaded,
            Err(error) => return Ok(CaseResult::Invalid(Box::new(error))),
        };
        let skipped = CaseResult::Skipped(Some(case.game().n()));
        if self.stop.skips(position) {
            return Ok(skipped);
        }
        let outcome = match runner.play(case.game()) {
            Err(Halt::CompileError(words)) => {
                let _ = self.compile_error.set(words);
                self.stop.end_now();
                return Ok(skipped);
            }
            outcome => outcome?,
        };
        Ok(match Failure::find(case, outcome) {
            Ok(played) => CaseResult::Passed(Pass::new(played, self.options.keep_passes)),
            Err(mut failure) => {
                failure.line = entry.line_of(&text, failure.place());
                self.stop.count(position, &failure);
                CaseResult::Failed(failure)
            }
        })
    }
}
