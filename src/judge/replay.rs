//! Every way in which a game is played again.
//!
//! Four replays may change a verdict, because the judge's own set-up may have caused a failure or
//! hidden one:
//!
//! 1. A game that floods its output is played muted.
//! 2. A game that fails muted is played loud, in case muting made it fail.
//! 3. A game that runs out of memory under the sanitizer is played without it.
//! 4. A muted game's first move is played loud, in case the printing code crashes.
//!
//! Three more only explain a failure that is shown in full:
//!
//! 5. Alone and up to the move that failed, for its prints and to see if it still fails.
//! 6. If it does not, alone and whole, and then after the same earlier games.
//! 7. If it fails under the sanitizer, with new memory filled with zeros.
//!
//! The last two are repeated before they lead to a diagnosis, since a solution may answer by chance.
//!
//! And `audit` counts a failure as a catch only if it comes again and again.

use std::sync::Arc;

use rayon::prelude::*;

use super::recorded_runner::RecordedRunner;
use super::{Failure, History, Replays, Verdict};
use crate::game::Game;
use crate::solution::{Cause, FLOOD_BYTES, Halt, Memory, Mode, Outcome, Printing, Solution};

/// A class that writes a character at a time can run out of time before it has flooded.
const HEAVY_PRINTING_BYTES: usize = FLOOD_BYTES / 4;

/// How often an experiment must come out the same. One trial has a play that passes and one that
/// fails, so a solution that answers by chance gets through it one time in four at most.
const TRIALS_OF_EARLIER_GAMES: usize = 4;
/// These cost a few milliseconds each.
const TRIALS_OF_ZEROED_MEMORY: usize = 10;
/// A class that fails at random on one move in 20 gets through these less than once in 10 million.
const TRIALS_OF_A_CATCH: usize = 6;

/// A game's outcome, and the runner that can go on from there.
pub(super) struct Play<'a> {
    pub(super) runner: RecordedRunner<'a>,
    pub(super) outcome: Outcome,
}

/// Plays `game` in a new process, after the earlier games.
fn replay<'a>(
    solution: &'a dyn Solution,
    mode: Mode,
    earlier_games: &[Arc<Game>],
    game: &Game,
) -> Result<Play<'a>, Halt> {
    let mut runner = RecordedRunner::new(solution, mode);
    for earlier in earlier_games {
        runner.play(earlier)?;
    }
    let outcome = runner.play(game)?;
    Ok(Play { runner, outcome })
}

// The replays that may change a verdict. Each returns the play that counts instead, if one does.

pub(super) fn mute_a_flood<'a>(
    runner: &RecordedRunner<'a>,
    loud: &Outcome,
    game: &Game,
) -> Result<Option<Play<'a>>, Halt> {
    let History { mode, earlier_games } = &runner.history;
    let has_flooded = loud.cause() == Some(&Cause::Flood);
    let may_have_been_slowed = mode.printing == Printing::Capped
        && runner.solution.can_be_muted()
        && loud.used_all_its_time()
        && loud.prints.bytes > HEAVY_PRINTING_BYTES;
    if !has_flooded && !may_have_been_slowed {
        return Ok(None);
    }
    let mode = Mode { printing: Printing::Muted, ..*mode };
    let mut play = replay(runner.solution, mode, earlier_games, game)?;
    let muted = &mut play.outcome;
    if muted.used_all_its_time() && !has_flooded {
        return Ok(None);
    }
    // It is stuck in the very move that flooded.
    if let Some(fault) = &mut muted.fault
        && let Cause::Time { limit, was_answering: false } = fault.cause
        && muted.answers.count <= loud.answers.count
    {
        fault.cause = Cause::EndlessPrinting(limit);
    }
    muted.prints = loud.prints.clone();
    muted.prints.up_to_move = Some((loud.answers.count + 1).min(game.moves().len()));
    Ok(Some(play))
}

pub(super) fn may_be_due_to_muting(outcome: &Outcome, game: &Game) -> bool {
    outcome.is_muted && !outcome.used_all_its_time() && !outcome.is_right(&game.results())
}

/// The earlier games could take minutes when loud, so the two modes are compared alone.
pub(super) fn unmute<'a>(
    runner: &RecordedRunner<'a>,
    game: &Game,
) -> Result<Option<Play<'a>>, Halt> {
    let muted = runner.history.mode;
    let alone = replay(runner.solution, muted, &[], game)?.outcome;
    let Some(failed_at) = alone.failed_stage(&game.results()) else { return Ok(None) };
    let loud = replay(runner.solution, Mode { printing: Printing::Unlimited, ..muted }, &[], game)?;
    // Once it is past that point, the failure was muting's, however the game then ends.
    let gets_further = loud.outcome.failed_stage(&game.results()).is_none_or(|it| it > failed_at);
    Ok(gets_further.then_some(loud))
}

/// It covers this one game, so its runner is not kept.
pub(super) fn rule_out_the_sanitizer(
    runner: &RecordedRunner<'_>,
    sanitized: &Outcome,
    game: &Game,
) -> Result<Option<(Outcome, History)>, Halt> {
    let History { mode, earlier_games } = &runner.history;
    let is_sanitized = runner.solution.has_sanitizer() && mode.memory == Memory::Sanitized;
    if !is_sanitized || !matches!(sanitized.cause(), Some(Cause::Memory { .. })) {
        return Ok(None);
    }
    let mode = Mode { memory: Memory::Unsanitized, ..*mode };
    let play = replay(runner.solution, mode, earlier_games, game)?;
    // It may now get far enough to flood.
    let play = mute_a_flood(&play.runner, &play.outcome, game)?.unwrap_or(play);
    Ok(Some((Outcome { is_unsanitized: true, ..play.outcome }, play.runner.history)))
}

/// Plays the first move of muted games loud. It keeps one process, since that costs far more than a move.
pub(super) struct FirstMoves<'a> {
    solution: &'a dyn Solution,
    runner: Option<RecordedRunner<'a>>,
    /// After a first move that floods or runs out of time. That is no fault, since muting is there
    /// for it, but the larger games that follow would cost even more.
    has_given_up: bool,
}

impl<'a> FirstMoves<'a> {
    pub(super) fn of(solution: &'a dyn Solution) -> Self {
        Self { solution, runner: None, has_given_up: false }
    }

    pub(super) fn crash_that_muting_hid(&mut self, game: &Game) -> Result<Option<Play<'a>>, Halt> {
        if self.has_given_up {
            return Ok(None);
        }
        let (solution, opening) = (self.solution, game.prefix(1));
        let crashes = |outcome: &Outcome| match outcome.cause() {
            _ if outcome.answers.count > 0 => false,
            Some(Cause::Crash(_)) => true,
            // The sanitizer needs memory of its own.
            Some(Cause::Memory { .. }) => !solution.has_sanitizer(),
            _ => false,
        };
        let start = || RecordedRunner::new(solution, Mode::default());
        let outcome = self.runner.get_or_insert_with(start).play(&opening)?;
        self.has_given_up = outcome.used_all_its_time() || outcome.cause() == Some(&Cause::Flood);
        if !crashes(&outcome) {
            return Ok(None);
        }
        // That process has played other games than the muted one did, so only a crash alone counts.
        let alone = replay(solution, Mode::default(), &[], &opening)?;
        Ok(crashes(&alone.outcome).then_some(alone))
    }
}

// The replays that only explain.

/// It can cost several processes, so it is for the failures that a report shows in full.
pub fn investigate(failure: &mut Failure, solution: &dyn Solution) -> Result<(), Halt> {
    // A slow game would take the whole time limit again, and show nothing new.
    if !failure.blames_solution() || failure.is_slow() {
        return Ok(());
    }
    let has_later_prints = failure.outcome().prints.bytes > 0 && went_on(failure);
    let needs_replay = !failure.fails_alone() || has_later_prints || failure.outcome().is_muted;
    let replays = if needs_replay && !fails_alone(failure, solution)? {
        try_earlier_games(failure, solution)?
    } else {
        try_zeroed_memory(failure, solution)?
    };
    failure.record_replays(replays);
    Ok(())
}

/// Whether the solution played moves after the one that it got wrong.
fn went_on(failure: &Failure) -> bool {
    failure.failed_step().is_some_and(|step| step.number < failure.outcome().answers.count)
}

fn fails_alone(failure: &mut Failure, solution: &dyn Solution) -> Result<bool, Halt> {
    let (went_on, mode) = (went_on(failure), failure.history().mode);
    let game =
        failure.failed_position().filter(|_| went_on).unwrap_or_else(|| failure.game().clone());
    let mut alone = replay(solution, mode.capped(), &[], &game)?.outcome;
    if alone.cause() == Some(&Cause::Flood) {
        alone = replay(solution, mode, &[], &game)?.outcome;
    }
    if alone.is_right(&game.results()) {
        return Ok(false);
    }
    let same_answers = failure.outcome().answers.iter().take(game.moves().len());
    if !alone.is_muted && alone.answers.iter().eq(same_answers) {
        alone.prints.up_to_move = went_on.then_some(game.moves().len());
        failure.replace_prints(alone.prints);
    }
    Ok(true)
}

/// For a game that, alone, has got as far as the move that failed, and got that right.
fn try_earlier_games(failure: &Failure, solution: &dyn Solution) -> Result<Replays, Halt> {
    let History { mode, earlier_games } = failure.history();
    let passes_alone = || passes(solution, *mode, failure.game());
    let fails_after_them = || -> Result<bool, Halt> {
        let again = replay(solution, *mode, earlier_games, failure.game())?.outcome;
        let has_failed = !again.is_right(&failure.game().results());
        Ok(has_failed && Verdict::of_failed(&again) == failure.verdict())
    };
    if went_on(failure) && !passes_alone()? {
        return Ok(if earlier_games.is_empty() {
            Replays::Varies
        } else {
            Replays::FailsLaterAlone
        });
    }
    if earlier_games.is_empty() || !fails_after_them()? {
        return Ok(Replays::DoesNotRepeat);
    }
    // Each trial of a hang would take the whole time limit.
    let trials = if failure.outcome().used_all_its_time() { 1 } else { TRIALS_OF_EARLIER_GAMES };
    for _ in 1..trials {
        if !passes_alone()? || !fails_after_them()? {
            return Ok(Replays::Varies);
        }
    }
    Ok(Replays::NeedsEarlierGames)
}

/// For a game that fails alone.
fn try_zeroed_memory(failure: &Failure, solution: &dyn Solution) -> Result<Replays, Halt> {
    let mode = failure.history().mode;
    let may_read_garbage = solution.has_sanitizer()
        && mode.memory == Memory::Sanitized
        && matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    let passes_with = |memory: Memory| passes(solution, Mode { memory, ..mode }, failure.game());
    if !may_read_garbage || !passes_with(Memory::Zeroed)? {
        return Ok(Replays::FailsAlone);
    }
    for _ in 1..TRIALS_OF_ZEROED_MEMORY {
        if passes_with(Memory::Sanitized)? || !passes_with(Memory::Zeroed)? {
            return Ok(Replays::Varies);
        }
    }
    Ok(Replays::PassesWithZeroedMemory)
}

fn passes(solution: &dyn Solution, mode: Mode, game: &Game) -> Result<bool, Halt> {
    Ok(replay(solution, mode, &[], game)?.outcome.is_right(&game.results()))
}

// The replays for `audit`.

/// Whether the solution fails at the same move every time, either alone or after the same games.
pub fn repeats(failure: &Failure, solution: &dyn Solution) -> Result<bool, Halt> {
    let History { mode, earlier_games } = failure.history();
    let results = failure.game().results();
    // Time and memory that are used up bit by bit run out at no fixed move.
    let is_gradual = failure.is_only_a_limit()
        && (failure.is_slow() || failure.verdict() == Verdict::MemoryLimit);
    let is_the_same = |again: Outcome| match is_gradual {
        true => Verdict::of_failed(&again) == failure.verdict(),
        false => again.failed_stage(&results) == failure.outcome().failed_stage(&results),
    };
    // Each trial of a slow game would take a core for the whole time limit.
    let trials = if is_gradual && failure.is_slow() { 1 } else { TRIALS_OF_A_CATCH };
    let repeats_after = |games: &[Arc<Game>]| {
        let trial = |_| Ok(is_the_same(replay(solution, *mode, games, failure.game())?.outcome));
        let first_other =
            (0..trials).into_par_iter().map(trial).find_any(|it| !matches!(it, Ok(true)));
        first_other.unwrap_or(Ok::<bool, Halt>(true))
    };
    Ok(repeats_after(&[])? || (!earlier_games.is_empty() && repeats_after(earlier_games)?))
}
