//! The colours of human output. Whoever writes it strips them when they are not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::judge::Verdict;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const WARNING: Style = AnsiColor::Yellow.on_default();
pub const PLAYERS: [Style; 2] = [AnsiColor::Cyan.on_default(), AnsiColor::Magenta.on_default()];
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn in_colour_of(verdict: Verdict, text: impl Display) -> String {
    paint(colour_of_exit_code(verdict.exit_code()).bold(), text)
}

pub fn colour_of_exit_code(code: u8) -> Style {
    match code {
        0 => GOOD,
        1 => BAD,
        _ => WARNING,
    }
}

/// Takes our own colours out. Users' text has had its escapes spelt out by then.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    [first].into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once('m')?.1))).collect()
}
