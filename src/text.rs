//! Text from users: reading it within a limit, and showing it harmlessly.

use std::ffi::OsStr;
use std::io::{self, Read};

/// The most that a case, a game or a solution may weigh.
const MAX_MIB: u64 = 4;

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn read(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > MAX_MIB << 20 {
        return Err(io::Error::other(format!("larger than the limit of {MAX_MIB} MiB")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Spells out whatever could steer a terminal, break a line or XML, or command a CI runner.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    // Runners act on this older command syntax anywhere in a line.
    shown.replace("##[", "##\\[")
}

/// Control characters, Unicode's line and direction controls, and the two that XML bans.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// At most `max` characters, and an ellipsis if there were more.
pub(crate) fn clip(text: &str, max: usize) -> String {
    match text.char_indices().nth(max) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// One word for a shell, safe to print.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let plain = word.to_str().filter(|text| printable(text) == *text);
    if let Some(quoted) = plain.and_then(|text| shlex::try_quote(text).ok()) {
        return quoted.into_owned();
    }
    // Only the `$'…'` form can carry control characters and invalid UTF-8 as visible text.
    let escaped = word.as_encoded_bytes().escape_ascii().to_string();
    format!("$'{}'", escaped.replace('[', "\\x5b"))
}
