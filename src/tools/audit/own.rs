//! Plays the suite on a wrong solution of the user's.

use std::path::Path;

use super::{Audit, AuditError, Bug, Cure, Fate};
use crate::judge::{Failure, Judge, Options, Progress, Shown, StopRule, SuiteReport, repeats};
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
            let fate = self.fate_of(&class, file, judge)?;
            Ok(Bug::new(file.to_string_lossy().into(), fate, class))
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

    fn fate_of(&self, class: &Class, file: &Path, judge: &Judge) -> Result<Fate, Halt> {
        let play = |stop: StopRule| {
            let options = Options { stop, shown: Shown::None, ..Options::default() };
            judge.run(&self.suite, class, options, &|| {})
        };
        let report = play(StopRule::SecondFailure)?;
        check_that_it_loads(&report, file)?;
        if let Some(failure) = failure_if_nothing_was_answered(&report)
            && failure_if_nothing_was_answered(&play(StopRule::TimeOuts)?).is_some()
        {
            return Err(Halt::CannotRun(format!("it answered no move: {}", cause_of(failure))));
        }
        if report.counts().failed == 0 {
            return Ok(Fate::Missed(Cure::NotSearched));
        }
        // A catch must repeat, or the gate would be green by chance.
        for failure in report.failures() {
            if judge.install(|| repeats(failure, class))? {
                return Ok(Fate::of(&failed_cases(&report)));
            }
        }
        Ok(Fate::Missed(Cure::NotRepeatable))
    }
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
