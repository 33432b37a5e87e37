//! The missed bugs in words, with those of one kind told together.

use std::cmp::Reverse;
use std::path::Path;

use super::{Audit, Bug, Cure};
use crate::notation::as_calls;
use crate::text::{count, list, printable};
use crate::tools::bugs::{Mutant, shared_site};

const MAX_MOVES_SHOWN: usize = 12;
/// With more of the listed bugs than this, only this many are named, and no game is shown.
const MAX_LISTED_IN_FULL: usize = 3;

/// One missed bug, or several of a kind.
pub struct Missed<'a> {
    pub title: String,
    /// What to do about it, or why nothing can be done.
    pub detail: String,
    /// For a wrong solution of the user's.
    pub file: Option<&'a Path>,
}

impl Audit {
    /// The user's own come last, nearest to the verdict.
    pub fn missed_in_groups(&self) -> Vec<Missed<'_>> {
        let missed = || self.bugs.iter().filter(|bug| !bug.is_caught());
        let mut groups = by_operator(missed().filter_map(|bug| bug.mutant).collect());
        let listed = self.missed_listed_bugs();
        if listed.len() > MAX_LISTED_IN_FULL {
            let title = count(listed.len(), if groups.is_empty() { "bug" } else { "other bug" });
            let names =
                listed.iter().take(MAX_LISTED_IN_FULL).map(|bug| format!("\"{}\"", bug.name));
            let detail =
                format!("They include {}. --format json names them all.", list(names, "and"));
            groups.push(Missed { title, detail, file: None });
        }
        let is_told_in_full = self.is_told_in_full();
        groups.extend(
            missed().filter(|bug| is_told_in_full(bug)).filter_map(|bug| self.in_full(bug)),
        );
        groups
    }

    /// Whether the report would show a missed bug by itself, with its game.
    pub(super) fn is_told_in_full(&self) -> impl Fn(&Bug) -> bool + use<> {
        let are_listed_few = self.missed_listed_bugs().len() <= MAX_LISTED_IN_FULL;
        move |bug| bug.file.is_some() || (bug.mutant.is_none() && are_listed_few)
    }

    fn missed_listed_bugs(&self) -> Vec<&Bug> {
        let is_listed = |bug: &&Bug| bug.mutant.is_none() && bug.file.is_none();
        self.bugs.iter().filter(|bug| !bug.is_caught()).filter(is_listed).collect()
    }

    fn in_full<'a>(&self, bug: &'a Bug) -> Option<Missed<'a>> {
        let detail = self.describe(bug.cure()?);
        Some(Missed { title: printable(&bug.name), detail, file: bug.file.as_deref() })
    }

    /// What would catch a missed bug.
    pub fn describe(&self, cure: &Cure) -> String {
        match cure {
            Cure::NotSearched => "No case catches it.".to_owned(),
            Cure::Game(game) => {
                let more = match game.moves().len().saturating_sub(MAX_MOVES_SHOWN) {
                    0 => String::new(),
                    more => format!(", … {more} more"),
                };
                format!("This game would catch it: {}{more}", as_calls(game, MAX_MOVES_SHOWN))
            }
            Cure::FailsOnlyAfterOthers => "It failed a game in a search, but passed that game \
                                           alone, so no one case is known to catch it."
                .to_owned(),
            Cure::NotRepeatable => "It is not repeatable: a failure did not come back when its \
                                    game was played again."
                .to_owned(),
            Cure::NoFailure(record) => {
                let kind = if self.alternating { " played in turns" } else { "" };
                let (games, covered) = (record.games(), record.covered());
                format!(
                    "It may be right: a search of {games} games{kind} found no failure. {covered}"
                )
            }
        }
    }
}

/// The largest group comes first.
fn by_operator(mut mutants: Vec<Mutant>) -> Vec<Missed<'static>> {
    mutants.sort_by_key(|mutant| mutant.operator());
    let group = |mutants: &[Mutant]| {
        let first = mutants[0];
        let (title, verb) = match (mutants.len(), shared_site(mutants).join(" ")) {
            (1, _) => (first.name(), "Add"),
            (bugs, site) => {
                let site = if site.is_empty() { site } else { format!(", all {site}") };
                (format!("{bugs} bugs that {}{site}", first.operator()), "Start with")
            }
        };
        Missed { title, detail: format!("{verb} {}.", first.missing_game()), file: None }
    };
    let mut groups: Vec<&[Mutant]> =
        mutants.chunk_by(|a, b| a.operator() == b.operator()).collect();
    groups.sort_by_key(|mutants| Reverse(mutants.len()));
    groups.into_iter().map(group).collect()
}
