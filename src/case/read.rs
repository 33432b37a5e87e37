//! From a file's text to a checked case, or to an error at the line at fault.

use std::fmt::Display;

use serde_yaml::Value;

use super::fields::{self, Fields};
use super::outline::{Place, line_of, opens_call};
use super::{CASE_KEYS, Case, MOVE_KEYS, diagnose, non_blank};
use crate::game::IllegalGame;
use crate::notation::parser::{self, At, Parsed, Triple};
use crate::notation::{play_triples, whole_number};
use crate::text::{TextError, clip, count};

type Checked<T> = Result<T, (Place, String)>;

impl Case {
    /// Reads a case file's text.
    pub fn from_yaml(text: &str) -> Result<Self, TextError> {
        let case = Self::with_any_expected(text)?;
        let (moves, results) = (case.game.moves().len(), case.expected.len());
        if results == moves {
            return Ok(case);
        }
        let line = line_of(text, Place::Key("expected"));
        let message = match (results, line) {
            (0, Some(_)) => "`expected` is blank".to_owned(),
            (0, None) => "`expected` is missing".to_owned(),
            _ => format!(
                "`moves` has {}, but `expected` has {}",
                count(moves, "move"),
                count(results, "result")
            ),
        };
        Err(TextError::new(line.or_else(|| line_of(text, Place::NthKey(0, 0))), message))
    }

    /// For `fix`: `expected` may be absent, or have any length.
    pub(super) fn with_any_expected(text: &str) -> Result<Self, TextError> {
        read(text).map_err(|error| diagnose::slip(text, &error, read).unwrap_or(error))
    }
}

fn read(text: &str) -> Result<Case, TextError> {
    let checked = match fields::documents(text)?.as_slice() {
        [] => Err((
            Place::NthKey(0, 0),
            "the file is empty, but a case has the keys n, moves and expected".into(),
        )),
        [fields] => check(fields),
        _ => Err((
            Place::NthKey(1, 0),
            "a second case starts here, but a file holds one case".into(),
        )),
    };
    checked.map_err(|(place, message)| TextError::new(line_of(text, place), message))
}

fn check(fields: &Fields) -> Checked<Case> {
    let entries = fields.0.iter().map(|(key, value)| (key.as_str(), value));
    let [name, description, n, moves, expected] = by_key(entries, CASE_KEYS)
        .map_err(|(index, message)| (Place::NthKey(0, index), message))?;
    let missing = |key: &str| (Place::NthKey(0, 0), format!("the key `{key}` is missing"));
    let n =
        number(n.ok_or_else(|| missing("n"))?, "n").map_err(|cause| (Place::Key("n"), cause))?;
    let triples = read_moves(moves.ok_or_else(|| missing("moves"))?)?;
    let game = play_triples(n, triples.iter().copied()).map_err(|(index, rule)| {
        (index.map_or(Place::Key("n"), Place::Move), format!("{rule}{}", cure(&rule, n, &triples)))
    })?;
    let moves = game.moves().len();
    let expected = read_results(expected.unwrap_or(&Value::Null), moves)?;
    if moves == 0 {
        return Err((
            Place::Key("moves"),
            "`moves` is empty, but a case needs at least one".into(),
        ));
    }
    let [name, description] = [name, description].map(|text| non_blank(text?.as_str()?));
    Ok(Case { name, description, game, expected })
}

/// What to add to the message of a broken rule.
fn cure(rule: &IllegalGame, n: i64, moves: &[Triple]) -> &'static str {
    let counts_from_one = |[row, col, _]: &Triple| (1..=n).contains(row) && (1..=n).contains(col);
    match rule {
        IllegalGame::OffBoard { .. } if moves.iter().all(counts_from_one) => {
            "; if you counted from 1, take 1 from each"
        }
        IllegalGame::AfterWin { .. } => "; end the case at the win",
        _ => "",
    }
}

/// The value of each valid key, in any letter case. An error has the index of the key at fault.
fn by_key<'a, const N: usize>(
    entries: impl Iterator<Item = (&'a str, &'a Value)>,
    valid: [&str; N],
) -> Result<[Option<&'a Value>; N], (usize, String)> {
    let mut values = [None; N];
    for (index, (key, value)) in entries.enumerate() {
        let Some(slot) = valid.iter().position(|name| name.eq_ignore_ascii_case(key)) else {
            let merge = if key == "<<" { " (merging is not supported)" } else { "" };
            let key = clip(key, 30);
            let valid = valid.join(", ");
            return Err((index, format!("unknown key `{key}`{merge}; the valid keys are {valid}")));
        };
        if values[slot].replace(value).is_some() {
            let advice = if valid.contains(&"moves") { "; a file holds one case" } else { "" };
            return Err((index, format!("the key `{}` appears twice{advice}", valid[slot])));
        }
    }
    Ok(values)
}

fn scalar(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(value) => value.to_string(),
        Value::Number(value) => value.to_string(),
        Value::String(text) => text.clone(),
        Value::Sequence(_) => "[…]".to_owned(),
        Value::Mapping(_) => "{…}".to_owned(),
        Value::Tagged(tagged) => scalar(&tagged.value),
    }
}

fn number(value: &Value, role: impl Display) -> Result<i64, String> {
    value.as_i64().map(Ok).unwrap_or_else(|| match scalar(value).trim() {
        "" => Err(format!("{role} is blank, but must be a whole number")),
        text => whole_number(text)
            .ok_or_else(|| format!("{role} is `{}`, but must be a whole number", clip(text, 30))),
    })
}

/// As `number`, where a player may be meant.
fn number_or_player(value: &Value, role: impl Display) -> Result<i64, String> {
    number(value, &role).map_err(|message| match value.as_str() {
        Some(letter) if parser::is_players_letter(letter) => {
            format!("{role} is `{letter}`; {}", parser::PLAYERS_ARE_NUMBERS)
        }
        _ => message,
    })
}

fn text_items<T>(key: &'static str, parsed: Parsed<Vec<At<T>>>) -> Checked<Vec<T>> {
    let items = parsed.map_err(|error| (Place::InText(key, error.offset), error.value))?;
    Ok(items.into_iter().map(|item| item.value).collect())
}

fn read_moves(value: &Value) -> Checked<Vec<Triple>> {
    let Some(list) = value.as_sequence() else {
        return text_items("moves", parser::moves(&scalar(value), 1));
    };
    let mut items = list.iter();
    let mut moves = Vec::with_capacity(list.len());
    while let Some(item) = items.next() {
        let mark = parser::check_room(&moves).and(read_move(item, &mut items, moves.len() + 1));
        moves.push(mark.map_err(|message| (Place::Move(moves.len()), message))?);
    }
    Ok(moves)
}

fn read_move<'a>(
    item: &Value,
    later_items: &mut impl Iterator<Item = &'a Value>,
    nth: usize,
) -> Result<Triple, String> {
    let part = |value: &Value| number_or_player(value, format_args!("a value of move {nth}"));
    if let Some(list) = item.as_sequence() {
        return match list.as_slice() {
            [row, col, player] => Ok([part(row)?, part(col)?, part(player)?]),
            _ => parser::triple(&list.iter().map(part).collect::<Result<Vec<i64>, _>>()?, nth),
        };
    } else if let Some(map) = item.as_mapping() {
        let entries = map.iter().map(|(key, value)| (key.as_str().unwrap_or("…"), value));
        let values = by_key(entries, MOVE_KEYS).map_err(|(_, message)| message)?;
        let value = |slot: usize| {
            part(values[slot].ok_or_else(|| format!("move {nth} has no `{}`", MOVE_KEYS[slot]))?)
        };
        return Ok([value(0)?, value(1)?, value(2)?]);
    }
    let mut text = scalar(item);
    if opens_call(&text) {
        text.extend(later_items.take(2).map(|piece| format!(",{}", scalar(piece))));
    }
    match parser::moves(&text, nth).map_err(|error| error.value)?.as_slice() {
        [mark] => Ok(mark.value),
        _ => Err(format!("move {nth} must be exactly one move, such as [row, col, player]")),
    }
}

fn read_results(value: &Value, moves: usize) -> Checked<Vec<u8>> {
    let in_range = |index: usize, result: Result<i64, String>| {
        let checked = result.and_then(|result| match u8::try_from(result) {
            Ok(result @ 0..=2) => Ok(result),
            _ => Err(format!(
                "move {} is expected to return {result}, but a result is 0, 1 or 2",
                index + 1
            )),
        });
        checked.map_err(|message| (Place::Expected(index), message))
    };
    let Some(list) = value.as_sequence() else {
        let results = text_items("expected", parser::results(&scalar(value)))?;
        return results
            .into_iter()
            .enumerate()
            .map(|(index, result)| in_range(index, Ok(result)))
            .collect();
    };
    if list.len() == moves + 1 && matches!(&*scalar(&list[0]), "" | "None") {
        let cure = "`expected` starts with the site's null for the constructor; delete it";
        return Err((Place::Expected(0), cure.to_owned()));
    }
    let read = |(index, item): (usize, &Value)| {
        in_range(
            index,
            number_or_player(item, format_args!("the expected result of move {}", index + 1)),
        )
    };
    list.iter().enumerate().map(read).collect()
}
