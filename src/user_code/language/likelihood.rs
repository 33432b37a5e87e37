//! Guesses, without compiling, which of a folder's files is the solution.

use std::path::Path;

use regex::Regex;

use super::Language;
use super::source::read_code;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    None,
    /// It is named like a solution, or declares the class. Judging it will say what is wrong.
    NamesTheClass,
    DefinesMove,
}

pub fn likelihood_of_class(file: &Path) -> Likelihood {
    let Some(language) = Language::of(file) else { return Likelihood::None };
    let source = read_code(file).unwrap_or_default();
    let has = |pattern: &str| Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(&source));
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    if has(language.move_definition) {
        Likelihood::DefinesMove
    } else if ["solution", "tictactoe"].contains(&stem.replace(['_', '-'], "").as_str())
        || has(r"(?:class|struct|type) +TicTacToe")
    {
        Likelihood::NamesTheClass
    } else {
        Likelihood::None
    }
}
