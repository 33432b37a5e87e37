//! What the judge and a driver say to each other. A driver is the code, in the solution's own
//! language, that loads the class and plays games on it.
//!
//! Requests are lines on descriptor 4. Replies go to descriptor 3, and end with the byte 6 (ACK).
//! Whatever the solution prints goes elsewhere, so it is never taken for an answer.
//!
//! 1. The driver sends an empty reply, before any of the solution's code has run.
//! 2. The judge sends `0` for a loud process, or `1` for a muted one, in which the usual printing
//!    calls return at once. The driver loads the solution, and replies.
//! 3. Each further request is one game: `N FROM TO`, then `row col player` for each move. The
//!    driver constructs the class and writes an empty line. Then it writes each move's result on
//!    a line, as soon as the move returns, and destroys the object.
//!
//! `FROM` and `TO` are 0 unless the game is timed. The driver then times the moves with those
//! indices, `TO` excluded, and writes nothing until the game is over.
//!
//! A reply may end in notices. Each is the byte 21 (NAK), a name, a line break and some text.

use std::ops::Range;

use crate::game::Move;
use crate::notation::write_moves;

pub(super) const ACK: u8 = 6;
const NAK: char = '\x15';

#[derive(Clone, Copy)]
pub(super) enum Notice {
    /// The solution does not compile. The text is the compiler's.
    CompileError,
    /// It compiles, with these warnings.
    Warnings,
    /// How code names the class that was chosen. `debug` needs it.
    Class,
    /// Not exactly one class fits: a line of those that do, and a line of all.
    Classes,
    /// The machine lacks something, such as a package of the site's. The text says what to do.
    CannotRun,
    /// The solution threw: the traceback. The driver goes on to the next game.
    Threw,
    /// A signal with this number would have killed it.
    Signal,
    /// It ran out of memory: the traceback.
    OutOfMemory,
    /// A sanitizer stopped it: the report.
    Sanitizer,
    /// The driver's worker ended with this wait status, and a new one has started.
    Restarted,
    /// The time of the timed moves.
    Nanoseconds,
}

impl Notice {
    fn name(self) -> &'static str {
        match self {
            Self::CompileError => "compile-error",
            Self::Warnings => "warnings",
            Self::Class => "class",
            Self::Classes => "classes",
            Self::CannotRun => "cannot-run",
            Self::Threw => "threw",
            Self::Signal => "signal",
            Self::OutOfMemory => "out-of-memory",
            Self::Sanitizer => "sanitizer",
            Self::Restarted => "restarted",
            Self::Nanoseconds => "nanoseconds",
        }
    }
}

pub(super) fn load_request(is_muted: bool) -> &'static str {
    if is_muted { "1\n" } else { "0\n" }
}

pub(super) fn game_request(
    n: usize,
    moves: impl Iterator<Item = Move>,
    timed: Range<usize>,
) -> String {
    let mut request = format!("{n} {} {}", timed.start, timed.end);
    write_moves(&mut request, moves, " ", "");
    request + "\n"
}

/// A reply, or as much of one as came.
pub(super) struct Reply(String);

impl Reply {
    pub(super) fn new(bytes: &[u8]) -> Self {
        Self(String::from_utf8_lossy(bytes.strip_suffix(&[ACK]).unwrap_or(bytes)).into_owned())
    }

    /// The results, a line each. `None` if the constructor did not return.
    pub(super) fn answers(&self) -> Option<&str> {
        self.0.split(NAK).next()?.strip_prefix('\n')
    }

    pub(super) fn notice(&self, notice: Notice) -> Option<&str> {
        let mut notices = self.0.split(NAK).skip(1);
        notices.find_map(|text| text.strip_prefix(notice.name())?.strip_prefix('\n'))
    }
}
