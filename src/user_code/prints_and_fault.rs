//! What the end of an exchange with a child means for a game: its prints, and its fault.

use std::process::ExitStatus;

use crate::solution::{Cause, FLOOD_BYTES, Fault, Prints, Stage};
use crate::user_code::language::CrashFormat;
use crate::user_code::process::{Ending, Limits, MAX_STDOUT_MIB, Stderr};

const MAX_PRINTS_KEPT: usize = 16 << 10;

/// There is no fault if the child replied. After a crash, the runtime's report of it is parted
/// from the prints, if it has one of these `formats`.
pub fn prints_and_fault(
    ending: Ending,
    stderr: &Stderr,
    stage: Stage,
    limits: &Limits,
    formats: &[CrashFormat],
) -> (Prints, Option<Fault>) {
    let mut printed = String::from_utf8_lossy(&stderr.tail).into_owned();
    let has_crashed = matches!(ending, Ending::Exited(status) if !status.success());
    let report = if has_crashed { CrashFormat::take_report(formats, &mut printed) } else { None };
    let report = report.unwrap_or_default();

    let out_of_memory = Cause::Memory { mib: limits.memory_mib };
    let cause = match ending {
        Ending::Replied => None,
        Ending::Exited(_) if report.is_out_of_memory => Some(out_of_memory),
        Ending::Exited(status) => Some(Cause::Crash(describe(status))),
        Ending::OutOfTime { .. } if stderr.bytes_since_stdout > FLOOD_BYTES => {
            Some(Cause::EndlessPrinting(limits.time))
        }
        Ending::OutOfTime { was_writing } => {
            Some(Cause::Time { limit: limits.time, was_answering: was_writing })
        }
        Ending::OutOfMemory => Some(out_of_memory),
        Ending::TooMuchStdout => Some(Cause::Output { mib: MAX_STDOUT_MIB }),
        Ending::TooMuchStderr => Some(Cause::Flood),
    };

    let mut start = printed.len().saturating_sub(MAX_PRINTS_KEPT);
    while !printed.is_char_boundary(start) {
        start += 1;
    }
    let prints = Prints {
        tail: printed.split_off(start),
        bytes: stderr.bytes,
        is_cut: start > 0 || stderr.bytes > stderr.tail.len(),
        up_to_move: None,
    };
    (prints, cause.map(|cause| Fault { cause, stage, report: report.text }))
}

/// "exited with code 3", "was killed by signal 11 (SIGSEGV)".
fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with code {code}"),
        // The standard library knows the signals' names, but shows them only in this form.
        None => format!("was killed by {}", status.to_string().replace(':', "")),
    }
}
