//! The file that `debug` writes, in C or C++.

use std::path::Path;

use super::{Compiler, SANITIZER, lines_of_main};
use crate::text::{is_debug_file, path_word};
use crate::user_code::language::folder::RENAMED_MAIN;
use crate::user_code::language::source::read_code;
use crate::user_code::language::standalone::{Commands, DebugFile, Standalone};
use crate::user_code::language::{Build, possible_helpers};

const GUARD: &str = "TTT_JUDGE_DEBUG";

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
        // The user's own build may take every file of the folder, and has room for only one `main`.
        let is_guarded = has_main_nearby(&build.folder.original);
        let mut tool = self.users_tool.clone().by_default(self.standard, "-std=");
        tool = tool.with(["-g", "-O0", if self.warns { "-Wall" } else { "-w" }]);
        tool = tool.with(self.has_sanitizer.then_some(SANITIZER));
        tool = tool.with(is_guarded.then(|| format!("-D{GUARD}")));
        let mut words = vec![tool.as_typed()];
        words.extend(file.far_home(&build.folder.home).map(|home| format!("-iquote {home}")));
        words.push(file.word());
        words.extend(build.folder.helpers().map(|helper| path_word(&helper)));
        let program = path_word(&file.product(""));
        let compile = format!("{} -lm -o {program}", words.join(" "));

        let guard = if is_guarded { format!("#ifdef {GUARD}\n") } else { String::new() };
        let before = format!(
            "{guard}#define ONLINE_JUDGE 1\n{includes}#define main {RENAMED_MAIN}\n#line 1 {}\n{source}",
            string_literal(&build.folder.shown_path)
        );
        let commands = Commands { build: Some(compile), start: program };
        let mut standalone = Standalone::new(before, template, commands, file.native_debugger(""))
            .with_name("$FILE", string_literal(&file.path.to_string_lossy()));
        if is_guarded {
            standalone.after = "#endif\n".to_owned();
            standalone
                .notes
                .push(format!("To stay out of your own build, it is empty without -D{GUARD}."));
        }
        standalone
    }
}

fn has_main_nearby(solution: &Path) -> bool {
    let has_main = |file: &Path| {
        let source = read_code(file).unwrap_or_default();
        lines_of_main(&source).is_ok_and(|lines| !lines.is_empty()) && !is_debug_file(file)
    };
    has_main(solution) || possible_helpers(solution).iter().any(|file| has_main(file))
}

fn string_literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
