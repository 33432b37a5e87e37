//! One quick pass that refuses what the YAML parser would choke on or misread.
//!
//! The parser buffers a whole document before any visitor can stop it, takes quadratic time on
//! nested brackets, copies a `%TAG` prefix for each use, and resolves a redefined anchor to the
//! wrong value.

use std::collections::HashSet;

use super::CaseError;

/// A real case nests 3 deep.
const MAX_DEPTH: usize = 64;
/// The wordiest spelling of 10,000 moves has 80,000 of the marks that start a value.
const MAX_VALUES: usize = 200_000;

#[derive(Default)]
struct Tally<'a> {
    depth: usize,
    values: usize,
    anchors: HashSet<&'a [u8]>,
    /// The quote of a text that runs on from an earlier line.
    open_quote: Option<u8>,
    /// The indentation of the line that opened a `|` or `>` text, while that text lasts.
    block_indent: Option<usize>,
}

pub(super) fn check(text: &str) -> Result<(), CaseError> {
    // Most cases are too small to break any limit, which is quicker to see than to scan for.
    let brackets = || text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count();
    if text.len() <= MAX_VALUES && !text.contains(['&', '%']) && brackets() <= MAX_DEPTH {
        return Ok(());
    }
    let mut tally = Tally::default();
    for (number, line) in (1..).zip(text.lines()) {
        // YAML also ends a line, and so a comment, at each of these.
        for piece in line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            tally
                .scan(piece.as_bytes())
                .map_err(|message| CaseError::new(Some(number), message))?;
        }
    }
    Ok(())
}

impl<'a> Tally<'a> {
    fn scan(&mut self, line: &'a [u8]) -> Result<(), String> {
        let indent = line.iter().take_while(|&&byte| byte == b' ').count();
        if indent == line.len() || self.block_indent.is_some_and(|outer| indent > outer) {
            return Ok(());
        }
        self.block_indent = None;
        if line.starts_with(b"%TAG") {
            return Err("the %TAG directive is not supported".to_owned());
        }
        // Inside plain text, quotes, brackets and `&` are ordinary characters.
        let mut in_plain_text = false;
        let mut index = self.open_quote.map_or(0, |quote| self.skip_quoted(line, quote));
        while let Some(&byte) = line.get(index) {
            let rest = &line[index + 1..];
            let before_blank = rest.first().is_none_or(u8::is_ascii_whitespace);
            let starts_value = match byte {
                b'[' | b'{' => self.depth > 0 || !in_plain_text,
                b',' => self.depth > 0,
                b':' => before_blank || (self.depth > 0 && !in_plain_text),
                b'?' => !in_plain_text,
                b'-' => before_blank && (!in_plain_text || line.starts_with(b"---")),
                _ => false,
            };
            if starts_value {
                self.values += 1;
                self.depth += usize::from(matches!(byte, b'[' | b'{'));
                in_plain_text = false;
            }
            match byte {
                _ if self.depth > MAX_DEPTH => {
                    return Err(format!("brackets are nested more than {MAX_DEPTH} deep"));
                }
                _ if self.values > MAX_VALUES => {
                    return Err("too many values: a case has at most 10,000 moves".to_owned());
                }
                _ if starts_value || byte.is_ascii_whitespace() => {}
                b'#' if !in_plain_text || line[index - 1].is_ascii_whitespace() => break,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                b'"' | b'\'' if !in_plain_text => index += self.skip_quoted(rest, byte),
                b'|' | b'>' if !in_plain_text && self.depth == 0 => {
                    self.block_indent = Some(indent);
                    break;
                }
                b'&' | b'!' if !in_plain_text => {
                    let is_name = |c: &&u8| c.is_ascii_alphanumeric() || b"_-!".contains(c);
                    let name = &rest[..rest.iter().take_while(is_name).count()];
                    if byte == b'&' && !name.is_empty() && !self.anchors.insert(name) {
                        return Err("an anchor is defined twice; give each its own name".to_owned());
                    }
                    index += name.len();
                }
                _ => in_plain_text = true,
            }
            index += 1;
        }
        Ok(())
    }

    /// The bytes up to and including the closing quote, or to the end of the line.
    fn skip_quoted(&mut self, rest: &[u8], quote: u8) -> usize {
        let mut escaped = false;
        let closing = rest.iter().position(|&byte| {
            let closes = byte == quote && !escaped;
            escaped = quote == b'"' && byte == b'\\' && !escaped;
            closes
        });
        self.open_quote = closing.is_none().then_some(quote);
        closing.map_or(rest.len(), |index| index + 1)
    }
}
