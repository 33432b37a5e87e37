//! The arguments that choose cases.

use std::path::PathBuf;

use crate::selection::Selection;

#[derive(clap::Args)]
pub struct Select {
    /// Case files and folders [default: the nearest `cases` folder, else the built-in suite]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub filters: Filters,
}

#[derive(Clone, clap::Args)]
pub struct Filters {
    /// Take the built-in suite as well as your own cases
    #[arg(long)]
    built_in: bool,
    /// Take only the cases at the path TEXT, or whose path in the suite contains TEXT; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Leave out the cases that TEXT matches; with a slash, only whole names match; may be repeated
    #[arg(long, value_name = "TEXT")]
    skip: Vec<String>,
    /// Take only the games in which player 1 starts and the players take turns
    #[arg(long)]
    alternating: bool,
    /// Fail on a misnamed case, an empty folder or a filter that matches nothing
    #[arg(long)]
    strict: bool,
}

impl Select {
    pub fn selection(&self, samples_by_default: bool) -> Selection {
        Selection {
            paths: self.paths.clone(),
            samples_by_default,
            built_in: self.filters.built_in,
            filters: self.filters.filter.clone(),
            skips: self.filters.skip.clone(),
            alternating: self.filters.alternating,
            strict: self.filters.strict,
        }
    }
}
