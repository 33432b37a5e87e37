//! Chooses a failure, and makes a program of it that runs with no judge.

mod check;

pub use check::difference_when_run;

use std::sync::Arc;

use crate::game::Game;
use crate::judge::{Failure, Step, SuiteReport};
use crate::report::explain;
use crate::solution::Stage;
use crate::text::{count, printable};
use crate::user_code::language::Script;

/// What the program is to replay.
pub enum Subject<'a> {
    Failure(&'a Failure),
    /// A game that was asked for, though the solution gets it right.
    Game(&'a Game),
}

impl<'a> Subject<'a> {
    /// A case whose `expected` is wrong shows no bug in the solution.
    pub fn choose(report: &'a SuiteReport<'_>, typed: Option<&'a Game>) -> Option<Self> {
        let example = report.example().and_then(|row| row.result.failure());
        let own = example.filter(|failure| failure.blames_solution());
        own.map(Self::Failure).or(typed.map(Self::Game))
    }

    pub fn script(&self) -> Script<'a> {
        let failure = match *self {
            Self::Failure(failure) => failure,
            Self::Game(game) => {
                return Script {
                    earlier_games: &[],
                    game: game.clone(),
                    stops_at_constructor: false,
                };
            }
        };
        let stage = failure.fault().map(|fault| fault.stage);
        let moves = match (failure.first_wrong_answer(), stage) {
            (Some(step), _) => step.number,
            (None, Some(Stage::Move(index))) => index + 1,
            _ => failure.game().moves().len(),
        };
        Script {
            earlier_games: earlier_games(failure),
            game: failure.game().prefix(moves),
            stops_at_constructor: matches!(stage, Some(Stage::Loading | Stage::Constructor)),
        }
    }

    /// "n = 3, and move 5 of 5 returns 0 where 1 is right."
    pub fn describe(&self) -> String {
        let failure = match *self {
            Self::Failure(failure) => failure,
            Self::Game(game) => {
                let moves = count(game.moves().len(), "move");
                return format!("n = {} and {moves}, which the solution gets right.", game.n());
            }
        };
        let (n, moves) = failure.game().size();
        let mut text = match (failure.first_wrong_answer(), failure.fault()) {
            (Some(Step { number, by_the_rules, got, .. }), _) => format!(
                "n = {n}, and move {number} of {moves} returns {} where {} is right.",
                printable(got.unwrap_or("nothing")),
                by_the_rules.unwrap_or(0)
            ),
            (None, Some(fault)) => format!("n = {n}. {}", explain::describe_fault(failure, fault)),
            (None, None) => format!("n = {n}."),
        };
        if let games @ [_, ..] = earlier_games(failure) {
            text += &format!(" The program first plays {}.", count(games.len(), "earlier game"));
        }
        text
    }
}

fn earlier_games(failure: &Failure) -> &[Arc<Game>] {
    if failure.depends_on_more_than_the_game() { failure.earlier_games() } else { &[] }
}
