//! Which cases a run asks for, and what its flags leave out.

mod filters;
mod nearest;
mod place;

pub use filters::{Filters, Unmatched};
pub use nearest::{
    CASES, cases_folder, cases_folders, cases_folders_above, is_absent, is_cases_folder,
    is_this_package,
};
pub use place::{Place, Root, cases_folder_around};

use std::path::{Path, PathBuf};

use crate::platform::with_slashes;

/// The folder of the cases that `run` shows.
const SAMPLES: &str = "samples";

/// Which cases to take.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Files and folders.
    pub paths: Vec<PathBuf>,
    pub by_default: ByDefault,
    /// Adds the built-in suite.
    pub built_in: bool,
    /// If any are given, a case's path must match one of them.
    pub filters: Vec<String>,
    /// A case's path must match none of these.
    pub skips: Vec<String>,
    /// Takes only the games in which X starts and the players take turns.
    pub alternating: bool,
    /// Makes an error of whatever would be passed over, and of a filter that matches nothing.
    pub strict: bool,
}

/// What a command takes if no path is named. Where the folder is missing, the built-in one stands in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ByDefault {
    /// The nearest `cases` folder.
    #[default]
    OwnCases,
    /// Its `samples` folder.
    Samples,
    /// That `cases` folder, and the built-in cases that it lacks. As on the site, a case of your own
    /// takes no hidden case away from a solution.
    OwnAndBuiltIn,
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

    pub fn takes_by_default(&self, cases: ByDefault) -> bool {
        self.paths.is_empty() && self.by_default == cases
    }

    /// What is searched if no path is named.
    pub fn default_folder(&self) -> PathBuf {
        self.default_in(&cases_folder())
    }

    /// The same part of the built-in suite.
    pub fn built_in_folder(&self) -> PathBuf {
        self.default_in(Path::new(CASES))
    }

    fn default_in(&self, cases: &Path) -> PathBuf {
        let is_samples = self.by_default == ByDefault::Samples && !self.built_in;
        with_slashes(if is_samples { cases.join(SAMPLES) } else { cases.to_owned() })
    }

    /// The paths to search, whether or not they exist.
    pub fn roots(&self) -> Vec<PathBuf> {
        if self.paths.is_empty() {
            vec![self.default_folder()]
        } else {
            self.paths.iter().cloned().map(with_slashes).collect()
        }
    }
}

impl LeftOut {
    pub fn total(self) -> usize {
        self.by_filter + self.by_skip + self.by_alternating
    }
}
