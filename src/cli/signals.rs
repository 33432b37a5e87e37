//! Ends the program on a signal, once nothing is left to clean up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use super::progress;
use crate::platform;
use crate::solution::Halt;

/// The exit code after a signal.
pub const INTERRUPTED: u8 = 130;
/// Cleaning up takes milliseconds, unless its thread is blocked on a full pipe.
const MAX_CLEANING_TIME: Duration = Duration::from_secs(3);

/// Stops the solution's processes while it is set.
pub static CANCEL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_ENDING: AtomicBool = AtomicBool::new(false);
static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// Puts off the exit for as long as a child process or a temporary file may exist.
pub struct CleanupGuard(());

impl CleanupGuard {
    pub fn take() -> Result<Self, Halt> {
        GUARDS.fetch_add(1, SeqCst);
        let guard = Self(());
        if IS_ENDING.load(SeqCst) { Err(Halt::Cancelled) } else { Ok(guard) }
    }
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        GUARDS.fetch_sub(1, SeqCst);
    }
}

pub fn install() -> io::Result<()> {
    platform::on_interrupt(|| {
        IS_ENDING.store(true, SeqCst);
        let started = Instant::now();
        while GUARDS.load(SeqCst) > 0 && started.elapsed() < MAX_CLEANING_TIME {
            CANCEL.store(true, SeqCst);
            thread::sleep(Duration::from_millis(1));
        }
        progress::erase();
        process::exit(INTERRUPTED.into())
    })
}
