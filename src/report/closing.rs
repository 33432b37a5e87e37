//! The last screen of a run, which is all that most people need to read. It fits its window.

use super::cut::Cut;
use super::detail::{compile_error, heading, hides_output, in_full, with_cuts};
use super::findings::{failed_topics, findings};
use super::listing::{Crash, listing, same_crash};
use super::style::{STRONG, WARNING, paint};
use super::{Context, Detail, explain, notes, verdict_line};
use crate::judge::{CaseResult, Failure, Row, SuiteReport, Verdict};
use crate::text::{clip, count, printable, printable_path};

const MAX_INVALID_CASES: usize = 8;
/// The first error is the one to mend, so a tall window shows no more than this either.
const MAX_COMPILER_ROWS: usize = 20;
const MAX_WARNINGS: usize = 3;
const MAX_WARNING_CHARS: usize = 160;

/// Any invalid cases, an example of a failure, what the failures have in common, and the verdict.
pub fn closing_screen(report: &SuiteReport<'_>, context: &Context) -> String {
    screen_ending_in(&verdict_line(report, context), report, context)
}

/// A closing screen for a run that states its verdict in words of its own.
pub fn screen_ending_in(verdict_line: &str, report: &SuiteReport<'_>, context: &Context) -> String {
    let screen = Screen::new(verdict_line, report, context);
    let opening = |shown: usize| {
        let more = match screen.invalid.len() - shown {
            0 => String::new(),
            more => format!("… and {more} more that could not be judged.\n"),
        };
        screen.invalid[..shown].concat() + &more
    };
    let Fit { shown, rest, .. } = screen.fit(&opening);
    opening(shown) + &rest
}

/// The cases that there is something to say about, and then the closing screen. Every invalid case
/// is listed, so that those which do not fit on the screen lie just above it.
pub fn whole_report(verdict_line: &str, report: &SuiteReport<'_>, context: &Context) -> String {
    if context.detail == Detail::Quiet {
        return screen_ending_in(verdict_line, report, context);
    }
    let screen = Screen::new(verdict_line, report, context);
    let last_invalid = |shown: usize| screen.invalid[screen.invalid.len() - shown..].concat();
    let Fit { cut, rest, .. } = screen.fit(&last_invalid);
    listing(report, context) + &screen.overflow(cut) + &screen.invalid.concat() + &rest
}

struct Fit {
    /// How many invalid cases there is room for.
    shown: usize,
    cut: Cut,
    /// All that follows them.
    rest: String,
}

/// The parts of a closing screen, before any is cut. Each is empty or ends in a line break.
struct Screen<'a> {
    report: &'a SuiteReport<'a>,
    context: &'a Context,
    example: Option<Row<'a>>,
    invalid: Vec<String>,
    label: String,
    findings: String,
    topics: String,
    warnings: &'a [String],
    debug_command: String,
    notes: String,
    /// With what accounts for it, if nothing else on the screen does.
    verdict: String,
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

impl<'a> Screen<'a> {
    fn new(verdict_line: &str, report: &'a SuiteReport<'a>, context: &'a Context) -> Self {
        let example = report.example();
        let failure = example.and_then(|row| row.result.failure());
        let invalid = report.rows().filter(|row| matches!(row.result, CaseResult::Invalid(_)));
        let same_crashes = failure.and_then(Crash::of).map_or(0, |crash| {
            report.failures().filter_map(Crash::of).filter(|other| *other == crash).count()
        });
        let debug_command = example.and_then(|row| context.debug(row));
        let blames_solution = report.failures().any(Failure::blames_solution);
        Self {
            report,
            context,
            example,
            invalid: invalid.map(heading).collect(),
            label: lines(failure.and_then(|failure| label(report, failure))),
            findings: same_crash(same_crashes) + &lines(findings(report, context)),
            topics: lines(failed_topics(report)),
            warnings: if blames_solution { &context.warnings } else { &[] },
            debug_command: lines(debug_command.map(|it| format!("To step through it: {it}"))),
            notes: lines(notes(report, context)),
            verdict: lines(cause_of_verdict(report)) + verdict_line + "\n",
        }
    }

    /// Cuts as little as will do. `opening` lays out so many invalid cases.
    fn fit(&self, opening: &dyn Fn(usize) -> String) -> Fit {
        let window = self.context.window;
        let most = self.invalid.len().min(MAX_INVALID_CASES);
        let cuts = Cut::IN_ORDER.into_iter().map(|cut| (most, cut));
        let fewer_invalid = (1..most).rev().map(|shown| (shown, Cut::Notes));
        let mut attempt = Fit { shown: most, cut: Cut::Nothing, rest: String::new() };
        for (shown, cut) in cuts.chain(fewer_invalid) {
            let rows = window.rows.saturating_sub(window.rows_of(&opening(shown)));
            attempt = Fit { shown, cut, rest: self.after_invalid_cases(cut, rows) };
            if window.rows_of(&attempt.rest) <= rows || self.shows_whole_compile_error() {
                break;
            }
        }
        attempt
    }

    /// What was cut and could be found nowhere else. It goes above the screen.
    fn overflow(&self, cut: Cut) -> String {
        let wants_all = self.context.detail == Detail::Verbose && cut > Cut::Nothing;
        let example = self.example.filter(|&row| wants_all || hides_output(row, self.context, cut));
        let parts = [
            example.map(|row| in_full(row, self.context)),
            (!cut.keeps(Cut::Findings)).then(|| self.findings.clone()),
            (!cut.keeps(Cut::Notes)).then(|| self.notes.clone()),
        ];
        lines(parts.into_iter().flatten().filter(|part| !part.is_empty()))
    }

    fn shows_whole_compile_error(&self) -> bool {
        self.report.compile_error.is_some() && self.context.detail == Detail::Verbose
    }

    /// A compile error fills what is left of the `rows`.
    fn after_invalid_cases(&self, cut: Cut, rows: usize) -> String {
        let unless = |part: Cut, text: &'_ str| {
            if cut.keeps(part) { text.to_owned() } else { String::new() }
        };
        let blank = unless(Cut::BlankLines, "\n");
        let paragraph = |text: String| if text.is_empty() { text } else { text + &blank };
        let opening = if self.invalid.is_empty() { "" } else { &blank };

        let remarks = unless(Cut::Findings, &self.findings)
            + &unless(Cut::Topics, &self.topics)
            + &unless(Cut::Findings, &warnings(self.warnings, cut));
        let ending = paragraph(remarks)
            + &unless(Cut::DebugCommand, &self.debug_command)
            + &unless(Cut::Notes, &self.notes)
            + &self.verdict;

        let middle = match (&self.report.compile_error, self.example) {
            (Some(diagnostics), _) => {
                let mut room = self.context.window;
                let others = room.rows_of(&[opening, &blank, &ending].concat());
                room.rows = match self.shows_whole_compile_error() {
                    true => usize::MAX,
                    false => rows.saturating_sub(others).min(MAX_COMPILER_ROWS),
                };
                compile_error(diagnostics, &self.context.judged, room)
            }
            (None, Some(row)) => paragraph(self.label.clone()) + &with_cuts(row, self.context, cut),
            (None, None) => String::new(),
        };
        opening.to_owned() + &paragraph(middle) + &ending
    }
}

/// Says how the example stands among the failures.
fn label(report: &SuiteReport<'_>, example: &Failure) -> Option<String> {
    let failed = report.counts().failed;
    let smaller = || report.failures().filter(|other| other.game().size() < example.game().size());
    let label = if smaller().next().is_none() {
        format!("Smallest of {failed} failures:")
    } else if example.game().is_ordinary() && !smaller().any(|other| other.game().is_ordinary()) {
        format!("Of {failed} failures, the smallest with n ≥ 3 and turns from X:")
    } else {
        format!("One of {failed} failures:")
    };
    (failed > 1).then_some(label)
}

/// The first failure by path gives the verdict, and the example may have another.
fn cause_of_verdict(report: &SuiteReport<'_>) -> Option<String> {
    let verdict = report.verdict();
    if verdict == Verdict::InvalidCase || report.example()?.result.verdict() == verdict {
        return None;
    }
    let first = report.rows().find(|row| row.result.verdict() == verdict)?;
    let failure = first.result.failure()?;
    let what = match failure.fault() {
        Some(fault) => explain::describe_fault(failure, fault),
        None => explain::mismatch(failure).unwrap_or_default(),
    };
    let path = paint(STRONG, printable_path(&first.entry.path));
    Some(format!("The verdict is that of the first failure by path, {path}. {what}"))
}

fn warnings(warnings: &[String], cut: Cut) -> String {
    let shown = if cut.keeps(Cut::LaterWarnings) { MAX_WARNINGS } else { 1 };
    let line = |warning: &String| paint(WARNING, printable(&clip(warning, MAX_WARNING_CHARS)));
    let mut text = lines(warnings.iter().take(shown).map(line));
    if warnings.len() > shown {
        text += &format!("… and {}\n", count(warnings.len() - shown, "more warning"));
    }
    text
}
