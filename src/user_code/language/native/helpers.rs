//! The user's own headers, and the files beside them that define what they declare.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use crate::user_code::language::Build;
use crate::user_code::language::source::read_code;

/// How GNU's, LLVM's and Apple's linkers put what they lack: the text before a name, and after it.
const UNDEFINED: [(&str, &str); 3] = [
    ("undefined reference to `", "'"),
    ("undefined symbol: ", ""),
    ("  \"", "\", referenced from:"),
];

/// The names in the `#include "…"` lines of a source.
fn own_headers(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        directive.strip_prefix("include")?.trim_start().strip_prefix('"')?.split('"').next()
    })
}

/// Whether the source includes a header of the user's, which might hold another class.
pub(in crate::user_code::language) fn includes_own_header(source: &str) -> bool {
    own_headers(source).next().is_some()
}

/// `Board.cpp` for each `Board.h` that the solution includes, directly or through those files.
/// The paths are from the solution's folder.
pub(super) fn beside_headers(build: &Build) -> Vec<PathBuf> {
    let home = &build.folder.home;
    // Those of headers start with an h.
    let extensions = || build.language.extensions.iter().filter(|it| !it.starts_with('h'));
    let solution = PathBuf::from(build.folder.original.file_name().unwrap_or_default());
    let mut seen: HashSet<PathBuf> = build.folder.original.canonicalize().into_iter().collect();
    let mut is_new =
        |file: &Path| home.join(file).canonicalize().is_ok_and(|real| seen.insert(real));

    let mut helpers: Vec<PathBuf> = Vec::new();
    let mut unread = vec![solution];
    while let Some(file) = unread.pop() {
        for name in own_headers(&read_code(&home.join(&file)).unwrap_or_default()) {
            let header = file.with_file_name(name);
            if is_new(&header) {
                let mut beside = extensions().map(|it| header.with_extension(it));
                let helper = beside.find(|helper| is_new(helper));
                helpers.extend(helper.clone());
                unread.extend(helper.into_iter().chain([header]));
            }
        }
    }
    helpers
}

/// What a linker found no definition of.
pub(super) fn undefined_names(diagnostics: &str) -> BTreeSet<&str> {
    let names = diagnostics.lines().filter_map(|line| {
        UNDEFINED.iter().find_map(|(before, after)| line.split_once(before)?.1.strip_suffix(after))
    });
    names.collect()
}
