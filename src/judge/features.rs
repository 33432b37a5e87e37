//! The features of a move and of the game up to it, by which failures are compared.

use crate::game::{Game, Line, Move, Player};

/// In the order in which they are tried as a description, the most specific first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    FreeOrder,
    FillsBoard,
    SeveralLines,
    /// The move completes a line of this kind.
    Row,
    Column,
    Diagonal,
    AntiDiagonal,
    EitherDiagonal,
    /// It completes a line, but none of this kind.
    NoRow,
    NoColumn,
    NoDiagonal,
    /// It completes nothing, and this is true of a line through it.
    MixedLine,
    OneShort,
    ThirdMark,
    ByX,
    ByO,
    OddN,
    EvenN,
    /// It is at neither end of any line that it completes.
    InsideLine,
    Centre,
    Wins,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Features(u32);

impl Feature {
    pub(super) fn names_a_line(self) -> bool {
        (Self::Row as u8..=Self::NoDiagonal as u8).contains(&(self as u8))
    }

    #[cfg(test)]
    pub fn is_of_last_move(self, game: &Game) -> bool {
        Features::of_last_move(game).has(self)
    }

    pub const DESCRIPTIVE: [Self; 20] = {
        use Feature::*;
        [
            FreeOrder,
            FillsBoard,
            SeveralLines,
            Row,
            Column,
            Diagonal,
            AntiDiagonal,
            EitherDiagonal,
            NoRow,
            NoColumn,
            NoDiagonal,
            MixedLine,
            OneShort,
            ThirdMark,
            ByX,
            ByO,
            OddN,
            EvenN,
            InsideLine,
            Centre,
        ]
    };
}

impl Features {
    pub(super) fn has(self, feature: Feature) -> bool {
        self.0 & 1 << feature as u32 != 0
    }

    pub(super) fn of_last_move(game: &Game) -> Self {
        use Feature::*;
        let Some(Move { row, col, player }) = game.moves().next_back() else {
            return Self::default();
        };
        let (n, won) = (game.n(), game.winning_lines());
        let wins = !won.is_empty();
        let kinds = [Line::Row(row), Line::Column(col), Line::Diagonal, Line::AntiDiagonal];
        let [on_row, on_column, on_diagonal, on_anti] = kinds.map(|line| won.contains(&line));
        let has_line = |test: &dyn Fn(usize, Line) -> bool| {
            !wins && Line::through(n, row, col).any(|line| test(game.held(line, player), line))
        };
        let is_end = |line: &Line| [0, n - 1].iter().any(|&end| line.cell(n, end) == (row, col));
        let features = [
            (FreeOrder, !game.alternates()),
            (FillsBoard, game.moves().len() == n * n),
            (SeveralLines, won.len() > 1),
            (Row, on_row),
            (Column, on_column),
            (Diagonal, on_diagonal),
            (AntiDiagonal, on_anti),
            (EitherDiagonal, on_diagonal || on_anti),
            (NoRow, wins && !on_row),
            (NoColumn, wins && !on_column),
            (NoDiagonal, wins && !on_diagonal && !on_anti),
            (MixedLine, has_line(&|held, line| held + game.held(line, player.other()) == n)),
            (OneShort, has_line(&|held, _| held + 1 == n)),
            (ThirdMark, has_line(&|held, _| held == 3)),
            (ByX, player == Player::X),
            (ByO, player == Player::O),
            (OddN, n % 2 == 1),
            (EvenN, n % 2 == 0),
            (InsideLine, wins && !won.iter().any(is_end)),
            (Centre, row == col && row + col + 1 == n),
            (Wins, wins),
        ];
        Self(features.iter().map(|&(feature, holds)| u32::from(holds) << feature as u32).sum())
    }
}
