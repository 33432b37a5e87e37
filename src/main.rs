//! The `ttt-judge` command.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod cli;

use std::process::ExitCode;

use ttt_judge::solution::Halt;

/// The YAML parser allocates for every token, and spends a quarter of its time there otherwise.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COULD_NOT_JUDGE: u8 = 2;

fn main() -> ExitCode {
    ExitCode::from(cli::run().unwrap_or_else(|error| {
        if let Some(Halt::Cancelled) = error.downcast_ref() {
            return cli::INTERRUPTED;
        }
        cli::note(&format!("error: {error:#}"));
        COULD_NOT_JUDGE
    }))
}
