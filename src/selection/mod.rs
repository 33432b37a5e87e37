//! Which cases a run asks for, and what its flags leave out.

mod nearest;

pub use nearest::{CASES, cases_folder, cases_folders, is_absent};

use std::path::{Path, PathBuf};

use crate::platform::with_slashes;

/// Which cases to take.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Files and folders. With none, the default folder is used.
    pub paths: Vec<PathBuf>,
    /// Makes the default folder `cases/samples`, not `cases`.
    pub samples_by_default: bool,
    /// Adds the built-in suite.
    pub built_in: bool,
    /// If any are given, a case's path must contain one of them.
    pub filters: Vec<String>,
    /// A case's path must contain none of these.
    pub skips: Vec<String>,
    /// Takes only the games in which X starts and the players take turns.
    pub alternating: bool,
    /// Makes an error of whatever would be passed over, and of a filter that matches nothing.
    pub strict: bool,
}

/// How many cases each flag left out.
#[derive(Clone, Copy, Default)]
pub struct LeftOut {
    pub by_filter: usize,
    pub by_skip: usize,
    pub by_alternating: usize,
}

impl Selection {
    pub fn of_path(path: &Path) -> Self {
        Self { paths: vec![path.to_owned()], ..Self::default() }
    }

    /// What is taken if no path is named.
    pub fn default_folder(&self) -> PathBuf {
        self.default_in(&cases_folder())
    }

    /// The same part of the built-in suite.
    pub fn built_in_folder(&self) -> PathBuf {
        self.default_in(Path::new(CASES))
    }

    fn default_in(&self, cases: &Path) -> PathBuf {
        let is_samples = self.samples_by_default && !self.built_in;
        with_slashes(if is_samples { cases.join("samples") } else { cases.to_owned() })
    }

    /// The paths to search, whether or not they exist.
    pub fn roots(&self) -> Vec<PathBuf> {
        if self.paths.is_empty() {
            vec![self.default_folder()]
        } else {
            self.paths.iter().cloned().map(with_slashes).collect()
        }
    }

    pub fn passes_filters(&self, path: &Path) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| contains(path, filter))
    }

    pub fn is_skipped(&self, path: &Path) -> bool {
        self.skips.iter().any(|skip| contains(path, skip))
    }

    /// The filters that none of `paths` contains.
    pub(super) fn unmatched_filters<'a>(
        &self,
        paths: impl Iterator<Item = &'a Path> + Clone,
    ) -> Vec<String> {
        let is_unmatched = |filter: &&String| !paths.clone().any(|path| contains(path, filter));
        self.filters.iter().filter(is_unmatched).cloned().collect()
    }
}

fn contains(path: &Path, text: &str) -> bool {
    let path = path.to_string_lossy();
    path.contains(text) || path.contains(&text.replace('\\', "/"))
}

impl LeftOut {
    pub fn total(self) -> usize {
        self.by_filter + self.by_skip + self.by_alternating
    }
}
