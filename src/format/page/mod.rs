//! One self-contained HTML file: a report to step through, a curve, or the game to click.
//!
//! The page gets its data as JSON, and its scripts put that into the document only as text.

mod cases;
mod names;
mod replay;
mod source;

use serde_json::{Result, Value, json};

use crate::advice::split_at_command;
use crate::format::Report;
use crate::report::Context;
use crate::report::style::plain;
use crate::text::{escape_markup, printable};
use crate::tools::complexity::Measurement;

/// They share one scope, and each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("dom.js"),
    include_str!("place.js"),
    include_str!("rules.js"),
    include_str!("board.js"),
    include_str!("shelf.js"),
    include_str!("game.js"),
    include_str!("list.js"),
    include_str!("replay.js"),
    include_str!("overview.js"),
    include_str!("report.js"),
    include_str!("curve.js"),
    include_str!("main.js"),
);

pub fn of_game(n: usize) -> Result<String> {
    document(&json!({ "n": n }), "This game needs JavaScript.")
}

pub fn of_report(report: &Report<'_>) -> Result<String> {
    document(&cases::data(report), &report.closing_screen())
}

pub fn of_measurement(measurement: &Measurement, context: &Context) -> Result<String> {
    let notes: Vec<String> =
        context.notes.iter().map(|note| printable(note)).chain(measurement.notes()).collect();
    let summary = format!("{}: {}", context.subject, measurement.finding());
    let heading =
        heading(measurement.growth.title(), measurement.growth.exit_code(), &summary, &[], &notes);
    document(
        &json!({ "heading": heading, "points": measurement.curve.points }),
        &measurement.human(context),
    )
}

/// The page of a run that could not judge, so that an earlier, green one does not stand.
pub fn of_error(message: &str) -> Result<String> {
    let title = "Could not judge";
    let message = printable(message);
    document(
        &json!({ "heading": heading(title, 2, &message, &[], &[]) }),
        &format!("{title}: {message}"),
    )
}

fn heading(
    title: &str,
    exit_code: u8,
    summary: &str,
    findings: &[String],
    notes: &[String],
) -> Value {
    let [findings, notes] =
        [findings, notes].map(|lines| Vec::from_iter(lines.iter().map(|line| sentence(line))));
    json!({ "title": title, "tone": tone(exit_code), "summary": sentence(summary), "findings": findings, "notes": notes })
}

fn sentence(line: &str) -> Value {
    let (prose, command) = split_at_command(line);
    json!({ "prose": prose, "command": command })
}

fn tone(exit_code: u8) -> &'static str {
    ["good", "bad", "warning"][usize::from(exit_code)]
}

/// `screen` is what a reader sees where scripts are blocked.
fn document(data: &Value, screen: &str) -> Result<String> {
    let page = include_str!("page.html").replace("NONCE", &format!("{:032x}", fastrand::u128(..)));
    let page =
        page.replace("/* STYLE */", include_str!("page.css")).replace("/* SCRIPT */", SCRIPT);
    // Users' text goes in last, so that nothing in it is replaced. It has no `<`, so it can neither
    // end its element nor pass for the other placeholder.
    let page = page.replacen("<!-- SCREEN -->", &escape_markup(&plain(screen)), 1);
    Ok(page.replacen("<!-- DATA -->", &serde_json::to_string(data)?.replace('<', "\\u003c"), 1))
}
