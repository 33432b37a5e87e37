//! The table of grades, for a script or a spreadsheet.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::json;
use crate::tools::complexity::Growth;
use crate::tools::grade::{Sheet, path_cell};

#[derive(Serialize)]
struct JsonSheet<'a> {
    solutions: Vec<JsonRow<'a>>,
    passed_over: Vec<String>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    path: String,
    language: &'static str,
    verdict: String,
    passed: usize,
    total: usize,
    remark: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<Growth>,
}

impl Sheet {
    pub fn json(&self) -> Result<String> {
        let rows = self.grades.iter().map(|grade| JsonRow {
            path: lossy(&grade.path),
            language: grade.language(),
            verdict: grade.verdict_slug(),
            passed: grade.passed,
            total: grade.total,
            remark: &grade.remark,
            file: grade.file.as_deref().filter(|_| self.has_file_column).map(lossy),
            growth: grade.growth,
        });
        let passed_over = self.passed_over.iter().map(|file| lossy(&file.path)).collect();
        Ok(json::line(&JsonSheet { solutions: rows.collect(), passed_over })?)
    }

    /// No cell starts with a user's text but a path: a remark starts with our own words.
    pub fn csv(&self) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let header = ["path", "language", "verdict", "passed", "total", "remark"];
        writer.write_record(self.columns(
            header.map(str::to_owned).to_vec(),
            "file".into(),
            "growth".into(),
        ))?;
        for grade in &self.grades {
            let cells = vec![
                path_cell(&grade.path),
                grade.language().to_owned(),
                grade.verdict_slug(),
                grade.passed.to_string(),
                grade.total.to_string(),
                grade.remark.clone(),
            ];
            let file = grade.file.as_deref().map(path_cell).unwrap_or_default();
            let cells = self.columns(cells, file, grade.growth_slug());
            writer.write_record(cells.iter().map(|cell| without_formulas(cell)))?;
        }
        let text = String::from_utf8(writer.into_inner()?)?;
        // Without this mark Excel reads the file in a legacy encoding. Scripts prefer none.
        Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
    }
}

fn lossy(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// In many locales a spreadsheet starts a new cell at each semicolon, whatever the quotes say.
/// An apostrophe keeps such a cell from being a formula.
fn without_formulas(cell: &str) -> String {
    let guard = |piece: &str| match piece
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    cell.split(';').map(guard).collect::<Vec<String>>().join(";")
}
