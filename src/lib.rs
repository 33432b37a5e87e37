//! Referees and rules for the "Design Tic-Tac-Toe" problem, and a judge for your own.
//!
//! [`TicTacToe`] decides each move on an n × n board in O(1). [`ScanReferee`] and
//! [`RegexReferee`] reach the same answers by other means, behind the same [`Referee`] trait.
//! A [`Game`] records moves and refuses the illegal ones. [`check()`] and [`check_cases`] judge a
//! type of yours from `cargo test`. None of them needs the default feature, `cli`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, unreachable_pub)]

mod check;
mod game;
mod referee;
#[cfg(test)]
mod testing;

pub use check::{CheckError, check, check_cases};
pub use game::{Game, IllegalGame, Line, Move, Player, Status};
pub use referee::{BoardError, Referee, RegexReferee, ScanReferee, TicTacToe};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

// The harness. It is public only for the `ttt-judge` binary and its tests, and may change.
#[doc(hidden)]
pub mod case;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod suite;
#[doc(hidden)]
pub mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod format;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod user_code;
