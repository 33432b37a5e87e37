//! What a solution did with one game.

use std::time::Duration;

use super::{Cause, Fault, Stage};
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
    /// Whether the game was played without the sanitizer that the solution is built with.
    pub is_unsanitized: bool,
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

impl Answers {
    /// Keeps a bounded record of `output`, the answers to `moves` moves.
    pub fn from_output(output: &str, moves: usize) -> Self {
        let output = output.trim_end();
        let mut lines = String::new();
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
        match self.failed_stage(results)? {
            Stage::Move(index) => Some(index),
            _ => None,
        }
    }

    /// Where the game went wrong: at the first wrong answer, else at the fault.
    pub fn failed_stage(&self, results: &[u8]) -> Option<Stage> {
        let at_fault = || self.fault.as_ref().map(|fault| fault.stage);
        self.first_difference(results).map(Stage::Move).or_else(at_fault)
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
