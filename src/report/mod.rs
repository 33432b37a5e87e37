//! Results as text for a terminal. Every other format reuses these words.

mod board;
mod closing;
mod common;
mod context;
mod cut;
mod detail;
mod diff;
pub mod explain;
mod findings;
mod listing;
mod notes;
#[cfg(test)]
mod referee_tests;
pub mod style;
mod table;
#[cfg(test)]
mod tests;
mod verdict_line;
mod window;

pub use board::{board, numbered_board};
pub use closing::{closing_screen, screen_ending_in, whole_report};
pub use common::in_common;
pub use context::{Context, Detail, Rerun};
pub use detail::{compile_error, in_ever_less_room, in_full};
pub use diff::contradictions;
pub use findings::findings;
pub use notes::notes;
pub use table::{fits, table};
pub use verdict_line::verdict_line;
pub use window::Window;
