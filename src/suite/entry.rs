//! One case of a suite, not yet read.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::case::{self, Case, Place};
use crate::text::{self, TextError};

pub struct Entry {
    pub path: PathBuf,
    pub source: Source,
}

pub enum Source {
    File,
    BuiltIn(&'static [u8]),
    /// The YAML of a game that has no file.
    Text(Box<str>),
    /// Why the path, which may hide cases, cannot be searched.
    Problem(Box<str>),
}

impl Entry {
    pub(super) fn problem(path: &Path, cause: &str) -> Self {
        Self { path: path.to_owned(), source: Source::Problem(cause.into()) }
    }

    pub(super) fn is_problem(&self) -> bool {
        matches!(self.source, Source::Problem(_))
    }

    /// Whether the path names something on disk.
    pub fn is_on_disk(&self) -> bool {
        matches!(self.source, Source::File | Source::Problem(_))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, TextError> {
        match &self.source {
            Source::File => File::open(&self.path)
                .and_then(text::read_bytes)
                .map_err(|error| TextError::new(None, format!("cannot read: {error}"))),
            Source::BuiltIn(bytes) => Ok(bytes.to_vec()),
            Source::Text(text) => Ok(text.as_bytes().to_vec()),
            Source::Problem(cause) => Err(TextError::new(None, cause)),
        }
    }

    pub fn read(&self) -> Result<String, TextError> {
        self.bytes().map(|bytes| text::decode(&bytes))
    }

    pub fn load(&self) -> Result<Case, TextError> {
        Case::from_yaml(&self.read()?)
    }

    /// The line of a value in the entry's `text`, if there is a file to look it up in.
    pub(crate) fn line_of(&self, text: &str, place: Place) -> Option<usize> {
        if let Source::Text(_) = self.source { None } else { case::line_of(text, place) }
    }
}
