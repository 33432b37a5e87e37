//! `grade`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::destination::{Contents, Destination, check_all};
use super::hints;
use super::output::{note, print, window};
use super::progress::with_progress;
use super::select::{Filters, Select};
use super::signals::CleanupGuard;
use super::signed_file::{SignedFile, owner};
use super::target::{RunOptions, check_platform};
use crate::selection::ByDefault;
use crate::suite::Suite;
use crate::text::{Signature, count};
use crate::tools::grade::files::{self, By, Found, Submission};
use crate::tools::grade::{Grader, Sheet, feedback, grade_all, measure_accepted};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Solutions, and folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Give one row to each file, or to each folder directly under a PATH
    #[arg(long, default_value = "file")]
    by: By,
    /// Also measure how the cost of a move grows, for each accepted solution
    #[arg(long)]
    complexity: bool,
    /// A case file or folder; may be repeated [default: your cases and the built-in ones]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    #[command(flatten)]
    filters: Filters,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
    /// Write a file of feedback for each author into DIR
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    run_options: RunOptions,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    check_platform()?;
    let started = Instant::now();
    let mut found = files::find(&arguments.paths, arguments.by)?;
    if let Some(out) = &arguments.out {
        found.leave_out_feedback(out);
    }
    let Found { submissions, passed_over } = found;
    if submissions.is_empty() {
        passed_over.iter().for_each(|file| note(&file.line()));
    }
    ensure!(!submissions.is_empty(), "found nothing to grade");
    let select = Select { paths: arguments.cases.clone(), filters: arguments.filters.clone() };
    let selection = select.selection(ByDefault::OwnAndBuiltIn);
    let suite = Suite::find(&selection);
    check_cases(&suite)?;
    let feedback_files = match &arguments.out {
        Some(out) => check_feedback_files(out, &submissions, &suite, arguments.force)?,
        None => Vec::new(),
    };

    let run_options = &arguments.run_options;
    let grader = Grader {
        suite: &suite,
        judge: &run_options.judge()?,
        limits: run_options.limits(),
        isolates: run_options.isolate,
        selection: selection.clone(),
        limits_as_asked: run_options.as_asked(),
    };
    let guard = CleanupGuard::take()?;
    let mut graded = with_progress(submissions.len(), "solutions", |progress| {
        grade_all(&grader, &submissions, progress)
    })?;
    if arguments.complexity {
        let accepted = graded.iter().filter(|graded| graded.grade.is_accepted()).count();
        with_progress(accepted, "measurements", |progress| {
            measure_accepted(&mut graded, &grader.limits, progress)
        })?;
    }
    drop(guard);
    check_all(feedback_files.iter().map(SignedFile::check_again))?;
    for (file, graded) in feedback_files.iter().zip(&graded) {
        file.write(&graded.feedback)?;
    }

    hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
    let sheet = Sheet {
        grades: graded.into_iter().map(|graded| graded.grade).collect(),
        passed_over,
        has_file_column: arguments.by == By::Folder,
        has_growth_column: arguments.complexity,
    };
    print(&match arguments.format {
        Format::Human => sheet.human(&suite, started.elapsed(), window()),
        Format::Json => sheet.json()?,
        Format::Csv => {
            sheet.passed_over_lines().for_each(|line| note(&line));
            sheet.csv()?
        }
    })?;
    Ok(sheet.grades.iter().map(|grade| grade.exit_code()).max().unwrap_or(2))
}

fn check_feedback_files(
    out: &Path,
    submissions: &[Submission],
    suite: &Suite,
    force: bool,
) -> Result<Vec<SignedFile>> {
    Destination::check_folder(Contents::Other, out)?;
    let mut inputs = suite.files();
    inputs.extend(submissions.iter().flat_map(|submission| submission.candidates.clone()));
    let check = |(submission, name): (&Submission, String)| {
        let path = out.join(name);
        let signature = Signature::of_feedback(owner(&path, &submission.path)?);
        SignedFile::check(&path, signature, force, &inputs)
    };
    check_all(submissions.iter().zip(feedback::file_names(submissions)).map(check))
}

/// One invalid case would spoil every row.
fn check_cases(suite: &Suite) -> Result<()> {
    let entries = suite.entries.par_iter();
    let errors: Vec<String> =
        entries.filter_map(|entry| Some(entry.load().err()?.in_file(&entry.path))).collect();
    errors.iter().for_each(|error| note(&format!("invalid case {error}")));
    ensure!(
        errors.is_empty(),
        "nothing was graded, because of the {} above",
        count(errors.len(), "problem")
    );
    Ok(())
}
