//! A test case and its YAML file. No other module names `serde_yaml`.

mod diagnose;
mod fields;
mod fix;
mod guess;
mod outline;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use fix::{Change, Fix};
pub use guess::is_meant_as_case;
pub use outline::{Place, line_of};

use crate::game::Game;
use crate::text::TextError;

const CASE_KEYS: [&str; 5] = ["name", "description", "n", "moves", "expected"];
const MOVE_KEYS: [&str; 3] = ["row", "col", "player"];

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

impl Case {
    /// The case that expects what the rules say.
    pub fn from_game(game: Game, name: Option<&str>) -> Result<Self, TextError> {
        if game.moves().len() == 0 {
            return Err(TextError::new(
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

    /// A blank name is none.
    pub fn rename(&mut self, name: &str) {
        self.name = non_blank(name);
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

/// Whether a key's value is the user's own words.
fn is_prose_key(key: &str) -> bool {
    ["name", "description"].iter().any(|name| name.eq_ignore_ascii_case(key))
}

fn non_blank(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}
