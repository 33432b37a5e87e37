//! Files that the commands write: checked before the work starts, then written atomically.

use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::{Builder, NamedTempFile};

use super::output::note;
use super::signals::CleanupGuard;
use crate::platform::{self, from_here, real_path};
use crate::selection::{CASES, cases_folders_above, is_absent};
use crate::suite::has_case_name;
use crate::text::{dotted_path, list, path_word};

const MAX_FILES_NAMED: usize = 3;

pub struct Destination {
    pub path: PathBuf,
    may_replace: bool,
}

/// What a command writes. Only cases are sent to the suite.
#[derive(Clone, Copy)]
pub enum Contents {
    Cases,
    /// That of `init`, which is given the folder above `cases`.
    WholeSuite,
    Other,
}

/// The error for a file that only `--force` replaces.
#[derive(Debug)]
pub struct NeedsForce {
    pub path: PathBuf,
    /// To follow the path, as in "was edited".
    pub reason: &'static str,
}

impl fmt::Display for NeedsForce {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}; --force replaces it", self.path.display(), self.reason)
    }
}

impl std::error::Error for NeedsForce {}

/// Makes every check, so that a refusal accounts for all the files that `--force` would replace.
pub fn check_all<T>(checks: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut checked: Vec<T> = Vec::new();
    let mut refused: Vec<NeedsForce> = Vec::new();
    for check in checks {
        match check {
            Ok(file) => checked.push(file),
            Err(error) => refused.push(error.downcast()?),
        }
    }
    let describe = |file: &NeedsForce| format!("{} {}", file.path.display(), file.reason);
    let mut named: Vec<String> = refused.iter().take(MAX_FILES_NAMED).map(describe).collect();
    match refused.len() - named.len() {
        0 => {}
        1 => named.push("there is 1 more".to_owned()),
        more => named.push(format!("there are {more} more")),
    }
    match &refused[..] {
        [] => Ok(checked),
        [only] => bail!("{only}"),
        all => bail!("--force would replace {} files: {}", all.len(), list(named, "and")),
    }
}

impl Destination {
    /// Refuses a path that is taken or cannot be written. It leaves nothing behind.
    pub fn check(path: &Path, may_replace: bool) -> Result<Self> {
        Self::check_for(Contents::Other, path, may_replace)
    }

    fn check_for(contents: Contents, path: &Path, may_replace: bool) -> Result<Self> {
        let (name, real) = (path.display(), real_path(path)?);
        if real.symlink_metadata().is_ok() {
            ensure!(real.is_file(), "{name} exists and is not a regular file");
            ensure!(may_replace, NeedsForce { path: path.to_owned(), reason: "already exists" });
        }
        check_hides_no_suite(contents, real.parent().unwrap_or(&real), &real)?;
        let folder = real.ancestors().skip(1).find(|folder| folder.symlink_metadata().is_ok());
        let _guard = CleanupGuard::take()?;
        temporary_in(folder.unwrap_or(&real)).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { path: path.to_owned(), may_replace })
    }

    /// For a command that is given a folder to fill. Each of its files is checked too, but a refusal
    /// should speak of the path that the user gave.
    pub fn check_folder(contents: Contents, folder: &Path) -> Result<()> {
        let real = real_path(folder)?;
        check_hides_no_suite(contents, &real, &real)
    }

    /// As `check`, for a file that `submit` must be able to find.
    pub fn check_for_case(path: &Path, may_replace: bool) -> Result<Self> {
        let destination = Self::check_for(Contents::Cases, path, may_replace)?;
        ensure!(
            has_case_name(path),
            "{}: a case's name must end in .yaml or .yml, and not start with a dot",
            path.display()
        );
        Ok(destination)
    }

    /// Refuses to make an output of one of the run's `inputs`, however each is spelt.
    pub fn check_is_no_input(path: &Path, inputs: &[PathBuf]) -> Result<()> {
        let real = real_path(path)?;
        let Ok(output) = real.metadata() else { return Ok(()) };
        // Sizes are quicker to compare than real paths, and there may be thousands of cases.
        let is_the_output = |input: &PathBuf| {
            input.metadata().is_ok_and(|input| input.len() == output.len())
                && input.canonicalize().is_ok_and(|input| input == real)
        };
        ensure!(
            !inputs.iter().any(is_the_output),
            "{} may be an input of this run, so not even --force replaces it",
            path.display()
        );
        Ok(())
    }

    /// Refuses two outputs that are one file, however each is spelt.
    pub fn check_distinct(paths: &[&Path]) -> Result<()> {
        let mut seen = HashSet::new();
        for path in paths {
            ensure!(seen.insert(real_path(path)?), "{} is named for two outputs", path.display());
        }
        Ok(())
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_if(contents.as_ref(), || true).map(drop)
    }

    /// Asks `is_still_wanted` at the last moment, and returns its answer.
    pub fn write_if(
        &self,
        contents: &[u8],
        is_still_wanted: impl FnOnce() -> bool,
    ) -> Result<bool> {
        let _guard = CleanupGuard::take()?;
        self.write_and_rename(contents, is_still_wanted)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write_and_rename(
        &self,
        contents: &[u8],
        is_still_wanted: impl FnOnce() -> bool,
    ) -> io::Result<bool> {
        let path = real_path(&self.path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = temporary_in(folder)?;
        let old = path.metadata().ok();
        if let Some(old) = &old {
            platform::copy_owner(old, file.as_file());
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(contents)?;
        if !is_still_wanted() {
            return Ok(false);
        }
        if self.may_replace {
            file.persist(path)?;
        } else {
            file.persist_noclobber(path)?;
        }
        if old.is_some_and(|old| platform::has_other_names(&old)) {
            let name = self.path.display();
            note(&format!("warning: {name} was a hard link; its other names keep the old text"));
        }
        Ok(true)
    }
}

/// Refuses to create `folder` for the sake of `path` if that makes a `cases` folder below another.
/// Runs from there would take the new one, and could be green while the suite is red.
fn check_hides_no_suite(contents: Contents, folder: &Path, path: &Path) -> Result<()> {
    const SECOND_SUITE: &str = "For a second suite, make the folder yourself.";
    let new_folders = folder.ancestors().take_while(|folder| is_absent(folder));
    for new in new_folders.filter(|folder| folder.ends_with(CASES)) {
        if let Some(suite) =
            new.parent().and_then(|holder| cases_folders_above(holder).into_iter().next())
        {
            let mut meant = suite.clone();
            meant.extend(path.strip_prefix(new)?);
            let advice = match contents {
                Contents::Cases => format!("Did you mean {}? {SECOND_SUITE}", path_word(&meant)),
                Contents::WholeSuite => SECOND_SUITE.to_owned(),
                Contents::Other => "Give the folder another name.".to_owned(),
            };
            bail!(
                "a new {} would hide {}, so nothing was written. {advice}",
                dotted_path(&from_here(new)),
                dotted_path(&suite)
            );
        }
    }
    Ok(())
}

/// A dot-file, which a concurrent `submit` passes over, with ordinary permissions.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().make_in(folder, |path| File::create_new(path))
}
