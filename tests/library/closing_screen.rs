//! What a failing run ends with: it fits one screen, and what it says is true.

use ttt_judge::judge::{Failure, Feature, InCommon, Judge, Mistake, Options, SuiteReport};
use ttt_judge::report::{Context, Rerun, closing_screen, in_common};
use ttt_judge::solution::Function;
use ttt_judge::suite::Suite;

use crate::wrong_referees::*;

fn judged<'a>(suite: &'a Suite, solution: &Function) -> SuiteReport<'a> {
    Judge::new(1).unwrap().run(suite, solution, Options::default(), &|| {}).unwrap()
}

#[test]
fn the_sentence_points_at_the_bug() {
    let suite = Suite::built_in();
    let bugs = [
        ("else if between the diagonals", "are missed wins on the anti-diagonal, with n odd."),
        ("no columns", "are missed wins on a column."),
        ("no abs", "are missed wins when player 2 moves."),
        ("the loser is named", "name the wrong player."),
        ("masks alias at 32", "only from n = 33."),
        ("a mask overflows at exactly 64", "only at n = 64."),
        ("a full board is a draw", "on the move that fills the board."),
        ("threshold n - 1", "when the player is one mark short of a line"),
    ];
    for (bug, words) in bugs {
        let sentence = in_common(&judged(&suite, &named(bug))).unwrap();
        assert!(sentence.contains(words), "{bug}: {sentence}");
    }
}

/// Whether the failure has the feature, worked out afresh for those that the JSON report names.
fn shows(failure: &Failure, feature: Feature) -> Option<bool> {
    let view = View::at_end_of(&failure.position().unwrap());
    Some(match feature {
        Feature::Row => view.full(ROW),
        Feature::Column => view.full(COLUMN),
        Feature::Diagonal => view.full(DIAGONAL),
        Feature::AntiDiagonal => view.full(ANTI),
        Feature::ByX => view.player == 1,
        Feature::ByO => view.player == 2,
        Feature::OddN => view.n % 2 == 1,
        Feature::EvenN => view.n.is_multiple_of(2),
        _ => return None,
    })
}

#[test]
fn for_every_wrong_referee_the_facts_hold_and_the_screen_fits() {
    let suite = Suite::built_in();
    let context = Context { rerun: Some(Rerun::default()), ..Context::default() };
    for (bug, solution) in wrong_in_any_play() {
        let report = judged(&suite, &solution);
        let screen = closing_screen(&report, &context);
        assert!(screen.lines().count() <= 45, "{bug}:\n{screen}");

        let common = InCommon::of(&report.results, |_| true);
        for failure in report.failures() {
            assert!(common.shared.iter().all(|&it| shows(failure, it) != Some(false)), "{bug}");
            assert!(common.min_n.is_none_or(|min_n| failure.game().n() >= min_n), "{bug}");
            let (expected, got) = (failure.expected.unwrap(), failure.got.as_deref().unwrap());
            let is_true = match common.mistake {
                Some(Mistake::MissedWin) => expected > 0 && got == "0",
                Some(Mistake::FalseWin) => expected == 0 && ["1", "2"].contains(&got),
                Some(Mistake::WrongPlayer) => got == (3 - expected).to_string() && expected > 0,
                Some(Mistake::NotAResult) => !["0", "1", "2"].contains(&got),
                None => true,
            };
            assert!(is_true, "{bug}: {:?}, but {expected} and {got}", common.mistake);
        }
    }
}
