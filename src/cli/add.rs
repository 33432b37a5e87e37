//! `add`.

use std::path::PathBuf;

use anyhow::Result;

use super::destination::Destination;
use super::hints;
use super::output::print_prose;
use super::play::outcome;
use super::typed_game;
use crate::report::board;
use crate::selection::Selection;
use crate::suite::{Entry, Source, Suite};
use crate::text::{count, printable_path};

#[derive(clap::Args)]
pub struct Arguments {
    /// The case file to write
    file: PathBuf,
    /// The game: calls, a pasted example, or lines of numbers [default: standard input]
    game: Option<String>,
    /// A name that says what the case shows
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let destination = Destination::check_for_case(&arguments.file, arguments.force)?;
    let mut case = typed_game::read_case(arguments.game.as_deref())?;
    if let Some(name) = &arguments.name {
        case.rename(name);
    }
    let suite = Suite::find(&Selection::default());
    destination.write(case.to_yaml()?)?;
    let game = case.game();
    let file = printable_path(&arguments.file);
    let moves = count(game.moves().len(), "move");
    print_prose(&format!(
        "{}Wrote {file}: n = {}, {moves}. {}.\n",
        board(game),
        game.n(),
        outcome(game)
    ))?;
    hints::about_overlaps(&suite, &[&Entry::apart(arguments.file.clone(), Source::File)]);
    hints::after_saving(&arguments.file);
    Ok(0)
}
