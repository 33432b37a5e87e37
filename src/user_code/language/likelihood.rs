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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::user_code::language::LANGUAGES;

    #[test]
    fn each_languages_class_is_told_from_a_file_that_only_uses_it() {
        let folder = tempfile::tempdir().unwrap();
        for entry in walkdir::WalkDir::new("tests/solutions").min_depth(2) {
            let path = entry.unwrap().into_path();
            if path.is_file()
                && !path.parent().unwrap().ends_with("compile-error")
                && !path.ends_with("fails_to_load.py")
            {
                assert_eq!(
                    likelihood_of_class(&path),
                    Likelihood::DefinesMove,
                    "{}",
                    path.display()
                );
            }
        }
        for language in LANGUAGES {
            let name = format!("demo.{}", language.starter_file.split_once('.').unwrap().1);
            let file = folder.path().join(&name);
            std::fs::write(&file, "int move(int a, int b, int c);\nif (game.move(0, 0, 1)) { ticTacToeMove(game, 0, 0, 1); }").unwrap();
            assert_eq!(likelihood_of_class(&file), Likelihood::None, "{name}");
        }
    }
}
