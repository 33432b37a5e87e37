//! `grade`.

mod feedback;
pub(super) mod files;
mod grader;
mod sheet;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::output::{note, print};
use super::progress::with_progress;
use super::select::{Filters, Select};
use super::target::{RunOptions, check_platform};
use super::{complexity, hints};
use crate::judge::Verdict;
use crate::solution::Halt;
use crate::suite::Suite;
use crate::text::{count, printable};
use files::{By, Found, Submission};
use grader::{Graded, Grader};
use sheet::Sheet;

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
    /// A case file or folder; may be repeated [default: the cases that `submit` takes]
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
    let Found { submissions, passed_over } = files::find(&arguments.paths, arguments.by)?;
    if submissions.is_empty() {
        passed_over.iter().for_each(|file| note(&file.line()));
    }
    ensure!(!submissions.is_empty(), "found nothing to grade");
    let select = Select { paths: arguments.cases.clone(), filters: arguments.filters.clone() };
    let selection = select.selection(false);
    let suite = Suite::find(&selection);
    check_cases(&suite)?;
    let destinations = match &arguments.out {
        Some(out) => feedback::destinations(out, &submissions, arguments.force)?,
        None => Vec::new(),
    };

    let judge = arguments.run_options.judge()?;
    let run_options = &arguments.run_options;
    let grader =
        Grader { suite: &suite, judge: &judge, run_options, cases_as_typed: select.as_typed() };
    let mut graded = grade_all(&grader, &submissions)?;
    if arguments.complexity {
        measure_accepted(&mut graded, run_options)?;
    }
    for (destination, graded) in destinations.iter().zip(&graded) {
        destination.write(&graded.feedback)?;
    }

    hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
    let sheet = Sheet {
        grades: graded.into_iter().map(|graded| graded.grade).collect(),
        passed_over,
        has_file_column: arguments.by == By::Folder,
        has_growth_column: arguments.complexity,
    };
    print(&match arguments.format {
        Format::Human => sheet.human(&suite, started.elapsed()),
        Format::Json => sheet.json()?,
        Format::Csv => {
            sheet.passed_over_lines().for_each(|line| note(&line));
            sheet.csv()?
        }
    })?;
    Ok(sheet.grades.iter().map(|grade| grade.exit_code()).max().unwrap_or(2))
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

/// One solution compiles while another plays. These are not the pool's threads, which take on more
/// work while they wait, and so would hold ever more solutions in memory.
fn grade_all(grader: &Grader<'_>, submissions: &[Submission]) -> Result<Vec<Graded>> {
    let slots: Vec<OnceLock<Result<Graded>>> =
        submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    with_progress(submissions.len(), "solutions", |progress| {
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(submission) = submissions.get(index) else { return };
                slots[index].get_or_init(|| grader.grade(submission));
                progress();
            }
        };
        thread::scope(|scope| {
            for _ in 1..grader.judge.jobs().min(submissions.len()) {
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    });
    slots.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// One at a time, and after all the judging, so that nothing of ours disturbs the timings.
fn measure_accepted(graded: &mut [Graded], run_options: &RunOptions) -> Result<()> {
    let is_accepted = |graded: &&mut Graded| graded.grade.verdict == Some(Verdict::Accepted);
    let accepted: Vec<&mut Graded> = graded.iter_mut().filter(is_accepted).collect();
    with_progress(accepted.len(), "measurements", |progress| {
        for Graded { grade, feedback } in accepted {
            let Some(file) = &grade.file else { continue };
            let sentence = match complexity::measure_class(file, run_options) {
                Ok(measurement) => {
                    grade.growth = Some(measurement.growth);
                    measurement.message()
                }
                Err(error) if matches!(error.downcast_ref(), Some(Halt::Cancelled)) => {
                    return Err(error);
                }
                Err(error) => format!("Not measured: {}", printable(&format!("{error:#}"))),
            };
            *feedback += &format!("{sentence}\n");
            grade.add_remark(&sentence);
            progress();
        }
        Ok(())
    })
}
