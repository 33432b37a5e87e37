//! The report as JUnit XML, with a test suite for each topic.

use std::time::Duration;

use super::Report;
use crate::judge::{CaseResult, Counts, Row, Topic, Verdict};
use crate::report::style::plain;
use crate::report::{Window, compile_error, explain, in_full};
use crate::suite::PassedOver;
use crate::text::{escape_markup, printable, printable_path};

const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"ttt-judge\"";
const COMPILER_LINES: usize = 200;

/// The report of a run that could not judge, so that an earlier, green one does not stand.
pub fn of_error(message: &str) -> String {
    let body = fault("error", "could-not-judge", &printable(message), &printable(message));
    document(
        &[Suite::of_one("start", Counts { invalid: 1, ..Counts::default() }, &body)],
        Duration::ZERO,
    )
}

struct Suite {
    name: String,
    counts: Counts,
    time: Duration,
    cases: String,
}

impl Report<'_> {
    pub fn junit(&self) -> String {
        let compiler = self.cases.compile_error.iter().map(|diagnostics| {
            let kind = Verdict::CompileError.slug();
            let detail =
                compile_error(diagnostics, &self.context.judged, Window::of_lines(COMPILER_LINES));
            let body = fault("failure", &kind, "The solution does not compile.", &detail);
            Suite::of_one("compile", Counts { failed: 1, ..Counts::default() }, &body)
        });
        let topics = Topic::group(self.cases.rows()).into_iter().map(|topic| {
            let name = printable(if topic.name == "." { "ttt-judge" } else { &topic.name });
            Suite {
                counts: topic.counts(),
                time: topic.rows.iter().filter_map(|row| row.result.time()).sum(),
                cases: topic.rows.iter().map(|row| self.test_case(*row, &name)).collect(),
                name,
            }
        });
        let suites: Vec<Suite> = compiler.chain(topics).chain(self.passed_over()).collect();
        document(&suites, self.context.elapsed)
    }

    /// JUnit has no warnings, so a file that was passed over is a skipped test.
    fn passed_over(&self) -> Option<Suite> {
        let others = &self.cases.suite.passed_over;
        let name = "passed over";
        let skipped = |other: &PassedOver| {
            let path = printable_path(&other.path);
            let note = escape_markup(&other.to_string());
            let body = format!("<skipped message=\"{note}\">{note}</skipped>");
            test_case(&path, name, true, Duration::ZERO, &body)
        };
        (!others.is_empty()).then(|| Suite {
            name: name.to_owned(),
            counts: Counts { skipped: others.len(), ..Counts::default() },
            time: Duration::ZERO,
            cases: others.iter().map(skipped).collect(),
        })
    }

    fn test_case(&self, row: Row<'_>, topic: &str) -> String {
        let kind = row.result.verdict().slug();
        let message = explain::message(row.result);
        let faulty =
            |tag| fault(tag, &kind, &message.unwrap_or_default(), &in_full(row, &self.context));
        let body = match row.result {
            CaseResult::Passed(_) => String::new(),
            CaseResult::Skipped(_) => "<skipped/>".to_owned(),
            CaseResult::Failed(_) => faulty("failure"),
            CaseResult::Invalid(_) => faulty("error"),
        };
        let path = printable_path(&row.entry.path);
        let time = row.result.time().unwrap_or_default();
        test_case(&path, topic, row.entry.is_on_disk(), time, &body)
    }
}

impl Suite {
    fn of_one(name: &str, counts: Counts, body: &str) -> Self {
        let cases = test_case(name, "ttt-judge", false, Duration::ZERO, body);
        Self { name: "ttt-judge".to_owned(), counts, time: Duration::ZERO, cases }
    }
}

fn document(suites: &[Suite], time: Duration) -> String {
    let totals = |suites: &[Suite], time: Duration| {
        let sum = |part: fn(Counts) -> usize| {
            suites.iter().map(|suite| part(suite.counts)).sum::<usize>()
        };
        let tests = sum(|counts| counts.passed + counts.failed + counts.invalid + counts.skipped);
        let failures = sum(|counts| counts.failed);
        let errors = sum(|counts| counts.invalid);
        let time = time.as_secs_f64();
        format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" time="{time:.3}""#)
    };
    // Jenkins's schema allows `skipped` on a suite, and not on the root.
    let mut text = format!("{OPENING} {}>\n", totals(suites, time));
    for suite in suites {
        let name = escape_markup(&suite.name);
        let totals = totals(std::slice::from_ref(suite), suite.time);
        text += &format!(
            "  <testsuite name=\"{name}\" {totals} skipped=\"{}\">\n",
            suite.counts.skipped
        );
        text.extend([&suite.cases, "  </testsuite>\n"]);
    }
    text + "</testsuites>\n"
}

fn test_case(name: &str, topic: &str, is_file: bool, time: Duration, body: &str) -> String {
    let name = escape_markup(name);
    let topic = escape_markup(topic);
    let time = time.as_secs_f64();
    let file = if is_file { format!(" file=\"{name}\"") } else { String::new() };
    format!(
        "    <testcase name=\"{name}\" classname=\"{topic}\"{file} time=\"{time:.3}\">{body}</testcase>\n"
    )
}

fn fault(tag: &str, kind: &str, message: &str, detail: &str) -> String {
    let message = escape_markup(message);
    let detail = escape_markup(&plain(detail));
    format!("<{tag} message=\"{message}\" type=\"{kind}\">{detail}</{tag}>")
}
