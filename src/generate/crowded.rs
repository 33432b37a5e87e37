//! Crowded boards on which nobody wins.
//!
//! A solution that takes some other set of cells for a line shows it only when one player holds the
//! whole set. Each of these games gives a player a great many sets, so a few hundred cover nearly all.

use fastrand::Rng;

use super::draft::Draft;
use super::{Order, Recipe, Turns};
use crate::game::{Game, Move, Player};

/// `player` marks the cells in a random order, but for each that would complete a line. Up to n = 8,
/// that holds a given set of n cells with a chance of about 1/4, and of about 1/16 at worst.
pub fn full_for_one(n: usize, player: Player, rng: &mut Rng) -> Option<Game> {
    let mut draft = Draft::new(n);
    let mut cells = draft.open_cells();
    rng.shuffle(&mut cells);
    draft.place_all(cells, player);
    let marks = draft.marks[player.index()].iter().map(|&(row, col)| Move { row, col, player });
    Game::from_moves(n, marks).ok()
}

/// The players take turns from X until no mark can be added without a win. That gives a player a
/// given set of n cells with a chance of about 2^-n.
pub fn full_in_turns(n: usize, rng: &mut Rng) -> Option<Game> {
    let turns = Turns::From(Player::X);
    Recipe { n, shapes: Vec::new(), crowd: n * n, turns, order: Order::Shuffled }.game(rng)
}
