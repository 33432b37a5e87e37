//! All that differs between Unix and Windows, but for child processes.

mod unix;

pub use unix::*;
