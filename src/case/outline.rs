//! Where each value of a file lies, from the events of libyaml, the parser inside serde_yaml.
//!
//! serde_yaml keeps no positions. It also buffers a whole document, takes quadratic time on nested
//! brackets, copies a `%TAG` prefix for each use, and resolves a redefined anchor wrongly, so a
//! file that might do any of that is outlined first.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use libyaml_safer::{EventData, Parser};
use regex::Captures;

use crate::notation::parser;
use crate::text::{TextError, line_at, replace_all};

/// A real case nests 3 deep.
const MAX_DEPTH: usize = 64;
/// The wordiest spelling of 10,000 moves has 80,000 values.
const MAX_VALUES: usize = 200_000;
const MAX_TEXT_BYTES: usize = 4 << 20;

/// A value in a case file. An item of a list may also be an item of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The key with this index, in the document with this index among those that have keys.
    NthKey(usize, usize),
    Key(&'static str),
    Move(usize),
    Expected(usize),
    /// A byte of the text that is this key's value.
    InText(&'static str, usize),
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) span: Range<usize>,
    pub(super) text: String,
    /// A list's items, or a mapping's keys and values in turn.
    pub(super) children: Vec<Node>,
    anchor: Option<String>,
    size: Size,
}

/// With aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    text_bytes: usize,
}

impl Size {
    fn add(&mut self, other: Self) {
        self.values += other.values;
        self.text_bytes += other.text_bytes;
    }
}

/// Most cases are too small and plain to break a limit, which is quicker to see than to parse.
pub(super) fn check_limits(text: &str) -> Result<(), TextError> {
    let brackets = || text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count();
    let has_anchor_or_directive = text.contains('&') || text.contains('%');
    if text.len() <= MAX_VALUES && !has_anchor_or_directive && brackets() <= MAX_DEPTH {
        return Ok(());
    }
    documents(text).map(drop)
}

/// The documents that are not blank.
pub(super) fn documents(text: &str) -> Result<Vec<Node>, TextError> {
    // This port of libyaml panics at a tag just before a comma, and needs a final line break.
    // Neither mask moves a byte or changes the structure.
    let unbang = |found: &Captures<'_>| found[0].replace('!', "x");
    let masked = replace_all(text, r"!(?:<[^<>]*>|[^ \t\r\n,<]*),", text.contains('!'), unbang);
    let masked = replace_surrogates(&masked, |_| "x".repeat(12)).into_owned() + "\n";
    let mut parser = Parser::new();
    parser.set_input(masked.as_bytes());
    let mut open = vec![Node::default()];
    let mut anchors: HashMap<String, Option<Size>> = HashMap::new();
    let mut total = Size::default();
    loop {
        let event = parser.parse().map_err(|error| {
            let line = error.problem_mark().map(|mark| line_at(text, mark.index as usize));
            let context = error.context().map(|context| format!(", {context}")).unwrap_or_default();
            TextError::new(line, format!("{}{context}", error.problem()))
        })?;
        let span = event.start_mark.index as usize..text.len().min(event.end_mark.index as usize);
        let refuse = |message: &str| Err(TextError::new(Some(line_at(text, span.start)), message));
        let mut node =
            Node { span: span.clone(), size: Size { values: 1, text_bytes: 0 }, ..Node::default() };
        let opens = match event.data {
            EventData::StreamEnd => break,
            EventData::DocumentStart { tag_directives, .. } if !tag_directives.is_empty() => {
                return refuse("the %TAG directive is not supported");
            }
            EventData::SequenceStart { anchor, .. } | EventData::MappingStart { anchor, .. } => {
                node.anchor = anchor;
                true
            }
            EventData::Scalar { anchor, value, .. } => {
                (node.anchor, node.size.text_bytes, node.text) = (anchor, value.len(), value);
                false
            }
            EventData::Alias { anchor } => match anchors.get(&anchor) {
                Some(&Some(size)) => {
                    node.size = size;
                    false
                }
                _ => return refuse("an alias must come after the whole value that it names"),
            },
            EventData::SequenceEnd | EventData::MappingEnd => {
                let mut closed = open.pop().unwrap_or_default();
                closed.span.end = span.end;
                close(closed, &mut open, &mut anchors);
                continue;
            }
            _ => continue,
        };
        total.add(node.size);
        if node.anchor.as_ref().is_some_and(|name| anchors.insert(name.clone(), None).is_some()) {
            return refuse("an anchor is defined twice; give each its own name");
        } else if total.values > MAX_VALUES || total.text_bytes > MAX_TEXT_BYTES {
            return refuse("too much, with aliases expanded: a case has at most 10,000 moves");
        } else if open.len() > MAX_DEPTH {
            return refuse(&format!("values are nested more than {MAX_DEPTH} deep"));
        }
        if opens { open.push(node) } else { close(node, &mut open, &mut anchors) }
    }
    let documents = open.pop().unwrap_or_default().children;
    Ok(documents.into_iter().filter(|node| !node.children.is_empty()).collect())
}

fn close(mut node: Node, open: &mut [Node], anchors: &mut HashMap<String, Option<Size>>) {
    anchors.extend(node.anchor.take().map(|name| (name, Some(node.size))));
    if let Some(parent) = open.last_mut() {
        parent.size.add(node.size);
        parent.children.push(node);
    }
}

impl Node {
    /// A mapping's key, in any letter case, and its value.
    pub(super) fn entry(&self, name: &str) -> Option<(&Self, &Self)> {
        let mut entries = self.children.chunks_exact(2).map(|pair| (&pair[0], &pair[1]));
        entries.find(|(key, _)| key.text.eq_ignore_ascii_case(name))
    }

    /// Where in the file a byte of this scalar's text was written. Matching the characters from
    /// the end gets past indentation, folding, escapes, tags and headers, in every style.
    pub(super) fn locate(&self, file: &str, byte: usize) -> Option<usize> {
        let mut written = file.get(self.span.clone())?.char_indices().rev();
        let wanted = self.text.get(byte..)?.chars().rev().filter(|c| !c.is_whitespace());
        let found = wanted.map(|wanted| written.find(|(_, c)| *c == wanted)).last()??;
        Some(self.span.start + found.0)
    }
}

/// The line of a value in a file whose syntax is right.
pub fn line_of(text: &str, place: Place) -> Option<usize> {
    let documents = documents(text).ok()?;
    let value = |key: &str| Some(documents.first()?.entry(key)?.1);
    let in_text = |node: &Node, byte: Option<usize>| {
        byte.and_then(|byte| node.locate(text, byte)).unwrap_or(node.span.start)
    };
    let offset = match place {
        Place::NthKey(document, key) => documents.get(document)?.children.get(2 * key)?.span.start,
        Place::Key(key) => documents.first()?.entry(key)?.0.span.start,
        Place::InText(key, byte) => in_text(value(key)?, Some(byte)),
        Place::Expected(index) => {
            let node = value("expected")?;
            let byte = || Some(parser::results(&node.text).ok()?.get(index)?.offset);
            node.children.get(index).map_or_else(|| in_text(node, byte()), |item| item.span.start)
        }
        Place::Move(index) => {
            let node = value("moves")?;
            let byte = || Some(parser::moves(&node.text, 1).ok()?.get(index)?.offset);
            // YAML splits `[move(0, 0, 1)]` into three items.
            let starts = node.children.iter().scan(0, |rest: &mut usize, item| {
                let is_start = *rest == 0;
                *rest = if is_start { 2 * usize::from(opens_call(&item.text)) } else { *rest - 1 };
                Some(is_start.then_some(item.span.start))
            });
            starts.flatten().nth(index).unwrap_or_else(|| in_text(node, byte()))
        }
    };
    Some(line_at(text, offset))
}

/// True of `move(0`.
pub(super) fn opens_call(item: &str) -> bool {
    item.contains('(') && !item.contains([',', ')'])
}

/// JSON writes an emoji as two `\u` escapes, which is the one thing in it that YAML refuses.
pub(super) fn replace_surrogates(text: &str, with: fn(String) -> String) -> Cow<'_, str> {
    let may_have_pairs = text.trim_start().starts_with('{') && text.contains("\\u");
    let pattern = r"\\\\|\\u([dD][89abAB][[:xdigit:]]{2})\\u([[:xdigit:]]{4})";
    replace_all(text, pattern, may_have_pairs, |found: &Captures<'_>| {
        let unit = |group: usize| u16::from_str_radix(found.get(group)?.as_str(), 16).ok();
        let joined = unit(1).zip(unit(2)).and_then(|(a, b)| String::from_utf16(&[a, b]).ok());
        joined.map_or_else(|| found[0].to_owned(), with)
    })
}
