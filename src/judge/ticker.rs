//! Does something now and then, beside other work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const PERIOD: Duration = Duration::from_millis(100);

/// Calls `tick` ten times a second for as long as `work` runs.
pub fn while_ticking<T>(mut tick: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    let keep_ticking = move || {
        while finished.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
            tick();
        }
    };
    thread::scope(|scope| {
        // Without a thread to spare nothing ticks, and the work goes on.
        let _ = thread::Builder::new().spawn_scoped(scope, keep_ticking);
        let _working = working;
        work()
    })
}
