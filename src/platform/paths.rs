//! The ways to spell a path.

use std::io;
use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf};

/// Windows takes either slash, and reports use `/` everywhere.
pub fn with_slashes(path: PathBuf) -> PathBuf {
    match path.to_str() {
        // A path that starts so is taken letter for letter.
        Some(text) if MAIN_SEPARATOR != '/' && !text.starts_with(r"\\?\") => {
            text.replace(MAIN_SEPARATOR, "/").into()
        }
        _ => path,
    }
}

/// With the part that exists resolved, so a symbolic link stands for what it points to.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    // A step back out of a missing folder may lead to a part that does exist.
    let direct = without_steps_back(&with_links_resolved(path::absolute(path)?));
    Ok(with_links_resolved(direct))
}

fn with_links_resolved(path: PathBuf) -> PathBuf {
    let resolve = |part: &Path| {
        let mut real = part.canonicalize().ok()?;
        real.extend(path.strip_prefix(part).ok()?);
        Some(real)
    };
    path.ancestors().find_map(resolve).unwrap_or(path)
}

/// An absolute path, in which each `..` has taken away the name before it.
pub fn without_steps_back(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            direct.pop();
        } else {
            direct.push(component);
        }
    }
    direct
}

/// The relative path that leads from one real path to another.
pub fn way_between(from: &Path, to: &Path) -> PathBuf {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(to.iter().skip(shared)).collect()
}

/// The way to a real path from the current folder.
pub fn from_here(path: &Path) -> PathBuf {
    let here = Path::new(".").canonicalize();
    with_slashes(here.map_or(path.to_owned(), |here| way_between(&here, path)))
}
