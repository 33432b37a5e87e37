//! The suite that belongs to the release. It has nothing to do with what `cases/` holds.

#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;

use std::sync::LazyLock;

const PACKED: &str = include_str!("cases.txt");
/// Starts each case, and is followed by its path.
const SEPARATOR: &str = "--- # ";

/// The path and the contents of each case's file.
pub static BUILT_IN: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    let files = PACKED.split(SEPARATOR).skip(1).filter_map(|file| file.split_once('\n'));
    files.map(|(path, yaml)| (path.trim_end(), yaml.as_bytes())).collect()
});
