//! The languages of pasted classes. Each is a folder: a driver, a starter and a short Rust file.

mod build;
mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod scan;
mod tool;
mod typescript;

pub(crate) use build::Build;
pub(crate) use scan::not_one_class;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::process::Limits;
use crate::solution::Halt;
use crate::text::{self, printable};

pub const LANGUAGES: [Language; 8] = [
    python::LANGUAGE,
    javascript::LANGUAGE,
    typescript::LANGUAGE,
    c::LANGUAGE,
    cpp::LANGUAGE,
    java::LANGUAGE,
    go::LANGUAGE,
    rust::LANGUAGE,
];

#[derive(Clone, Copy)]
pub struct Language {
    pub name: &'static str,
    pub starter_file: &'static str,
    pub starter: &'static str,
    /// The first is given to the solution's copy.
    extensions: &'static [&'static str],
    /// Puts the source beside the driver, compiles it if need be, and sets what to run.
    prepare: fn(&mut Build, &str) -> Result<(), Halt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// As the site builds it, with a sanitizer where that has one.
    Judging,
    Plain,
    Timing,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        let has_it = |language: &Self| {
            language.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        LANGUAGES.into_iter().find(has_it)
    }
}

pub(crate) struct SourceFile {
    language: Language,
    /// As the user gave it.
    path: PathBuf,
    text: String,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self, Halt> {
        let refuse = |cause: String| Halt::CannotRun(format!("{}: {cause}", path.display()));
        let language = Language::of(path).ok_or_else(|| {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ");
            refuse(format!(
                "a solution's name must end in one of {known}; use --cmd for other languages"
            ))
        })?;
        let text = path.metadata().and_then(|metadata| match metadata.is_file() {
            true => text::read(File::open(path)?),
            false => Err(io::Error::other("not a regular file")),
        });
        let text = text.map_err(|error| refuse(format!("cannot read: {error}")))?;
        // Code copied from a web page is often indented with no-break spaces.
        Ok(Self { language, path: path.to_owned(), text: text.replace('\u{a0}', " ") })
    }

    pub(crate) fn build(&self, purpose: Purpose, limits: &Limits) -> Result<Build, Halt> {
        let attempt = |source: &str| -> Result<(Result<(), Halt>, Build), Halt> {
            let mut build = Build::new(&self.path, self.language.extensions[0], purpose, limits)?;
            Ok(((self.language.prepare)(&mut build, source), build))
        };
        let (prepared, build) = attempt(&self.text)?;
        match prepared {
            // Words that name no line of the solution may be about the machine. If they are,
            // the starter does not compile either.
            Err(Halt::CompileError(words)) if build.is_in_doubt(&words) => {
                drop(build);
                Err(match attempt(self.language.starter)?.0 {
                    Ok(()) => Halt::CompileError(words),
                    Err(Halt::CompileError(words)) => Halt::CannotRun(format!(
                        "the toolchain for {} fails on any solution: {}",
                        self.language.name,
                        first_lines(&words)
                    )),
                    Err(halt) => halt,
                })
            }
            prepared => prepared.map(|()| build),
        }
    }
}

/// The start of what a tool said, on one line.
fn first_lines(words: &str) -> String {
    let lines: Vec<&str> =
        words.lines().map(str::trim).filter(|line| !line.is_empty()).take(4).collect();
    printable(&text::clip(&lines.join(" / "), 600))
}

impl From<regex::Error> for Halt {
    fn from(error: regex::Error) -> Self {
        Self::CannotRun(error.to_string())
    }
}
