//! The ways in which a class can be run. A runner keeps one for its whole life.

/// A game that prints more than this is flooding its output.
pub const FLOOD_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub printing: Printing,
    pub memory: Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Printing {
    /// Loud, but a game that floods is given up with [`Cause::Flood`](super::Cause::Flood).
    #[default]
    Capped,
    /// The language's usual printing calls return at once.
    Muted,
    /// Loud, however much is printed.
    Unlimited,
}

/// It matters only to a solution that is built with a sanitizer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Memory {
    /// The sanitizer fills new memory with garbage, as on the site.
    #[default]
    Sanitized,
    /// The sanitizer fills new memory with zeros.
    Zeroed,
    Unsanitized,
}

impl Mode {
    pub fn capped(self) -> Self {
        Self { printing: Printing::Capped, ..self }
    }
}
