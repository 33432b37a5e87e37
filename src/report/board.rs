//! Draws a board.

use std::ops::Range;

use super::style::{FAINT, PLAYERS, paint};
use crate::game::{Game, Line, Move};

/// Up to this side, a window would save a line or two and hide the ends of the winning line.
const LARGEST_WHOLE: usize = 12;
/// The side of the part that is drawn of a larger board.
const WINDOW: usize = 9;

/// The board with its last move in brackets and its winning lines in bold.
pub fn board(game: &Game) -> String {
    let n = game.n();
    let last = game.moves().next_back().map(|Move { row, col, .. }| (row, col));
    let (centre_row, centre_col) = last.unwrap_or_default();
    let rows = window(n, centre_row);
    let cols = window(n, centre_col);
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

fn window(n: usize, centre: usize) -> Range<usize> {
    if n <= LARGEST_WHOLE {
        return 0..n;
    }
    let start = centre.saturating_sub(WINDOW / 2).min(n - WINDOW);
    start..start + WINDOW
}
