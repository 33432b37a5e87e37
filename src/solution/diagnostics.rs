//! Finds what a compiler says about the user's own file, in the layout of any of our compilers.

/// One thing that a compiler says about a line.
#[derive(Debug, PartialEq, Eq)]
pub struct Diagnostic<'a> {
    /// The index of its first line in the compiler's output.
    pub start: usize,
    /// The line of the user's file, from 1.
    pub line: usize,
    /// Without the place, as in "error: expected ';'".
    pub message: &'a str,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Error,
    Warning,
    /// Such as the call that led to an error inside a template.
    Context,
}

impl Diagnostic<'_> {
    /// Otherwise it only accompanies an error, which may lie in another file.
    pub fn is_error(&self) -> bool {
        self.kind == Kind::Error
    }
}

/// The first error at a line of `file`, or else the first of its lines that led to one.
pub fn first_error<'a>(output: &'a str, file: &str) -> Option<Diagnostic<'a>> {
    let first = |kind: Kind| about(output, file).into_iter().find(|found| found.kind == kind);
    first(Kind::Error).or_else(|| first(Kind::Context))
}

/// Each warning about a line of `file`, once, as "a.cpp:20: warning: …".
pub fn warnings(output: &str, file: &str) -> Vec<String> {
    let mut warnings: Vec<String> = Vec::new();
    for Diagnostic { line, message, kind, .. } in about(output, file) {
        let warning = format!("{file}:{line}: {message}");
        if kind == Kind::Warning && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    warnings
}

/// The innermost line of `file` in a runtime's report of a crash.
pub fn line_of_crash(report: &str, file: &str) -> Option<usize> {
    let is_whole_name = |before: &str| !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    let places = report.lines().filter_map(|line| split_at_place(line, file));
    let mut lines = places.filter(|(before, ..)| is_whole_name(before)).map(|(_, line, _)| line);
    // Python alone puts the innermost call last.
    if report.starts_with("Traceback") { lines.next_back() } else { lines.next() }
}

/// The one line that best says why a file does not compile.
pub fn summary(output: &str, file: &str) -> String {
    if let Some(error) = first_error(output, file).filter(Diagnostic::is_error) {
        return format!("line {}: {}", error.line, error.message);
    }
    // A linker names what is missing, and then says only that it failed.
    let missing = output.lines().find_map(|line| line.get(line.find("undefined reference")?..));
    let error = output.lines().find(|line| line.to_lowercase().contains("error"));
    match missing.or(error) {
        Some(line) => line.trim().to_owned(),
        None => Vec::from_iter(output.lines().filter(|line| !line.starts_with('#'))).join(" "),
    }
}

fn about<'a>(output: &'a str, file: &str) -> Vec<Diagnostic<'a>> {
    let lines: Vec<&str> = output.lines().collect();
    let diagnostic = |index: usize| {
        let (before, line, after) = split_at_place(lines[index], file)?;
        let (start, message) = match before.trim() {
            // rustc gives the message first, and the place on the next line.
            "-->" => (index.checked_sub(1)?, lines[index - 1]),
            // GCC 16 indents a note, and gives its place a line of its own.
            "" if after.is_empty() && !before.is_empty() => (index, "note"),
            // Python and Node quote the code, and then name the error.
            "" | "File \"" if after.is_empty() => {
                let named = lines[index + 1..].iter().take(8).find(|line| names_an_error(line));
                (index, named.copied().unwrap_or("error"))
            }
            "" => (index, after),
            _ => return None,
        };
        Some(Diagnostic { start, line, message, kind: kind_of(message) })
    };
    (0..lines.len()).filter_map(diagnostic).collect()
}

fn names_an_error(line: &str) -> bool {
    line.split([' ', ':']).next().is_some_and(|word| word.ends_with("Error"))
}

fn kind_of(message: &str) -> Kind {
    let label = message.split(':').next().unwrap_or_default();
    if label.starts_with("warning") || label.ends_with("Warning") {
        Kind::Warning
    } else if ["note", "help", "required "].iter().any(|start| label.starts_with(start)) {
        Kind::Context
    } else {
        Kind::Error
    }
}

/// Splits at `file:3:7:`, `file(3,7):` or `file", line 3`, and reads the line's number.
fn split_at_place<'a>(text: &'a str, file: &str) -> Option<(&'a str, usize, &'a str)> {
    let (before, place) = text.split_once(file)?;
    let place = [":", "(", "\", line "].iter().find_map(|mark| place.strip_prefix(mark))?;
    let digits = place.split(|c: char| !c.is_ascii_digit()).next()?;
    let after = place.trim_start_matches(|c: char| c.is_ascii_digit() || ":,)".contains(c));
    Some((before, digits.parse().ok()?, after.trim()))
}
