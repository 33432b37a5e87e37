//! The diff of expected and actual answers.

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::style::{BAD, FAINT, GOOD, paint};
use crate::judge::Trial;
use crate::text::{count, printable};

const CONTEXT_MOVES: usize = 2;
const MAX_WRONG_SHOWN: usize = 3;

/// An answer with its move's index. Bare answers are nearly all `0`, so a diff of those would
/// slide them along and mark the wrong moves.
type Numbered<'a> = (usize, Option<&'a str>);

pub(super) fn diff(trial: &Trial) -> String {
    let Trial { case, attempt, .. } = trial;
    let (results, label) = match attempt.first_difference(case.expected()) {
        Some(index) if Some(index) == trial.first_wrong() => (case.expected().to_vec(), "expected"),
        // The answer agrees with the case, and the rules with neither.
        _ => (case.game().results(), "by the rules"),
    };
    let results: Vec<String> = results.iter().map(u8::to_string).collect();
    let kept = attempt.answers().count();
    let rows =
        if attempt.fault.is_some() { kept.min(results.len()) } else { kept.max(results.len()) };
    let wanted = numbered(results.iter().map(String::as_str), rows);
    let got = numbered(attempt.answers(), rows);

    let wrong: Vec<usize> = (0..rows).filter(|&index| wanted[index] != got[index]).collect();
    let end = wrong.get(MAX_WRONG_SHOWN).copied().unwrap_or(rows);
    let calls: Vec<String> = case.game().moves().take(end).map(|mark| mark.to_string()).collect();
    let call_width = calls.iter().map(String::len).max().unwrap_or(0);
    let row = |sign: char, (index, answer): Numbered<'_>| {
        let call = calls.get(index).map_or("(no move)", String::as_str);
        let answer = answer.map_or("(nothing)".to_owned(), |answer| {
            if answer.is_empty() { "(blank line)".to_owned() } else { printable(answer) }
        });
        format!("{sign} {:>5}  {call:<call_width$}  {answer}", index + 1)
    };

    let mut lines: Vec<String> = Vec::new();
    let changes = capture_diff_slices(Algorithm::Myers, &wanted[..end], &got[..end]);
    for group in group_diff_ops(changes, CONTEXT_MOVES) {
        if !lines.is_empty() {
            lines.push(paint(FAINT, "      ⋮"));
        }
        for change in group {
            for index in change.old_range() {
                if change.tag() == DiffTag::Equal {
                    lines.push(paint(FAINT, row(' ', wanted[index])));
                } else {
                    lines.push(paint(GOOD, format!("{}   {label}", row('-', wanted[index]))));
                    lines.push(paint(BAD, format!("{}   got", row('+', got[index]))));
                }
            }
        }
    }
    let not_kept =
        if attempt.fault.is_some() { 0 } else { attempt.answer_count.saturating_sub(kept) };
    let more = wrong.len().saturating_sub(MAX_WRONG_SHOWN) + not_kept;
    if more > 0 {
        lines.push(format!(
            "      … and {}, {} in all",
            count(more, "more wrong answer"),
            wrong.len() + not_kept
        ));
    }
    lines.join("\n") + "\n"
}

fn numbered<'a>(mut answers: impl Iterator<Item = &'a str>, rows: usize) -> Vec<Numbered<'a>> {
    (0..rows).map(|index| (index, answers.next())).collect()
}
