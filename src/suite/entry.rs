//! One case of a suite, not yet read.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use crate::advice::Advice;
use crate::case::{self, Case, Change, Fix, line_of};
use crate::selection::{Place, Root};
use crate::text::{self, TextError};

pub struct Entry {
    pub path: PathBuf,
    pub source: Source,
    /// Where it was found.
    pub(super) root: Arc<Root>,
}

pub enum Source {
    File,
    BuiltIn(&'static [u8]),
    /// A game that was typed or generated, and has no file.
    Memory(Box<Case>),
    /// It stands for all the games of a search that kept none.
    Search,
    /// Why the path, which may hide cases, cannot be searched.
    Problem(Box<str>),
    /// Why the path gives no case at all.
    NoCases(Box<str>),
}

#[derive(Clone)]
pub struct LoadedCase {
    pub case: Case,
    /// That of its file, if it has one.
    pub text: Option<String>,
}

impl Entry {
    /// One that no search has found.
    pub fn apart(path: PathBuf, source: Source) -> Self {
        Self { path, source, root: Arc::default() }
    }

    pub(super) fn place(&self) -> Place {
        self.root.place_of(&self.path)
    }

    /// Whether it is no case, but something that went wrong in finding them.
    pub fn is_problem(&self) -> bool {
        matches!(self.source, Source::Problem(_) | Source::NoCases(_))
    }

    pub fn is_sample(&self) -> bool {
        self.place().is_sample()
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.source, Source::BuiltIn(_))
    }

    /// Whether the path names something on disk.
    pub fn is_on_disk(&self) -> bool {
        matches!(self.source, Source::File) || self.is_problem()
    }

    pub fn bytes(&self) -> Result<Vec<u8>, TextError> {
        match &self.source {
            Source::File => File::open(&self.path)
                .and_then(text::read_bytes)
                .map_err(|error| TextError::new(None, format!("cannot read: {error}"))),
            Source::BuiltIn(bytes) => Ok(bytes.to_vec()),
            Source::Memory(_) | Source::Search => Err(TextError::new(None, "not a file")),
            Source::Problem(cause) | Source::NoCases(cause) => Err(TextError::new(None, cause)),
        }
    }

    pub fn load(&self) -> Result<Case, TextError> {
        self.load_with_text().map(|loaded| loaded.case)
    }

    /// As `load`, but a case that the rules contradict is an error too.
    pub fn load_if_sound(&self) -> Result<Case, TextError> {
        let LoadedCase { case, text } = self.load_with_text()?;
        let Some(index) = case.first_contradiction() else { return Ok(case) };
        let line = text.and_then(|text| line_of(&text, case::Place::Expected(index)));
        let cause = format!("the rules contradict what it expects of move {}", index + 1);
        Err(TextError::new(line, cause))
    }

    pub(super) fn load_with_text(&self) -> Result<LoadedCase, TextError> {
        if let Source::Memory(case) = &self.source {
            return Ok(LoadedCase { case: Case::clone(case), text: None });
        }
        let bytes = self.bytes()?;
        let text = text::decode(&bytes);
        let case = Case::from_yaml(&text).map_err(|error| self.with_cure(error, &bytes))?;
        Ok(LoadedCase { case, text: Some(text) })
    }

    /// Ends the error in the `fix` command, if that would mend this file.
    fn with_cure(&self, mut error: TextError, bytes: &[u8]) -> TextError {
        let fix = |force: bool| Advice::Fix { paths: vec![self.path.clone()], force };
        error.message += &match Fix::of(bytes).map(|fix| fix.change) {
            Ok(Change::FillIn) => format!("; `fix` fills it in from the rules: {}", fix(false)),
            Ok(Change::FillAgain) => {
                format!(". If the moves are right, this fills `expected` again: {}", fix(true))
            }
            _ => String::new(),
        };
        error
    }
}
