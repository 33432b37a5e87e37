//! A line on a terminal that shows how far a long run has got.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::output::takes_cursor_codes;
use crate::judge::{Progress, while_ticking};

/// A run shorter than this feels instant, and a bar would only flicker.
const DELAY: Duration = Duration::from_millis(400);
const BAR_WIDTH: usize = 20;

static IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// Runs `work`, which calls its argument after each of `total` steps.
pub fn with_progress<T>(total: usize, unit: &str, work: impl FnOnce(Progress<'_>) -> T) -> T {
    if !takes_cursor_codes(&io::stderr()) {
        return work(&|| {});
    }
    let done = AtomicUsize::new(0);
    let started = Instant::now();
    let draw = || {
        if started.elapsed() < DELAY {
            return;
        }
        let done = done.load(Relaxed);
        let seconds = started.elapsed().as_secs();
        let bar = "█".repeat(done * BAR_WIDTH / total.max(1));
        IS_SHOWN.store(true, Relaxed);
        let _ =
            write!(io::stderr(), "\r{bar:░<BAR_WIDTH$} {done}/{total} {unit}, {seconds} s\x1b[K");
    };
    let result = while_ticking(draw, || work(&|| _ = done.fetch_add(1, Relaxed)));
    erase();
    result
}

pub fn erase() {
    if IS_SHOWN.swap(false, Relaxed) {
        let _ = write!(io::stderr(), "\r\x1b[K");
    }
}
