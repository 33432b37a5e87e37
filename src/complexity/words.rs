//! A measurement for a person to read.

use super::{Growth, Measurement, Point, SIZES};
use crate::game::Game;
use crate::report::style::{BAD, FAINT, GOOD, WARNING, paint};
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
        let colour = [GOOD, BAD, WARNING][usize::from(self.growth.exit_code())];
        let most = self.points.iter().map(|point| point.ns_per_move).fold(0.0, f64::max);
        let rows = self.points.iter().map(|&Point { n, ns_per_move }| {
            let bar = "█".repeat((ns_per_move / most * PLOT_WIDTH).ceil() as usize);
            let times = rounded(ns_per_move / self.points[0].ns_per_move);
            vec![
                format!("{n:>5}"),
                format!("{:>7}", cost(ns_per_move)),
                format!("{times:>5}×"),
                paint(colour, bar),
            ]
        });
        let header = ["    n", " a move", "growth"].map(|title| paint(FAINT, title)).to_vec();
        let plot = table([header].into_iter().chain(rows).collect());
        let notes = context.notes.iter().map(|note| printable(note)).chain(self.notes());
        let notes: String = notes.map(|note| note + "\n").collect();
        let (title, subject) = (paint(colour.bold(), self.title()), &context.subject);
        format!(
            "The cost of a move in {subject}, in the worst shape of game:\n\n{plot}\n{notes}{title}: {}\n",
            self.finding()
        )
    }

    pub fn title(&self) -> String {
        format!("{:?}", self.growth)
    }

    pub fn finding(&self) -> String {
        let (Some(first), Some(last), Some(shape)) =
            (self.points.first(), self.points.last(), self.shape)
        else {
            return "no size of board could be timed.".to_owned();
        };
        let ratio = last.ns_per_move / first.ns_per_move;
        let change = format!(
            "a move costs {} times as much at n = {} as at n = {}",
            rounded(ratio),
            last.n,
            first.n
        );
        match self.growth {
            Growth::Flat if (0.67..1.5).contains(&ratio) => {
                format!(
                    "a move costs about {} at every size, which meets the follow-up.",
                    cost(last.ns_per_move)
                )
            }
            Growth::Flat => {
                format!("{change}, far less than a scan would, which meets the follow-up.")
            }
            Growth::Linear | Growth::Quadratic => format!("{change}, when {}.", shape.words()),
            Growth::Inconclusive if self.points.len() < 3 => {
                "too few sizes could be timed.".to_owned()
            }
            Growth::Inconclusive => {
                format!("{change}, but the timings fit no one class of growth.")
            }
        }
    }

    /// Why some sizes are missing, and what to try next.
    pub fn notes(&self) -> Vec<String> {
        let largest = self.points.last().map_or(0, |point| point.n);
        let range = match (&self.suspect, self.fails_at) {
            (Some(game), _) => Some(format!(
                "A timed game went wrong at n = {}, but passes when played alone; try `stress`.",
                game.n()
            )),
            (_, Some(n)) => Some(format!(
                "It cannot play n = {n}. That is outside the problem and no fault, so it was measured within {}.",
                Game::MAX_N
            )),
            _ if self.shape == Some(super::Shape::FullBoard) || SIZES.ends_with(&[largest]) => None,
            _ => Some("Larger boards would take too long to time.".to_owned()),
        };
        let hint = "Hint: keep counters for each row, column and diagonal, and update only those that a move touches.";
        range.into_iter().chain((self.growth.exit_code() == 1).then(|| hint.to_owned())).collect()
    }
}
