//! Referees with one bug each, such as people really write. A good suite catches them all.

mod board;
mod list;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::game::{Game, Line, Player};
use crate::solution::Function;
use board::Board;

#[derive(Clone, Copy)]
pub struct WrongReferee {
    pub name: &'static str,
    flaw: Flaw,
}

#[derive(Clone, Copy)]
enum Flaw {
    /// It takes a move for a win just when this holds.
    WinsIf(fn(&Board) -> bool),
    /// It returns this.
    Returns(fn(&Board) -> u8),
    /// It keeps a counter for each line, but counts a line's marks under this line.
    CountsUnder(fn(Line) -> Line),
    /// It keeps the cells in a map, under this key of a row and a column.
    KeysCellsBy(fn(usize, usize) -> usize),
}

/// Those that are wrong even if X starts and the players take turns.
pub fn wrong_in_any_play() -> Vec<WrongReferee> {
    [list::LINES, list::PLAYERS, list::SIZES, list::STATE].concat()
}

/// Those that are right as long as X starts and the players take turns.
pub fn wrong_only_out_of_turn() -> Vec<WrongReferee> {
    list::TURNS.to_vec()
}

#[cfg(test)]
pub fn named(name: &str) -> Function<'static> {
    wrong_in_any_play().into_iter().find(|bug| bug.name == name).unwrap().solution()
}

impl WrongReferee {
    pub fn solution(self) -> Function<'static> {
        Function::of_games(move |game| self.results(game))
    }

    pub fn results(self, game: &Game) -> Vec<u8> {
        let mut board = Board::new(game.n());
        let mut counters: HashMap<Line, isize> = HashMap::new();
        let mut cells: HashMap<usize, Player> = HashMap::new();
        let results = game.moves().map(|mark| {
            board.play(mark);
            let wins = match self.flaw {
                Flaw::Returns(result) => return result(&board),
                Flaw::WinsIf(wins) => wins(&board),
                Flaw::CountsUnder(key) => wins_by_counters(&board, &mut counters, key),
                Flaw::KeysCellsBy(key) => wins_by_cells(&board, &mut cells, key),
            };
            if wins { mark.player.number() } else { 0 }
        });
        results.collect()
    }
}

fn wins_by_counters(
    board: &Board,
    counters: &mut HashMap<Line, isize>,
    key: fn(Line) -> Line,
) -> bool {
    let mut wins = false;
    for line in board.lines() {
        let counter = counters.entry(key(line)).or_default();
        *counter += if board.player == Player::X { 1 } else { -1 };
        wins |= counter.unsigned_abs() == board.n;
    }
    wins
}

/// Only rows and columns are read from the map.
fn wins_by_cells(
    board: &Board,
    cells: &mut HashMap<usize, Player>,
    key: fn(usize, usize) -> usize,
) -> bool {
    cells.insert(key(board.row, board.col), board.player);
    let is_own = |(row, col): (usize, usize)| cells.get(&key(row, col)) == Some(&board.player);
    board.lines().any(|line| match line {
        Line::Row(_) | Line::Column(_) => line.cells(board.n).all(is_own),
        Line::Diagonal | Line::AntiDiagonal => board.is_full(line),
    })
}
