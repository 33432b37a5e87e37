//! A measurement for a person to read.

use anstyle::Style;

use super::growth::share_a_small_slope;
use super::rounds::GAME_LIMIT;
use super::{Curve, FEWEST_PLAYS, Growth, Measurement, Point, SIZES, Shape};
use crate::game::Game;
use crate::report::style::{FAINT, colour_of_exit_code, paint};
use crate::report::{Context, table};
use crate::text::printable;

const PLOT_WIDTH: f64 = 44.0;

/// To two figures, since a clock shows no more.
fn cost(ns: f64) -> String {
    let (value, unit) = match ns {
        ..1e3 => (ns, "ns"),
        ..1e6 => (ns / 1e3, "µs"),
        _ => (ns / 1e6, "ms"),
    };
    format!("{} {unit}", rounded(value))
}

fn rounded(value: f64) -> String {
    match value {
        ..9.95 => format!("{value:.1}"),
        ..100.0 => format!("{value:.0}"),
        _ => format!("{:.0}", (value / 10.0).round() * 10.0),
    }
}

impl Measurement {
    /// A table whose bars are the plot, and then the finding.
    pub fn human(&self, context: &Context) -> String {
        let colour = colour_of_exit_code(self.growth.exit_code());
        let mut text = String::new();
        if !self.curve.points.is_empty() {
            let subject = &context.subject;
            let plot = plot(&self.curve.points, colour);
            text += &format!(
                "The cost of a move in {subject}, in the worst shape of game:\n\n{plot}\n"
            );
        }
        let notes = context.notes.iter().map(|note| printable(note)).chain(self.notes());
        text.extend(notes.map(|note| note + "\n"));
        text + &format!("{}: {}\n", paint(colour.bold(), self.growth.title()), self.finding())
    }

    pub fn message(&self) -> String {
        format!("{}: {}", self.growth.title(), self.finding())
    }

    pub fn finding(&self) -> String {
        if let Some(game) = self.suspect() {
            return format!(
                "a timed game went wrong at n = {}. If `submit` accepts the class, it depends on \
                 uninitialised memory, or on what an earlier game left behind.",
                game.n()
            );
        }
        let [first, .., last] = self.curve.points[..] else {
            let limit = GAME_LIMIT.as_secs();
            return format!(
                "it is too slow to time: a game on a small board takes over {limit} s."
            );
        };
        let change = format!(
            "a move costs {} times as much at n = {} as at n = {}, {}",
            rounded(last.ns_per_move / first.ns_per_move),
            last.n,
            first.n,
            self.curve.shape.when()
        );
        match self.growth {
            Growth::Flat => self.flat_finding(last),
            Growth::Linear | Growth::Quadratic => format!("{change}."),
            Growth::Inconclusive if self.curve.growth() == Growth::Linear => {
                format!(
                    "{change}. That is at least linear, but the timings do not settle whether it is more."
                )
            }
            Growth::Inconclusive if self.plays < FEWEST_PLAYS => {
                format!("{change}, but there was too little time to confirm that.")
            }
            Growth::Inconclusive if share_a_small_slope(&self.curves) => format!(
                "{change}. The rise is small, but other shapes share it. It may come from a very quick scan, or from cache misses."
            ),
            Growth::Inconclusive => {
                format!("{change}, but the timings fit no one class of growth.")
            }
        }
    }

    fn flat_finding(&self, last: Point) -> String {
        let hidden = |is_single_move: bool| {
            let curves =
                self.curves.iter().filter(|curve| curve.shape.is_single_move() == is_single_move);
            cost(curves.map(Curve::largest_hidden_scan).fold(0.0, f64::max))
        };
        let largest =
            self.curves.iter().filter_map(|curve| curve.points.last()).map(|point| point.n).min();
        format!(
            "no sign of a scan up to n = {}, where a move costs about {}. A scan that costs under {} \
             there would not show, nor one under {} on a move that fills a line.",
            largest.unwrap_or(last.n),
            cost(last.ns_per_move),
            hidden(false),
            hidden(true)
        )
    }

    /// Why some sizes are missing, and what to try next.
    pub fn notes(&self) -> Vec<String> {
        let mut notes: Vec<String> = Vec::new();
        let largest = self.curve.points.last().map(|point| point.n);
        match &self.failed {
            Some(game) if game.n > Game::MAX_N => notes.push(format!(
                "It cannot play n = {}. The problem stops at {}, so that is no fault.",
                game.n,
                Game::MAX_N
            )),
            None if self.curve.shape != Shape::FullBoard
                && largest.is_some_and(|n| !SIZES.ends_with(&[n])) =>
            {
                notes.push("Larger boards would take too long to time.".to_owned());
            }
            _ => {}
        }
        let hint = match self.growth {
            Growth::Linear | Growth::Quadratic if self.curve.shape.is_single_move() => {
                "Hint: with a count for each player, a full line needs no second look."
            }
            Growth::Linear | Growth::Quadratic => {
                "Hint: keep counters for each row, column and diagonal, and update only those that a move touches."
            }
            Growth::Inconclusive
                if self.failed.is_none()
                    && largest.is_some()
                    && !share_a_small_slope(&self.curves) =>
            {
                "If other programs are keeping this machine busy, try again without them."
            }
            _ => return notes,
        };
        notes.push(hint.to_owned());
        notes
    }
}

fn plot(points: &[Point], colour: Style) -> String {
    let most = points.iter().map(|point| point.ns_per_move).fold(0.0, f64::max);
    let row = |&Point { n, ns_per_move }: &Point| {
        let bar = "█".repeat((ns_per_move / most * PLOT_WIDTH).ceil() as usize);
        let times = rounded(ns_per_move / points[0].ns_per_move);
        vec![
            format!("{n:>5}"),
            format!("{:>7}", cost(ns_per_move)),
            format!("{times:>5}×"),
            paint(colour, bar),
        ]
    };
    let header = ["    n", " a move", "growth"].map(|title| paint(FAINT, title)).to_vec();
    table([header].into_iter().chain(points.iter().map(row)).collect())
}
