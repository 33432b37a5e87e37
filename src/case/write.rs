//! A case as tidy YAML.

use std::collections::BTreeMap;

use super::{Case, CaseError};
use crate::game::Move;
use crate::notation::write_moves;

/// Longer games take the text form, which is smaller and parses several times faster.
const MAX_LISTED_MOVES: usize = 25;
const RESULTS_PER_LINE: usize = 40;

impl Case {
    /// The text of the case's file.
    pub fn to_yaml(&self) -> Result<String, CaseError> {
        let mut yaml = String::new();
        for (key, text) in [("name", self.name()), ("description", self.description())] {
            if let Some(text) = text {
                let entry = serde_yaml::to_string(&BTreeMap::from([(key, text)]));
                yaml += &entry.map_err(|error| CaseError::new(None, error))?;
            }
        }
        yaml += &format!("n: {}\n", self.game.n());
        let results: Vec<String> = self.expected.iter().map(u8::to_string).collect();
        if results.len() <= MAX_LISTED_MOVES {
            yaml += "moves: # [row, col, player]\n";
            for Move { row, col, player } in self.game.moves() {
                yaml += &format!("  - [{row}, {col}, {}]\n", player.number());
            }
            yaml += &format!("expected: [{}]\n", results.join(", "));
        } else {
            yaml += "moves: | # row col player\n";
            write_moves(&mut yaml, self.game.moves(), "  ", "\n");
            yaml += "expected: |\n";
            for line in results.chunks(RESULTS_PER_LINE) {
                yaml += &format!("  {}\n", line.join(" "));
            }
        }
        Ok(yaml)
    }
}
