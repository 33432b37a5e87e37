//! `add`.

use std::path::PathBuf;

use anyhow::Result;
use ttt_judge::case::Case;
use ttt_judge::text::{count, printable};
use ttt_judge::{notation, report};

use super::destination::Destination;
use super::output::print;
use super::play::outcome;
use super::referee::game_on_stdin;

#[derive(clap::Args)]
pub struct Arguments {
    /// The case file to write
    file: PathBuf,
    /// The game, in any notation [default: read from standard input]
    game: Option<String>,
    /// What the case shows
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let destination = Destination::check_for_case(&arguments.file, arguments.force)?;
    let text = arguments.game.map_or_else(game_on_stdin, Ok)?;
    let case =
        Case::from_game(notation::read_game_checking_answer(&text)?, arguments.name.as_deref())?;
    destination.write(case.to_yaml()?)?;
    let (game, file) = (case.game(), printable(&arguments.file.to_string_lossy()));
    let moves = count(game.moves().len(), "move");
    print(&format!(
        "{}Wrote {file}: n = {}, {moves}. {}.\n",
        report::board(game),
        game.n(),
        outcome(game)
    ))?;
    Ok(0)
}
