//! Three ways to decide a move, behind one trait.

mod counters;
mod regex;
mod scan;

pub use self::regex::RegexReferee;
pub use counters::TicTacToe;
pub use scan::ScanReferee;

use std::fmt;

use crate::game::Player;

/// Decides, move by move, whether a mark wins.
///
/// A referee refuses a cell that is off the board. As in the problem, it trusts its caller to
/// mark no cell twice and to stop at a win; its answers mean nothing otherwise.
/// [`Game`](crate::Game) checks those two rules.
pub trait Referee: Sized {
    /// An empty n × n board, for any n ≥ 1 that fits in memory (up to 10,000 for the regex referee).
    fn new(n: usize) -> Result<Self, BoardError>;

    /// Marks a cell and returns `player` if that completes a line. An error changes nothing.
    fn make_move(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, BoardError>;
}

/// A size or a cell that a referee cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is 0, or too large for this referee.
    Size(usize),
    /// The row or the column is n or more.
    OffBoard { row: usize, col: usize, n: usize },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(n) => write!(f, "cannot make a board of side {n}"),
            Self::OffBoard { row, col, n } => {
                write!(f, "({row}, {col}) is off a board of side {n}")
            }
        }
    }
}

impl std::error::Error for BoardError {}

#[inline]
fn check_cell(n: usize, row: usize, col: usize) -> Result<(), BoardError> {
    if row < n && col < n { Ok(()) } else { Err(BoardError::OffBoard { row, col, n }) }
}

/// `rows` × n default values. Unlike `vec!`, it fails rather than aborts on a huge n.
fn table<T: Clone + Default>(rows: usize, n: usize) -> Result<Vec<T>, BoardError> {
    let len = rows.checked_mul(n).filter(|&len| len > 0).ok_or(BoardError::Size(n))?;
    let mut values = Vec::new();
    values.try_reserve_exact(len).map_err(|_| BoardError::Size(n))?;
    values.resize(len, T::default());
    Ok(values)
}
