//! Finds a game for each missed bug, and chooses the cases to save.

use std::cmp::Reverse;
use std::sync::LazyLock;
use std::time::Duration;

use super::{Audit, Bug, Cure, Fate};
use crate::game::Game;
use crate::judge::{Judge, Progress, Replays, Session};
use crate::solution::{Halt, Solution};
use crate::tools::bugs::Mutant;
use crate::tools::stress::{Search, Settings, failure_in};

/// Fixed, so that an audit finds the same games every time.
const SEED: u64 = 1;
/// Bounds the shrinking of a long game by its work, which is the same on every machine.
const SHRINK_MOVES: usize = 1_000_000;
/// Only a solution that hangs or is very slow comes near this.
const SHRINK_TIME: Duration = Duration::from_secs(30);
const GAMES_ON_SMALLER_BOARDS: usize = 2000;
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
    /// `progress` is called after each missed bug.
    pub fn search_for_cures(&mut self, judge: &Judge, progress: Progress<'_>) -> Result<(), Halt> {
        let searches = SEARCHES.iter().filter(|(_, in_turns)| *in_turns || !self.alternating);
        // Planning takes a moment, and a strong suite needs none.
        let searches: Vec<_> =
            searches.map(|&kind| LazyLock::new(move || plan(kind, None))).collect();
        for bug in &mut self.bugs {
            let Some(solution) = &bug.solution else { continue };
            let mut found = cure_by_design(bug.mutant, &**solution)?;
            for search in &searches {
                if matches!(found, Cure::NotSearched | Cure::NoFailure(_)) {
                    found = cure_by_search(search, judge, &**solution)?;
                }
            }
            bug.fate = Fate::Missed(found);
            progress();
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
            if failure_in(game.clone(), &mut Session::new(&**solution))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn plan((max_n, alternating): (usize, bool), games: Option<usize>) -> Search {
    Search::new(Settings {
        seed: SEED,
        games,
        max_n,
        alternating,
        shrink_time: SHRINK_TIME,
        shrink_moves: SHRINK_MOVES,
    })
}

/// A mutant knows its own smallest game, which is played all the same.
fn cure_by_design(mutant: Option<Mutant>, solution: &dyn Solution) -> Result<Cure, Halt> {
    let Some(game) = mutant.and_then(Mutant::smallest_failing_game) else {
        return Ok(Cure::NotSearched);
    };
    let failure = failure_in(game, &mut Session::new(solution))?;
    Ok(failure.map_or(Cure::NotSearched, |failure| Cure::Game(failure.game().clone())))
}

fn cure_by_search(search: &Search, judge: &Judge, solution: &dyn Solution) -> Result<Cure, Halt> {
    Ok(match search.run(judge, solution, &|| {})? {
        (record, Some(failure)) if record.is_shrunk() => {
            Cure::Game(on_smallest_board(failure.game().clone(), judge, solution)?)
        }
        (_, Some(failure)) if failure.replays() == Replays::NeedsEarlierGames => {
            Cure::FailsOnlyAfterOthers
        }
        (_, Some(_)) => Cure::NotRepeatable,
        (record, None) => Cure::NoFailure(record),
    })
}

/// Shrinking keeps a game's shape, and another shape may fail on a smaller board.
fn on_smallest_board(mut game: Game, judge: &Judge, solution: &dyn Solution) -> Result<Game, Halt> {
    while game.n() > 1 {
        let search = plan((game.n() - 1, game.alternates()), Some(GAMES_ON_SMALLER_BOARDS));
        match search.run(judge, solution, &|| {})? {
            (record, Some(failure)) if record.is_shrunk() => game = failure.game().clone(),
            _ => break,
        }
    }
    Ok(game)
}
