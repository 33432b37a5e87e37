//! Keeps users' text from acting on a terminal, a CI runner or a page.

use std::borrow::Cow;
use std::path::Path;

use regex::{Regex, Replacer};

use crate::platform::with_slashes;

/// Spells out whatever could steer a terminal, break a line or XML, or command a CI runner.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    // Runners act on this older command syntax anywhere in a line.
    shown.replace("##[", "##\\[")
}

/// A CI runner takes a line that starts with `::` for a command, and a path may start so.
pub fn without_runner_commands(text: &str) -> String {
    let defuse = |line: &str| match line.trim_start().starts_with("::") {
        true => line.replacen("::", ":\\:", 1),
        false => line.to_owned(),
    };
    // Two pieces of printable text may also make the older syntax between them.
    text.split_inclusive('\n').map(defuse).collect::<String>().replace("##[", "##\\[")
}

/// Control characters, Unicode's line and direction controls, and the two that XML bans.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// For XML and HTML. The text must be printable already, and so hold nothing that XML forbids.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn printable_path(path: &Path) -> String {
    printable(&with_slashes(path.to_owned()).to_string_lossy())
}

/// `./cases` or `../cases`, which in a sentence is plainly a path.
pub fn dotted_path(relative: &Path) -> String {
    let dot = if relative.starts_with("..") { "" } else { "./" };
    format!("{dot}{}", printable_path(relative))
}

/// Compiling a pattern costs more than reading a case, so the caller says if it `may_match`.
pub fn replace_all<'a>(
    text: &'a str,
    pattern: &str,
    may_match: bool,
    with: impl Replacer,
) -> Cow<'a, str> {
    match may_match.then(|| Regex::new(pattern)) {
        Some(Ok(pattern)) => pattern.replace_all(text, with),
        _ => text.into(),
    }
}
