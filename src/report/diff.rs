//! The diff of expected and actual answers.

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::style::{BAD, FAINT, GOOD, paint};
use crate::case::Case;
use crate::game::Game;
use crate::judge::Failure;
use crate::text::{count, printable};

/// How much of a diff is shown.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) wrong_answers: usize,
    pub(super) context: usize,
}

pub(super) const FULL: Extent = Extent { wrong_answers: 3, context: 2 };

/// An answer with its move's index. Bare answers are nearly all `0`, so a diff of those would
/// slide them along and mark the wrong moves.
type Numbered<'a> = (usize, Option<&'a str>);

/// One side of a diff, and its label.
type Side<'a> = (Vec<Numbered<'a>>, &'a str);

fn side<'a>(mut answers: impl Iterator<Item = &'a str>, rows: usize, label: &'a str) -> Side<'a> {
    ((0..rows).map(|index| (index, answers.next())).collect(), label)
}

fn digits(results: &[u8]) -> impl Iterator<Item = &'static str> {
    results.iter().map(|&result| ["0", "1", "2"][usize::from(result)])
}

pub(super) fn diff(failure: &Failure, extent: Extent) -> String {
    let Failure { case, outcome, .. } = failure;
    let (results, label) = match outcome.first_difference(case.expected()) {
        Some(index) if Some(index + 1) == failure.first_wrong_move => {
            (case.expected().to_vec(), "expected")
        }
        // The answer agrees with the case, and the rules with neither.
        _ => (case.game().results(), "by the rules"),
    };
    let kept = outcome.answers.iter().count();
    let (rows, not_kept) = match outcome.fault {
        Some(_) => (kept.min(results.len()), 0),
        None => (kept.max(results.len()), outcome.answers.count.saturating_sub(kept)),
    };
    let sides = [side(digits(&results), rows, label), side(outcome.answers.iter(), rows, "got")];
    lay_out(case.game(), &sides, not_kept, extent)
}

/// Where the rules contradict what a case expects.
pub fn contradictions(case: &Case) -> String {
    let results = case.game().results();
    let rows = case.expected().len();
    let sides = [
        side(digits(&results), rows, "by the rules"),
        side(digits(case.expected()), rows, "in the file"),
    ];
    lay_out(case.game(), &sides, 0, FULL)
}

fn lay_out(game: &Game, sides: &[Side<'_>; 2], not_kept: usize, extent: Extent) -> String {
    let [(wanted, wanted_label), (got, got_label)] = sides;
    let wrong: Vec<usize> = (0..got.len()).filter(|&index| wanted[index] != got[index]).collect();
    let start = wrong.first().map_or(0, |first| first.saturating_sub(extent.context));
    let end = wrong.get(extent.wrong_answers).copied().unwrap_or(got.len());
    let end = wrong
        .iter()
        .rfind(|&&index| index < end)
        .map_or(end, |index| end.min(index + extent.context + 1));
    let calls: Vec<String> =
        game.moves().take(end).skip(start).map(|mark| mark.to_string()).collect();
    let call_width = calls.iter().map(String::len).max().unwrap_or(0);
    let row = |sign: char, (index, answer): Numbered<'_>| {
        let call = calls.get(index - start).map_or("(no move)", String::as_str);
        let answer = match answer {
            None => "(nothing)".to_owned(),
            Some("") => "(blank line)".to_owned(),
            Some(answer) => printable(answer),
        };
        format!("{sign} {:>5}  {call:<call_width$}  {answer}", index + 1)
    };

    let mut lines: Vec<String> = Vec::new();
    let changes = capture_diff_slices(Algorithm::Myers, &wanted[start..end], &got[start..end]);
    for group in group_diff_ops(changes, extent.context) {
        if !lines.is_empty() {
            lines.push(paint(FAINT, "      ⋮"));
        }
        for change in group {
            for index in change.old_range().map(|index| start + index) {
                if change.tag() == DiffTag::Equal {
                    lines.push(paint(FAINT, row(' ', wanted[index])));
                } else {
                    lines
                        .push(paint(GOOD, format!("{}   {wanted_label}", row('-', wanted[index]))));
                    lines.push(paint(BAD, format!("{}   {got_label}", row('+', got[index]))));
                }
            }
        }
    }
    let more = wrong.len().saturating_sub(extent.wrong_answers) + not_kept;
    if more > 0 && extent.context > 0 {
        let more = count(more, "more wrong answer");
        let all = wrong.len() + not_kept;
        lines.push(format!("      … and {more}, {all} in all"));
    }
    lines.join("\n") + "\n"
}
