//! Plays the suite on a wrong solution of the user's.

use std::path::Path;

use super::limit::{Below, OnlyALimit};
use super::{Audit, AuditError, Bug, Cure, Fate};
use crate::judge::{
    CaseResult, Failure, Judge, Options, Progress, Shown, StopRule, SuiteReport, repeats,
};
use crate::report::explain;
use crate::solution::{Halt, diagnostics};
use crate::text::TextError;
use crate::user_code::class::Class;
use crate::user_code::language::Purpose;
use crate::user_code::process::Limits;

impl Audit {
    /// Adds a bug, or an error if the solution cannot play.
    pub fn add_wrong_solution(
        &mut self,
        file: &Path,
        limits: Limits,
        isolates: bool,
        judge: &Judge,
        progress: Progress<'_>,
    ) -> Result<(), Halt> {
        let bug = Class::build(file, Purpose::Judging, limits, isolates).and_then(|class| {
            let (fate, limit) = self.fate_of(&class, file, judge)?;
            Ok(Bug { limit, ..Bug::new(file.to_string_lossy().into(), fate, class) })
        });
        match bug {
            Ok(bug) => self.bugs.push(Bug { file: Some(file.to_owned()), ..bug }),
            Err(Halt::Cancelled) => return Err(Halt::Cancelled),
            Err(halt) => {
                let cause = halt.to_string();
                // Some causes start with the path.
                let cause = cause.strip_prefix(&format!("{}: ", file.display())).unwrap_or(&cause);
                let cause = TextError::new(None, cause);
                self.errors.push(AuditError { path: file.to_owned(), cause });
            }
        }
        progress();
        Ok(())
    }

    fn fate_of(
        &self,
        class: &Class,
        file: &Path,
        judge: &Judge,
    ) -> Result<(Fate, Option<OnlyALimit>), Halt> {
        let play = |stop: StopRule, max_n: Option<usize>| {
            let options = Options { stop, shown: Shown::None, max_n, ..Options::default() };
            judge.run(&self.suite, class, options, &|| {})
        };
        let report = play(StopRule::SecondFailure, None)?;
        check_that_it_loads(&report, file)?;
        if let Some(failure) = failure_if_nothing_was_answered(&report)
            && failure_if_nothing_was_answered(&play(StopRule::TimeOuts, None)?).is_some()
        {
            return Err(Halt::CannotRun(format!("it answered no move: {}", cause_of(failure))));
        }
        // Limits may have ended the run before a long game on a smaller board, which may catch it.
        let mut reports = vec![report];
        while let Some(max_n) = reports.last().and_then(unplayed_below_a_limit) {
            reports.push(play(StopRule::SecondFailure, Some(max_n))?);
        }

        let caught = Fate::of(&Vec::from_iter(reports.iter().flat_map(failed_cases)));
        let (limits, others): (Vec<&Failure>, Vec<&Failure>) =
            reports.iter().flat_map(SuiteReport::failures).partition(|it| it.is_only_a_limit());
        let smallest_limit = limits.iter().min_by_key(|failure| failure.game().n());
        Ok(match smallest_limit {
            None if others.is_empty() => (Fate::Missed(Cure::NotSearched), None),
            _ if any_repeats(&others, class, judge)? => (caught, None),
            Some(limit) if others.is_empty() => match self.search_below(limit, class, judge)? {
                Below::Bug(cure) => (Fate::Missed(cure), None),
                Below::Nothing(limit) if any_repeats(&limits, class, judge)? => {
                    (caught, Some(limit))
                }
                Below::Nothing(_) => (Fate::Missed(Cure::NotRepeatable), None),
            },
            _ => (Fate::Missed(Cure::NotRepeatable), None),
        })
    }
}

/// A catch must repeat, or the gate would be green by chance.
fn any_repeats(failures: &[&Failure], class: &Class, judge: &Judge) -> Result<bool, Halt> {
    for failure in failures {
        if judge.install(|| repeats(failure, class))? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// If only limits stopped the solution, the largest n below them, provided that a case is left there.
fn unplayed_below_a_limit(report: &SuiteReport<'_>) -> Option<usize> {
    let max_n = report.failures().map(|failure| failure.game().n()).min()? - 1;
    let is_left =
        |result: &CaseResult| matches!(result, CaseResult::Skipped(Some(n)) if *n <= max_n);
    let is_due =
        report.failures().all(Failure::is_only_a_limit) && report.results.iter().any(is_left);
    is_due.then_some(max_n)
}

fn check_that_it_loads(report: &SuiteReport<'_>, file: &Path) -> Result<(), Halt> {
    if let Some(output) = &report.compile_error {
        let error = diagnostics::summary(output, &file.to_string_lossy());
        return Err(Halt::CannotRun(format!("it does not compile: {error}")));
    }
    match report.failures().find(|failure| failure.has_failed_to_load()) {
        Some(failure) => Err(Halt::CannotRun(format!("it does not load: {}", cause_of(failure)))),
        None => Ok(()),
    }
}

fn failure_if_nothing_was_answered<'a>(report: &'a SuiteReport<'_>) -> Option<&'a Failure> {
    let has_answered = report.counts().passed > 0
        || report.failures().any(|failure| failure.outcome().answers.count > 0);
    report.failures().next().filter(|_| !has_answered)
}

fn cause_of(failure: &Failure) -> String {
    let fault = || failure.fault().map(|fault| explain::describe_fault(failure, fault));
    explain::crash_headline(failure).or_else(fault).unwrap_or_default()
}

fn failed_cases(report: &SuiteReport<'_>) -> Vec<usize> {
    (0..report.results.len()).filter(|&case| report.results[case].failure().is_some()).collect()
}
