//! Finds the folder of cases that a command takes when it is given no path.

use std::path::{Path, PathBuf};
use std::{env, io};

pub const CASES: &str = "cases";

/// The nearest, or `cases` if there is none.
pub fn cases_folder() -> PathBuf {
    cases_folders().into_iter().next().unwrap_or(CASES.into())
}

/// Each `cases` folder from here up to the top of the Git work tree, the nearest first. Outside a
/// work tree, only the current folder is looked in.
pub fn cases_folders() -> Vec<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let top = here.ancestors().position(|folder| folder.join(".git").exists());
    let places = (0..=top.unwrap_or(0)).map(|levels| PathBuf::from("../".repeat(levels) + CASES));
    places.filter(|place| !is_absent(place) && !place.is_file()).collect()
}

/// What is there but unusable, such as a broken link, is an error, and no reason to look elsewhere.
pub fn is_absent(path: &Path) -> bool {
    path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}
