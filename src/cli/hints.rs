//! A line each for the ways in which a run may not be the one that the user meant.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::output::note;
use crate::judge::{CaseResult, SuiteReport};
use crate::platform::CAN_RUN_SOLUTIONS;
use crate::selection::{LeftOut, Selection};
use crate::suite::{BUILT_IN, Entry, Suite, overlaps};
use crate::text::{TextError, count, path_word};
use crate::user_code::language::{LANGUAGES, Language};

/// For a run that was given nothing to judge.
pub fn unjudged_solution() -> Option<String> {
    let mut starters = LANGUAGES.iter().map(|language| language.starter_file);
    let file = starters.find(|file| CAN_RUN_SOLUTIONS && Path::new(file).is_file())?;
    Some(format!("{file} was not judged: add --solution {file}"))
}

pub fn about_suite(selection: &Selection, suite: &Suite) -> impl Iterator<Item = String> {
    let is_default = selection.paths.is_empty() && !suite.has_built_in;
    let hidden = is_default.then(|| hidden_built_in(selection.default_folder())).flatten();
    let hidden = hidden.map(|hint| format!("{hint}; add --built-in to use both."));
    let unmatched = suite.about_unmatched_filters().map(|hint| hint + ".");
    [hidden, unmatched, left_out(suite.left_out), passed_over(suite)].into_iter().flatten()
}

fn left_out(LeftOut { by_filter, by_skip, by_alternating }: LeftOut) -> Option<String> {
    let flags = [("--filter", by_filter), ("--skip", by_skip), ("--alternating", by_alternating)];
    let sentences: Vec<String> = flags
        .into_iter()
        .filter(|(_, cases)| *cases > 0)
        .map(|(flag, cases)| format!("{flag} left out {}.", count(cases, "case")))
        .collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn passed_over(suite: &Suite) -> Option<String> {
    let (first, others) = suite.passed_over.split_first()?;
    Some(match others.len() {
        0 => first.to_string(),
        more => format!("{first} Passed over {more} more; --strict names them all."),
    })
}

/// Names the case that covers each of `new`, among those of `suite` and the rest of `new`.
pub fn about_overlaps(suite: &Suite, new: &[&Entry]) {
    let real_path = |entry: &Entry| entry.path.canonicalize().ok().filter(|_| entry.is_on_disk());
    let new_files: HashSet<PathBuf> = new.iter().filter_map(|entry| real_path(entry)).collect();
    let is_new = |entry: &Entry| real_path(entry).is_some_and(|path| new_files.contains(&path));
    let old = suite.entries.iter().filter(|entry| !is_new(entry));
    let entries: Vec<&Entry> = old.chain(new.iter().copied()).collect();
    for overlap in overlaps(&entries, &|| {}).iter().filter(|overlap| is_new(overlap.case)) {
        note(&format!("{overlap}."));
    }
}

/// Says so if a new case's folder now takes the built-in suite's place.
pub fn after_saving(case: &Path) {
    let folder = Path::new("cases");
    if let (Ok(real_case), Ok(real_folder)) = (case.canonicalize(), folder.canonicalize())
        && real_case.starts_with(real_folder)
        && let Some(hint) = hidden_built_in(folder)
    {
        note(&format!("{hint}; `submit --built-in` uses both."));
    }
}

/// A folder that holds most of the built-in cases is the user's own copy of them.
fn hidden_built_in(folder: &Path) -> Option<String> {
    let paths: Vec<&Path> = BUILT_IN
        .iter()
        .map(|(path, _)| Path::new(path))
        .filter(|path| path.starts_with(folder))
        .collect();
    let has_most = paths.iter().filter(|path| path.exists()).nth(paths.len() / 2).is_some();
    (!has_most && folder.exists()).then(|| {
        let cases = count(paths.len(), "built-in case");
        format!("./{} is used instead of the {cases}", folder.display())
    })
}

/// Says what a solution is, in place of why it is not valid YAML.
pub fn explain_solutions_named_as_cases(report: &mut SuiteReport<'_>) {
    for (entry, result) in report.suite.entries.iter().zip(&mut report.results) {
        if let CaseResult::Invalid(error) = result
            && Language::of(&entry.path).is_some()
        {
            let advice =
                format!("not a case; to judge it, use --solution {}", path_word(&entry.path));
            **error = TextError::new(None, advice);
        }
    }
}
