//! The closing lines of a `stress` report.

use super::detail::{in_colour_of, title};
use crate::generate::LARGEST_SMALL_BOARD;
use crate::judge::{Coverage, Outcome, Report, SearchRecord, Shrinking};
use crate::text::count;

pub(super) fn summary(report: &Report, search: &SearchRecord) -> String {
    let SearchRecord { seed, coverage, small_steps_in_all, shrinking } = search;
    let Coverage { games, moves, wins, largest_n, small_steps } = *coverage;
    let verdict = in_colour_of(report.verdict(), &title(report.verdict()));
    if !report.cases.iter().any(|case| matches!(case.outcome, Outcome::Tried(_))) {
        return format!(
            "{verdict}: no failure in {} (seed {seed})\n\
             Covered n up to {largest_n} with {} and {}, and {small_steps} of the {small_steps_in_all} \
             pairs of a position and a next move for n ≤ {}.\n",
            count(games, "game"),
            count(moves, "move"),
            count(wins, "win"),
            largest_n.min(LARGEST_SMALL_BOARD)
        );
    }
    let fate = match shrinking {
        None => "The failure does not repeat when the game is played alone, so it was not shrunk."
            .to_owned(),
        Some(Shrinking { from_n, from_moves, out_of_time }) => format!(
            "Shrunk from n = {from_n} and {}{}.",
            count(*from_moves, "move"),
            if *out_of_time {
                ", until the time budget ran out; --shrink-time gives it longer"
            } else {
                "; no single move can be dropped"
            }
        ),
    };
    format!("{verdict}: game {games} of the search failed (seed {seed})\n{fate}\n")
}
