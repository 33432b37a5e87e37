//! A solution that runs in the judge's own process, without limits.

use std::time::Instant;

use super::{Answers, Cause, Fault, Halt, Hosting, Mode, Outcome, Runner, Solution, Stage, panics};
use crate::game::Game;
use crate::referee::{BoardError, Referee, play_by};

/// Plays a game. It sets the list once it is constructed, then adds each result as it comes, so
/// that a panic or an error is charged to the right move.
type Play<'a> = dyn Fn(&Game, &mut Option<Vec<u8>>) -> Result<(), BoardError> + Sync + 'a;

pub struct Function<'a>(Box<Play<'a>>);

impl<'a> Function<'a> {
    pub fn of_referee<R: Referee + 'a>() -> Self {
        Self(Box::new(play_by::<R>))
    }

    /// From a function that gives a whole game's results.
    pub fn of_games(play: impl Fn(&Game) -> Vec<u8> + Sync + 'a) -> Self {
        Self(Box::new(move |game, results| {
            *results = Some(play(game));
            Ok(())
        }))
    }

    /// From a constructor, whose result decides one move at a time.
    pub fn of_moves<M: FnMut(usize, usize, u8) -> u8>(
        new: impl Fn(usize) -> M + Sync + 'a,
    ) -> Self {
        Self(Box::new(move |game, results| {
            let mut decide = new(game.n());
            let results = results.insert(Vec::new());
            for mark in game.moves() {
                results.push(decide(mark.row, mark.col, mark.player.number()));
            }
            Ok(())
        }))
    }
}

impl Solution for Function<'_> {
    fn runner(&self, _: Mode) -> Box<dyn Runner + '_> {
        Box::new(self)
    }

    fn hosting(&self) -> Hosting {
        Hosting::InJudge
    }
}

impl Runner for &Function<'_> {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let started = Instant::now();
        let mut results = None;
        let crash = match panics::catch(|| self.0(game, &mut results)) {
            Ok(Ok(())) => None,
            Ok(Err(error)) => Some(("returned an error", error.to_string())),
            Err(report) => Some(("panicked", report)),
        };
        let fault = crash.map(|(what, report)| Fault {
            cause: Cause::Crash(what.to_owned()),
            stage: Stage::after(results.as_ref().map(Vec::len), game.moves().len()),
            report,
        });
        let answers = Answers::from_results(&results.unwrap_or_default());
        Ok(Outcome { answers, fault, time: started.elapsed(), ..Outcome::default() })
    }
}
