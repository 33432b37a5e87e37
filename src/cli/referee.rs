//! `referee`, and the names of the built-in referees.

use anyhow::Result;
use clap::ValueEnum;

use super::output::print;
use super::typed_game;
use crate::referee::results_by;
use crate::solution::{Function, TimedGame, TimedOutcome};
use crate::{BoardError, Game, RegexReferee, ScanReferee, TicTacToe, notation};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Method {
    #[default]
    Counters,
    Scan,
    Regex,
}

impl Method {
    /// As `--referee` takes it.
    pub fn name(self) -> String {
        self.to_possible_value().unwrap_or_default().get_name().to_owned()
    }

    pub fn solution(self) -> Function<'static> {
        match self {
            Self::Counters => Function::of_referee::<TicTacToe>(),
            Self::Scan => Function::of_referee::<ScanReferee>(),
            Self::Regex => Function::of_referee::<RegexReferee>(),
        }
    }

    fn results(self, game: &Game) -> Result<Vec<u8>, BoardError> {
        match self {
            Self::Counters => results_by::<TicTacToe>(game),
            Self::Scan => results_by::<ScanReferee>(game),
            Self::Regex => results_by::<RegexReferee>(game),
        }
    }

    pub fn time(self, game: &TimedGame) -> TimedOutcome {
        match self {
            Self::Counters => game.time_by::<TicTacToe>(),
            Self::Scan => game.time_by::<ScanReferee>(),
            Self::Regex => game.time_by::<RegexReferee>(),
        }
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The referee that decides
    #[arg(long, value_name = "NAME", default_value = "counters")]
    referee: Method,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let game = typed_game::read(None, typed_game::Answer::Ignore)?;
    print(&notation::result_lines(&arguments.referee.results(&game)?))?;
    Ok(0)
}
