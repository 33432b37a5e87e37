//! How the hidden cases in `cases.yaml` were made. A test holds each to its recipe.

use std::collections::BTreeMap;

use crate::Line::{AntiDiagonal, Column, Diagonal, Row};
use crate::Player::{O, X};
use crate::case::Case;
use crate::generate::{Order, Recipe, Shape, Turns};
use crate::{Game, Line, Player, Status};
use fastrand::Rng;

const FULL: usize = usize::MAX;
const ORDERS: [Order; 5] =
    [Order::Shuffled, Order::ShapesFirst, Order::Shuffled, Order::ShapesLast, Order::RowByRow];

/// Each case by its path.
pub fn all() -> BTreeMap<String, Case> {
    let mut suite = Builder::default();
    small_boards(&mut suite);
    every_size(&mut suite);
    boundary_sizes(&mut suite);
    near_misses(&mut suite);
    decoys(&mut suite);
    stray_cells(&mut suite);
    several_lines(&mut suite);
    long_games(&mut suite);
    free_order(&mut suite);
    suite.0
}

#[derive(Default)]
struct Builder(BTreeMap<String, Case>);

impl Builder {
    /// Draws games until one is just what its name says. The seed comes from the path, so that
    /// adding a recipe changes no other case.
    fn add(&mut self, topic: &str, name: &str, mut recipe: Recipe) {
        let words = name.to_lowercase().replace([',', '\''], "").replace(" the ", " ");
        let path = format!("cases/hidden/{topic}/n{}-{}.yaml", recipe.n, words.replace(' ', "-"));
        let mut rng = Rng::with_seed(
            path.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(31) ^ u64::from(byte)),
        );
        recipe.order = ORDERS[rng.usize(..ORDERS.len())];
        let is_as_named = |game: &Game| {
            let ends_as_named = match (recipe.shapes.first(), game.status()) {
                (Some((Shape::Win { lines, .. }, _)), Status::Won { lines: won, .. }) => {
                    *lines == won
                }
                (_, status) => (status == Status::Draw) == (recipe.crowd == FULL),
            };
            ends_as_named && (recipe.crowd != FULL || game.moves().len() == recipe.n * recipe.n)
        };
        let game = (0..1000).filter_map(|_| recipe.game(&mut rng)).find(is_as_named).expect(&path);
        let case = Case::from_game(game, Some(name)).unwrap();
        assert!(self.0.insert(path.clone(), case).is_none(), "two cases are named {path}");
    }

    /// A win, in the folder for its kind of line.
    fn add_win(&mut self, n: usize, line: Line, last: usize, player: Player) {
        let topic = match line {
            Row(_) => "rows",
            Column(_) => "columns",
            Diagonal | AntiDiagonal => "diagonals",
        };
        let name = format!("{player} completes {line} {}", position(n, last));
        self.add(topic, &name, in_turn(n, [(Shape::win(n, line, last), player)], 0));
    }
}

fn in_turn(n: usize, shapes: impl Into<Vec<(Shape, Player)>>, crowd: usize) -> Recipe {
    Recipe { n, shapes: shapes.into(), crowd, turns: Turns::From(X), order: Order::Shuffled }
}

fn position(n: usize, index: usize) -> &'static str {
    match index {
        0 => "at its start",
        _ if index == n - 1 => "at its end",
        _ if 2 * index + 1 == n => "in the middle",
        _ => "inside",
    }
}

/// Start, end or inside, in rotation.
fn spot(n: usize, rotation: usize) -> usize {
    [0, n - 1, n / 2][rotation % 3]
}

fn kinds(index: usize) -> [Line; 4] {
    [Row(index), Column(index), Diagonal, AntiDiagonal]
}

/// Each kind of line for each player, in rotation.
fn kind_and_player(rotation: usize, index: usize) -> (Line, Player) {
    (kinds(index)[rotation % 4], [X, O][rotation / 4 % 2])
}

fn small_boards(suite: &mut Builder) {
    let every_line = Shape::Win { lines: kinds(0).to_vec(), last: (0, 0) };
    suite.add("tiny", "X wins with the only move", in_turn(1, [(every_line, X)], 0));
    suite.add("tiny", "One mark each wins nothing", in_turn(2, [], 2));
    for (rotation, line) in Line::all(2).enumerate() {
        let win = Shape::win(2, line, (rotation + 1) % 2);
        suite.add("tiny", &format!("X completes {line}"), in_turn(2, [(win, X)], 0));
    }
    for (side, player) in [X, O].into_iter().enumerate() {
        for (rotation, line) in Line::all(3).take(6).enumerate() {
            suite.add_win(3, line, spot(3, rotation + rotation / 3 + side), player);
        }
        for last in 0..3 {
            suite.add_win(3, Diagonal, last, player);
            suite.add_win(3, AntiDiagonal, last, player);
        }
    }
}

/// One win at every size. The rotations have different periods, so that each kind of line meets
/// each player, each parity of n and each place for the last mark.
fn every_size(suite: &mut Builder) {
    for n in 4..100 {
        let index = [n - 1, 0, n / 3, n - 2, 1][n % 5];
        let (line, player) = kind_and_player(n + n / 8, index);
        let last =
            if n / 24 % 2 == 1 && spot(n, n) == n / 2 && n % 2 == 0 { n - 2 } else { spot(n, n) };
        suite.add_win(n, line, last, player);
    }
}

/// Where a second digit, a wider mask or the end of a fixed array comes into play.
fn boundary_sizes(suite: &mut Builder) {
    let mut add = |n: usize, line: Line, last: usize, player: Player| {
        let name = format!("{player} completes {line} {}", position(n, last));
        suite.add("boundaries", &name, in_turn(n, [(Shape::win(n, line, last), player)], 3 * n));
    };
    for (shift, n) in [10, 11, 16, 32, 33, 64, 65, 99].into_iter().enumerate() {
        for (rotation, line) in kinds(n - 1).into_iter().enumerate() {
            let is_diagonal = rotation >= 2;
            let last = if is_diagonal && n % 2 == 1 { n / 2 } else { spot(n, rotation + shift) };
            add(n, line, last, [X, O][(rotation + shift / 2 + shift) % 2]);
        }
    }
    for (side, player) in [X, O].into_iter().enumerate() {
        for (rotation, line) in
            [Row(0), Row(99), Column(0), Column(99), Diagonal, AntiDiagonal].into_iter().enumerate()
        {
            add(100, line, spot(100, rotation + side), player);
        }
    }
}

fn near_misses(suite: &mut Builder) {
    for rotation in 0..24 {
        let n = [3, 4, 12, 5, 33, 8, 65][rotation % 7];
        let (line, player) = kind_and_player(rotation, spot(n, rotation / 2));
        let (gap, blocked) =
            (spot(n, rotation), (rotation + rotation / 8) % 3 > 0 || rotation % 5 == 0);
        let name = match blocked {
            true => format!("{} blocks {line} {}", player.other(), position(n, gap)),
            false => format!("{player} leaves a gap in {line} {}", position(n, gap)),
        };
        suite.add(
            "near-misses",
            &name,
            in_turn(n, [(Shape::Miss { line, gap, blocked }, player)], 2 * n),
        );
    }
}

/// n marks that a careless referee takes for a line.
fn decoys(suite: &mut Builder) {
    for (n, player) in [(4, X), (7, O)] {
        for (diagonal, shift, side) in [
            (Diagonal, 1, "right"),
            (Diagonal, n - 1, "left"),
            (AntiDiagonal, 1, "right"),
            (AntiDiagonal, n - 1, "left"),
        ] {
            let name = format!("{player} holds {diagonal} shifted {side}");
            suite.add(
                "decoys",
                &name,
                in_turn(n, [(Shape::Wrapped { diagonal, shift }, player)], 0),
            );
        }
    }
    let splits = [
        (4, Row(2), Row(1)),
        (5, Column(3), Column(2)),
        (5, Row(3), Column(3)),
        (4, Diagonal, AntiDiagonal),
        (34, Row(1), Row(33)),
        (66, Column(65), Column(1)),
    ];
    for (rotation, (n, head, tail)) in splits.into_iter().enumerate() {
        let player = [X, O][rotation % 2];
        let name = format!("{player} holds half of {head} and half of {tail}");
        suite.add(
            "decoys",
            &name,
            in_turn(n, [(Shape::Split { head, tail, cut: n / 2 }, player)], 0),
        );
    }
    let crossed =
        [Diagonal, AntiDiagonal].map(|line| (Shape::Miss { line, gap: 2, blocked: true }, X));
    suite.add("decoys", "X holds both diagonals but for the centre", in_turn(5, crossed, 0));
}

/// A diagonal that lacks one cell, and a mark that a wrong test would count on it.
fn stray_cells(suite: &mut Builder) {
    for (n, diagonal) in [3, 4, 5].into_iter().flat_map(|n| [(n, Diagonal), (n, AntiDiagonal)]) {
        let column_at = |row: usize| diagonal.cell(n, row).1;
        let (upper, lower) = ((n - 1) / 2, n / 2);
        let strays = [
            ("a top corner", (0, column_at(n - 1))),
            ("a bottom corner", (n - 1, column_at(0))),
            ("a cell above", (lower - 1, column_at(lower))),
            ("a cell below", (upper + 1, column_at(upper))),
        ];
        for (rotation, (stray, cell)) in strays.into_iter().enumerate() {
            let player = [X, O][(rotation + n) % 2];
            let short = Shape::Miss { line: diagonal, gap: spot(n, rotation), blocked: false };
            let name = format!("{player} holds most of {diagonal} and {stray}");
            suite.add(
                "decoys",
                &name,
                in_turn(n, [(short, player), (Shape::Cell(cell), player)], 0),
            );
        }
    }
}

fn several_lines(suite: &mut Builder) {
    for (n, player) in [(3, X), (5, O)] {
        let (end, mid) = (n - 1, n / 2);
        let crossings = [
            ("a row and a column", vec![Row(0), Column(mid)], (0, mid)),
            ("a row and a diagonal", vec![Row(end), Diagonal], (end, end)),
            ("a column and a diagonal", vec![Column(0), AntiDiagonal], (end, 0)),
            ("both diagonals", vec![Diagonal, AntiDiagonal], (mid, mid)),
        ];
        for (what, lines, last) in crossings {
            let name = format!("{player} completes {what} at once");
            suite.add(
                "several-lines",
                &name,
                in_turn(n, [(Shape::Win { lines, last }, player)], 0),
            );
        }
    }
    let star = Shape::Win { lines: kinds(4).to_vec(), last: (4, 4) };
    suite.add("several-lines", "O completes four lines at once", in_turn(9, [(star, O)], 0));
}

fn long_games(suite: &mut Builder) {
    for n in [3, 4, 5, 12, 33, 100] {
        suite.add("draws", "A full board with no line", in_turn(n, [], FULL));
    }
    for (rotation, n) in [3, 5, 7, 11, 4, 6, 100, 16].into_iter().enumerate() {
        let (line, player) = kind_and_player(rotation, spot(n, rotation + 1));
        let name = format!("{player} completes {line} on the last free cell");
        suite.add(
            "last-cell",
            &name,
            in_turn(n, [(Shape::win(n, line, spot(n, rotation)), player)], FULL),
        );
    }
    for (rotation, n) in [12, 12, 13, 17, 24, 40, 20, 33, 100, 66, 48, 11].into_iter().enumerate() {
        let (line, player) = kind_and_player(rotation, [n - 1, 1][rotation % 2]);
        let rivals = kinds(n / 2)
            .map(|line| (Shape::Miss { line, gap: n - 2, blocked: true }, player.other()));
        let shapes =
            [vec![(Shape::win(n, line, spot(n, rotation)), player)], rivals[..2].to_vec()].concat();
        let crowd = if n == 100 { 5000 } else { n * (n - 5) };
        suite.add(
            "late-wins",
            &format!("{player} completes {line} on a crowded board"),
            in_turn(n, shapes, crowd),
        );
    }
}

fn free_order(suite: &mut Builder) {
    let mut add = |name: String, turns: Turns, recipe: Recipe| {
        suite.add("free-order", &name, Recipe { turns, ..recipe })
    };
    let every_line = Shape::Win { lines: kinds(0).to_vec(), last: (0, 0) };
    add("O wins with the only move".to_owned(), Turns::Free, in_turn(1, [(every_line, O)], 0));
    for (rotation, line) in kinds(1).into_iter().enumerate() {
        let win = Shape::win(2, line, rotation % 2);
        add(format!("O starts and completes {line}"), Turns::From(O), in_turn(2, [(win, O)], 0));
    }
    for (rotation, n) in [3, 2, 4, 100, 100, 3, 11, 5].into_iter().enumerate() {
        let (line, player) = kind_and_player(rotation, spot(n, rotation));
        let win = Shape::win(n, line, spot(n, rotation + 1));
        add(
            format!("{player} completes {line} unopposed"),
            Turns::Free,
            in_turn(n, [(win, player)], 0),
        );
    }
    let reply = Shape::win(3, Row(1), 1);
    add("O starts and X completes row 1".to_owned(), Turns::From(O), in_turn(3, [(reply, X)], 0));
    add("O starts and the board fills".to_owned(), Turns::From(O), in_turn(3, [], FULL));
    let star = Shape::Win { lines: kinds(2).to_vec(), last: (2, 2) };
    add("X completes four lines at once".to_owned(), Turns::Free, in_turn(5, [(star, X)], 0));
    for (n, player) in [(3, X), (4, O), (11, X), (12, O), (33, X), (65, O)] {
        add(
            format!("{player} leaves one hole in every line"),
            Turns::Free,
            in_turn(n, [(Shape::Holes, player)], 0),
        );
    }
}
