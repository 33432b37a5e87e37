//! What is judged: a built-in referee, a whole program or a pasted class.

mod attempt;
mod class;
mod language;
mod program;
mod session;
mod supervise;

pub(crate) use attempt::{Attempt, Cause, Fault, Prints, Stage};
pub use language::{LANGUAGES, Language};
pub use supervise::{Halt, Limits};

use std::path::Path;

use crate::game::{Game, Player};
use crate::referee::{BoardError, Referee};
use class::Class;
use program::Program;
use session::Session;

pub struct Solution(Kind);

type Play = dyn Fn(&Game) -> Vec<u8> + Sync;

enum Kind {
    Function(Box<Play>),
    Program(Program),
    Class { class: Class, isolate: bool },
}

/// What a referee returns for each move of a game.
pub fn results_by<R: Referee>(game: &Game) -> Result<Vec<u8>, BoardError> {
    let mut referee = R::new(game.n())?;
    let winners = game.moves().map(|mark| referee.make_move(mark.row, mark.col, mark.player));
    winners.map(|winner| Ok(winner?.map_or(0, Player::number))).collect()
}

impl Solution {
    /// Runs in this process, without limits.
    pub fn function(play: impl Fn(&Game) -> Vec<u8> + Sync + 'static) -> Self {
        Self(Kind::Function(Box::new(play)))
    }

    /// A shell command that reads one game and prints its results.
    pub fn program(command: &str, limits: Limits) -> Self {
        Self(Kind::Program(Program::new(command, limits)))
    }

    /// Compiles a `TicTacToe` class. A compile error comes out when it is judged, as a verdict.
    pub fn class(file: &Path, limits: Limits, isolate: bool) -> Result<Self, Halt> {
        Ok(Self(Kind::Class { class: Class::build(file, limits)?, isolate }))
    }

    /// Whether every game pays for starting a process.
    pub(crate) fn is_process_per_game(&self) -> bool {
        matches!(self.0, Kind::Program(_) | Kind::Class { isolate: true, .. })
    }

    pub(crate) fn runner(&self) -> Runner<'_> {
        Runner { solution: self, session: None }
    }
}

/// Plays games one after another, keeping a class's process from each to the next.
pub(crate) struct Runner<'a> {
    solution: &'a Solution,
    session: Option<Session>,
}

impl Runner<'_> {
    pub(crate) fn play(&mut self, game: &Game) -> Result<Attempt, Halt> {
        match &self.solution.0 {
            Kind::Function(play) => Ok(Attempt::from_results(&play(game))),
            Kind::Program(program) => program.play(game),
            Kind::Class { class, isolate } => {
                let is_new = !self.has_company();
                let mut session = self.session.take().map_or_else(|| Session::start(class), Ok)?;
                if is_new && let Some(failure) = session.load(class)? {
                    return Ok(failure);
                }
                let attempt = session.play(class, game)?;
                if attempt.fault.is_none() && !isolate {
                    self.session = Some(session);
                }
                Ok(attempt)
            }
        }
    }

    /// Whether the next game would share its process with earlier ones.
    pub(crate) fn has_company(&self) -> bool {
        self.session.is_some()
    }

    pub(crate) fn restart(&mut self) {
        self.session = None;
    }
}
