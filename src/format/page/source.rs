//! The lines of a class around the one at fault. `main.js` states their shape.

use std::fs::File;

use serde_json::{Value, json};

use crate::report::Context;
use crate::solution::diagnostics::{first_error, line_of_crash};
use crate::text::{self, clip, printable};

const MAX_LINE_CHARS: usize = 200;

pub(super) struct Source<'a> {
    path: &'a str,
    /// Empty unless a class was judged.
    text: String,
}

impl<'a> Source<'a> {
    pub(super) fn read(context: &'a Context) -> Self {
        let path = &context.judged;
        let text = context.is_class.then(|| File::open(path).and_then(text::read).ok()).flatten();
        Self { path, text: text.unwrap_or_default() }
    }

    pub(super) fn at_compile_error(&self, output: &str) -> Option<Value> {
        self.excerpt(first_error(output, self.path)?.line, 3)
    }

    pub(super) fn at_crash(&self, report: &str) -> Option<Value> {
        self.excerpt(line_of_crash(report, self.path)?, 1)
    }

    fn excerpt(&self, line: usize, lines_around: usize) -> Option<Value> {
        self.text.lines().nth(line.checked_sub(1)?)?;
        let first = line.saturating_sub(lines_around).max(1);
        let shown = |text: &str| printable(&clip(&text.replace('\t', "    "), MAX_LINE_CHARS));
        let lines = self.text.lines().take(line + lines_around).skip(first - 1).map(shown);
        let place = printable(&format!("{}:{line}", self.path));
        Some(
            json!({ "place": place, "first": first, "line": line, "lines": Vec::from_iter(lines) }),
        )
    }
}
