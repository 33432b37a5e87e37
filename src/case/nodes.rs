//! Reading keys and scalars so that every error has a line.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, Visitor};

use crate::notation::parser::{At, Parsed};
use crate::notation::whole_number;
use crate::text::clip;

/// Keeps an alias to a huge text from being read once for each move.
const MAX_ITEM_BYTES: usize = 200;

/// A value in a case file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Key(&'static str),
    Move(usize),
    Expected(usize),
}

/// What one reading of a file shares between its visitors.
#[derive(Default)]
pub(super) struct Reading {
    /// Fail on reaching this value, which is the only way to learn its line.
    pub(super) stop_at: Option<Place>,
    /// After an error inside a text value: how many non-blank characters of it come first.
    pub(super) depth_in_text: Cell<Option<usize>>,
}

impl Reading {
    pub(super) fn reach(&self, place: Place) -> Result<(), &'static str> {
        if self.stop_at == Some(place) { Err("reached") } else { Ok(()) }
    }

    /// The items of a list written as one text.
    pub(super) fn items<T, E: Error>(
        &self,
        text: &str,
        parsed: Parsed<Vec<At<T>>>,
        place: fn(usize) -> Place,
    ) -> Result<Vec<T>, E> {
        let fail = |offset: usize, message: &str| {
            let before = text[..offset].chars().filter(|c| !c.is_whitespace());
            self.depth_in_text.set(Some(before.count()));
            E::custom(message)
        };
        let items = parsed.map_err(|error| fail(error.offset, &error.value))?;
        match items.iter().enumerate().find(|(index, _)| self.stop_at == Some(place(*index))) {
            Some((_, item)) => Err(fail(item.offset, "reached")),
            None => Ok(items.into_iter().map(|item| item.value).collect()),
        }
    }
}

/// Hands a visitor whichever kind of node comes next.
pub(super) struct AnyNode<V>(pub(super) V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for AnyNode<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}

/// Converts a scalar's text, whether or not it was quoted.
pub(super) struct Scalar<F>(pub(super) &'static str, pub(super) F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Scalar<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Scalar<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.1(text).map_err(E::custom)
    }
}

pub(super) fn short(text: &str) -> Result<&str, String> {
    if text.len() > MAX_ITEM_BYTES {
        return Err(format!("`{}` is too long for one value", clip(text, 30)));
    }
    Ok(text.trim())
}

pub(super) fn number(text: &str, role: impl fmt::Display) -> Result<i64, String> {
    match short(text)? {
        "" => Err(format!("{role} is blank, but must be a whole number")),
        text => whole_number(text)
            .ok_or_else(|| format!("{role} is `{}`, but must be a whole number", clip(text, 30))),
    }
}

/// Reads a key in any letter case, and ticks it off in `seen`.
pub(super) fn next_key<'de, A: MapAccess<'de>>(
    map: &mut A,
    valid: &[&'static str],
    seen: &mut [bool],
    reading: &Reading,
) -> Result<Option<usize>, A::Error> {
    map.next_key_seed(Scalar("a key", |key: &str| {
        let Some(index) = valid.iter().position(|name| name.eq_ignore_ascii_case(key)) else {
            let merge = if key == "<<" { " (merging is not supported)" } else { "" };
            return Err(format!(
                "unknown key `{}`{merge}; the valid keys are {}",
                clip(key, 30),
                valid.join(", ")
            ));
        };
        if std::mem::replace(&mut seen[index], true) {
            let advice = if valid.contains(&"moves") { "; a file holds one case" } else { "" };
            return Err(format!("the key `{}` appears twice{advice}", valid[index]));
        }
        reading.reach(Place::Key(valid[index]))?;
        Ok(index)
    }))
}

pub(super) fn missing_key(valid: &[&'static str], seen: &[bool]) -> Option<&'static str> {
    valid.iter().zip(seen).find(|(_, seen)| !**seen).map(|(key, _)| *key)
}
