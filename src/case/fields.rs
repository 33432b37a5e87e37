//! Serde visitors for a case's fields. They are written out because `untagged` and `Value` lose
//! an error's line, and expand aliases without bound.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};

use super::nodes::{AnyNode, Place, Reading, Scalar, missing_key, next_key, number, short};
use crate::notation::parser::{self, Triple};

const CASE_KEYS: [&str; 5] = ["name", "description", "n", "moves", "expected"];
const MOVE_KEYS: [&str; 3] = ["row", "col", "player"];

/// A case as written, unchecked.
#[derive(Default)]
pub(super) struct Fields {
    pub(super) name: Option<String>,
    pub(super) description: Option<String>,
    pub(super) n: i64,
    pub(super) moves: Vec<Triple>,
    pub(super) expected: Vec<i64>,
}

/// A YAML document: a case, or nothing.
pub(super) struct Document<'a>(pub(super) &'a Reading);

impl<'de> Visitor<'de> for Document<'_> {
    type Value = Option<Fields>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one case, with the keys n, moves and expected")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<Self::Value, E> {
        Err(E::custom(
            "found plain text, but a case has the keys `n: …`, `moves: …` and `expected: …`",
        ))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Err(Error::custom(
            "found a list, but a file holds one case, with the keys n, moves and expected",
        ))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut fields, mut seen) = (Fields::default(), [false; 5]);
        while let Some(index) = next_key(&mut map, &CASE_KEYS, &mut seen, self.0)? {
            match CASE_KEYS[index] {
                "name" => fields.name = map.next_value()?,
                "description" => fields.description = map.next_value()?,
                "n" => {
                    fields.n =
                        map.next_value_seed(Scalar("a number", |text: &str| number(text, "n")))?
                }
                "moves" => fields.moves = map.next_value_seed(AnyNode(Moves(self.0)))?,
                _ => fields.expected = map.next_value_seed(AnyNode(Expected(self.0)))?,
            }
        }
        match missing_key(&CASE_KEYS[2..], &seen[2..]) {
            Some(key) => Err(Error::custom(format!("the key `{key}` is missing"))),
            None => Ok(Some(fields)),
        }
    }
}

/// A document after the case, which must be empty: a closing `---` makes one.
pub(super) struct Trailer;

impl<'de> Visitor<'de> for Trailer {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing after the closing `---`")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Err(Error::custom("a second case starts here, but a file holds one case"))
    }
}

struct Moves<'a>(&'a Reading);

impl<'de> Visitor<'de> for Moves<'_> {
    type Value = Vec<Triple>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves, or the moves as one text")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        self.0.items(text, parser::moves(text, 1), Place::Move)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Vec::new();
        while let Some(item) =
            list.next_element_seed(AnyNode(OneMove { reading: self.0, index: moves.len() }))?
        {
            parser::check_room(&moves).map_err(Error::custom)?;
            moves.push(match item {
                Item::Move(mark) => mark,
                Item::CallStart(mut call) => {
                    for _ in 0..2 {
                        let append =
                            |piece: &str| short(piece).map(|piece| call.extend([",", piece]));
                        list.next_element_seed(Scalar("the rest of a move", append))?;
                    }
                    move_in_text(&call, moves.len() + 1).map_err(Error::custom)?
                }
            });
        }
        Ok(moves)
    }
}

enum Item {
    Move(Triple),
    /// `move(0`, since YAML splits `[move(0, 0, 1)]` at the commas.
    CallStart(String),
}

fn move_in_text(text: &str, number: usize) -> Result<Triple, String> {
    match parser::moves(text, number).map_err(|error| error.value)?.as_slice() {
        [mark] => Ok(mark.value),
        _ => Err(format!("item {number} of the list must be exactly one move")),
    }
}

struct OneMove<'a> {
    reading: &'a Reading,
    index: usize,
}

impl OneMove<'_> {
    fn part(&self) -> Scalar<impl FnOnce(&str) -> Result<i64, String>> {
        Scalar("a number", |text: &str| {
            number(text, format_args!("a value of move {}", self.index + 1))
        })
    }
}

impl<'de> Visitor<'de> for OneMove<'_> {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} as [row, col, player]", self.index + 1)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        self.reading.reach(Place::Move(self.index)).map_err(Error::custom)?;
        let text = short(text).map_err(E::custom)?;
        if text.contains('(') && !text.contains([',', ')']) {
            return Ok(Item::CallStart(text.to_owned()));
        }
        move_in_text(text, self.index + 1).map(Item::Move).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Item, A::Error> {
        self.reading.reach(Place::Move(self.index)).map_err(Error::custom)?;
        let mut values = Vec::with_capacity(3);
        while let Some(value) = list.next_element_seed(self.part())? {
            values.push(value);
        }
        parser::triple(&values, self.index + 1).map(Item::Move).map_err(Error::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Item, A::Error> {
        self.reading.reach(Place::Move(self.index)).map_err(Error::custom)?;
        let (mut mark, mut seen) = ([0; 3], [false; 3]);
        while let Some(index) = next_key(&mut map, &MOVE_KEYS, &mut seen, self.reading)? {
            mark[index] = map.next_value_seed(self.part())?;
        }
        match missing_key(&MOVE_KEYS, &seen) {
            Some(key) => Err(Error::custom(format!("move {} has no `{key}`", self.index + 1))),
            None => Ok(Item::Move(mark)),
        }
    }
}

struct Expected<'a>(&'a Reading);

impl<'de> Visitor<'de> for Expected<'_> {
    type Value = Vec<i64>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of results, or the results as one text")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    /// The text form of a one-move game's results is a bare number.
    fn visit_u64<E: Error>(self, result: u64) -> Result<Self::Value, E> {
        self.visit_str(&result.to_string())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        self.0.items(text, parser::results(text), Place::Expected)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut results = Vec::new();
        while let Some(result) = list.next_element_seed(Scalar("a result", |text: &str| {
            parser::check_room(&results)?;
            self.0.reach(Place::Expected(results.len()))?;
            number(text, format_args!("the expected result of move {}", results.len() + 1))
        }))? {
            results.push(result);
        }
        Ok(results)
    }
}
