//! The arguments that choose cases.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::selection::{ByDefault, CASES, Selection, cases_folder_around};
use crate::text::path_word;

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
    pub fn selection(&self, by_default: ByDefault) -> Selection {
        Selection {
            paths: self.paths.clone(),
            by_default,
            built_in: self.filters.built_in,
            filters: self.filters.filter.clone(),
            skips: self.filters.skip.clone(),
            alternating: self.filters.alternating,
            strict: self.filters.strict,
        }
    }
}

/// A shell makes several words of `--skip draws/*`. All but the first would be taken for paths, and
/// so only the cases that were to be skipped would be judged.
pub fn refuse_expanded_pattern(argv: &[OsString]) -> Result<()> {
    for words in argv.windows(3).filter(|words| words[0] == "--skip" || words[0] == "--filter") {
        let (flag, text, next) = (words[0].display(), Path::new(&words[1]), Path::new(&words[2]));
        let is_a_flag = words[2].as_encoded_bytes().starts_with(b"-");
        ensure!(
            is_a_flag || !may_be_of_one_pattern(text, next),
            "{flag} takes one TEXT, but {} is followed by {}, as if a shell had expanded a pattern. \
             Give {flag} a folder or a word, or repeat it for each path. \
             A path to judge can go before {flag}.",
            path_word(text),
            path_word(next)
        );
    }
    Ok(())
}

/// They lie in one folder, or equally deep in one suite, as those of `cases/*/slow` do.
fn may_be_of_one_pattern(text: &Path, next: &Path) -> bool {
    let is_a_bare_word = text.parent() == Some(Path::new("")) && !text.exists();
    // A pattern gives neither `.` nor `..`, and `--skip src cases` means what it says.
    if is_a_bare_word || next.file_name().is_none_or(|name| name == CASES) {
        return false;
    }
    let suite = cases_folder_around(text).filter(|_| text.exists());
    let is_as_deep = text.components().count() == next.components().count();
    text.parent() == next.parent()
        || (is_as_deep && suite.is_some() && suite == cases_folder_around(next))
}
