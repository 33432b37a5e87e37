//! A runtime's own report of a crash, which it writes after whatever the solution printed.

#[derive(Clone, Copy)]
pub struct CrashFormat {
    /// Whether a line is the first of a report.
    pub(super) opens_report: fn(&str) -> bool,
    /// Whether a report says that memory was refused.
    pub(super) is_out_of_memory: fn(&str) -> bool,
}

#[derive(Default)]
pub struct CrashReport {
    pub text: String,
    pub is_out_of_memory: bool,
}

impl CrashFormat {
    /// Takes the last report, in any of these formats, off the end of standard error.
    pub fn take_report(formats: &[Self], stderr: &mut String) -> Option<CrashReport> {
        let mut start = stderr.len();
        let format = stderr.split_inclusive('\n').rev().find_map(|line| {
            start -= line.len();
            formats.iter().find(|format| (format.opens_report)(line))
        })?;
        let report = stderr.split_off(start);
        // A sanitizer goes on with a map of memory, which would crowd out the cause.
        let text = report.split("Shadow bytes around").next().unwrap_or_default().trim_end();
        Some(CrashReport {
            text: format!("{text}\n"),
            is_out_of_memory: (format.is_out_of_memory)(text),
        })
    }
}
