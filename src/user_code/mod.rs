//! All that runs a user's code. Each way of doing so ends in a `Solution`, so the core knows none.

pub mod class;
pub mod language;
pub mod prints_and_fault;
pub mod process;
pub mod program;
