//! Finds case files. The build script shares this, so the built-in suite is what `submit` sees.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether a search of the file's folder would take it for a case.
pub fn has_case_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    (extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml"))
        && !is_hidden(path)
}

/// Each case file at or under `root`, and each path that might hide one, with the reason.
pub(crate) fn walk(root: &Path) -> impl Iterator<Item = (PathBuf, Result<(), String>)> {
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    let visible = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    visible.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) if entry.depth() > 0 && !has_case_name(entry.path()) => None,
        Ok(entry) if entry.file_type().is_file() => Some((entry.into_path(), Ok(()))),
        // Reading a FIFO or a device could take for ever.
        Ok(entry) => Some((entry.into_path(), Err("not a regular file".to_owned()))),
        Err(error) => {
            let path = error.path().unwrap_or(root);
            // An editor's lock file, such as `.#a.yaml`, is a broken link.
            let is_litter = error.depth() > 0 && is_hidden(path);
            (!is_litter).then(|| (path.to_owned(), Err(cause(path, error.io_error()))))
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
