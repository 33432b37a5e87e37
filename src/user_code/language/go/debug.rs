//! The file that `debug` writes, in Go. Its debugger is Delve.

use std::path::Path;

use super::search::Functions;
use super::{Extras, in_main_package, tool};
use crate::solution::Halt;
use crate::text::{path_word, printable, printable_path, shell_word};
use crate::user_code::language::Build;
use crate::user_code::language::standalone::{Commands, DebugFile, Standalone};

pub(super) fn standalone(
    build: &Build,
    file: &DebugFile<'_>,
    source: &str,
    functions: &Functions,
    extras: &Extras,
) -> Result<Standalone, Halt> {
    let imports = "package main; import (replayfmt \"fmt\"; replayos \"os\"); ";
    let class = in_main_package(source, &extras.imports)?.replacen("package main; ", imports, 1);
    // The constraint keeps the file out of the user's package, and `//line` gives the class its own
    // numbers back. A path there is from the file's folder.
    let original = &build.folder.original;
    let beside = original.file_name().filter(|_| file.far_home(&build.folder.home).is_none());
    let original = printable_path(beside.map_or(original, Path::new));
    let before = format!("//go:build ignore\n\n//line {original}:1\n{class}");

    let program = path_word(&file.product(""));
    // The flags keep local variables from being optimised away.
    let mut compile =
        format!("{} build -gcflags='-N -l' -o {program} {}", tool().as_typed(), file.word());
    for helper in &extras.helpers {
        compile += &format!(" {}", path_word(build.folder.shown_path_of(helper).as_ref()));
    }
    let commands = Commands { build: Some(compile), start: program.clone() };
    let name = file.name();
    let script = path_word(&file.product(".dlv"));
    let debugger = move |line| {
        let stop = shell_word(format!("break {name}:{line}"));
        format!("printf '%s\\n' {stop} continue > {script} && dlv exec {program} --init {script}")
    };
    Ok(Standalone::new(before, include_str!("replay.template"), commands, debugger)
        .with_name("$FILE", printable(&file.name()))
        .with_name("$CREATE", &functions.constructor)
        .with_name("$METHOD", &functions.method))
}
