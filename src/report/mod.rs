//! Each format is a function from a [`Report`](crate::judge::Report) to text.

mod board;
mod detail;
mod diff;
mod explain;
mod github;
mod human;
mod json;
mod junit;
mod rerun;
mod search;
mod style;

pub use board::{board, numbered_board};
pub use github::github;
pub use human::human;
pub use json::json;
pub use junit::{is_junit_report, junit};
pub use rerun::{Rerun, path_word};
