//! The report for GitHub Actions: annotations, and the step's summary.

use super::Report;
use crate::judge::{CaseResult, Row};
use crate::report::style::plain;
use crate::report::{Room, compile_error, explain, in_full};
use crate::text::{clip, count, printable_path};

const COMPILER_LINES: usize = 60;
/// GitHub drops a summary of more than 1 MiB.
const MAX_SUMMARY_ROWS: usize = 500;
const MAX_SUMMARY_ROW_CHARS: usize = 400;

impl Report<'_> {
    pub fn github_annotations(&self) -> String {
        let compiler = self.cases.compile_error.iter().map(|diagnostics| {
            format!(
                "::error title=Compile Error::{}\n",
                data(&compile_error(diagnostics, &self.context.judged, COMPILER_LINES))
            )
        });
        let cases = self.most_useful_first().into_iter().map(|row| self.annotation(row));
        compiler.chain(cases).collect::<String>() + &plain(&self.verdict_line()) + "\n"
    }

    /// Markdown, in which all that came from a user is inside a fence.
    pub fn github_summary(&self) -> String {
        let mut text = format!("### ttt-judge: {}\n\n", self.cases.verdict());
        text += &fenced(&plain(&self.closing_screen()));
        let rows = self.most_useful_first();
        let line = |row: &Row<'_>| {
            let (path, message) = (printable_path(&row.entry.path), explain::message(row.result));
            let line =
                format!("{:13}  {path}: {}", row.result.verdict(), message.unwrap_or_default());
            clip(&line, MAX_SUMMARY_ROW_CHARS).to_string() + "\n"
        };
        if rows.len() > 1 {
            let cut = (rows.len() > MAX_SUMMARY_ROWS)
                .then(|| format!("The first {MAX_SUMMARY_ROWS} of "));
            text += &format!(
                "{}{} that did not pass, smallest first:\n\n",
                cut.unwrap_or_default(),
                count(rows.len(), "case")
            );
            text += &fenced(&rows.iter().take(MAX_SUMMARY_ROWS).map(line).collect::<String>());
        }
        text
    }

    /// Invalid cases, then failures from the smallest. GitHub shows ten annotations a step.
    pub(crate) fn most_useful_first(&self) -> Vec<Row<'_>> {
        let is_fault =
            |row: &Row<'_>| matches!(row.result, CaseResult::Failed(_) | CaseResult::Invalid(_));
        let mut rows: Vec<Row<'_>> = self.cases.rows().filter(is_fault).collect();
        rows.sort_by_key(|row| row.result.failure().map(|failure| failure.game().size()));
        rows
    }

    fn annotation(&self, row: Row<'_>) -> String {
        let mut properties: Vec<String> = Vec::new();
        // An annotation can point only at a file in the repository.
        if row.entry.is_on_disk() {
            let path = row.entry.path.strip_prefix(".").unwrap_or(&row.entry.path);
            properties.push(format!("file={}", property(&printable_path(path))));
            properties.extend(row.result.line().map(|line| format!("line={line}")));
        }
        properties.push(format!("title={}", row.result.verdict()));
        let mut body = explain::message(row.result).unwrap_or_default();
        if row.result.failure().is_some() {
            body += &format!("\n\n{}", in_full(row, &self.context, Room::Ample));
        }
        format!("::error {}::{}\n", properties.join(","), data(&body))
    }
}

/// The fence is longer than any run of backticks in the text, so nothing in it can close it.
fn fenced(text: &str) -> String {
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
