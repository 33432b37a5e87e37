//! Makes a failing game as small as it will go while it fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::time::Instant;

use super::smaller::Candidate;
use super::{Settings, failure_in};
use crate::game::Game;
use crate::judge::{Failure, Session};
use crate::solution::{Halt, Solution};

/// Up to this many moves, every smaller board is tried.
const MAX_MOVES_TO_PACK: usize = 12;

/// The same failure, if a session that has played nothing else shows it.
pub(super) fn fails_alone(
    solution: &dyn Solution,
    failure: &Failure,
) -> Result<Option<Box<Failure>>, Halt> {
    let again = failure_in(failure.game().clone(), &mut Session::new(solution))?;
    Ok(again.filter(|again| again.verdict() == failure.verdict()))
}

/// Returns the smallest failure found, and whether the time ran out first.
pub(super) fn shrink(
    solution: &dyn Solution,
    failure: Box<Failure>,
    settings: Settings,
) -> Result<(Box<Failure>, bool), Halt> {
    let started = Instant::now();
    let shrinker = |failure: Box<Failure>, shared_session| Shrinker {
        solution,
        shared_session,
        game: Candidate::of(failure.game()),
        failure,
        settings,
        started,
        moves_played: 0,
        is_out_of_time: false,
        hasher: RandomState::new(),
        tried: HashSet::new(),
    };
    // One process for all the tries is far quicker, and is trusted if its result stands alone.
    let (smallest, out_of_time) = shrinker(failure.clone(), Some(Session::new(solution))).run()?;
    match fails_alone(solution, &smallest)? {
        Some(smallest) => Ok((smallest, out_of_time)),
        None => shrinker(failure, None).run(),
    }
}

struct Shrinker<'a> {
    solution: &'a dyn Solution,
    /// With `None`, each try has a session of its own.
    shared_session: Option<Session<'a>>,
    failure: Box<Failure>,
    /// The game of `failure`.
    game: Candidate,
    settings: Settings,
    started: Instant,
    moves_played: usize,
    is_out_of_time: bool,
    hasher: RandomState,
    /// Different cuts often give the same game, and each try may cost a process.
    tried: HashSet<u64>,
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    successors(Some(from), |size| (*size > 1).then(|| size.div_ceil(2))).filter(|&size| size > 0)
}

impl Shrinker<'_> {
    fn run(mut self) -> Result<(Box<Failure>, bool), Halt> {
        loop {
            let size = self.game.size();
            self.pass()?;
            if self.game.size() == size {
                self.pack()?;
            }
            if self.game.size() == size {
                return Ok((self.failure, self.is_out_of_time));
            }
        }
    }

    /// Large cuts first. The last sweep drops single moves, which makes the result 1-minimal.
    fn pass(&mut self) -> Result<(), Halt> {
        if let Some(wrong) = self.failure.failed_step().map(|step| step.number) {
            self.try_out(self.game.keeping(|index, _| index < wrong))?;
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
            let n = nth / 2 / choices + 1;
            let dropped = nth / 2 % choices;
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

    /// Adopts the candidate if it is smaller, legal, and fails in the same way.
    fn try_out(&mut self, candidate: Candidate) -> Result<bool, Halt> {
        let candidate =
            if self.settings.alternating { candidate.in_turn() } else { Some(candidate) };
        let Some(candidate) = candidate.filter(|new| {
            new.size() < self.game.size() && self.tried.insert(self.hasher.hash_one(new))
        }) else {
            return Ok(false);
        };
        let game = Game::from_moves(candidate.n, candidate.moves.iter().copied());
        let Some(game) = game.ok().filter(|game| game.moves().len() > 0) else { return Ok(false) };
        self.moves_played += game.moves().len();
        self.is_out_of_time = self.started.elapsed() >= self.settings.shrink_time
            || self.moves_played > self.settings.shrink_moves;
        if self.is_out_of_time {
            return Ok(false);
        }
        let failure = match &mut self.shared_session {
            Some(session) => failure_in(game, session)?,
            None => failure_in(game, &mut Session::new(self.solution))?,
        };
        // A wrong answer may have been followed by a crash or a time-out, which is then cut off.
        let is_alike = |new: &Failure| match self.failure.first_wrong_answer() {
            Some(_) => new.first_wrong_answer().is_some(),
            None => new.verdict() == self.failure.verdict(),
        };
        let Some(failure) = failure.filter(|new| is_alike(new)) else { return Ok(false) };
        (self.failure, self.game) = (failure, candidate);
        Ok(true)
    }
}
