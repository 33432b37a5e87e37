//! What a solution did with one game.

use std::process::ExitStatus;
use std::time::Duration;

use crate::text::clip;

/// Enough of a wrong answer to recognise it.
const MAX_ANSWER_CHARS: usize = 60;
/// Enough surplus lines to fill a diff.
const MAX_SURPLUS_ANSWERS: usize = 20;

#[derive(Debug, Default)]
pub(crate) struct Attempt {
    /// One answer a line, as text, because a wrong one can be anything.
    answers: String,
    /// Counts surplus answers that were not kept, too.
    pub(crate) answer_count: usize,
    pub(crate) prints: Prints,
    pub(crate) fault: Option<Fault>,
}

/// Debug output and standard error.
#[derive(Debug, Default)]
pub(crate) struct Prints {
    pub(crate) tail: String,
    /// Whether more came before the tail.
    pub(crate) is_cut: bool,
    /// The move after which a class had printed so much that it was silenced.
    pub(crate) muted_after: Option<usize>,
}

/// How and when a solution stopped short of playing a game out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub(crate) cause: Cause,
    pub(crate) stage: Stage,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    Time(Duration),
    Memory {
        mib: u64,
    },
    /// Wrote more answers than any game could need.
    Output {
        mib: usize,
    },
    /// Ran out of time in the middle of a torrent of prints.
    EndlessPrinting(Duration),
    Ended(ExitStatus),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Loading,
    Constructor,
    /// The move with this index.
    Move(usize),
    AfterLastMove,
    /// A whole program may buffer its answers, so they do not show how far it got.
    Unknown,
}

impl Attempt {
    /// Keeps a bounded record of `output`, the answers to `moves` moves.
    pub(super) fn new(output: &str, moves: usize) -> Self {
        let mut attempt = Self::default();
        let output = output.trim_end();
        for line in output.lines().take(moves + MAX_SURPLUS_ANSWERS).map(str::trim) {
            if line.len() > MAX_ANSWER_CHARS {
                attempt.answers += &clip(line, MAX_ANSWER_CHARS)
            } else {
                attempt.answers += line
            }
            attempt.answers.push('\n');
        }
        attempt.answer_count =
            output.bytes().filter(|&byte| byte == b'\n').count() + usize::from(!output.is_empty());
        attempt
    }

    pub(super) fn from_results(results: &[u8]) -> Self {
        Self {
            answers: crate::notation::result_lines(results),
            answer_count: results.len(),
            ..Self::default()
        }
    }

    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> {
        self.answers.split_terminator('\n')
    }

    /// The index of the first answer that is wrong, missing or surplus. After a fault, the
    /// missing ones are the fault's doing and do not count.
    pub(crate) fn first_difference(&self, results: &[u8]) -> Option<usize> {
        let differs = |(answer, result): (&str, &u8)| answer.as_bytes() != [b'0' + result];
        let miscounted = self.fault.is_none() && self.answer_count != results.len();
        let wrong = self.answers().zip(results).position(differs);
        wrong.or(miscounted.then_some(self.answer_count.min(results.len())))
    }

    pub(crate) fn is_right(&self, results: &[u8]) -> bool {
        self.fault.is_none() && self.first_difference(results).is_none()
    }

    pub(crate) fn used_all_its_time(&self) -> bool {
        matches!(self.fault, Some(Fault { cause: Cause::Time(_) | Cause::EndlessPrinting(_), .. }))
    }
}
