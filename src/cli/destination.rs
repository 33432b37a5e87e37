//! Files that the commands write: checked before the work starts, then written atomically.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, NamedTempFile};
use ttt_judge::suite::has_case_name;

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

    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.write_bytes(contents.as_ref())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write_bytes(&self, contents: &[u8]) -> io::Result<()> {
        // Replacing a symbolic link means replacing what it points to.
        let path = self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = temporary_in(folder)?;
        file.write_all(contents)?;
        if self.may_replace {
            file.persist(path)?
        } else {
            file.persist_noclobber(path)?
        };
        Ok(())
    }
}

/// A dot-file, which a concurrent `submit` passes over, with ordinary permissions.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().make_in(folder, |path| File::create_new(path))
}
