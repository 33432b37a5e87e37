//! `--filter` and `--skip`: which paths a text matches.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use super::{CASES, Selection};
use crate::platform::with_slashes;

pub struct Filters {
    filters: Vec<Pattern>,
    skips: Vec<Pattern>,
    /// The top folder of each suite, as the cases' paths spell it. Those above it do not count.
    tops: HashSet<PathBuf>,
}

struct Pattern {
    text: String,
    /// The text, and the ways in which the cases' paths would spell it if it is a path.
    spellings: Vec<String>,
}

impl Filters {
    pub fn of(selection: &Selection) -> Self {
        let tops: HashSet<PathBuf> = selection.roots().iter().map(|root| top_of(root)).collect();
        let patterns = |texts: &[String]| texts.iter().map(|it| Pattern::new(it, &tops)).collect();
        Self { filters: patterns(&selection.filters), skips: patterns(&selection.skips), tops }
    }

    pub fn passes(&self, path: &Path) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| self.matches(filter, path))
    }

    pub fn skips(&self, path: &Path) -> bool {
        self.skips.iter().any(|skip| self.matches(skip, path))
    }

    /// The filters that match none of `paths`.
    pub fn unmatched<'a>(&self, paths: impl Iterator<Item = &'a Path> + Clone) -> Vec<String> {
        let is_unmatched = |filter: &&Pattern| !paths.clone().any(|it| self.matches(filter, it));
        self.filters.iter().filter(is_unmatched).map(|filter| filter.text.clone()).collect()
    }

    /// A match may start above the suite, but must reach into it.
    fn matches(&self, pattern: &Pattern, path: &Path) -> bool {
        let top = path.ancestors().filter(|folder| self.tops.contains(*folder)).last();
        let above = top.and_then(Path::parent).map(|above| above.to_string_lossy().len());
        // A shell ends a folder's name with a slash.
        let path = format!("{}/", path.display());
        let suite_starts = above.filter(|&length| length > 0).map_or(0, |length| length + 1);
        let reaches_in =
            |text: &String| path.rfind(text).is_some_and(|at| at + text.len() > suite_starts);
        pattern.text.is_empty() || pattern.spellings.iter().any(reaches_in)
    }
}

impl Pattern {
    fn new(text: &str, tops: &HashSet<PathBuf>) -> Self {
        let with_slashes = text.replace('\\', "/");
        let mut spellings: Vec<String> =
            tops.iter().filter_map(|top| spelt_from(top, &with_slashes)).collect();
        spellings.extend([text.to_owned(), with_slashes]);
        Self { text: text.to_owned(), spellings }
    }
}

/// The `cases` folder that a root lies in, or else the root's own folder.
fn top_of(root: &Path) -> PathBuf {
    let folder = root.parent().filter(|_| root.is_file()).unwrap_or(root);
    folder.ancestors().find(|folder| folder.ends_with(CASES)).unwrap_or(folder).to_owned()
}

/// The same path by way of `top`, if it leads there. So `./cases/a.yaml` may become `cases/a.yaml`.
fn spelt_from(top: &Path, text: &str) -> Option<String> {
    let real = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
    let (real_top, named) = (real(&Path::new(".").join(top))?, path::absolute(text).ok()?);
    let way_in = named.ancestors().find(|folder| real(folder).as_ref() == Some(&real_top))?;
    let spelt = with_slashes(top.join(named.strip_prefix(way_in).ok()?));
    let spelt = spelt.to_string_lossy();
    let slash = if text.ends_with('/') && !spelt.ends_with('/') { "/" } else { "" };
    Some(format!("{spelt}{slash}"))
}
