//! Referees and rules for the "Design Tic-Tac-Toe" problem.
//!
//! [`TicTacToe`] decides each move on an n × n board in O(1). [`ScanReferee`] and
//! [`RegexReferee`] reach the same answers by other means, behind the same [`Referee`] trait.
//! A [`Game`] records moves and refuses the illegal ones.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, unreachable_pub)]

mod game;
mod referee;

// The harness. It is public only for the `ttt-judge` binary and its tests, and may change.
#[doc(hidden)]
pub mod case;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod stress;
#[doc(hidden)]
pub mod suite;
#[doc(hidden)]
pub mod text;

pub use game::{Game, IllegalGame, Line, Move, Player, Status};
pub use referee::{BoardError, Referee, RegexReferee, ScanReferee, TicTacToe};
