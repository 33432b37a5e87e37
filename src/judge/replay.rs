//! Every way in which a game is played again.
//!
//! Three replays may change a verdict, because the judge's own set-up may have caused a failure:
//!
//! 1. A game that floods its output is played muted.
//! 2. A game that fails muted is played loud, in case the class relies on its printing code.
//! 3. A game that runs out of memory under the sanitizer is played without it.
//!
//! Three more only explain a failure that is shown in full:
//!
//! 4. Alone and up to the move that failed, for its prints and to see if it still fails.
//! 5. If it passes alone, after the same earlier games.
//! 6. If it fails under the sanitizer, with new memory filled with zeros.

use std::sync::Arc;

use super::{Failure, Finding, Judgement, Session, Verdict};
use crate::case::Case;
use crate::game::Game;
use crate::solution::{Cause, FLOOD_BYTES, Halt, Memory, Mode, Outcome, Printing, Solution};

/// A class that writes a character at a time can run out of time before it has flooded.
const HEAVY_PRINTING_BYTES: usize = FLOOD_BYTES / 4;

/// Plays `game` in a new process, after the earlier games. The session can go on from there.
fn replay<'a>(
    solution: &'a dyn Solution,
    mode: Mode,
    earlier_games: &[Arc<Game>],
    game: &Game,
) -> Result<(Session<'a>, Outcome), Halt> {
    let mut session = Session::in_mode(solution, mode);
    for earlier in earlier_games {
        session.play(earlier)?;
    }
    let outcome = session.play(game)?;
    Ok((session, outcome))
}

// The replays that may change a verdict. The session stays in the mode that gave the verdict.
impl Session<'_> {
    pub fn judge(&mut self, case: Case) -> Result<Judgement, Halt> {
        let game = case.game();
        let mut outcome = self.play(game)?;
        outcome = self.mute_a_flood(outcome, game)?;
        outcome = self.unmute_a_failure(outcome, game)?;
        outcome = self.rule_out_the_sanitizer(outcome, game)?;

        let timed_out_muted = outcome.is_muted && outcome.used_all_its_time();
        let judgement = Failure::find(case, outcome, self.mode, &self.earlier_games);
        if timed_out_muted {
            // The process is gone anyway, and a loud one shows whether the next game floods too.
            *self = Self::in_mode(self.solution, self.mode.capped());
        }
        Ok(judgement)
    }

    fn mute_a_flood(&mut self, loud: Outcome, game: &Game) -> Result<Outcome, Halt> {
        let has_flooded = loud.cause() == Some(&Cause::Flood);
        let may_have_been_slowed = self.mode.printing == Printing::Capped
            && self.solution.can_be_muted()
            && loud.used_all_its_time()
            && loud.prints.bytes > HEAVY_PRINTING_BYTES;
        if !has_flooded && !may_have_been_slowed {
            return Ok(loud);
        }
        let mode = Mode { printing: Printing::Muted, ..self.mode };
        let (session, mut muted) = replay(self.solution, mode, &self.earlier_games, game)?;
        if muted.used_all_its_time() && !has_flooded {
            return Ok(loud);
        }
        // It is stuck in the very move that flooded.
        if let Some(fault) = &mut muted.fault
            && let Cause::Time { limit, was_answering: false } = fault.cause
            && muted.answers.count <= loud.answers.count
        {
            fault.cause = Cause::EndlessPrinting(limit);
        }
        muted.prints = loud.prints;
        muted.prints.up_to_move = Some((loud.answers.count + 1).min(game.moves().len()));
        *self = session;
        Ok(muted)
    }

    /// It is tried once: a class that fails loud as well is rejected whatever its other games do.
    fn unmute_a_failure(&mut self, muted: Outcome, game: &Game) -> Result<Outcome, Halt> {
        if !muted.is_muted || self.has_checked_muting || muted.used_all_its_time() {
            return Ok(muted);
        }
        let results = game.results();
        if muted.is_right(&results) {
            return Ok(muted);
        }
        self.has_checked_muting = true;
        // The earlier games could take minutes when loud, so the two modes are compared alone.
        let (_, muted_alone) = replay(self.solution, self.mode, &[], game)?;
        if muted_alone.is_right(&results) {
            return Ok(muted);
        }
        let mode = Mode { printing: Printing::Unlimited, ..self.mode };
        let (session, loud) = replay(self.solution, mode, &[], game)?;
        if !loud.is_right(&results) {
            return Ok(muted);
        }
        *self = session;
        Ok(loud)
    }

    fn rule_out_the_sanitizer(&mut self, sanitized: Outcome, game: &Game) -> Result<Outcome, Halt> {
        let is_sanitized = self.solution.has_sanitizer() && self.mode.memory == Memory::Sanitized;
        if !is_sanitized || !matches!(sanitized.cause(), Some(Cause::Memory { .. })) {
            return Ok(sanitized);
        }
        let mode = Mode { memory: Memory::Unsanitized, ..self.mode };
        let (session, outcome) = replay(self.solution, mode, &self.earlier_games, game)?;
        *self = session;
        // It may now get far enough to flood.
        self.mute_a_flood(outcome, game)
    }
}

// The replays that only explain.
impl Failure {
    /// It can cost three processes, so it is for the failures that a report shows in full.
    pub fn investigate(&mut self, solution: &dyn Solution) -> Result<(), Halt> {
        // A slow game would take the whole time limit again, and show nothing new.
        if self.outcome.is_right(&self.game().results()) || self.is_slow() {
            return Ok(());
        }
        let has_later_prints = self.outcome.prints.bytes > 0 && self.went_on();
        if !self.fails_alone || has_later_prints || self.outcome.is_muted {
            self.replay_alone(solution)?;
        }
        if !self.fails_alone {
            self.finding = Some(self.replay_after_earlier_games(solution)?);
        } else if self.passes_with_zeroed_memory(solution)? {
            self.finding = Some(Finding::ReadsUninitialisedMemory);
        }
        Ok(())
    }

    /// Whether the solution played moves after the one that went wrong.
    fn went_on(&self) -> bool {
        self.first_wrong_move.is_some_and(|number| number < self.outcome.answers.count)
    }

    fn replay_alone(&mut self, solution: &dyn Solution) -> Result<(), Halt> {
        let went_on = self.went_on();
        let game = self.position().filter(|_| went_on).unwrap_or_else(|| self.game().clone());
        let (_, mut alone) = replay(solution, self.mode.capped(), &[], &game)?;
        if alone.cause() == Some(&Cause::Flood) {
            (_, alone) = replay(solution, self.mode, &[], &game)?;
        }
        if alone.is_right(&game.results()) {
            self.fails_alone = false;
            return Ok(());
        }
        self.fails_alone = true;
        let same_answers = self.outcome.answers.iter().take(game.moves().len());
        if !alone.is_muted && alone.answers.iter().eq(same_answers) {
            self.outcome.prints = alone.prints;
            self.outcome.prints.up_to_move = went_on.then_some(game.moves().len());
        }
        Ok(())
    }

    fn replay_after_earlier_games(&self, solution: &dyn Solution) -> Result<Finding, Halt> {
        let (_, again) = replay(solution, self.mode, &self.earlier_games, self.game())?;
        let repeats = !self.earlier_games.is_empty()
            && !again.is_right(&self.game().results())
            && Verdict::of_failed(&again) == self.verdict;
        Ok(if repeats { Finding::NeedsEarlierGames } else { Finding::DoesNotRepeat })
    }

    fn passes_with_zeroed_memory(&self, solution: &dyn Solution) -> Result<bool, Halt> {
        let may_read_garbage = solution.has_sanitizer()
            && self.mode.memory == Memory::Sanitized
            && matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if !may_read_garbage {
            return Ok(false);
        }
        let mode = Mode { memory: Memory::Zeroed, ..self.mode };
        let (_, zeroed) = replay(solution, mode, &[], self.game())?;
        Ok(zeroed.is_right(&self.game().results()))
    }
}
