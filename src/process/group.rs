//! What a process group is using, through Linux's `/proc`.
//!
//! Resident memory is measured because limits on address space stop Node and the JVM from
//! starting, and turn a C program's excess into a crash like any other.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) struct Group(Vec<Stat>);

/// What `stat` says of a process or a thread. See proc(5).
struct Stat {
    folder: PathBuf,
    state: char,
    group: u64,
    /// In its own code and in the kernel, with those of its dead children.
    ticks: [u64; 2],
    threads: u64,
}

impl Stat {
    fn read(folder: PathBuf) -> Option<Self> {
        let text = read(&folder, "stat");
        // The fields from the third on. The second is a name in brackets, and may hold anything.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            state: fields.first()?.chars().next()?,
            group: field(5)?,
            ticks: [field(14)? + field(16)?, field(15)? + field(17)?],
            threads: field(20)?,
            folder,
        })
    }

    /// One figure of a file of this process, less another, in KiB.
    fn kib(&self, file: &str, whole: &str, less: &str) -> Option<u64> {
        let text = read(&self.folder, file);
        let figure = |key: &str| value(&text, key)?.parse::<u64>().ok();
        Some(figure(whole)?.saturating_sub(figure(less).unwrap_or(0)))
    }
}

impl Group {
    pub(super) fn find(leader: i32) -> Self {
        let (proc, leader) = (Path::new("/proc"), u64::from(leader.unsigned_abs()));
        // Members are younger than their leader. Once ids have wrapped, that includes the lowest.
        let newest = read(proc, "loadavg").split_whitespace().nth(4).and_then(|id| id.parse().ok());
        let newest: u64 = newest.unwrap_or(0);
        let is_younger = |id: u64| id >= leader || (newest < leader && id <= newest);
        Self(stats(proc, is_younger).filter(|stat| stat.group == leader).collect())
    }

    /// Processor time in the members' own code and in the kernel, with that of their dead children.
    pub(super) fn processor_time(&self) -> [Duration; 2] {
        [0, 1].map(|kind| {
            let ticks: u64 = self.0.iter().map(|stat| stat.ticks[kind]).sum();
            Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second().max(1))
        })
    }

    /// Whether no thread is running, or waiting for a core.
    pub(super) fn is_asleep(&self) -> bool {
        let has_running_thread =
            |stat: &Stat| stats(&stat.folder.join("task"), |_| true).any(|it| it.state == 'R');
        !self.0.iter().any(|it| it.state == 'R' || (it.threads > 1 && has_running_thread(it)))
    }

    /// Peak resident memory, less code and libraries. It is exact only near `limit_mib`.
    pub(super) fn memory_mib(&self, limit_mib: u64) -> u64 {
        let peaks: Vec<u64> =
            self.0.iter().filter_map(|stat| stat.kib("status", "VmHWM:", "RssFile:")).collect();
        let sum = peaks.iter().sum::<u64>() >> 10;
        if sum < limit_mib || peaks.len() == 1 {
            return sum;
        }
        // The sum counts a page that a fork shares once for each process. Shares are slow to read.
        // A parent that waits in `vfork` has the very same pages as its child.
        let owners = self.0.iter().filter(|stat| stat.state != 'D');
        let shares = owners.filter_map(|stat| stat.kib("smaps_rollup", "Pss:", "Pss_File:"));
        shares.sum::<u64>().max(peaks.into_iter().max().unwrap_or(0)) >> 10
    }
}

/// Whether this process was started with SIGHUP ignored, as `nohup` does.
pub fn ignores_hangups() -> bool {
    let status = read(Path::new("/proc/self"), "status");
    let ignored = value(&status, "SigIgn:").and_then(|mask| u128::from_str_radix(mask, 16).ok());
    ignored.is_some_and(|mask| mask & 1 == 1)
}

/// The processes or threads in a folder whose ids are wanted.
fn stats(folder: &Path, is_wanted: impl Fn(u64) -> bool) -> impl Iterator<Item = Stat> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        is_wanted(id).then(|| Stat::read(entry.path()))?
    })
}

/// Empty if the process has gone.
fn read(folder: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
}

fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()
}
