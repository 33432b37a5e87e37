//! Names the errors of copying and pasting, for which the YAML parser has only cryptic words.

use crate::text::TextError;

struct PastingError {
    found_in: fn(&str) -> bool,
    mend: fn(&str) -> String,
    message: &'static str,
}

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

const PASTING_ERRORS: [PastingError; 5] = [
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
];

/// The pasting error behind `error`. One is blamed only if mending it changes what `read` says, since a
/// curly quote in a name, say, is harmless.
pub(super) fn pasting_error<T>(
    text: &str,
    error: &TextError,
    read: fn(&str) -> Result<T, TextError>,
) -> Option<TextError> {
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
