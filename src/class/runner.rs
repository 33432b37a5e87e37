//! Plays a class's games, and makes sure that no failure is the judge's own doing.

use std::time::Duration;

use super::Class;
use super::session::{Loud, Session};
use crate::game::Game;
use crate::language::Build;
use crate::solution::{Cause, Halt, Outcome, Runner, TimedGame};

/// This many lines are shown whole, so it does not matter which move printed them.
const FEW_LINES: usize = 10;
/// The moves before a failure whose prints are fetched, when the game was muted by then.
const LOUD_MOVES: usize = 20;

pub struct ClassRunner<'a> {
    class: &'a Class,
    session: Result<Session<'a>, Halt>,
    /// Replays failures for their prints, apart, so that later games are not affected.
    spare: Option<Session<'a>>,
    loud: Loud,
    has_failed: bool,
}

impl<'a> ClassRunner<'a> {
    pub fn new(class: &'a Class, zeroes_memory: bool) -> Self {
        let build = class.build.as_ref().map_err(Halt::clone);
        let session = build.map(|build| Session::new(build, &class.limits, zeroes_memory));
        Self { class, session, spare: None, loud: Loud::UntilPlenty, has_failed: false }
    }

    /// See the timed request in [`super::session`].
    pub fn time(&mut self, game: &TimedGame, limit: Duration) -> Result<Option<Duration>, Halt> {
        self.session()?.time(game, limit)
    }

    fn session(&mut self) -> Result<&mut Session<'a>, Halt> {
        self.session.as_mut().map_err(|halt| halt.clone())
    }

    /// Plays a failed game again in a new process, after the same earlier games.
    fn retry(
        &self,
        build: &'a Build,
        game: &Game,
        failed: &Outcome,
        loud: Loud,
    ) -> Result<(Session<'a>, Outcome), Halt> {
        let mut session = Session::new(build, &self.class.limits, false);
        failed
            .earlier_games
            .iter()
            .try_for_each(|earlier| session.play(earlier, self.loud).map(drop))?;
        let outcome = session.play(game, loud)?;
        Ok((session, outcome))
    }

    /// Replaces the prints with those that lead up to the move that failed.
    fn fetch_nearest_prints(&mut self, game: &Game, outcome: &mut Outcome) -> Result<(), Halt> {
        let (results, muted_after) = (game.results(), self.session()?.muted_after);
        let moves = outcome.failed_move(&results).map_or(results.len(), |index| index + 1);
        let was_muted = muted_after.is_some_and(|loud_moves| loud_moves < moves);
        let went_on = moves < outcome.answers.count;
        if !(was_muted || (went_on && outcome.prints.tail.lines().count() > FEW_LINES)) {
            return Ok(());
        }
        // A move that hangs would only hang again.
        let hangs = outcome.used_all_its_time() && !went_on;
        let moves = if hangs { outcome.answers.count } else { moves };
        let first_loud = if was_muted { moves.saturating_sub(LOUD_MOVES) } else { 0 };
        let (build, limits) = (self.session()?.build, &self.class.limits);
        let spare = self.spare.get_or_insert_with(|| Session::new(build, limits, false));
        let replay = spare.play(&game.prefix(moves), Loud::From(first_loud))?;
        if replay.answers.iter().eq(outcome.answers.iter().take(moves)) {
            outcome.prints = replay.prints;
            outcome.prints.is_cut |= first_loud > 0;
            outcome.prints.up_to_move = (went_on || hangs).then_some(moves);
            if let (Some(fault), Some(again)) = (&mut outcome.fault, replay.fault)
                && fault.cause == again.cause
            {
                fault.report = again.report;
            }
        }
        Ok(())
    }
}

impl Runner for ClassRunner<'_> {
    fn play(&mut self, game: &Game) -> Result<Outcome, Halt> {
        let (results, loud, isolate) = (game.results(), self.loud, self.class.isolate);
        let session = self.session()?;
        let mut outcome = session.play(game, loud)?;
        let (build, was_muted) = (session.build, session.muted_after.is_some());
        if build.is_sanitized && matches!(outcome.cause(), Some(Cause::Memory { .. })) {
            // The memory may have been the sanitizer's own.
            let plain;
            (plain, outcome) = self.retry(self.class.plain_build()?, game, &outcome, loud)?;
            self.session = Ok(plain);
        } else if was_muted
            && !(self.has_failed || outcome.is_right(&results) || outcome.used_all_its_time())
        {
            // Muting skips formatting, on which a class might rely. One that has failed anyway is
            // not worth a process for each later failure.
            let (unmuted, again) = self.retry(build, game, &outcome, Loud::From(0))?;
            if again.is_right(&results) {
                (self.session, self.loud, outcome) = (Ok(unmuted), Loud::From(0), again);
            }
        }
        if outcome.is_right(&results) {
            outcome.prints.up_to_move = self.session()?.muted_after;
        } else {
            self.has_failed = true;
            self.fetch_nearest_prints(game, &mut outcome)?;
        }
        if isolate {
            self.session()?.end_process();
        }
        Ok(outcome)
    }
}
