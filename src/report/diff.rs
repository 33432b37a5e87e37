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

fn digit(result: Option<u8>) -> Option<&'static str> {
    ["0", "1", "2"].get(usize::from(result?)).copied()
}

fn side<'a>(answers: impl Iterator<Item = Option<&'a str>>, label: &'a str) -> Side<'a> {
    (answers.enumerate().collect(), label)
}

pub(super) fn diff(failure: &Failure, extent: Extent) -> String {
    let mut steps = failure.steps();
    let mut not_kept = failure.outcome().answers.count.saturating_sub(steps.len());
    if failure.fault().is_some() {
        // The answers that are missing are the fault's doing.
        steps.retain(|step| step.got.is_some() && step.expected.is_some());
        not_kept = 0;
    }
    // If the answer agrees with the case, the rules agree with neither.
    let wanted = match failure.wrong_step().is_some_and(|step| step.is_answer_expected()) {
        true => side(steps.iter().map(|step| digit(step.by_the_rules)), "by the rules"),
        false => side(steps.iter().map(|step| digit(step.expected)), "expected"),
    };
    let got = side(steps.iter().map(|step| step.got), "got");
    lay_out(failure.game(), &[wanted, got], not_kept, extent)
}

/// Where the rules contradict what a case expects, as the change that would mend it.
pub fn contradictions(case: &Case) -> String {
    let digits = |results: &[u8]| Vec::from_iter(results.iter().map(|&result| digit(Some(result))));
    let sides = [
        side(digits(case.expected()).into_iter(), "in the file"),
        side(digits(&case.game().results()).into_iter(), "by the rules"),
    ];
    lay_out(case.game(), &sides, 0, FULL)
}

/// As `git diff` has it: the old side in red after `-`, and then the new in green after `+`.
fn lay_out(game: &Game, sides: &[Side<'_>; 2], not_kept: usize, extent: Extent) -> String {
    let [(old, old_label), (new, new_label)] = sides;
    let wrong: Vec<usize> = (0..new.len()).filter(|&index| old[index] != new[index]).collect();
    let start = wrong.first().map_or(0, |first| first.saturating_sub(extent.context));
    let end = wrong.get(extent.wrong_answers).copied().unwrap_or(new.len());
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
    let changes = capture_diff_slices(Algorithm::Myers, &old[start..end], &new[start..end]);
    for group in group_diff_ops(changes, extent.context) {
        if !lines.is_empty() {
            lines.push(paint(FAINT, "      ⋮"));
        }
        for change in group {
            let indices = || change.old_range().map(|index| start + index);
            if change.tag() == DiffTag::Equal {
                lines.extend(indices().map(|index| paint(FAINT, row(' ', old[index]))));
            } else {
                let removed = |index: usize| format!("{}   {old_label}", row('-', old[index]));
                let added = |index: usize| format!("{}   {new_label}", row('+', new[index]));
                lines.extend(indices().map(|index| paint(BAD, removed(index))));
                lines.extend(indices().map(|index| paint(GOOD, added(index))));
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
