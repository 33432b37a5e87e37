//! A judge holds the text of its referees, so it can tell when a checkout's have changed. Its verdict
//! would then be about other code than the user sees.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::advice::{is_started_by_cargo, manifests_at_hand, this_run_built_from};
use crate::platform::{from_here, real_path};
use crate::text::{self, is_same_text, printable_path};

const FOLDER: &str = "src/referee";
const SOURCES: [(&str, &[u8]); 4] = [
    ("mod.rs", include_bytes!("../referee/mod.rs")),
    ("counters.rs", include_bytes!("../referee/counters.rs")),
    ("regex.rs", include_bytes!("../referee/regex.rs")),
    ("scan.rs", include_bytes!("../referee/scan.rs")),
];

/// A file in a checkout of this package, and what it held when the judge was built.
struct Source {
    manifest: PathBuf,
    path: PathBuf,
    built_from: &'static [u8],
}

/// Refuses to go on if the referees at hand are not the ones in this judge.
pub fn check_referees() -> Result<()> {
    let has_changed = |source: &Source| {
        !fs::read(&source.path).is_ok_and(|now| is_same_text(&now, source.built_from))
    };
    let Some(Source { manifest, path, .. }) = sources().find(has_changed) else { return Ok(()) };
    // Cargo goes by times, and a backup that is moved into place is older than the build.
    let if_missed = match is_started_by_cargo() {
        true => " If cargo does not notice the change, save the file again.",
        false => "",
    };
    bail!(
        "{} is not what this judge was built from.{if_missed} To judge it: {}",
        printable_path(&from_here(&real_path(&path)?)),
        this_run_built_from(&manifest)
    )
}

/// The files that `check_referees` reads.
pub fn referee_files() -> Vec<PathBuf> {
    sources().map(|source| source.path).collect()
}

fn sources() -> impl Iterator<Item = Source> {
    let checkouts = manifests_at_hand().into_iter().filter(|manifest| is_this_package(manifest));
    checkouts.flat_map(|manifest| {
        SOURCES.map(|(name, built_from)| Source {
            manifest: manifest.clone(),
            path: manifest.with_file_name(FOLDER).join(name),
            built_from,
        })
    })
}

/// Another package may have this name among its dependencies or its binaries.
fn is_this_package(manifest: &Path) -> bool {
    let toml = File::open(manifest).and_then(text::read).unwrap_or_default();
    let toml = toml.replace([' ', '\t'], "").replace('\'', "\"");
    let package = toml.lines().skip_while(|line| !line.starts_with("[package]")).skip(1);
    let name = concat!("name=\"", env!("CARGO_PKG_NAME"), "\"");
    package.take_while(|line| !line.starts_with('[')).any(|line| line.starts_with(name))
}
