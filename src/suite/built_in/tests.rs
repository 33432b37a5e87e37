//! The built-in cases are right, stay as they were released, and leave no blind spot.

use std::collections::HashSet;

use super::BUILT_IN;
use crate::case::Case;
use crate::notation::as_lines;
use crate::referee::results_by;
use crate::testing::view::*;
use crate::text::{checksum, decode};
use crate::{Game, RegexReferee, ScanReferee, TicTacToe};

fn cases() -> Vec<(&'static str, Case)> {
    let read = |&(path, bytes)| (path, Case::from_yaml(&decode(bytes)).expect(path));
    BUILT_IN.iter().map(read).collect()
}

#[test]
fn every_case_is_valid_and_every_referee_passes_it() {
    for (path, case) in cases() {
        assert_eq!(case.game().results(), case.expected(), "{path}");
        assert_eq!(results_by::<TicTacToe>(case.game()).unwrap(), case.expected(), "{path}");
        assert_eq!(results_by::<ScanReferee>(case.game()).unwrap(), case.expected(), "{path}");
        assert_eq!(results_by::<RegexReferee>(case.game()).unwrap(), case.expected(), "{path}");
    }
}

/// People name these paths in filters, and keep copies that `init` wrote. A case that is added
/// after them changes neither figure.
#[test]
fn the_released_cases_keep_their_paths_and_their_text() {
    const RELEASED_CASES: usize = 294;
    let released = BUILT_IN[..RELEASED_CASES].iter();
    let text = released.flat_map(|(path, yaml)| [path.as_bytes(), b"\n", yaml].concat());
    assert_eq!(checksum(text), 0x2b3e_d052_7079_ed50);
}

#[test]
fn the_cases_are_small_distinct_and_filed_by_turn_order() {
    assert!(BUILT_IN.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 1_000_000);
    let (mut paths, mut games) = (HashSet::new(), HashSet::new());
    for (path, case) in cases() {
        assert!(paths.insert(path) && games.insert(as_lines(case.game())), "{path} is a repeat");
        assert!(path.starts_with("cases/") && path.ends_with(".yaml"), "{path}");
        assert_eq!(case.game().alternates(), !path.contains("/free-order/"), "{path}");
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
    let games: Vec<Game> =
        cases().into_iter().map(|(_, case)| case.game().clone()).filter(Game::alternates).collect();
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
