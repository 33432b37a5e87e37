//! What a search did, as figures and in words.

use serde::Serialize;

use crate::generate::{LARGEST_SMALL_BOARD, LARGEST_SWEPT_BOARD};
use crate::judge::Verdict;
use crate::report::Context;
use crate::report::style::in_colour_of;
use crate::text::{count, duration};

#[derive(Serialize)]
pub struct Record {
    pub(super) seed: u64,
    #[serde(flatten)]
    pub(super) coverage: Coverage,
    pub(super) swept_wins_in_all: usize,
    pub(super) crowded_boards_in_all: usize,
    pub(super) small_steps_in_all: usize,
    pub(super) suite_games_in_all: usize,
    /// Absent when nothing failed, or the failure did not repeat alone.
    pub(super) shrinking: Option<Shrinking>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Coverage {
    pub(super) games: usize,
    pub(super) moves: usize,
    pub(super) wins: usize,
    pub(super) largest_n: usize,
    /// Wins from the list that has one for each cell of each line, and each player.
    pub(super) swept_wins: usize,
    /// Games in which nobody wins, and a player holds many sets of cells that are no line.
    pub(super) crowded_boards: usize,
    /// Pairs of a position and a next move on the smallest boards.
    pub(super) small_steps: usize,
    /// Games of the built-in suite.
    pub(super) suite_games: usize,
    /// Games that passed with their prints muted, and without the sanitizer.
    pub(super) muted: usize,
    pub(super) unsanitized: usize,
}

#[derive(Serialize)]
pub(super) struct Shrinking {
    pub(super) from_n: usize,
    pub(super) from_moves: usize,
    pub(super) out_of_time: bool,
}

impl Coverage {
    pub(super) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.moves += other.moves;
        self.wins += other.wins;
        self.largest_n = self.largest_n.max(other.largest_n);
        self.swept_wins += other.swept_wins;
        self.crowded_boards += other.crowded_boards;
        self.small_steps += other.small_steps;
        self.suite_games += other.suite_games;
        self.muted += other.muted;
        self.unsanitized += other.unsanitized;
    }
}

impl Record {
    /// Whether a game was found that fails by itself.
    pub fn is_shrunk(&self) -> bool {
        self.shrinking.is_some()
    }

    /// The checks that some of the passing games went without.
    pub fn dropped_checks(&self) -> impl Iterator<Item = String> {
        let checks = [
            (self.coverage.muted, "with prints muted, after heavy printing"),
            (self.coverage.unsanitized, "without the address sanitizer, to fit --memory-limit"),
        ];
        let dropped = checks.into_iter().filter(|(games, _)| *games > 0);
        dropped.map(|(games, how)| format!("It passed {} {how}.", count(games, "game")))
    }

    pub fn games(&self) -> usize {
        self.coverage.games
    }

    /// What was played, in words.
    pub fn covered(&self) -> String {
        let Coverage { moves, wins, largest_n, swept_wins, small_steps, .. } = self.coverage;
        let crowded = match (self.coverage.crowded_boards, self.crowded_boards_in_all) {
            (_, 0) => String::new(),
            (played, all) => {
                format!(" To find a false win, it played {played} of its {all} crowded boards.")
            }
        };
        let suite = match (self.coverage.suite_games, self.suite_games_in_all) {
            (_, 0) => String::new(),
            (played, all) => {
                format!(
                    " Of the built-in suite, it played {played} of the {all} games that fit this search."
                )
            }
        };
        format!(
            "Played {} and {} on boards up to n = {largest_n}. That includes {swept_wins} of the {} \
             ways to win with n ≤ {}, by player, line and last cell, and {small_steps} of the {} \
             moves that are possible in any position with n ≤ {}.{crowded}{suite}",
            count(moves, "move"),
            count(wins, "win"),
            self.swept_wins_in_all,
            largest_n.min(LARGEST_SWEPT_BOARD),
            self.small_steps_in_all,
            largest_n.min(LARGEST_SMALL_BOARD)
        )
    }

    /// What was covered, or what became of the failure.
    pub fn account(&self, verdict: Verdict) -> String {
        match &self.shrinking {
            None if verdict == Verdict::Accepted => self.covered(),
            None => {
                "The failure does not repeat when the game is played alone, so it was not shrunk."
                    .to_owned()
            }
            Some(Shrinking { from_n, from_moves, out_of_time }) => {
                let end = match out_of_time {
                    true => ", until the time budget ran out; --shrink-time gives it longer",
                    false => "; no single move can be dropped",
                };
                format!("Shrunk from n = {from_n} and {}{end}.", count(*from_moves, "move"))
            }
        }
    }

    pub fn verdict_line(&self, verdict: Verdict, context: &Context) -> String {
        let what = match (verdict, self.coverage.games) {
            (Verdict::Accepted, games) => format!("had no failure in {}", count(games, "game")),
            (_, games) => format!("failed game {games} of the search"),
        };
        let title = in_colour_of(verdict, verdict);
        let time = duration(context.elapsed);
        format!("{title}: {} {what} in {time} (seed {})", context.subject, self.seed)
    }
}
