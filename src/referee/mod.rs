//! Three ways to decide a move, behind one trait.

mod counters;
mod regex;
mod scan;
#[cfg(test)]
mod tests;

pub use self::regex::RegexReferee;
pub use counters::TicTacToe;
pub use scan::ScanReferee;

use std::fmt;

use crate::game::{Game, Player};

/// Decides, move by move, whether a mark wins.
///
/// A referee refuses a cell that is off the board. As in the problem, it trusts its caller to
/// mark no cell twice and to stop at a win; its answers mean nothing otherwise.
/// [`Game`] checks those two rules.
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

/// What a referee returns for each move of a game.
pub fn results_by<R: Referee>(game: &Game) -> Result<Vec<u8>, BoardError> {
    let mut results = None;
    play_by::<R>(game, &mut results)?;
    Ok(results.unwrap_or_default())
}

/// Sets `results` once the referee is constructed, and adds each result as it comes.
pub fn play_by<R: Referee>(game: &Game, results: &mut Option<Vec<u8>>) -> Result<(), BoardError> {
    let mut referee = R::new(game.n())?;
    let results = results.insert(Vec::with_capacity(game.moves().len()));
    for mark in game.moves() {
        let winner = referee.make_move(mark.row, mark.col, mark.player)?;
        results.push(winner.map_or(0, Player::number));
    }
    Ok(())
}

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
