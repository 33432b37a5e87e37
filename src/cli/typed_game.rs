//! A game that is typed as an argument, or given on standard input.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow};
use ttt_judge::case::Fix;
use ttt_judge::text::TextError;
use ttt_judge::{Game, text};

use super::output::note;

/// With no `argument`, or with `-`, the game is on standard input.
pub fn read(argument: Option<&str>, parse: fn(&str) -> Result<Game, TextError>) -> Result<Game> {
    let text =
        argument.filter(|text| *text != "-").map_or_else(stdin, |text| Ok(text.to_owned()))?;
    let has_keys = text.contains("moves");
    parse(&text).map_err(|error| match has_keys && Fix::of(text.as_bytes()).is_ok() {
        true => anyhow!("this is a YAML case, not a game: save it as FILE.yaml, and `ttt-judge fix FILE.yaml` fills in `expected`"),
        false => error.into(),
    })
}

fn stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        note("Type or paste a game, then press Ctrl-D on a new line.");
    }
    text::read(io::stdin().lock()).context("cannot read standard input")
}
