//! Standard output and standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::platform;
use crate::text::printable;

static HAS_LOST_READER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Layout {
    Human,
    Json,
}

pub fn set_colour(choice: clap::ColorChoice) {
    let choice = match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    };
    choice.write_global();
    // On Windows this turns on the escape codes that the progress line and `--watch` write.
    let _ = AutoStream::always(io::stderr());
}

/// Prints, with colour if it is wanted. A reader that has gone is no error: the exit code
/// must still be the verdict's.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = AutoStream::auto(io::stdout().lock());
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            HAS_LOST_READER.store(true, Relaxed);
            Ok(())
        }
        written => written.context("cannot write to standard output"),
    }
}

/// Whether standard output is a pipe that nothing reads any more.
pub fn has_no_reader() -> bool {
    HAS_LOST_READER.load(Relaxed) || platform::is_stdout_closed()
}

/// One line on standard error.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Empties the screen, if there is one. That is not a colour, so `--color` has no say.
pub fn clear_screen() {
    if io::stdout().is_terminal() {
        let _ = write!(io::stdout(), "\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
    }
}
