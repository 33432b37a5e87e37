//! What a process group is using, through Linux's `/proc`.
//!
//! Resident memory is measured because limits on address space stop Node and the JVM from
//! starting, and turn a C program's excess into a crash like any other.

use std::fs;
use std::time::Duration;

use procfs::process::{Process, Stat};
use procfs::{Current, LoadAverage};

pub(super) struct Group(Vec<(Process, Stat)>);

impl Group {
    pub(super) fn find(leader: i32) -> Self {
        // Members are younger than their leader. Once ids have wrapped, that includes the lowest.
        let newest = LoadAverage::current().map_or(0, |load| load.latest_pid.cast_signed());
        let is_younger = |&pid: &i32| pid >= leader || (newest < leader && pid <= newest);
        // `procfs::all_processes` would open every process on the machine, a hundred times a second.
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let member = |pid: i32| {
            let process = Process::new(pid).ok()?;
            process.stat().ok().filter(|stat| stat.pgrp == leader).map(|stat| (process, stat))
        };
        Self(pids.filter(is_younger).filter_map(member).collect())
    }

    /// Processor time in the members' own code and in the kernel, with that of their dead children.
    pub(super) fn processor_time(&self) -> [Duration; 2] {
        let total = |ticks: fn(&Stat) -> u64| {
            let ticks: u64 = self.0.iter().map(|(_, stat)| ticks(stat)).sum();
            Duration::from_millis(ticks * 1000 / procfs::ticks_per_second().max(1))
        };
        [
            total(|it| it.utime + it.cutime.unsigned_abs()),
            total(|it| it.stime + it.cstime.unsigned_abs()),
        ]
    }

    /// Whether no thread is running, or waiting for a core.
    pub(super) fn is_asleep(&self) -> bool {
        let has_running_thread = |process: &Process| {
            let mut threads = process.tasks().into_iter().flatten().flatten();
            threads.any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'))
        };
        !self.0.iter().any(|(process, stat)| {
            stat.state == 'R' || (stat.num_threads > 1 && has_running_thread(process))
        })
    }

    /// Peak resident memory, less code and libraries. It is exact only near `limit_mib`.
    pub(super) fn memory_mib(&self, limit_mib: u64) -> u64 {
        let peak_kib = |(process, _): &(Process, Stat)| {
            let status = process.status().ok()?;
            Some(status.vmhwm?.saturating_sub(status.rssfile.unwrap_or(0)))
        };
        let peaks: Vec<u64> = self.0.iter().filter_map(peak_kib).collect();
        let sum = peaks.iter().sum::<u64>() >> 10;
        if sum < limit_mib || peaks.len() == 1 {
            return sum;
        }
        // The sum counts a page that a fork shares once for each process. Shares are slow to read.
        let share_bytes = |(process, _): &(Process, Stat)| {
            let rollup = process.smaps_rollup().ok()?.memory_map_rollup.0.pop()?.extension.map;
            Some(rollup.get("Pss")?.saturating_sub(rollup.get("Pss_File").copied().unwrap_or(0)))
        };
        // A parent that waits in `vfork` has the very same pages as its child.
        let owners = self.0.iter().filter(|(_, stat)| stat.state != 'D');
        let shares = owners.filter_map(share_bytes).sum::<u64>() >> 20;
        shares.max(peaks.into_iter().max().unwrap_or(0) >> 10)
    }
}

/// Whether this process was started with SIGHUP ignored, as `nohup` does.
pub fn ignores_hangups() -> bool {
    Process::myself().and_then(|myself| myself.status()).is_ok_and(|status| status.sigign & 1 == 1)
}
