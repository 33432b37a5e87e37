//! What might be a case, or hold some, and is not judged.

use std::fmt;
use std::path::PathBuf;

use super::Entry;
use crate::text::printable_path;

pub struct PassedOver {
    pub path: PathBuf,
    pub cause: &'static str,
}

impl PassedOver {
    pub(super) fn empty_folder(path: PathBuf) -> Self {
        Self { path, cause: "the folder is empty; delete it or, if it is a submodule, fetch it" }
    }

    /// For a run that turned to the built-in suite, though cases lie at hand.
    pub(super) fn current_folder() -> Self {
        let cause = "the cases here were not judged; to judge them, name this folder as `.`";
        Self { path: "./".into(), cause }
    }

    pub(super) fn into_problem(self) -> Entry {
        Entry::problem(&self.path, &format!("--strict passes over nothing: {}", self.cause))
    }
}

impl fmt::Display for PassedOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Passed over {}: {}.", printable_path(&self.path), self.cause)
    }
}
