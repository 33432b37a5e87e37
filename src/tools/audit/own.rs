//! Plays the suite on a wrong solution of the user's.

use std::path::Path;

use super::{Audit, AuditError, Bug, Fate};
use crate::judge::{Judge, Options, Progress, Shown, StopRule, SuiteReport};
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
            let options =
                Options { stop: StopRule::SecondFailure, shown: Shown::None, ..Options::default() };
            let report = judge.run(&self.suite, &class, options, &|| {})?;
            let fate = Fate::of(&catchers(&report, file)?);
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
}

/// The indices of the cases that the solution failed. One that never played has been caught by none.
fn catchers(report: &SuiteReport<'_>, file: &Path) -> Result<Vec<usize>, Halt> {
    if let Some(output) = &report.compile_error {
        let error = diagnostics::summary(output, &file.to_string_lossy());
        return Err(Halt::CannotRun(format!("it does not compile: {error}")));
    }
    for failure in report.failures() {
        if let Some(fault) = failure.fault().filter(|_| failure.has_failed_to_load()) {
            let cause = explain::crash_headline(failure)
                .unwrap_or_else(|| explain::describe_fault(failure, fault));
            return Err(Halt::CannotRun(format!("it does not load: {cause}")));
        }
    }
    let failed = |index: &usize| report.results[*index].failure().is_some();
    Ok((0..report.results.len()).filter(failed).collect())
}
