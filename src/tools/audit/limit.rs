//! A wrong solution that a limit stops. With more time or memory it might pass, so its bug may be
//! one that no case catches.

use std::time::Duration;

use super::search::{cure_by_search, settings};
use super::{Audit, Cure};
use crate::judge::{Failure, Judge, Verdict};
use crate::solution::{Halt, Solution};
use crate::text::count;
use crate::tools::stress::{Search, Settings};

/// The searches to try, each by its largest n and its time. Most bugs show on the small boards.
const SEARCHES: [(usize, Duration); 2] =
    [(8, Duration::from_secs(10)), (usize::MAX, Duration::from_secs(3))];

/// All that is known against a solution that gave no wrong answer, and did not crash.
pub struct OnlyALimit {
    verdict: Verdict,
    /// The smallest board on which it was stopped.
    n: usize,
    /// How many games it then played on smaller boards.
    games: usize,
}

impl OnlyALimit {
    pub fn describe(&self) -> String {
        let Self { verdict, n, games } = *self;
        let limit = if verdict == Verdict::MemoryLimit { "memory" } else { "time" };
        let search = match games {
            0 => String::new(),
            _ => format!(" It gave no wrong answer in {} on smaller boards.", count(games, "game")),
        };
        format!("Only the {limit} limit caught it, at n = {n}.{search}")
    }
}

/// What the smaller boards show.
pub(super) enum Below {
    Bug(Cure),
    Nothing(OnlyALimit),
}

impl Audit {
    /// `limit` is the failure on the smallest board.
    pub(super) fn search_below(
        &self,
        limit: &Failure,
        solution: &dyn Solution,
        judge: &Judge,
    ) -> Result<Below, Halt> {
        let mut found = OnlyALimit { verdict: limit.verdict(), n: limit.game().n(), games: 0 };
        let orders: &[bool] = if self.alternating { &[true] } else { &[true, false] };
        let mut searched_n = 0;
        for (max_n, time) in SEARCHES {
            let max_n = max_n.min(found.n - 1);
            for &in_turns in orders.iter().filter(|_| max_n > searched_n) {
                let search =
                    Search::new(Settings { time_if_slow: Some(time), ..settings(max_n, in_turns) });
                match cure_by_search(&search, judge, solution)? {
                    Cure::NoFailure(record) => found.games += record.games(),
                    cure => return Ok(Below::Bug(cure)),
                }
            }
            searched_n = max_n;
        }
        Ok(Below::Nothing(found))
    }
}
