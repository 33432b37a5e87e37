//! A pasted class, played through its language's driver.

mod protocol;
mod runner;

pub use runner::ClassRunner;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::solution::{AsProgram, Halt, Hosting, Memory, Mode, Runner, Solution};
use crate::user_code::language::{Build, Purpose, SourceFile};
use crate::user_code::process::{Limits, Process, unmeasured_limits};

pub struct Class {
    /// The first runner's process. It starts up while the cases are being read. It is the first
    /// field, so that it is ended before its folder is removed.
    first_process: Mutex<Option<Process>>,
    source: SourceFile,
    /// The only error kept here is a compile error.
    build: Result<Build, Halt>,
    /// Made when a game is first played without the sanitizer.
    unsanitized_build: OnceLock<Result<Build, Halt>>,
    limits: Limits,
    isolates: bool,
}

impl Class {
    /// With `isolates`, each game has a process of its own.
    pub fn build(
        file: &Path,
        purpose: Purpose,
        limits: Limits,
        isolates: bool,
    ) -> Result<Self, Halt> {
        let source = SourceFile::read(file)?;
        let mut build = source.build(purpose, &limits);
        if build.as_ref().is_ok_and(sanitizer_fails_to_start) {
            build = source.build(Purpose::Unsanitized, &limits);
            if let Ok(build) = &mut build {
                let note =
                    "The address sanitizer does not start here, so memory errors may go unseen.";
                build.notes.push(note.to_owned());
            }
        }
        match build {
            Err(halt @ (Halt::CannotRun(_) | Halt::Cancelled)) => Err(halt),
            _ => Ok(Self {
                first_process: Mutex::new(
                    build.as_ref().ok().and_then(|build| build.spawn(Mode::default()).ok()),
                ),
                source,
                build,
                unsanitized_build: OnceLock::new(),
                limits,
                isolates,
            }),
        }
    }

    pub fn class_runner(&self, mode: Mode) -> ClassRunner<'_> {
        let build = if mode.memory == Memory::Unsanitized && self.has_sanitizer() {
            let build = || self.source.build(Purpose::Unsanitized, &self.limits);
            self.unsanitized_build.get_or_init(build)
        } else {
            &self.build
        };
        let mut first_process = self.first_process.lock().unwrap_or_else(PoisonError::into_inner);
        ClassRunner::new(build.as_ref().map_err(Halt::clone), mode, self.isolates)
            .with_process(first_process.take_if(|_| mode == Mode::default()))
    }

    /// The files that make up the solution, as far as that can be told.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.source.with_helpers();
        files.extend(self.build.iter().flat_map(|build| build.folder.helpers()));
        files
    }

    /// Where `debug` writes unless it is told otherwise.
    pub fn debug_path(&self) -> PathBuf {
        self.source.debug_path()
    }

    /// Fails if the class does not compile.
    pub fn built(&self) -> Result<&Build, Halt> {
        self.build.as_ref().map_err(Halt::clone)
    }
}

/// A sanitizer that links may still not start, as under a limit on address space.
fn sanitizer_fails_to_start(build: &Build) -> bool {
    build.has_sanitizer()
        && matches!(
            ClassRunner::new(Ok(build), Mode::default(), false).load(),
            Err(Halt::CannotRun(_))
        )
}

impl Solution for Class {
    fn runner(&self, mode: Mode) -> Box<dyn Runner + '_> {
        Box::new(self.class_runner(mode))
    }

    fn hosting(&self) -> Hosting {
        if self.isolates { Hosting::ProcessPerGame } else { Hosting::SharedProcess }
    }

    fn can_be_muted(&self) -> bool {
        true
    }

    fn has_sanitizer(&self) -> bool {
        self.build.as_ref().is_ok_and(Build::has_sanitizer)
    }

    fn notes(&self) -> Vec<String> {
        match &self.build {
            Ok(build) => build.notes.iter().cloned().chain(unmeasured_limits()).collect(),
            Err(_) => Vec::new(),
        }
    }

    fn as_program(&self) -> Option<AsProgram> {
        match &self.build {
            Ok(build) => self.source.as_program(!build.loading.has_failed()),
            Err(Halt::CompileError(output)) if !self.source.has_own_error(output) => {
                self.source.as_program(false)
            }
            Err(_) => None,
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.build.as_ref().map(|build| build.loading.warnings()).unwrap_or_default()
    }
}
