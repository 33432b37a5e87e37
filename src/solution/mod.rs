//! What is judged, as the judge sees it: something that plays games.

pub mod diagnostics;
mod fault;
mod function;
mod mode;
mod outcome;
mod panics;
#[cfg(test)]
mod tests;
mod timed;

pub use fault::{Cause, Fault, Stage};
pub use function::Function;
pub use mode::{FLOOD_BYTES, Memory, Mode, Printing};
pub use outcome::{Answers, Outcome, Prints};
pub use panics::quiet_panics;
pub use timed::{TimedGame, TimedOutcome};

use std::{fmt, io};

use crate::game::Game;

pub trait Solution: Sync {
    /// A runner that has played no game.
    fn runner(&self, mode: Mode) -> Box<dyn Runner + '_>;

    fn hosting(&self) -> Hosting;

    /// Whether [`Printing::Muted`] has any effect.
    fn can_be_muted(&self) -> bool {
        false
    }

    /// Whether the choice of [`Memory`] has any effect.
    fn has_sanitizer(&self) -> bool {
        false
    }

    /// What the user should know about how it was built and run.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// How to run it as a whole program, if it could not be judged and may be one.
    fn as_program(&self) -> Option<AsProgram> {
        None
    }

    /// What the compiler warns of in the user's own lines.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// For a file that was given as a class, and reads standard input.
#[derive(Clone, Debug)]
pub struct AsProgram {
    /// Why that may have made it fail.
    pub note: String,
    /// Shell commands.
    pub build: Option<String>,
    pub run: String,
}

/// Where a solution's games are played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hosting {
    /// In the judge's own process, without limits.
    InJudge,
    /// A runner plays its games in one child process.
    SharedProcess,
    ProcessPerGame,
}

/// Plays games and says what happened. Only the judge decides whether that was right.
pub trait Runner {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt>;

    /// Whether the next game will be played in the process that played the last one.
    fn keeps_process(&self) -> bool {
        false
    }
}

/// Why no game can be played.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The compiler's diagnostics.
    CompileError(String),
    /// A fault of the machine, the toolchain or the command line, and never of the solution.
    CannotRun(String),
    Cancelled,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CompileError(_) => "the solution does not compile",
            Self::CannotRun(cause) => cause,
            Self::Cancelled => "interrupted",
        })
    }
}

impl std::error::Error for Halt {}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Cancelled,
            _ => Self::CannotRun(format!("cannot run the solution: {error}")),
        }
    }
}
