//! The file that the user named.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::neighbours::named_helpers;
use super::tool::first_lines;
use super::{Build, LANGUAGES, Language, Likelihood, Purpose, likelihood_of_class};
use crate::solution::diagnostics::first_error;
use crate::solution::{AsProgram, Halt};
use crate::text;
use crate::user_code::process::Limits;

pub struct SourceFile {
    language: Language,
    /// As the user gave it.
    path: PathBuf,
    text: String,
}

/// Reads a solution or one of its helpers.
pub(super) fn read_code(path: &Path) -> io::Result<String> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    // Code copied from a web page is often indented with no-break spaces.
    Ok(text::read(File::open(path)?)?.replace('\u{a0}', " "))
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Halt> {
        let refuse = |cause: String| Halt::CannotRun(format!("{}: {cause}", path.display()));
        let language = Language::of(path).ok_or_else(|| {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ");
            refuse(format!(
                "a solution's name must end in one of {known}; use --cmd for other languages"
            ))
        })?;
        let text = read_code(path).map_err(|error| refuse(format!("cannot read: {error}")))?;
        // After a final line break, a compiler would put the end of the file on a line that is not there.
        Ok(Self { language, path: path.to_owned(), text: text.trim_end().to_owned() })
    }

    pub fn build(&self, purpose: Purpose, limits: &Limits) -> Result<Build, Halt> {
        let mut build = Build::new(&self.path, self.language, purpose, limits)?;
        let diagnostics = match (self.language.prepare)(&mut build, &self.text) {
            Err(Halt::CompileError(diagnostics)) => build.errors_alone()?.unwrap_or(diagnostics),
            prepared => return prepared.map(|()| build),
        };
        if build.may_be_toolchain_error(&diagnostics) {
            // On a full disk, the next build needs the room.
            drop(build);
            self.check_toolchain(purpose, limits)?;
        }
        Err(Halt::CompileError(diagnostics))
    }

    /// How to judge the file as a whole program, if it reads standard input and may be meant as one.
    /// A class that loads may have a demo.
    pub fn as_program(&self, has_loaded: bool) -> Option<AsProgram> {
        let program = Some(self.language.as_program).filter(|it| it.reads_input(&self.text))?;
        let has_class = likelihood_of_class(&self.path) == Likelihood::DefinesMove;
        (!has_loaded || !has_class).then(|| program.of(&self.path, has_class))
    }

    /// Whether a compiler's output has an error at a line of this file.
    pub fn has_own_error(&self, output: &str) -> bool {
        first_error(output, &self.path.to_string_lossy()).is_some_and(|error| error.is_error())
    }

    /// This file, and the helpers that it names.
    pub fn with_helpers(&self) -> Vec<PathBuf> {
        named_helpers(&self.path)
    }

    /// `debug_NAME` beside the solution, where its helpers are.
    pub fn debug_path(&self) -> PathBuf {
        let Language { debug_extension, extensions, .. } = self.language;
        let extension = debug_extension(&self.text).unwrap_or(extensions[0]);
        let stem = self.path.file_stem().unwrap_or_default().display();
        self.path.with_file_name(format!("debug_{stem}.{extension}"))
    }

    /// A toolchain that cannot build the starter is at fault, and not the solution.
    fn check_toolchain(&self, purpose: Purpose, limits: &Limits) -> Result<(), Halt> {
        let Language { name, starter, prepare, .. } = self.language;
        match prepare(&mut Build::new(&self.path, self.language, purpose, limits)?, starter) {
            Err(Halt::CompileError(diagnostics)) => Err(Halt::CannotRun(format!(
                "the toolchain for {name} fails on any solution: {}",
                first_lines(from_first_error(&diagnostics))
            ))),
            prepared => prepared,
        }
    }
}

/// The starter leaves its arguments unused, so warnings may come first.
fn from_first_error(output: &str) -> &str {
    let is_error = |line: &str| {
        !line.contains("warning") && ["error", "cannot"].iter().any(|word| line.contains(word))
    };
    let before = output.split_inclusive('\n').take_while(|line| !is_error(line));
    let start: usize = before.map(str::len).sum();
    if start < output.len() { &output[start..] } else { output }
}
