//! A test case and its YAML file. No other module names `serde_yaml`.

mod diagnose;
mod fields;
mod guard;
mod nodes;
mod read;
mod write;

pub(crate) use nodes::Place;
pub(crate) use read::line_of;

use crate::game::Game;

/// A legal game of at least one move, with an expected result for each move.
///
/// The expectations are as written, so the rules may contradict them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    name: Option<String>,
    description: Option<String>,
    game: Game,
    expected: Vec<u8>,
}

/// Why a file is not a case.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CaseError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    pub message: String,
}

impl CaseError {
    pub(crate) fn new(line: Option<usize>, message: impl ToString) -> Self {
        Self { line, message: message.to_string() }
    }
}

impl Case {
    /// The case that expects what the rules say.
    pub fn from_game(game: Game, name: Option<&str>) -> Result<Self, CaseError> {
        if game.moves().len() == 0 {
            return Err(CaseError::new(
                None,
                "the game has no moves, and a case needs at least one",
            ));
        }
        Ok(Self {
            name: name.and_then(non_blank),
            description: None,
            expected: game.results(),
            game,
        })
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn expected(&self) -> &[u8] {
        &self.expected
    }

    /// The index of the first move whose expectation the rules contradict.
    pub fn first_contradiction(&self) -> Option<usize> {
        self.game.results().iter().zip(&self.expected).position(|(rule, expected)| rule != expected)
    }
}

fn non_blank(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}
