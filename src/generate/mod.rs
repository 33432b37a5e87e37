//! Directed games, for `stress` and `audit`.
//!
//! Random play almost never wins on a large board, so a game is built backwards: first the shape
//! that matters, then a crowd of marks that complete nothing, and last an order to play them in.

mod crowded;
mod draft;
mod random;
mod steps;
mod wins;

pub use crowded::{full_for_one, full_in_turns};
pub use steps::{LARGEST_SMALL_BOARD, small_board_steps};
pub use wins::{LARGEST_SWEPT_BOARD, win_at_every_cell};

use fastrand::Rng;

use crate::game::{Game, Line, Move, Player};
use draft::{Cell, Draft};

#[derive(Clone, Debug)]
pub enum Shape {
    /// Whole lines, all completed by the game's last move. It must be a recipe's first shape.
    Win { lines: Vec<Line>, last: Cell },
    /// A line without its cell number `gap`, which is left empty or goes to the opponent.
    Miss { line: Line, gap: usize, blocked: bool },
    /// n cells that are no line: `head` up to cell number `cut`, and `tail` from there.
    Split { head: Line, tail: Line, cut: usize },
    /// A diagonal moved `shift` columns to the right and wrapped round, so two short ones.
    Wrapped { diagonal: Line, shift: usize },
    /// One mark.
    Cell(Cell),
    /// The whole board but for a hole in every line. It needs free turns.
    Holes,
}

impl Shape {
    /// One line, completed at its cell number `last`.
    pub fn win(n: usize, line: Line, last: usize) -> Self {
        Self::Win { lines: vec![line], last: line.cell(n, last) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Strictly in turn, from this player.
    From(Player),
    Free,
}

/// The order of each player's own marks.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Shuffled,
    /// The shapes cell by cell, then the crowd.
    ShapesFirst,
    /// The crowd, then the shapes backwards.
    ShapesLast,
    RowByRow,
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub n: usize,
    /// Later shapes give way where they cross earlier ones.
    pub shapes: Vec<(Shape, Player)>,
    /// How many random marks to add, room allowing. Taking turns may need more.
    pub crowd: usize,
    pub turns: Turns,
    pub order: Order,
}

impl Recipe {
    /// `None` when the shapes leave no room to take turns.
    pub fn game(&self, rng: &mut Rng) -> Option<Game> {
        let mut draft = Draft::new(self.n);
        let mut winning_move = None;
        for (shape, player) in &self.shapes {
            self.draw(shape, *player, &mut draft, rng);
            if let Shape::Win { last: (row, col), .. } = *shape {
                winning_move = Some(Move { row, col, player: *player });
            }
        }
        match self.turns {
            Turns::From(first) => self.crowd_in_turn(&mut draft, first, winning_move, rng)?,
            Turns::Free => self.crowd_freely(&mut draft, rng),
        }
        let moves = self.interleave(draft.marks, rng);
        let game = Game::from_moves(self.n, moves.into_iter().chain(winning_move)).ok();
        game.filter(|game| game.moves().len() > 0)
    }

    fn draw(&self, shape: &Shape, player: Player, draft: &mut Draft, rng: &mut Rng) {
        let n = self.n;
        match *shape {
            Shape::Win { ref lines, last } => {
                draft.reserve(last);
                draft.place_all(lines.iter().flat_map(|line| line.cells(n)), player);
            }
            Shape::Miss { line, gap, blocked } => {
                draft.place_all(blocked.then_some(line.cell(n, gap)), player.other());
                draft.reserve(line.cell(n, gap));
                draft.place_all(line.cells(n), player);
            }
            Shape::Split { head, tail, cut } => {
                draft.place_all(head.cells(n).take(cut).chain(tail.cells(n).skip(cut)), player);
            }
            Shape::Wrapped { diagonal, shift } => {
                draft.place_all(
                    diagonal.cells(n).map(|(row, col)| (row, (col + shift) % n)),
                    player,
                );
            }
            Shape::Cell(cell) => draft.place_all([cell], player),
            Shape::Holes => {
                let mut hole_cols: Vec<usize> = (0..n).collect();
                rng.shuffle(&mut hole_cols);
                let cells =
                    draft.open_cells().into_iter().filter(|&(row, col)| hole_cols[row] != col);
                draft.place_all(cells, player);
            }
        }
    }

    fn crowd_freely(&self, draft: &mut Draft, rng: &mut Rng) {
        let mut open = draft.open_cells();
        let share_of_x = rng.u8(..=4);
        for _ in 0..self.crowd {
            let player = if rng.u8(..4) < share_of_x { Player::X } else { Player::O };
            if ![player, player.other()]
                .into_iter()
                .any(|player| draft.place_at_random(&mut open, player, rng))
            {
                break;
            }
        }
    }

    /// Adds marks for whoever is behind, stopping where the winning move would be next in turn.
    fn crowd_in_turn(
        &self,
        draft: &mut Draft,
        first: Player,
        winning_move: Option<Move>,
        rng: &mut Rng,
    ) -> Option<()> {
        let mut open = draft.open_cells();
        let mut last_in_turn = None;
        for added in 0.. {
            let counts = [first, first.other()].map(|player| draft.marks[player.index()].len());
            let next = if counts[0] <= counts[1] { first } else { first.other() };
            let is_in_turn = counts[0] == counts[1] || counts[0] == counts[1] + 1;
            if is_in_turn && winning_move.is_none_or(|mark| mark.player == next) {
                last_in_turn = Some(counts);
                if added >= self.crowd {
                    break;
                }
            }
            if !draft.place_at_random(&mut open, next, rng) {
                break;
            }
        }
        for (player, count) in [first, first.other()].into_iter().zip(last_in_turn?) {
            draft.marks[player.index()].truncate(count);
        }
        Some(())
    }

    fn interleave(&self, mut marks: [Vec<Cell>; 2], rng: &mut Rng) -> Vec<Move> {
        for cells in &mut marks {
            match self.order {
                Order::Shuffled => rng.shuffle(cells),
                Order::ShapesFirst => {}
                Order::ShapesLast => cells.reverse(),
                Order::RowByRow => cells.sort_unstable(),
            }
        }
        let mut players: Vec<Player> = Vec::new();
        match self.turns {
            Turns::From(first) => players.extend(
                [first, first.other()].iter().cycle().take(marks[0].len() + marks[1].len()),
            ),
            Turns::Free => {
                players.resize(marks[0].len(), Player::X);
                players.resize(marks[0].len() + marks[1].len(), Player::O);
                match rng.u8(..4) {
                    0 => {}
                    1 => players.reverse(),
                    _ => rng.shuffle(&mut players),
                }
            }
        }
        let mut queues = marks.map(Vec::into_iter);
        let next_move = |player: Player| {
            queues[player.index()].next().map(|(row, col)| Move { row, col, player })
        };
        players.into_iter().filter_map(next_move).collect()
    }
}
