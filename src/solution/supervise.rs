//! The limits on a solution's process, and what its ending means.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::attempt::{Cause, Prints};
use crate::process::{Budget, Ending, MAX_STDOUT_MIB, Process};

/// A time-out after this much printing without an answer is a flood, not slowness.
const FLOOD_BYTES: usize = 1 << 20;

/// The last words of each runtime when it is refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one game, by the wall clock.
    pub time: Duration,
    pub memory_mib: u64,
}

/// Why no game can be played.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    /// The compiler's words.
    #[error("the solution does not compile")]
    CompileError(String),
    #[error("{0}")]
    CannotRun(String),
    #[error("interrupted")]
    Interrupted,
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::CannotRun(format!("cannot run the solution: {error}")),
        }
    }
}

impl Limits {
    pub(super) fn starting_now(self) -> Budget {
        let now = Instant::now();
        Budget { deadline: now.checked_add(self.time).unwrap_or(now), memory_mib: self.memory_mib }
    }

    /// Collects a process's prints, and names the cause if it ended other than with a reply.
    pub(super) fn inquest(self, process: &mut Process, ending: Ending) -> (Prints, Option<Cause>) {
        let (tail, is_cut) = process.take_stderr();
        let tail = String::from_utf8_lossy(&tail).into_owned();
        let out_of_memory = Cause::Memory { mib: self.memory_mib };
        let cause = match ending {
            Ending::Marked => None,
            Ending::Exited(status)
                if !status.success() && OUT_OF_MEMORY.iter().any(|words| tail.contains(words)) =>
            {
                Some(out_of_memory)
            }
            Ending::Exited(status) => Some(Cause::Ended(status)),
            Ending::OutOfTime if process.stderr_streak > FLOOD_BYTES => {
                Some(Cause::EndlessPrinting(self.time))
            }
            Ending::OutOfTime => Some(Cause::Time(self.time)),
            Ending::OutOfMemory => Some(out_of_memory),
            Ending::Flooded => Some(Cause::Output { mib: MAX_STDOUT_MIB }),
        };
        (Prints { tail, is_cut, muted_after: None }, cause)
    }
}

/// Whether a shell, or `env`, is saying that it could not start a program.
pub(super) fn never_started(status: ExitStatus, stderr: &str) -> bool {
    let complaints = ["not found", "No such file", "Permission denied", "s a directory"];
    matches!(status.code(), Some(126 | 127))
        && complaints.iter().any(|words| stderr.contains(words))
}
