//! What is judged, as the judge sees it: something that plays games.

mod function;
mod outcome;
mod timed;

pub use function::{Function, results_by};
pub use outcome::{Answers, Cause, Fault, Outcome, Prints, Stage};
pub use timed::TimedGame;

use std::{fmt, io};

use crate::game::Game;

pub trait Solution: Sync {
    /// A runner that has played no game.
    fn runner(&self) -> Box<dyn Runner + '_>;

    /// A runner whose new memory is all zero, where an ordinary one's is known not to be.
    fn zeroing_runner(&self) -> Option<Box<dyn Runner + '_>> {
        None
    }

    /// Whether every game pays for starting a process.
    fn is_process_per_game(&self) -> bool {
        false
    }

    /// What the user should know about how it was built.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Plays games one after another, perhaps in one process.
pub trait Runner {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt>;
}

/// Why no game can be played.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The compiler's words.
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
