//! Crashes in C and C++. The driver reports addresses, which are looked up here.

use std::fs;

use crate::user_code::language::tool::Tool;
use crate::user_code::language::{Build, CrashFormat};

const MAX_PLACES: usize = 4;
/// The sanitizer draws this above its report, even when the driver writes the report.
const RULE: &str = "=================================================================";
const ASSERTION: &str = "Assertion ";

pub(in crate::user_code::language) const CRASHES: CrashFormat = CrashFormat {
    opens_report: |line| {
        ["terminate called", "libc++abi: ", ASSERTION, RULE]
            .iter()
            .any(|start| line.starts_with(start))
            || line.contains(": Assertion ")
    },
    is_out_of_memory: |report| {
        report.starts_with("terminate called after throwing an instance of 'std::bad_alloc'")
            || report.contains("ERROR: AddressSanitizer: requested allocation size")
    },
};

/// Replaces the addresses in a report with the solution's lines, innermost first.
pub(super) fn with_lines(build: &Build, report: &str) -> String {
    let mut parts = report.split("\n@");
    let cause = parts.next().unwrap_or_default().trim_start_matches(RULE).trim();
    // A failed assertion starts with its place, which is usually deep in a library.
    let cause = cause.find(": Assertion ").map_or(cause, |place| &cause[place + 2..]);

    let source = fs::read_to_string(&build.folder.copy).unwrap_or_default();
    let mut text = cause.to_owned();
    for number in line_numbers(build, parts.collect()).into_iter().take(MAX_PLACES) {
        let code = source.lines().nth(number - 1).unwrap_or_default().trim();
        text += &format!("\n  at {}:{number}:  {code}", build.folder.copy.display());
    }
    text.trim_start_matches('\n').to_owned()
}

/// The solution's lines among these addresses. There are none if `addr2line` is missing.
fn line_numbers(build: &Build, addresses: Vec<&str>) -> Vec<usize> {
    if addresses.is_empty() {
        return Vec::new();
    }
    let addr2line = Tool::find("ADDR2LINE", "addr2line", "binutils")
        .with(["-i", "-e"])
        .with([build.folder.path("solution")])
        .with(addresses);
    let Ok((_, places)) = build.run_tool(&addr2line, "") else { return Vec::new() };
    let copy = format!("{}:", build.folder.copy.file_name().unwrap_or_default().display());
    let number = |place: &str| place.split_once(&copy)?.1.split(' ').next()?.parse().ok();
    let mut numbers: Vec<usize> = places.lines().filter_map(number).collect();
    // Line 0 means that the compiler merged code from several lines.
    numbers.retain(|&number| number > 0);
    numbers.dedup();
    numbers
}
