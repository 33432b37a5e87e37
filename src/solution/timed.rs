//! A game that is played for its time, on a board that may be larger than the problem allows.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::game::Move;
use crate::referee::Referee;

/// The last move wins, and no other does. The moves between the first `untimed` and the last
/// are timed.
pub struct TimedGame {
    pub n: usize,
    pub moves: Vec<Move>,
    pub untimed: usize,
}

impl TimedGame {
    /// A referee's time, taken as a driver takes it. `None` if an answer is wrong.
    pub fn time_by<R: Referee>(&self) -> Option<Duration> {
        let (last, earlier) = self.moves.split_last()?;
        let (untimed, timed) = earlier.split_at_checked(self.untimed)?;
        let mut referee = R::new(self.n).ok()?;
        let mut winner =
            |mark: &Move| black_box(referee.make_move(mark.row, mark.col, mark.player)).ok();
        let mut is_right = untimed.iter().all(|mark| winner(mark) == Some(None));
        let started = Instant::now();
        is_right &= timed.iter().all(|mark| winner(mark) == Some(None));
        let time = started.elapsed();
        (is_right && winner(last) == Some(Some(last.player))).then_some(time)
    }
}
