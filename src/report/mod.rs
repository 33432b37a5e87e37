//! Results as text for a terminal. Every other format reuses these words.

mod board;
mod closing;
mod common;
mod cut;
mod detail;
mod diff;
pub mod explain;
mod findings;
mod listing;
mod notes;
#[cfg(test)]
mod referee_tests;
pub mod style;
mod table;
#[cfg(test)]
mod tests;
mod verdict_line;
mod window;

pub use board::{board, numbered_board};
pub use closing::{closing_screen, screen_ending_in, whole_report};
pub use common::in_common;
pub use detail::{compile_error, in_full};
pub use diff::contradictions;
pub use findings::findings;
pub use notes::notes;
pub use table::{fits, table};
pub use verdict_line::verdict_line;
pub use window::Window;

use std::time::Duration;

use crate::game::Game;
use crate::judge::Row;
use crate::notation::as_calls;
use crate::suite::Source;
use crate::text::{path_word, shell_word};

/// What a report says that is not a result: what was asked for, and how.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The solution's path as given, the command, or the built-in referee's name.
    pub judged: String,
    /// The same, fit to start a sentence.
    pub subject: String,
    /// The class's path as a shell word, if a class was judged.
    pub class: Option<String>,
    /// Absent when there is no command line.
    pub rerun: Option<Rerun>,
    /// Advice, a line each, shown just above the verdict.
    pub notes: Vec<String>,
    /// The compiler's warnings. They are shown only if the solution fails.
    pub warnings: Vec<String>,
    /// How long the user waited.
    pub elapsed: Duration,
    pub detail: Detail,
    pub window: Window,
    /// Lists each game's input and output, as `run` does.
    pub lists_games: bool,
    /// The reader has the solution, but not the case files.
    pub is_for_another_machine: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    Quiet,
    #[default]
    Normal,
    Verbose,
}

/// What the user typed, quoted for a shell.
#[derive(Clone, Debug, Default)]
pub struct Rerun {
    /// The flags that chose the solution and its limits, each after a space.
    pub solution_flags: String,
    /// Absent when the reader lacks the case files that it would name.
    pub whole_run: Option<String>,
    /// The arguments with which `debug` would play the same cases, each after a space.
    pub cases: Option<String>,
}

impl Context {
    /// The command that repeats a failure.
    pub fn rerun(&self, row: Row<'_>) -> Option<String> {
        // It may need the state that earlier games left behind.
        let fails_alone = row.result.failure()?.fails_alone();
        match self.rerun_alone(row) {
            Some(command) if fails_alone => Some(command),
            _ => self.rerun.as_ref()?.whole_run.clone(),
        }
    }

    /// The command that judges one case by itself.
    pub fn rerun_alone(&self, row: Row<'_>) -> Option<String> {
        let solution_flags = &self.rerun.as_ref()?.solution_flags;
        Some(format!("ttt-judge run {}{solution_flags}", self.choice_of_case(row)?))
    }

    /// The command that writes a class's failure as a program to debug.
    pub fn debug(&self, row: Row<'_>) -> Option<String> {
        let rerun = self.rerun.as_ref()?;
        let failure = row.result.failure()?;
        if self.class.is_none()
            || !failure.blames_solution()
            || failure.is_slow()
            || failure.has_failed_to_load()
        {
            return None;
        }
        let cases = match &rerun.cases {
            Some(cases) => cases.clone(),
            None if failure.fails_alone() => {
                format!(" {}", self.choice_of_case(row).or_else(|| as_typed_game(row))?)
            }
            None => return None,
        };
        Some(format!("ttt-judge debug{cases}{}", rerun.solution_flags))
    }

    /// The command that measures a class's moves.
    pub fn complexity(&self) -> Option<String> {
        let rerun = self.rerun.as_ref().filter(|_| self.class.is_some())?;
        Some(format!("ttt-judge complexity{}", rerun.solution_flags))
    }

    /// The arguments that choose this one case, if it has a file.
    fn choice_of_case(&self, row: Row<'_>) -> Option<String> {
        match row.entry.source {
            Source::File if self.is_for_another_machine => as_typed_game(row),
            Source::File => Some(path_word(&row.entry.path)),
            Source::BuiltIn(_) => {
                Some(format!("--built-in --filter {}", shell_word(&row.entry.path)))
            }
            _ => None,
        }
    }
}

fn as_typed_game(row: Row<'_>) -> Option<String> {
    Some(format!("--game {}", as_short_word(row.result.failure()?.game())?))
}

/// A game as one word of a command, unless it is too long to repeat there.
pub fn as_short_word(game: &Game) -> Option<String> {
    const MAX_MOVES: usize = 30;
    (game.moves().len() <= MAX_MOVES).then(|| shell_word(as_calls(game, MAX_MOVES)))
}
