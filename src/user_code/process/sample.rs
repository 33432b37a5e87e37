//! What a process group is using at one moment.

use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub members: Vec<Member>,
    /// Resident memory. A limit on address space would stop Node and the JVM from starting.
    pub memory_mib: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub id: u32,
    /// In its own code and in the kernel, since it started.
    pub processor_time: Duration,
    /// Whether one of its threads is on a core, or waiting for one.
    pub is_running: bool,
}
