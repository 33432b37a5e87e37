//! The ways in which the places for a bug are told apart.

use crate::game::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Row,
    Column,
    Diagonal,
    AntiDiagonal,
}

/// Boards below 3 × 3 are left to the listed bugs, since their lines have no inner cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Three,
    LargerEven,
    LargerOdd,
}

/// Of a cell in its line, or of a row or a column on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    First,
    Inner,
    Last,
}

/// A cell that is easily taken for one of a diagonal's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    TopCorner,
    BottomCorner,
    AboveMiddle,
    BelowMiddle,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    pub(super) fn of(line: Line) -> Self {
        match line {
            Line::Row(_) => Self::Row,
            Line::Column(_) => Self::Column,
            Line::Diagonal => Self::Diagonal,
            Line::AntiDiagonal => Self::AntiDiagonal,
        }
    }

    /// A diagonal needs no index.
    pub(super) fn line(self, index: usize) -> Line {
        match self {
            Self::Row => Line::Row(index),
            Self::Column => Line::Column(index),
            Self::Diagonal => Line::Diagonal,
            Self::AntiDiagonal => Line::AntiDiagonal,
        }
    }
}

impl Size {
    pub(super) const ALL: [Self; 3] = [Self::Three, Self::LargerEven, Self::LargerOdd];

    pub(super) fn of(n: usize) -> Option<Self> {
        match n {
            ..3 => None,
            3 => Some(Self::Three),
            _ if n.is_multiple_of(2) => Some(Self::LargerEven),
            _ => Some(Self::LargerOdd),
        }
    }

    pub(super) fn smallest_n(self) -> usize {
        match self {
            Self::Three => 3,
            Self::LargerEven => 4,
            Self::LargerOdd => 5,
        }
    }
}

impl Place {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Inner, Self::Last];

    pub(super) fn of(n: usize, index: usize) -> Self {
        match index {
            0 => Self::First,
            _ if index == n - 1 => Self::Last,
            _ => Self::Inner,
        }
    }

    /// One index that is at this place.
    pub(super) fn index(self, n: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Inner => n / 2,
            Self::Last => n - 1,
        }
    }
}

impl Stray {
    pub(super) const ALL: [Self; 4] =
        [Self::TopCorner, Self::BottomCorner, Self::AboveMiddle, Self::BelowMiddle];

    /// An even board has four cells at its centre. Two are the diagonal's, and two are strays.
    pub(super) fn cell(self, n: usize, diagonal: Line) -> (usize, usize) {
        let (row, column_as_in_row) = match self {
            Self::TopCorner => (0, n - 1),
            Self::BottomCorner => (n - 1, 0),
            Self::AboveMiddle => (n / 2 - 1, n / 2),
            Self::BelowMiddle => ((n - 1) / 2 + 1, (n - 1) / 2),
        };
        let (_, col) = diagonal.cell(n, column_as_in_row);
        (row, col)
    }
}
