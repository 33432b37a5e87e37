use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use regex::Regex;

use super::{BoardError, Referee, check_cell};
use crate::game::{Line, Player};

/// The referee that decides by regular expressions.
///
/// Squares are numbered from 1, row by row, and each player has a string of theirs in play
/// order, such as `<5><1><9>`. A line is an alternation of its squares, such as `<(?:1|5|9)>`,
/// and is won when it matches n times. The brackets keep `1` from matching inside `11`.
#[derive(Clone, Debug)]
pub struct RegexReferee {
    n: usize,
    squares: [String; 2],
    mark_counts: [usize; 2],
    searches: HashMap<Line, Search>,
}

/// A line's pattern, and how far it has got in each player's string.
#[derive(Clone, Debug)]
struct Search {
    /// Shared, because a cloned `Regex` starts with a cold cache.
    pattern: Arc<Regex>,
    bytes_read: [usize; 2],
    matches: [usize; 2],
}

fn square(n: usize, (row, col): (usize, usize)) -> String {
    (row * n + col + 1).to_string()
}

impl Search {
    fn new(n: usize, line: Line) -> Result<Self, BoardError> {
        let squares: Vec<String> = line.cells(n).map(|cell| square(n, cell)).collect();
        let pattern =
            Regex::new(&format!("<(?:{})>", squares.join("|"))).map_err(|_| BoardError::Size(n))?;
        Ok(Self { pattern: Arc::new(pattern), bytes_read: [0; 2], matches: [0; 2] })
    }
}

impl Referee for RegexReferee {
    fn new(n: usize) -> Result<Self, BoardError> {
        // The regex crate refuses the pattern of a much longer line.
        const MAX_SIDE: usize = 10_000;
        if !(1..=MAX_SIDE).contains(&n) {
            return Err(BoardError::Size(n));
        }
        Ok(Self { n, squares: Default::default(), mark_counts: [0; 2], searches: HashMap::new() })
    }

    fn make_move(
        &mut self,
        row: usize,
        col: usize,
        player: Player,
    ) -> Result<Option<Player>, BoardError> {
        let (n, side) = (self.n, player.index());
        check_cell(n, row, col)?;
        let squares = &mut self.squares[side];
        squares.push_str(&format!("<{}>", square(n, (row, col))));
        self.mark_counts[side] += 1;
        // Fewer than n marks cannot win, which spares most games most of their patterns.
        if self.mark_counts[side] < n {
            return Ok(None);
        }
        let mut won = false;
        for line in Line::through(n, row, col) {
            let search = match self.searches.entry(line) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(Search::new(n, line)?),
            };
            search.matches[side] +=
                search.pattern.find_iter(&squares[search.bytes_read[side]..]).count();
            search.bytes_read[side] = squares.len();
            won |= search.matches[side] == n;
        }
        Ok(won.then_some(player))
    }
}
