//! One self-contained HTML file: a report to step through, a curve, or the game to click.
//!
//! The page gets its data as JSON, and its scripts put that into the document only as text.

mod cases;

use serde_json::{Result, Value, json};

use crate::complexity::Measurement;
use crate::format::Report;
use crate::report::Context;
use crate::text::printable;

const GENERATOR: &str = r#"<meta name="generator" content="ttt-judge">"#;

/// They share one scope, and each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("dom.js"),
    include_str!("rules.js"),
    include_str!("board.js"),
    include_str!("game.js"),
    include_str!("replay.js"),
    include_str!("report.js"),
    include_str!("curve.js"),
    include_str!("main.js"),
);

/// Whether a file's text is one of our pages, which a new one may replace.
pub fn is_ours(start: &str) -> bool {
    start.contains(GENERATOR)
}

pub fn of_game(n: usize) -> Result<String> {
    document(&json!({ "n": n }))
}

pub fn of_report(report: &Report<'_>) -> Result<String> {
    document(&cases::data(report))
}

pub fn of_measurement(measurement: &Measurement, context: &Context) -> Result<String> {
    let notes: Vec<String> =
        context.notes.iter().map(|note| printable(note)).chain(measurement.notes()).collect();
    let summary = format!("In {}, {}", context.subject, measurement.finding());
    let heading =
        heading(measurement.growth.title(), measurement.growth.exit_code(), &summary, &[], &notes);
    document(&json!({ "heading": heading, "points": measurement.curve.points }))
}

/// The page of a run that could not judge, so that an earlier, green one does not stand.
pub fn of_error(message: &str) -> Result<String> {
    document(&json!({ "heading": heading("Could not judge", 2, &printable(message), &[], &[]) }))
}

fn heading(
    title: &str,
    exit_code: u8,
    summary: &str,
    findings: &[String],
    notes: &[String],
) -> Value {
    json!({ "title": title, "tone": tone(exit_code), "summary": summary, "findings": findings, "notes": notes })
}

fn tone(exit_code: u8) -> &'static str {
    ["good", "bad", "warning"][usize::from(exit_code)]
}

fn document(data: &Value) -> Result<String> {
    let page = include_str!("page.html").replace("NONCE", &format!("{:032x}", fastrand::u128(..)));
    let page =
        page.replace("/* STYLE */", include_str!("page.css")).replace("/* SCRIPT */", SCRIPT);
    // The data goes in last, so nothing in it is replaced. With no `<` it cannot end its element.
    Ok(page.replacen("\"DATA\"", &serde_json::to_string(data)?.replace('<', "\\u003c"), 1))
}
