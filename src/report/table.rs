//! Cells in aligned columns.

use textwrap::core::display_width;

use super::Window;

/// A line for each row. Cells are printable, and may be coloured.
pub fn table(rows: Vec<Vec<String>>) -> String {
    let width = |cell: &String| display_width(cell);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(widest).collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, full)| cell.clone() + &" ".repeat(full - width(cell) + 2));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Whether no line is wider than the window.
pub fn fits(text: &str, window: Window) -> bool {
    text.lines().all(|line| display_width(line) <= window.columns)
}
