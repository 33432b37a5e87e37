//! Finds case files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::case::is_meant_as_case;
use crate::platform::with_slashes;
use crate::text;

/// What a path turned out to be.
pub enum Found {
    Case,
    /// It is not judged, though it may be meant as a case or to hold some. The text says why.
    PassedOver(&'static str),
    /// A folder in which cases may be missing.
    EmptyFolder,
    /// It might hide cases, for this reason.
    Problem(String),
}

/// Everything at or under `root` that is, or might be or hide, a case file.
pub fn walk(root: &Path) -> Vec<(PathBuf, Found)> {
    let mut found: Vec<(PathBuf, Found)> = Vec::new();
    // Those in which nothing has been seen. Listing every folder again would double the time.
    let mut bare_folders: Vec<PathBuf> = Vec::new();
    let mut entries = WalkDir::new(root).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.depth() > 0 && is_hidden(entry.path()) => {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                found.extend(hidden(entry));
            }
            Ok(entry) => {
                bare_folders.pop_if(|folder| entry.path().starts_with(folder));
                if !entry.file_type().is_dir() {
                    found.extend(visible_file(entry));
                } else if entry.depth() > 0 {
                    bare_folders.push(entry.into_path());
                }
            }
            // An editor's lock file, such as `.#a.yaml`, is a broken link.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root);
                found.push((path.to_owned(), Found::Problem(cause(path, error.io_error()))));
            }
        }
    }
    let empty_folders = bare_folders.into_iter().filter(|folder| is_empty(folder));
    found.extend(empty_folders.map(|folder| (folder, Found::EmptyFolder)));
    found
}

fn visible_file(entry: DirEntry) -> Option<(PathBuf, Found)> {
    let found = if entry.depth() > 0 && !has_case_extension(entry.path()) {
        let cause = "a case's name ends in .yaml or .yml";
        looks_like_a_case(&entry).then_some(Found::PassedOver(cause))?
    } else if entry.file_type().is_file() {
        Found::Case
    } else {
        // Reading a FIFO or a device could take for ever.
        Found::Problem("not a regular file".to_owned())
    };
    Some((entry.into_path(), found))
}

/// Tools keep their own files under such names, so one is mentioned only if it holds a case.
fn hidden(entry: DirEntry) -> Option<(PathBuf, Found)> {
    let name = entry.file_name().to_string_lossy();
    let is_litter = name == ".git" || name.starts_with("._") || name.starts_with(".#");
    if is_litter
        || !WalkDir::new(entry.path())
            .follow_links(true)
            .into_iter()
            .flatten()
            .any(|it| is_a_case(&it))
    {
        return None;
    }
    Some((entry.into_path(), Found::PassedOver("its name starts with a dot")))
}

/// The cases in the current folder, or just below it. It looks no deeper, since nobody named the
/// folder and it may be a whole disk.
pub fn cases_at_hand() -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(".").max_depth(2).sort_by_file_name().into_iter();
    entries.flatten().filter(is_a_case).map(|entry| with_slashes(entry.into_path()))
}

fn is_a_case(entry: &DirEntry) -> bool {
    entry.file_type().is_file()
        && has_case_extension(entry.path())
        && reads_like_a_case(entry.path())
}

/// Whether a search of the file's folder would take it for a case.
pub fn has_case_name(path: &Path) -> bool {
    has_case_extension(path) && !is_hidden(path)
}

fn has_case_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A submodule whose checkout failed holds only `.git`.
fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder)
        .is_ok_and(|entries| entries.flatten().all(|entry| entry.file_name() == ".git"))
}

fn looks_like_a_case(entry: &DirEntry) -> bool {
    let path = entry.path();
    if is_note_or_backup(path) {
        return false;
    }
    extension_of(path) == "json"
        || has_case_name(&path.with_extension(""))
        || (entry.file_type().is_file() && reads_like_a_case(path))
}

/// A page of notes may quote anything. A backup is an editor's or a merge's copy: with no original
/// beside it, `a.yaml.bak` may be the case itself.
pub fn is_note_or_backup(path: &Path) -> bool {
    let (extension, original) = (extension_of(path), path.with_extension(""));
    (extension == "md" && !has_case_name(&original))
        || path.to_string_lossy().ends_with(['~', '#'])
        || (["bak", "orig"].contains(&extension.as_str()) && original.is_file())
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn reads_like_a_case(path: &Path) -> bool {
    File::open(path).and_then(text::read_start).is_ok_and(|text| is_meant_as_case(&text))
}

fn cause(path: &Path, error: Option<&io::Error>) -> String {
    match error {
        None => "a symbolic link leads back to a folder above it".to_owned(),
        Some(error) if error.kind() != io::ErrorKind::NotFound => format!("cannot read: {error}"),
        Some(_) if path.is_symlink() => "a broken symbolic link".to_owned(),
        Some(_) => "no such file or folder".to_owned(),
    }
}
