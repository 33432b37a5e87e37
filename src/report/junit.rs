//! The report as JUnit XML.

use anstream::adapter::strip_str;
use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::rerun::Rerun;
use super::{detail, explain, human};
use crate::judge::{Report, Verdict};
use crate::text::printable;

const NAME: &str = "ttt-judge";

pub fn junit(report: &Report, rerun: &Rerun) -> Result<String, SerializeError> {
    let mut suite = TestSuite::new(NAME);
    if let Some(words) = report.compile_error() {
        let status = failure(
            Verdict::CompileError,
            "The solution does not compile.",
            &detail::compile_error(words),
        );
        suite.add_test_case(test_case("compile", status));
    }
    for case in &report.cases {
        let status = match (case.verdict(), explain::message(case)) {
            (verdict, Some(message)) => {
                failure(verdict, &message, &human::case_with_rerun(report, case, rerun, false))
            }
            (Verdict::Skipped, None) => TestCaseStatus::skipped(),
            (_, None) => TestCaseStatus::success(),
        };
        suite.add_test_case(test_case(&printable(&case.path.to_string_lossy()), status));
    }
    let mut document = quick_junit::Report::new(NAME);
    document.set_time(report.elapsed).add_test_suite(suite);
    document.to_string()
}

/// Whether a file's text is one of our reports, which a new one may replace.
pub fn is_junit_report(start: &str) -> bool {
    start.starts_with("<?xml") && start.contains(&format!("<testsuites name=\"{NAME}\""))
}

fn test_case(name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(name, status);
    case.set_classname(NAME);
    case
}

fn failure(verdict: Verdict, message: &str, coloured_detail: &str) -> TestCaseStatus {
    let kind = if verdict.is_failure() { NonSuccessKind::Failure } else { NonSuccessKind::Error };
    let mut status = TestCaseStatus::non_success(kind);
    status
        .set_type(verdict.slug())
        .set_message(message)
        .set_description(strip_str(coloured_detail).to_string());
    status
}
