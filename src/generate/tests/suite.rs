//! The cases that ship: they are right, reproducible and strong.

use std::collections::HashSet;
use std::{env, fs};

use crate::case::Case;
use crate::judge::{Judge, Options, StopRule, Verdict};
use crate::solution::{Function, results_by};
use crate::suite::{BUILT_IN, Selection, Suite};
use crate::tools::bugs::{WrongReferee, wrong_in_any_play, wrong_only_out_of_turn};
use crate::{Game, Player, Referee, RegexReferee, ScanReferee, TicTacToe};

use super::hidden_cases;
use crate::testing::view::*;

fn suite(skips: &[&str]) -> Suite {
    let skips = skips.iter().map(|text| text.to_string()).collect();
    Suite::find(&Selection { paths: vec!["cases".into()], skips, ..Selection::default() })
}

fn verdict(solution: &Function<'static>, skips: &[&str]) -> Verdict {
    let options = Options { stop: StopRule::FirstFailure, ..Options::default() };
    Judge::new(0).unwrap().run(&suite(skips), solution, options, &|| {}).unwrap().verdict()
}

fn survivors(referees: Vec<WrongReferee>, skips: &[&str]) -> Vec<&'static str> {
    let survives = |bug: &WrongReferee| verdict(&bug.solution(), skips) != Verdict::WrongAnswer;
    referees.into_iter().filter(survives).map(|bug| bug.name).collect()
}

fn accepts<R: Referee>() {
    let solution = Function::of_games(|game| results_by::<R>(game).unwrap());
    let suite = suite(&[]);
    let report = Judge::new(0).unwrap().run(&suite, &solution, Options::default(), &|| {}).unwrap();
    let shown = crate::report::closing_screen(&report, &Default::default());
    assert_eq!(report.verdict(), Verdict::Accepted, "{shown}");
}

#[test]
fn every_case_is_valid_and_every_referee_passes_it() {
    accepts::<TicTacToe>();
    accepts::<ScanReferee>();
    accepts::<RegexReferee>();
}

#[test]
fn generated_cases_are_reproduced_exactly() {
    for (path, case) in hidden_cases::all() {
        let yaml = case.to_yaml().unwrap();
        if env::var_os("UPDATE_CASES").is_some() {
            fs::create_dir_all(std::path::Path::new(&path).parent().unwrap()).unwrap();
            fs::write(&path, &yaml).unwrap();
        }
        assert!(
            fs::read_to_string(&path).is_ok_and(|text| text.replace("\r\n", "\n") == yaml),
            "{path} differs from its recipe"
        );
    }
}

#[test]
fn the_built_in_suite_is_the_cases_folder() {
    let on_disk: HashSet<_> =
        suite(&[]).entries.into_iter().map(|e| (fs::read(&e.path).unwrap(), e.path)).collect();
    let built_in: HashSet<_> =
        BUILT_IN.iter().map(|(path, bytes)| (bytes.to_vec(), path.into())).collect();
    assert!(on_disk == built_in);
}

#[test]
fn generated_cases_are_few_small_distinct_and_filed_by_turn_order() {
    let cases = hidden_cases::all();
    assert!((150..=300).contains(&cases.len()), "{} cases", cases.len());
    assert!(cases.values().map(|case| case.to_yaml().unwrap().len()).sum::<usize>() < 1_000_000);
    let samples = ["cases/samples/1.yaml", "cases/samples/2.yaml"].map(|path| {
        (path.to_owned(), Case::from_yaml(&fs::read_to_string(path).unwrap()).unwrap())
    });
    let mut games = HashSet::new();
    for (path, case) in samples.into_iter().chain(cases) {
        assert!(
            games.insert((case.game().n(), case.game().moves().collect::<Vec<_>>())),
            "{path} is a repeat"
        );
        assert_eq!(alternates(case.game()), !path.contains("/free-order/"), "{path}");
    }
}

pub fn alternates(game: &Game) -> bool {
    game.moves().enumerate().all(|(index, mark)| mark.player == [Player::X, Player::O][index % 2])
}

#[test]
#[ignore = "long"]
fn no_wrong_referee_survives_the_alternating_cases() {
    assert!(wrong_in_any_play().len() >= 30);
    assert_eq!(survivors(wrong_in_any_play(), &["free-order"]), [""; 0]);
}

#[test]
fn referees_that_assume_turns_fail_the_free_order_cases_alone() {
    assert_eq!(survivors(wrong_only_out_of_turn(), &[]), [""; 0]);
    for referee in wrong_only_out_of_turn() {
        let (name, solution) = (referee.name, referee.solution());
        assert_eq!(verdict(&solution, &["free-order"]), Verdict::Accepted, "{name}");
    }
}

/// Bugs that nobody listed: each misses only the wins of one narrow description.
#[test]
fn no_blind_spot_survives_the_alternating_cases() {
    type Trait = fn(&View, usize) -> bool;
    let sizes: [(&str, Trait); 7] = [
        ("n = 3", |v, _| v.n == 3),
        ("n = 100", |v, _| v.n == 100),
        ("odd n above 3", |v, _| v.n > 3 && v.n % 2 == 1),
        ("even n below 100", |v, _| v.n < 100 && v.n % 2 == 0),
        ("n from 4 to 16", |v, _| (4..=16).contains(&v.n)),
        ("n from 33 to 64", |v, _| (33..=64).contains(&v.n)),
        ("n from 65 to 99", |v, _| (65..100).contains(&v.n)),
    ];
    let endings: [(&str, Trait); 4] = [
        ("last mark first", |v, kind| v.n > 3 && v.place_in(kind) == 0),
        ("last mark last", |v, kind| v.n > 3 && v.place_in(kind) == v.n - 1),
        ("last mark inside", |v, kind| v.n > 3 && (1..v.n - 1).contains(&v.place_in(kind))),
        ("over 100 moves", |v, _| v.number > 100),
    ];
    let games: Vec<Game> = hidden_cases::all()
        .into_values()
        .map(|case| case.game().clone())
        .filter(alternates)
        .collect();
    let last_views: Vec<View> = games.iter().map(View::at_end_of).collect();
    let is_caught = |is_blind: &dyn Fn(&View, usize) -> bool| {
        last_views
            .iter()
            .any(|v| any(|kind| v.full(kind)) && !any(|kind| v.full(kind) && !is_blind(v, kind)))
    };
    let mut missed: Vec<String> =
        (1..=100).filter(|&n| !is_caught(&|v, _| v.n == n)).map(|n| format!("n = {n}")).collect();
    for (line, player) in (0..8).map(|index| (index % 4, index as u8 / 4 + 1)) {
        for (name, applies) in sizes.into_iter().chain(endings) {
            if !is_caught(&|v, kind| kind == line && v.player == player && applies(v, kind)) {
                missed.push(format!("line kind {line}, player {player}, {name}"));
            }
        }
    }
    assert_eq!(missed, [""; 0]);
}
