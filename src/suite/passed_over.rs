//! What might be a case, or hold some, and is not judged.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::fmt;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::walk::{cases_at_hand, walk};
use super::{Entry, Source, with_real_folders};
use crate::selection::{CASES, Place, Root, cases_folder};
use crate::text::printable_path;

pub struct PassedOver {
    pub path: PathBuf,
    pub(super) cause: String,
    pub(super) root: Arc<Root>,
}

impl PassedOver {
    /// For a run that names no path, if cases lie here or just below that the suite lacks.
    pub(super) fn current_folder() -> Option<Self> {
        let cause = format!(
            "the cases here were not judged, such as {}; to judge them, name this folder as `.`",
            printable_path(&stray_case()?)
        );
        // With its name, so that `--skip ./` reaches it.
        let root = Root::of(&path::absolute(".").unwrap_or_default());
        Some(Self { path: "./".into(), cause, root: Arc::new(root) })
    }

    pub(super) fn place(&self) -> Place {
        self.root.place_of(&self.path)
    }

    pub(super) fn into_problem(self) -> Entry {
        let cause = format!("--strict passes over nothing: {}", self.cause);
        Entry { path: self.path, source: Source::Problem(cause.into()), root: self.root }
    }
}

impl fmt::Display for PassedOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Passed over {}: {}.", printable_path(&self.path), self.cause)
    }
}

/// A case at hand that is no part of the nearest suite. With a `cases` folder right here, it is
/// plain which are meant.
fn stray_case() -> Option<PathBuf> {
    if Path::new(CASES).is_dir() {
        return None;
    }
    let suite = cases_folder();
    if with_real_folders(Path::new(".")).starts_with(with_real_folders(&suite)) {
        return None;
    }
    // A link in the suite may lead here.
    let real = |file: &Path| file.canonicalize().ok();
    let real_files = || walk(&suite).into_iter().filter_map(|(file, _)| real(&file));
    let in_suite: LazyCell<HashSet<PathBuf>, _> = LazyCell::new(|| real_files().collect());
    cases_at_hand().find(|case| real(case).is_none_or(|case| !in_suite.contains(&case)))
}
