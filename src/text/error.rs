//! An error at a line of a text.

use std::fmt;
use std::path::Path;

use super::printable;

/// Why a text is not a game or a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    pub message: String,
}

impl TextError {
    pub fn new(line: Option<usize>, message: impl ToString) -> Self {
        Self { line, message: message.to_string() }
    }

    /// "cases/a.yaml:3: the cause".
    pub fn in_file(&self, path: &Path) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{}{line}: {}", path.display(), self.message))
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for TextError {}

/// The line that holds a byte offset, from 1, whichever way lines end.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.get(..offset).unwrap_or(text);
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}
