//! Sorts what lies under the paths into submissions, and files that are not judged.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::suite::{is_note_or_backup, natural_order};
use crate::text::{self, is_debug_file, printable_path};
use crate::user_code::language::{Language, Likelihood, likelihood_of_class};

/// Installed packages and build output. A virtual environment is also known by its marker file.
const UNENTERED_FOLDERS: [&str; 13] = [
    "node_modules",
    "venv",
    "site-packages",
    "__pycache__",
    "__MACOSX",
    "vendor",
    "target",
    "build",
    "dist",
    "out",
    "obj",
    "cmake-build-debug",
    "cmake-build-release",
];
const MARKER_FILES: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum By {
    File,
    Folder,
}

/// What one row of the sheet is about.
pub struct Submission {
    pub path: PathBuf,
    /// The files to judge. A folder may have none, or several.
    pub candidates: Vec<PathBuf>,
    /// What else a folder holds.
    pub others: Vec<PassedOver>,
}

#[derive(Clone)]
pub struct PassedOver {
    pub path: PathBuf,
    pub reason: &'static str,
}

/// Both lists are in path order.
#[derive(Default)]
pub struct Found {
    pub submissions: Vec<Submission>,
    pub passed_over: Vec<PassedOver>,
}

#[derive(Default)]
struct Contents {
    sources: Vec<PathBuf>,
    others: Vec<PassedOver>,
}

pub fn find(paths: &[PathBuf], by: By) -> Result<Found> {
    let mut found = Found::default();
    for root in paths {
        let cannot_read = || format!("cannot read {}", root.display());
        if is_debug_file(root) {
            found.passed_over.push(PassedOver { path: root.clone(), reason: DEBUG_FILE });
        } else if !root.metadata().with_context(cannot_read)?.is_dir() {
            found.submissions.push(Submission::of_file(root.clone()));
        } else if by == By::File {
            let Contents { sources, others } = contents_of(root)?;
            found.submissions.extend(sources.into_iter().map(Submission::of_file));
            found.passed_over.extend(others);
        } else {
            for entry in fs::read_dir(root).with_context(cannot_read)? {
                found.add_top_entry(entry?.path())?;
            }
        }
    }
    // The same file may be named in several ways. A link to a file stays a row of its own.
    let real_path = |path: &Path| {
        let folder = path.with_file_name(".").canonicalize().unwrap_or_default();
        folder.join(path.file_name().unwrap_or_default())
    };
    let mut seen: HashSet<PathBuf> = HashSet::new();
    found.submissions.retain(|submission| seen.insert(real_path(&submission.path)));
    found.passed_over.retain(|file| seen.insert(real_path(&file.path)));
    found.submissions.sort_by(|a, b| natural_order(&a.path, &b.path));
    found.passed_over.sort_by(|a, b| natural_order(&a.path, &b.path));
    Ok(found)
}

impl PassedOver {
    pub fn line(&self) -> String {
        format!("Passed over {}: {}", printable_path(&self.path), self.reason)
    }

    /// Whether it is a note or a backup, and so no solution under a wrong name.
    pub fn is_note(&self) -> bool {
        let names_move = || {
            let text =
                File::open(&self.path).and_then(text::read_start).map(|it| it.to_lowercase());
            text.ok().is_none_or(|text| text.contains("move(") || text.contains("move ("))
        };
        self.reason == UNKNOWN_LANGUAGE && (is_note_or_backup(&self.path) || !names_move())
    }
}

impl Found {
    /// The folder of `--out` may lie among the authors' own. With no solution in it, it is nobody's.
    pub fn leave_out_feedback(&mut self, out: &Path) {
        let Ok(out) = out.canonicalize() else { return };
        self.submissions.retain(|submission| {
            !submission.candidates.is_empty()
                || submission.path.canonicalize().is_ok_and(|path| path != out)
        });
    }

    /// Takes what lies directly under a PATH, when each folder is one row.
    fn add_top_entry(&mut self, path: PathBuf) -> Result<()> {
        if is_litter(&path) {
            return Ok(());
        }
        let reason = if !path.is_dir() {
            if is_archive(&path) { ARCHIVE } else { "not inside a folder" }
        } else if has_marker(&path) || path.ends_with("node_modules") || path.ends_with("__MACOSX")
        {
            PACKAGES
        } else {
            let submission = Submission::of_folder(path)?;
            self.passed_over.extend(submission.others.iter().cloned());
            self.submissions.push(submission);
            return Ok(());
        };
        self.passed_over.push(PassedOver { path, reason });
        Ok(())
    }
}

impl Submission {
    fn of_file(path: PathBuf) -> Self {
        Self { candidates: vec![path.clone()], path, others: Vec::new() }
    }

    /// The candidates are the files that are likeliest to define the class.
    fn of_folder(path: PathBuf) -> Result<Self> {
        let Contents { sources, mut others } = contents_of(&path)?;
        let likelihood = |file: &PathBuf| match is_test(file.strip_prefix(&path).unwrap_or(file)) {
            true => Likelihood::None,
            false => likelihood_of_class(file),
        };
        let likelihoods: Vec<Likelihood> = sources.iter().map(likelihood).collect();
        let best = likelihoods.iter().copied().max().filter(|&best| best > Likelihood::None);
        let mut candidates: Vec<PathBuf> = Vec::new();
        for (file, likelihood) in sources.into_iter().zip(likelihoods) {
            if Some(likelihood) == best {
                candidates.push(file);
            } else {
                others.push(PassedOver {
                    path: file,
                    reason: "a test, or it does not define the class",
                });
            }
        }
        Ok(Self { path, candidates, others })
    }
}

pub const ARCHIVE: &str = "an archive; unpack it first";
pub const UNKNOWN_LANGUAGE: &str = "its extension is of no language that the judge knows";
const DEBUG_FILE: &str = "`ttt-judge debug` wrote it";
const PACKAGES: &str = "packages or build output";

fn contents_of(root: &Path) -> Result<Contents> {
    let mut contents = Contents::default();
    let mut entries =
        WalkDir::new(root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let (path, is_folder) = match entry {
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_dir()),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                if path.is_dir() {
                    contents
                        .others
                        .push(PassedOver { path, reason: "a folder that cannot be read" });
                    continue;
                }
                // A broken link gets its row.
                (path, false)
            }
        };
        let is_unentered =
            || has_marker(&path) || UNENTERED_FOLDERS.iter().any(|name| path.ends_with(name));
        let reason = if is_litter(&path) {
            None
        } else if is_hidden(&path) {
            Some("its name starts with a dot")
        } else if is_folder && is_unentered() {
            Some(PACKAGES)
        } else if is_folder && is_empty(&path) {
            Some("an empty folder")
        } else if is_folder {
            continue;
        } else if Language::of(&path).is_some() && is_debug_file(&path) {
            Some(DEBUG_FILE)
        } else if Language::of(&path).is_some() {
            contents.sources.push(path);
            continue;
        } else if is_archive(&path) {
            Some(ARCHIVE)
        } else {
            Some(UNKNOWN_LANGUAGE)
        };
        if is_folder {
            entries.skip_current_dir();
        }
        contents.others.extend(reason.map(|reason| PassedOver { path, reason }));
    }
    Ok(contents)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_hidden(path: &Path) -> bool {
    name_of(path).starts_with('.')
}

/// What tools leave, and nobody hands in.
fn is_litter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with("._")
        || name.starts_with(".#")
        || name.starts_with(".git")
        || name == ".DS_Store"
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder)
        .is_ok_and(|entries| entries.flatten().all(|entry| is_litter(&entry.path())))
}

fn has_marker(folder: &Path) -> bool {
    MARKER_FILES.iter().any(|marker| folder.join(marker).exists())
}

pub fn is_archive(path: &Path) -> bool {
    ARCHIVES
        .iter()
        .any(|archive| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(archive)))
}

/// A test may hold a class of its own to compare with.
fn is_test(relative: &Path) -> bool {
    let stem = relative.file_stem().unwrap_or_default().to_string_lossy();
    let is_test_word =
        |word: &str| ["test", "tests", "spec"].contains(&word.to_lowercase().as_str());
    let is_test_folder = |folder: &OsStr| is_test_word(folder.to_string_lossy().trim_matches('_'));
    stem.split(['_', '.', '-']).any(is_test_word)
        || stem.starts_with("Test")
        || stem.trim_end_matches('s').ends_with("Test")
        || relative.parent().is_some_and(|folders| folders.iter().any(is_test_folder))
}
