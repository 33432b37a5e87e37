//! A case as tidy YAML.

use std::collections::BTreeMap;

use super::Case;
use crate::game::Move;
use crate::notation::write_moves;
use crate::text::TextError;

/// Longer games take the text form, which is smaller and parses several times faster.
const MAX_LISTED_MOVES: usize = 25;
/// With commas too, a line then stays within the 80 columns that linters allow.
const RESULTS_PER_LINE: usize = 20;

fn joined(results: &[u8], separator: &str) -> String {
    results.iter().map(u8::to_string).collect::<Vec<String>>().join(separator)
}

/// The list that follows `expected: `. `new_line` ends a line and indents the next as far as the key.
pub(super) fn bracketed(results: &[u8], new_line: &str) -> String {
    let lines: Vec<String> =
        results.chunks(RESULTS_PER_LINE).map(|chunk| joined(chunk, ", ")).collect();
    let padding = " ".repeat("expected: [".len());
    format!("[{}]", lines.join(&format!(",{new_line}{padding}")))
}

impl Case {
    /// The text of the case's file.
    pub fn to_yaml(&self) -> Result<String, TextError> {
        let mut yaml = String::new();
        for (key, text) in [("name", self.name()), ("description", self.description())] {
            if let Some(text) = text {
                let entry = serde_yaml::to_string(&BTreeMap::from([(key, text)]));
                yaml += &entry.map_err(|error| TextError::new(None, error))?;
            }
        }
        yaml += &format!("n: {}\n", self.game.n());
        if self.expected.len() <= MAX_LISTED_MOVES {
            yaml += "moves: # [row, col, player]\n";
            for Move { row, col, player } in self.game.moves() {
                yaml += &format!("  - [{row}, {col}, {}]\n", player.number());
            }
            yaml += &format!("expected: {}\n", bracketed(&self.expected, "\n"));
        } else {
            yaml += "moves: | # row col player\n";
            write_moves(&mut yaml, self.game.moves(), "  ", "\n");
            yaml += "expected: |\n";
            for line in self.expected.chunks(RESULTS_PER_LINE) {
                yaml += &format!("  {}\n", joined(line, " "));
            }
        }
        Ok(yaml)
    }
}
