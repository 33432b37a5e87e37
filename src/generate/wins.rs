//! Every way to complete a line on a board that is small enough to list them.

use fastrand::Rng;

use super::{Order, Recipe, Shape, Turns};
use crate::game::{Game, Line, Player};

pub const LARGEST_SWEPT_BOARD: usize = 8;

/// A short game for each cell of each line and each player, which ends in a win there.
/// Below 3 × 3, O can win only by starting, so `alternating` leaves those games out.
pub fn win_at_every_cell(max_n: usize, alternating: bool, rng: &mut Rng) -> Vec<Game> {
    let starters: &[Player] = if alternating { &[Player::X] } else { &[Player::X, Player::O] };
    let mut games: Vec<Game> = Vec::new();
    for n in 1..=max_n.min(LARGEST_SWEPT_BOARD) {
        for win in Line::all(n).flat_map(|line| (0..n).map(move |last| Shape::win(n, line, last))) {
            for winner in [Player::X, Player::O] {
                games.extend(starters.iter().find_map(|&starter| {
                    let (shapes, turns) = (vec![(win.clone(), winner)], Turns::From(starter));
                    Recipe { n, shapes, crowd: 0, turns, order: Order::Shuffled }.game(rng)
                }));
            }
        }
    }
    games
}
