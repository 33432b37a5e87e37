//! The suite that belongs to the release. It has nothing to do with what `cases/` holds.

#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::Entry;
use crate::text::decode;

const PACKED: &str = include_str!("cases.txt");
/// Starts each case, and is followed by its path.
const SEPARATOR: &str = "--- # ";

/// The path and the contents of each case's file.
pub static BUILT_IN: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    let files = PACKED.split(SEPARATOR).skip(1).filter_map(|file| file.split_once('\n'));
    files.map(|(path, yaml)| (path.trim_end(), yaml.as_bytes())).collect()
});

/// The entries that are copies of each built-in case, by its path. A copy has the same text, whatever
/// its name, encoding and line ends.
pub(super) fn copies_among(entries: &[Entry]) -> HashMap<&'static str, Vec<&Entry>> {
    let path_of: HashMap<&[u8], &str> =
        BUILT_IN.iter().map(|&(path, bytes)| (bytes, path)).collect();
    let original_of = |entry: &Entry| {
        let text = decode(&entry.bytes().ok()?).replace('\r', "");
        path_of.get(text.as_bytes()).copied()
    };
    let found = entries.par_iter().filter_map(|entry| Some((original_of(entry)?, entry)));
    let mut copies: HashMap<&str, Vec<&Entry>> = HashMap::new();
    for (original, copy) in found.collect::<Vec<(&str, &Entry)>>() {
        copies.entry(original).or_default().push(copy);
    }
    copies
}
