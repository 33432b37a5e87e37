//! The file that `debug` writes, in Go. Its debugger is Delve.

use super::search::Functions;
use super::{Extras, in_main_package, tool};
use crate::solution::Halt;
use crate::text::{path_word, shell_word};
use crate::user_code::language::Build;
use crate::user_code::language::standalone::{DebugFile, Standalone};

pub(super) fn standalone(
    build: &Build,
    file: &DebugFile<'_>,
    source: &str,
    functions: &Functions,
    extras: &Extras,
) -> Result<Standalone, Halt> {
    let imports = "package main; import (replayfmt \"fmt\"; replayos \"os\"); ";
    let before = in_main_package(source, &extras.imports)?.replacen("package main; ", imports, 1);

    let program = path_word(&file.sibling(""));
    // The flags keep local variables from being optimised away.
    let mut compile =
        format!("{} build -gcflags='-N -l' -o {program} {}", tool().as_typed(), file.word());
    for helper in &extras.helpers {
        compile += &format!(" {}", path_word(build.folder.shown_path_of(helper).as_ref()));
    }
    let run = format!("{compile} && {program}");
    let name = file.0.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let script = path_word(&file.sibling(".dlv"));
    let debugger = move |line| {
        let stop = shell_word(format!("break {name}:{line}"));
        format!(
            "{compile} && printf '%s\\n' {stop} continue > {script} && dlv exec {program} --init {script}"
        )
    };
    Ok(Standalone::new(before, include_str!("replay.template"), run, debugger)
        .with_name("$CREATE", &functions.constructor)
        .with_name("$METHOD", &functions.method))
}
