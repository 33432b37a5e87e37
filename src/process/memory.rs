//! Weighs a process group through Linux's `/proc`. Elsewhere every group weighs nothing.
//!
//! Resident memory is measured because limits on address space stop Node and the JVM from
//! starting, and turn a C program's excess into a crash like any other.

use std::fs;

/// The sum of each member's peak resident memory, less its code and libraries.
pub(super) fn peak_kib(group: u32) -> u64 {
    // Members are younger than their leader. Once ids have wrapped, that includes the lowest.
    let newest = fs::read_to_string("/proc/loadavg").ok().and_then(|text| word(&text, 4));
    let wrapped_to = newest.filter(|&newest| newest < u64::from(group)).unwrap_or(0);
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse::<u64>().ok())
        .filter(|&pid| pid >= u64::from(group) || pid <= wrapped_to)
        .filter_map(|pid| member_kib(pid, group))
        .sum()
}

fn member_kib(pid: u64, group: u32) -> Option<u64> {
    let read = |name: &str| {
        Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{name}")).ok()?).into_owned())
    };
    // The fields follow the command's name, which is in brackets and may hold anything.
    if word(read("stat")?.rsplit_once(')')?.1, 2)? != u64::from(group) {
        return None;
    }
    let status = read("status")?;
    let field = |name: &str| word(status.split_once(name)?.1, 0);
    Some(field("VmHWM:")?.saturating_sub(field("RssFile:").unwrap_or(0)))
}

fn word(text: &str, index: usize) -> Option<u64> {
    text.split_whitespace().nth(index)?.parse().ok()
}
