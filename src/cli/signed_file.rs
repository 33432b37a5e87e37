//! The one rule for the files that the judge writes again and again: reports, feedback and the
//! program of `debug`. It replaces its own file if nobody has changed it. Any other takes `--force`,
//! and an input is never replaced.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::destination::{Destination, real_path};
use crate::text::{Provenance, Signature, checksum};

/// Far more than the judge writes.
const MAX_BYTES_READ: u64 = 1 << 28;

/// What a report says until its run has ended.
pub const DID_NOT_FINISH: &str = "the run did not finish";

pub struct SignedFile {
    path: PathBuf,
    signature: Signature,
    force: bool,
    /// Whether a text is one that an earlier release wrote, with no signature.
    is_ours: fn(&str) -> bool,
}

impl SignedFile {
    pub fn check(
        path: &Path,
        signature: Signature,
        force: bool,
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let file = Self { path: path.to_owned(), signature, force, is_ours: |_| false };
        Destination::check_is_no_input(path, inputs)?;
        file.check_again()?;
        Ok(file)
    }

    /// Earlier releases did not sign their reports. `is_ours` knows one.
    pub fn check_report(
        path: &Path,
        is_ours: fn(&str) -> bool,
        force: bool,
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let file = Self { path: path.to_owned(), signature: Signature::REPORT, force, is_ours };
        Destination::check_is_no_input(path, inputs)?;
        file.check_again().inspect_err(|_| file.remove_if_ours())?;
        Ok(file)
    }

    /// Puts `placeholder` in place of an earlier report, so that not even a run that is killed leaves
    /// a green one.
    pub fn begin_report(self, placeholder: &str) -> Result<Self> {
        if self.provenance() == Provenance::Unchanged {
            self.write_report(placeholder)?;
        }
        Ok(self)
    }

    /// Someone may have edited the file while the judge was at work.
    pub fn check_again(&self) -> Result<Destination> {
        if self.force {
            return Destination::check(&self.path, true);
        }
        let name = self.path.display();
        match self.provenance() {
            Provenance::Unchanged => Destination::check(&self.path, true),
            Provenance::Unsigned => Destination::check(&self.path, false),
            Provenance::Edited => {
                bail!("{name} was edited, or is from an earlier release; --force replaces it")
            }
            Provenance::OfAnotherOwner => {
                bail!("{name} was written for another solution; --force replaces it")
            }
        }
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.check_again()?.write(self.signature.sign(text))
    }

    /// If it cannot be written, as on a full disk, an earlier and perhaps green report must go.
    pub fn write_report(&self, text: &str) -> Result<()> {
        self.write(text).inspect_err(|_| self.remove_if_ours())
    }

    fn remove_if_ours(&self) {
        if self.provenance() == Provenance::Unchanged {
            // The error that led here is the one to show.
            let _ = real_path(&self.path).and_then(fs::remove_file);
        }
    }

    fn provenance(&self) -> Provenance {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MAX_BYTES_READ).read_to_end(&mut bytes);
        if !self.path.is_file() || File::open(&self.path).and_then(read).is_err() {
            return Provenance::Unsigned;
        }
        let text = String::from_utf8_lossy(&bytes);
        match self.signature.examine(&text) {
            // `mktemp` makes an empty file.
            Provenance::Unsigned if text.is_empty() || (self.is_ours)(&text) => {
                Provenance::Unchanged
            }
            provenance => provenance,
        }
    }
}

/// Stands for the solution that `file` is about. It goes by the way from one to the other, so it
/// outlasts a move of the folder that holds both.
pub fn owner(file: &Path, solution: &Path) -> Result<u64> {
    let (file, solution) = (real_path(file)?, real_path(solution)?);
    let shared = file.iter().zip(&solution).take_while(|(a, b)| a == b).count();
    let up = file.iter().skip(shared).map(|_| "..".as_ref());
    let way: PathBuf = up.chain(solution.iter().skip(shared)).collect();
    Ok(checksum(way.as_os_str().as_encoded_bytes().iter().copied()))
}
