//! The file that `debug` writes, in Python. Its debugger is pdb.

use super::python;
use crate::solution::Halt;
use crate::user_code::language::Build;
use crate::user_code::language::scan::USUAL_NAME;
use crate::user_code::language::standalone::{Commands, DebugFile, Standalone};
use crate::user_code::language::tool::first_lines;

pub(super) fn standalone(build: &Build, file: &DebugFile<'_>) -> Result<Standalone, Halt> {
    let script = build.folder.write("standalone.py", include_str!("standalone.py"))?;
    let adapt = python().with(["-B", "-S", "-Wignore"]).with([&script, &build.folder.copy]);
    let (_, output) = build.run_tool(&adapt, "")?;
    let Some((numbers @ ("kept" | "moved"), source)) = output.split_once('\n') else {
        return Err(Halt::CannotRun(format!("cannot add the imports: {}", first_lines(&output))));
    };

    let helpers = file.far_home(&build.folder.home).map(|home| format!("PYTHONPATH={home} "));
    let python = helpers.unwrap_or_default() + &python().as_typed();
    let word = file.word();
    let commands = Commands { build: None, start: format!("{python} {word}") };
    let debugger = move |line| format!("{python} -m pdb -c 'break {line}' -c continue {word}");
    let template = include_str!("replay.template");
    let mut standalone = Standalone::new(source.to_owned(), template, commands, debugger)
        .with_name("$CLASS", build.loading.class_found().unwrap_or(USUAL_NAME));
    if numbers == "moved" {
        let note =
            "The imports needed a line of their own, so each line's number is one higher there.";
        standalone.notes.push(note.to_owned());
    }
    Ok(standalone)
}
