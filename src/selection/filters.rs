//! `--filter` and `--skip`: which paths a text matches.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use super::{CASES, Selection, is_absent};
use crate::platform::{with_slashes, without_steps_back};

pub struct Filters {
    filters: Vec<Pattern>,
    skips: Vec<Pattern>,
    /// The top folder of each suite, as the cases' paths spell it. Those above it do not count.
    tops: HashSet<PathBuf>,
}

struct Pattern {
    text: String,
    /// If the text is a path into a suite, the ways in which the cases' paths would spell it.
    places: Vec<PathBuf>,
    /// What a case's path may contain instead. There is none if the text names a file or a folder.
    fragments: Vec<String>,
}

/// The texts that match nothing.
#[derive(Default)]
pub struct Unmatched {
    pub filters: Vec<String>,
    pub skips: Vec<String>,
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

    /// A filter must match one of the `cases`. A skip may also be meant for what is `passed_over`.
    pub fn unmatched(&self, cases: &[&Path], passed_over: &[&Path]) -> Unmatched {
        let among = |patterns: &[Pattern], paths: &[&Path]| {
            let is_unmatched =
                |pattern: &&Pattern| !paths.iter().any(|it| self.matches(pattern, it));
            patterns.iter().filter(is_unmatched).map(|pattern| pattern.text.clone()).collect()
        };
        Unmatched {
            filters: among(&self.filters, cases),
            skips: among(&self.skips, &[cases, passed_over].concat()),
        }
    }

    fn matches(&self, pattern: &Pattern, path: &Path) -> bool {
        pattern.text.is_empty()
            || pattern.places.iter().any(|place| path.starts_with(place))
            || pattern.fragments.iter().any(|fragment| self.holds(path, fragment))
    }

    /// The fragment may start above the suite, but must reach into it.
    fn holds(&self, path: &Path, fragment: &str) -> bool {
        let top = path.ancestors().filter(|folder| self.tops.contains(*folder)).last();
        let above = top.and_then(Path::parent).map(|above| above.to_string_lossy().len());
        let suite_starts = above.filter(|&length| length > 0).map_or(0, |length| length + 1);
        // A shell ends a folder's name with a slash.
        let path = format!("{}/", path.display());
        path.rfind(fragment).is_some_and(|at| at + fragment.len() > suite_starts)
    }
}

impl Pattern {
    fn new(text: &str, tops: &HashSet<PathBuf>) -> Self {
        let with_slashes = text.replace('\\', "/");
        let path = Path::new(&with_slashes);
        let mut places: Vec<PathBuf> =
            tops.iter().filter_map(|top| spelt_from(top, path)).collect();
        // A bare word stays a word, so that it means the same in every folder.
        let names_a_place = !places.is_empty() && with_slashes.contains('/') && !is_absent(path);
        if path.starts_with(CASES) {
            // That is how a built-in case is spelt, from any folder.
            places.push(path.to_owned());
        }
        let fragments =
            if names_a_place { Vec::new() } else { vec![text.to_owned(), with_slashes] };
        Self { text: text.to_owned(), places, fragments }
    }
}

/// The `cases` folder that a root lies in, or else the root's own folder.
fn top_of(root: &Path) -> PathBuf {
    let folder = root.parent().filter(|_| root.is_file()).unwrap_or(root);
    folder.ancestors().find(|folder| folder.ends_with(CASES)).unwrap_or(folder).to_owned()
}

/// The same path by way of `top`, if it leads there. So `./cases/a.yaml` may become `cases/a.yaml`.
fn spelt_from(top: &Path, path: &Path) -> Option<PathBuf> {
    let real = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
    let real_top = real(&Path::new(".").join(top))?;
    // Links inside the suite stay as they are, since the cases' paths go through them.
    let named = without_steps_back(&path::absolute(path).ok()?);
    let way_in = named.ancestors().find(|folder| real(folder).as_ref() == Some(&real_top))?;
    Some(with_slashes(top.join(named.strip_prefix(way_in).ok()?)))
}
