//! Text from users: reading it within a limit, and showing it harmlessly.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use regex::{Regex, Replacer};

use crate::platform::{SHELL, with_slashes};

/// The most that a case, a game or a solution may weigh.
const MAX_MIB: u64 = 4;

/// Why a text is not a game or a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    pub message: String,
}

impl TextError {
    pub fn new(line: Option<usize>, message: impl ToString) -> Self {
        Self { line, message: message.to_string() }
    }

    /// "cases/a.yaml:3: the cause".
    pub fn in_file(&self, path: &Path) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{}{line}: {}", path.display(), self.message))
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for TextError {}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn read(source: impl Read) -> io::Result<String> {
    Ok(decode(&read_bytes(source)?))
}

pub fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1024);
    if source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > MAX_MIB << 20 {
        return Err(io::Error::other(format!("larger than the limit of {MAX_MIB} MiB")));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    // A tool that adds a byte-order mark may add a second one.
    encoding_rs::UTF_8.decode(bytes).0.trim_start_matches('\u{feff}').to_owned()
}

/// The line that holds a byte offset, from 1, whichever way lines end.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.get(..offset).unwrap_or(text);
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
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
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// For XML and HTML. The text must be printable already, and so hold nothing that XML forbids.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// At most `max` characters, and an ellipsis if there were more.
pub fn clip(text: &str, max: usize) -> String {
    match text.char_indices().nth(max) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "34 ms" or "1.2 s".
pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        millis @ 0..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

pub fn printable_path(path: &Path) -> String {
    printable(&with_slashes(path.to_owned()).to_string_lossy())
}

/// A path as a shell word that cannot be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let looks_like_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(with_slashes(Path::new(if looks_like_flag { "." } else { "" }).join(path)))
}

/// One word for a shell, safe to print.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    match word.as_ref().to_str() {
        Some(text) if printable(text) == text => SHELL.quote(text),
        _ => SHELL.quote_escaped(word.as_ref().as_encoded_bytes()),
    }
}

/// Whether two files differ at most in how their lines end.
pub fn is_same_text(a: &[u8], b: &[u8]) -> bool {
    let is_text = |byte: &&u8| **byte != b'\r';
    a.iter().filter(is_text).eq(b.iter().filter(is_text))
}
