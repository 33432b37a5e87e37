//! How and when a solution stopped short of playing a game out.

use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub stage: Stage,
    /// The runtime's own account, such as a traceback.
    pub report: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Time {
        limit: Duration,
        /// Whether answers were still coming in the second half of the time.
        was_answering: bool,
    },
    Memory {
        mib: u64,
    },
    /// Wrote more answers than any game could need.
    Output {
        mib: usize,
    },
    /// Printed more than a capped runner allows. The judge then plays the game again, muted.
    Flood,
    /// Ran out of time in a move that floods its output.
    EndlessPrinting(Duration),
    /// What it did, as in "exited with code 3".
    Crash(String),
}

/// In the order in which a game reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Loading,
    Constructor,
    /// The move with this index.
    Move(usize),
    AfterLastMove,
    /// A whole program may buffer its answers, so they do not show how far it got.
    Unknown,
}

impl Stage {
    /// Where a game stands after this many answers. With `None`, it was never constructed.
    pub fn after(answers: Option<usize>, moves: usize) -> Self {
        match answers {
            None => Self::Constructor,
            Some(answers) if answers < moves => Self::Move(answers),
            Some(_) => Self::AfterLastMove,
        }
    }
}
