//! Searches for a small game that a bug fails, as `stress` does.

use std::time::Duration;

use super::Cure;
use crate::game::Game;
use crate::judge::{Judge, Replays, repeats};
use crate::solution::{Halt, Solution};
use crate::tools::stress::{Search, Settings};

/// Fixed, so that an audit finds the same games every time.
const SEED: u64 = 1;
/// Bounds the shrinking of a long game by its work, which is the same on every machine.
const SHRINK_MOVES: usize = 1_000_000;
/// Only a solution that hangs or is very slow comes near this.
const SHRINK_TIME: Duration = Duration::from_secs(30);
const GAMES_ON_SMALLER_BOARDS: usize = 2000;

pub(super) fn settings(max_n: usize, alternating: bool) -> Settings {
    Settings {
        seed: SEED,
        games: None,
        max_n,
        alternating,
        plays_suite: false,
        shrink_time: SHRINK_TIME,
        shrink_moves: SHRINK_MOVES,
        time_if_slow: None,
    }
}

pub(super) fn cure_by_search(
    search: &Search,
    judge: &Judge,
    solution: &dyn Solution,
) -> Result<Cure, Halt> {
    Ok(match search.run(judge, solution, &|| {})? {
        (record, Some(failure))
            if record.is_shrunk() && judge.install(|| repeats(&failure, solution))? =>
        {
            Cure::Game(on_smallest_board(
                failure.game().clone(),
                search.settings(),
                judge,
                solution,
            )?)
        }
        (_, Some(failure)) if failure.replays() == Replays::NeedsEarlierGames => {
            Cure::FailsOnlyAfterOthers
        }
        (_, Some(_)) => Cure::NotRepeatable,
        (record, None) => Cure::NoFailure(record),
    })
}

/// Shrinking keeps a game's shape, and another shape may fail on a smaller board.
fn on_smallest_board(
    mut game: Game,
    settings: Settings,
    judge: &Judge,
    solution: &dyn Solution,
) -> Result<Game, Halt> {
    while game.n() > 1 {
        let search = Search::new(Settings {
            games: Some(GAMES_ON_SMALLER_BOARDS),
            max_n: game.n() - 1,
            alternating: game.alternates(),
            plays_suite: false,
            ..settings
        });
        match search.run(judge, solution, &|| {})? {
            (record, Some(failure)) if record.is_shrunk() => game = failure.game().clone(),
            _ => break,
        }
    }
    Ok(game)
}
