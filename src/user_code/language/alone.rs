//! What the compiler says of the user's file by itself.
//!
//! A build joins the judge's text to the user's. After a brace or a comment that is left open, the
//! compiler reads on into ours and blames that. So once a build has failed, it is asked again.

use super::Build;
use super::tool::Tool;
use crate::solution::Halt;

pub(super) struct Alone {
    /// It reads the solution's copy, or standard input, and need only check the syntax.
    pub(super) compiler: Tool,
    pub(super) text: String,
    /// Leaves out the errors that only the lack of the judge's text may have caused.
    pub(super) trusted: fn(&str) -> String,
}

impl Build {
    /// From the first check that finds any. `None` if the file has no error of its own, so that the
    /// build's error concerns the driver. The solution's copy is left holding a check's `text`.
    pub(super) fn errors_alone(&self) -> Result<Option<String>, Halt> {
        for Alone { compiler, text, trusted } in &self.alone {
            self.folder.write(&self.folder.copy, text)?;
            let (ending, output) = self.run_tool(compiler, text)?;
            let errors = trusted(&self.folder.with_users_paths(&output));
            if !ending.is_success() && self.has_error_in_solution(&errors) {
                return Ok(Some(errors));
            }
        }
        Ok(None)
    }
}
