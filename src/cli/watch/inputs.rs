//! The files that a verdict depends on. They are polled, because some file systems raise no event
//! for a save. So it does not matter how an editor saves, either.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crate::platform;
use crate::selection::{ByDefault, Selection};
use crate::suite::Suite;
use crate::user_code::language::possible_helpers;

const SOLUTION_INTERVAL: Duration = Duration::from_millis(40);
const LEAST_SEARCH_INTERVAL: Duration = Duration::from_millis(300);
/// The cases and helpers are searched so rarely that it takes a fiftieth of a core at most.
const REST_PER_SEARCH: u32 = 50;
/// A save may be several writes. It is over when the files stay the same for this long.
const SETTLING_TIME: Duration = Duration::from_millis(10);
/// A file that never stops changing must not put off a verdict for ever.
const MAX_SETTLING_ROUNDS: usize = 20;

pub struct Inputs {
    solution_files: Vec<PathBuf>,
    /// They are looked at as often as a solution is, but have no helpers.
    referee_files: Vec<PathBuf>,
    cases: Option<Selection>,
    solution_stamps: Vec<Stamp>,
    /// Of the helpers and the cases.
    other_stamps: Vec<Stamp>,
    next_search: Instant,
}

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    /// `None` if there is no such file.
    version: Option<Version>,
}

#[derive(PartialEq)]
struct Version {
    bytes: u64,
    modified: Option<SystemTime>,
    /// Tells a file from another that took its place with the same size and time.
    identity: platform::FileIdentity,
}

impl Stamp {
    fn of(path: PathBuf) -> Self {
        let file = path.metadata().ok().filter(|metadata| metadata.is_file());
        let version = file.map(|file| Version {
            bytes: file.len(),
            modified: file.modified().ok(),
            identity: platform::file_identity(&file),
        });
        Self { path, version }
    }
}

impl Inputs {
    pub fn new(
        solution_files: Vec<PathBuf>,
        referee_files: Vec<PathBuf>,
        cases: Option<Selection>,
    ) -> Self {
        let cases = cases.map(without_reading);
        let mut inputs = Self {
            solution_files,
            referee_files,
            cases,
            solution_stamps: Vec::new(),
            other_stamps: Vec::new(),
            next_search: Instant::now(),
        };
        inputs.has_solution_changed();
        inputs.have_others_changed();
        inputs
    }

    pub(super) fn wait_for_a_save(&mut self) {
        loop {
            thread::sleep(SOLUTION_INTERVAL);
            if self.has_solution_changed() {
                return self.settle(Self::has_solution_changed);
            }
            if Instant::now() >= self.next_search && self.have_others_changed() {
                return self.settle(Self::have_others_changed);
            }
        }
    }

    fn settle(&mut self, has_changed: fn(&mut Self) -> bool) {
        for _ in 0..MAX_SETTLING_ROUNDS {
            thread::sleep(SETTLING_TIME);
            if !has_changed(self) {
                return;
            }
        }
    }

    fn has_solution_changed(&mut self) -> bool {
        let files = self.solution_files.iter().chain(&self.referee_files);
        let stamps: Vec<Stamp> = files.cloned().map(Stamp::of).collect();
        let has_changed = stamps != self.solution_stamps;
        self.solution_stamps = stamps;
        has_changed
    }

    fn have_others_changed(&mut self) -> bool {
        let started = Instant::now();
        let mut paths: Vec<PathBuf> =
            self.solution_files.iter().flat_map(|file| possible_helpers(file)).collect();
        let own: Vec<PathBuf> =
            self.solution_files.iter().flat_map(|file| file.canonicalize()).collect();
        paths.retain(|path| !path.canonicalize().is_ok_and(|real| own.contains(&real)));
        if let Some(selection) = &self.cases {
            paths.extend(Suite::find(selection).files());
        }
        let stamps: Vec<Stamp> = paths.into_iter().map(Stamp::of).collect();
        let has_changed = stamps != self.other_stamps;
        self.other_stamps = stamps;
        let rest = (started.elapsed() * REST_PER_SEARCH).max(LEAST_SEARCH_INTERVAL);
        self.next_search = Instant::now() + rest;
        has_changed
    }
}

/// The same files, found without reading any. A save may also bring a game into turn.
fn without_reading(selection: Selection) -> Selection {
    let by_default = match selection.by_default {
        ByDefault::OwnAndBuiltIn => ByDefault::OwnCases,
        other => other,
    };
    Selection { by_default, alternating: false, ..selection }
}
