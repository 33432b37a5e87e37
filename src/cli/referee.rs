//! `referee`, and the names of the built-in referees.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use ttt_judge::solution::results_by;
use ttt_judge::{BoardError, Game, RegexReferee, ScanReferee, TicTacToe, notation, text};

use super::output::{note, print};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Method {
    #[default]
    Counters,
    Scan,
    Regex,
}

impl Method {
    pub fn results(self, game: &Game) -> Result<Vec<u8>, BoardError> {
        match self {
            Self::Counters => results_by::<TicTacToe>(game),
            Self::Scan => results_by::<ScanReferee>(game),
            Self::Regex => results_by::<RegexReferee>(game),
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
    let game = notation::read_game(&game_on_stdin()?)?;
    print(&notation::result_lines(&arguments.referee.results(&game)?))?;
    Ok(0)
}

pub fn game_on_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        note("Type or paste a game, then press Ctrl-D on a new line.");
    }
    text::read(io::stdin().lock()).context("cannot read standard input")
}
