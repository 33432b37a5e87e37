//! Finds case files. The build script shares this, so the built-in suite is what `submit` sees.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a search of the file's folder would take it for a case.
pub fn has_case_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    (extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml"))
        && !is_hidden(path)
}

/// What a path turned out to be.
pub(crate) enum Found {
    Case,
    /// Not a case by its name, though it may well be meant as one.
    Stray,
    /// It might hide cases, for this reason.
    Problem(String),
}

fn looks_like_a_case(entry: &DirEntry) -> bool {
    let path = entry.path();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == "json" || has_case_name(&path.with_extension("")) {
        return true;
    }
    // A page of notes may quote a case, and an editor's backup copies one.
    let may_be_misnamed =
        entry.file_type().is_file() && extension != "md" && !extension.ends_with('~');
    may_be_misnamed && starts_like_a_case(path)
}

fn starts_like_a_case(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start).replace(['\0', '"'], "").to_lowercase();
    start.contains("n:") && start.contains("moves:")
}

/// Everything at or under `root` that is, or might be or hide, a case file.
pub(crate) fn walk(root: &Path) -> impl Iterator<Item = (PathBuf, Found)> {
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    let visible = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    visible.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) if entry.depth() > 0 && !has_case_name(entry.path()) => {
            looks_like_a_case(&entry).then(|| (entry.into_path(), Found::Stray))
        }
        Ok(entry) if entry.file_type().is_file() => Some((entry.into_path(), Found::Case)),
        // Reading a FIFO or a device could take for ever.
        Ok(entry) => Some((entry.into_path(), Found::Problem("not a regular file".to_owned()))),
        // An editor's lock file, such as `.#a.yaml`, is a broken link.
        Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => None,
        Err(error) => {
            let path = error.path().unwrap_or(root);
            Some((path.to_owned(), Found::Problem(cause(path, error.io_error()))))
        }
    })
}

fn cause(path: &Path, error: Option<&io::Error>) -> String {
    match error {
        None => "a symbolic link leads back to a folder above it".to_owned(),
        Some(error) if error.kind() != io::ErrorKind::NotFound => format!("cannot read: {error}"),
        Some(_) if path.is_symlink() => "a broken symbolic link".to_owned(),
        Some(_) => "no such file or folder".to_owned(),
    }
}
