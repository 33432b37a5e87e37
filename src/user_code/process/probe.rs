//! Chooses how this machine's processes can be sampled.

use std::process;
use std::sync::LazyLock;
use std::time::Duration;

use super::procfs::Procfs;
use super::{Sample, ps};
use crate::platform::procfs_root;

pub(super) enum Probe {
    Procfs(Procfs),
    Ps,
    /// Every sample is empty. The group then seems asleep, so its time is the wall clock's.
    Blind,
}

pub(super) static PROBE: LazyLock<Probe> = LazyLock::new(|| {
    let procfs = Procfs::at(procfs_root());
    if procfs.shows_memory() {
        Probe::Procfs(procfs)
    } else if ps::shows_memory_of(process::id()) {
        Probe::Ps
    } else {
        Probe::Blind
    }
});

impl Probe {
    pub(super) fn interval(&self) -> Duration {
        match self {
            // Each of its samples costs a process.
            Self::Ps => Duration::from_millis(50),
            _ => Duration::from_millis(10),
        }
    }

    pub(super) fn sample(&self, group: u32, limit_mib: u64) -> Sample {
        match self {
            Self::Procfs(procfs) => procfs.sample(group, limit_mib),
            Self::Ps => ps::sample(group),
            Self::Blind => Sample::default(),
        }
    }
}

/// What a report must say if this machine cannot measure a limit.
pub fn unmeasured_limits() -> Option<String> {
    let note = "Memory was not measured, and time went by the wall clock: neither /proc nor `ps` \
                shows what a process uses on this machine.";
    matches!(*PROBE, Probe::Blind).then(|| note.to_owned())
}
