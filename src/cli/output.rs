//! Standard output and standard error.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use terminal_size::{Height, Width, terminal_size_of};

use crate::platform;
use crate::report::Window;
use crate::report::style::plain;
use crate::text::{printable, without_runner_commands};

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

/// The room on standard output. One row is left for the prompt.
pub fn window() -> Window {
    window_of(terminal_size_of(io::stdout()))
}

fn window_of(terminal: Option<(Width, Height)>) -> Window {
    terminal.map_or_else(Window::default, |(Width(columns), Height(rows))| Window {
        columns: columns.into(),
        rows: rows.saturating_sub(1).into(),
    })
}

/// Prints text for a person, wrapped if it goes to a terminal.
pub fn print_prose(text: &str) -> Result<()> {
    print_coloured(text, ColorChoice::global())
}

/// A CI log is no terminal, but shows colour as one does.
pub fn print_to_log(text: &str) -> Result<()> {
    let wants_none = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match ColorChoice::global() {
        ColorChoice::Auto if !wants_none => print_coloured(text, ColorChoice::AlwaysAnsi),
        choice => print_coloured(text, choice),
    }
}

fn print_coloured(prose: &str, choice: ColorChoice) -> Result<()> {
    let stdout = AutoStream::new(io::stdout().lock(), choice);
    let is_plain = stdout.current_choice() == ColorChoice::Never;
    // The colours go first, since a line could start with `::` once they are gone.
    let prose = window().wrap(prose);
    write(stdout, &without_runner_commands(&if is_plain { plain(&prose) } else { prose }))
}

/// Prints, with colour if it is wanted. A reader that has gone is no error: the exit code
/// must still be the verdict's.
pub fn print(text: &str) -> Result<()> {
    write(AutoStream::auto(io::stdout().lock()), text)
}

fn write(mut stdout: impl Write, text: &str) -> Result<()> {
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

/// One line on standard error, wrapped if that is a terminal.
pub fn note(line: &str) {
    let window = window_of(terminal_size_of(io::stderr()));
    let _ = writeln!(io::stderr(), "{}", without_runner_commands(&window.wrap(&printable(line))));
}

pub fn takes_cursor_codes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Empties the screen, if there is one. That is not a colour, so `--color` has no say.
pub fn clear_screen() {
    if takes_cursor_codes(&io::stdout()) {
        let _ = write!(io::stdout(), "\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
    }
}
