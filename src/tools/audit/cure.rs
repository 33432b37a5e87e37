//! Finds a game for each missed bug, and chooses the cases to save.

use std::sync::LazyLock;
use std::time::Duration;

use super::{Audit, Bug, Cure, Fate};
use crate::game::Game;
use crate::judge::{Judge, Progress, Session};
use crate::solution::{Halt, Solution};
use crate::tools::stress::{Search, Settings, failure_in};

/// Fixed, so that an audit finds the same games every time.
const SEED: u64 = 1;
/// Bounds the shrinking of a long game by its work, which is the same on every machine.
const SHRINK_MOVES: usize = 1_000_000;
/// Only a solution that hangs or is very slow comes near this.
const SHRINK_TIME: Duration = Duration::from_secs(30);
/// The searches to try, each by its largest n and whether its games are in turns. Small boards come
/// first since a game does not always shrink to one, and a game in turns is one that any suite can use.
const SEARCHES: [(usize, bool); 3] = [(6, true), (Game::MAX_N, true), (Game::MAX_N, false)];

/// A game to save, and the bug to name it after.
#[derive(Clone, Copy)]
pub struct NewCase<'a> {
    pub bug: &'a Bug,
    pub game: &'a Game,
}

impl Audit {
    /// `progress` is called after each missed bug.
    pub fn search_for_cures(&mut self, judge: &Judge, progress: Progress<'_>) -> Result<(), Halt> {
        let searches = SEARCHES.iter().filter(|(_, in_turns)| *in_turns || !self.alternating);
        // Planning takes a moment, and a strong suite needs none.
        let searches: Vec<_> = searches.map(|&kind| LazyLock::new(move || plan(kind))).collect();
        for bug in &mut self.bugs {
            let Some(solution) = &bug.solution else { continue };
            for search in &searches {
                bug.fate = Fate::Missed(cure(search, judge, &**solution)?);
                if !matches!(bug.cure(), Some(Cure::NoFailure(_))) {
                    break;
                }
            }
            progress();
        }
        Ok(())
    }

    /// Small games come first, and a bug that one of them catches needs no case of its own.
    pub fn missing_cases(&self) -> Result<Vec<NewCase<'_>>, Halt> {
        let mut found: Vec<NewCase<'_>> = self.bugs.iter().filter_map(NewCase::of).collect();
        found.sort_by_key(|new| new.game.size());
        let mut chosen: Vec<NewCase<'_>> = Vec::new();
        for &new in &found {
            if !new.bug.fails_any(chosen.iter().map(|other| other.game))? {
                chosen.push(new);
            }
        }
        // A game that a later one starts with is nearly always spare.
        for index in (0..chosen.len()).rev() {
            let mut others = chosen.clone();
            let start = others.remove(index).game;
            let is_start = |other: &NewCase<'_>| other.game.prefix(start.moves().len()) == *start;
            if others.iter().any(is_start) && catch_all(&others, &found)? {
                chosen = others;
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
            if failure_in(game.clone(), &mut Session::new(&**solution))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn catch_all(cases: &[NewCase<'_>], wanted: &[NewCase<'_>]) -> Result<bool, Halt> {
    for NewCase { bug, .. } in wanted {
        if !bug.fails_any(cases.iter().map(|case| case.game))? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn plan((max_n, alternating): (usize, bool)) -> Search {
    Search::new(Settings {
        seed: SEED,
        games: None,
        max_n,
        alternating,
        shrink_time: SHRINK_TIME,
        shrink_moves: SHRINK_MOVES,
    })
}

fn cure(search: &Search, judge: &Judge, solution: &dyn Solution) -> Result<Cure, Halt> {
    Ok(match search.run(judge, solution, &|| {})? {
        (record, Some(failure)) if record.is_shrunk() => Cure::Game(failure.game().clone()),
        (_, Some(_)) => Cure::FailsOnlyAfterOthers,
        (_, None) => Cure::NoFailure(search.games(solution)),
    })
}
