//! The command that repeats a failure.

use std::path::Path;

use crate::judge::{CaseResult, Outcome};
use crate::suite::Origin;
use crate::text::shell_word;

/// What the user typed, already quoted for a shell.
#[derive(Clone, Debug, Default)]
pub struct Rerun {
    /// The flags that chose the solution and its limits, each after a space.
    pub solution_flags: String,
    /// The command that repeats the whole run, without those flags.
    pub whole_run: String,
}

impl Rerun {
    pub(super) fn command(&self, case: &CaseResult, origin: &Origin) -> String {
        // A leak shows only after the games that came before it.
        let needs_company = matches!(&case.outcome, Outcome::Tried(trial) if trial.leaks_state);
        let command = match origin {
            Origin::Disk(_) if !needs_company => format!("run {}", path_word(&case.path)),
            Origin::BuiltIn(_) if !needs_company => {
                format!("submit --filter {}", shell_word(&case.path))
            }
            _ => self.whole_run.clone(),
        };
        format!("ttt-judge {command}{}", self.solution_flags)
    }
}

/// A path as a shell word that cannot be taken for a flag.
pub fn path_word(path: &Path) -> String {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        shell_word(Path::new(".").join(path))
    } else {
        shell_word(path)
    }
}
