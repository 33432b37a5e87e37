//! What gives way when a screen is short.

/// The least useful comes first, and each cut includes those before it. The diff's first wrong
/// answer, its reason and the verdict always stay.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cut {
    Nothing,
    OldPrints,
    Description,
    Topics,
    LaterWrongAnswers,
    EdgesOfBoard,
    BlankLines,
    MiddleOfTraceback,
    LaterWarnings,
    DebugCommand,
    EarlierMoves,
    Rerun,
    Board,
    Prints,
    Findings,
    Notes,
}

impl Cut {
    pub(super) const IN_ORDER: [Self; 16] = [
        Self::Nothing,
        Self::OldPrints,
        Self::Description,
        Self::Topics,
        Self::LaterWrongAnswers,
        Self::EdgesOfBoard,
        Self::BlankLines,
        Self::MiddleOfTraceback,
        Self::LaterWarnings,
        Self::DebugCommand,
        Self::EarlierMoves,
        Self::Rerun,
        Self::Board,
        Self::Prints,
        Self::Findings,
        Self::Notes,
    ];

    pub(super) fn keeps(self, part: Self) -> bool {
        self < part
    }
}
