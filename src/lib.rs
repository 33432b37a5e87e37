//! Referees and rules for the "Design Tic-Tac-Toe" problem, and a judge for your own.
//!
//! [`TicTacToe`] decides each move on an n × n board in O(1). [`ScanReferee`] and
//! [`RegexReferee`] reach the same answers by other means, behind the same [`Referee`] trait.
//! A [`Game`] records moves and refuses the illegal ones. [`check()`] and [`check_cases`] judge a
//! type of yours from `cargo test`. None of them needs the default feature, `cli`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
// Some of the core serves only the command line. With that feature on, dead code is reported.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The core: from a folder of cases to a report. It imports nothing from the modules further down.
mod advice;
mod case;
mod check;
mod game;
mod judge;
mod notation;
mod platform;
mod referee;
mod report;
mod selection;
mod solution;
mod suite;
mod text;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod format;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod tools;
#[cfg(feature = "cli")]
mod user_code;

#[cfg(test)]
mod testing;

pub use check::{CheckError, check, check_cases};
pub use game::{Game, IllegalGame, Line, Move, Player, Status};
pub use referee::{BoardError, Referee, RegexReferee, ScanReferee, TicTacToe};

/// The `ttt-judge` binary. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
