//! What a solution did with one game.

use std::time::Duration;

use crate::notation::result_lines;
use crate::text::clip;

/// Enough of a wrong answer to recognise it.
const MAX_ANSWER_CHARS: usize = 60;
/// Enough surplus lines to fill a diff.
const MAX_SURPLUS_ANSWERS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub answers: Answers,
    pub prints: Prints,
    pub fault: Option<Fault>,
    pub time: Duration,
    /// Whether the game was played with the usual printing calls muted.
    pub is_muted: bool,
}

/// One answer a line, as text, because a wrong one can be anything.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    lines: String,
    /// Counts surplus answers that were not kept, too.
    pub count: usize,
}

/// Debug output and standard error.
#[derive(Clone, Debug, Default)]
pub struct Prints {
    pub tail: String,
    /// How much was printed in all.
    pub bytes: usize,
    /// Whether more came before the tail.
    pub is_cut: bool,
    /// The number of the last move whose prints are here, if the game went on after it.
    pub up_to_move: Option<usize>,
}

/// How and when a solution stopped short of playing a game out.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Answers {
    /// Keeps a bounded record of `output`, the answers to `moves` moves.
    pub fn from_output(output: &str, moves: usize) -> Self {
        let (output, mut lines) = (output.trim_end(), String::new());
        for line in output.lines().take(moves + MAX_SURPLUS_ANSWERS).map(str::trim) {
            if line.len() > MAX_ANSWER_CHARS {
                lines += &clip(line, MAX_ANSWER_CHARS)
            } else {
                lines += line
            }
            lines.push('\n');
        }
        let breaks = output.bytes().filter(|&byte| byte == b'\n').count();
        Self { lines, count: breaks + usize::from(!output.is_empty()) }
    }

    pub(super) fn from_results(results: &[u8]) -> Self {
        Self { lines: result_lines(results), count: results.len() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.lines.split_terminator('\n')
    }
}

impl Outcome {
    /// The index of the first answer that is wrong, missing or surplus. After a fault, the
    /// missing ones are the fault's doing and do not count.
    pub fn first_difference(&self, results: &[u8]) -> Option<usize> {
        let differs = |(answer, result): (&str, &u8)| answer.as_bytes() != [b'0' + result];
        let miscounted = self.fault.is_none() && self.answers.count != results.len();
        let wrong = self.answers.iter().zip(results).position(differs);
        wrong.or(miscounted.then_some(self.answers.count.min(results.len())))
    }

    /// The index of the move that went wrong: the first wrong answer, else the fatal move.
    pub fn failed_move(&self, results: &[u8]) -> Option<usize> {
        self.first_difference(results).or(match self.fault {
            Some(Fault { stage: Stage::Move(index), .. }) => Some(index),
            _ => None,
        })
    }

    pub fn is_right(&self, results: &[u8]) -> bool {
        self.fault.is_none() && self.first_difference(results).is_none()
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.fault.as_ref().map(|fault| &fault.cause)
    }

    pub fn used_all_its_time(&self) -> bool {
        matches!(self.cause(), Some(Cause::Time { .. } | Cause::EndlessPrinting(_)))
    }
}
