//! A line each for the ways in which a run may not be the one that the user meant.

use std::path::Path;

use rayon::prelude::*;
use ttt_judge::Game;
use ttt_judge::judge::{CaseResult, SuiteReport};
use ttt_judge::language::{LANGUAGES, Language};
use ttt_judge::platform::CAN_RUN_SOLUTIONS;
use ttt_judge::suite::{BUILT_IN, Entry, STRAY_CAUSE, Selection, Suite};
use ttt_judge::text::{TextError, count, path_word};

use super::output::note;

/// For a run that was given nothing to judge.
pub fn unjudged_solution() -> Option<String> {
    let mut starters = LANGUAGES.iter().map(|language| language.starter_file);
    let file = starters.find(|file| CAN_RUN_SOLUTIONS && Path::new(file).is_file())?;
    Some(format!("{file} was not judged: add --solution {file}"))
}

pub fn about_suite(selection: &Selection, suite: &Suite) -> impl Iterator<Item = String> {
    let is_default = selection.paths.is_empty() && !suite.has_built_in;
    let hidden = is_default.then(|| hidden_built_in(selection.default_folder())).flatten();
    hidden.into_iter().chain(strays(suite))
}

pub fn strays(suite: &Suite) -> Option<String> {
    suite.strays.first().map(|first| {
        let more =
            (suite.strays.len() > 1).then(|| format!(" and {} more", suite.strays.len() - 1));
        format!("Passed over {}{}: {STRAY_CAUSE}.", path_word(first), more.unwrap_or_default())
    })
}

/// Says so if the suite that `submit` takes already holds a game that is about to be saved.
pub fn twin_of(game: &Game, new_file: &Path) -> Option<String> {
    let is_replaced = |entry: &Entry| {
        entry.is_on_disk()
            && entry
                .path
                .canonicalize()
                .is_ok_and(|path| new_file.canonicalize().is_ok_and(|new| new == path))
    };
    let suite = Suite::find(&Selection::default());
    let holds_the_game =
        |entry: &&Entry| entry.load().is_ok_and(|case| case.game() == game) && !is_replaced(entry);
    let twin = suite.entries.par_iter().find_first(holds_the_game)?;
    let kind = if twin.is_on_disk() { "" } else { "the built-in " };
    Some(format!("The same game is in {kind}{}.", path_word(&twin.path)))
}

/// Says so if a new case's folder now takes the built-in suite's place.
pub fn after_saving(case: &Path) {
    let folder = Path::new("cases");
    if let (Ok(real_case), Ok(real_folder)) = (case.canonicalize(), folder.canonicalize())
        && real_case.starts_with(real_folder)
        && let Some(hint) = hidden_built_in(folder)
    {
        note(&hint);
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
        format!(
            "./{} is used instead of the {cases}; add --built-in to use both.",
            folder.display()
        )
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
