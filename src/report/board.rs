//! Draws a board.

use std::ops::Range;

use super::style::{FAINT, PLAYERS, paint};
use crate::game::{Game, Line, Move};

/// Up to this side, a window would save a line or two and hide the ends of the winning line.
const LARGEST_WHOLE: usize = 12;
/// The side of the part that is drawn of a larger board.
const WINDOW: usize = 9;
const SMALL_WINDOW: usize = 5;

/// The board with its last move in brackets and its winning lines in bold.
pub fn board(game: &Game) -> String {
    part_of_board(game, if game.n() <= LARGEST_WHOLE { game.n() } else { WINDOW })
}

/// The same, for a short screen.
pub(super) fn small_board(game: &Game) -> String {
    // A part takes a line more, to say which it is.
    part_of_board(game, if game.n() <= SMALL_WINDOW + 1 { game.n() } else { SMALL_WINDOW })
}

/// The square with this side around the last move.
fn part_of_board(game: &Game, side: usize) -> String {
    let n = game.n();
    let last = game.moves().next_back().map(|Move { row, col, .. }| (row, col));
    let (centre_row, centre_col) = last.unwrap_or_default();
    let rows = window(n, side, centre_row);
    let cols = window(n, side, centre_col);
    let header: String = cols.clone().map(|col| format!("{col:>3}")).collect();
    let mut drawing = format!("{}\n", paint(FAINT, format!("    {header}")));
    for row in rows.clone() {
        let cells = cols.clone().map(|col| match mark(game, row, col) {
            Some(mark) if last == Some((row, col)) => format!("[{mark}]"),
            Some(mark) => format!(" {mark} "),
            None => format!(" {} ", paint(FAINT, '.')),
        });
        drawing += &format!(
            "{} {}\n",
            paint(FAINT, format!("{row:>4}")),
            cells.collect::<String>().trim_end()
        );
    }
    if rows.len() < n {
        let span = |range: Range<usize>| format!("{} to {}", range.start, range.end - 1);
        drawing += &paint(
            FAINT,
            format!("     rows {} and columns {} of {n} × {n}", span(rows), span(cols)),
        );
        drawing.push('\n');
    }
    drawing
}

/// The whole board, with each free square's number, from 1 and row by row.
pub fn numbered_board(game: &Game) -> String {
    let n = game.n();
    let width = (n * n).to_string().len();
    let row_text = |row: usize| {
        let cells = (0..n).map(|col| match mark(game, row, col) {
            Some(mark) => format!("{}{mark}", " ".repeat(width - 1)),
            None => paint(FAINT, format!("{:>width$}", row * n + col + 1)),
        });
        format!(" {}\n", cells.collect::<Vec<String>>().join(" | "))
    };
    let rule = vec!["-".repeat(width + 2); n].join("+") + "\n";
    (0..n).map(row_text).collect::<Vec<String>>().join(&rule)
}

fn mark(game: &Game, row: usize, col: usize) -> Option<String> {
    let player = game.at(row, col)?;
    let is_winning =
        Line::through(game.n(), row, col).any(|line| game.winning_lines().contains(&line));
    let style = PLAYERS[player.index()];
    Some(paint(if is_winning { style.bold() } else { style }, player))
}

fn window(n: usize, side: usize, centre: usize) -> Range<usize> {
    let start = centre.saturating_sub(side / 2).min(n - side);
    start..start + side
}
