//! `fix`.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use super::destination::Destination;
use super::hints;
use super::output::{note, print_prose};
use crate::advice::Advice;
use crate::case::{Change, Fix};
use crate::report::contradictions;
use crate::selection::Selection;
use crate::suite::{Entry, Suite};
use crate::text::{TextError, count, printable_path};

#[derive(clap::Args)]
pub struct Arguments {
    /// Case files and folders [default: the nearest `cases` folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also correct an `expected` that the rules contradict, or that has the wrong length
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum FixResult {
    Right,
    Changed,
    Contradicted,
    Refused,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let selection = Selection { paths: arguments.paths, ..Selection::default() };
    let suite = Suite::find(&selection);
    ensure!(
        !suite.has_built_in,
        "there is no ./cases; name the cases to fix, as in `{}`",
        Advice::Fix { paths: vec![".".into()], force: arguments.force }
    );
    let mut results: Vec<FixResult> = Vec::new();
    for entry in &suite.entries {
        let (result, message) = fix(entry, arguments.force).unwrap_or_else(|error| {
            note(&format!("error: {error:#}"));
            (FixResult::Refused, String::new())
        });
        print_prose(&message)?;
        results.push(result);
    }
    // Of two equal games, the one that was just completed is the newcomer.
    let mut cases: Vec<(&Entry, &FixResult)> = suite.entries.iter().zip(&results).collect();
    cases.sort_by_key(|(_, result)| **result == FixResult::Changed);
    let named: Vec<&Entry> = cases.into_iter().map(|(entry, _)| entry).collect();
    hints::about_overlaps(&Suite::find(&Selection::default()), &named);
    hints::hidden_folders(&selection).into_iter().for_each(|hint| note(&hint));
    suite.passed_over.iter().for_each(|other| note(&other.to_string()));
    let tally = |result: FixResult| results.iter().filter(|other| **other == result).count();
    let mut summary = format!(
        "Changed {} of {} (from {suite})",
        tally(FixResult::Changed),
        count(suite.case_count(), "case")
    );
    if tally(FixResult::Refused) > 0 {
        summary += &format!("; {} could not be fixed", tally(FixResult::Refused));
    }
    if tally(FixResult::Contradicted) > 0 {
        summary += &format!(
            "; the rules contradict {}. If the moves are as you meant them, --force corrects `expected`",
            tally(FixResult::Contradicted)
        );
    }
    print_prose(&(summary + ".\n"))?;
    Ok(if tally(FixResult::Refused) > 0 { 2 } else { u8::from(tally(FixResult::Contradicted) > 0) })
}

fn fix(entry: &Entry, force: bool) -> Result<(FixResult, String)> {
    let (path, name) = (&entry.path, printable_path(&entry.path));
    let invalid = |error: TextError| anyhow!("invalid case {}", error.in_file(path));
    let original = entry.bytes().map_err(invalid)?;
    let Fix { change, bytes } = Fix::of(&original).map_err(invalid)?;
    let message = match change {
        Change::None => return Ok((FixResult::Right, String::new())),
        Change::FillIn => format!("Filled in {name}\n"),
        Change::FillAgain if force => format!("Filled in {name} again\n"),
        // The error gives both lengths, and the command with --force.
        Change::FillAgain => {
            return entry.load().map(|_| (FixResult::Right, String::new())).map_err(invalid);
        }
        Change::Correct(old) if force => format!("Corrected {name}\n{}", contradictions(&old)),
        Change::Correct(old) => {
            return Ok((
                FixResult::Contradicted,
                format!("The rules contradict {name}\n{}", contradictions(&old)),
            ));
        }
    };
    // A rename would replace even a file that may not be written, and root may write any.
    let is_writable = !path.metadata()?.permissions().readonly()
        && File::options().write(true).open(path).is_ok();
    ensure!(is_writable, "{name} is read-only, and was left as it is");
    let is_unchanged = || entry.bytes().is_ok_and(|now| now == original);
    let is_written = Destination::check(path, true)?.write_if(&bytes, is_unchanged)?;
    ensure!(is_written, "{name} was saved while `fix` worked on it, and was left as it is");
    Ok((FixResult::Changed, message))
}
