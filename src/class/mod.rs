//! A pasted class, played through its language's driver.

mod runner;
mod session;

pub use runner::ClassRunner;

use std::path::Path;
use std::sync::OnceLock;

use crate::language::{Build, Purpose, SourceFile};
use crate::process::Limits;
use crate::solution::{Halt, Runner, Solution};
use session::Session;

pub struct Class {
    source: SourceFile,
    /// A compile error comes out at the first game, as it does where nothing is compiled.
    build: Result<Build, Halt>,
    /// Made when the sanitizer's build is of no use.
    plain_build: OnceLock<Result<Build, Halt>>,
    limits: Limits,
    isolate: bool,
}

impl Class {
    /// With `isolate`, each game has a process of its own.
    pub fn build(
        file: &Path,
        purpose: Purpose,
        limits: Limits,
        isolate: bool,
    ) -> Result<Self, Halt> {
        let source = SourceFile::read(file)?;
        let mut build = source.build(purpose, &limits);
        // A sanitizer that links may still not start, as under a limit on address space.
        if let Ok(sanitized @ Build { is_sanitized: true, .. }) = &build
            && let Err(Halt::CannotRun(_)) = Session::new(sanitized, &limits, false).load()
        {
            build = source.build(Purpose::Plain, &limits);
            let note = "The address sanitizer does not start here, so memory errors may go unseen.";
            build.iter_mut().for_each(|build| build.notes.push(note.to_owned()));
        }
        match build {
            Err(halt @ (Halt::CannotRun(_) | Halt::Cancelled)) => Err(halt),
            build => Ok(Self { source, build, plain_build: OnceLock::new(), limits, isolate }),
        }
    }

    fn plain_build(&self) -> Result<&Build, Halt> {
        let build =
            self.plain_build.get_or_init(|| self.source.build(Purpose::Plain, &self.limits));
        build.as_ref().map_err(Halt::clone)
    }
}

impl Solution for Class {
    fn runner(&self) -> Box<dyn Runner + '_> {
        Box::new(ClassRunner::new(self, false))
    }

    fn zeroing_runner(&self) -> Option<Box<dyn Runner + '_>> {
        let is_sanitized = self.build.as_ref().is_ok_and(|build| build.is_sanitized);
        is_sanitized.then(|| Box::new(ClassRunner::new(self, true)) as Box<dyn Runner>)
    }

    fn is_process_per_game(&self) -> bool {
        self.isolate
    }

    fn notes(&self) -> Vec<String> {
        self.build.iter().flat_map(|build| build.notes.clone()).collect()
    }
}
