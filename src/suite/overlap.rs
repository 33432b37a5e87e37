//! Finds the cases whose game is another's, or the start of another's.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher, RandomState};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Entry;
use crate::game::Game;
use crate::text::path_word;

/// A case that checks nothing that `covered_by` does not.
pub struct Overlap<'a> {
    pub case: &'a Entry,
    pub covered_by: &'a Entry,
    is_same_game: bool,
}

/// The greatest is the longest game, and of equals the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    moves: usize,
    index: Reverse<usize>,
}

/// Of two equal games, the earlier entry covers the later. A case that is invalid or that the rules
/// contradict plays no part. Each file is read twice, so that only a hash of its game is kept.
pub fn overlaps<'a>(entries: &[&'a Entry], after_reading: &(dyn Fn() + Sync)) -> Vec<Overlap<'a>> {
    let hasher = RandomState::new();
    let read = |index: usize| {
        let case = entries[index].load_if_sound();
        after_reading();
        let case = case.ok()?;
        let rank = Rank { moves: case.expected().len(), index: Reverse(index) };
        Some((hashes_of_starts(case.game(), &hasher), rank))
    };
    let indices = || (0..entries.len()).into_par_iter();
    let whole_game = |(hashes, rank): (Vec<u64>, Rank)| Some((*hashes.last()?, rank));
    let games: Vec<(u64, Rank)> = indices().filter_map(read).filter_map(whole_game).collect();

    // For each game, the greatest of those that start with it.
    let greatest: Mutex<HashMap<u64, Rank>> = Mutex::new(games.iter().copied().collect());
    indices().filter_map(read).for_each(|(hashes, rank)| {
        let mut greatest = greatest.lock().unwrap_or_else(PoisonError::into_inner);
        for hash in hashes {
            if let Some(known) = greatest.get_mut(&hash) {
                *known = rank.max(*known);
            }
        }
    });

    let greatest = greatest.into_inner().unwrap_or_else(PoisonError::into_inner);
    let overlap = |(hash, own): (u64, Rank)| {
        let cover = greatest.get(&hash).filter(|cover| **cover != own)?;
        Some(Overlap {
            case: entries[own.index.0],
            covered_by: entries[cover.index.0],
            is_same_game: cover.moves == own.moves,
        })
    };
    games.into_iter().filter_map(overlap).collect()
}

/// A hash of the game as it stands after each move.
fn hashes_of_starts(game: &Game, hasher: &RandomState) -> Vec<u64> {
    let mut state = hasher.build_hasher();
    game.n().hash(&mut state);
    let hashes = game.moves().map(|mark| {
        mark.hash(&mut state);
        state.finish()
    });
    hashes.collect()
}

impl fmt::Display for Overlap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relation = if self.is_same_game { "the same game as" } else { "the start of" };
        let kind = if self.covered_by.is_built_in() { "the built-in " } else { "" };
        let case = path_word(&self.case.path);
        let cover = path_word(&self.covered_by.path);
        write!(f, "{case} is {relation} {kind}{cover}")
    }
}
