//! Derived bugs in words: what each does, and what a suite lacks if it misses one.

use super::mutant::{Mutant, Slip};
use super::site::{Kind, Place, Size, Stray};

impl Mutant {
    pub fn name(self) -> String {
        let (line, noun) = (self.kind.with_article(), self.kind.noun());
        let slip = match self.slip {
            Slip::MissedWin { player, last } => {
                format!("{player}'s {noun} is missed at {}", last.cell())
            }
            Slip::UncheckedEdge { edge } => format!("the {} {noun} is not checked", edge.word()),
            Slip::ShortLine { gap } => format!("{line} wins without {}", gap.cell()),
            Slip::StrayCell { stray } => format!("{line} counts {}", stray.words()),
        };
        format!("{}: {slip}", self.size.words())
    }

    /// What all the mutants of its operator do, to follow "bugs that".
    pub fn operator(self) -> &'static str {
        match self.slip {
            Slip::MissedWin { .. } => "overlook a win",
            Slip::UncheckedEdge { .. } => "skip an edge of the board",
            Slip::ShortLine { .. } => "call a win one mark early",
            Slip::StrayCell { .. } => "count a stray cell on a diagonal",
        }
    }

    /// A game that would catch it, to follow a verb.
    pub fn missing_game(self) -> String {
        let (line, noun) = (self.kind.with_article(), self.kind.noun());
        let what = match self.slip {
            Slip::MissedWin { player, last } => {
                format!("{player} wins by {line} alone, ending at {}", last.cell())
            }
            Slip::UncheckedEdge { edge } => {
                format!("a player wins by the {} {noun} alone", edge.word())
            }
            Slip::ShortLine { gap } => format!("a player holds all of {line} but {}", gap.cell()),
            Slip::StrayCell { stray } => {
                format!("a player holds all but one cell of {line}, and also {}", stray.words())
            }
        };
        format!("a game with {} in which {what}", self.size.words())
    }

    /// Its player if it has one, its kind of line, and its boards.
    fn site(self) -> Vec<String> {
        let mut site: Vec<String> = Vec::new();
        if let Slip::MissedWin { player, .. } = self.slip {
            site.push(format!("for {player}"));
        }
        site.push(format!("on {}", self.kind.with_article()));
        site.push(format!("with {}", self.size.words()));
        site
    }
}

/// What is true of the sites of all these mutants, such as "for X" and "on a column".
pub fn shared_site(mutants: &[Mutant]) -> Vec<String> {
    let mut shared = mutants.first().map(|first| first.site()).unwrap_or_default();
    shared.retain(|words| mutants.iter().all(|mutant| mutant.site().contains(words)));
    shared
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "main diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }

    fn with_article(self) -> &'static str {
        match self {
            Self::Row => "a row",
            Self::Column => "a column",
            Self::Diagonal => "the main diagonal",
            Self::AntiDiagonal => "the anti-diagonal",
        }
    }
}

impl Size {
    fn words(self) -> &'static str {
        match self {
            Self::Three => "n = 3",
            Self::LargerEven => "even n ≥ 4",
            Self::LargerOdd => "odd n ≥ 5",
        }
    }
}

impl Place {
    fn word(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Inner => "inner",
            Self::Last => "last",
        }
    }

    fn cell(self) -> &'static str {
        match self {
            Self::First => "its first cell",
            Self::Inner => "an inner cell",
            Self::Last => "its last cell",
        }
    }
}

impl Stray {
    fn words(self) -> &'static str {
        match self {
            Self::TopCorner => "the other top corner",
            Self::BottomCorner => "the other bottom corner",
            Self::AboveMiddle => "the cell above its middle",
            Self::BelowMiddle => "the cell below its middle",
        }
    }
}
