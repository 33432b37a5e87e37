//! The file that `debug` writes, in C or C++.

use super::{Compiler, SANITIZER};
use crate::text::path_word;
use crate::user_code::language::Build;
use crate::user_code::language::folder::RENAMED_MAIN;
use crate::user_code::language::standalone::{DebugFile, Standalone};

impl Compiler {
    /// An `#include` needs a line of its own, so `#line` gives the class its own numbers back.
    pub(in crate::user_code::language) fn standalone(
        &self,
        build: &Build,
        file: &DebugFile<'_>,
        includes: &str,
        source: &str,
        template: &'static str,
    ) -> Standalone {
        let mut tool = self.users_tool.clone().by_default(self.standard, "-std=");
        tool = tool.with(["-g", "-O0", if self.warns { "-Wall" } else { "-w" }]);
        if self.has_sanitizer {
            tool = tool.with([SANITIZER]);
        }
        let mut compile = tool.as_typed();
        if let Some(home) = file.far_home(&build.folder.home) {
            compile += &format!(" -iquote {home}");
        }
        let program = path_word(&file.sibling(""));
        compile += &format!(" {} -lm -o {program}", file.word());

        let helpers: String =
            (0..self.helpers.len()).map(|number| self.include_helper(number)).collect();
        let before = format!(
            "#define ONLINE_JUDGE 1\n{includes}{helpers}#undef main\n#define main {RENAMED_MAIN}\n\
             #line 1 {}\n{source}",
            string_literal(&build.folder.shown_path)
        );
        let run = format!("{compile} && {program}");
        Standalone::new(before, template, run, file.native_debugger(compile))
            .with_name("$FILE", string_literal(&file.0.to_string_lossy()))
    }
}

fn string_literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
