//! `--watch`: judges again at each save.

mod changes;
mod inputs;

pub use changes::Changes;
pub use inputs::Inputs;

use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::output::{self, clear_screen, note};
use super::signals::CANCEL;
use crate::solution::Halt;

const READER_CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Calls `judge` now and after each save, until a signal ends the program or nothing reads its
/// output any more. Then it returns the last exit code.
pub fn forever(mut inputs: Inputs, mut judge: impl FnMut() -> Result<u8>) -> Result<u8> {
    let (saved, saves) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        loop {
            inputs.wait_for_a_save();
            CANCEL.store(true, SeqCst);
            let _ = saved.try_send(());
        }
    })?;
    let mut code = 2;
    loop {
        match judge() {
            Err(error) if matches!(error.downcast_ref(), Some(Halt::Cancelled)) => {}
            result => {
                code = result.unwrap_or_else(|error| {
                    clear_screen();
                    note(&format!("error: {error:#}"));
                    2
                });
                note("Watching for a save; Ctrl-C ends.");
            }
        }
        loop {
            if output::has_no_reader() {
                return Ok(code);
            }
            if saves.recv_timeout(READER_CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
        CANCEL.store(false, SeqCst);
    }
}
