//! The verdicts, and the exit code of each.

use std::fmt;

use crate::solution::{Cause, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    InvalidCase,
    Skipped,
}

impl Verdict {
    /// The verdict on an outcome that is not right.
    pub fn of_failed(outcome: &Outcome) -> Self {
        match outcome.cause() {
            None => Self::WrongAnswer,
            Some(Cause::Time { .. }) => Self::TimeLimit,
            Some(Cause::Memory { .. }) => Self::MemoryLimit,
            Some(Cause::Output { .. } | Cause::Flood | Cause::EndlessPrinting(_)) => {
                Self::OutputLimit
            }
            Some(Cause::Crash(_)) => Self::RuntimeError,
        }
    }

    /// The name that scripts see.
    pub fn slug(self) -> String {
        self.to_string().to_lowercase().replace(' ', "-")
    }

    /// 0 when the solution passed, 1 when it was rejected, 2 when it could not be judged.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Accepted => 0,
            Self::InvalidCase | Self::Skipped => 2,
            _ => 1,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong Answer",
            Self::TimeLimit => "Time Limit",
            Self::MemoryLimit => "Memory Limit",
            Self::OutputLimit => "Output Limit",
            Self::RuntimeError => "Runtime Error",
            Self::CompileError => "Compile Error",
            Self::InvalidCase => "Invalid Case",
            Self::Skipped => "Skipped",
        })
    }
}
