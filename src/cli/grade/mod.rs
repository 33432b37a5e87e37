//! `grade`.

mod files;
mod sheet;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;
use std::{iter, thread};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use ttt_judge::format::Report;
use ttt_judge::judge::{Judge, Options, StopRule, Verdict};
use ttt_judge::report::style::plain;
use ttt_judge::solution::Halt;
use ttt_judge::suite::{Selection, Suite};
use ttt_judge::text::{count, path_word, printable};

use super::destination::Destination;
use super::hints;
use super::output::{note, print};
use super::progress::with_progress;
use super::target::{Judged, RunOptions, check_platform};
use sheet::{Format, Grade, Sheet};

/// The start of each file of `--out`, by which a later run knows that it may replace it.
const FEEDBACK_OPENING: &str = "Graded by ttt-judge: ";

#[derive(clap::Args)]
pub struct Arguments {
    /// Solutions, and folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// A case file or folder; may be repeated [default: as `submit`]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Take the built-in suite as well
    #[arg(long)]
    built_in: bool,
    /// The form of standard output
    #[arg(long, default_value = "human")]
    format: Format,
    /// Write each solution's closing screen to a file in DIR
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
    let (solutions, passed_over) = files::find(&arguments.paths)?;
    let selection = Selection {
        paths: arguments.cases.clone(),
        built_in: arguments.built_in,
        ..Selection::default()
    };
    let suite = Suite::find(&selection);
    let errors: Vec<String> = suite
        .entries
        .par_iter()
        .filter_map(|it| Some(it.load().err()?.in_file(&it.path)))
        .collect();
    errors.iter().for_each(|error| note(&format!("invalid case {error}")));
    ensure!(
        errors.is_empty(),
        "nothing was graded, because of the {} above",
        count(errors.len(), "problem")
    );
    let check = |name: String| {
        let is_ours = |start: &str| start.starts_with(FEEDBACK_OPENING);
        arguments
            .out
            .as_ref()
            .map(|out| Destination::check_for_report(&out.join(name), arguments.force, is_ours))
            .transpose()
    };
    let feedback: Vec<Option<Destination>> =
        files::feedback_names(&solutions).into_iter().map(check).collect::<Result<_>>()?;

    let judge = arguments.run_options.judge()?;
    let grades: Vec<OnceLock<Result<Grade>>> = solutions.iter().map(|_| OnceLock::new()).collect();
    let queue = Mutex::new(solutions.iter().zip(&feedback).zip(&grades));
    with_progress(solutions.len(), "solutions", |progress| {
        let work = || {
            for ((file, feedback), slot) in iter::from_fn(|| queue.lock().ok()?.next()) {
                slot.get_or_init(|| {
                    let (grade, screen) = grade(file, &suite, &judge, &arguments)?;
                    let text = format!("{FEEDBACK_OPENING}{}\n\n{screen}", path_word(file));
                    feedback.iter().try_for_each(|it| it.write(&text)).map(|()| grade)
                });
                progress();
            }
        };
        // One solution compiles while another plays. These are not the pool's threads, which take
        // on more work while they wait, and so would hold ever more solutions in memory.
        thread::scope(|scope| {
            for _ in 1..judge.jobs().min(solutions.len()) {
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    });
    let solutions = grades.into_iter().filter_map(OnceLock::into_inner).collect::<Result<_>>()?;

    hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
    let sheet = Sheet { solutions, passed_over };
    print(&sheet.written_as(arguments.format, &suite, started.elapsed())?)?;
    Ok(sheet.solutions.iter().map(|grade| grade.verdict.exit_code()).max().unwrap_or(2))
}

/// A row, and the closing screen. Only these are kept of a solution's run.
fn grade(
    file: &Path,
    suite: &Suite,
    judge: &Judge,
    arguments: &Arguments,
) -> Result<(Grade, String)> {
    let (started, judged, run_options) =
        (Instant::now(), Judged::Class(file), &arguments.run_options);
    let options = Options { stop: StopRule::StreakOfTimeOuts, ..Options::default() };
    match run_options
        .with_solution(judged, |solution| Ok(judge.run(suite, solution, options, &|| {})?))
    {
        Ok((cases, remarks)) => {
            let mut command = "ttt-judge submit".to_owned();
            command.extend(arguments.cases.iter().map(|path| format!(" {}", path_word(path))));
            command.extend(arguments.built_in.then_some(" --built-in"));
            command += &format!(" --solution {}{}", path_word(file), run_options.flags());
            let context = run_options.context(judged, remarks, command, started);
            let grade = Grade::of(file, &cases);
            Ok((grade, plain(&Report { cases, search: None, context }.closing_screen())))
        }
        Err(error) if matches!(error.downcast_ref(), Some(Halt::Cancelled)) => Err(error),
        Err(error) => {
            let remark = format!("Not judged: {}", printable(&format!("{error:#}")));
            let screen = format!("{remark}\n");
            Ok((Grade::new(file, Verdict::Skipped, 0, suite.entries.len(), remark), screen))
        }
    }
}
