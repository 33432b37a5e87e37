//! The report for GitHub Actions: annotations, and the step's summary.

use std::iter::successors;
use std::path::Path;

use super::Report;
use crate::judge::{CaseResult, Failure, Row};
use crate::report::style::plain;
use crate::report::{Window, compile_error, explain, in_ever_less_room};
use crate::solution::diagnostics::first_error;
use crate::text::{clip, printable, printable_path};

/// GitHub's runner cuts a longer message.
const MAX_ANNOTATION_BYTES: usize = 4096;
const COMPILER_LINES: usize = 60;
/// GitHub drops a summary of more than 1 MiB.
const MAX_SUMMARY_ROWS: usize = 500;
const MAX_SUMMARY_ROW_CHARS: usize = 400;

pub fn annotation_of_error(message: &str) -> String {
    annotation("error title=Could not judge", &printable(message))
}

pub fn summary_of_error(message: &str) -> String {
    format!("### ttt-judge: Could not judge\n\n{}", fenced(&(printable(message) + "\n")))
}

impl Report<'_> {
    pub fn github_annotations(&self, workspace: Option<&Path>) -> String {
        let mut text = String::new();
        if let Some(diagnostics) = &self.cases.compile_error {
            let file = &self.context.judged;
            let line = first_error(diagnostics, file).map(|error| error.line);
            let place = place(Path::new(file), line, workspace);
            let body = compile_error(diagnostics, file, Window::of_lines(COMPILER_LINES));
            text += &annotation(&format!("error {place},title=Compile Error"), &body);
        }
        text.extend(
            self.most_useful_first().into_iter().map(|row| self.annotation(row, workspace)),
        );
        for other in &self.cases.suite.passed_over {
            let place = place(&other.path, None, workspace);
            text += &annotation(&format!("warning {place},title=Not judged"), &other.to_string());
        }
        text
    }

    /// Markdown, in which all that came from a user is inside a fence.
    pub fn github_summary(&self) -> String {
        let mut text = format!("### ttt-judge: {}\n\n", self.cases.verdict());
        text += &fenced(&plain(&self.closing_screen()));
        let rows = self.most_useful_first();
        let line = |row: &Row<'_>| {
            let path = printable_path(&row.entry.path);
            let message = explain::message(row.result);
            let line =
                format!("{:13}  {path}: {}", row.result.verdict(), message.unwrap_or_default());
            clip(&line, MAX_SUMMARY_ROW_CHARS).to_string() + "\n"
        };
        if rows.len() > 1 {
            let (all, shown) = (rows.len(), rows.len().min(MAX_SUMMARY_ROWS));
            text += &format!("What did not pass, smallest first ({shown} of {all}):\n\n");
            text += &fenced(&rows.iter().take(MAX_SUMMARY_ROWS).map(line).collect::<String>());
        }
        text
    }

    /// Invalid cases, then failures from the smallest. GitHub shows ten annotations a step.
    pub fn most_useful_first(&self) -> Vec<Row<'_>> {
        let is_fault =
            |row: &Row<'_>| matches!(row.result, CaseResult::Failed(_) | CaseResult::Invalid(_));
        let mut rows: Vec<Row<'_>> = self.cases.rows().filter(is_fault).collect();
        rows.sort_by_key(|row| row.result.failure().map(Failure::rank));
        rows
    }

    fn annotation(&self, row: Row<'_>, workspace: Option<&Path>) -> String {
        let mut properties: Vec<String> = Vec::new();
        // An annotation can point only at a file in the repository.
        if row.entry.is_on_disk() {
            properties.push(place(&row.entry.path, row.result.line(), workspace));
        }
        properties.push(format!("title={}", row.result.verdict()));
        let command = format!("error {}", properties.join(","));
        let message = explain::message(row.result).unwrap_or_default();
        let details =
            row.result.failure().into_iter().flat_map(|_| in_ever_less_room(row, &self.context));
        let mut bodies = details.map(|detail| format!("{message}\n\n{detail}"));
        let fitting = bodies.find(|body| line_of(&command, body).len() <= MAX_ANNOTATION_BYTES);
        annotation(&command, &fitting.unwrap_or(message))
    }
}

/// `command` is its kind and its properties. A body that is too long loses its end.
pub(super) fn annotation(command: &str, body: &str) -> String {
    let body = plain(body);
    let mut lengths =
        successors(Some(body.len()), |&length| (length > 0).then_some(length * 9 / 10));
    let fitting = |length: usize| {
        Some(line_of(command, &clip(&body, length))).filter(|it| it.len() <= MAX_ANNOTATION_BYTES)
    };
    lengths.find_map(fitting).unwrap_or_else(|| line_of(command, ""))
}

fn line_of(command: &str, body: &str) -> String {
    format!("::{command}::{}\n", data(body))
}

/// `file=cases/a.yaml,line=3`. GitHub looks for a file from the top of its repository, which is
/// checked out at or below the `workspace`.
pub(super) fn place(file: &Path, line: Option<usize>, workspace: Option<&Path>) -> String {
    let from_the_top = || {
        let workspace = workspace?.canonicalize().ok()?;
        let folder = file.with_file_name(".").canonicalize().ok()?;
        let mut inside = folder.ancestors().take_while(|folder| folder.starts_with(&workspace));
        // A submodule's `.git` is a file.
        let top = inside.find(|folder| folder.join(".git").is_dir()).unwrap_or(&workspace);
        Some(folder.strip_prefix(top).ok()?.join(file.file_name()?))
    };
    let path = from_the_top().unwrap_or_else(|| file.strip_prefix(".").unwrap_or(file).to_owned());
    let line = line.map(|line| format!(",line={line}")).unwrap_or_default();
    format!("file={}{line}", property(&printable_path(&path)))
}

/// The fence is longer than any run of backticks in the text, so nothing in it can close it.
pub(super) fn fenced(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{text}{fence}\n\n")
}

fn data(text: &str) -> String {
    plain(text).trim_end().replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
