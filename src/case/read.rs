//! From a file's text to a checked case, or to an error at the line at fault.

use std::borrow::Cow;

use regex::{Captures, Regex};
use serde::de::DeserializeSeed;

use super::fields::{Document, Fields, Trailer};
use super::nodes::{AnyNode, Place, Reading};
use super::{Case, CaseError, diagnose, guard, non_blank};
use crate::notation::play_triples;
use crate::text::{clip, count};

impl Case {
    /// Reads a case file's text.
    pub fn from_yaml(text: &str) -> Result<Self, CaseError> {
        let fields = guarded_fields(text).map_err(|error| {
            diagnose::pasting_slip(text, &error, guarded_fields).unwrap_or(error)
        })?;
        check(fields).map_err(|(place, message)| CaseError::new(line_of(text, place), message))
    }
}

/// The line of a value in a file that has been read once already.
pub(crate) fn line_of(text: &str, place: Place) -> Option<usize> {
    fields(text, Some(place)).err()?.line
}

fn check(fields: Fields) -> Result<Case, (Place, String)> {
    let game = play_triples(fields.n, fields.moves.into_iter())
        .map_err(|(index, rule)| (index.map_or(Place::Key("n"), Place::Move), rule.to_string()))?;
    let moves = game.moves().len();
    if moves == 0 {
        return Err((
            Place::Key("moves"),
            "`moves` is empty, but a case needs at least one".to_owned(),
        ));
    }
    let mut expected = Vec::with_capacity(moves);
    for (index, &result) in fields.expected.iter().enumerate() {
        let Ok(result @ 0..=2) = u8::try_from(result) else {
            let message = format!(
                "move {} is expected to return {result}, but a result is 0, 1 or 2",
                index + 1
            );
            return Err((Place::Expected(index), message));
        };
        expected.push(result);
    }
    if expected.len() != moves {
        let (moves, results) = (count(moves, "move"), count(expected.len(), "result"));
        return Err((
            Place::Key("expected"),
            format!("`moves` has {moves}, but `expected` has {results}"),
        ));
    }
    let [name, description] = [fields.name, fields.description].map(|text| non_blank(&text?));
    Ok(Case { name, description, game, expected })
}

fn guarded_fields(text: &str) -> Result<Fields, CaseError> {
    guard::check(text)?;
    fields(text, None)
}

fn fields(text: &str, stop_at: Option<Place>) -> Result<Fields, CaseError> {
    let text = &*join_surrogates(text);
    let reading = Reading { stop_at, ..Reading::default() };
    let mut found = None;
    // The iterator never ends after a syntax error, so any error must end the loop.
    for document in serde_yaml::Deserializer::from_str(text) {
        if found.is_some() {
            AnyNode(Trailer).deserialize(document).map_err(|error| explain(&error, text, None))?;
        } else {
            found = AnyNode(Document(&reading))
                .deserialize(document)
                .map_err(|error| explain(&error, text, reading.depth_in_text.get()))?;
        }
    }
    found.ok_or_else(|| {
        CaseError::new(None, "the file is empty, but a case has the keys n, moves and expected")
    })
}

/// JSON writes an emoji as two `\u` escapes, which is the one thing in it that YAML refuses.
fn join_surrogates(text: &str) -> Cow<'_, str> {
    let may_have_pairs = text.trim_start().starts_with('{') && text.contains("\\u");
    let pattern = may_have_pairs.then(|| Regex::new(r"\\\\|(\\u[dD][89abAB]..\\u....)"));
    let Some(Ok(pattern)) = pattern else { return text.into() };
    pattern.replace_all(text, |found: &Captures<'_>| {
        let joined =
            found.get(1).map(|pair| serde_json::from_str(&format!("\"{}\"", pair.as_str())));
        joined.and_then(Result::ok).unwrap_or_else(|| found[0].to_owned())
    })
}

fn explain(error: &serde_yaml::Error, text: &str, depth_in_text: Option<usize>) -> CaseError {
    let full = error.to_string();
    let Some(location) = error.location() else {
        return CaseError::new(None, clip(&full, 300));
    };
    let (line, column) = (location.line(), location.column());
    let message = full.replacen(&format!(" at line {line} column {column}"), "", 1);
    // Our messages name the value, which makes a prefix such as `moves[3]: ` a second, 0-based count.
    let is_path = |prefix: &str| !prefix.contains(' ') && !prefix.eq_ignore_ascii_case("name");
    let message = message
        .split_once(": ")
        .filter(|(prefix, _)| is_path(prefix))
        .map_or(&*message, |(_, rest)| rest);
    let line =
        depth_in_text.and_then(|depth| line_inside_text(text, line, column, depth)).unwrap_or(line);
    CaseError::new(Some(line), clip(message, 300))
}

/// The line that lies `depth` non-blank characters into the text value at `line` and `column`.
/// Counting those gets past indentation and folding, in every style of scalar.
fn line_inside_text(text: &str, line: usize, column: usize, depth: usize) -> Option<usize> {
    let mut characters = (1..)
        .zip(text.lines())
        .skip(line - 1)
        .flat_map(|(number, content)| content.chars().map(move |c| (number, c)))
        .skip(column - 1)
        .filter(|(_, c)| !c.is_whitespace())
        .peekable();
    let found = match characters.peek()?.1 {
        '|' | '>' => characters.filter(|(number, _)| *number > line).nth(depth),
        '"' | '\'' => characters.nth(depth + 1),
        _ => characters.nth(depth),
    };
    found.map(|(number, _)| number)
}
