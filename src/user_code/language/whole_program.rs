//! A whole program that was given to `--solution`, where `--cmd` was meant.

use std::path::Path;

use crate::text::{path_word, shell_word};

/// Starts the line of advice that ends in a command.
pub const AS_PROGRAM: &str = "To judge it as a program: ";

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
    /// What to do instead, if the source reads standard input.
    pub(super) fn advice(self, file: &Path, source: &str, has_class: bool) -> Vec<String> {
        if !self.input_calls.iter().any(|call| source.contains(call)) {
            return Vec::new();
        }
        if has_class && !self.main_guard.is_empty() {
            let guard = self.main_guard;
            return vec![format!(
                "If this file reads standard input as it loads, put that demo under `{guard}`."
            )];
        }
        let fill_in = |command: &str| {
            let words = command.split(' ').map(|word| match word {
                "FILE" => path_word(file),
                "FOLDER" => path_word(&file.with_file_name(".")),
                "NAME" => shell_word(file.file_stem().unwrap_or_default()),
                word => word.to_owned(),
            });
            words.collect::<Vec<String>>().join(" ")
        };
        let mut command = format!("ttt-judge submit --cmd {}", shell_word(fill_in(self.run)));
        if !self.build.is_empty() {
            command = format!("{} && {command}", fill_in(self.build));
        }
        vec![
            "This file reads standard input like a whole program, but --solution judges a class."
                .to_owned(),
            format!("{AS_PROGRAM}{command}"),
            "It then reads n and the number of moves, and `row col player` on each further line. \
             It prints one result on each line."
                .to_owned(),
        ]
    }
}
