//! Files that the commands write: checked before the work starts, then written atomically.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, NamedTempFile};
use ttt_judge::suite::has_case_name;

use super::signals::CleanupGuard;

pub struct Destination {
    pub path: PathBuf,
    may_replace: bool,
}

impl Destination {
    /// Refuses a path that is taken or cannot be written. It leaves nothing behind.
    pub fn check(path: &Path, may_replace: bool) -> Result<Self> {
        let name = path.display();
        if path.symlink_metadata().is_ok() {
            ensure!(path.is_file(), "{name} exists and is not a regular file");
            ensure!(may_replace, "{name} already exists; --force replaces it");
        }
        let absolute = std::path::absolute(path)?;
        let folder = absolute.ancestors().skip(1).find(|folder| folder.symlink_metadata().is_ok());
        let _guard = CleanupGuard::take()?;
        temporary_in(folder.unwrap_or(&absolute))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(Self { path: path.to_owned(), may_replace })
    }

    /// As `check`, for a file that `submit` must be able to find.
    pub fn check_for_case(path: &Path, may_replace: bool) -> Result<Self> {
        let destination = Self::check(path, may_replace)?;
        ensure!(
            has_case_name(path),
            "{}: a case's name must end in .yaml or .yml, and not start with a dot",
            path.display()
        );
        Ok(destination)
    }

    /// As `check`, for a report. It may replace an earlier one, which `is_ours` knows by its
    /// start, or the empty file that `mktemp` makes.
    pub fn check_for_report(path: &Path, force: bool, is_ours: fn(&str) -> bool) -> Result<Self> {
        let mut start = Vec::new();
        let is_read = path.is_file()
            && File::open(path).and_then(|file| file.take(200).read_to_end(&mut start)).is_ok();
        let is_spare = is_read && (start.is_empty() || is_ours(&String::from_utf8_lossy(&start)));
        Self::check(path, force || is_spare)
    }

    /// Refuses two outputs that are one file, however each is spelt.
    pub fn check_distinct(destinations: &[&Self]) -> Result<()> {
        let mut seen = HashSet::new();
        for Self { path, .. } in destinations {
            ensure!(seen.insert(real_path(path)?), "{} is named for two outputs", path.display());
        }
        Ok(())
    }

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        let _guard = CleanupGuard::take()?;
        self.write_bytes(contents.as_ref())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write_bytes(&self, contents: &[u8]) -> io::Result<()> {
        let path = real_path(&self.path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = temporary_in(folder)?;
        if let Ok(old) = path.metadata() {
            // Only root may give a file away, and anyone else's new file is theirs.
            let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(contents)?;
        if self.may_replace {
            file.persist(path)?
        } else {
            file.persist_noclobber(path)?
        };
        Ok(())
    }
}

/// With the part that exists resolved. Replacing a symbolic link replaces what it points to.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let resolve = |part: &Path| {
        let mut real = part.canonicalize().ok()?;
        real.extend(path.strip_prefix(part).ok()?);
        Some(real)
    };
    Ok(path.ancestors().find_map(resolve).unwrap_or(path))
}

/// A dot-file, which a concurrent `submit` passes over, with ordinary permissions.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().make_in(folder, |path| File::create_new(path))
}
