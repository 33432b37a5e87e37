//! One report, and each of the forms that it is written in.

mod audit;
pub mod github;
pub mod json;
pub mod junit;
pub mod page;
mod sheet;

use crate::game::Game;
use crate::judge::SuiteReport;
use crate::report::style::in_colour_of;
use crate::report::{self, Context, Window};
use crate::tools::stress::Record;

/// A run of `submit`, `run` or `stress`. A search counts as one case: its failure, or a pass.
pub struct Report<'a> {
    pub cases: SuiteReport<'a>,
    pub search: Option<Record>,
    pub context: Context,
}

impl Report<'_> {
    pub fn human(&self) -> String {
        report::whole_report(&self.verdict_line(), &self.cases, &self.context)
    }

    /// For a file, so the terminal's size has no say.
    pub fn closing_screen(&self) -> String {
        let context = Context { window: Window::default(), ..self.context.clone() };
        report::screen_ending_in(&self.verdict_line(), &self.cases, &context)
    }

    pub fn verdict_line(&self) -> String {
        match &self.search {
            Some(search) => search.verdict_line(self.cases.verdict(), &self.context),
            None if self.cases.compile_error.is_some() && self.cases.suite.is_generated() => {
                let verdict = self.cases.verdict();
                format!(
                    "{}: {} played no game",
                    in_colour_of(verdict, verdict),
                    self.context.subject
                )
            }
            None => report::verdict_line(&self.cases, &self.context),
        }
    }

    /// The game that a search found to fail by itself.
    fn shrunk_game(&self) -> Option<&Game> {
        self.search.as_ref().filter(|search| search.is_shrunk())?;
        Some(self.cases.failures().next()?.game())
    }
}
