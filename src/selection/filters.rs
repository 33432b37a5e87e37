//! `--filter` and `--skip`: which places a text matches. That never depends on which files exist.

use std::path::{Component, Path};

use super::place::full_path;
use super::{CASES, Place, Selection};

pub struct Filters {
    filters: Vec<Pattern>,
    skips: Vec<Pattern>,
}

struct Pattern {
    /// As the user gave it.
    text: String,
    /// What the path of a place must contain.
    part: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Such as `slow` or `samples/2`, which may lie anywhere.
    Fragment,
    /// Such as `cases/slow`, which starts at the top of a suite.
    FromTop,
    /// Such as `../cases/slow`, which leads from the current folder.
    FromHere,
}

/// The texts that match nothing.
#[derive(Default)]
pub struct Unmatched {
    pub filters: Vec<String>,
    pub skips: Vec<String>,
}

impl Filters {
    pub fn of(selection: &Selection) -> Self {
        Self {
            filters: selection.filters.iter().map(|text| Pattern::new(text)).collect(),
            skips: selection.skips.iter().map(|text| Pattern::of_skip(text)).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.filters.is_empty() && self.skips.is_empty()
    }

    pub fn passes(&self, place: &Place) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| filter.matches(place))
    }

    pub fn skips(&self, place: &Place) -> bool {
        self.skips.iter().any(|skip| skip.matches(place))
    }

    pub fn take(&self, place: &Place) -> bool {
        self.passes(place) && !self.skips(place)
    }

    /// A filter must match one of the `cases`. A skip may also be meant for what is `passed_over`.
    pub fn unmatched(&self, cases: &[Place], passed_over: &[Place]) -> Unmatched {
        let among = |patterns: &[Pattern], others: &[Place]| {
            let places = || cases.iter().chain(others);
            let is_unmatched = |pattern: &&Pattern| !places().any(|place| pattern.matches(place));
            patterns.iter().filter(is_unmatched).map(|pattern| pattern.text.clone()).collect()
        };
        Unmatched { filters: among(&self.filters, &[]), skips: among(&self.skips, passed_over) }
    }
}

impl Pattern {
    fn new(text: &str) -> Self {
        let with_slashes = text.replace('\\', "/").replace("//", "/").replace("/./", "/");
        let path = Path::new(&with_slashes);
        let is_a_step =
            |part: Component<'_>| matches!(part, Component::CurDir | Component::ParentDir);
        let leads_from_here = path.is_absolute() || path.components().any(is_a_step);
        let (kind, part) = if leads_from_here && with_slashes.contains('/') {
            let full = full_path(path);
            let end = if with_slashes.ends_with(['/', '.']) { "/" } else { "" };
            (Kind::FromHere, format!("{}{end}", full.trim_end_matches('/')))
        } else if with_slashes.starts_with(&format!("{CASES}/")) {
            (Kind::FromTop, format!("/{with_slashes}"))
        } else {
            (Kind::Fragment, with_slashes)
        };
        Self { text: text.to_owned(), part, kind }
    }

    /// With a slash it takes whole names only, since a skip that takes too much makes a gate green.
    fn of_skip(text: &str) -> Self {
        let mut pattern = Self::new(text);
        if pattern.part.contains('/') {
            pattern.part = format!("/{}/", pattern.part.trim_matches('/'));
        }
        pattern
    }

    fn matches(&self, place: &Place) -> bool {
        place.path.match_indices(&self.part).any(|(start, part)| {
            let end = start + part.len();
            // It may start above the suite, but must reach into it.
            end > place.above
                && match self.kind {
                    Kind::Fragment => true,
                    Kind::FromTop => start + 1 < place.top() && !cuts_a_folder(&place.path, end),
                    Kind::FromHere => !cuts_a_folder(&place.path, end),
                }
        })
    }
}

/// Whether `end` lies inside a folder's name, as that of `cases/slow` does in `cases/slow-path/b.yaml`.
fn cuts_a_folder(path: &str, end: usize) -> bool {
    let (before, after) = path.split_at(end);
    let is_inside_a_name = !before.ends_with('/') && !after.starts_with('/');
    is_inside_a_name && after.trim_end_matches('/').contains('/')
}
