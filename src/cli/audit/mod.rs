//! `audit`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};

use super::destination::Destination;
use super::output::{print, print_prose};
use super::progress::with_progress;
use super::reporting::{print_error_for_github, print_for_github, repository};
use super::select::Select;
use super::signals::CleanupGuard;
use super::target::{RunOptions, check_platform};
use super::{hints, rerun};
use crate::case::Case;
use crate::platform::with_slashes;
use crate::suite::{Selection, Suite};
use crate::text::path_word;
use crate::tools::audit::{Audit, Findings, NewCase};
use crate::tools::grade::files::{self, By};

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
    let mut notes: Vec<String> = Vec::new();
    let solutions = wrong_solutions(wrong, &mut notes)?;
    if let Some(folder) = save {
        free_destination(folder, "case")?;
    }
    let selection = select.selection(false);
    let suite = judge.install(|| Suite::find(&selection));
    notes.extend(hints::about_suite(&selection, &suite));

    let _guard = (!solutions.is_empty()).then(CleanupGuard::take).transpose()?;
    let mut audit = with_progress(suite.entries.len(), "cases", |progress| {
        Audit::of(suite, selection.alternating, &judge, progress)
    });
    with_progress(solutions.len(), "wrong solutions", |progress| {
        solutions.iter().try_for_each(|file| {
            let limits = run_options.limits();
            audit.add_wrong_solution(file, limits, run_options.isolate, &judge, progress)
        })
    })?;
    // What seems to be missed may be what an invalid case would catch.
    let is_complete = audit.errors.is_empty();
    if is_complete {
        with_progress(audit.missed(), "searches", |progress| {
            audit.search_for_cures(&judge, progress)
        })?;
    }
    let saved = save.as_ref().map(|folder| save_cases(&audit.missing_cases()?, folder));
    let findings = Findings {
        redundant: with_progress(2 * audit.suite.entries.len(), "comparisons", |progress| {
            judge.install(|| audit.redundant(progress))
        }),
        audit: &audit,
        saved: saved.transpose()?,
        save_command: rerun::this_run(&[format!(
            "--save {}",
            path_word(&found_folder(&selection))
        )]),
        notes,
        elapsed: started.elapsed(),
    };
    match format {
        Format::Human => print_prose(&findings.human()),
        Format::Json => print(&findings.json()?),
        Format::Github => print_for_github(
            &findings.github_annotations(repository().as_deref()),
            &findings.github_summary(),
        ),
    }?;
    Ok(audit.exit_code())
}

fn wrong_solutions(paths: &[PathBuf], notes: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    if !paths.is_empty() {
        check_platform()?;
    }
    let found = files::find(paths, By::File)?;
    let solutions: Vec<PathBuf> = found.submissions.into_iter().map(|each| each.path).collect();
    for folder in paths.iter().filter(|path| path.is_dir()) {
        let is_empty = files::find(std::slice::from_ref(folder), By::File)?.submissions.is_empty();
        ensure!(
            !is_empty,
            "{} holds no solution in a language that the judge knows",
            folder.display()
        );
    }
    notes.extend(found.passed_over.iter().map(|file| file.line() + "."));
    Ok(solutions)
}

/// A folder in which the same audit will find the new cases.
fn found_folder(selection: &Selection) -> PathBuf {
    let folder = selection.roots().into_iter().find(|root| root.is_dir());
    folder.unwrap_or("cases".into()).join("found")
}

fn save_cases(cases: &[NewCase<'_>], folder: &Path) -> Result<Vec<PathBuf>> {
    let mut saved: Vec<PathBuf> = Vec::new();
    for new in cases {
        let case = Case::from_game(new.game.clone(), Some(&format!("Catches: {}", new.bug.name)))?;
        let destination = free_destination(folder, &new.file_stem())?;
        destination.write(case.to_yaml()?)?;
        saved.push(destination.path);
    }
    saved.first().inspect(|file| hints::after_saving(file));
    Ok(saved)
}

/// With a number, if a file has that name.
fn free_destination(folder: &Path, stem: &str) -> Result<Destination> {
    let mut path = folder.join(format!("{stem}.yaml"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.yaml"));
    }
    Destination::check_for_case(&with_slashes(path), false)
}
