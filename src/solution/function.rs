//! A solution that runs in the judge's own process, without limits.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::{Answers, Cause, Fault, Halt, Hosting, Mode, Outcome, Runner, Solution, Stage};
use crate::game::{Game, Player};
use crate::referee::{BoardError, Referee};

/// Plays a game. It sets the list once it is constructed, then adds each result as it comes, so
/// that a panic is charged to the right move.
type Play<'a> = dyn Fn(&Game, &mut Option<Vec<u8>>) + Sync + 'a;

pub struct Function<'a>(Box<Play<'a>>);

/// What a referee returns for each move of a game.
pub fn results_by<R: Referee>(game: &Game) -> Result<Vec<u8>, BoardError> {
    let mut referee = R::new(game.n())?;
    let winners = game.moves().map(|mark| referee.make_move(mark.row, mark.col, mark.player));
    winners.map(|winner| Ok(winner?.map_or(0, Player::number))).collect()
}

impl<'a> Function<'a> {
    /// From a function that gives a whole game's results.
    pub fn of_games(play: impl Fn(&Game) -> Vec<u8> + Sync + 'a) -> Self {
        Self(Box::new(move |game, results| *results = Some(play(game))))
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
        let panic = catch_unwind(AssertUnwindSafe(|| self.0(game, &mut results))).err();
        let fault = panic.map(|payload| Fault {
            cause: Cause::Crash("panicked".to_owned()),
            stage: Stage::after(results.as_ref().map(Vec::len), game.moves().len()),
            report: panic_message(&*payload).to_owned(),
        });
        let answers = Answers::from_results(&results.unwrap_or_default());
        Ok(Outcome { answers, fault, time: started.elapsed(), ..Outcome::default() })
    }
}

fn panic_message(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()
}
