//! Makes a failing game as small as it will go while it fails with the same verdict.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::time::{Duration, Instant};

use super::smaller::Candidate;
use crate::case::Case;
use crate::game::Game;
use crate::judge::Trial;
use crate::solution::{Halt, Runner};

/// Up to this many moves, every smaller board is tried.
const MAX_MOVES_TO_PACK: usize = 12;

/// Returns the smallest failure found, and whether the time ran out first.
pub(super) fn shrink(
    runner: Runner<'_>,
    failure: Trial,
    alternating: bool,
    budget: Duration,
) -> Result<(Trial, bool), Halt> {
    let mut shrinker = Shrinker {
        runner,
        game: Candidate::of(failure.case.game()),
        failure,
        alternating,
        budget,
        started: Instant::now(),
        is_out_of_time: false,
        hasher: RandomState::new(),
        tried: HashSet::new(),
    };
    loop {
        let size = shrinker.game.size();
        shrinker.pass()?;
        if shrinker.game.size() == size {
            shrinker.pack()?;
        }
        if shrinker.game.size() == size {
            return Ok((shrinker.failure, shrinker.is_out_of_time));
        }
    }
}

struct Shrinker<'a> {
    runner: Runner<'a>,
    failure: Trial,
    /// The game of `failure`.
    game: Candidate,
    alternating: bool,
    budget: Duration,
    started: Instant,
    is_out_of_time: bool,
    hasher: RandomState,
    /// Different cuts often give the same game, and each try may cost a process.
    tried: HashSet<u64>,
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    successors(Some(from), |size| (*size > 1).then(|| size.div_ceil(2))).filter(|&size| size > 0)
}

impl Shrinker<'_> {
    /// Large cuts first. The last sweep drops single moves, which makes the result 1-minimal.
    fn pass(&mut self) -> Result<(), Halt> {
        if let Some(wrong) = self.failure.fatal_move().or(self.failure.first_wrong()) {
            self.try_out(self.game.keeping(|index, _| index <= wrong))?;
        }
        self.sweep(Candidate::focused)?;
        if let Some(last) = self.game.moves.last() {
            self.try_out(self.game.keeping(|_, mark| mark.player == last.player))?;
        }
        for width in halvings(self.game.n / 2) {
            self.sweep(|game, nth| game.without_band(width, nth))?;
        }
        for length in halvings(self.game.moves.len() / 2) {
            self.sweep(|game, nth| {
                (nth * length < game.moves.len())
                    .then(|| game.keeping(|index, _| index / length != nth))
            })?;
        }
        Ok(())
    }

    /// Jumps to a smaller board, with or without one move. Some bugs show only at scattered
    /// sizes, such as 11, 21 and 31, so removing rows one by one does not get there.
    fn pack(&mut self) -> Result<(), Halt> {
        self.sweep(|game, nth| {
            let choices = game.moves.len() + 1;
            let (n, dropped) = (nth / 2 / choices + 1, nth / 2 % choices);
            let is_due = game.moves.len() <= MAX_MOVES_TO_PACK && n < game.n;
            is_due.then(|| game.keeping(|index, _| index != dropped).packed(n, nth % 2 == 1))
        })
    }

    /// Tries candidates 0, 1, 2… of one kind. After a success, the same number is a new candidate.
    fn sweep(
        &mut self,
        candidate: impl Fn(&Candidate, usize) -> Option<Candidate>,
    ) -> Result<(), Halt> {
        let mut nth = 0;
        while let Some(next) = candidate(&self.game, nth).filter(|_| !self.is_out_of_time) {
            nth += usize::from(!self.try_out(next)?);
        }
        Ok(())
    }

    /// Adopts the candidate if it is smaller, legal, and fails alone in the same way.
    fn try_out(&mut self, candidate: Candidate) -> Result<bool, Halt> {
        let candidate = if self.alternating { candidate.in_turn() } else { Some(candidate) };
        let Some(candidate) = candidate.filter(|new| {
            new.size() < self.game.size() && self.tried.insert(self.hasher.hash_one(new))
        }) else {
            return Ok(false);
        };
        let game = Game::from_moves(candidate.n, candidate.moves.iter().copied());
        let Some(case) = game.ok().and_then(|game| Case::from_game(game, None).ok()) else {
            return Ok(false);
        };
        self.is_out_of_time = self.started.elapsed() >= self.budget;
        if self.is_out_of_time {
            return Ok(false);
        }
        let trial = Trial::hold(&mut self.runner, case)?;
        let still_fails = trial.verdict == self.failure.verdict && !trial.leaks_state;
        if still_fails {
            (self.failure, self.game) = (trial, candidate);
        }
        Ok(still_fails)
    }
}
