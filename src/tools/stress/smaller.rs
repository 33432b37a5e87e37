//! Ways to make a game smaller. The results may be illegal, or no longer fail; `shrink` checks.

use crate::game::{Game, Line, Move, Player};

#[derive(Clone, Hash)]
pub(super) struct Candidate {
    pub(super) n: usize,
    pub(super) moves: Vec<Move>,
}

fn is_on(line: Line, n: usize, mark: &Move) -> bool {
    Line::through(n, mark.row, mark.col).any(|other| other == line)
}

impl Candidate {
    pub(super) fn of(game: &Game) -> Self {
        Self { n: game.n(), moves: game.moves().collect() }
    }

    /// A smaller board counts for more than fewer moves.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.n, self.moves.len())
    }

    pub(super) fn keeping(&self, keep: impl Fn(usize, &Move) -> bool) -> Self {
        let kept = self.moves.iter().enumerate().filter(|(index, mark)| keep(*index, mark));
        Self { n: self.n, moves: kept.map(|(_, mark)| *mark).collect() }
    }

    /// Only the marks in the `nth` line through the last move.
    pub(super) fn focused(&self, nth: usize) -> Option<Self> {
        let last = self.moves.last()?;
        let line = Line::through(self.n, last.row, last.col).nth(nth)?;
        Some(self.keeping(|_, mark| is_on(line, self.n, mark)))
    }

    /// The `nth` way to remove `width` rows and as many columns. The same numbers of each keep
    /// the main diagonal whole, mirrored numbers keep the anti-diagonal, and a ring keeps both.
    pub(super) fn without_band(&self, width: usize, nth: usize) -> Option<Self> {
        let (n, start) = (self.n, nth / 3 * width);
        if width >= n || start >= n {
            return None;
        }
        let start = start.min(n - width);
        let band = |index: usize| (start..start + width).contains(&index);
        let mirrored = |index: usize| band(n - 1 - index);
        let ring = |index: usize| band(index) || mirrored(index);
        Some(match nth % 3 {
            0 => self.without(band, band),
            1 => self.without(band, mirrored),
            _ => self.without(ring, ring),
        })
    }

    fn without(
        &self,
        drops_row: impl Fn(usize) -> bool,
        drops_col: impl Fn(usize) -> bool,
    ) -> Self {
        let rows: Vec<usize> = (0..self.n).filter(|&row| !drops_row(row)).collect();
        let cols: Vec<usize> = (0..self.n).filter(|&col| !drops_col(col)).collect();
        Self { n: rows.len(), moves: self.renumbered(&rows, &cols).collect() }
    }

    fn renumbered<'a>(
        &'a self,
        rows: &'a [usize],
        cols: &'a [usize],
    ) -> impl Iterator<Item = Move> + 'a {
        self.moves.iter().filter_map(|mark| {
            Some(Move {
                row: rows.binary_search(&mark.row).ok()?,
                col: cols.binary_search(&mark.col).ok()?,
                ..*mark
            })
        })
    }

    /// The marks packed into the top left or top right corner of a board of side `n`.
    pub(super) fn packed(&self, n: usize, to_the_right: bool) -> Self {
        let used = |index_of: fn(&Move) -> usize| -> Vec<usize> {
            (0..self.n)
                .filter(|&index| self.moves.iter().any(|mark| index_of(mark) == index))
                .collect()
        };
        let rows = used(|mark| mark.row);
        let cols = used(|mark| mark.col);
        let shift = if to_the_right { n.saturating_sub(cols.len()) } else { 0 };
        Self {
            n,
            moves: self
                .renumbered(&rows, &cols)
                .map(|mark| Move { col: mark.col + shift, ..mark })
                .collect(),
        }
    }

    /// Restores strict turns from X and keeps the last move last, by dropping or adding marks
    /// away from the last move's lines.
    pub(super) fn in_turn(mut self) -> Option<Self> {
        let (n, last) = (self.n, self.moves.pop()?);
        let is_away =
            |mark: &Move| !Line::through(n, last.row, last.col).any(|line| is_on(line, n, mark));
        let mut sides: [Vec<Move>; 2] = [Player::X, Player::O]
            .map(|player| self.keeping(|_, mark| mark.player == player).moves);
        // X has one more mark than O exactly when O is to move.
        let x_count = sides[0].len();
        let o_count = sides[1].len() + last.player.index();
        let ahead = if x_count > o_count { Player::X } else { Player::O };
        let mut surplus = x_count.abs_diff(o_count);
        for only_away in [true, ahead == last.player] {
            sides[ahead.index()].retain(|mark| {
                let is_dropped = surplus > 0 && (is_away(mark) || !only_away);
                surplus -= usize::from(is_dropped);
                !is_dropped
            });
        }
        if surplus > 0 {
            let taken = Game::from_moves(n, sides.iter().flatten().copied().chain([last])).ok()?;
            let cells = (0..n * n).map(|index| Move {
                row: index / n,
                col: index % n,
                player: ahead.other(),
            });
            let mut free: Vec<Move> =
                cells.filter(|mark| taken.at(mark.row, mark.col).is_none()).collect();
            free.sort_by_key(|mark| !is_away(mark));
            sides[ahead.other().index()].extend(free.get(..surplus)?);
        }
        let [x_marks, o_marks] = sides;
        let pairs =
            x_marks.iter().enumerate().flat_map(|(index, mark)| [Some(mark), o_marks.get(index)]);
        Some(Self { n, moves: pairs.flatten().copied().chain([last]).collect() })
    }
}
