//! The files that a solution may use as helpers.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Language;
use super::scan::words_in;
use super::source::read_code;

/// Bounds the cost of looking, when the solution lies in a very large folder.
const MAX_FILES: usize = 500;

/// The files in the solution's language, or one that it can import, that lie beside it, in a
/// folder that it names, or at a quoted path. The same goes for those that it names in turn.
pub fn possible_helpers(solution: &Path) -> Vec<PathBuf> {
    search(solution).map(|search| search.files).unwrap_or_default()
}

/// The solution, and those of its possible helpers whose names it mentions.
pub fn named_helpers(solution: &Path) -> Vec<PathBuf> {
    search(solution).map(|search| Vec::from_iter(search.named)).unwrap_or_default()
}

fn search(solution: &Path) -> Option<Search> {
    let mut search = Search {
        language: Language::of(solution)?,
        files: Vec::new(),
        named: HashSet::new(),
        folders: HashSet::new(),
    };
    let mut unread = vec![solution.to_owned()];
    while let Some(file) = unread.pop() {
        let Ok(real) = file.canonicalize() else { continue };
        if !search.named.insert(real) || search.named.len() > MAX_FILES {
            continue;
        }
        let source = read_code(&file).unwrap_or_default();
        let words: HashSet<&str> = words_in(&source).collect();
        search.add_folder(&file.with_file_name("."), &words);
        for quoted in source.split(['"', '\'']).filter(|text| text.starts_with("../")) {
            search.add_folder(&file.with_file_name(quoted).with_file_name("."), &words);
        }
        let is_named = |file: &&PathBuf| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            words_in(&stem).all(|word| words.contains(word))
        };
        unread.extend(search.files.iter().filter(is_named).cloned());
    }
    search.files.sort();
    Some(search)
}

struct Search {
    language: Language,
    files: Vec<PathBuf>,
    named: HashSet<PathBuf>,
    folders: HashSet<PathBuf>,
}

impl Search {
    fn add_folder(&mut self, folder: &Path, words: &HashSet<&str>) {
        let Ok(folder) = folder.canonicalize() else { return };
        if !self.folders.insert(folder.clone()) {
            return;
        }
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = entry.path();
            if name.starts_with('.') || self.files.len() == MAX_FILES {
                continue;
            }
            if Language::of(&path).is_some_and(|its| its.family == self.language.family) {
                self.files.push(path);
            } else if words_in(&name).all(|word| words.contains(word)) && path.is_dir() {
                self.add_folder(&path, words);
            }
        }
    }
}
