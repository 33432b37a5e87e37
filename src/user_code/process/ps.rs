//! Samples a process group through `ps`, where there is no `/proc`, as on macOS.

use std::process::{Command, Stdio};
use std::time::Duration;

use super::{Member, Sample};

struct Row {
    member: Member,
    group: u32,
    resident_kib: u64,
}

pub(super) fn shows_memory_of(id: u32) -> bool {
    rows().iter().any(|row| row.member.id == id && row.resident_kib > 0)
}

pub(super) fn sample(group: u32) -> Sample {
    let mut rows = rows();
    rows.retain(|row| row.group == group);
    Sample {
        members: rows.iter().map(|row| row.member).collect(),
        // `ps` does not show which pages a fork shares, so a sum could fail a right solution.
        memory_mib: rows.iter().map(|row| row.resident_kib >> 10).max().unwrap_or(0),
    }
}

/// Empty if `ps` fails.
fn rows() -> Vec<Row> {
    let mut ps = Command::new("ps");
    ps.arg("-A").env("LC_ALL", "C").stdin(Stdio::null());
    for column in ["pid=", "pgid=", "state=", "rss=", "time="] {
        ps.args(["-o", column]);
    }
    let table = ps.output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&table).lines().filter_map(parse_row).collect()
}

fn parse_row(line: &str) -> Option<Row> {
    let cells: Vec<&str> = line.split_whitespace().collect();
    let [id, group, state, resident, time] = cells[..] else { return None };
    let member = Member {
        id: id.parse().ok()?,
        processor_time: parse_time(time)?,
        is_running: state.starts_with('R'),
    };
    Some(Row { member, group: group.parse().ok()?, resident_kib: resident.parse().ok()? })
}

/// `minutes:seconds.hundredths` on macOS, and `[days-]hours:minutes:seconds` elsewhere.
fn parse_time(text: &str) -> Option<Duration> {
    let (days, clock) = text.split_once('-').unwrap_or(("0", text));
    let mut seconds = 0.0;
    for part in clock.split(':') {
        seconds = seconds * 60.0 + part.parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(days.parse::<f64>().ok()? * 86_400.0 + seconds).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_read_as_macos_and_linux_write_them() {
        let lines = [
            ("  501   498 R+   20480   1:02.50", true, 62_500),
            ("501 498 S 20480 1-01:00:02", false, 90_002_000),
        ];
        for (line, is_running, milliseconds) in lines {
            let row = parse_row(line).unwrap();
            let processor_time = Duration::from_millis(milliseconds);
            assert_eq!(row.member, Member { id: 501, processor_time, is_running });
            assert_eq!((row.group, row.resident_kib), (498, 20480));
        }
    }
}
