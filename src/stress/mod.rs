//! Searches for a game that a solution gets wrong, and shrinks it.

mod plan;
mod shrink;
mod smaller;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::case::Case;
use crate::game::{Game, Status};
use crate::judge::{CaseResult, Coverage, Outcome, Report, SearchRecord, Shrinking, Stop, Trial};
use crate::solution::{Halt, Solution};
use crate::suite::Origin;
use plan::{Plan, Ticket};

/// The default length when every game costs a process: five rounds or so over all sizes.
const SHORT_SEARCH_GAMES: usize = 600;
/// The games that share a process. It is fixed, so that threads do not change the result.
const BATCH_GAMES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    /// With `None`, a length that suits the kind of solution.
    pub games: Option<usize>,
    pub max_n: usize,
    /// Keep to strict turns, with player 1 first.
    pub alternating: bool,
    pub shrink_time: Duration,
}

pub struct Search<'a> {
    solution: &'a Solution,
    settings: Settings,
    plan: Plan,
}

impl<'a> Search<'a> {
    pub fn new(solution: &'a Solution, settings: Settings) -> Self {
        let plan =
            Plan::new(settings.seed, settings.max_n.clamp(1, Game::MAX_N), settings.alternating);
        Self { solution, settings, plan }
    }

    /// How many games are played if none fails.
    pub fn games(&self) -> usize {
        let default = if self.solution.is_process_per_game() {
            SHORT_SEARCH_GAMES
        } else {
            self.plan.full_length()
        };
        self.settings.games.unwrap_or(default)
    }

    /// Reports the search as one case: the shrunk failure, or a pass.
    pub fn run(&self, progress: &(dyn Fn() + Sync)) -> Result<Report, Halt> {
        let started = Instant::now();
        let (outcome, search, stop) = match self.find_and_shrink(progress) {
            Ok((outcome, search)) => (outcome, Some(search), None),
            Err(Halt::CompileError(words)) => {
                (Outcome::Skipped, None, Some(Stop::CompileError(words)))
            }
            Err(halt) => return Err(halt),
        };
        let cases = vec![CaseResult { path: "stress".into(), outcome }];
        Ok(Report { cases, origin: Origin::Generated, elapsed: started.elapsed(), stop, search })
    }

    fn find_and_shrink(
        &self,
        progress: &(dyn Fn() + Sync),
    ) -> Result<(Outcome, SearchRecord), Halt> {
        let Settings { seed, alternating, shrink_time, .. } = self.settings;
        let (coverage, failure) = self.first_failure(progress)?;
        let mut record = SearchRecord {
            seed,
            coverage,
            small_steps_in_all: self.plan.step_count(),
            shrinking: None,
        };
        let Some(mut failure) = failure else {
            return Ok((Outcome::Passed, record));
        };
        let (from_n, from_moves) = (failure.case.game().n(), failure.case.expected().len());
        // A flaky failure would shrink to an arbitrary game that proves nothing.
        let repeats = !failure.leaks_state
            && Trial::hold(&mut self.solution.runner(), failure.case.clone())?.verdict
                == failure.verdict;
        if repeats {
            let out_of_time;
            (failure, out_of_time) =
                shrink::shrink(self.solution.runner(), failure, alternating, shrink_time)?;
            record.shrinking = Some(Shrinking { from_n, from_moves, out_of_time });
        }
        Ok((Outcome::Tried(Box::new(failure)), record))
    }

    /// The earliest failure in the plan's order, and the games up to it.
    fn first_failure(
        &self,
        progress: &(dyn Fn() + Sync),
    ) -> Result<(Coverage, Option<Trial>), Halt> {
        let size = if self.solution.is_process_per_game() { 1 } else { BATCH_GAMES };
        let failed_batch = AtomicUsize::new(usize::MAX);
        let is_needed = |batch: usize| batch < failed_batch.load(Ordering::Relaxed);
        let mut tickets = self.plan.tickets(self.games());
        let batches =
            (0..).map(|batch| (batch, tickets.by_ref().take(size).collect::<Vec<Ticket>>()));
        let mut played: Vec<(usize, Coverage, Option<Trial>)> = batches
            .take_while(|(batch, tickets)| !tickets.is_empty() && is_needed(*batch))
            .par_bridge()
            .map(|(batch, tickets)| {
                let (coverage, failure) =
                    self.play(tickets.into_iter().take_while(|_| is_needed(batch)), progress)?;
                if failure.is_some() {
                    failed_batch.fetch_min(batch, Ordering::Relaxed);
                }
                Ok((batch, coverage, failure))
            })
            .collect::<Result<_, Halt>>()?;
        played.sort_by_key(|(batch, ..)| *batch);
        let mut total = Coverage::default();
        let failure = played.into_iter().find_map(|(_, coverage, failure)| {
            total.add(coverage);
            failure
        });
        Ok((total, failure))
    }

    fn play(
        &self,
        tickets: impl Iterator<Item = Ticket>,
        progress: &(dyn Fn() + Sync),
    ) -> Result<(Coverage, Option<Trial>), Halt> {
        let (mut runner, mut coverage) = (self.solution.runner(), Coverage::default());
        for ticket in tickets {
            let game = self.plan.game(ticket);
            coverage.add(Coverage {
                games: 1,
                moves: game.moves().len(),
                wins: usize::from(matches!(game.status(), Status::Won { .. })),
                largest_n: game.n(),
                small_steps: usize::from(matches!(ticket, Ticket::Step(_))),
            });
            let case =
                Case::from_game(game, None).map_err(|error| Halt::CannotRun(error.message))?;
            let trial = Trial::hold(&mut runner, case)?;
            if trial.verdict.is_failure() {
                return Ok((coverage, Some(trial)));
            }
            progress();
        }
        Ok((coverage, None))
    }
}
