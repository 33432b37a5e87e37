//! Each derived bug is wrong at its site, and nowhere else.

use std::collections::HashSet;

use fastrand::Rng;

use super::mutant::Slip;
use super::site::{Kind, Place, Size, Stray};
use super::{Mutant, WrongReferee, failing, shared_site, wrong_in_any_play};
use crate::generate::{Recipe, win_at_every_cell};
use crate::testing::view::*;
use crate::{Game, Line, Player};

/// Whether the move is at the mutant's site, worked out afresh.
fn is_at_site(Mutant { size, kind, slip }: Mutant, view: &View) -> bool {
    let (n, kind) = (view.n, kind as usize);
    let is_size = match size {
        Size::Three => n == 3,
        Size::LargerEven => n > 3 && n % 2 == 0,
        Size::LargerOdd => n > 3 && n % 2 == 1,
    };
    let is_at = |place, index| match place {
        Place::First => index == 0,
        Place::Inner => 0 < index && index < n - 1,
        Place::Last => index == n - 1,
    };
    let wins_by_it_alone = view.full(kind) && !any(|other| other != kind && view.full(other));
    let wins = any(|kind| view.full(kind));
    is_size
        && match slip {
            Slip::MissedWin { player, last } => {
                wins_by_it_alone
                    && view.player == player.number()
                    && is_at(last, view.place_in(kind))
            }
            Slip::UncheckedEdge { edge } => {
                wins_by_it_alone && is_at(edge, if kind == ROW { view.row } else { view.col })
            }
            Slip::ShortLine { gap } => {
                let hole = view.line(kind).position(|owner| owner != view.player);
                !wins && view.count(kind) == n - 1 && is_at(gap, hole.unwrap())
            }
            Slip::StrayCell { stray } => {
                let diagonal = if kind == DIAGONAL { Line::Diagonal } else { Line::AntiDiagonal };
                let cells: Vec<_> = diagonal.cells(n).chain([stray.cell(n, diagonal)]).collect();
                let own = cells.iter().filter(|&&(row, col)| view.at(row, col) == view.player);
                !wins && cells.contains(&(view.row, view.col)) && own.count() == n
            }
        }
}

#[test]
#[ignore = "long"]
fn each_mutant_is_wrong_at_its_site_and_right_elsewhere() {
    let mut rng = Rng::with_seed(1);
    let mut games = win_at_every_cell(5, false, &mut rng);
    games.extend(
        (0..400).filter_map(|i| Recipe::random(i % 7 + 1, i, false, &mut rng).game(&mut rng)),
    );
    games.extend(Mutant::all().into_iter().filter_map(Mutant::smallest_failing_game));
    let mut were_wrong = HashSet::new();
    for game in games {
        let views: Vec<View> =
            (1..=game.moves().len()).map(|moves| View::at_end_of(&game.prefix(moves))).collect();
        for mutant in Mutant::all() {
            let results = WrongReferee::Derived(mutant).results(&game);
            for ((got, right), view) in results.into_iter().zip(game.results()).zip(&views) {
                assert_eq!(got != right, is_at_site(mutant, view), "{mutant:?} in {game:?}");
                were_wrong.extend((got != right).then(|| mutant.name()));
            }
        }
    }
    assert_eq!(were_wrong.len(), Mutant::all().len());
}

#[test]
fn the_strays_are_the_other_corners_and_the_cells_beside_the_middle() {
    let strays = |n, diagonal| Stray::ALL.map(|stray| stray.cell(n, diagonal));
    assert_eq!(strays(4, Line::Diagonal), [(0, 3), (3, 0), (1, 2), (2, 1)]);
    assert_eq!(strays(4, Line::AntiDiagonal), [(0, 0), (3, 3), (1, 1), (2, 2)]);
    assert_eq!(strays(5, Line::AntiDiagonal), [(0, 0), (4, 4), (1, 2), (3, 2)]);
}

#[test]
fn each_mutant_fails_its_own_game_which_has_no_move_to_spare() {
    for mutant in Mutant::all() {
        let game: Game = mutant.smallest_failing_game().unwrap();
        let n = game.n();
        let moves = match mutant.slip {
            Slip::MissedWin { player: Player::O, .. } => 2 * n,
            Slip::ShortLine { .. } => 2 * n - 3,
            _ => 2 * n - 1,
        };
        assert!(game.alternates() && n <= 5 && game.moves().len() == moves, "{mutant:?}");
        assert_eq!(failing(&game, &[WrongReferee::Derived(mutant)]), [0], "{mutant:?}");
    }
}

#[test]
fn referees_that_share_a_board_fail_just_as_they_do_alone() {
    let referees = wrong_in_any_play();
    for game in win_at_every_cell(4, false, &mut Rng::with_seed(1)) {
        let mut together = failing(&game, &referees);
        together.sort_unstable();
        let fails = |index: &usize| referees[*index].results(&game) != game.results();
        assert_eq!(together, Vec::from_iter((0..referees.len()).filter(fails)));
    }
}

#[test]
fn a_group_of_bugs_is_described_only_by_what_they_all_share() {
    let is_xs_column = |mutant: &Mutant| {
        mutant.kind == Kind::Column
            && matches!(mutant.slip, Slip::MissedWin { player: Player::X, .. })
    };
    let mut missed: Vec<Mutant> = Mutant::all().into_iter().filter(is_xs_column).collect();
    assert_eq!(shared_site(&missed), ["for X", "on a column"]);
    assert_eq!(shared_site(&Mutant::all()), [""; 0]);

    missed.retain(|mutant| mutant.size == Size::LargerOdd);
    assert_eq!(shared_site(&missed), ["for X", "on a column", "with odd n ≥ 5"]);
    assert_eq!(
        missed[0].missing_game(),
        "a game with odd n ≥ 5 in which X wins by a column alone, ending at its first cell"
    );
}
