//! A judge holds the text of its referees, so it can tell when a checkout's have changed. Its verdict
//! would then be about other code than the user sees.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::advice::{is_started_by_cargo, manifests_at_hand, this_run_built_from};
use crate::platform::{from_here, real_path};
use crate::selection::is_this_package;
use crate::text::{is_same_text, printable_path};

/// The path and the text of each file, as `build.rs` lists them. A file that is added later needs no
/// place here, since one of these must change to declare it.
const SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/referee_sources.rs"));

/// A file in a checkout of this package, and what it held when the judge was built.
struct FileAtHand {
    manifest: PathBuf,
    path: PathBuf,
    built_from: &'static [u8],
}

/// Refuses to go on if the referees at hand are not the ones in this judge.
pub fn check_referees() -> Result<()> {
    // Cargo goes by times, and a backup that is moved into place is older than the build.
    refuse_if_changed(match is_started_by_cargo() {
        true => "If cargo does not notice the change, save the file again. To judge it",
        false => "To judge it",
    })
}

/// The same for a watch that has begun, and so cannot be built again.
pub fn check_referees_in_watch() -> Result<()> {
    refuse_if_changed("Stop this watch with Ctrl-C, and start it again")
}

/// The files that the checks read.
pub fn referee_files() -> Vec<PathBuf> {
    files_at_hand().into_iter().map(|file| file.path).collect()
}

/// The `advice` leads up to the command that judges the changed referee.
fn refuse_if_changed(advice: &str) -> Result<()> {
    let has_changed = |file: &FileAtHand| {
        !fs::read(&file.path).is_ok_and(|now| is_same_text(&now, file.built_from))
    };
    let Some(FileAtHand { manifest, path, .. }) = files_at_hand().into_iter().find(has_changed)
    else {
        return Ok(());
    };
    bail!(
        "{} is not what this judge was built from. {advice}: {}",
        printable_path(&from_here(&real_path(&path)?)),
        this_run_built_from(&manifest)
    )
}

fn files_at_hand() -> Vec<FileAtHand> {
    let mut files: Vec<FileAtHand> = Vec::new();
    for manifest in manifests_at_hand().iter().filter(|it| is_this_package(it) && has_referee(it)) {
        files.extend(SOURCES.iter().map(|&(file, built_from)| FileAtHand {
            manifest: manifest.clone(),
            path: manifest.with_file_name(file),
            built_from,
        }));
    }
    files
}

/// A sparse checkout may lack it, and then holds nothing that could differ.
fn has_referee(manifest: &Path) -> bool {
    ["src/referee", "src/referee.rs"].iter().any(|path| manifest.with_file_name(path).exists())
}
