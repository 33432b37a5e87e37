//! Adds up the time that is a solution's own: all of its processor time, and the time that it
//! spends asleep. Waiting for a core is neither, and nor is a pause of the judge.

use std::time::Duration;

use super::{Member, Sample};

/// It reads no clock itself: the caller says how much time has passed.
pub struct Meter {
    /// A longer gap between two samples means that the judge itself was held up.
    longest_gap: Duration,
    /// Most games end before their first sample, and so cost none.
    previous: Option<Vec<Member>>,
    used: Duration,
}

impl Meter {
    /// `interval` is how often samples are due.
    pub fn new(interval: Duration) -> Self {
        Self { longest_gap: 5 * interval, previous: None, used: Duration::ZERO }
    }

    pub fn used(&self) -> Duration {
        self.used
    }

    /// `gap` is the time since the sample before.
    pub fn record(&mut self, sample: Sample, gap: Duration) {
        let gap = gap.min(self.longest_gap);
        if let Some(previous) = &self.previous {
            for member in &sample.members {
                self.used += time_since(previous, member, gap);
            }
            if !sample.members.iter().any(|member| member.is_running) {
                self.used += gap;
            }
        }
        self.previous = Some(sample.members);
    }
}

fn time_since(previous: &[Member], member: &Member, gap: Duration) -> Duration {
    match previous.iter().find(|earlier| earlier.id == member.id) {
        Some(earlier) => member.processor_time.saturating_sub(earlier.processor_time),
        // A process that lives for a moment never shows any processor time. Without this, a loop
        // of such processes would never run out of time.
        None if member.is_running => member.processor_time.max(gap),
        None => member.processor_time,
    }
}
