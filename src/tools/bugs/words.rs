//! Derived bugs in words: one by one, and as the gaps that they show in a suite.

use std::collections::BTreeMap;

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

    /// Every way to say what a suite lacks if it misses this mutant. Each part of the sentence
    /// may name the mutant's own site, or take in the others too.
    fn gaps(self) -> Vec<String> {
        let (line, noun) = (self.kind.with_article(), self.kind.noun());
        let (mut sentences, size) = (vec!["no case ".to_owned()], self.size.words());
        let mut add = |choices: &[&str]| {
            let extended = |start| choices.iter().map(move |choice| format!("{start}{choice}"));
            sentences = sentences.iter().flat_map(extended).collect();
        };
        match self.slip {
            Slip::MissedWin { player, last } => {
                add(&[&format!("has {player} win "), "has a player win "]);
                add(&[&format!("by {line} alone"), "by one line alone"]);
                add(&[&format!(" at {}", last.cell()), ""]);
            }
            Slip::UncheckedEdge { edge } => {
                add(&["has a win by the "]);
                add(&[edge.word(), "first or last"]);
                add(&[&format!(" {noun} alone"), " row or column alone"]);
            }
            Slip::ShortLine { gap } => {
                add(&["expects 0 when "]);
                add(&[line, "a line"]);
                add(&[&format!(" lacks only {}", gap.cell()), " lacks only one cell"]);
            }
            Slip::StrayCell { stray } => {
                add(&["expects 0 for n - 1 marks on "]);
                add(&[line, "a diagonal"]);
                add(&[" and one in "]);
                add(&[stray.words(), "another corner, or just above or below its middle"]);
            }
        }
        add(&[&format!(", with {size}"), ", with n ≥ 3"]);
        sentences
    }
}

/// A few sentences that account for all the `missed` mutants, the widest first. A sentence is used
/// only if every mutant that it speaks of was missed, so each is true.
pub fn gaps(missed: &[Mutant]) -> Vec<String> {
    let mut spoken_of: BTreeMap<String, Vec<Mutant>> = BTreeMap::new();
    for mutant in Mutant::all() {
        for sentence in mutant.gaps() {
            spoken_of.entry(sentence).or_default().push(mutant);
        }
    }
    spoken_of.retain(|_, mutants| mutants.iter().all(|mutant| missed.contains(mutant)));

    let mut untold = missed.to_vec();
    let mut sentences: Vec<String> = Vec::new();
    while !untold.is_empty() {
        let news = |mutants: &[Mutant]| mutants.iter().filter(|it| untold.contains(it)).count();
        let widest = spoken_of.iter().max_by_key(|(_, mutants)| (news(mutants), mutants.len()));
        let Some((sentence, mutants)) = widest else { break };
        untold.retain(|mutant| !mutants.contains(mutant));
        sentences.push(sentence.clone());
    }
    sentences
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
