//! The files of `--out`, one for each row's author.

use std::collections::HashSet;
use std::path::Component;

use super::files::Submission;

pub const OPENING: &str = "Graded by ttt-judge: ";
/// Leaves room, within a file system's 255 bytes, for a number and an extension.
const MAX_NAME_BYTES: usize = 200;

/// Such as "ann-solution.py.txt": each path after the folders that all share. No two are alike.
pub fn file_names(submissions: &[Submission]) -> Vec<String> {
    let paths = || submissions.iter().map(|submission| &submission.path);
    let mut folders = paths().take(1).flat_map(|first| first.ancestors().skip(1));
    let shared = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    let mut taken: HashSet<String> = HashSet::new();
    let mut names: Vec<String> = Vec::new();
    for path in paths() {
        let own = shared.and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(path);
        let parts = own.components().filter(|part| matches!(part, Component::Normal(_)));
        let mut base =
            Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("-");
        while base.len() > MAX_NAME_BYTES {
            base.remove(0);
        }
        let (mut name, mut number) = (base.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{base}-{number}");
        }
        names.push(name + ".txt");
    }
    names
}
