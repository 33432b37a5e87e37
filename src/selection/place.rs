//! Where a case lies in its suite, whatever the current folder and however a run spells its path.

use std::env;
use std::path::{self, Path, PathBuf};

use super::{CASES, SAMPLES};
use crate::platform::without_steps_back;

/// A path that is searched for cases. It gives each of them its place.
#[derive(Default)]
pub struct Root {
    /// As the paths under it start.
    spelt: PathBuf,
    place: Place,
}

#[derive(Clone, Default)]
pub struct Place {
    /// The absolute path, with a slash before and after every name, even a file's.
    pub(super) path: String,
    /// The length of the folders above the suite.
    pub(super) above: usize,
    /// The length up to the end of the suite's own folder.
    suite: usize,
}

impl Root {
    /// The suite starts at the `cases` folder that `path` lies in, or else at the folder that it names.
    pub fn of(path: &Path) -> Self {
        let (full, is_file) = (absolute(path), path.is_file());
        let [named, folder] = [path, &full].map(|it| it.parent().filter(|_| is_file).unwrap_or(it));
        let cases = cases_ancestor(folder);
        // Whoever says `.` has not named the folder, and does not expect its name to match.
        let is_named = cases.is_some() || named.file_name().is_some();
        // Both are ancestors of `full`, so their lengths lie within its text.
        let suite = cases.unwrap_or(folder);
        let above = suite.parent().filter(|_| is_named).unwrap_or(suite);
        let place = Place {
            path: text_of(&full),
            above: text_of(above).len(),
            suite: text_of(suite).len(),
        };
        Self { spelt: path.to_owned(), place }
    }

    /// The built-in cases count as lying in this `cases` folder.
    pub fn of_built_in(folder: &Path) -> Self {
        Self { spelt: CASES.into(), ..Self::of(folder) }
    }

    pub fn place_of(&self, path: &Path) -> Place {
        let rest = path.strip_prefix(&self.spelt).map(names).unwrap_or_default();
        Place { path: format!("{}{rest}", self.place.path), ..self.place }
    }
}

impl Place {
    /// Whether it lies anywhere under `cases/samples`, which is what `run` takes.
    pub fn is_sample(&self) -> bool {
        self.path[self.top()..].starts_with(&format!("{SAMPLES}/"))
    }

    /// The length up to the end of the `cases` folder, which may lie below the folder that was named.
    /// Without one, the suite's own folder stands in.
    pub(super) fn top(&self) -> usize {
        let mut end = self.above;
        for name in self.path[self.above..].split_terminator('/') {
            end += name.len() + 1;
            if name == CASES {
                return end;
            }
        }
        self.suite
    }
}

/// The one that `path` lies in, in full.
pub fn cases_folder_around(path: &Path) -> Option<PathBuf> {
    cases_ancestor(&absolute(path)).map(Path::to_owned)
}

/// One that holds the whole Git work tree only shares the name.
fn cases_ancestor(full: &Path) -> Option<&Path> {
    let cases = full.ancestors().find(|folder| folder.ends_with(CASES))?;
    let here = absolute(Path::new("."));
    let mut below = here.ancestors().take_while(|it| it.starts_with(cases) && *it != cases);
    (!below.any(|folder| folder.join(".git").exists())).then_some(cases)
}

/// As a place spells it.
pub(super) fn full_path(path: &Path) -> String {
    text_of(&absolute(path))
}

fn text_of(full: &Path) -> String {
    format!("/{}", names(full))
}

/// Links are not followed, since the cases' paths go through them. But a shell's `$PWD` may lead
/// through one too, and still means the current folder.
fn absolute(path: &Path) -> PathBuf {
    let here = Path::new(".");
    let shells = PathBuf::from(env::var_os("PWD").unwrap_or_default());
    let is_here = || shells.canonicalize().ok() == here.canonicalize().ok();
    let path = here.join(path.strip_prefix(&shells).ok().filter(|_| is_here()).unwrap_or(path));
    without_steps_back(&path::absolute(&path).unwrap_or(path))
}

/// The path with a slash after each name.
fn names(path: &Path) -> String {
    let text = path.to_string_lossy().replace('\\', "/");
    text.split('/').filter(|name| !name.is_empty()).map(|name| format!("{name}/")).collect()
}
