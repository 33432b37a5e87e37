//! Referees with one bug each, such as people really write. A good suite catches them all.

mod board;
mod list;
mod mutant;
#[cfg(test)]
mod mutant_tests;
mod site;
#[cfg(test)]
mod tests;
mod words;

pub use mutant::Mutant;
pub use words::shared_site;

use std::collections::HashMap;

use crate::game::{Game, Line, Player};
use crate::solution::Function;
use board::Board;

#[derive(Clone, Copy)]
pub enum WrongReferee {
    /// One that no operator gives.
    Listed {
        name: &'static str,
        flaw: Flaw,
    },
    Derived(Mutant),
}

#[derive(Clone, Copy)]
pub enum Flaw {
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
    let listed = [list::LINES, list::PLAYERS, list::SIZES, list::STATE].concat();
    listed.into_iter().chain(Mutant::all().into_iter().map(WrongReferee::Derived)).collect()
}

/// Those that are right as long as X starts and the players take turns.
pub fn wrong_only_out_of_turn() -> Vec<WrongReferee> {
    list::TURNS.to_vec()
}

#[cfg(test)]
pub fn named(name: &str) -> Function<'static> {
    wrong_in_any_play().into_iter().find(|bug| bug.name() == name).unwrap().solution()
}

impl WrongReferee {
    pub fn name(self) -> String {
        match self {
            Self::Listed { name, .. } => name.to_owned(),
            Self::Derived(mutant) => mutant.name(),
        }
    }

    pub fn mutant(self) -> Option<Mutant> {
        if let Self::Derived(mutant) = self { Some(mutant) } else { None }
    }

    pub fn solution(self) -> Function<'static> {
        Function::of_games(move |game| self.results(game))
    }

    fn results(self, game: &Game) -> Vec<u8> {
        let (mut board, mut memory) = (Board::new(game.n()), Memory::default());
        let results = game.moves().map(|mark| {
            board.play(mark);
            self.result(&board, &mut memory)
        });
        results.collect()
    }

    fn result(self, board: &Board, memory: &mut Memory) -> u8 {
        let wins = match self {
            Self::Derived(mutant) => mutant.wins(board),
            Self::Listed { flaw, .. } => match flaw {
                Flaw::Returns(result) => return result(board),
                Flaw::WinsIf(wins) => wins(board),
                Flaw::CountsUnder(key) => wins_by_counters(board, &mut memory.counters, key),
                Flaw::KeysCellsBy(key) => wins_by_cells(board, &mut memory.cells, key),
            },
        };
        if wins { board.player.number() } else { 0 }
    }
}

/// What a referee keeps of a game, apart from the board.
#[derive(Default)]
struct Memory {
    counters: HashMap<Line, isize>,
    cells: HashMap<usize, Player>,
}

/// The indices of the referees that get a move of the game wrong. They share one board.
pub fn failing(game: &Game, referees: &[WrongReferee]) -> Vec<usize> {
    let can_fail =
        |index: &usize| referees[*index].mutant().is_none_or(|it| it.can_fail_at(game.n()));
    let mut playing: Vec<(usize, Memory)> =
        (0..referees.len()).filter(can_fail).map(|index| (index, Memory::default())).collect();
    let mut failed: Vec<usize> = Vec::new();
    let mut board = Board::new(game.n());
    for (mark, right) in game.moves().zip(game.results()) {
        board.play(mark);
        let wrong = playing
            .extract_if(.., |(index, memory)| referees[*index].result(&board, memory) != right);
        failed.extend(wrong.map(|(index, _)| index));
    }
    failed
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
