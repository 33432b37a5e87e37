//! The order in which games are played, from small to large.

use rayon::prelude::*;

use super::{Entry, LoadedCase};
use crate::text::checksum;

/// A few lines on the largest board take fewer moves than this.
const LONG_GAME_MOVES: usize = 1000;
/// As n and moves.
const SHORTEST_ORDINARY_WIN: (usize, usize) = (3, 5);
/// Up to this many cases, those in small files are kept, so that they are read only once.
const MAX_KEPT_CASES: usize = 1000;
const MAX_KEPT_FILE_BYTES: usize = 16 << 10;

pub struct Order {
    /// The entries' indices by the size of their games, then by their moves. Names play no part.
    /// The shortest ordinary games come first, so that a solution that always hangs is shown on one.
    /// Long games come last, since only they are likely to run a slow solution out of time.
    pub indices: Vec<usize>,
    /// The same, but with all ordinary games ahead of the others, among the short and among the long.
    pub ordinary_first: Vec<usize>,
    /// In all the games together.
    pub moves: usize,
    /// By index.
    pub(super) kept: Vec<Option<Box<LoadedCase>>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_long: bool,
    is_after_the_opening: bool,
    n: usize,
    moves: usize,
    checksum: u64,
    is_ordinary: bool,
}

impl Order {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let is_worth_keeping = |loaded: &LoadedCase| {
            entries.len() <= MAX_KEPT_CASES
                && loaded.text.as_ref().is_some_and(|text| text.len() <= MAX_KEPT_FILE_BYTES)
        };
        let read = |entry: &Entry| {
            let loaded = entry.load_with_text().ok();
            (loaded.as_ref().map(Rank::of), loaded.filter(is_worth_keeping).map(Box::new))
        };
        let (ranks, kept): (Vec<Option<Rank>>, _) = entries.par_iter().map(read).unzip();
        let mut indices: Vec<usize> = (0..entries.len()).collect();
        indices.sort_by_key(|&index| &ranks[index]);
        let mut ordinary_first = indices.clone();
        ordinary_first.sort_by_key(|&index| {
            ranks[index].as_ref().map(|rank| (rank.is_long, !rank.is_ordinary))
        });
        Self {
            indices,
            ordinary_first,
            moves: ranks.iter().flatten().map(|rank| rank.moves).sum(),
            kept,
        }
    }
}

impl Rank {
    fn of(loaded: &LoadedCase) -> Self {
        let game = loaded.case.game();
        let (n, moves) = game.size();
        let is_ordinary = game.is_ordinary();
        let bytes =
            game.moves().flat_map(|mark| [mark.row as u8, mark.col as u8, mark.player.number()]);
        Self {
            is_long: moves > LONG_GAME_MOVES,
            is_after_the_opening: !is_ordinary || game.size() > SHORTEST_ORDINARY_WIN,
            n,
            moves,
            checksum: checksum(bytes),
            is_ordinary,
        }
    }
}
