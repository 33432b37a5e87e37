//! Results as text for a terminal. Every other format reuses these words.

mod board;
mod closing;
mod common;
mod detail;
mod diff;
pub mod explain;
mod listing;
mod notes;
pub mod style;
mod table;

pub use board::{board, numbered_board};
pub use closing::{closing_screen, findings, screen_ending_in, verdict_line};
pub use common::in_common;
pub use detail::{Room, compile_error, in_full};
pub use diff::contradictions;
pub use listing::listing;
pub use notes::notes;
pub use table::table;

use std::time::Duration;

use crate::judge::Row;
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
    /// Lists each game's input and output, as `run` does.
    pub lists_games: bool,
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
    pub whole_run: String,
}

impl Context {
    /// The command that repeats a failure.
    pub fn rerun(&self, row: Row<'_>) -> Option<String> {
        let (Rerun { solution_flags, whole_run }, path) = (self.rerun.as_ref()?, &row.entry.path);
        Some(match row.entry.source {
            // It may need the state that earlier games left behind.
            _ if !row.result.failure()?.fails_alone => whole_run.clone(),
            Source::File => format!("ttt-judge run {}{solution_flags}", path_word(path)),
            Source::BuiltIn(_) => {
                format!("ttt-judge run --built-in --filter {}{solution_flags}", shell_word(path))
            }
            _ => whole_run.clone(),
        })
    }
}
