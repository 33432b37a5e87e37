//! Puts the rules' results into a case file, and leaves every other byte as it was.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Case;
use super::is_prose_key;
use super::outline::{self, Node};
use super::write::bracketed;
use crate::notation::parser;
use crate::text::{self, TextError};

pub struct Fix {
    pub change: Change,
    /// The whole file, once it is right.
    pub bytes: Vec<u8>,
}

pub enum Change {
    None,
    FillIn,
    /// There are too few results or too many, so all are written again.
    FillAgain,
    /// The case as it was written.
    Correct(Case),
}

/// A range of the decoded text, and the ASCII that takes its place.
type Edit = (Range<usize>, String);

impl Fix {
    pub fn of(bytes: &[u8]) -> Result<Self, TextError> {
        let text = text::decode(bytes);
        let old = Case::with_any_expected(&text)?;
        let new = Case { expected: old.game.results(), ..old.clone() };
        if new == old {
            return Ok(Self { change: Change::None, bytes: bytes.to_vec() });
        }
        let (change, edits) = match outline::documents(&text)?.first() {
            Some(root) if old.expected.is_empty() => {
                (Change::FillIn, fill_in(&text, root, &new.expected).map(|edit| vec![edit]))
            }
            Some(root) if old.expected.len() != new.expected.len() => {
                (Change::FillAgain, fill_again(&text, root, &new.expected).map(|edit| vec![edit]))
            }
            root => {
                let edits =
                    root.and_then(|root| correct(&text, root, &old.expected, &new.expected));
                (Change::Correct(old), edits)
            }
        };
        let reads_back = |bytes: &Vec<u8>| {
            text::read(bytes.as_slice())
                .is_ok_and(|text| Case::from_yaml(&text).as_ref() == Ok(&new))
        };
        let bytes = edits.map(|edits| apply(bytes, &text, &edits)).filter(reads_back);
        let refusal =
            "`expected` cannot be changed here without changing the rest; edit it by hand";
        let bytes = bytes.ok_or_else(|| TextError::new(None, refusal))?;
        Ok(Self { change, bytes })
    }
}

fn fill_in(text: &str, root: &Node, results: &[u8]) -> Option<Edit> {
    let first_key = root.children.first()?.span.start;
    let (line_end, indent) = (line_end(text), indent_of(text, first_key));
    let list = bracketed(results, &format!("{line_end}{indent}"));
    let [.., last_key, last_value] = root.children.as_slice() else { return None };
    let last_end = last_value.content_end(text);
    Some(match root.entry("expected") {
        Some((_, blank)) => match text.get(blank.span.clone())?.chars().next() {
            None if text[..blank.span.start].ends_with(' ') => (blank.span.clone(), list),
            None => (blank.span.clone(), format!(" {list}")),
            // Only the mark of a block text goes, since a comment may follow it.
            Some('|' | '>') => {
                let mark = text[blank.span.clone()].split(char::is_whitespace).next()?;
                (blank.span.start..blank.span.start + mark.len(), list)
            }
            Some('[') if text[blank.span.clone()].contains('#') => {
                (blank.span.start..blank.span.start + 1, list.trim_end_matches(']').to_owned())
            }
            Some(_) => (blank.span.clone(), list),
        },
        None if text[root.span.start..first_key].contains('{') => {
            let quote = if text[first_key..].starts_with('"') { "\"" } else { "" };
            (last_end..last_end, format!(", {quote}expected{quote}: {list}"))
        }
        // The line ends at the close of a block of text are part of its value.
        None if last_value.is_block_of_text(text)
            && !text[last_end..].contains(['\n', '\r'])
            && is_prose_key(&last_key.text) =>
        {
            let start = last_key.span.start;
            (start..start, format!("expected: {list}{line_end}{indent}"))
        }
        None if last_value.keeps_line_ends(text)
            && text[..last_value.span.end].ends_with(['\n', '\r']) =>
        {
            let end = last_value.span.end;
            (end..end, format!("{indent}expected: {list}{line_end}"))
        }
        None => {
            let end =
                text[last_end..].find(['\n', '\r']).map_or(text.len(), |offset| last_end + offset);
            (end..end, format!("{line_end}{indent}expected: {list}"))
        }
    })
}

/// Replaces the whole value, unless a comment would go with it.
fn fill_again(text: &str, root: &Node, results: &[u8]) -> Option<Edit> {
    let (key, value) = root.entry("expected")?;
    let list =
        bracketed(results, &format!("{}{}", line_end(text), indent_of(text, key.span.start)));
    let between = text.get(key.span.end..value.span.start)?;
    // A list of dashes may stand at its key's own indent, and a list in brackets may not.
    let (start, list) = match between.contains(['\n', '\r']) {
        true => (key.span.end + between.find(':')? + 1, format!(" {list}")),
        false => (value.span.start, list),
    };
    let replaced = start..value.content_end(text);
    (!text.get(replaced.clone())?.contains('#')).then_some((replaced, list))
}

fn line_end(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n")
}

/// A space for each character that comes before `offset` on its line.
fn indent_of(text: &str, offset: usize) -> String {
    let line_start = text[..offset].rfind(['\n', '\r']).map_or(0, |index| index + 1);
    " ".repeat(text[line_start..offset].chars().count())
}

impl Node {
    /// Such as `|` or `>+`, after any tag or anchor.
    fn block_header<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut words = text.get(self.span.clone())?.split_whitespace();
        words.find(|word| !word.starts_with(['!', '&'])).filter(|word| word.starts_with(['|', '>']))
    }

    fn is_block_of_text(&self, text: &str) -> bool {
        self.block_header(text).is_some()
    }

    fn keeps_line_ends(&self, text: &str) -> bool {
        self.block_header(text).is_some_and(|header| header.contains('+'))
    }

    /// The end of the node's last character. A block's span goes on over the blank lines after it.
    fn content_end(&self, text: &str) -> usize {
        let written = text.get(self.span.clone()).unwrap_or_default();
        let is_flow = written.ends_with([']', '}']);
        match self.children.last() {
            Some(last) if !is_flow => last.content_end(text),
            _ => self.span.start + written.trim_end().len(),
        }
    }
}

/// Replaces each wrong digit, or the alias that stands for it.
fn correct(text: &str, root: &Node, old: &[u8], new: &[u8]) -> Option<Vec<Edit>> {
    let (key, expected) = root.entry("expected")?;
    let is_alias = |node: &Node| text[node.span.start..].starts_with('*');
    if is_alias(expected) {
        let new_line = format!("{}{}", line_end(text), indent_of(text, key.span.start));
        return Some(vec![(expected.span.clone(), bracketed(new, &new_line))]);
    }
    let in_text = parser::results(&expected.text).ok()?;
    let edit = |index: usize| {
        let (node, start) = match expected.children.get(index) {
            Some(item) if is_alias(item) => {
                return Some((item.span.clone(), new[index].to_string()));
            }
            Some(item) => (item, 0),
            None => (expected, in_text.get(index)?.offset),
        };
        let digit =
            node.locate(text, start + node.text[start..].find(char::from(b'0' + old[index]))?)?;
        Some((digit..digit + 1, new[index].to_string()))
    };
    (0..new.len()).filter(|&index| old[index] != new[index]).map(edit).collect()
}

/// Makes the edits in the file's own encoding. `bytes` decodes to `text`.
fn apply(bytes: &[u8], text: &str, edits: &[Edit]) -> Vec<u8> {
    let (encoding, one_mark) = Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let marks = bytes.chunks(one_mark.max(1)).take_while(|&chunk| chunk == &bytes[..one_mark]);
    let mark_length = marks.count() * one_mark;
    let is_wide = [UTF_16LE, UTF_16BE].contains(&encoding);
    // The bytes behind each character. A run that is not UTF-8 became one replacement character.
    let mut lengths: Box<dyn Iterator<Item = usize>> = match is_wide {
        true => Box::new(text.chars().map(|c| 2 * c.len_utf16())),
        false => Box::new(bytes[mark_length..].utf8_chunks().flat_map(|chunk| {
            let invalid = Some(chunk.invalid().len()).filter(|&length| length > 0);
            chunk.valid().chars().map(char::len_utf8).chain(invalid)
        })),
    };
    let mut fixed = bytes[..mark_length].to_vec();
    let mut rest = &bytes[mark_length..];
    let mut done = 0;
    for (range, ascii) in edits {
        let [kept, _replaced] = [done..range.start, range.clone()].map(|part| {
            let characters = text.get(part).unwrap_or_default().chars().count();
            let length: usize = lengths.by_ref().take(characters).sum();
            rest.split_off(..length).unwrap_or_default()
        });
        fixed.extend(kept);
        for byte in ascii.bytes() {
            match is_wide {
                true if encoding == UTF_16BE => fixed.extend([0, byte]),
                true => fixed.extend([byte, 0]),
                false => fixed.push(byte),
            }
        }
        done = range.end;
    }
    [&fixed, rest].concat()
}
