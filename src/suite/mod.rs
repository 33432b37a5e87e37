//! Finds and orders cases, on disk or built in.

mod built_in;
mod entry;
mod order;
mod overlap;
mod passed_over;
mod walk;

pub use built_in::BUILT_IN;
pub use entry::{Entry, LoadedCase, Source};
pub use overlap::{Overlap, overlaps};
pub use passed_over::PassedOver;
pub use walk::{cases_at_hand, has_case_name, is_note_or_backup};

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use crate::platform::with_slashes;
use crate::selection::{
    self, ByDefault, Filters, LeftOut, Place, Root, Selection, Unmatched, cases_folder,
    cases_folders,
};
use crate::text::{TextError, count, dotted_path, list, shell_word};
use order::Order;
use walk::Found;

const NO_CASES: &str = "no cases here: found no .yaml or .yml file";
const EMPTY_FOLDER: &str = "the folder is empty; delete it or, if it is a submodule, fetch it";

/// Case files in path order. Whatever went wrong in finding them is an entry too, so a suite is
/// never empty and no problem can pass unnoticed.
#[derive(Default)]
pub struct Suite {
    pub entries: Vec<Entry>,
    /// The paths that were searched.
    pub roots: Vec<PathBuf>,
    pub has_built_in: bool,
    pub passed_over: Vec<PassedOver>,
    pub left_out: LeftOut,
    /// It leaves out the filters if an entry already says that they match no case.
    unmatched: Unmatched,
    /// The default folder, if the built-in suite stands in for it.
    absent_folder: Option<PathBuf>,
    smallest_first: OnceLock<Order>,
}

impl Suite {
    pub fn find(selection: &Selection) -> Self {
        let (roots, filters) = (selection.roots(), Filters::of(selection));
        let is_absent = selection.paths.is_empty() && selection::is_absent(&roots[0]);
        let absent_folder = is_absent.then(|| roots[0].clone());
        let mut suite = Self { absent_folder, ..Self::default() };
        if !is_absent {
            suite.search(&roots, selection);
        }
        if selection.paths.is_empty() {
            suite.passed_over.extend(PassedOver::current_folder());
        }
        // Where it is asked for or stands in, it is named even if it has nothing to add.
        suite.has_built_in = is_absent || selection.built_in;
        if suite.has_built_in || selection.takes_by_default(ByDefault::OwnAndBuiltIn) {
            suite.add_built_in(&selection.built_in_folder(), &filters);
        }
        suite.filter_and_skip(&filters);
        suite.passed_over.sort_by(|a, b| natural_order(&a.path, &b.path));
        if selection.strict {
            let passed_over = suite.passed_over.drain(..);
            suite.entries.extend(passed_over.map(PassedOver::into_problem));
        }
        if selection.alternating {
            suite.keep_alternating();
        }
        suite.entries.par_sort_unstable_by(|a, b| {
            natural_order(&a.path, &b.path).then(b.is_on_disk().cmp(&a.is_on_disk()))
        });
        suite.entries.dedup_by(|a, b| a.path == b.path && a.is_on_disk() == b.is_on_disk());
        if let Some(cause) = suite.shortfall(selection) {
            suite.entries.insert(0, Entry::apart(roots[0].clone(), Source::NoCases(cause.into())));
            suite.unmatched.filters.clear();
        }
        suite
    }

    /// Why the selection cannot be judged as it was asked for.
    fn shortfall(&self, selection: &Selection) -> Option<String> {
        if !self.entries.is_empty() {
            return self.about_unmatched_filters().filter(|_| selection.strict);
        }
        let only_samples = selection.takes_by_default(ByDefault::Samples);
        Some(if self.left_out.by_alternating > 0 {
            "no case is left by --alternating".to_owned()
        } else if only_samples && !selection.built_in {
            "no sample matches. `run` looks only at the samples, and `submit` at every case"
                .to_owned()
        } else {
            self.about_unmatched_filters()
                .unwrap_or("no case is left by --filter and --skip".to_owned())
        })
    }

    pub fn about_unmatched_filters(&self) -> Option<String> {
        about_unmatched("--filter", &self.unmatched.filters)
    }

    pub fn about_unmatched_skips(&self) -> Option<String> {
        about_unmatched("--skip", &self.unmatched.skips)
    }

    /// The built-in suite alone, whatever the current folder holds.
    pub fn built_in() -> Self {
        let mut entries: Vec<Entry> = BUILT_IN
            .iter()
            .map(|&(path, bytes)| Entry::apart(path.into(), Source::BuiltIn(bytes)))
            .collect();
        entries.sort_by(|a, b| natural_order(&a.path, &b.path));
        Self { entries, has_built_in: true, ..Self::default() }
    }

    /// One entry that has no file.
    pub fn generated(name: &str, source: Source) -> Self {
        Self { entries: vec![Entry::apart(name.into(), source)], ..Self::default() }
    }

    /// The paths of the entries that are on disk.
    pub fn files(&self) -> Vec<PathBuf> {
        let on_disk = self.entries.iter().filter(|entry| entry.is_on_disk());
        on_disk.map(|entry| entry.path.clone()).collect()
    }

    /// Whether each of the `files` is an entry, however its path is spelt.
    pub fn has_files(&self, files: &[PathBuf]) -> bool {
        let real_path = |file: &PathBuf| file.canonicalize().ok();
        let found: HashSet<Option<PathBuf>> = self.files().iter().map(real_path).collect();
        files.iter().all(|file| found.contains(&real_path(file)))
    }

    /// How many entries are cases, valid or not. The others are problems in finding them.
    pub fn case_count(&self) -> usize {
        self.entries.iter().filter(|entry| !entry.is_problem()).count()
    }

    /// Whether no case comes from a file, on disk or built in.
    pub fn is_generated(&self) -> bool {
        self.roots.is_empty() && !self.has_built_in
    }

    fn search(&mut self, roots: &[PathBuf], selection: &Selection) {
        let mut seen: HashSet<PathBuf> = HashSet::new();
        for start in roots {
            let (root, real_start) = (Arc::new(Root::of(start)), with_real_folders(start));
            let entry = |path: PathBuf, source: Source| Entry { path, source, root: root.clone() };
            let other = |path: PathBuf, cause: &str| PassedOver {
                path,
                cause: cause.to_owned(),
                root: root.clone(),
            };
            let mut is_empty = true;
            for (path, found) in walk::walk(start) {
                let path = with_slashes(path);
                is_empty &= matches!(found, Found::PassedOver(_) | Found::EmptyFolder);
                // The same folder may be named in several ways.
                let rest = || path.strip_prefix(start).unwrap_or(&path);
                match found {
                    _ if roots.len() > 1 && !seen.insert(real_start.join(rest())) => {}
                    Found::Case => self.entries.push(entry(path, Source::File)),
                    Found::PassedOver(cause) => self.passed_over.push(other(path, cause)),
                    Found::EmptyFolder => self.passed_over.push(other(path, EMPTY_FOLDER)),
                    Found::Problem(cause) if path == *start && !path.exists() => {
                        let cause = with_nearest(cause, &path);
                        self.entries.push(entry(path, Source::NoCases(cause.into())));
                    }
                    Found::Problem(cause) => {
                        self.entries.push(entry(path, Source::Problem(cause.into())));
                    }
                }
            }
            if is_empty && selection.built_in && selection.paths.is_empty() {
                self.passed_over.push(other(start.clone(), NO_CASES));
            } else if is_empty {
                self.entries.push(entry(start.clone(), Source::NoCases(NO_CASES.into())));
            }
        }
        self.roots = roots.to_vec();
    }

    fn filter_and_skip(&mut self, filters: &Filters) {
        if filters.is_empty() {
            return;
        }
        let cases: Vec<Place> = self.entries.iter().map(Entry::place).collect();
        let passed_over: Vec<Place> = self.passed_over.iter().map(PassedOver::place).collect();
        self.unmatched = filters.unmatched(&cases, &passed_over);
        self.entries.retain(|entry| {
            // An unreadable folder may hold cases that a filter would have chosen.
            let may_hide_cases = entry.is_problem() && !has_case_name(&entry.path);
            let place = entry.place();
            if entry.is_problem() && self.roots.contains(&entry.path) {
                true
            } else if !may_hide_cases && !filters.passes(&place) {
                self.left_out.by_filter += usize::from(!entry.is_problem());
                false
            } else if filters.skips(&place) {
                self.left_out.by_skip += usize::from(!entry.is_problem());
                false
            } else {
                true
            }
        });
        self.passed_over.retain(|other| {
            let place = other.place();
            (other.path.is_dir() || filters.passes(&place)) && !filters.skips(&place)
        });
    }

    /// An invalid case stays, since its game is not known.
    fn keep_alternating(&mut self) {
        let before = self.entries.len();
        let is_kept = |entry: &Entry| entry.load().ok().is_none_or(|case| case.game().alternates());
        self.entries = self.entries.par_drain(..).filter(is_kept).collect();
        self.left_out.by_alternating = before - self.entries.len();
    }

    /// Adds the built-in cases under `folder` that the suite lacks.
    fn add_built_in(&mut self, folder: &Path, filters: &Filters) {
        let root = Arc::new(Root::of_built_in(&cases_folder()));
        let copies = built_in::copies_among(&self.entries);
        let mut lacking: Vec<Entry> = Vec::new();
        for &(path, bytes) in BUILT_IN.iter().filter(|(it, _)| Path::new(it).starts_with(folder)) {
            let case =
                Entry { path: path.into(), source: Source::BuiltIn(bytes), root: root.clone() };
            // A copy that the filters leave out must not take with it a case that they ask for.
            let stands_in =
                |copy: &&Entry| filters.take(&copy.place()) || !filters.take(&case.place());
            if !copies.get(path).is_some_and(|copies| copies.iter().any(stands_in)) {
                lacking.push(case);
            }
        }
        self.has_built_in |= !lacking.is_empty();
        self.entries.extend(lacking);
    }

    /// It reads every file, once for all the runs of this suite.
    pub fn smallest_first(&self) -> &Order {
        // Not `get_or_init` alone: a thread that waits for the parallel loop may be handed another
        // run of this suite, and would then wait for itself.
        if let Some(order) = self.smallest_first.get() {
            return order;
        }
        let order = Order::of(&self.entries);
        self.smallest_first.get_or_init(|| order)
    }

    /// The entry with this index, which may have been read already.
    pub fn load(&self, index: usize) -> Result<LoadedCase, TextError> {
        match self.smallest_first.get().and_then(|order| order.kept[index].as_deref()) {
            Some(kept) => Ok(kept.clone()),
            None => self.entries[index].load_with_text(),
        }
    }
}

/// Where the cases came from.
impl fmt::Display for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut places: Vec<String> = match self.roots.len() {
            4.. => vec![count(self.roots.len(), "path")],
            _ => self.roots.iter().map(shell_word).collect(),
        };
        places.extend(self.has_built_in.then(|| "the built-in suite".to_owned()));
        f.write_str(&if places.is_empty() { "one game".to_owned() } else { list(places, "and") })?;
        let absent = self.absent_folder.as_deref();
        absent.map_or(Ok(()), |folder| write!(f, "; there is no {}", dotted_path(folder)))
    }
}

fn about_unmatched(flag: &str, texts: &[String]) -> Option<String> {
    let flags = texts.iter().map(|text| format!("{flag} {}", shell_word(text)));
    (!texts.is_empty()).then(|| format!("{} matched no case", list(flags, "and")))
}

/// A command that names `cases` may have been meant for the top of the work tree.
fn with_nearest(cause: String, missing: &Path) -> String {
    match cases_folders().first().filter(|_| missing == Path::new(selection::CASES)) {
        Some(nearest) => format!("{cause}; from here, the cases are in {}", nearest.display()),
        None => cause,
    }
}

/// Unlike `real_path`, it leaves a link to a file alone, since that is a case of its own.
fn with_real_folders(root: &Path) -> PathBuf {
    let resolved = match root.file_name().filter(|_| !root.is_dir()) {
        Some(name) => root.with_file_name(".").canonicalize().map(|folder| folder.join(name)),
        None => root.canonicalize(),
    };
    resolved.unwrap_or_else(|_| root.to_owned())
}

/// 2 before 10. What two paths share is passed over first, which is most of the work in a large suite.
pub fn natural_order(a: &Path, b: &Path) -> Ordering {
    let a = a.as_os_str().as_encoded_bytes();
    let b = b.as_os_str().as_encoded_bytes();
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    // Neither a number nor a character may be cut in two.
    let is_boundary = |byte: &u8| byte.is_ascii() && !byte.is_ascii_digit();
    let start = a[..shared].iter().rposition(is_boundary).map_or(0, |index| index + 1);
    let [rest_a, rest_b] = [a, b].map(|path| String::from_utf8_lossy(&path[start..]));
    alphanumeric_sort::compare_str(rest_a, rest_b).then_with(|| a.cmp(b))
}
