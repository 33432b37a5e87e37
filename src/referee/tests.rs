//! The three referees follow the rules in random games.

use proptest::prelude::*;

use super::{RegexReferee, ScanReferee, TicTacToe, results_by};
use crate::game::Player::{O, X};
use crate::game::{Game, Move};
use crate::testing::seeded;

/// The cells are played in a random order until the game ends.
fn alternating_3x3_game() -> impl Strategy<Value = Game> {
    Just(Vec::from_iter(0..9)).prop_shuffle().prop_map(|cells| {
        let mut game = Game::new(3).unwrap();
        for (cell, player) in cells.into_iter().zip([X, O].into_iter().cycle()) {
            // Moves after a win are refused.
            let _ = game.play(Move { row: cell / 3, col: cell % 3, player });
        }
        game
    })
}

/// One player's whole line shuffled in with stray marks, so that somebody always wins.
fn won_game() -> impl Strategy<Value = Game> {
    (1..=100usize, 0..4, any::<bool>())
        .prop_flat_map(|(n, kind, x_wins)| {
            let strays = prop::collection::vec((0..n, 0..n, any::<bool>()), 0..3 * n);
            let marks = (0..n, strays).prop_flat_map(move |(index, mut strays)| {
                let cell = |i| [(index, i), (i, index), (i, i), (i, n - 1 - i)][kind as usize];
                let line: Vec<_> = (0..n).map(cell).collect();
                strays.retain(|&(row, col, _)| !line.contains(&(row, col)));
                strays.extend(line.iter().map(|&(row, col)| (row, col, x_wins)));
                Just(strays).prop_shuffle()
            });
            (Just(n), marks)
        })
        .prop_map(|(n, marks)| {
            let mut game = Game::new(n).unwrap();
            for (row, col, is_x) in marks {
                // Repeated cells and moves after the win are refused.
                let _ = game.play(Move { row, col, player: if is_x { X } else { O } });
            }
            game
        })
}

fn assert_the_referees_follow_the_rules(game: &Game) {
    assert_eq!(results_by::<TicTacToe>(game), Ok(game.results()));
    assert_eq!(results_by::<ScanReferee>(game), Ok(game.results()));
    assert_eq!(results_by::<RegexReferee>(game), Ok(game.results()));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_referees_agree_on_a_sample_of_alternating_3x3_games(game in alternating_3x3_game()) {
        assert_the_referees_follow_the_rules(&game);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    #[ignore = "long"]
    fn the_referees_see_each_win_in_free_turn_order(game in won_game()) {
        prop_assert_ne!(game.results().pop(), Some(0));
        assert_the_referees_follow_the_rules(&game);
    }
}
