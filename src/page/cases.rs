//! A report's data, cut to what a browser opens at once. `main.js` states its shape.

use std::collections::HashMap;
use std::path::Path;

use serde_json::{Value, json};

use super::{heading, tone};
use crate::case::Case;
use crate::format::Report;
use crate::format::json::Tally;
use crate::game::{Game, Line, Move, Status};
use crate::judge::{CaseResult, Failure, Mistake, Row, Topic};
use crate::report::style::plain;
use crate::report::{self, explain};
use crate::solution::Outcome;
use crate::text::{count, printable, printable_path};

const MAX_LISTED: usize = 10_000;
const MAX_DETAILED: usize = 2_000;
const MAX_DETAIL_BYTES: usize = 8 << 20;
const MAX_PRINTED_CHARS: usize = 2_000;
const COMPILER_LINES: usize = 200;

pub(super) fn data(report: &Report<'_>) -> Value {
    let Report { cases, context, .. } = report;
    let topics = Topic::group(cases.rows());
    let topic_of: HashMap<Option<&Path>, usize> = topics
        .iter()
        .zip(0..)
        .map(|(topic, index)| (topic.rows[0].entry.path.parent(), index))
        .collect();
    let others = cases
        .rows()
        .filter(|row| matches!(row.result, CaseResult::Passed(_) | CaseResult::Skipped(_)));
    let (mut detailed, mut bytes, mut left_bare) = (0, 0, 0);
    let listed = report.most_useful_first().into_iter().chain(others).take(MAX_LISTED).map(|row| {
        let has_room = detailed < MAX_DETAILED && bytes < MAX_DETAIL_BYTES;
        let replay =
            row.result.played().filter(|_| has_room).map(|played| replay(played, row, report));
        detailed += usize::from(replay.is_some());
        bytes += replay.as_ref().map_or(0, |replay| replay.to_string().len());
        left_bare += usize::from(!has_room && row.result.played().is_some());
        let verdict = row.result.verdict();
        json!({
            "path": printable_path(&row.entry.path),
            "line": row.result.line(),
            "verdict": verdict.to_string(),
            "tone": tone(verdict.exit_code()),
            "topic": topic_of.get(&row.entry.path.parent()),
            "message": explain::message(row.result).filter(|_| replay.is_none()),
            "replay": replay,
        })
    });
    let listed: Vec<Value> = listed.collect();

    let mut notes: Vec<String> = report::notes(cases, context);
    if left_bare > 0 || listed.len() < cases.results.len() {
        notes.push(format!(
            "To stay quick, this page lists {} of {}, failures first, and replays the {detailed} smallest. \
             The rest are left out; --format json has them all.",
            listed.len(),
            count(cases.results.len(), "case")
        ));
    }
    let (verdict, line) = (cases.verdict(), plain(&report.verdict_line()));
    let summary = line.split_once(": ").map_or(&*line, |(_, summary)| summary);
    json!({
        "heading": heading(&verdict.to_string(), verdict.exit_code(), summary, &report::findings(cases), &notes),
        "compileError": cases.compile_error.as_ref().map(|diagnostics| plain(&report::compile_error(diagnostics, &context.judged, COMPILER_LINES))),
        "topics": topics.iter().map(Tally::of).collect::<Vec<Tally>>(),
        "cases": listed,
    })
}

fn replay((case, outcome): (&Case, &Outcome), row: Row<'_>, report: &Report<'_>) -> Value {
    let (failure, game) = (row.result.failure(), case.game());
    let tail_start =
        outcome.prints.tail.char_indices().rev().nth(MAX_PRINTED_CHARS).map(|(index, _)| index);
    let cut = if tail_start.is_some() || outcome.prints.is_cut { "…\n" } else { "" };
    let prints = &outcome.prints.tail[tail_start.unwrap_or(0)..];
    json!({
        "name": case.name().map(printable),
        "description": case.description().map(printable_lines),
        "n": game.n(),
        "moves": game.moves().flat_map(|mark| three_digits(game, mark)).collect::<String>(),
        "expected": runs(case.expected().iter().map(u8::to_string)),
        "got": runs(outcome.answers.iter().map(printable)),
        "wrongMove": failure.and_then(|failure| failure.expected.and(failure.first_wrong_move)),
        "lines": failure.and_then(lines_at_fault),
        "sentences": failure.map(explain::sentences).unwrap_or_default(),
        "prints": (!prints.is_empty()).then(|| cut.to_owned() + &printable_lines(prints)),
        "printsUpTo": outcome.prints.up_to_move,
        "crash": outcome.fault.as_ref().map(|fault| printable_lines(&fault.report)),
        "rerun": report.context.rerun(row),
    })
}

/// Twice the square's index, plus one for O, in base 36. A full board is 10,000 of these.
fn three_digits(game: &Game, mark: Move) -> impl Iterator<Item = char> {
    let code = 2 * (mark.row * game.n() + mark.col) + mark.player.index();
    [code / 36 / 36, code / 36 % 36, code % 36]
        .into_iter()
        .filter_map(|digit| char::from_digit(digit as u32, 36))
}

/// Each value with how often it repeats. Nearly every answer is 0.
fn runs(values: impl Iterator<Item = String>) -> Vec<(String, usize)> {
    let values: Vec<String> = values.collect();
    values.chunk_by(String::eq).map(|run| (run[0].clone(), run.len())).collect()
}

/// The squares to pick out at the first wrong move, and why.
fn lines_at_fault(failure: &Failure) -> Option<Value> {
    let position = failure.position()?;
    let (lines, label): (Vec<Line>, &str) = match (position.status(), failure.mistake?) {
        (Status::Won { lines, .. }, Mistake::MissedWin) => {
            (lines.to_vec(), "the win that was missed")
        }
        (Status::Won { lines, .. }, _) => (lines.to_vec(), "the winning line"),
        (_, Mistake::FalseWin) => (
            vec![explain::fullest_line(&position)?],
            "a win was claimed, but the fullest line is not complete",
        ),
        _ => return None,
    };
    let n = position.n();
    let squares: Vec<usize> =
        lines.iter().flat_map(|line| line.cells(n)).map(|(row, col)| row * n + col + 1).collect();
    Some(json!({ "squares": squares, "label": label }))
}

fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(|line| printable(&line.replace('\t', "    "))))
        .join("\n")
}
