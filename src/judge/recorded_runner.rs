//! A runner, and the games that its process has played.

use std::sync::Arc;

use crate::game::Game;
use crate::solution::{Halt, Mode, Outcome, Runner, Solution};

/// A process is replaced after this many games, so that its history stays small.
pub const MAX_GAMES_PER_PROCESS: usize = 4096;

/// All that it takes to play a game again as it was played.
#[derive(Clone, Debug)]
pub struct History {
    pub(super) mode: Mode,
    /// The games that came before it in its process, and whose state it may have found.
    pub(super) earlier_games: Vec<Arc<Game>>,
}

pub(super) struct RecordedRunner<'a> {
    pub(super) solution: &'a dyn Solution,
    runner: Box<dyn Runner + 'a>,
    /// That of the last game.
    pub(super) history: History,
    /// The last game, if its process goes on.
    last_game: Option<Arc<Game>>,
}

impl<'a> RecordedRunner<'a> {
    pub(super) fn new(solution: &'a dyn Solution, mode: Mode) -> Self {
        let history = History { mode, earlier_games: Vec::new() };
        Self { solution, runner: solution.runner(mode), history, last_game: None }
    }

    pub(super) fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let History { mode, earlier_games } = &mut self.history;
        match self.last_game.take() {
            Some(last) => earlier_games.push(last),
            None => earlier_games.clear(),
        }
        if earlier_games.len() == MAX_GAMES_PER_PROCESS {
            self.runner = self.solution.runner(*mode);
            earlier_games.clear();
        }
        let outcome = self.runner.play(game)?;
        if self.runner.keeps_process() {
            self.last_game = Some(Arc::new(game.clone()));
        }
        Ok(outcome)
    }
}
