//! The diff of expected and actual answers. What the rules contradict is red, and what they confirm
//! is green.

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::style::{BAD, FAINT, GOOD, paint};
use crate::case::Case;
use crate::game::Game;
use crate::judge::Failure;
use crate::text::{count, printable};

/// How much of a diff is shown.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) differences: usize,
    pub(super) context: usize,
}

pub(super) const USUAL: Extent = Extent { differences: 3, context: 2 };
pub(super) const WHOLE: Extent = Extent { differences: usize::MAX, context: 2 };

/// One row of one side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Answer<'a> {
    /// That of its move. Nearly every answer is `0`, so a diff of bare answers would slide them along
    /// and mark the wrong moves.
    index: usize,
    text: Option<&'a str>,
    /// Its side's sign, if the rules contradict it. Two wrong answers then differ even if they agree.
    wrong_side: Option<char>,
}

struct Side<'a> {
    sign: char,
    label: &'a str,
    answers: Vec<Answer<'a>>,
}

impl<'a> Side<'a> {
    /// Each answer comes with whether it is right.
    fn new(
        sign: char,
        label: &'a str,
        answers: impl Iterator<Item = (Option<&'a str>, bool)>,
    ) -> Self {
        let answer = |(index, (text, is_right)): (usize, (Option<&'a str>, bool))| Answer {
            index,
            text,
            wrong_side: (!is_right).then_some(sign),
        };
        Self { sign, label, answers: answers.enumerate().map(answer).collect() }
    }

    fn is_wrong_at(&self, index: usize) -> bool {
        self.answers[index].wrong_side.is_some()
    }
}

fn digit(result: Option<u8>) -> Option<&'static str> {
    ["0", "1", "2"].get(usize::from(result?)).copied()
}

pub(super) fn diff(failure: &Failure, extent: Extent) -> String {
    let mut steps = failure.steps();
    let mut not_kept = failure.outcome().answers.count.saturating_sub(steps.len());
    if failure.fault().is_some() {
        // The answers that are missing are the fault's doing.
        steps.retain(|step| step.got.is_some() && step.expected.is_some());
        not_kept = 0;
    }
    let expected = steps.iter().map(|step| (digit(step.expected), step.is_case_right()));
    let got = steps.iter().map(|step| (step.got, step.is_answer_right()));
    let sides = [Side::new('-', "expected", expected), Side::new('+', "got", got)];
    lay_out(failure.game(), &sides, not_kept, extent)
}

/// Where the rules contradict what a case expects, as the change that would mend it.
pub fn contradictions(case: &Case) -> String {
    let results = case.game().results();
    let pairs = case.expected().iter().zip(&results);
    let written = pairs.map(|(expected, result)| (digit(Some(*expected)), expected == result));
    let right = results.iter().map(|result| (digit(Some(*result)), true));
    let sides = [Side::new('-', "in the file", written), Side::new('+', "by the rules", right)];
    lay_out(case.game(), &sides, 0, USUAL)
}

/// `not_kept` counts the surplus answers that the sides lack.
fn lay_out(game: &Game, sides: &[Side<'_>; 2], not_kept: usize, extent: Extent) -> String {
    let [old, new] = sides;
    let length = new.answers.len();
    let differences: Vec<usize> =
        (0..length).filter(|&index| old.answers[index] != new.answers[index]).collect();
    let shown = &differences[..differences.len().min(extent.differences)];
    let first_not_shown = differences.get(shown.len()).copied().unwrap_or(length);
    let start = shown.first().map_or(0, |first| first.saturating_sub(extent.context));
    let end = shown.last().map_or(length, |last| first_not_shown.min(last + extent.context + 1));

    let calls: Vec<String> =
        game.moves().take(end).skip(start).map(|mark| mark.to_string()).collect();
    let call_width = calls.iter().map(String::len).max().unwrap_or(0);
    let row = |sign: char, Answer { index, text, .. }: Answer<'_>| {
        let call = calls.get(index - start).map_or("(no move)", String::as_str);
        format!("{sign} {:>5}  {call:<call_width$}  {}", index + 1, in_words(text))
    };
    let changed_row = |side: &Side<'_>, index: usize| {
        let mut text = format!("{}   {}", row(side.sign, side.answers[index]), side.label);
        if side.sign == old.sign && old.is_wrong_at(index) && new.is_wrong_at(index) {
            text += &format!(", but the rules give {}", in_words(digit(game.result(index))));
        }
        paint(if side.is_wrong_at(index) { BAD } else { GOOD }, text)
    };

    let mut lines: Vec<String> = Vec::new();
    let changes =
        capture_diff_slices(Algorithm::Myers, &old.answers[start..end], &new.answers[start..end]);
    for group in group_diff_ops(changes, extent.context) {
        if !lines.is_empty() {
            lines.push(paint(FAINT, "      ⋮"));
        }
        for change in group {
            let indices = || change.old_range().map(|index| start + index);
            if change.tag() == DiffTag::Equal {
                lines.extend(indices().map(|index| paint(FAINT, row(' ', old.answers[index]))));
            } else {
                lines.extend(indices().map(|index| changed_row(old, index)));
                lines.extend(indices().map(|index| changed_row(new, index)));
            }
        }
    }
    let all = differences.len() + not_kept;
    if all > shown.len() && extent.context > 0 {
        let more = count(all - shown.len(), "more difference");
        lines.push(format!("      … and {more}, {all} in all"));
    }
    lines.join("\n") + "\n"
}

fn in_words(answer: Option<&str>) -> String {
    match answer {
        None => "(nothing)".to_owned(),
        Some("") => "(blank line)".to_owned(),
        Some(answer) => printable(answer),
    }
}
