//! Names the errors of typing and pasting, for which the YAML parser has only cryptic words.

use std::mem;

use super::{CASE_KEYS, MOVE_KEYS, is_prose_key};
use crate::text::{TextError, clip};

struct PastingError {
    found_in: fn(&str) -> bool,
    mend: fn(&str) -> String,
    message: &'static str,
}

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

const PASTING_ERRORS: [PastingError; 6] = [
    PastingError {
        found_in: |line| line.trim_start().starts_with("```"),
        mend: |_| String::new(),
        message: "a Markdown code fence (```) is not YAML; delete the line",
    },
    PastingError {
        found_in: |line| line.trim_start().starts_with("//"),
        mend: |_| String::new(),
        message: "a comment starts with # in YAML, not with //",
    },
    PastingError {
        found_in: |line| line.contains('\t'),
        mend: |line| line.replace('\t', "  "),
        message: "YAML does not allow a tab as indentation; use spaces",
    },
    PastingError {
        found_in: |line| line.contains(NO_BREAK_SPACES),
        mend: |line| line.replace(NO_BREAK_SPACES, " "),
        message: "a no-break space is not a space to YAML; retype the spaces on this line",
    },
    PastingError {
        found_in: |line| line.contains(CURLY_QUOTES),
        mend: |line| line.replace(CURLY_QUOTES, "\""),
        message: "curly quotes are not quotes to YAML; use straight ones",
    },
    PastingError {
        found_in: |line| space_after_keys(line) != line,
        mend: space_after_keys,
        message: "add a space after the colon, or YAML does not see a key",
    },
];

fn is_key(word: &str) -> bool {
    CASE_KEYS.iter().chain(&MOVE_KEYS).any(|key| key.eq_ignore_ascii_case(word))
}

/// `n:2` becomes `n: 2`.
fn space_after_keys(line: &str) -> String {
    let mend = |word: &str| match word.split_once(':') {
        Some((key, value)) if is_key(key) && !value.trim().is_empty() => format!("{key}: {value}"),
        _ => word.to_owned(),
    };
    line.split_inclusive([' ', '{', ',']).map(mend).collect()
}

type Read<T> = fn(&str) -> Result<T, TextError>;

/// The slip behind `error`, with its cure, if it is one of those known.
pub(super) fn slip<T>(text: &str, error: &TextError, read: Read<T>) -> Option<TextError> {
    merge_conflict(text)
        .or_else(|| pasting_error(text, error, read))
        .or_else(|| missing_dashes(text, read))
        .or_else(|| unquoted_text(text, error, read))
        .or_else(|| unclosed_bracket(text, error))
}

fn merge_conflict(text: &str) -> Option<TextError> {
    let is_marker = |line: &str| {
        ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker))
    };
    let index = text.lines().position(is_marker)?;
    let cure = "an unresolved merge conflict; keep one side, and delete the markers";
    Some(TextError::new(Some(index + 1), cure))
}

/// Moves on lines of their own that are not a list. It is blamed only if dashes let the case be read,
/// since the lines of a list in brackets look the same.
fn missing_dashes<T>(text: &str, read: Read<T>) -> Option<TextError> {
    let is_bare_move = |line: &str| line.trim_start().starts_with(['[', '{']);
    let mend = |line: &str| match is_bare_move(line) {
        true => format!("  - {}", line.trim_start().replace("],", "]").replace("},", "}")),
        false => line.to_owned(),
    };
    let index = text.lines().position(is_bare_move)?;
    let mended: Vec<String> = text.lines().map(mend).collect();
    read(&mended.join("\n")).is_ok().then(|| {
        TextError::new(Some(index + 1), "put `- ` before each move, to make a list of them")
    })
}

/// The key and the value, if a line starts a name or a description.
fn as_prose(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(": ")?;
    is_prose_key(key).then_some((key, value.trim()))
}

/// As in `name: Draw: full board`, on one line or several. It is blamed only if quotes change what
/// `read` says.
fn unquoted_text<T>(text: &str, error: &TextError, read: Read<T>) -> Option<TextError> {
    let mut lines: Vec<&str> = text.lines().collect();
    let goes_on = |line: &&str| {
        line.starts_with(' ') && !line.split_once(':').is_some_and(|(key, _)| is_key(key.trim()))
    };
    let first = lines.get(..error.line?)?.iter().rposition(|line| !goes_on(line))?;
    let (key, start) =
        as_prose(lines[first]).filter(|(_, value)| !value.starts_with(['|', '>']))?;
    let later_lines = lines[first + 1..].iter_mut().take_while(|line| goes_on(line));
    // They are left blank, so that the lines below keep their numbers.
    let words: Vec<&str> =
        [start].into_iter().chain(later_lines.map(|it| mem::take(it).trim())).collect();
    let value = words.join(" ");
    let quoted = |value: &str| format!("{key}: '{}'", value.replace('\'', "''"));
    let mended = quoted(&value);
    lines[first] = &mended;
    let cure = format!("this text needs quotes, as in `{}`", quoted(&clip(&value, 40)));
    (read(&lines.join("\n")).err().as_ref() != Some(error))
        .then(|| TextError::new(error.line, cure))
}

/// The parser notices one only at some later line, which may lie past the end of the file.
fn unclosed_bracket(text: &str, error: &TextError) -> Option<TextError> {
    if !error.message.contains("while parsing a flow") {
        return None;
    }
    let mut open_lines: Vec<usize> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| as_prose(line).is_none()) {
        for character in line.chars().take_while(|&character| character != '#') {
            match character {
                '[' => open_lines.push(number),
                ']' => drop(open_lines.pop()),
                _ => {}
            }
        }
    }
    let line = open_lines.pop()?;
    Some(TextError::new(Some(line), "a `[` on this line is never closed; add the missing `]`"))
}

/// The pasting error behind `error`. One is blamed only if mending it changes what `read` says, since a
/// curly quote in a name, say, is harmless.
fn pasting_error<T>(text: &str, error: &TextError, read: Read<T>) -> Option<TextError> {
    PASTING_ERRORS.iter().find_map(|kind| {
        let suspects = (1..).zip(text.lines()).filter(|(_, line)| (kind.found_in)(line));
        let line = suspects
            .map(|(number, _)| number)
            .min_by_key(|number: &usize| number.abs_diff(error.line.unwrap_or(0)))?;
        let mut mended = String::with_capacity(text.len());
        for line in text.lines() {
            if (kind.found_in)(line) {
                mended += &(kind.mend)(line)
            } else {
                mended += line
            }
            mended.push('\n');
        }
        (read(&mended).err().as_ref() != Some(error))
            .then(|| TextError::new(Some(line), kind.message))
    })
}
