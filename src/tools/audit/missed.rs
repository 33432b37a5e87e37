//! The missed bugs in words, with those of one kind told together.

use std::cmp::Reverse;
use std::path::Path;

use super::{Audit, Bug, Cure};
use crate::notation::as_calls;
use crate::text::{count, printable};
use crate::tools::bugs::{Mutant, gaps};

const MAX_MOVES_SHOWN: usize = 12;
/// With more of the listed bugs than this, only their names are given.
const MAX_LISTED_IN_FULL: usize = 3;

/// One missed bug, or several of a kind.
pub struct Missed<'a> {
    pub title: String,
    /// Never empty.
    pub lines: Vec<String>,
    /// For a wrong solution of the user's.
    pub file: Option<&'a Path>,
}

impl Audit {
    /// The user's own come last, nearest to the verdict.
    pub fn missed_in_groups(&self) -> Vec<Missed<'_>> {
        let missed = || self.bugs.iter().filter(|bug| !bug.is_caught());
        let (own, listed): (Vec<&Bug>, Vec<&Bug>) =
            missed().filter(|bug| bug.mutant.is_none()).partition(|bug| bug.file.is_some());

        let mut groups = by_operator(missed().filter_map(|bug| bug.mutant).collect());
        if listed.len() > MAX_LISTED_IN_FULL {
            let title = count(listed.len(), if groups.is_empty() { "bug" } else { "other bug" });
            let lines = listed.iter().map(|bug| bug.name.clone()).collect();
            groups.push(Missed { title, lines, file: None });
        } else {
            groups.extend(listed.into_iter().filter_map(|bug| self.in_full(bug)));
        }
        groups.extend(own.into_iter().filter_map(|bug| self.in_full(bug)));
        groups
    }

    fn in_full<'a>(&self, bug: &'a Bug) -> Option<Missed<'a>> {
        let lines = vec![self.describe(bug.cure()?)];
        Some(Missed { title: printable(&bug.name), lines, file: bug.file.as_deref() })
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
        let title = match mutants {
            [only] => only.name(),
            _ => format!("{} bugs that {}", mutants.len(), mutants[0].operator()),
        };
        Missed { title, lines: gaps(mutants), file: None }
    };
    let mut groups: Vec<&[Mutant]> =
        mutants.chunk_by(|a, b| a.operator() == b.operator()).collect();
    groups.sort_by_key(|mutants| Reverse(mutants.len()));
    groups.into_iter().map(group).collect()
}
