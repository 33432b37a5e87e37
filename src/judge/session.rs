//! Judges one case after another on the same runner.

use super::Judgement;
use super::recorded_runner::RecordedRunner;
use super::replay::{self, FirstMoves, Play};
use crate::case::Case;
use crate::solution::{Halt, Mode, Solution};

pub struct Session<'a> {
    runner: RecordedRunner<'a>,
    first_moves: FirstMoves<'a>,
    /// Whether muting was seen not to be what makes the solution fail. That is tried once: a class
    /// that fails loud as well is rejected whatever its other games do.
    has_cleared_muting: bool,
}

impl<'a> Session<'a> {
    pub fn new(solution: &'a dyn Solution) -> Self {
        Self {
            runner: RecordedRunner::new(solution, Mode::default()),
            first_moves: FirstMoves::of(solution),
            has_cleared_muting: false,
        }
    }

    /// `file` is the text of the case's file, if it has one.
    pub fn judge(&mut self, case: Case, file: Option<&str>) -> Result<Judgement, Halt> {
        let game = case.game();
        let mut outcome = self.runner.play(game)?;

        // The judge's own set-up may have caused a failure. A replay that counts brings its runner.
        if let Some(muted) = replay::mute_a_flood(&self.runner, &outcome, game)? {
            Play { runner: self.runner, outcome } = muted;
        }
        if !self.has_cleared_muting && replay::may_be_due_to_muting(&outcome, game) {
            match replay::unmute(&self.runner, game)? {
                Some(loud) => Play { runner: self.runner, outcome } = loud,
                None => self.has_cleared_muting = true,
            }
        }
        let (mut outcome, mut other_history) =
            match replay::rule_out_the_sanitizer(&self.runner, &outcome, game)? {
                Some((unsanitized, history)) => (unsanitized, Some(history)),
                None => (outcome, None),
            };

        let timed_out_muted = outcome.is_muted && outcome.used_all_its_time();
        if outcome.is_muted
            && outcome.answers.count > 0
            && let Some(loud) = self.first_moves.crash_that_muting_hid(game)?
        {
            (outcome, other_history) = (loud.outcome, Some(loud.runner.history));
        }
        let history = other_history.as_ref().unwrap_or(&self.runner.history);
        let judgement = Judgement::of(case, outcome, history, file);
        if timed_out_muted {
            // The process is gone anyway, and a loud one shows whether the next game floods too.
            let mode = self.runner.history.mode.capped();
            self.runner = RecordedRunner::new(self.runner.solution, mode);
        }
        Ok(judgement)
    }
}
