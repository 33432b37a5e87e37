//! A second opinion on a position.

use crate::{Game, Move};

/// A board just after a move, worked out apart from the judge's own code.
pub struct View {
    pub n: usize,
    pub row: usize,
    pub col: usize,
    pub player: u8,
    /// The move's number, from 1.
    pub number: usize,
    cells: Vec<u8>,
}

pub const ROW: usize = 0;
pub const COLUMN: usize = 1;
pub const DIAGONAL: usize = 2;
pub const ANTI: usize = 3;

impl View {
    fn before(game: &Game) -> Self {
        Self {
            n: game.n(),
            row: 0,
            col: 0,
            player: 0,
            number: 0,
            cells: vec![0; game.n() * game.n()],
        }
    }

    pub fn at_end_of(game: &Game) -> Self {
        let mut view = Self::before(game);
        game.moves().for_each(|mark| view.play(mark));
        view
    }

    fn play(&mut self, mark: Move) {
        (self.row, self.col, self.player) = (mark.row, mark.col, mark.player.number());
        self.cells[mark.row * self.n + mark.col] = self.player;
        self.number += 1;
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        if row < self.n && col < self.n { self.cells[row * self.n + col] } else { 0 }
    }

    /// The owners along one kind of line through the move; none if it is off that diagonal.
    pub fn line(&self, kind: usize) -> impl Iterator<Item = u8> + Clone {
        let &Self { n, row, col, .. } = self;
        let is_on = [true, true, row == col, row + col + 1 == n][kind];
        (0..if is_on { n } else { 0 }).map(move |i| match kind {
            ROW => self.at(row, i),
            COLUMN => self.at(i, col),
            DIAGONAL => self.at(i, i),
            _ => self.at(i, n - 1 - i),
        })
    }

    pub fn count(&self, kind: usize) -> usize {
        self.line(kind).filter(|&owner| owner == self.player).count()
    }

    pub fn full(&self, kind: usize) -> bool {
        self.line(kind).take_while(|&owner| owner == self.player).count() == self.n
    }

    /// Where along the line the move falls.
    pub fn place_in(&self, kind: usize) -> usize {
        if kind == ROW { self.col } else { self.row }
    }
}

pub fn any(test: impl Fn(usize) -> bool) -> bool {
    (0..4).any(test)
}
