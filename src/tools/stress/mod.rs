//! Searches for a game that a solution gets wrong, and shrinks it.

mod plan;
mod record;
mod shrink;
mod smaller;
#[cfg(test)]
mod tests;

pub use record::Record;

use std::iter;
use std::time::{Duration, Instant};

use crate::case::Case;
use crate::game::{Game, Status};
use crate::judge::{
    Failure, Judge, Judgement, MAX_GAMES_PER_PROCESS, Progress, Session, Stop, StopRule, Watchdog,
    investigate,
};
use crate::solution::{Halt, Hosting, Solution};
use plan::{Plan, Ticket};
use record::{Coverage, Shrinking};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    /// With `None`, a length that suits the kind of solution.
    pub games: Option<usize>,
    pub max_n: usize,
    /// Keep to strict turns, with player 1 first.
    pub alternating: bool,
    /// Also play the games of the built-in suite, which take a moment to read.
    pub plays_suite: bool,
    pub shrink_time: Duration,
    /// How many moves the shrinker may play in all.
    pub shrink_moves: usize,
    /// For a solution that is known to be slow. The search then ends after this time, and takes a
    /// game that only exceeds a limit for no failure.
    pub time_if_slow: Option<Duration>,
}

pub struct Search {
    settings: Settings,
    plan: Plan,
}

/// What a search covered, and the failure that ended it, if one did.
pub type SearchResult = (Record, Option<Box<Failure>>);

impl Search {
    pub fn new(settings: Settings) -> Self {
        Self { settings, plan: Plan::new(settings) }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// How many games are played if none fails.
    pub fn games(&self, solution: &dyn Solution) -> usize {
        let is_short = solution.hosting() == Hosting::ProcessPerGame;
        let default = if is_short { self.plan.short_length() } else { self.plan.full_length() };
        self.settings.games.unwrap_or(default)
    }

    pub fn run(
        &self,
        judge: &Judge,
        solution: &dyn Solution,
        progress: Progress<'_>,
    ) -> Result<SearchResult, Halt> {
        let name = |position: usize| format!("game {} of the search", position + 1);
        let (coverage, failure) = judge.watching(solution, name, |watchdog| {
            self.first_failure(judge, solution, watchdog, progress)
        })?;
        let mut record = Record {
            seed: self.settings.seed,
            coverage,
            swept_wins_in_all: self.plan.swept_win_count(),
            crowded_boards_in_all: self.plan.crowded_count(),
            small_steps_in_all: self.plan.step_count(),
            suite_games_in_all: self.plan.suite_count(),
            shrinking: None,
        };
        let Some(mut failure) = failure else { return Ok((record, None)) };
        // A failure that does not repeat would shrink to an arbitrary game that proves nothing.
        if let Some(alone) = shrink::fails_alone(solution, &failure)? {
            let (from_n, from_moves) = alone.game().size();
            let out_of_time;
            (failure, out_of_time) = shrink::shrink(solution, alone, self.settings)?;
            record.shrinking = Some(Shrinking { from_n, from_moves, out_of_time });
        }
        investigate(&mut failure, solution)?;
        Ok((record, Some(failure)))
    }

    /// The earliest failure in the plan's order, and the games up to it.
    fn first_failure(
        &self,
        judge: &Judge,
        solution: &dyn Solution,
        watchdog: &Watchdog,
        progress: Progress<'_>,
    ) -> Result<(Coverage, Option<Box<Failure>>), Halt> {
        let stop = Stop::new(StopRule::FirstFailure);
        let started = Instant::now();
        let Settings { time_if_slow, .. } = self.settings;
        let is_over = |position: usize| {
            stop.skips(position) || time_if_slow.is_some_and(|time| started.elapsed() > time)
        };
        let batch_size = match solution.hosting() {
            Hosting::ProcessPerGame => 1,
            _ => MAX_GAMES_PER_PROCESS,
        };
        let tickets = self.plan.tickets(self.games(solution)).enumerate();
        let mut tickets = tickets.take_while(|(position, _)| !is_over(*position));
        let batches = iter::from_fn(|| {
            let batch: Vec<(usize, Ticket)> = tickets.by_ref().take(batch_size).collect();
            if batch.is_empty() { None } else { Some(batch) }
        });
        let batches = judge.in_batches(solution, batches, |session, batch| {
            let mut coverage = Coverage::default();
            for (position, ticket) in batch.into_iter().take_while(|(at, _)| !is_over(*at)) {
                let game = self.plan.game(ticket);
                coverage.add(Coverage {
                    games: 1,
                    moves: game.moves().len(),
                    wins: usize::from(matches!(game.status(), Status::Won { .. })),
                    largest_n: game.n(),
                    swept_wins: usize::from(matches!(ticket, Ticket::SweptWin(_))),
                    crowded_boards: usize::from(matches!(ticket, Ticket::Crowded { .. })),
                    small_steps: usize::from(matches!(ticket, Ticket::Step(_))),
                    suite_games: usize::from(matches!(ticket, Ticket::OfSuite(_))),
                    ..Coverage::default()
                });
                match watchdog.time(position, || judge_by_the_rules(game, session))? {
                    Judgement::Passed(played) => {
                        let (_, outcome) = *played;
                        coverage.muted += usize::from(outcome.is_muted);
                        coverage.unsanitized += usize::from(outcome.is_unsanitized);
                    }
                    Judgement::Failed(failure)
                        if time_if_slow.is_some() && failure.is_only_a_limit() => {}
                    Judgement::Failed(failure) => {
                        stop.count(position, &failure);
                        return Ok((coverage, Some(failure)));
                    }
                }
                progress();
            }
            Ok((coverage, None))
        })?;
        let mut total = Coverage::default();
        let failure = batches.into_iter().find_map(|(coverage, failure)| {
            total.add(coverage);
            failure
        });
        Ok((total, failure))
    }
}

/// Plays one game, expecting what the rules say.
pub fn failure_in(game: Game, session: &mut Session<'_>) -> Result<Option<Box<Failure>>, Halt> {
    Ok(match judge_by_the_rules(game, session)? {
        Judgement::Passed(..) => None,
        Judgement::Failed(failure) => Some(failure),
    })
}

fn judge_by_the_rules(game: Game, session: &mut Session<'_>) -> Result<Judgement, Halt> {
    let case = Case::from_game(game, None).map_err(|error| Halt::CannotRun(error.message))?;
    session.judge(case, None)
}
