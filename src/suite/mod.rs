//! Finds, orders and loads cases, on disk or built in.

mod walk;

pub use walk::has_case_name;

use std::cmp::Ordering;
use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::case::CaseError;
use crate::text;

/// The path and contents of each file that was under `cases/` at build time.
pub const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in_cases.rs"));

/// Which cases to take.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Files and folders. With none, the default folder is used.
    pub paths: Vec<PathBuf>,
    /// Makes the default folder `cases/samples`, not `cases`.
    pub samples_by_default: bool,
    /// If any are given, a case's path must contain one of them.
    pub filters: Vec<String>,
    /// A case's path must contain none of these.
    pub skips: Vec<String>,
}

/// Case files in path order. Whatever went wrong in finding them is an entry too, so a suite is
/// never empty and no problem can pass unnoticed.
pub struct Suite {
    pub entries: Vec<Entry>,
    pub origin: Origin,
}

/// Where cases came from.
pub enum Origin {
    Disk(Vec<PathBuf>),
    /// Used because this folder does not exist.
    BuiltIn(&'static Path),
    Generated,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Disk(roots) if roots.len() > 3 => text::count(roots.len(), "path"),
            Self::Disk(roots) => {
                roots.iter().map(text::shell_word).collect::<Vec<String>>().join(", ")
            }
            Self::BuiltIn(folder) => {
                format!("the built-in suite; there is no ./{}", folder.display())
            }
            Self::Generated => "generated games".to_owned(),
        })
    }
}

pub struct Entry {
    pub path: PathBuf,
    source: Source,
}

enum Source {
    File,
    BuiltIn(&'static [u8]),
    Problem(String),
}

impl Entry {
    /// The file's text.
    pub fn read(&self) -> Result<String, CaseError> {
        let text = match &self.source {
            Source::File => File::open(&self.path).and_then(text::read),
            Source::BuiltIn(bytes) => text::read(*bytes),
            Source::Problem(cause) => return Err(CaseError::new(None, cause)),
        };
        text.map_err(|error| CaseError::new(None, format!("cannot read: {error}")))
    }

    fn problem(path: &Path, cause: &str) -> Self {
        Self { path: path.to_owned(), source: Source::Problem(cause.to_owned()) }
    }

    fn is_problem(&self) -> bool {
        matches!(self.source, Source::Problem(_))
    }
}

impl Suite {
    pub fn find(selection: &Selection) -> Self {
        let default =
            Path::new(if selection.samples_by_default { "cases/samples" } else { "cases" });
        // A default folder that is there but unusable is an error, not a reason to look elsewhere.
        let default_is_absent = default
            .symlink_metadata()
            .is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound);
        let roots = if selection.paths.is_empty() {
            vec![default.to_owned()]
        } else {
            selection.paths.clone()
        };
        let (mut entries, origin): (Vec<Entry>, Origin) = if selection.paths.is_empty()
            && default_is_absent
        {
            let all = BUILT_IN
                .iter()
                .map(|(path, bytes)| Entry { path: path.into(), source: Source::BuiltIn(bytes) });
            (
                all.filter(|entry| entry.path.starts_with(default)).collect(),
                Origin::BuiltIn(default),
            )
        } else {
            (
                roots.iter().flat_map(|root| entries_under(root)).collect(),
                Origin::Disk(roots.clone()),
            )
        };
        entries.retain(|entry| {
            (entry.is_problem() && roots.contains(&entry.path)) || selection.wants(entry)
        });
        if entries.is_empty() {
            let root = roots.first().map_or(default, PathBuf::as_path);
            entries.push(Entry::problem(root, "no cases are left by --filter and --skip"));
        }
        entries.par_sort_unstable_by(|a, b| natural_order(&a.path, &b.path));
        entries.dedup_by(|a, b| a.path == b.path);
        Self { entries, origin }
    }
}

impl Selection {
    fn wants(&self, entry: &Entry) -> bool {
        let matches =
            |texts: &[String]| texts.iter().any(|text| entry.path.to_string_lossy().contains(text));
        // An unreadable folder may hold cases that a filter would have chosen.
        let may_hide_cases = entry.is_problem() && !has_case_name(&entry.path);
        (self.filters.is_empty() || matches(&self.filters) || may_hide_cases)
            && !matches(&self.skips)
    }
}

/// 2 before 10. Shared folders are passed over first, which is most of the work in a large suite.
fn natural_order(a: &Path, b: &Path) -> Ordering {
    let (a, b) = (a.as_os_str().as_encoded_bytes(), b.as_os_str().as_encoded_bytes());
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = a[..shared].iter().rposition(|&byte| byte == b'/').unwrap_or(0);
    let [rest_a, rest_b] = [a, b].map(|path| String::from_utf8_lossy(&path[start..]));
    alphanumeric_sort::compare_str(rest_a, rest_b).then_with(|| a.cmp(b))
}

fn entries_under(root: &Path) -> Vec<Entry> {
    let entry = |(path, found): (PathBuf, Result<(), String>)| Entry {
        path,
        source: found.map_or_else(Source::Problem, |()| Source::File),
    };
    let mut entries: Vec<Entry> = walk::walk(root).map(entry).collect();
    if entries.is_empty() {
        entries.push(Entry::problem(root, "no cases here: found no .yaml or .yml file"));
    }
    entries
}
