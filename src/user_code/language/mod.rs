//! The languages of pasted classes. Each is a folder: a driver, a starter, and how to build them.

mod alone;
mod build;
mod c;
mod cpp;
mod crash;
mod folder;
mod go;
mod java;
mod javascript;
mod likelihood;
mod loading;
mod native;
mod neighbours;
mod python;
mod rust;
mod scan;
mod source;
mod standalone;
mod tool;
mod trial;
mod typescript;
mod whole_program;

pub use build::Build;
pub use crash::CrashFormat;
pub use likelihood::{Likelihood, likelihood_of_class};
pub use neighbours::possible_helpers;
pub use scan::not_one_class;
pub use source::SourceFile;
pub use standalone::{DebugProgram, Script};
pub use trial::Trial;

use std::path::Path;

use crate::solution::Halt;
use whole_program::WholeProgram;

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
    /// Languages of one family can use each other's files.
    family: &'static str,
    /// What starts a comment that runs to the end of the line, with its space.
    pub comment: &'static str,
    /// The extension of the file that `debug` writes for a source, if it is not the usual one.
    debug_extension: fn(&str) -> Option<&'static str>,
    /// Puts the source beside the driver, compiles it if need be, and sets what to run and how
    /// to write the file for `debug`.
    prepare: fn(&mut Build, &str) -> Result<(), Halt>,
    pub crashes: CrashFormat,
    /// A pattern for the definition of `move`, which no call or bare declaration matches.
    move_definition: &'static str,
    as_program: WholeProgram,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// As the site builds it, with a sanitizer where that has one.
    Judging,
    Unsanitized,
    Timing,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        LANGUAGES.into_iter().find(|language| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }
}
