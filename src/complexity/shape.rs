//! The games that are timed. Each is the worst case for some way of scanning.

use crate::game::{Move, Player};
use crate::solution::TimedGame;

/// As many at every size, so that the clock's own cost cannot pass for growth. They are the last
/// before the win, when a scan that stops at the first gap has furthest to go.
pub(super) const TIMED_MOVES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rows {
        backwards: bool,
    },
    Columns {
        backwards: bool,
    },
    Diagonals {
        backwards: bool,
    },
    /// Rows, with every other row already full. A check of all lines that leaves each at its
    /// first gap is quadratic only here.
    FullBoard,
}

impl Shape {
    pub const SPARSE: [Self; 6] = [
        Self::Rows { backwards: false },
        Self::Rows { backwards: true },
        Self::Columns { backwards: false },
        Self::Columns { backwards: true },
        Self::Diagonals { backwards: false },
        Self::Diagonals { backwards: true },
    ];

    /// Completes "when …".
    pub fn words(self) -> &'static str {
        match self {
            Self::Rows { backwards: false } => "rows fill from the left",
            Self::Rows { backwards: true } => "rows fill from the right",
            Self::Columns { backwards: false } => "columns fill from the top",
            Self::Columns { backwards: true } => "columns fill from the bottom",
            Self::Diagonals { backwards: false } => "the diagonals fill from the top",
            Self::Diagonals { backwards: true } => "the diagonals fill from the bottom",
            Self::FullBoard => "the board is nearly full",
        }
    }

    /// The players take turns to fill a line each, and X wins. Before that they mark the cells
    /// beside those lines, which warms the cache and defeats a check that waits for n marks.
    /// `n` is a multiple of 4, so that no two of these lines cross.
    pub fn game(self, n: usize) -> TimedGame {
        type Cells = [(usize, usize); 2];
        let last = n - 1;
        let rows = |padding: bool, i: usize| {
            if padding { [(2 + i % 2, i), (3 - i % 2, i)] } else { [(0, i), (1, i)] }
        };
        let cells = |padding: bool, i: usize| -> Cells {
            let beside = if padding { i ^ 1 } else { i };
            match self {
                Self::Rows { backwards } => rows(padding, if backwards { last - i } else { i }),
                Self::Columns { backwards } => {
                    rows(padding, if backwards { last - i } else { i }).map(|(row, col)| (col, row))
                }
                Self::Diagonals { backwards: false } => [(i, beside), (i, last - beside)],
                Self::Diagonals { backwards: true } => {
                    [(last - i, beside), (last - i, last - beside)]
                }
                Self::FullBoard => [(last - 1, i), (last, i)],
            }
        };
        let mut turns: Vec<Cells> = match self {
            // Each row is one player's, but for its last cell.
            Self::FullBoard => (0..n * (n / 2 - 1))
                .map(|turn| (turn / n * 2, turn % n, usize::from(turn % n == last)))
                .map(|(row, col, swap)| [(row + swap, col), (row + 1 - swap, col)])
                .collect(),
            _ => (0..n).map(|i| cells(true, i)).collect(),
        };
        turns.extend((0..n).map(|i| cells(false, i)));
        let marks =
            turns.into_iter().flat_map(|cells| cells.into_iter().zip([Player::X, Player::O]));
        let mut moves: Vec<Move> =
            marks.map(|((row, col), player)| Move { row, col, player }).collect();
        moves.pop();
        let winning_move = moves.len() - 1;
        TimedGame { n, timed: winning_move - TIMED_MOVES..winning_move, moves }
    }
}
