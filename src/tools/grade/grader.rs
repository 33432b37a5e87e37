//! Judges one submission into a row, and a screen for its author.

use std::cmp::Reverse;
use std::path::Path;
use std::time::Instant;

use super::feedback;
use super::files::{ARCHIVE, Submission, UNKNOWN_LANGUAGE, is_archive};
use super::sheet::Grade;
use crate::advice::{self, Advice, Cases, Judging, Subject, Target};
use crate::judge::{Judge, Options, StopRule, SuiteReport, Verdict};
use crate::report::style::plain;
use crate::report::{Context, Rerun, closing_screen, explain, in_common};
use crate::selection::Selection;
use crate::solution::{Halt, Solution, diagnostics};
use crate::suite::Suite;
use crate::text::{clip, count, list, path_word, printable, printable_path};
use crate::user_code::class::Class;
use crate::user_code::language::{Language, Purpose};
use crate::user_code::process::Limits;

const MAX_REMARK_CHARS: usize = 300;
const MAX_FILES_IN_REMARK: usize = 5;

pub struct Grader<'a> {
    pub suite: &'a Suite,
    pub judge: &'a Judge,
    pub limits: Limits,
    pub isolates: bool,
    /// What `submit` would need, to take the same cases under the same limits.
    pub selection: Selection,
    pub limits_as_asked: advice::Limits,
}

/// Only these are kept of a solution's run.
pub struct Graded {
    pub grade: Grade,
    pub feedback: String,
}

impl Grader<'_> {
    /// Of several candidates, the one that passes most gets the row. The feedback shows them all.
    pub fn grade(&self, submission: &Submission) -> Result<Graded, Halt> {
        let mut all: Vec<Graded> = Vec::new();
        for file in &submission.candidates {
            all.push(self.grade_file(submission, file)?);
        }
        let scores = all.iter().zip(&submission.candidates).map(|(Graded { grade, .. }, file)| {
            let score = match grade.verdict {
                Some(Verdict::Skipped) => "not judged".to_owned(),
                _ => grade.passed.to_string(),
            };
            format!("{} ({score})", printable_path(own_name(submission, file)))
        });
        let scores = list(scores, "and");
        // An unjudged file might have been the best, so it outranks one that passes nothing.
        let merit =
            |Graded { grade, .. }: &Graded| (grade.passed, grade.verdict == Some(Verdict::Skipped));
        all.sort_by_key(|graded| Reverse(merit(graded)));
        let feedback: Vec<&str> = all.iter().map(|graded| &*graded.feedback).collect();
        let feedback = feedback.join("\n");
        let Some(mut best) = all.into_iter().next() else { return Ok(self.missing(submission)) };
        if submission.candidates.len() > 1 {
            best.grade.add_remark(&format!("This is the best of several files: {scores}."));
            best.feedback =
                format!("Several files were judged: {scores}. The best counts.\n\n{feedback}");
        }
        Ok(best)
    }

    fn missing(&self, submission: &Submission) -> Graded {
        let others = submission.others.iter().take(MAX_FILES_IN_REMARK);
        let mut held: Vec<String> = others
            .map(|other| {
                format!("{} ({})", printable_path(own_name(submission, &other.path)), other.reason)
            })
            .collect();
        if submission.others.len() > held.len() {
            held.push(format!("{} more", submission.others.len() - held.len()));
        }
        let remark = match held.is_empty() {
            true => "Nothing to judge: the folder is empty.".to_owned(),
            false => format!("Nothing to judge: it holds only {}.", list(held, "and")),
        };
        let feedback = format!("{}no solution was found\n\n{remark}\n", feedback::OPENING);
        Graded { grade: Grade { remark, ..self.blank_row(submission) }, feedback }
    }

    fn blank_row(&self, submission: &Submission) -> Grade {
        Grade { path: submission.path.clone(), total: self.suite.entries.len(), ..Grade::default() }
    }

    fn grade_file(&self, submission: &Submission, file: &Path) -> Result<Graded, Halt> {
        let mut grade = Grade { file: Some(file.to_owned()), ..self.blank_row(submission) };
        let name = own_name(submission, file);
        let screen = match self.report(file, name) {
            Ok((report, context)) => {
                grade.verdict = Some(report.verdict());
                grade.passed = report.counts().passed;
                grade.remark = remark(&report, file);
                plain(&closing_screen(&report, &context))
            }
            Err(Halt::Cancelled) => return Err(Halt::Cancelled),
            Err(halt) => {
                grade.verdict = Some(Verdict::Skipped);
                grade.remark = format!("Not judged: {}", printable(&halt.to_string()));
                format!("{}\n", grade.remark)
            }
        };
        // Compilers and tracebacks name the file as the grader did.
        let screen = screen.replace(&printable_path(file), &printable_path(name));
        Ok(Graded {
            grade,
            feedback: format!("{}{}\n\n{screen}", feedback::OPENING, path_word(name)),
        })
    }

    fn report(&self, file: &Path, name: &Path) -> Result<(SuiteReport<'_>, Context), Halt> {
        if Language::of(file).is_none() {
            let cause = if is_archive(file) { ARCHIVE } else { UNKNOWN_LANGUAGE };
            return Err(Halt::CannotRun(cause.to_owned()));
        }
        let started = Instant::now();
        let class = Class::build(file, Purpose::Judging, self.limits.clone(), self.isolates)?;
        let options = Options { stop: StopRule::StreakOfTimeOuts, ..Options::default() };
        let report = self.judge.run(self.suite, &class, options, &|| {})?;
        let target = Target { subject: Subject::Class(name.into()), limits: self.limits_as_asked };
        let is_built_in = self.suite.roots.is_empty();
        let judging = Judging::of(Cases::Selected(self.selection.clone()), target.clone());
        let whole_run = is_built_in.then_some(Advice::Submit(judging));
        let context = Context {
            judged: file.to_string_lossy().into(),
            subject: printable_path(name),
            is_class: true,
            rerun: Some(Rerun { target, whole_run, cases: None }),
            notes: class.notes(),
            as_program: class.as_program(),
            warnings: class.warnings(),
            elapsed: started.elapsed(),
            is_for_another_machine: true,
            ..Context::default()
        };
        Ok((report, context))
    }
}

/// A file as its author knows it: from their own folder.
fn own_name<'a>(submission: &Submission, file: &'a Path) -> &'a Path {
    match file.strip_prefix(&submission.path) {
        Ok(inside) if inside != Path::new("") => inside,
        _ => file.file_name().map_or(file, Path::new),
    }
}

/// What the failures have in common, or else what went wrong first, with the error itself.
fn remark(report: &SuiteReport<'_>, file: &Path) -> String {
    let mut sentences: Vec<String> = Vec::new();
    if let Some(output) = &report.compile_error {
        let error = diagnostics::summary(output, &file.to_string_lossy());
        sentences.push(format!("Does not compile: {}", printable(&error)));
    } else if let Some(row) = report.example() {
        let example = || Some(format!("For example: {}", explain::message(row.result)?));
        sentences.extend(in_common(report).or_else(example));
        sentences.extend(row.result.failure().and_then(explain::crash_headline));
    }
    let mut remark = clip(&sentences.join(" "), MAX_REMARK_CHARS);
    let skipped = report.counts().skipped;
    if skipped > 0 && report.compile_error.is_none() {
        remark += &format!(" It kept timing out, so {} went unplayed.", count(skipped, "case"));
    }
    if report.muted() > 0 {
        remark += &format!(" Its prints were muted in {}.", count(report.muted(), "game"));
    }
    if let cases @ [_, ..] = &report.unsanitized()[..] {
        remark += &format!(" It passed {} without the sanitizer.", count(cases.len(), "game"));
    }
    remark.trim_start().to_owned()
}
