//! Without `/proc` a group weighs nothing and seems asleep, so its time is the wall clock's.

use std::time::Duration;

pub(super) struct Group;

impl Group {
    pub(super) fn find(_leader: i32) -> Self {
        Self
    }

    pub(super) fn processor_time(&self) -> [Duration; 2] {
        [Duration::ZERO; 2]
    }

    pub(super) fn is_asleep(&self) -> bool {
        true
    }

    pub(super) fn memory_mib(&self, _limit_mib: u64) -> u64 {
        0
    }
}

pub fn ignores_hangups() -> bool {
    false
}
