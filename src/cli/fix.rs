//! `fix`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::destination::Destination;
use super::output::{note, print_prose};
use super::{COULD_NOT_JUDGE, hints};
use crate::advice::Advice;
use crate::case::{Change, Fix};
use crate::report::contradictions;
use crate::selection::{CASES, Selection};
use crate::suite::{Entry, Suite, cases_at_hand};
use crate::text::{TextError, count, dotted_path, printable_path};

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
    let default = selection.paths.is_empty().then(|| selection.default_folder());
    if let Some(folder) = default.filter(|folder| arguments.force && folder != Path::new(CASES)) {
        ask_for_a_path(folder);
        return Ok(COULD_NOT_JUDGE);
    }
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
            "; the rules contradict {}. If the moves are right, this corrects `expected`: {}",
            tally(FixResult::Contradicted),
            Advice::Fix { paths: suite.roots.clone(), force: true }
        );
    } else {
        summary += ".";
    }
    print_prose(&(summary + "\n"))?;
    Ok(if tally(FixResult::Refused) > 0 { 2 } else { u8::from(tally(FixResult::Contradicted) > 0) })
}

/// The suite is read from any folder, but what cannot be undone is done only in sight.
fn ask_for_a_path(suite: PathBuf) {
    let forced = |path: PathBuf| Advice::Fix { paths: vec![path], force: true };
    note(&format!(
        "error: from here, --force needs a path, since it would replace `expected` anywhere in {}",
        dotted_path(&suite)
    ));
    if cases_at_hand().next().is_some() {
        note(&format!("For this folder: {}", forced(".".into())));
    }
    note(&format!("For the whole suite: {}", forced(suite)));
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
