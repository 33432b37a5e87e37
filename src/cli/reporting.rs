//! The arguments that choose how a report is written.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::destination::{Destination, check_all};
use super::output;
use super::signed_file::{DID_NOT_FINISH, SignedFile};
use crate::format::page;
use crate::format::{Report, github, json, junit};
use crate::platform::real_path;
use crate::report::Detail;
use crate::solution::Halt;
use crate::suite::has_case_name;
use crate::user_code::language::Language;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Junit,
    Github,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Report")]
pub struct Reporting {
    /// Print only the closing screen
    #[arg(short, long, overrides_with = "verbose")]
    quiet: bool,
    /// Show every failure in full
    #[arg(short, long)]
    verbose: bool,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Format,
    /// Also write the report as a page to FILE
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write a JUnit report to FILE
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    pub force: bool,
}

/// Where a report will go.
pub struct Reporter {
    format: Format,
    html: Option<SignedFile>,
    junit: Option<SignedFile>,
}

impl Reporting {
    pub fn detail(&self, usual: Detail) -> Detail {
        match (self.quiet, self.verbose) {
            (true, _) => Detail::Quiet,
            (_, true) => Detail::Verbose,
            _ => usual,
        }
    }

    /// A report that is also an input would start a new run each time it is written.
    pub fn check_for_watching(&self, solution_files: &[PathBuf]) -> Result<()> {
        for report in self.html.iter().chain(&self.junit) {
            let may_be_watched = has_case_name(report)
                || Language::of(report).is_some()
                || solution_files.contains(report);
            ensure!(
                !may_be_watched,
                "--watch would take {} for a case or a solution; give the report another name",
                report.display()
            );
        }
        Ok(())
    }

    /// `other` is a further file that the command writes. `inputs` lists those that it reads.
    pub fn check(
        &self,
        other: Option<&Path>,
        inputs: impl FnOnce() -> Vec<PathBuf>,
    ) -> Result<Reporter> {
        let outputs: Vec<&Path> =
            [self.html.as_deref(), self.junit.as_deref(), other].into_iter().flatten().collect();
        Destination::check_distinct(&outputs)?;
        let is_taken = |path: &&Path| real_path(path).is_ok_and(|real| real.exists());
        let inputs = if outputs.iter().any(is_taken) { inputs() } else { Vec::new() };
        let begin = |path: &Option<PathBuf>, placeholder: String| {
            let begin = |path| SignedFile::begin_report(path, &placeholder, self.force, &inputs);
            path.as_deref().map(begin).transpose()
        };
        // Both are dealt with whatever the first says, so that neither stays green.
        let mut files = check_all([
            begin(&self.html, page::of_error(DID_NOT_FINISH)?),
            begin(&self.junit, junit::of_error(DID_NOT_FINISH)),
        ])?
        .into_iter();
        Ok(Reporter {
            format: self.format,
            html: files.next().flatten(),
            junit: files.next().flatten(),
        })
    }
}

impl Reporter {
    /// Puts a run's error in its reports.
    pub fn record_error(&self, error: &anyhow::Error) {
        if matches!(error.downcast_ref(), Some(Halt::Cancelled)) {
            // The files still say that the run did not finish.
            return;
        }
        let message = format!("{error:#}");
        self.record_in_files(&message);
        // The run's own error is the one to show, and not one from writing it.
        let _ = match self.format {
            Format::Junit => output::print(&junit::of_error(&message)),
            Format::Github => print_error_for_github(&message),
            Format::Human | Format::Json => Ok(()),
        };
    }

    fn record_in_files(&self, message: &str) {
        let _ = self.junit.iter().try_for_each(|file| file.write(&junit::of_error(message)));
        let _ = self.html.iter().try_for_each(|file| file.write(&page::of_error(message)?));
    }

    /// Writes the report and returns its exit code. An output that fails costs no other.
    pub fn deliver(&self, report: &Report<'_>) -> Result<u8> {
        let outputs = [
            self.junit.iter().try_for_each(|file| file.write(&report.junit())),
            self.html.iter().try_for_each(|file| file.write(&page::of_report(report)?)),
            match self.format {
                Format::Human => output::print_prose(&report.human()),
                Format::Json => output::print(&json::line(report)?),
                Format::Junit => {
                    // JUnit has no place for these.
                    report.context.notes.iter().for_each(|note| output::note(note));
                    output::print(&report.junit())
                }
                Format::Github => print_for_github(
                    &report.github_annotations(workspace().as_deref()),
                    &report.human(),
                    &report.github_summary(),
                ),
            },
        ];
        outputs.into_iter().collect::<Result<()>>().map(|()| report.cases.verdict().exit_code())
    }
}

/// The folder that GitHub Actions checks out into.
pub fn workspace() -> Option<PathBuf> {
    env::var_os("GITHUB_WORKSPACE").map(PathBuf::from)
}

/// The `report` is the one that a terminal gets.
pub fn print_for_github(annotations: &str, report: &str, summary: &str) -> Result<()> {
    output::print(annotations).and(output::print_to_log(report)).and(append_summary(summary))
}

pub fn print_error_for_github(message: &str) -> Result<()> {
    print_for_github(&github::annotation_of_error(message), "", &github::summary_of_error(message))
}

fn append_summary(markdown: &str) -> Result<()> {
    let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let file = File::options().append(true).create(true).open(path);
    file.and_then(|mut file| file.write_all(markdown.as_bytes()))
        .context("cannot write $GITHUB_STEP_SUMMARY")
}
