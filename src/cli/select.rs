//! The arguments that choose cases.

use std::path::PathBuf;

use ttt_judge::report::path_word;
use ttt_judge::suite::{Selection, Suite};
use ttt_judge::text::shell_word;

#[derive(clap::Args)]
pub struct Select {
    /// Case files and folders [default: ./cases if it exists, else the built-in suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take only the cases whose path contains TEXT; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Leave out the cases whose path contains TEXT; may be repeated
    #[arg(long, value_name = "TEXT")]
    skip: Vec<String>,
}

impl Select {
    pub fn suite(&self, samples_by_default: bool) -> Suite {
        Suite::find(&Selection {
            paths: self.paths.clone(),
            samples_by_default,
            filters: self.filter.clone(),
            skips: self.skip.clone(),
        })
    }

    /// The arguments as typed, each after a space.
    pub fn words(&self) -> String {
        let paths = self.paths.iter().map(|path| format!(" {}", path_word(path)));
        let filters = self.filter.iter().map(|text| format!(" --filter={}", shell_word(text)));
        let skips = self.skip.iter().map(|text| format!(" --skip={}", shell_word(text)));
        paths.chain(filters).chain(skips).collect()
    }
}
