//! Recipes drawn at random, weighted towards the places where solutions go wrong.

use fastrand::Rng;

use super::{Order, Recipe, Shape, Turns};
use crate::game::{Line, Player};

impl Recipe {
    /// Successive values of `rotation` go through each kind of line for each player, which
    /// chance alone would not guarantee at every size.
    pub fn random(n: usize, rotation: usize, alternating: bool, rng: &mut Rng) -> Self {
        let player = [Player::X, Player::O][rotation / 4 % 2];
        let line = line_of_kind(rotation, n, rng);
        let turns = match rng.u8(..8) {
            _ if alternating => Turns::From(Player::X),
            0..=2 => Turns::From(Player::X),
            3 => Turns::From(Player::O),
            _ => Turns::Free,
        };
        let mut shapes = match rng.u8(..20) {
            0..=10 => vec![(Shape::win(n, line, index(n, rng)), player)],
            11..=12 => vec![(several_lines(line, n, rng), player)],
            13..=15 => vec![(miss(line, n, rng), player)],
            16..=18 => vec![(decoy(line, n, rng), player)],
            _ => Vec::new(),
        };
        while rng.u8(..3) == 0 {
            let line = line_of_kind(rng.usize(..4), n, rng);
            let shape = if rng.bool() { miss(line, n, rng) } else { decoy(line, n, rng) };
            shapes.push((shape, if rng.bool() { player } else { player.other() }));
        }
        // A full large board costs as much as fifty other games, so it comes up less often.
        let fills_board = rng.usize(..n + 10) < 4;
        let crowd = match rng.u8(..8) {
            _ if fills_board => n * n - rng.usize(..=n) * usize::from(rng.bool()),
            0..=3 => 0,
            4..=6 => rng.usize(..=2 * n),
            _ => rng.usize(..=12 * n),
        };
        if fills_board && turns == Turns::Free && rng.bool() {
            shapes.push((Shape::Holes, player));
        }
        let order = [
            Order::Shuffled,
            Order::Shuffled,
            Order::ShapesFirst,
            Order::ShapesLast,
            Order::RowByRow,
        ][rng.usize(..5)];
        Self { n, shapes, crowd, turns, order }
    }
}

/// Either end as often as anywhere inside.
fn index(n: usize, rng: &mut Rng) -> usize {
    match rng.u8(..8) {
        0..=1 => 0,
        2..=3 => n - 1,
        4 => n / 2,
        _ => rng.usize(..n),
    }
}

fn line_of_kind(kind: usize, n: usize, rng: &mut Rng) -> Line {
    let index = index(n, rng);
    [Line::Row(index), Line::Column(index), Line::Diagonal, Line::AntiDiagonal][kind % 4]
}

fn several_lines(line: Line, n: usize, rng: &mut Rng) -> Shape {
    let (row, col) = line.cell(n, index(n, rng));
    let lines =
        Line::through(n, row, col).filter(|&other| other == line || rng.u8(..3) > 0).collect();
    Shape::Win { lines, last: (row, col) }
}

fn miss(line: Line, n: usize, rng: &mut Rng) -> Shape {
    Shape::Miss { line, gap: index(n, rng), blocked: rng.bool() }
}

fn decoy(line: Line, n: usize, rng: &mut Rng) -> Shape {
    // Lines a power of two or ten apart are the ones that a bad key or mask confuses.
    let apart = [1, n - 1, 8, 10, 16, 32, 64][rng.usize(..7)];
    let tail = match (line, rng.bool()) {
        (Line::Row(row), true) => Line::Row((row + apart) % n),
        (Line::Row(row), false) => Line::Column(row),
        (Line::Column(col), true) => Line::Column((col + apart) % n),
        (Line::Column(col), false) => Line::Row(col),
        (diagonal, true) => return Shape::Wrapped { diagonal, shift: apart },
        (Line::Diagonal, false) => Line::AntiDiagonal,
        (Line::AntiDiagonal, false) => Line::Diagonal,
    };
    Shape::Split { head: line, tail, cut: rng.usize(1..=n) }
}
