//! `audit`.

mod save;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::hints;
use super::output::{print, print_prose};
use super::progress::with_progress;
use super::reporting::{print_error_for_github, print_for_github, workspace};
use super::select::Select;
use super::signals::CleanupGuard;
use super::target::{RunOptions, check_platform};
use crate::advice::Auditing;
use crate::selection::ByDefault;
use crate::suite::Suite;
use crate::text::TextError;
use crate::tools::audit::{Audit, AuditError, Findings};
use crate::tools::grade::files::{self, By, Found};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Github,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    select: Select,
    /// A wrong solution that the suite should reject, or a folder of them; may be repeated
    #[arg(long, value_name = "PATH")]
    wrong: Vec<PathBuf>,
    /// Write a small case for each missed bug into DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
    #[command(flatten)]
    run_options: RunOptions,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    audit_and_print(&arguments).inspect_err(|error| {
        if arguments.format == Format::Github {
            // The run's own error is the one to show, and not one from writing it.
            let _ = print_error_for_github(&format!("{error:#}"));
        }
    })
}

fn audit_and_print(arguments: &Arguments) -> Result<u8> {
    let Arguments { select, wrong, save, format, run_options } = arguments;
    let started = Instant::now();
    let judge = run_options.judge()?;
    let Found { submissions: solutions, passed_over } = find_solutions(wrong)?;
    if let Some(folder) = save {
        save::check_folder(folder)?;
    }
    let selection = select.selection(ByDefault::OwnCases);
    let suite = judge.install(|| Suite::find(&selection));
    let mut notes: Vec<String> = hints::about_suite(&selection, &suite).collect();

    let _guard = (!solutions.is_empty()).then(CleanupGuard::take).transpose()?;
    let mut audit = with_progress(suite.entries.len(), "cases", |progress| {
        Audit::of(suite, selection.alternating, &judge, progress)
    });
    for file in passed_over.into_iter().filter(|file| !file.is_note()) {
        if selection.strict || wrong.contains(&file.path) {
            let cause = TextError::new(None, format!("passed over: {}", file.reason));
            audit.errors.push(AuditError { path: file.path, cause });
        } else {
            notes.push(file.line() + ".");
        }
    }
    with_progress(solutions.len(), "wrong solutions", |progress| {
        solutions.iter().try_for_each(|solution| {
            let limits = run_options.limits();
            audit.add_wrong_solution(&solution.path, limits, run_options.isolate, &judge, progress)
        })
    })?;
    // What seems to be missed may be what an invalid case would catch.
    let is_complete = audit.errors.is_empty();
    if is_complete {
        let wants_every_game = save.is_some() || *format == Format::Json;
        with_progress(audit.missed(), "searches", |progress| {
            audit.search_for_cures(wants_every_game, &judge, progress)
        })?;
    }
    let this_run =
        Auditing { selection, wrong: wrong.clone(), limits: run_options.as_asked(), save: None };
    let saved = save.as_ref().map(|folder| save::missing_cases(&audit, folder, &this_run));
    let findings = Findings {
        redundant: with_progress(2 * audit.suite.entries.len(), "comparisons", |progress| {
            judge.install(|| audit.redundant(progress))
        }),
        audit: &audit,
        saved: saved.transpose()?,
        save_command: save::command(&this_run),
        notes,
        elapsed: started.elapsed(),
    };
    match format {
        Format::Human => print_prose(&findings.human()),
        Format::Json => print(&findings.json()?),
        Format::Github => print_for_github(
            &findings.github_annotations(workspace().as_deref()),
            &findings.human(),
            &findings.github_summary(),
        ),
    }?;
    Ok(audit.exit_code())
}

fn find_solutions(paths: &[PathBuf]) -> Result<Found> {
    if !paths.is_empty() {
        check_platform()?;
    }
    for folder in paths.iter().filter(|path| path.is_dir()) {
        let is_empty = files::find(std::slice::from_ref(folder), By::File)?.submissions.is_empty();
        ensure!(
            !is_empty,
            "{} holds no solution in a language that the judge knows",
            folder.display()
        );
    }
    files::find(paths, By::File)
}
