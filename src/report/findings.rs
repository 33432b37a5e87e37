//! What can be said of the failures together.

use std::path::{Path, PathBuf};

use super::{Context, explain, in_common};
use crate::advice::Advice;
use crate::judge::{Counts, Failure, Row, SuiteReport, Topic};
use crate::text::{clip, count, printable, printable_path};

const MAX_TOPICS_NAMED: usize = 6;
const MAX_PATHS_IN_COMMAND: usize = 3;

/// The cases that are themselves wrong, what the other failures have in common, and a cure.
pub fn findings(report: &SuiteReport<'_>, context: &Context) -> Vec<String> {
    let advice = if fails_only_out_of_turn(report) {
        Some(
            "No failure is in a game played in turns from player 1. If the solution may rely on \
             that, add --alternating.",
        )
    } else if report.failures().any(explain::returns_no_result) {
        Some("`move` must return the integer 0, 1 or 2: the player if the move wins, else 0.")
    } else {
        None
    };
    [wrong_cases(report, context), in_common(report), advice.map(str::to_owned)]
        .into_iter()
        .flatten()
        .collect()
}

fn wrong_cases(report: &SuiteReport<'_>, context: &Context) -> Option<String> {
    let is_wrong = |row: &Row<'_>| row.result.failure().is_some_and(Failure::blames_case);
    let wrong: Vec<&Path> = report.rows().filter(is_wrong).map(|row| &*row.entry.path).collect();
    let first = printable_path(wrong.first()?);
    let finding = match wrong.len() - 1 {
        0 => format!("The rules contradict {first}."),
        others => format!("The rules contradict {first} and {}.", count(others, "more case")),
    };
    if context.is_for_another_machine {
        return Some(finding);
    }
    Some(format!("{finding} If the moves are right, {}", how_to_correct(&wrong, report)))
}

/// The command names a folder only if every case in it was judged.
fn how_to_correct(wrong: &[&Path], report: &SuiteReport<'_>) -> String {
    let roots: Vec<&Path> = report.suite.roots.iter().map(AsRef::as_ref).collect();
    let judged_all = report.suite.left_out.total() == 0 && report.counts().skipped == 0;
    let (paths, which) = if wrong.len() <= MAX_PATHS_IN_COMMAND {
        (wrong, String::new())
    } else if judged_all && roots.len() <= MAX_PATHS_IN_COMMAND {
        (&roots[..], String::new())
    } else {
        (&wrong[..MAX_PATHS_IN_COMMAND], format!(" in the first {MAX_PATHS_IN_COMMAND}"))
    };
    let fix = Advice::Fix { paths: paths.iter().map(PathBuf::from).collect(), force: true };
    format!("this corrects `expected`{which}: {fix}")
}

fn fails_only_out_of_turn(report: &SuiteReport<'_>) -> bool {
    let is_out_of_turn = |failure: &Failure| !failure.game().alternates() && !failure.blames_case();
    let Counts { passed, failed, skipped, .. } = report.counts();
    passed > 0 && failed > 0 && skipped == 0 && report.failures().all(is_out_of_turn)
}

pub(super) fn failed_topics(report: &SuiteReport<'_>) -> Option<String> {
    let topics = (report.counts().failed > 1).then(|| Topic::group(report.rows()))?;
    let mut failing: Vec<(usize, &Topic<'_>)> = topics
        .iter()
        .map(|topic| (topic.counts().failed, topic))
        .filter(|(failed, _)| *failed > 0)
        .collect();
    failing.sort_by_key(|(failed, _)| std::cmp::Reverse(*failed));
    let tally = |(failed, topic): &(usize, &Topic<'_>)| {
        format!("{} {failed} of {}", printable(&clip(&topic.name, 40)), topic.rows.len())
    };
    let mut named: Vec<String> = failing.iter().take(MAX_TOPICS_NAMED).map(tally).collect();
    if failing.len() > MAX_TOPICS_NAMED {
        named.push(format!("and {}", count(failing.len() - MAX_TOPICS_NAMED, "more topic")));
    }
    let passing =
        match topics.iter().filter(|topic| topic.counts().passed == topic.rows.len()).count() {
            0 => String::new(),
            passing => format!(" Passed: {}.", count(passing, "other topic")),
        };
    (topics.len() > 1).then(|| format!("Failed: {}.{passing}", named.join(", ")))
}
