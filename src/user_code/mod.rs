//! All that runs a user's code. Each way of doing so ends in a `Solution`, so the core knows none.

pub mod class;
mod fault;
pub mod language;
pub mod process;
pub mod program;
