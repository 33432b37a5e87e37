//! Samples a process group through Linux's `/proc`. See proc(5).

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::child::clock_ticks_per_second;
use super::{Member, Sample};

pub(super) struct Procfs {
    root: PathBuf,
}

/// What the file `stat` says of a process or a thread.
struct Stat {
    id: u32,
    folder: PathBuf,
    state: char,
    group: u64,
    ticks: u64,
    threads: u64,
}

impl Procfs {
    pub(super) fn at(root: PathBuf) -> Self {
        Self { root }
    }

    pub(super) fn shows_memory(&self) -> bool {
        peak_kib(&self.root.join("self")).is_some()
    }

    pub(super) fn sample(&self, group: u32, limit_mib: u64) -> Sample {
        // Members are younger than their leader. Once ids have wrapped, that includes the lowest.
        let newest = self.newest_id().unwrap_or(0);
        let is_younger = |id: u32| id >= group || (newest < group && id <= newest);
        let stats: Vec<Stat> = stats_in(&self.root, is_younger)
            .filter(|stat| stat.group == u64::from(group))
            .collect();
        Sample {
            members: stats.iter().map(Stat::member).collect(),
            memory_mib: memory_kib(&stats, limit_mib << 10) >> 10,
        }
    }

    fn newest_id(&self) -> Option<u32> {
        read(&self.root, "loadavg").split_whitespace().nth(4)?.parse().ok()
    }
}

impl Stat {
    fn read(id: u32, folder: PathBuf) -> Option<Self> {
        let text = read(&folder, "stat");
        // The fields from the third on. The second is a name in brackets, and may hold anything.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let user_ticks = field(14)?;
        let kernel_ticks = field(15)?;
        Some(Self {
            id,
            state: fields.first()?.chars().next()?,
            group: field(5)?,
            ticks: user_ticks + kernel_ticks,
            threads: field(20)?,
            folder,
        })
    }

    fn member(&self) -> Member {
        let has_running_thread =
            || stats_in(&self.folder.join("task"), |_| true).any(|thread| thread.state == 'R');
        let milliseconds = self.ticks * 1000 / clock_ticks_per_second().max(1);
        Member {
            id: self.id,
            processor_time: Duration::from_millis(milliseconds),
            is_running: self.state == 'R' || (self.threads > 1 && has_running_thread()),
        }
    }
}

/// The group's resident memory, less code and libraries. It is exact only near the limit.
fn memory_kib(stats: &[Stat], limit_kib: u64) -> u64 {
    let peaks: Vec<u64> = stats.iter().filter_map(|stat| peak_kib(&stat.folder)).collect();
    let sum: u64 = peaks.iter().sum();
    if sum < limit_kib || peaks.len() == 1 {
        return sum;
    }
    // The sum counts a page that a fork shares once for each process. Shares are slow to read.
    // A parent that waits in `vfork`, in state D, has the very same pages as its child.
    let owners = stats.iter().filter(|stat| stat.state != 'D');
    let shares: u64 = owners.filter_map(|stat| share_kib(&stat.folder)).sum();
    shares.max(peaks.into_iter().max().unwrap_or(0))
}

/// Some sandboxes, such as gVisor, keep no peak. The present size then stands for it.
fn peak_kib(folder: &Path) -> Option<u64> {
    let status = read(folder, "status");
    let peak = number(&status, "VmHWM:").or_else(|| number(&status, "VmRSS:"))?;
    Some(peak.saturating_sub(number(&status, "RssFile:").unwrap_or(0)))
}

fn share_kib(folder: &Path) -> Option<u64> {
    let rollup = read(folder, "smaps_rollup");
    Some(number(&rollup, "Pss:")?.saturating_sub(number(&rollup, "Pss_File:").unwrap_or(0)))
}

/// The processes or threads in a folder whose ids are wanted.
fn stats_in(folder: &Path, is_wanted: impl Fn(u32) -> bool) -> impl Iterator<Item = Stat> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        let id: u32 = entry.file_name().to_str()?.parse().ok()?;
        if is_wanted(id) { Stat::read(id, entry.path()) } else { None }
    })
}

/// Empty if the process has gone.
fn read(folder: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
}

fn number(text: &str, key: &str) -> Option<u64> {
    let value = text.lines().find_map(|line| line.strip_prefix(key))?;
    value.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_the_peak_or_else_the_present_size() {
        let statuses = [
            ("VmHWM:\t 9216 kB\nVmRSS:\t 4096 kB\nRssFile:\t 1024 kB\n", 8),
            ("VmRSS:\t 307200 kB\n", 300),
        ];
        for (status, mib) in statuses {
            let root = tempfile::tempdir().unwrap();
            let folder = root.path().join("7");
            fs::create_dir(&folder).unwrap();
            let stat = "7 (a) b) S 1 7 7 0 -1 0 0 0 0 0 0 0 0 0 20 0 1 0";
            fs::write(folder.join("stat"), stat).unwrap();
            fs::write(folder.join("status"), status).unwrap();
            assert_eq!(Procfs::at(root.path().into()).sample(7, 64).memory_mib, mib);
        }
    }
}
