//! A file's keys and their values, unchecked.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_yaml::Value;

use super::{is_prose_key, outline};
use crate::text::{TextError, clip};

/// One document, in the order written. A derive would not take keys in any letter case.
pub(super) struct Fields(pub(super) Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::with_capacity(5)))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the keys n, moves and expected, since a file holds one case")
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self, E> {
        Err(E::custom(
            "found plain text, but a case has the keys `n: …`, `moves: …` and `expected: …`",
        ))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            // As a `Value`, the name 1.50 would become 1.5.
            let value = match is_prose_key(&key) {
                true => map.next_value::<Option<String>>()?.map_or(Value::Null, Value::String),
                false => map.next_value()?,
            };
            self.0.push((key, value));
        }
        Ok(self)
    }
}

/// The documents that are not blank: a closing `---` makes one that is.
pub(super) fn documents(text: &str) -> Result<Vec<Fields>, TextError> {
    outline::check_limits(text)?;
    let text = outline::replace_surrogates(text, |character| character);
    // The iterator never ends after a syntax error, so any error must end the loop.
    let documents = serde_yaml::Deserializer::from_str(&text).map(Option::<Fields>::deserialize);
    documents.filter_map(Result::transpose).collect::<Result<_, _>>().map_err(|error| {
        let message = error.to_string();
        let place = error.location();
        let position = place
            .as_ref()
            .map(|place| format!(" at line {} column {}", place.line(), place.column()));
        let message = message.replacen(&position.unwrap_or_default(), "", 1);
        TextError::new(place.map(|place| place.line()), clip(&message, 300))
    })
}
