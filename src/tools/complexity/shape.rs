//! The games that are timed. Each is the worst case for some way of scanning.

use crate::game::{Move, Player};
use crate::solution::TimedGame;

/// As many at every size, so that the clock's own cost cannot pass for growth. They are the last
/// before the win, when a scan that stops at the first gap has furthest to go.
const MOVES_BEFORE_THE_WIN: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each player marks the far end of a line, and then fills it from the near end.
    Filling { lines: Lines, backwards: bool },
    /// Only the move that wins is timed.
    WinningMove,
    /// Only two moves are timed, each of which fills a row that holds both players' marks.
    MixedLine,
    /// Rows fill while every other row is full. A check of all lines that leaves each at its first
    /// gap is quadratic only here.
    FullBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Columns,
    Diagonals,
}

/// X's cell and then O's, as row and column.
type Turn = [(usize, usize); 2];

impl Shape {
    /// The shapes whose games have about 4n moves.
    pub const SPARSE: [Self; 8] = [
        Self::Filling { lines: Lines::Rows, backwards: false },
        Self::Filling { lines: Lines::Rows, backwards: true },
        Self::Filling { lines: Lines::Columns, backwards: false },
        Self::Filling { lines: Lines::Columns, backwards: true },
        Self::Filling { lines: Lines::Diagonals, backwards: false },
        Self::Filling { lines: Lines::Diagonals, backwards: true },
        Self::WinningMove,
        Self::MixedLine,
    ];

    /// Completes "a move costs more …".
    pub fn when(self) -> String {
        let (lines, ends, backwards) = match self {
            Self::WinningMove => return "when it wins".to_owned(),
            Self::MixedLine => {
                return "when it fills a line that holds both players' marks".to_owned();
            }
            Self::FullBoard => return "when the board is nearly full".to_owned(),
            Self::Filling { lines: Lines::Rows, backwards } => {
                ("a row", ["left", "right"], backwards)
            }
            Self::Filling { lines: Lines::Columns, backwards } => {
                ("a column", ["top", "bottom"], backwards)
            }
            Self::Filling { lines: Lines::Diagonals, backwards } => {
                ("a diagonal", ["top", "bottom"], backwards)
            }
        };
        format!(
            "when {lines} with both ends marked fills from the {}",
            ends[usize::from(backwards)]
        )
    }

    /// Whether so few moves are timed that a cold cache or branch weighs heavily in the time.
    pub fn is_single_move(self) -> bool {
        matches!(self, Self::WinningMove | Self::MixedLine)
    }

    /// The players take turns, and X wins. `n` is even, so that the diagonals do not cross.
    pub fn game(self, n: usize) -> TimedGame {
        let turns = match self {
            Self::Filling { lines, backwards } => filling(lines, backwards, n),
            // A check of every line comes to the anti-diagonal last.
            Self::WinningMove => filling(Lines::Diagonals, false, n),
            Self::MixedLine => filling(Lines::Rows, false, n),
            Self::FullBoard => full_board(n),
        };
        let marks = turns.into_iter().flat_map(|turn| turn.into_iter().zip([Player::X, Player::O]));
        let mut moves: Vec<Move> =
            marks.map(|((row, col), player)| Move { row, col, player }).collect();
        // X has won before O's last mark.
        moves.pop();
        let win = moves.len() - 1;
        let timed = match self {
            Self::WinningMove => win..win + 1,
            // The last turn beside the lines.
            Self::MixedLine => 2 * n - 2..2 * n,
            _ => win - MOVES_BEFORE_THE_WIN..win,
        };
        TimedGame { n, moves, timed }
    }
}

/// The players first mark the cells beside their lines, which warms the cache and defeats a check
/// that waits for n marks. Beside rows and columns, that fills two lines with both players' marks.
fn filling(lines: Lines, backwards: bool, n: usize) -> Vec<Turn> {
    let last = n - 1;
    let beside = |i: usize| -> Turn {
        let other = if i.is_multiple_of(2) { i + 1 } else { i - 1 };
        match lines {
            Lines::Rows => [(2 + i % 2, i), (3 - i % 2, i)],
            Lines::Columns => [(i, 2 + i % 2), (i, 3 - i % 2)],
            Lines::Diagonals => [(i, last - other), (i, other)],
        }
    };
    let on_line = |i: usize| -> Turn {
        match lines {
            Lines::Rows => [(0, i), (1, i)],
            Lines::Columns => [(i, 0), (i, 1)],
            Lines::Diagonals => [(i, last - i), (i, i)],
        }
    };
    let in_direction = |i: usize| if backwards { last - i } else { i };
    let far_end_first = [last].into_iter().chain(0..last);
    (0..n)
        .map(in_direction)
        .map(beside)
        .chain(far_end_first.map(in_direction).map(on_line))
        .collect()
}

/// Each row is one player's but for its last cell, until the last two rows.
fn full_board(n: usize) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for row in (0..n).step_by(2) {
        for col in 0..n {
            let is_spoilt = col == n - 1 && row < n - 2;
            turns.push(if is_spoilt {
                [(row + 1, col), (row, col)]
            } else {
                [(row, col), (row + 1, col)]
            });
        }
    }
    turns
}
