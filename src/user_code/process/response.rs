//! What came of a request.

use std::process::ExitStatus;

/// The most that a child may write to standard output in one exchange.
pub const MAX_STDOUT_MIB: usize = 16;
/// How much of the end of standard error is kept.
const STDERR_TAIL_BYTES: usize = 64 << 10;

pub struct Response {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Stderr,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Replied,
    Exited(ExitStatus),
    OutOfTime {
        /// Whether standard output still grew in the second half of the time.
        was_writing: bool,
    },
    OutOfMemory,
    TooMuchStdout,
    TooMuchStderr,
}

#[derive(Default)]
pub struct Stderr {
    pub tail: Vec<u8>,
    pub bytes: usize,
    /// The bytes since the last one on standard output.
    pub bytes_since_stdout: usize,
}

impl Stderr {
    /// Counts the bytes that were just added to the tail, and drops its oldest.
    pub(super) fn count(&mut self, new_bytes: usize) {
        self.bytes += new_bytes;
        self.bytes_since_stdout += new_bytes;
        self.tail.drain(..self.tail.len().saturating_sub(STDERR_TAIL_BYTES));
    }
}

impl Ending {
    /// Whether this is how a shell, or `env`, exits when it cannot start a program.
    pub fn is_failure_to_start(self) -> bool {
        matches!(self, Self::Exited(status) if matches!(status.code(), Some(126 | 127)))
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}
