//! Crowded boards on which nobody wins.
//!
//! A solution that takes some other set of cells for a line shows it only when one player holds the
//! whole set. Each of these games gives a player a great many sets, so a few hundred cover nearly all.

use fastrand::Rng;

use super::draft::Draft;
use super::{Order, Recipe, Turns};
use crate::game::{Game, Move, Player};

/// `player` marks every cell but a hole in each line. That holds a given set of n cells with a chance
/// of about 1/3, and of about 1/n at worst.
///
/// `shift` moves the holes along their rows. With the same `rng`, n shifts put a hole in each cell
/// once, so one of them leaves whichever cell of a row a set lacks.
pub fn all_but_holes(n: usize, player: Player, shift: usize, rng: &mut Rng) -> Option<Game> {
    let mut hole_cols: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut hole_cols);
    let mut draft = Draft::new(n);
    for (row, col) in hole_cols.into_iter().enumerate() {
        draft.reserve((row, (col + shift) % n));
    }
    // A diagonal that has no hole yet gets one at whichever of its cells comes last.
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
