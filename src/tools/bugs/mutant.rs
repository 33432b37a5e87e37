//! Bugs that are derived: each of a few slips is made at every site where it can be.

use fastrand::Rng;

use super::board::Board;
use super::site::{Kind, Place, Size, Stray};
use crate::game::{Game, Line, Player};
use crate::generate::{Order, Recipe, Shape, Turns};

/// A referee that makes one slip, on boards of one size, and is otherwise right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mutant {
    pub(super) size: Size,
    pub(super) kind: Kind,
    pub(super) slip: Slip,
}

/// The operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    /// As from a wrong sign, an `else if`, or a scan that goes only one way from the last mark.
    MissedWin { player: Player, last: Place },
    /// As from a loop over the rows or the columns that starts late or ends early.
    UncheckedEdge { edge: Place },
    /// As from a loop along the line that skips a cell.
    ShortLine { gap: Place },
    /// As from a wrong test for lying on a diagonal.
    StrayCell { stray: Stray },
}

impl Slip {
    fn all_on(kind: Kind) -> Vec<Self> {
        let mut slips: Vec<Self> = Vec::new();
        for player in [Player::X, Player::O] {
            slips.extend(Place::ALL.map(|last| Self::MissedWin { player, last }));
        }
        slips.extend(Place::ALL.map(|gap| Self::ShortLine { gap }));
        match kind {
            Kind::Row | Kind::Column => {
                slips.extend([Place::First, Place::Last].map(|edge| Self::UncheckedEdge { edge }));
            }
            Kind::Diagonal | Kind::AntiDiagonal => {
                slips.extend(Stray::ALL.map(|stray| Self::StrayCell { stray }));
            }
        }
        slips
    }
}

impl Mutant {
    pub fn all() -> Vec<Self> {
        let mut mutants: Vec<Self> = Vec::new();
        for size in Size::ALL {
            for kind in Kind::ALL {
                mutants.extend(Slip::all_on(kind).into_iter().map(|slip| Self {
                    size,
                    kind,
                    slip,
                }));
            }
        }
        mutants
    }

    pub(super) fn can_fail_at(self, n: usize) -> bool {
        Size::of(n) == Some(self.size)
    }

    /// Whether it takes the move for a win.
    pub(super) fn wins(self, b: &Board) -> bool {
        if !self.can_fail_at(b.n) {
            return b.wins();
        }
        let is_of_kind = |line: Line| Kind::of(line) == self.kind;
        match self.slip {
            Slip::MissedWin { player, last } => b.wins_on(|line| {
                let is_last = Place::of(b.n, b.place_in(line)) == last;
                !(is_of_kind(line) && b.player == player && is_last)
            }),
            Slip::UncheckedEdge { edge } => b.wins_without(self.kind.line(edge.index(b.n))),
            Slip::ShortLine { gap } => {
                let is_short = |line| b.only_gap(line).is_some_and(|at| Place::of(b.n, at) == gap);
                b.wins() || b.any_line(|line| is_of_kind(line) && is_short(line))
            }
            Slip::StrayCell { stray } => {
                let diagonal = self.kind.line(0);
                let (row, col) = stray.cell(b.n, diagonal);
                let is_counted = (b.row, b.col) == (row, col) || b.any_line(is_of_kind);
                b.wins() || (is_counted && b.is_own(row, col) && b.own(diagonal) + 1 == b.n)
            }
        }
    }

    /// A game in turns that it fails. No such game has a smaller board or fewer moves.
    pub fn smallest_failing_game(self) -> Option<Game> {
        let n = self.size.smallest_n();
        let short_of = |line: Line, gap: usize| Shape::Miss { line, gap, blocked: false };
        let shapes = match self.slip {
            Slip::MissedWin { player, last } => {
                // The rows and columns vary, so that these games also serve for the edges.
                let place = Place::ALL[(last as usize + player.index()) % Place::ALL.len()];
                vec![(Shape::win(n, self.kind.line(place.index(n)), last.index(n)), player)]
            }
            Slip::UncheckedEdge { edge } => {
                vec![(Shape::win(n, self.kind.line(edge.index(n)), 1), Player::X)]
            }
            Slip::ShortLine { gap } => vec![(short_of(self.kind.line(1), gap.index(n)), Player::X)],
            Slip::StrayCell { stray } => {
                let diagonal = self.kind.line(0);
                let cell = Shape::Cell(stray.cell(n, diagonal));
                vec![(short_of(diagonal, 0), Player::X), (cell, Player::X)]
            }
        };
        let turns = Turns::From(Player::X);
        Recipe { n, shapes, crowd: 0, turns, order: Order::Shuffled }.game(&mut Rng::with_seed(1))
    }
}
