//! The time that is a solution's own: its processor time, and the time that it spends asleep.
//! Waiting for a core, for the judge, or through a pause of the judge is neither.

use std::time::{Duration, Instant};

/// How often a process is looked at.
pub(super) const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that the judge itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub(crate) struct Clock {
    left: Duration,
    last_look: Instant,
    /// The most processor time seen, in the solution's code and in the kernel. Most games end
    /// before the first look, and so cost none.
    processor_time: Option<[Duration; 2]>,
}

/// What a process group has been doing since the last look.
pub(super) struct Look {
    pub(super) processor_time: [Duration; 2],
    pub(super) is_asleep: bool,
    /// It both printed and answered, so its time in the kernel went on carrying prints.
    pub(super) is_printing: bool,
}

impl Clock {
    pub(crate) fn start(limit: Duration) -> Self {
        Self { left: limit, last_look: Instant::now(), processor_time: None }
    }

    pub(super) fn is_due(&self) -> bool {
        self.last_look.elapsed() >= TICK
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.left.is_zero()
    }

    pub(super) fn charge(&mut self, look: &Look) {
        let gap = std::mem::replace(&mut self.last_look, Instant::now()).elapsed();
        let seen = self.processor_time.get_or_insert(look.processor_time);
        let [own, kernel] = [0, 1].map(|kind| {
            let used = look.processor_time[kind].saturating_sub(seen[kind]);
            seen[kind] += used;
            used
        });
        let kernel = if look.is_printing { Duration::ZERO } else { kernel };
        let asleep = if look.is_asleep { gap.min(LONGEST_GAP) } else { Duration::ZERO };
        self.left = self.left.saturating_sub(own + kernel + asleep);
    }
}
