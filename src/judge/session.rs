//! A runner, and the games that its process has played.

use std::sync::Arc;

use crate::game::Game;
use crate::solution::{Halt, Mode, Outcome, Runner, Solution};

/// A process is replaced after this many games, so that its history stays small.
pub const MAX_GAMES_PER_PROCESS: usize = 4096;

pub struct Session<'a> {
    pub(super) solution: &'a dyn Solution,
    pub(super) mode: Mode,
    runner: Box<dyn Runner + 'a>,
    /// The games that came before the last one in its process, and whose state it may have found.
    pub(super) earlier_games: Vec<Arc<Game>>,
    /// The last game, if its process goes on.
    last_game: Option<Arc<Game>>,
    /// Whether a failure has been replayed to see if muting caused it.
    pub(super) has_checked_muting: bool,
}

impl<'a> Session<'a> {
    pub fn new(solution: &'a dyn Solution) -> Self {
        Self::in_mode(solution, Mode::default())
    }

    pub(super) fn in_mode(solution: &'a dyn Solution, mode: Mode) -> Self {
        let runner = solution.runner(mode);
        Self {
            solution,
            mode,
            runner,
            earlier_games: Vec::new(),
            last_game: None,
            has_checked_muting: false,
        }
    }

    pub(super) fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        match self.last_game.take() {
            Some(last) => self.earlier_games.push(last),
            None => self.earlier_games.clear(),
        }
        if self.earlier_games.len() == MAX_GAMES_PER_PROCESS {
            self.runner = self.solution.runner(self.mode);
            self.earlier_games.clear();
        }
        let outcome = self.runner.play(game)?;
        if self.runner.keeps_process() {
            self.last_game = Some(Arc::new(game.clone()));
        }
        Ok(outcome)
    }
}
