//! Finds a game for each missed bug, and chooses the cases to save.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::search::{cure_by_search, settings};
use super::{Audit, Bug, Cure, Fate};
use crate::game::Game;
use crate::judge::{Judge, Progress, Session};
use crate::solution::{Halt, Solution};
use crate::tools::bugs::Mutant;
use crate::tools::stress::{Search, Settings, failure_in};

/// The searches to try, each by its largest n and whether its games are in turns. Small boards come
/// first since they are quick, and a game in turns is one that any suite can use.
const SEARCHES: [(usize, bool); 3] = [(8, true), (Game::MAX_N, true), (Game::MAX_N, false)];

/// A game to save, and the bug to name it after.
#[derive(Clone, Copy)]
pub struct NewCase<'a> {
    pub bug: &'a Bug,
    pub game: &'a Game,
}

impl Audit {
    /// Unless it is for `every_bug`, it searches only for the games that the report shows.
    /// `progress` is called for each missed bug.
    pub fn search_for_cures(
        &mut self,
        every_bug: bool,
        judge: &Judge,
        progress: Progress<'_>,
    ) -> Result<(), Halt> {
        let searches = SEARCHES.iter().filter(|(_, in_turns)| *in_turns || !self.alternating);
        // The generated games are known to find every built-in bug, but not every one of the user's.
        let plays_suite = self.bugs.iter().any(|bug| bug.file.is_some() && !bug.is_caught());
        let plan =
            move |n, in_turns| Search::new(Settings { plays_suite, ..settings(n, in_turns) });
        // Planning takes a moment, and a strong suite needs none.
        let searches: Vec<_> =
            searches.map(|&(n, in_turns)| LazyLock::new(move || plan(n, in_turns))).collect();
        let is_shown = self.is_told_in_full();
        for bug in self.bugs.iter_mut().filter(|bug| !bug.is_caught()) {
            progress();
            let is_due =
                matches!(bug.cure(), Some(Cure::NotSearched)) && (every_bug || is_shown(bug));
            let Some(solution) = bug.solution.as_ref().filter(|_| is_due) else { continue };
            let mut found = cure_by_design(bug.mutant, &**solution)?;
            for search in &searches {
                if matches!(found, Cure::NotSearched | Cure::NoFailure(_)) {
                    found = cure_by_search(search, judge, &**solution)?;
                }
            }
            bug.fate = Fate::Missed(found);
        }
        Ok(())
    }

    /// A bug that an earlier game catches needs no case of its own. Small boards come first, and on
    /// each the long games, which pass through the positions of many short ones.
    pub fn missing_cases(&self) -> Result<Vec<NewCase<'_>>, Halt> {
        let mut found: Vec<NewCase<'_>> = self.bugs.iter().filter_map(NewCase::of).collect();
        found.sort_by_key(|new| (new.game.n(), Reverse(new.game.moves().len())));
        let mut chosen: Vec<NewCase<'_>> = Vec::new();
        for new in found {
            if !new.bug.fails_any(chosen.iter().map(|other| other.game))? {
                chosen.push(new);
            }
        }
        Ok(chosen)
    }
}

impl<'a> NewCase<'a> {
    fn of(bug: &'a Bug) -> Option<Self> {
        match bug.cure()? {
            Cure::Game(game) => Some(Self { bug, game }),
            _ => None,
        }
    }

    /// The bug's name, or its solution's, in lower-case words that any file system takes.
    pub fn file_stem(&self) -> String {
        let own = self.bug.file.as_deref().and_then(|file| file.file_stem());
        let name = own.map_or(self.bug.name.as_str().into(), |stem| stem.to_string_lossy());
        let name = name.to_lowercase().replace([',', '\''], "");
        let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
        let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        if stem.is_empty() { "case".to_owned() } else { stem.chars().take(60).collect() }
    }
}

impl Bug {
    /// Each game is played alone, as its case must catch the bug in any suite.
    fn fails_any<'a>(&self, games: impl Iterator<Item = &'a Game>) -> Result<bool, Halt> {
        let Some(solution) = &self.solution else { return Ok(false) };
        for game in games {
            let failure = failure_in(game.clone(), &mut Session::new(&**solution))?;
            if failure.is_some_and(|failure| !failure.is_only_a_limit()) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// A mutant knows its own smallest game, which is played all the same.
fn cure_by_design(mutant: Option<Mutant>, solution: &dyn Solution) -> Result<Cure, Halt> {
    let Some(game) = mutant.and_then(Mutant::smallest_failing_game) else {
        return Ok(Cure::NotSearched);
    };
    let failure = failure_in(game, &mut Session::new(solution))?;
    Ok(failure.map_or(Cure::NotSearched, |failure| Cure::Game(failure.game().clone())))
}
