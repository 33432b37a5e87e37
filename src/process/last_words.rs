//! A runtime's own account of a crash, which it writes after whatever the solution printed.

/// How the account starts, and how its cause starts when memory was refused.
const ACCOUNTS: [(&str, Option<&str>); 11] = [
    (PYTHON, Some("MemoryError")),
    ("Exception in thread \"", Some("Exception in thread \"main\" java.lang.OutOfMemoryError")),
    ("terminate called", Some("terminate called after throwing an instance of 'std::bad_alloc'")),
    ("libc++abi: ", None),
    ("FATAL ERROR: ", Some("FATAL ERROR: ")),
    ("thread '", None),
    ("memory allocation of ", Some("memory allocation of ")),
    ("panic: ", None),
    ("fatal error: ", Some("fatal error: runtime: out of memory")),
    ("ERROR: AddressSanitizer: ", Some("ERROR: AddressSanitizer: requested allocation size")),
    ("Assertion ", None),
];
/// The one runtime that gives the cause last.
const PYTHON: &str = "Traceback (most recent call last):";

#[derive(Default)]
pub(crate) struct LastWords {
    pub(crate) report: String,
    pub(crate) is_out_of_memory: bool,
}

/// A line without the process id that a sanitizer puts first, or the place of an assertion.
fn without_preamble(line: &str) -> &str {
    match line.split_once(": Assertion ") {
        Some((place, _)) => &line[place.len() + 2..],
        None => line.trim_start_matches(|c: char| c == '=' || c.is_ascii_digit()),
    }
}

/// Takes the account off the end of standard error.
pub(crate) fn take(stderr: &mut String) -> LastWords {
    let mut start = stderr.len();
    let found = stderr.split_inclusive('\n').rev().find_map(|line| {
        start -= line.len();
        ACCOUNTS.iter().find(|(opening, _)| without_preamble(line).starts_with(opening))
    });
    let Some(&(opening, out_of_memory)) = found else { return LastWords::default() };
    let account = stderr.split_off(start);
    let account = account.split("Shadow bytes around").next().unwrap_or_default().trim_end();
    let (first, rest) = account.split_once('\n').unwrap_or((account, ""));
    let report = format!("{}\n{rest}", without_preamble(first));
    let cause = if opening == PYTHON { report.lines().next_back() } else { report.lines().next() };
    let is_out_of_memory =
        cause.zip(out_of_memory).is_some_and(|(cause, it)| cause.starts_with(it));
    LastWords { report, is_out_of_memory }
}
