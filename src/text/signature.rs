//! The last line of a file that the judge may write again. It shows whether anyone has changed
//! the file since, and whose file it is.

use std::fs::File;
use std::path::Path;

use super::{checksum, read};

#[derive(Clone, Copy)]
pub struct Signature {
    /// What writes such files, as in "ttt-judge debug".
    writer: &'static str,
    /// What opens and closes a comment in the file's language.
    comment: [&'static str; 2],
    /// A checksum of what the file is about.
    owner: u64,
}

#[derive(Debug, PartialEq)]
pub enum Provenance {
    Unchanged,
    Unsigned,
    Edited,
    OfAnotherOwner,
}

const DEBUG: &str = "ttt-judge debug";

fn words(writer: &str) -> String {
    format!("Written by {writer}, which replaces it unless it is edited: ")
}

/// Whether `debug` wrote the file, whatever has been done to it since.
pub fn is_debug_file(path: &Path) -> bool {
    path.is_file() && File::open(path).and_then(read).is_ok_and(|text| text.contains(&words(DEBUG)))
}

impl Signature {
    /// For XML or HTML. Any run may replace the report of another.
    pub const REPORT: Self = Self { writer: "ttt-judge", comment: ["<!-- ", " -->"], owner: 0 };

    pub fn of_debug_file(comment: &'static str, solution: u64) -> Self {
        Self { writer: DEBUG, comment: [comment, ""], owner: solution }
    }

    pub fn of_feedback(submission: u64) -> Self {
        Self { writer: "ttt-judge grade", comment: ["", ""], owner: submission }
    }

    pub fn sign(self, text: &str) -> String {
        self.complete(&format!("{text}\n{}{}", self.comment[0], words(self.writer)))
    }

    pub fn examine(self, text: &str) -> Provenance {
        let words = words(self.writer);
        let Some(start) = text.rfind(&words) else { return Provenance::Unsigned };
        let (body, numbers) = text.split_at(start + words.len());
        match numbers.split_once('-').and_then(|(owner, _)| u64::from_str_radix(owner, 16).ok()) {
            Some(owner) if text == (Self { owner, ..self }).complete(body) => {
                if owner == self.owner { Provenance::Unchanged } else { Provenance::OfAnotherOwner }
            }
            _ => Provenance::Edited,
        }
    }

    /// `body` ends with the signature's words.
    fn complete(self, body: &str) -> String {
        format!("{body}{:x}-{:x}{}\n", self.owner, checksum(body.bytes()), self.comment[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_anywhere_shows() {
        let signature = Signature::of_feedback(7);
        let signed = signature.sign("Accepted\n");
        assert_eq!(signature.examine(&signed), Provenance::Unchanged);
        assert_eq!(Signature::of_feedback(8).examine(&signed), Provenance::OfAnotherOwner);
        for index in 0..=signed.len() {
            let mut edited = signed.clone();
            edited.insert(index, '1');
            assert_ne!(signature.examine(&edited), Provenance::Unchanged, "{edited}");
        }
    }
}
