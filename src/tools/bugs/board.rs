//! A board just after a move, with all that a wrong referee might look at.

use crate::game::{Line, Move, Player};

pub struct Board {
    pub(super) n: usize,
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) player: Player,
    /// The move's number, from 1.
    pub(super) number: usize,
    pub(super) previous_player: Option<Player>,
    cells: Vec<Option<Player>>,
    /// For each line and player, a bit for each cell that the player holds.
    marks: Vec<[u128; 2]>,
    /// How many of those bits are set. Counting them afresh would take most of an audit's time.
    counts: Vec<[usize; 2]>,
}

impl Board {
    pub(super) fn new(n: usize) -> Self {
        Self {
            n,
            row: 0,
            col: 0,
            player: Player::X,
            number: 0,
            previous_player: None,
            cells: vec![None; n * n],
            marks: vec![[0; 2]; Line::count(n)],
            counts: vec![[0; 2]; Line::count(n)],
        }
    }

    pub(super) fn play(&mut self, Move { row, col, player }: Move) {
        self.previous_player = (self.number > 0).then_some(self.player);
        self.row = row;
        self.col = col;
        self.player = player;
        self.number += 1;
        self.cells[row * self.n + col] = Some(player);
        for line in self.lines() {
            let bit = 1 << self.place_in(line);
            self.marks[line.index(self.n)][player.index()] |= bit;
            self.counts[line.index(self.n)][player.index()] += 1;
        }
    }

    /// The lines through the move.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::through(self.n, self.row, self.col)
    }

    pub(super) fn any_line(&self, test: impl Fn(Line) -> bool) -> bool {
        self.lines().any(test)
    }

    /// Whether the move wins, by the rules.
    pub(super) fn wins(&self) -> bool {
        self.wins_on(|_| true)
    }

    /// Whether the move completes one of the lines that are checked.
    pub(super) fn wins_on(&self, is_checked: impl Fn(Line) -> bool) -> bool {
        self.any_line(|line| is_checked(line) && self.is_full(line))
    }

    pub(super) fn wins_without(&self, unchecked: Line) -> bool {
        self.wins_on(|line| line != unchecked)
    }

    pub(super) fn lines_completed(&self) -> u8 {
        self.lines().map(|line| u8::from(self.is_full(line))).sum()
    }

    pub(super) fn is_full(&self, line: Line) -> bool {
        self.own(line) == self.n
    }

    pub(super) fn is_last_free_cell(&self) -> bool {
        self.number == self.n * self.n
    }

    /// Where along a line the move falls.
    pub(super) fn place_in(&self, line: Line) -> usize {
        if matches!(line, Line::Row(_)) { self.col } else { self.row }
    }

    /// How many cells of a line the player holds.
    pub(super) fn own(&self, line: Line) -> usize {
        self.held(line, self.player)
    }

    /// Where along a line the one cell lies that the player lacks, if there is only one.
    pub(super) fn only_gap(&self, line: Line) -> Option<usize> {
        let marks = self.marks[line.index(self.n)][self.player.index()];
        (self.own(line) + 1 == self.n).then(|| marks.trailing_ones() as usize)
    }

    pub(super) fn opposing(&self, line: Line) -> usize {
        self.held(line, self.player.other())
    }

    /// A line's marks added up, with a weight for X and one for O.
    pub(super) fn sum(&self, line: Line, [x, o]: [usize; 2]) -> usize {
        x * self.held(line, Player::X) + o * self.held(line, Player::O)
    }

    /// Whether a line adds up to n of the player's marks.
    pub(super) fn wins_by_weights(&self, weights: [usize; 2]) -> bool {
        self.any_line(|line| self.sum(line, weights) == self.n * weights[self.player.index()])
    }

    /// The player's marks in a line, in an integer of `bits` bits whose shifts wrap.
    pub(super) fn mask(&self, line: Line, bits: usize) -> u128 {
        let marks = self.marks[line.index(self.n)][self.player.index()];
        let pieces = (0..self.n).step_by(bits).map(|shift| marks >> shift);
        pieces.fold(0, |mask, piece| mask | piece) & low_bits(bits)
    }

    /// Whether the player holds every one of these cells. A cell off the board is nobody's.
    pub(super) fn holds(&self, mut cells: impl Iterator<Item = (usize, usize)>) -> bool {
        cells.all(|(row, col)| self.is_own(row, col))
    }

    pub(super) fn is_own(&self, row: usize, col: usize) -> bool {
        row < self.n && col < self.n && self.cells[row * self.n + col] == Some(self.player)
    }

    /// The cell with this index, if they are numbered row by row.
    pub(super) fn cell(&self, index: usize) -> (usize, usize) {
        (index / self.n, index % self.n)
    }

    fn held(&self, line: Line, player: Player) -> usize {
        self.counts[line.index(self.n)][player.index()]
    }
}

/// A mask with this many bits set.
pub(super) fn low_bits(count: usize) -> u128 {
    (1 << count) - 1
}
