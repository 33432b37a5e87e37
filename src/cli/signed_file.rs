//! The one rule for the files that the judge writes again and again: reports, feedback and the
//! program of `debug`. It replaces its own file if nobody has changed it. Any other takes `--force`,
//! and an input is never replaced.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::destination::{Destination, NeedsForce};
use crate::platform::{real_path, way_between};
use crate::text::{Provenance, Signature, checksum};

/// Far more than the judge writes.
const MAX_BYTES_READ: u64 = 1 << 28;

/// What a report says until its run has ended.
pub const DID_NOT_FINISH: &str = "the run did not finish";

pub struct SignedFile {
    path: PathBuf,
    signature: Signature,
    force: bool,
}

impl SignedFile {
    pub fn check(
        path: &Path,
        signature: Signature,
        force: bool,
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let file = Self { path: path.to_owned(), signature, force };
        Destination::check_is_no_input(path, inputs)?;
        file.check_again()?;
        Ok(file)
    }

    /// Writes `placeholder` at once, so that not even a run that is killed leaves a green report.
    pub fn begin_report(
        path: &Path,
        placeholder: &str,
        force: bool,
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let file = Self { path: path.to_owned(), signature: Signature::REPORT, force };
        Destination::check_is_no_input(path, inputs)?;
        // If it cannot be written, as on a full disk, an earlier and perhaps green report must go.
        file.write(placeholder).inspect_err(|_| file.remove_if_ours())?;
        Ok(file)
    }

    /// Someone may have edited the file while the judge was at work.
    pub fn check_again(&self) -> Result<Destination> {
        if self.force {
            return Destination::check(&self.path, true);
        }
        let refuse = |reason| Err(NeedsForce { path: self.path.clone(), reason }.into());
        match self.provenance() {
            Provenance::Unchanged => Destination::check(&self.path, true),
            Provenance::Unsigned => Destination::check(&self.path, false),
            Provenance::Edited => refuse("was edited"),
            Provenance::OfAnotherOwner => refuse("was written for another solution"),
        }
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.check_again()?.write(self.signature.sign(text))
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
        let real = real_path(&self.path).unwrap_or_default();
        if !real.is_file() || File::open(real).and_then(read).is_err() {
            return Provenance::Unsigned;
        }
        // `mktemp` makes an empty file.
        if bytes.is_empty() {
            return Provenance::Unchanged;
        }
        self.signature.examine(&String::from_utf8_lossy(&bytes))
    }
}

/// Stands for the solution that `file` is about. It goes by the way from one to the other, so it
/// outlasts a move of the folder that holds both.
pub fn owner(file: &Path, solution: &Path) -> Result<u64> {
    let way = way_between(&real_path(file)?, &real_path(solution)?);
    Ok(checksum(way.as_os_str().as_encoded_bytes().iter().copied()))
}
