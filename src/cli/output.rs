//! Standard output, standard error and the progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ttt_judge::text::printable;

/// A run shorter than this feels instant, and a bar would only flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

pub fn set_colour(choice: clap::ColorChoice) {
    let choice = match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    };
    choice.write_global();
}

/// Prints, with colour if it is wanted. A reader that has gone is no error: the exit code
/// must still be the verdict's.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = AutoStream::auto(io::stdout().lock());
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// One line on standard error.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Runs `work`, which calls its argument after each of `total` steps.
pub fn with_progress<T>(total: usize, unit: &str, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|| {});
    }
    let style =
        ProgressStyle::with_template(&format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{elapsed}}"));
    let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (running, finished) = mpsc::channel::<()>();
    let shown = bar.clone();
    let ticker = thread::spawn(move || {
        if finished.recv_timeout(PROGRESS_DELAY) == Err(RecvTimeoutError::Timeout) {
            shown.set_draw_target(ProgressDrawTarget::stderr());
            shown.enable_steady_tick(PROGRESS_DELAY / 4);
        }
    });
    let result = work(&|| bar.inc(1));
    drop(running);
    let _ = ticker.join();
    bar.finish_and_clear();
    result
}
