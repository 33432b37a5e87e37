//! The arguments that choose how a report is written.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ttt_judge::judge::Report;
use ttt_judge::report::{self, Rerun};

use super::destination::Destination;
use super::output;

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
    /// The form of standard output
    #[arg(long, default_value = "human")]
    format: Format,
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
    junit: Option<Destination>,
}

impl Reporting {
    pub fn check(&self) -> Result<Reporter> {
        let check = |path: &PathBuf| {
            Destination::check(path, self.force || holds_nothing_of_the_users(path))
        };
        Ok(Reporter { format: self.format, junit: self.junit.as_ref().map(check).transpose()? })
    }
}

/// True of an earlier report, and of the empty file that `mktemp` makes.
fn holds_nothing_of_the_users(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(200).read_to_end(&mut start)).is_ok();
    is_read && (start.is_empty() || report::is_junit_report(&String::from_utf8_lossy(&start)))
}

impl Reporter {
    /// Writes the report and returns its exit code.
    pub fn deliver(&self, report: &Report, rerun: &Rerun, in_full: bool) -> Result<u8> {
        let saved =
            self.junit.iter().try_for_each(|file| file.write(report::junit(report, rerun)?));
        output::print(&match self.format {
            Format::Human => report::human(report, rerun, in_full),
            Format::Json => report::json(report)?,
            Format::Junit => report::junit(report, rerun)?,
            Format::Github => report::github(report, rerun),
        })?;
        saved.map(|()| report.exit_code())
    }
}
