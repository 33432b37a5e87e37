//! The file that `debug` writes, in Rust.

use super::{Type, tool};
use crate::text::path_word;
use crate::user_code::language::scan::end_of_block;
use crate::user_code::language::standalone::{Commands, DebugFile, Standalone};

/// `code` is `source` with its comments and literals blanked.
pub(super) fn standalone(
    file: &DebugFile<'_>,
    source: &str,
    code: &str,
    class: &Type,
) -> Standalone {
    // The replay goes last in the type's own module, where private items can be reached.
    let end = class.nested_end.map_or(source.len(), |inside| end_of_block(code, inside));
    let (before, after) = source.split_at(end);

    let program = path_word(&file.product(""));
    // Overflow wraps, as it does in the judge's optimised build.
    let flags = "-g -C overflow-checks=off -A dead_code --crate-name replay";
    let compile = format!("{} {flags} {} -o {program}", tool().as_typed(), file.word());
    let commands = Commands { build: Some(compile), start: program };
    let template = include_str!("replay.template");
    let mut standalone =
        Standalone::new(before.to_owned(), template, commands, file.native_debugger("rust-"))
            .with_name("$TYPE", &class.name)
            .with_name("$METHOD", class.method);
    standalone.after = format!(
        "{after}\n#[allow(unused_imports)]\nuse std::collections::*;\n\n\
         fn main() {{\n    {}replay_the_game()\n}}\n",
        class.module_path()
    );
    standalone
}
