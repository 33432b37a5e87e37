//! Small referees with one bug each. The suite and `stress` must catch them all.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use ttt_judge::solution::Function;
use ttt_judge::{Game, Move};

/// A board just after a move, with what a referee might look at.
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

    fn at(&self, row: usize, col: usize) -> u8 {
        if row < self.n && col < self.n { self.cells[row * self.n + col] } else { 0 }
    }

    fn holds(&self, cell: impl Fn(usize) -> (usize, usize)) -> bool {
        (0..self.n).map(cell).all(|(row, col)| self.at(row, col) == self.player)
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

    fn won(&self) -> bool {
        any(|kind| self.full(kind))
    }

    fn won_without(&self, skipped: usize) -> bool {
        any(|kind| kind != skipped && self.full(kind))
    }

    fn sum(&self, kind: usize, weights: [i64; 2]) -> i64 {
        self.line(kind).filter(|&owner| owner > 0).map(|owner| weights[owner as usize - 1]).sum()
    }

    /// The player's marks in a line as a mask of `bits` bits, with shifts that wrap.
    fn mask(&self, kind: usize, bits: usize) -> u128 {
        let marks = self.line(kind).enumerate().filter(|&(_, owner)| owner == self.player);
        marks.fold(0, |mask, (i, _)| mask | 1 << (i % bits))
    }

    /// Whether the player holds a line but for the cells that a scan skips.
    fn scans(&self, from: usize, to: usize) -> bool {
        any(|kind| {
            self.line(kind).count() > 0
                && self.line(kind).take(to).skip(from).all(|o| o == self.player)
        })
    }
}

pub fn any(test: impl Fn(usize) -> bool) -> bool {
    (0..4).any(test)
}

fn answering<S: Default>(game: &Game, answer: impl Fn(&View, &mut S) -> u8) -> Vec<u8> {
    let (mut view, mut state) = (View::before(game), S::default());
    let results = game.moves().map(|mark| {
        view.play(mark);
        answer(&view, &mut state)
    });
    results.collect()
}

fn returning(answer: fn(&View) -> u8) -> Function<'static> {
    Function::of_games(move |game| answering(game, |view, ()| answer(view)))
}

fn remembering<S: Default + 'static>(
    wins: impl Fn(&View, &mut S) -> bool + Sync + 'static,
) -> Function<'static> {
    Function::of_games(move |game| {
        answering(game, |view, state| view.player * u8::from(wins(view, state)))
    })
}

pub fn winning_when(wins: impl Fn(&View) -> bool + Sync + 'static) -> Function<'static> {
    remembering(move |view, ()| wins(view))
}

/// Signed counters, found by a key that some lines share.
fn counters_keyed(key: fn(kind: usize, index: usize) -> (usize, usize)) -> Function<'static> {
    remembering(move |v, counters: &mut HashMap<(usize, usize), i64>| {
        let kinds = (0..4).filter(|&kind| v.line(kind).next().is_some());
        let sums = kinds.map(|kind| {
            let counter = counters.entry(key(kind, [v.row, v.col, 0, 0][kind])).or_default();
            *counter += if v.player == 1 { 1 } else { -1 };
            counter.unsigned_abs()
        });
        sums.filter(|&sum| sum == v.n as u64).count() > 0
    })
}

/// A map of cells, found by a key that some cells share.
fn cells_keyed(key: fn(usize, usize) -> usize) -> Function<'static> {
    remembering(move |v, cells: &mut HashMap<usize, u8>| {
        cells.insert(key(v.row, v.col), v.player);
        let holds = |cell: &dyn Fn(usize) -> (usize, usize)| {
            (0..v.n).map(cell).all(|(r, c)| cells.get(&key(r, c)) == Some(&v.player))
        };
        holds(&|i| (v.row, i)) || holds(&|i| (i, v.col)) || v.full(DIAGONAL) || v.full(ANTI)
    })
}

fn static_counters() -> Function<'static> {
    thread_local!(static ROWS: RefCell<[[usize; 3]; 100]> = const { RefCell::new([[0; 3]; 100]) });
    winning_when(|v| {
        let count = ROWS.with_borrow_mut(|rows| {
            rows[v.row][v.player as usize] += 1;
            rows[v.row][v.player as usize]
        });
        count == v.n || v.won_without(ROW)
    })
}

/// Wrong even when X starts and turns alternate.
pub fn wrong_in_any_play() -> Vec<(&'static str, Function<'static>)> {
    vec![
        // Lines
        ("rows only", winning_when(|v| v.full(ROW))),
        ("no rows", winning_when(|v| v.won_without(ROW))),
        ("no columns", winning_when(|v| v.won_without(COLUMN))),
        ("no main diagonal", winning_when(|v| v.won_without(DIAGONAL))),
        (
            "no anti-diagonal for O",
            winning_when(|v| if v.player == 2 { v.won_without(ANTI) } else { v.won() }),
        ),
        (
            "anti-diagonal as row + col == n",
            winning_when(|v| v.won_without(ANTI) || v.holds(|i| (i, v.n - i))),
        ),
        (
            "main diagonal checked twice",
            winning_when(|v| {
                v.won_without(ANTI) || (v.row + v.col + 1 == v.n && v.holds(|i| (i, i)))
            }),
        ),
        (
            "else if between the diagonals",
            winning_when(|v| v.won_without(ANTI) || (v.full(ANTI) && v.n % 2 == 0)),
        ),
        (
            "centre skips the anti-diagonal's check",
            winning_when(|v| if v.row == v.col { v.won_without(ANTI) } else { v.won() }),
        ),
        (
            "short diagonals win",
            winning_when(|v| v.won() || (v.n > 3 && (1..v.n).all(|i| v.at(i - 1, i) == v.player))),
        ),
        (
            "wrapped diagonals win",
            winning_when(|v| v.won() || v.holds(|i| (i, (v.col + v.n - v.row + i) % v.n))),
        ),
        (
            "wrapped anti-diagonals win",
            winning_when(|v| v.won() || v.holds(|i| (i, (v.row + v.col + v.n - i) % v.n))),
        ),
        ("scan skips the first cell", winning_when(|v| v.won() || (v.n > 2 && v.scans(1, v.n)))),
        ("scan skips the last cell", winning_when(|v| v.won() || (v.n > 2 && v.scans(0, v.n - 1)))),
        ("threshold n - 1", winning_when(|v| any(|kind| v.count(kind) + 1 >= v.n))),
        (
            "last mark must be at an end",
            winning_when(|v| any(|kind| v.full(kind) && [0, v.n - 1].contains(&v.place_in(kind)))),
        ),
        (
            "lines add up",
            returning(|v| v.player * (0..4).filter(|&kind| v.full(kind)).count() as u8),
        ),
        (
            "two lines cancel",
            winning_when(|v| v.n == 1 || (0..4).filter(|&kind| v.full(kind)).count() % 2 == 1),
        ),
        (
            "a run may straddle two rows",
            winning_when(|v| {
                v.won()
                    || (v.n < 9
                        && v.cells.windows(v.n).any(|run| run.iter().all(|&o| o == v.player)))
            }),
        ),
        (
            "anti-diagonal by flat index",
            winning_when(|v| {
                v.won()
                    || (v.n > 2
                        && v.cells.iter().step_by(v.n - 1).filter(|&&o| o == v.player).count()
                            >= v.n)
            }),
        ),
        (
            "one mark in every row and column wins",
            winning_when(|v| {
                let marks = |row| (0..v.n).filter(move |&col| v.at(row, col) == v.player);
                v.won()
                    || (v.n < 9
                        && (0..v.n).all(|row| marks(row).count() == 1)
                        && (0..v.n).flat_map(marks).collect::<HashSet<_>>().len() == v.n)
            }),
        ),
        // Players
        ("no abs", winning_when(|v| v.player == 1 && v.won())),
        ("1 for either winner", returning(|v| u8::from(v.won()))),
        ("the loser is named", returning(|v| if v.won() { 3 - v.player } else { 0 })),
        (
            "one counter for both players",
            winning_when(|v| any(|kind| v.sum(kind, [1, 1]) == v.n as i64)),
        ),
        (
            "ids summed",
            winning_when(|v| any(|kind| v.sum(kind, [1, 2]) == v.n as i64 * i64::from(v.player))),
        ),
        (
            "weights 1 and 10",
            winning_when(|v| {
                any(|kind| v.sum(kind, [1, 10]) == v.n as i64 * [1, 10][v.player as usize - 1])
            }),
        ),
        (
            "weights 1 and 64",
            winning_when(|v| {
                any(|kind| v.sum(kind, [1, 64]) == v.n as i64 * [1, 64][v.player as usize - 1])
            }),
        ),
        (
            "a line with one opposing mark wins",
            winning_when(|v| {
                v.won() || any(|kind| v.sum(kind, [1, 1]) == v.n as i64 && v.count(kind) + 1 == v.n)
            }),
        ),
        ("no check before move 2n", winning_when(|v| v.number >= 2 * v.n && v.won())),
        // Sizes
        ("a hard-coded 3", winning_when(|v| any(|kind| v.count(kind) == 3))),
        (
            "three in a row wins anywhere",
            winning_when(|v| {
                v.won() || (v.col >= 2 && (0..3).all(|i| v.at(v.row, v.col - i) == v.player))
            }),
        ),
        ("fewer than three marks cannot win", winning_when(|v| v.n >= 3 && v.won())),
        ("n = 1 is never won", winning_when(|v| v.n > 1 && v.won())),
        (
            "1 << n wraps at 32",
            winning_when(|v| {
                any(|kind| v.mask(kind, 32) == (1 << (v.n % 32)) - 1 && v.count(kind) > 0)
            }),
        ),
        (
            "masks alias at 32",
            winning_when(|v| any(|kind| v.mask(kind, 32) == (1 << v.n.min(32)) - 1)),
        ),
        (
            "masks alias at 64",
            winning_when(|v| any(|kind| v.mask(kind, 64) == (1 << v.n.min(64)) - 1)),
        ),
        ("a mask overflows at exactly 64", winning_when(|v| v.n != 64 && v.won())),
        (
            "cells keyed by str(row) + str(col)",
            cells_keyed(|row, col| format!("1{row}{col}").parse().unwrap()),
        ),
        ("cells keyed by row * 10 + col", cells_keyed(|row, col| row * 10 + col)),
        ("cells keyed by row << 6 | col", cells_keyed(|row, col| row << 6 | col)),
        ("cells keyed by a byte", cells_keyed(|row, col| (row * 101 + col) % 256)),
        ("arrays of 99", winning_when(|v| v.row < 99 && v.col < 99 && v.won())),
        (
            "row counters alias at 64",
            counters_keyed(|kind, index| (kind, if kind == ROW { index % 64 } else { index })),
        ),
        (
            "column counters alias at 32",
            counters_keyed(|kind, index| (kind, if kind == COLUMN { index % 32 } else { index })),
        ),
        (
            "ids summed in a signed byte",
            winning_when(|v| any(|kind| v.full(kind) && v.sum(kind, [1, 2]) < 128)),
        ),
        ("moves counted in a byte", winning_when(|v| v.number % 256 >= v.n && v.won())),
        ("a log of 500 moves", winning_when(|v| v.number <= 500 && v.won())),
        ("a log of 4,096 moves", winning_when(|v| v.number <= 4096 && v.won())),
        // State
        ("a full board is a draw", winning_when(|v| v.number < v.n * v.n && v.won())),
        (
            "a full board is a draw above n = 3",
            winning_when(|v| (v.n <= 3 || v.number < v.n * v.n) && v.won()),
        ),
        (
            "a draw returns 3",
            returning(|v| if v.won() { v.player } else { 3 * u8::from(v.number == v.n * v.n) }),
        ),
        ("compared before incrementing", winning_when(|v| any(|kind| v.count(kind) == v.n + 1))),
        (
            "flag not reset between lines",
            winning_when(|v| {
                v.full(ROW) || (v.count(ROW) == v.line(ROW).filter(|&o| o > 0).count() && v.won())
            }),
        ),
        (
            "rows shared by aliasing",
            counters_keyed(|kind, index| (kind, if kind == ROW { 0 } else { index })),
        ),
        (
            "rows and columns share counters",
            counters_keyed(|kind, index| (kind.max(COLUMN), index)),
        ),
        (
            "the diagonals share a counter",
            counters_keyed(|kind, index| (kind.min(DIAGONAL), index)),
        ),
        ("static counters", static_counters()),
    ]
}

/// Right as long as X starts and turns alternate.
pub fn wrong_in_free_play() -> Vec<(&'static str, Function<'static>)> {
    vec![
        (
            "player from the move's parity",
            returning(|v| if v.won() { 2 - (v.number % 2) as u8 } else { 0 }),
        ),
        ("no check before move 2n - 1", winning_when(|v| v.number + 1 >= 2 * v.n && v.won())),
        (
            "a second move in a row is ignored",
            remembering(|v, last: &mut u8| {
                std::mem::replace(last, v.player) != v.player && v.won()
            }),
        ),
    ]
}

pub fn named(name: &str) -> Function<'static> {
    wrong_in_any_play().into_iter().find(|(known, _)| *known == name).expect(name).1
}
