//! The cost of one move.

use std::hint::black_box;
use std::time::Instant;

use ttt_judge::{Move, Player, Referee, ScanReferee, TicTacToe};

use crate::measure::median;

const MOVES: usize = 100_000;

/// Rows filled from the left, by each player in turn, short of their last cell. Nobody wins.
fn row_by_row(n: usize) -> Vec<Move> {
    let player = |row: usize| [Player::X, Player::O][row % 2];
    let row_moves = |row| (0..n - 1).map(move |col| Move { row, col, player: player(row) });
    (0..n).flat_map(row_moves).take(MOVES).collect()
}

/// Distinct cells all over the board, which a large one cannot keep in the cache.
fn scattered(n: usize) -> Vec<Move> {
    let mut rng = fastrand::Rng::with_seed(1);
    let [mut rows, mut cols]: [Vec<usize>; 2] = [(0..n).collect(), (0..n).collect()];
    rng.shuffle(&mut rows);
    rng.shuffle(&mut cols);
    let scatter = |mark: Move| Move {
        row: rows[(mark.row + mark.col) % n],
        col: cols[mark.col],
        player: mark.player,
    };
    row_by_row(n).into_iter().map(scatter).collect()
}

/// Small boards are played many times over. Construction is not timed.
fn nanoseconds<R: Referee>(n: usize, moves: &[Move]) -> f64 {
    let games = MOVES / moves.len();
    median((0..9).map(|_| {
        let mut referees: Vec<R> = (0..games).map(|_| R::new(n).unwrap()).collect();
        let started = Instant::now();
        for referee in &mut referees {
            for &Move { row, col, player } in black_box(moves) {
                black_box(referee.make_move(row, col, player).unwrap());
            }
        }
        started.elapsed().as_secs_f64() * 1e9 / (games * moves.len()) as f64
    }))
}

pub fn report() {
    for n in [3, 100, 10_000, 1_000_000] {
        let in_rows = row_by_row(n);
        let counters = nanoseconds::<TicTacToe>(n, &in_rows);
        let apart = nanoseconds::<TicTacToe>(n, &scattered(n));
        let scan = match n {
            ..=10_000 => format!("{:.1} ns", nanoseconds::<ScanReferee>(n, &in_rows)),
            _ => "does not fit".to_owned(),
        };
        println!("  n = {n}: counters {counters:.1} ns ({apart:.1} ns scattered), scan {scan}");
    }
}
