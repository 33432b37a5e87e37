//! The bugs that no operator gives. In each, `b` is the board just after the move.
//!
//! Some are held back from small boards, where they would be the same as another bug, or would be
//! caught by any game at all.

use super::board::{Board, low_bits};
use super::{Flaw, WrongReferee};
use crate::game::Line::{self, AntiDiagonal, Column, Diagonal, Row};
use crate::game::Player::{O, X};

pub(super) const LINES: &[WrongReferee] = &[
    wins_if("only rows are checked", |b| b.is_full(Row(b.row))),
    wins_if("rows are not checked", |b| b.wins_without(Row(b.row))),
    wins_if("columns are not checked", |b| b.wins_without(Column(b.col))),
    wins_if("the main diagonal is not checked", |b| b.wins_without(Diagonal)),
    wins_if("the anti-diagonal is not checked for O", |b| {
        b.wins_on(|line| line != AntiDiagonal || b.player == X)
    }),
    wins_if("the anti-diagonal is taken as row + col == n", |b| {
        b.wins_without(AntiDiagonal) || b.holds((0..b.n).map(|row| (row, b.n - row)))
    }),
    wins_if("the main diagonal is checked twice", |b| {
        b.any_line(|line| b.is_full(if line == AntiDiagonal { Diagonal } else { line }))
    }),
    wins_if("else if between the diagonals", |b| {
        b.wins_on(|line| line != AntiDiagonal || b.n % 2 == 0)
    }),
    wins_if("a move at the centre skips the anti-diagonal", |b| {
        b.wins_on(|line| line != AntiDiagonal || b.row != b.col)
    }),
    wins_if("a short diagonal wins", |b| {
        b.wins() || (b.n > 3 && b.holds((1..b.n).map(|col| (col - 1, col))))
    }),
    wins_if("a diagonal that wraps round wins", |b| {
        b.wins() || b.holds((0..b.n).map(|row| (row, (b.col + b.n - b.row + row) % b.n)))
    }),
    wins_if("an anti-diagonal that wraps round wins", |b| {
        b.wins() || b.holds((0..b.n).map(|row| (row, (b.row + b.col + b.n - row) % b.n)))
    }),
    wins_if("a scan skips the first cell", |b| {
        b.wins() || (b.n > 2 && b.any_line(|line| b.holds(line.cells(b.n).skip(1))))
    }),
    wins_if("a scan skips the last cell", |b| {
        b.wins() || (b.n > 2 && b.any_line(|line| b.holds(line.cells(b.n).take(b.n - 1))))
    }),
    wins_if("one mark short of a line wins", |b| b.any_line(|line| b.own(line) + 1 >= b.n)),
    wins_if("a win is seen only from an end of the line", |b| {
        b.wins_on(|line| [0, b.n - 1].contains(&b.place_in(line)))
    }),
    returns("two lines at once return twice the player", |b| {
        b.player.number() * b.lines_completed()
    }),
    wins_if("two lines at once cancel out", |b| b.n == 1 || b.lines_completed() % 2 == 1),
    wins_if("four lines at once are no win", |b| b.n == 1 || (1..4).contains(&b.lines_completed())),
    wins_if("a row may run on into the next", |b| b.wins() || (b.n < 9 && holds_a_run(b))),
    wins_if("the anti-diagonal takes in the other corners", |b| {
        b.wins() || (b.n > 2 && holds_n_at_steps_of_n_less_one(b))
    }),
    wins_if("one mark in each row and column wins", |b| {
        b.wins() || (b.n < 9 && holds_one_in_each_row_and_column(b))
    }),
];

pub(super) const PLAYERS: &[WrongReferee] = &[
    wins_if("no abs, so O never wins", |b| b.player == X && b.wins()),
    returns("1 is returned for either winner", |b| u8::from(b.wins())),
    returns("the loser is returned", |b| if b.wins() { b.player.other().number() } else { 0 }),
    wins_if("one counter serves both players", |b| b.wins_by_weights([1, 1])),
    wins_if("the players' numbers are summed", |b| b.wins_by_weights([1, 2])),
    wins_if("marks weigh 1 and 10", |b| b.wins_by_weights([1, 10])),
    wins_if("marks weigh 1 and 64", |b| b.wins_by_weights([1, 64])),
    wins_if("a line with one opposing mark wins", |b| {
        b.wins() || b.any_line(|line| b.own(line) + 1 == b.n && b.opposing(line) == 1)
    }),
    wins_if("nothing is checked before move 2n", |b| b.number >= 2 * b.n && b.wins()),
];

pub(super) const SIZES: &[WrongReferee] = &[
    wins_if("a hard-coded 3", |b| b.any_line(|line| b.own(line) == 3)),
    wins_if("three in a row win on any board", |b| {
        b.wins() || (b.col >= 2 && b.holds((b.col - 2..=b.col).map(|col| (b.row, col))))
    }),
    wins_if("fewer than three marks cannot win", |b| b.n >= 3 && b.wins()),
    wins_if("n = 1 is never won", |b| b.n > 1 && b.wins()),
    wins_if("1 << n wraps at 32", |b| b.any_line(|line| b.mask(line, 32) == low_bits(b.n % 32))),
    wins_if("a line is kept in 32 bits", |b| {
        b.any_line(|line| b.mask(line, 32) == low_bits(b.n.min(32)))
    }),
    wins_if("a line is kept in 64 bits", |b| {
        b.any_line(|line| b.mask(line, 64) == low_bits(b.n.min(64)))
    }),
    wins_if("a mask overflows at exactly n = 64", |b| b.n != 64 && b.wins()),
    keys_cells_by("cells are keyed by str(row) + str(col)", |row, col| {
        // The 1 keeps a leading zero.
        format!("1{row}{col}").parse().unwrap_or(0)
    }),
    keys_cells_by("cells are keyed by row * 10 + col", |row, col| row * 10 + col),
    keys_cells_by("cells are keyed by row << 6 | col", |row, col| row << 6 | col),
    keys_cells_by("cells are keyed by one byte", |row, col| (row * 101 + col) % 256),
    wins_if("arrays have room for 99", |b| b.row < 99 && b.col < 99 && b.wins()),
    counts_under(
        "row counters wrap at 64",
        |line| if let Row(row) = line { Row(row % 64) } else { line },
    ),
    counts_under("column counters wrap at 32", |line| {
        if let Column(col) = line { Column(col % 32) } else { line }
    }),
    wins_if("a line is summed in a signed byte", |b| b.wins_on(|line| b.sum(line, [1, 2]) < 128)),
    wins_if("moves are counted in a byte", |b| b.number % 256 >= b.n && b.wins()),
    wins_if("a log of 500 moves", |b| b.number <= 500 && b.wins()),
    wins_if("a log of 4,096 moves", |b| b.number <= 4096 && b.wins()),
];

pub(super) const STATE: &[WrongReferee] = &[
    wins_if("a full board is always a draw", |b| !b.is_last_free_cell() && b.wins()),
    wins_if("a full board is always a draw above n = 3", |b| {
        (b.n <= 3 || !b.is_last_free_cell()) && b.wins()
    }),
    returns("a draw returns 3", |b| {
        if b.wins() { b.player.number() } else { 3 * u8::from(b.is_last_free_cell()) }
    }),
    wins_if("a counter is compared before it is raised", |b| {
        b.any_line(|line| b.own(line) - 1 == b.n)
    }),
    wins_if("a flag is not reset after the row", |b| b.opposing(Row(b.row)) == 0 && b.wins()),
    counts_under(
        "all rows share one counter",
        |line| if let Row(_) = line { Row(0) } else { line },
    ),
    counts_under("rows and columns share counters", |line| {
        if let Row(row) = line { Column(row) } else { line }
    }),
    counts_under("the diagonals share a counter", |line| {
        if line == AntiDiagonal { Diagonal } else { line }
    }),
    // The earlier game is imagined, so that a result does not depend on the order of play.
    wins_if("row counters keep a mark from an earlier game", |b| {
        b.wins_without(Row(b.row)) || b.own(Row(b.row)) + usize::from(b.player == O) == b.n
    }),
];

pub(super) const TURNS: &[WrongReferee] = &[
    returns("the winner is told by the move's number", |b| {
        if b.wins() { [O, X][b.number % 2].number() } else { 0 }
    }),
    wins_if("nothing is checked before move 2n - 1", |b| b.number + 1 >= 2 * b.n && b.wins()),
    wins_if("a player's second move running cannot win", |b| {
        b.previous_player != Some(b.player) && b.wins()
    }),
];

/// Whether the player holds n cells running, on a board that is read as one long row.
fn holds_a_run(b: &Board) -> bool {
    let mut starts = 0..=b.n * b.n - b.n;
    starts.any(|start| b.holds((start..start + b.n).map(|index| b.cell(index))))
}

/// On a board that is one long row, the anti-diagonal's cells are n - 1 apart. So are the corners
/// of the main diagonal.
fn holds_n_at_steps_of_n_less_one(b: &Board) -> bool {
    let cells = (0..b.n * b.n).step_by(b.n - 1).map(|index| b.cell(index));
    cells.filter(|&(row, col)| b.is_own(row, col)).count() >= b.n
}

fn holds_one_in_each_row_and_column(b: &Board) -> bool {
    (0..b.n).all(|index| b.own(Row(index)) == 1 && b.own(Column(index)) == 1)
}

const fn wins_if(name: &'static str, wins: fn(&Board) -> bool) -> WrongReferee {
    WrongReferee::Listed { name, flaw: Flaw::WinsIf(wins) }
}

const fn returns(name: &'static str, result: fn(&Board) -> u8) -> WrongReferee {
    WrongReferee::Listed { name, flaw: Flaw::Returns(result) }
}

const fn counts_under(name: &'static str, key: fn(Line) -> Line) -> WrongReferee {
    WrongReferee::Listed { name, flaw: Flaw::CountsUnder(key) }
}

const fn keys_cells_by(name: &'static str, key: fn(usize, usize) -> usize) -> WrongReferee {
    WrongReferee::Listed { name, flaw: Flaw::KeysCellsBy(key) }
}
