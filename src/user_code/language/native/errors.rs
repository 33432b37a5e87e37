//! A compiler's or a linker's errors, as they concern the user's own file.

use super::helpers::undefined_names;
use super::own_file;
use crate::solution::Halt;
use crate::solution::diagnostics::first_error;
use crate::user_code::language::Build;

pub(in crate::user_code::language) fn compile_error(build: &Build, diagnostics: String) -> Halt {
    let afresh =
        of_linker(&diagnostics).or_else(|| of_our_calls(&diagnostics, &build.folder.shown_path));
    Halt::CompileError(afresh.unwrap_or_else(|| without_our_includes(&diagnostics)))
}

/// The compiler says by which of our files the solution or a header was included.
fn without_our_includes(diagnostics: &str) -> String {
    let ours = format!(" from {}", own_file("").display());
    let mut kept = String::new();
    for line in diagnostics.split_inclusive('\n') {
        if !line.contains(&ours) {
            kept += line;
        } else if line.starts_with(' ') && kept.ends_with(",\n") {
            // The line before is now the last of its chain.
            kept.replace_range(kept.len() - ",\n".len().., ":\n");
        }
    }
    kept
}

/// A linker speaks of temporary files and of the judge's functions.
fn of_linker(diagnostics: &str) -> Option<String> {
    let names = undefined_names(diagnostics);
    let missing: String =
        names.iter().map(|name| format!("undefined reference to `{name}'\n")).collect();
    (!names.is_empty()).then(|| {
        missing
            + "Besides the solution, the judge compiles only a file that lies beside an included\n\
               header and has its name, as Board.cpp beside Board.h. For another layout, build\n\
               the program yourself and use --cmd.\n"
    })
}

/// If the judge cannot call a function, as when it is private, the error lies in the bridge and only
/// a note in the user's `file`. This moves each such error to the place of its note.
fn of_our_calls(diagnostics: &str, file: &str) -> Option<String> {
    if first_error(diagnostics, file)?.is_error() {
        return None;
    }
    let own_folder = own_file("").display().to_string();
    let mut moved = String::new();
    let mut our_error: Option<&str> = None;
    let mut is_in_a_note = false;
    for line in diagnostics.lines() {
        if line.starts_with(&own_folder) {
            our_error = line.split_once(": error: ").map(|(_, error)| error).or(our_error);
            is_in_a_note = false;
        } else if let Some(place) = place_of_note(line).filter(|place| place.starts_with(file))
            && let Some(error) = our_error.take()
        {
            moved += &format!("{place}: error: {error}\n");
            is_in_a_note = true;
            if line.ends_with(&format!("{place}:")) {
                continue;
            }
        }
        if is_in_a_note && !line.contains(&own_folder) {
            moved += &format!("{line}\n");
        }
    }
    (!moved.is_empty()).then(|| moved.replace("ttt_judge_int", "int"))
}

/// GCC 16 indents a note, and gives its place a line of its own.
fn place_of_note(line: &str) -> Option<&str> {
    let nested = || line.strip_prefix(' ')?.trim_start().strip_suffix(':');
    line.split_once(": note: ").map(|(place, _)| place).or_else(nested)
}
