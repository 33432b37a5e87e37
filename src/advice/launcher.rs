//! How the judge was started, and so how to start the same code again.

use std::env;
use std::path::{Path, PathBuf};

use crate::text::path_word;

pub(super) const INSTALLED: &str = "ttt-judge";
pub(super) const CARGO: &str = "cargo run";

/// The words that start this judge from `folder`. An installed judge would not see a change to the
/// source, so it cannot stand in for one that cargo has just built.
pub(super) fn from_folder(folder: &Path) -> String {
    own_manifest().map_or(INSTALLED.to_owned(), |manifest| by_cargo(&manifest, folder))
}

/// The words that build the judge of this `manifest` and start it, from `folder`.
pub(super) fn by_cargo(manifest: &Path, folder: &Path) -> String {
    let mut words = CARGO.to_owned();
    if !cfg!(debug_assertions) {
        words += " --release";
    }
    if nearest_manifest(folder) != manifest.canonicalize().ok() {
        words += &format!(" --manifest-path {}", path_word(manifest));
    }
    words + " --"
}

pub fn is_started_by_cargo() -> bool {
    own_manifest().is_some()
}

/// The one that cargo has just built this judge from, and the one that it would take from here.
pub fn manifests_at_hand() -> Vec<PathBuf> {
    let own = own_manifest().and_then(|manifest| manifest.canonicalize().ok());
    let mut manifests = Vec::from_iter(own.into_iter().chain(nearest_manifest(Path::new("."))));
    manifests.dedup();
    manifests
}

/// Cargo sets these for whatever it runs. Another package's tests may pass theirs on to the judge.
fn own_manifest() -> Option<PathBuf> {
    env::var_os("CARGO_PKG_NAME").filter(|name| name == env!("CARGO_PKG_NAME"))?;
    Some(Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("Cargo.toml"))
}

/// The one that cargo takes unless it is told otherwise.
fn nearest_manifest(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    folder.ancestors().find_map(|folder| folder.join("Cargo.toml").canonicalize().ok())
}
