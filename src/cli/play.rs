//! `play`.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;

use super::destination::Destination;
use super::hints;
use super::output::print;
use super::signed_file::SignedFile;
use crate::case::Case;
use crate::format::page;
use crate::report::numbered_board;
use crate::text::{self, Signature, printable, printable_path};
use crate::{Game, Move, Player, Referee, RegexReferee, Status};

/// Room for every square of the largest board on one line.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of rows and columns
    #[arg(short, default_value = "3", value_parser = board_size())]
    n: usize,
    /// Keep the game as a case
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a page to play the game on, instead of playing it here
    #[arg(long, value_name = "FILE", conflicts_with = "save")]
    html: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
}

pub fn board_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Game::MAX_N as u64)
}

pub fn outcome(game: &Game) -> String {
    match game.status() {
        Status::Won { player, .. } => format!("{player} wins"),
        Status::Draw => "Draw".to_owned(),
        Status::Unfinished => "Unfinished".to_owned(),
    }
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let Arguments { n, save, html, force } = arguments;
    if let Some(path) = html {
        SignedFile::check(&path, Signature::REPORT, force, &[])?.write(&page::of_game(n)?)?;
        return print(&format!("Wrote {}; open it in a browser.\n", printable_path(&path)))
            .map(|()| 0);
    }
    let destination = save.map(|path| Destination::check_for_case(&path, force)).transpose()?;
    let mut game = Game::new(n)?;
    let mut referee = RegexReferee::new(n)?;
    let mut typed = VecDeque::new();
    print(&numbered_board(&game))?;
    for player in [Player::X, Player::O].into_iter().cycle().take(n * n) {
        let Some(mark) = ask(&game, player, &mut typed)? else { break };
        game.play(mark)?;
        let winner = referee.make_move(mark.row, mark.col, player)?;
        // Squares given on one line are drawn together, which spares a long script's output.
        if typed.is_empty() || winner.is_some() {
            print(&format!("\n{}", numbered_board(&game)))?;
        }
        if winner.is_some() {
            break;
        }
    }
    let last_line = outcome(&game) + "\n";
    let saved = destination.map_or(Ok(()), |destination| {
        destination.write(Case::from_game(game, None).context("nothing was saved")?.to_yaml()?)?;
        hints::after_saving(&destination.path);
        print(&format!("Saved {}\n", printable_path(&destination.path)))
    });
    print(&last_line)?;
    saved.map(|()| 0)
}

/// Asks until a free square is named. `None` when the players quit or the input ends.
fn ask(game: &Game, player: Player, typed: &mut VecDeque<String>) -> Result<Option<Move>> {
    let n = game.n();
    loop {
        print(&format!("{player}, name a square (1 to {}, or q to quit): ", n * n))?;
        let is_echoed = typed.is_empty() && io::stdin().is_terminal();
        let Some(word) = next_word(typed)? else {
            return print("\n").map(|()| None);
        };
        let shown = printable(&word.chars().take(20).collect::<String>());
        if !is_echoed {
            print(&format!("{shown}\n"))?;
        }
        let square = word.parse::<usize>().ok().filter(|square| (1..=n * n).contains(square));
        match square.map(|square| ((square - 1) / n, (square - 1) % n)) {
            Some((row, col)) if game.at(row, col).is_none() => {
                return Ok(Some(Move { row, col, player }));
            }
            Some(_) => print(&format!("Square {shown} is taken.\n"))?,
            None if ["q", "quit"].contains(&word.to_lowercase().as_str()) => return Ok(None),
            None => print(&format!("There is no square \"{shown}\".\n"))?,
        }
    }
}

fn next_word(typed: &mut VecDeque<String>) -> Result<Option<String>> {
    while typed.is_empty() {
        let mut line = Vec::new();
        let length = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        ensure!((length as u64) < MAX_LINE_BYTES, "a line of input is longer than 1 MiB");
        if length == 0 {
            return Ok(None);
        }
        typed.extend(
            text::read(line.as_slice())?.replace(',', " ").split_whitespace().map(str::to_owned),
        );
    }
    Ok(typed.pop_front())
}
