//! javac quotes the lines of the copy that it was given, to which the judge has added imports.

use std::collections::HashMap;

/// javac's output, quoting `original` where it quoted `copy`. Both have the same line numbers.
pub(super) fn with_users_lines(output: &str, copy: &str, original: &str) -> String {
    let changed: HashMap<&str, &str> =
        copy.lines().zip(original.lines()).filter(|(ours, theirs)| ours != theirs).collect();
    let mut lines = output.lines().peekable();
    let mut text = String::new();
    while let Some(line) = lines.next() {
        let Some(users_line) = changed.get(line) else {
            text += &format!("{line}\n");
            continue;
        };
        text += &format!("{users_line}\n");
        if let Some(caret) = lines.next_if(|next| next.trim() == "^") {
            let column = column_in(users_line, line, caret.len() - caret.trim_start().len());
            text += &format!("{}^\n", " ".repeat(column));
        }
    }
    text
}

/// The judge changes a line near its start, so a later place keeps its distance from the end.
fn column_in(original: &str, copy: &str, column: usize) -> usize {
    let unchanged = original.chars().zip(copy.chars()).take_while(|(a, b)| a == b).count();
    if column < unchanged {
        return column;
    }
    (column + original.chars().count()).saturating_sub(copy.chars().count())
}
