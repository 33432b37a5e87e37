//! Which files are graded, and what their feedback is called.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ttt_judge::language::Language;
use ttt_judge::suite::natural_order;
use walkdir::{DirEntry, WalkDir};

/// Leaves room, within a file system's 255 bytes, for a number and an extension.
const MAX_NAME_BYTES: usize = 200;

/// The solutions in path order, each once, and how many other files there are.
pub(super) fn find(paths: &[PathBuf]) -> Result<(Vec<PathBuf>, usize)> {
    let (mut solutions, mut others, mut seen) = (Vec::<PathBuf>::new(), 0, HashSet::new());
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    for root in paths {
        let real_root =
            root.canonicalize().with_context(|| format!("cannot read {}", root.display()))?;
        for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_visible) {
            let path = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.into_path(),
                // A folder that cannot be read may hide solutions. A broken link gets its row.
                Err(error) => {
                    error.path().filter(|it| !it.is_dir()).map(Path::to_owned).ok_or(error)?
                }
            };
            if !seen.insert(real_root.join(path.strip_prefix(root)?)) {
                continue;
            }
            if path == *root || Language::of(&path).is_some() {
                solutions.push(path)
            } else {
                others += 1
            }
        }
    }
    ensure!(
        !solutions.is_empty(),
        "found no solution: no file is in a language that the judge knows"
    );
    solutions.sort_by(|a, b| natural_order(a, b));
    Ok((solutions, others))
}

/// "ann-solution.py.txt": each path after the folders that all share. No two are alike.
pub(super) fn feedback_names(solutions: &[PathBuf]) -> Vec<String> {
    let mut folders = solutions.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let shared = folders.find(|folder| solutions.iter().all(|path| path.starts_with(folder)));
    let mut taken = HashSet::new();
    let name = |path: &PathBuf| {
        let own = shared.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path);
        let parts = own.components().filter(|part| matches!(part, Component::Normal(_)));
        let mut base =
            Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("-");
        while base.len() > MAX_NAME_BYTES {
            base.remove(0);
        }
        let numbered = (2..).map(|number| format!("{base}-{number}"));
        let free = [base.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()));
        free.unwrap_or_default() + ".txt"
    };
    solutions.iter().map(name).collect()
}
