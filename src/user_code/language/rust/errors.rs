//! rustc's errors, as they concern the user's own file.

use crate::solution::diagnostics::first_error;

/// The site's imports may supply a missing name. They also give the comment that closes its
/// template something to document. Errors of syntax come before both.
pub(super) fn up_to_a_need_of_the_site(output: &str) -> String {
    let signs = ["cannot find", "failed to resolve", "unresolved", "after doc comment"];
    let needs_the_site = |error: &&str| {
        let heading = error.lines().next().unwrap_or_default();
        signs.iter().any(|sign| heading.contains(sign))
    };
    output.split_inclusive("\n\n").take_while(|error| !needs_the_site(error)).collect()
}

/// A warning does not count, since it is no reason for the build's failure.
pub(super) fn has_error_naming(name: &str, diagnostics: &str) -> bool {
    let quoted = format!("`{name}`");
    diagnostics.split("\n\n").any(|it| it.starts_with("error") && it.contains(&quoted))
}

/// If a function does not fit the judge's call, the error lies in the driver and only a note in the
/// user's `file`. This moves the error to the place of its note.
pub(super) fn of_our_calls(diagnostics: &str, file: &str) -> Option<String> {
    let note = first_error(diagnostics, file).filter(|found| !found.is_error())?;
    let lines: Vec<&str> = diagnostics.lines().collect();
    let heading = lines[..note.start].iter().rfind(|line| line.starts_with("error"))?;
    let is_quote = |line: &&&str| line.contains("-->") || line.contains(" |");
    let quote = lines[note.start + 1..].iter().take_while(is_quote);
    Some([heading].into_iter().chain(quote).map(|line| format!("{line}\n")).collect())
}
