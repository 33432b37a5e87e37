//! The room that output has, and prose wrapped to it.

use std::sync::LazyLock;

use regex::Regex;
use textwrap::core::{Word, display_width};
use textwrap::wrap_algorithms::wrap_first_fit;

use super::style::plain;
use crate::advice::split_at_command;

/// What no line break may part, with the spaces after it: a word, and with it any stretch that is
/// in bold or between backticks, a value after `=`, and a unit of time. A CI runner would take a
/// line that starts with `::` for a command.
static UNBROKEN: LazyLock<Result<Regex, regex::Error>> = LazyLock::new(|| {
    Regex::new(r"(?:\x1b\[1m[^\x1b]*\x1b\[0m|`[^`]*`| +::| = | [mnµ]?s\b|[^ ])+ *")
});

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub columns: usize,
    /// Those that a closing screen may take.
    pub rows: usize,
}

/// That of a pipe or a file, where nothing is wrapped.
impl Default for Window {
    fn default() -> Self {
        Self::of_lines(45)
    }
}

impl Window {
    /// Room for this many lines of any length.
    pub fn of_lines(rows: usize) -> Self {
        Self { columns: usize::MAX, rows }
    }

    /// Breaks long lines at spaces. Commands, paths and quoted code stay whole.
    pub fn wrap(self, text: &str) -> String {
        let lines: Vec<String> = text.split('\n').map(|line| self.wrap_line(line)).collect();
        lines.join("\n")
    }

    /// How many rows a text takes once it is wrapped. The terminal folds what is still too long.
    pub fn rows_of(self, text: &str) -> usize {
        self.wrap(text).lines().map(|line| display_width(line).div_ceil(self.columns).max(1)).sum()
    }

    fn wrap_line(self, line: &str) -> String {
        if display_width(line) <= self.columns || plain(line).starts_with("  |") {
            return line.to_owned();
        }
        let Ok(unbroken) = &*UNBROKEN else { return line.to_owned() };
        let text = line.trim_start_matches(' ');
        let indent = &line[..line.len() - text.len()];
        let width = self.columns.saturating_sub(indent.len());

        let (prose, command) = split_at_command(text);
        let pieces = unbroken.find_iter(prose).map(|piece| piece.as_str()).chain(command);
        let words: Vec<Word<'_>> = pieces.map(Word::from).collect();
        let mut wrapped = indent.to_owned();
        for (index, row) in wrap_first_fit(&words, &[width as f64]).into_iter().enumerate() {
            // A new row would not save so long a command from being folded.
            if index > 0 && row.iter().all(|word| display_width(word) <= width) {
                wrapped = format!("{}\n{indent}", wrapped.trim_end());
            }
            wrapped.extend(row.iter().flat_map(|word| [word.word, word.whitespace]));
        }
        wrapped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::style::{STRONG, paint};

    #[test]
    fn prose_breaks_at_spaces_and_what_may_be_copied_stays_whole() {
        let wrap = |text: &str| plain(&Window { columns: 24, rows: 24 }.wrap(text));
        let lines = [
            ("Move 5 completes the anti-diagonal.\n", "Move 5 completes the\nanti-diagonal.\n"),
            ("  An indented line keeps its indent", "  An indented line keeps\n  its indent"),
            ("Rerun: ttt-judge run a.yaml", "Rerun:\nttt-judge run a.yaml"),
            ("Rerun: cargo run -- run a.yaml", "Rerun:\ncargo run -- run a.yaml"),
            (
                "Try: cc a.c && ttt-judge submit --cmd ./a",
                "Try: cc a.c && ttt-judge submit --cmd ./a",
            ),
            ("You can use `ttt-judge fix a` here", "You can use\n`ttt-judge fix a` here"),
            ("  | quoted code is left as it is", "  | quoted code is left as it is"),
            ("A name may well have an ::error", "A name may well have\nan ::error"),
            (
                &format!("WRONG ANSWER  {}", paint(STRONG, "my own case")),
                "WRONG ANSWER\nmy own case",
            ),
        ];
        for (line, wrapped) in lines {
            assert_eq!(wrap(line), wrapped);
            assert_eq!(Window::default().wrap(line), line);
        }
    }
}
