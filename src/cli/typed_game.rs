//! A game that is typed as an argument, or given on standard input.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};

use super::output::note;
use crate::advice::Advice;
use crate::case::{Case, Change, Fix, is_meant_as_case};
use crate::platform::SHELL;
use crate::{Game, notation, text};

/// What to do with results that were pasted along with the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Ignore,
    /// Refuse them if the rules contradict them.
    Check,
}

/// With no `argument`, or with `-`, the game is on standard input. It may also be a whole case.
pub fn read(argument: Option<&str>, answer: Answer) -> Result<Game> {
    Ok(match read_game_or_case(argument, answer)? {
        Typed::Game(game) => game,
        Typed::Case(case) => case.game().clone(),
    })
}

/// As `read`, but a whole case keeps its name and its description.
pub fn read_case(argument: Option<&str>) -> Result<Case> {
    Ok(match read_game_or_case(argument, Answer::Check)? {
        Typed::Game(game) => Case::from_game(game, None)?,
        Typed::Case(case) => case,
    })
}

enum Typed {
    Game(Game),
    Case(Case),
}

fn read_game_or_case(argument: Option<&str>, answer: Answer) -> Result<Typed> {
    let text = match argument {
        None | Some("-") => stdin()?,
        Some(text) => text.to_owned(),
    };
    let game = match answer {
        Answer::Ignore => notation::read_game(&text),
        Answer::Check => notation::read_game_checking_answer(&text),
    };
    if game.is_ok() || !is_meant_as_case(&text) {
        return Ok(Typed::Game(game?));
    }
    match Case::from_yaml(&text) {
        Ok(case) => match case.first_contradiction() {
            Some(index) if answer == Answer::Check => {
                bail!("the rules contradict what this case expects of move {}", index + 1)
            }
            _ => Ok(Typed::Case(case)),
        },
        Err(_) if matches!(Fix::of(text.as_bytes()), Ok(Fix { change: Change::FillIn, .. })) => {
            bail!(
                "this is a YAML case without `expected`: save it as FILE.yaml, and `{}` fills that in",
                Advice::Fix { paths: vec!["FILE.yaml".into()], force: false }
            )
        }
        Err(error) => Err(error.into()),
    }
}

fn stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        note(&format!("Type or paste a game, then press {} on a new line.", SHELL.end_of_input()));
    }
    text::read(io::stdin().lock()).context("cannot read standard input")
}
