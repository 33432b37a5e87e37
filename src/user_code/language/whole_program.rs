//! A whole program that was given to `--solution`, where `--cmd` was meant.

use std::path::Path;

use crate::solution::AsProgram;
use crate::text::{path_word, shell_word};

#[derive(Clone, Copy)]
pub(super) struct WholeProgram {
    /// The usual ways of reading standard input.
    pub(super) input_calls: &'static [&'static str],
    /// Shell commands, in which `FILE`, `FOLDER` and `NAME` stand for the source, its folder and
    /// its name without the extension. `build` may be empty.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// What keeps a demo from running when its file is loaded. It is empty where none would run.
    pub(super) main_guard: &'static str,
}

impl WholeProgram {
    pub(super) fn reads_input(self, source: &str) -> bool {
        self.input_calls.iter().any(|call| source.contains(call))
    }

    /// Why a file that reads standard input may have failed.
    fn note(self, has_class: bool) -> String {
        match self.main_guard {
            guard if has_class && !guard.is_empty() => {
                format!("If this file reads standard input as it loads, put that demo under `{guard}`.")
            }
            _ => "This file reads standard input like a whole program, but --solution judges a class."
                .to_owned(),
        }
    }

    pub(super) fn of(self, file: &Path, has_class: bool) -> AsProgram {
        let fill_in = |command: &str| {
            let words = command.split(' ').map(|word| match word {
                "FILE" => path_word(file),
                "FOLDER" => path_word(&file.with_file_name(".")),
                "NAME" => shell_word(file.file_stem().unwrap_or_default()),
                word => word.to_owned(),
            });
            words.collect::<Vec<String>>().join(" ")
        };
        let build = (!self.build.is_empty()).then(|| fill_in(self.build));
        AsProgram { note: self.note(has_class), build, run: fill_in(self.run) }
    }
}
