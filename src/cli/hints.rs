//! A line each for the ways in which a run may not be the one that the user meant.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::output::note;
use crate::judge::{CaseResult, SuiteReport};
use crate::platform::CAN_RUN_SOLUTIONS;
use crate::selection::{LeftOut, Selection, cases_folder, cases_folders};
use crate::suite::{Entry, Suite, overlaps};
use crate::text::{TextError, count, dotted_path, list, path_word};
use crate::user_code::language::{LANGUAGES, Language};

/// For a run that was given nothing to judge.
pub fn unjudged_solution() -> Option<String> {
    let mut starters = LANGUAGES.iter().map(|language| language.starter_file);
    let file = starters.find(|file| CAN_RUN_SOLUTIONS && Path::new(file).is_file())?;
    Some(format!("{file} was not judged: add --solution {file}"))
}

pub fn about_suite(selection: &Selection, suite: &Suite) -> impl Iterator<Item = String> {
    let hidden = hidden_folders(selection);
    let [filters, skips] = [suite.about_unmatched_filters(), suite.about_unmatched_skips()]
        .map(|hint| Some(hint? + "."));
    [hidden, filters, skips, left_out(suite.left_out), passed_over(suite)].into_iter().flatten()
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

/// Says so if a bare `submit` would not judge a new case, or would leave out a suite further up.
pub fn after_saving(case: &Path) {
    let selection = Selection::default();
    let suite = Suite::find(&selection);
    if suite.has_files(&[case.to_owned()]) {
        return hidden_folders(&selection).into_iter().for_each(|hint| note(&hint));
    }
    let folder = cases_folder();
    let real_paths = case.canonicalize().ok().zip(folder.canonicalize().ok());
    let is_inside = real_paths.is_some_and(|(case, folder)| case.starts_with(folder));
    note(&format!(
        "{} {} {}, so `submit` judges it only if you name it.",
        path_word(case),
        if is_inside { "is hidden in" } else { "lies outside" },
        dotted_path(&folder)
    ));
}

/// The `cases` folders further up, which a run with no path does not reach.
pub fn hidden_folders(selection: &Selection) -> Option<String> {
    let folders = selection.paths.is_empty().then(cases_folders)?;
    let (nearest, hidden) = folders.split_first().filter(|(_, hidden)| !hidden.is_empty())?;
    let hidden = list(hidden.iter().map(|folder| dotted_path(folder)), "and");
    Some(format!("From here, {} is used instead of {hidden}.", dotted_path(nearest)))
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
