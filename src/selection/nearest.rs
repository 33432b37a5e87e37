//! Finds the folder of cases that a command takes when it is given no path.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::platform::{from_here, real_path, with_slashes};
use crate::text;

pub const CASES: &str = "cases";

/// The nearest, or `cases` if there is none.
pub fn cases_folder() -> PathBuf {
    cases_folders().into_iter().next().unwrap_or(CASES.into())
}

/// Each `cases` folder from here up to the top of the project, the nearest first.
pub fn cases_folders() -> Vec<PathBuf> {
    let here = Some(PathBuf::from(CASES)).filter(|place| is_cases_folder(place));
    here.into_iter().chain(cases_folders_above(Path::new("."))).collect()
}

/// Those that a `cases` in `folder` hides, by their paths from the current folder. The top of a
/// project is that of its Git work tree, or else this package's folder. Outside both there are none.
pub fn cases_folders_above(folder: &Path) -> Vec<PathBuf> {
    let folder = real_path(folder).unwrap_or_default();
    let work_tree = folder.ancestors().position(|folder| folder.join(".git").exists());
    let package = || folder.ancestors().position(|it| is_this_package(&it.join("Cargo.toml")));
    let top = work_tree.or_else(package);
    let above = folder.ancestors().skip(1).take(top.unwrap_or(0));
    let holders = above.filter(|folder| is_cases_folder(&folder.join(CASES)));
    holders.map(|holder| with_slashes(from_here(holder).join(CASES))).collect()
}

/// Another package may have this name among its dependencies or its binaries.
pub fn is_this_package(manifest: &Path) -> bool {
    let toml = File::open(manifest).and_then(text::read).unwrap_or_default();
    let toml = toml.replace([' ', '\t'], "").replace('\'', "\"");
    let package = toml.lines().skip_while(|line| !line.starts_with("[package]")).skip(1);
    let name = concat!("name=\"", env!("CARGO_PKG_NAME"), "\"");
    package.take_while(|line| !line.starts_with('[')).any(|line| line.starts_with(name))
}

pub fn is_cases_folder(place: &Path) -> bool {
    !is_absent(place) && !place.is_file()
}

/// What is there but unusable, such as a broken link, is an error, and no reason to look elsewhere.
pub fn is_absent(path: &Path) -> bool {
    path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}
