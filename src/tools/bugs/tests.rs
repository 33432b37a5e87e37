//! What a failing run ends with: it fits one screen, and what it says is true.

use std::collections::BTreeSet;

use crate::Game;
use crate::generate::Recipe;
use crate::judge::{
    Failure, Feature, InCommon, Judge, Mistake, Options, StopRule, SuiteReport, Verdict,
};
use crate::report::style::plain;
use crate::report::{Context, Rerun, Window, closing_screen, in_common};
use crate::solution::Function;
use crate::suite::Suite;
use crate::tools::bugs::{Mutant, WrongReferee, wrong_in_any_play, wrong_only_out_of_turn};

use crate::testing::view::*;
use crate::tools::bugs::named;

fn judged<'a>(suite: &'a Suite, solution: &Function) -> SuiteReport<'a> {
    Judge::new(1).unwrap().run(suite, solution, Options::default(), &|| {}).unwrap()
}

#[test]
#[ignore = "long"]
fn the_sentence_points_at_the_bug() {
    let suite = Suite::built_in();
    let bugs = [
        ("else if between the diagonals", "are missed wins on the anti-diagonal, with n odd."),
        ("columns are not checked", "are missed wins on a column."),
        ("no abs, so O never wins", "are missed wins when player 2 moves."),
        ("the loser is returned", "name the wrong player."),
        ("a line is kept in 32 bits", "only from n = 33."),
        ("a mask overflows at exactly n = 64", "only at n = 64."),
        ("a full board is always a draw", "on the move that fills the board."),
        ("one mark short of a line wins", "when the player is one mark short of a line"),
    ];
    for (bug, words) in bugs {
        let sentence = in_common(&judged(&suite, &named(bug))).unwrap();
        assert!(sentence.contains(words), "{bug}: {sentence}");
    }
}

#[test]
fn the_sentence_names_no_kind_of_line_that_works() {
    let suite = Suite::built_in();
    let sentence = in_common(&judged(&suite, &named("four lines at once are no win"))).unwrap();
    assert_eq!(sentence, "Both are missed wins on a move that completes several lines.");
}

#[test]
fn no_bound_on_n_is_claimed_just_because_no_larger_case_tries_the_bug() {
    let report = |bug: &str| in_common(&judged(&Suite::built_in(), &named(bug))).unwrap();
    let sentence = report("even n ≥ 4: the anti-diagonal counts the cell below its middle");
    assert!(sentence.contains("are false wins") && !sentence.contains("only"), "{sentence}");
}

#[test]
#[ignore = "long"]
fn no_wrong_referee_fails_a_game_beyond_the_bound_that_is_claimed_for_it() {
    let (suite, mut rng) = (Suite::built_in(), fastrand::Rng::with_seed(1));
    let random = |i: usize| Recipe::random(i % 100 + 1, i / 100, false, &mut rng).game(&mut rng);
    let mut games: Vec<Game> = (0..5000).filter_map(random).collect();
    games.extend(Mutant::all().into_iter().filter_map(Mutant::smallest_failing_game));
    let mut bounds = 0;
    for referee in wrong_in_any_play() {
        let common = InCommon::of(&judged(&suite, &referee.solution()).results, |_| true);
        let (min, max) = (common.significant_min_n, common.significant_max_n);
        let sizes = min.unwrap_or(1)..=max.unwrap_or(100);
        bounds += usize::from(min.or(max).is_some());
        for game in games.iter().filter(|game| !sizes.contains(&game.n())) {
            assert_eq!(referee.results(game), game.results(), "{}: {sizes:?}", referee.name());
        }
    }
    assert!(bounds >= 5, "{bounds}");
}

fn passes(suite: &Suite, referee: WrongReferee) -> bool {
    let options = Options { stop: StopRule::FirstFailure, ..Options::default() };
    let report = Judge::new(0).unwrap().run(suite, &referee.solution(), options, &|| {}).unwrap();
    report.verdict() == Verdict::Accepted
}

fn cases_in_turns() -> Suite {
    let mut suite = Suite::built_in();
    suite.entries.retain(|entry| !entry.path.starts_with("cases/hidden/free-order"));
    suite
}

#[test]
#[ignore = "long"]
fn no_wrong_referee_survives_the_alternating_cases() {
    let suite = cases_in_turns();
    for referee in wrong_in_any_play() {
        assert!(!passes(&suite, referee), "{}", referee.name());
    }
}

#[test]
#[ignore = "long"]
fn referees_that_assume_turns_fail_the_free_order_cases_alone() {
    let (all, in_turns) = (Suite::built_in(), cases_in_turns());
    for referee in wrong_only_out_of_turn() {
        assert!(!passes(&all, referee) && passes(&in_turns, referee), "{}", referee.name());
    }
}

/// Whether the failure has the feature, worked out afresh.
fn shows(failure: &Failure, feature: Feature) -> bool {
    let position = failure.position().unwrap();
    let view = View::at_end_of(&position);
    let (n, wins) = (view.n, any(|kind| view.full(kind)));
    let is_on_a_diagonal = view.full(DIAGONAL) || view.full(ANTI);
    let players = position.moves().map(|mark| mark.player.number());
    match feature {
        Feature::FreeOrder => !players.eq([1, 2].into_iter().cycle().take(view.number)),
        Feature::FillsBoard => view.number == n * n,
        Feature::SeveralLines => (0..4).filter(|&kind| view.full(kind)).count() > 1,
        Feature::Row => view.full(ROW),
        Feature::Column => view.full(COLUMN),
        Feature::Diagonal => view.full(DIAGONAL),
        Feature::AntiDiagonal => view.full(ANTI),
        Feature::EitherDiagonal => is_on_a_diagonal,
        Feature::NoRow => wins && !view.full(ROW),
        Feature::NoColumn => wins && !view.full(COLUMN),
        Feature::NoDiagonal => wins && !is_on_a_diagonal,
        Feature::MixedLine => {
            !wins && any(|kind| view.line(kind).filter(|&owner| owner > 0).count() == n)
        }
        Feature::OneShort => !wins && any(|kind| view.count(kind) == n - 1),
        Feature::ThirdMark => !wins && any(|kind| view.count(kind) == 3),
        Feature::ByX => view.player == 1,
        Feature::ByO => view.player == 2,
        Feature::OddN => n % 2 == 1,
        Feature::EvenN => n.is_multiple_of(2),
        Feature::InsideLine => {
            wins && !any(|kind| view.full(kind) && [0, n - 1].contains(&view.place_in(kind)))
        }
        Feature::Centre => [2 * view.row + 1, 2 * view.col + 1] == [n, n],
        Feature::Wins => wins,
    }
}

#[test]
#[ignore = "long"]
fn each_feature_is_found_in_just_the_games_that_have_it() {
    let suite = Suite::built_in();
    let wrong_at_the_end = Function::of_games(|game| {
        let mut results = game.results();
        *results.last_mut().unwrap() = 7;
        results
    });
    let report = judged(&suite, &wrong_at_the_end);
    for feature in Feature::DESCRIPTIVE {
        let mut seen = BTreeSet::new();
        for failure in report.failures() {
            let is_shown = shows(failure, feature);
            assert_eq!(feature.is_of_last_move(failure.game()), is_shown, "{feature:?}");
            seen.insert(is_shown);
        }
        assert_eq!(seen.len(), 2, "{feature:?} must hold of some games and not of others");
    }
}

#[test]
#[ignore = "long"]
fn for_every_wrong_referee_the_facts_hold_and_the_screen_fits() {
    let suite = Suite::built_in();
    let window = Window { columns: 80, rows: 23 };
    let context = Context { rerun: Some(Rerun::default()), window, ..Context::default() };
    for referee in wrong_in_any_play() {
        let (bug, solution) = (referee.name(), referee.solution());
        let report = judged(&suite, &solution);
        let screen = window.wrap(&closing_screen(&report, &context));
        let rows: usize =
            plain(&screen).lines().map(|it| it.chars().count().div_ceil(80).max(1)).sum();
        assert!(rows <= 23 && screen.contains("   got"), "{bug}:\n{screen}");
        let example = report.example().and_then(|row| row.result.failure());
        let has_ordinary = report.failures().any(|failure| failure.game().is_ordinary());
        assert!(example.is_none_or(|it| it.game().is_ordinary() == has_ordinary), "{bug}");

        let common = InCommon::of(&report.results, |_| true);
        for failure in report.failures() {
            assert!(common.shared.iter().all(|&it| shows(failure, it)), "{bug}");
            assert!(common.min_n.is_none_or(|min_n| failure.game().n() >= min_n), "{bug}");
            let step = failure.wrong_step().unwrap();
            let (expected, got) = (step.expected.unwrap(), step.got.unwrap());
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
