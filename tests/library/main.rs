//! Tests that call the library.

mod check;
mod referees;
