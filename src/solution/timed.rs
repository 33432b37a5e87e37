//! A game that is played for its time, on a board that may be larger than the problem allows.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::{Answers, Outcome};
use crate::game::{Move, Player};
use crate::referee::Referee;

/// The last move wins, and no other does.
pub struct TimedGame {
    pub n: usize,
    pub moves: Vec<Move>,
    /// The indices of the moves that are timed.
    pub timed: Range<usize>,
}

#[derive(Default)]
pub struct TimedOutcome {
    pub outcome: Outcome,
    /// The time of the timed moves, if the game was played to its end.
    pub time: Option<Duration>,
}

impl TimedGame {
    /// What each move returns by the rules.
    pub fn results(&self) -> Vec<u8> {
        let mut results = vec![0; self.moves.len().saturating_sub(1)];
        results.extend(self.moves.last().map(|last| last.player.number()));
        results
    }

    /// Times a referee as a driver times a class.
    pub fn time_by<R: Referee>(&self) -> TimedOutcome {
        let Ok(mut referee) = R::new(self.n) else { return TimedOutcome::default() };
        let mut results: Vec<u8> = Vec::with_capacity(self.moves.len());
        let mut play = |indices: Range<usize>| {
            for mark in self.moves.get(indices).unwrap_or_default() {
                let winner = black_box(referee.make_move(mark.row, mark.col, mark.player));
                results.extend(winner.map(|winner| winner.map_or(0, Player::number)));
            }
        };
        play(0..self.timed.start);
        let started = Instant::now();
        play(self.timed.clone());
        let time = started.elapsed();
        play(self.timed.end..self.moves.len());
        let outcome = Outcome { answers: Answers::from_results(&results), ..Outcome::default() };
        TimedOutcome { outcome, time: Some(time) }
    }
}
