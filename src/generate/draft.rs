//! A position under construction. No line is ever complete, so its marks are legal in any order.

use fastrand::Rng;

use crate::game::{Line, Player};

pub(super) type Cell = (usize, usize);

pub(super) struct Draft {
    n: usize,
    is_closed: Vec<bool>,
    /// Each player's marks in each row, each column and the two diagonals.
    held: Vec<[usize; 2]>,
    /// Each player's cells, in the order placed.
    pub(super) marks: [Vec<Cell>; 2],
}

impl Draft {
    pub(super) fn new(n: usize) -> Self {
        Self {
            n,
            is_closed: vec![false; n * n],
            held: vec![[0; 2]; Line::count(n)],
            marks: Default::default(),
        }
    }

    /// Keeps a cell empty.
    pub(super) fn reserve(&mut self, (row, col): Cell) {
        self.is_closed[row * self.n + col] = true;
    }

    /// Marks a cell, unless it is closed or the mark would win.
    pub(super) fn place(&mut self, (row, col): Cell, player: Player) -> bool {
        let (n, side) = (self.n, player.index());
        let slots = || Line::through(n, row, col).map(move |line| line.index(n));
        if self.is_closed[row * n + col] || slots().any(|slot| self.held[slot][side] + 1 == n) {
            return false;
        }
        slots().for_each(|slot| self.held[slot][side] += 1);
        self.reserve((row, col));
        self.marks[side].push((row, col));
        true
    }

    pub(super) fn place_all(&mut self, cells: impl IntoIterator<Item = Cell>, player: Player) {
        for cell in cells {
            self.place(cell, player);
        }
    }

    pub(super) fn open_cells(&self) -> Vec<Cell> {
        let open = (0..self.n * self.n).filter(|&index| !self.is_closed[index]);
        open.map(|index| (index / self.n, index % self.n)).collect()
    }

    /// Marks a random one of `open` for `player` and removes it. False if none will do.
    pub(super) fn place_at_random(
        &mut self,
        open: &mut Vec<Cell>,
        player: Player,
        rng: &mut Rng,
    ) -> bool {
        let start = rng.usize(..open.len().max(1));
        let found =
            (start..open.len()).chain(0..start).find(|&index| self.place(open[index], player));
        found.map(|index| open.swap_remove(index)).is_some()
    }
}
