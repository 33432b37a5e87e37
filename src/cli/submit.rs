//! `submit` and `run`.

use anyhow::Result;
use ttt_judge::judge::{Options, judge};
use ttt_judge::report::Rerun;

use super::output::with_progress;
use super::reporting::Reporting;
use super::select::Select;
use super::target::Target;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    select: Select,
    /// Skip the cases after the first failure
    #[arg(long)]
    fail_fast: bool,
    /// Go on after three time-outs
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    reporting: Reporting,
}

/// `run` differs in its default cases, and in showing the ones that pass.
pub fn run(arguments: Arguments, is_run: bool) -> Result<u8> {
    let Arguments { select, fail_fast, keep_going, target, reporting } = arguments;
    let reporter = reporting.check()?;
    target.start_threads()?;
    let suite = select.suite(is_run);
    let options = Options { fail_fast, keep_going, keep_passes: is_run };
    let report = with_progress(suite.entries.len(), "cases", |progress| -> Result<_> {
        Ok(judge(suite, &target.prepare()?, options, progress)?)
    })?;
    let whole_run = format!("{}{}", if is_run { "run" } else { "submit" }, select.words());
    reporter.deliver(&report, &Rerun { solution_flags: target.words(), whole_run }, is_run)
}
