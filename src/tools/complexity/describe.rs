//! A measurement for a person to read.

use anstyle::Style;

use super::rounds::GAME_LIMIT;
use super::{Curve, Doubt, Growth, Measurement, Point, SIZES, Shape};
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
        match (self.growth, self.change(), self.last_point_of_all_curves()) {
            (Growth::Flat, _, Some(last)) => format!(
                "no sign of a scan up to n = {}, where a move costs about {}.",
                last.n,
                cost(last.ns_per_move)
            ),
            (Growth::Linear | Growth::Quadratic, Some(change), _) => format!("{change}."),
            _ => self.describe_doubt(),
        }
    }

    fn change(&self) -> Option<String> {
        let [first, .., last] = self.curve.points[..] else { return None };
        Some(format!(
            "a move costs {} times as much at n = {} as at n = {}, {}",
            rounded(last.ns_per_move / first.ns_per_move),
            last.n,
            first.n,
            self.curve.shape.when()
        ))
    }

    fn describe_doubt(&self) -> String {
        match (self.doubt, self.change()) {
            (Doubt::SmallGameTimedOut, _) => format!(
                "it is too slow to time: a game on a small board took over {} s.",
                GAME_LIMIT.as_secs()
            ),
            (Doubt::CoarseClock, _) => {
                "this machine's clock is too coarse for its moves.".to_owned()
            }
            (Doubt::TooFewPlays, _) | (_, None) => {
                "too few games were played in the time that a measurement has.".to_owned()
            }
            (Doubt::MayBeWorseThanLinear, Some(change)) => format!(
                "{change}. That is at least linear, but the timings do not settle whether it is more."
            ),
            (Doubt::SmallSharedSlope, Some(change)) => format!(
                "{change}. The rise is small, but other shapes share it. It may come from a very quick scan, or from cache misses."
            ),
            (Doubt::NoClassFits, Some(change)) => {
                format!("{change}, but the timings fit no one class of growth.")
            }
        }
    }

    /// The worst curve's point at the largest n that every curve reached.
    fn last_point_of_all_curves(&self) -> Option<&Point> {
        let ends = self.curves.iter().filter_map(|curve| curve.points.last());
        let largest_n = ends.map(|point| point.n).min()?;
        self.curve.points.iter().rfind(|point| point.n <= largest_n)
    }

    /// What a flat result does not rule out.
    fn bound(&self) -> String {
        let hidden = |is_single_move: bool| {
            let curves =
                self.curves.iter().filter(|curve| curve.shape.is_single_move() == is_single_move);
            cost(curves.map(Curve::largest_hidden_scan).fold(0.0, f64::max))
        };
        format!(
            "A scan that costs under {} on the largest board would not show, nor one under {} on a \
             move that fills a line.",
            hidden(false),
            hidden(true)
        )
    }

    /// Why some sizes are missing, what a flat result leaves open, and what to try next.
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
                && self.growth != Growth::Inconclusive
                && largest.is_some_and(|n| !SIZES.ends_with(&[n])) =>
            {
                notes.push("Larger boards would take too long to time.".to_owned());
            }
            _ => {}
        }
        let hint = match (self.growth, self.doubt) {
            (Growth::Flat, _) => &self.bound(),
            (Growth::Linear | Growth::Quadratic, _) if self.curve.shape.is_single_move() => {
                "Hint: with a count for each player, a full line needs no second look."
            }
            (Growth::Linear | Growth::Quadratic, _) => {
                "Hint: keep counters for each row, column and diagonal, and update only those that a move touches."
            }
            (_, Doubt::TooFewPlays | Doubt::MayBeWorseThanLinear | Doubt::NoClassFits)
                if self.failed.is_none() =>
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
