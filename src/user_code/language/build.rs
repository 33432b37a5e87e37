//! A solution and its driver in a temporary folder, ready to run.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::alone::Alone;
use super::folder::BuildFolder;
use super::loading::Loading;
use super::standalone::{DebugFile, DebugProgram, Script, Standalone};
use super::tool::{Tool, first_lines};
use super::{Language, Purpose};
use crate::solution::{Halt, Memory, Mode, Printing, diagnostics};
use crate::user_code::process::{Ending, Limits, Process, Request, Response, Until};

const COMPILER_TIME: Duration = Duration::from_secs(60);
const COMPILER_MIB: u64 = 4096;

pub struct Build {
    pub language: Language,
    pub limits: Limits,
    pub(super) purpose: Purpose,
    pub folder: BuildFolder,
    pub loading: Loading,

    // A language sets these.
    pub(super) run: Tool,
    /// With a sanitizer: how to run so that it fills new memory with zeros.
    pub(super) run_zeroed: Option<Tool>,
    /// Where muting takes a program of its own.
    pub(super) run_muted: Option<Tool>,
    pub notes: Vec<String>,
    /// Makes the runtime's report of a crash short and readable.
    pub(super) explain: fn(&Self, &str) -> String,
    /// Where the source is compiled with text of ours joined to it.
    pub(super) alone: Vec<Alone>,
    standalone: Option<Box<WriteStandalone>>,

    /// Explaining may cost a process, and most crashes repeat.
    explained: Mutex<HashMap<String, String>>,
    /// What the compiler said when it last failed.
    last_diagnostics: Option<String>,
}

type WriteStandalone = dyn Fn(&Build, &DebugFile<'_>) -> Result<Standalone, Halt> + Send + Sync;

impl Build {
    pub(super) fn new(
        file: &Path,
        language: Language,
        purpose: Purpose,
        limits: &Limits,
    ) -> Result<Self, Halt> {
        let folder = BuildFolder::new(file, language.extensions[0])?;
        Ok(Self {
            language,
            limits: limits.clone(),
            purpose,
            run: Tool::compiled(&folder.path("solution")),
            run_zeroed: None,
            run_muted: None,
            folder,
            loading: Loading::default(),
            notes: Vec::new(),
            explain: |_, report| report.to_owned(),
            alone: Vec::new(),
            standalone: None,
            explained: Mutex::default(),
            last_diagnostics: None,
        })
    }

    /// Runs a tool to its end. Returns how that came, and all that the tool said.
    pub(super) fn run_tool(&self, tool: &Tool, input: &str) -> Result<(Ending, String), Halt> {
        let limits = Limits { memory_mib: COMPILER_MIB, ..self.limits.clone() };
        let mut command = tool.command("2>&1");
        // Whatever a killed compiler leaves behind goes with the folder. Its errors are read here,
        // so they must not be translated.
        command.env("TMPDIR", self.folder.path("")).env("LANGUAGE", "en");
        let request = Request::new(input, Until::Exit, COMPILER_TIME);
        let response = Process::spawn(&mut command, &limits)?.exchange(request)?;
        Ok((response.ending, String::from_utf8_lossy(&response.stdout).into_owned()))
    }

    /// Returns what the compiler said, which may hold warnings.
    pub(super) fn compile(&mut self, compiler: &Tool, input: &str) -> Result<String, Halt> {
        let (ending, output) = self.run_tool(compiler, input)?;
        let output = self.folder.with_users_paths(&output);
        let diagnostics = match ending {
            _ if ending.is_success() => return Ok(output),
            _ if ending.is_failure_to_start() => return Err(compiler.missing_error()),
            Ending::Exited(_) => output,
            _ => format!(
                "The compiler was stopped at its limit of time, memory or output.\n{output}"
            ),
        };
        self.last_diagnostics = Some(diagnostics.clone());
        Err(Halt::CompileError(diagnostics))
    }

    pub(super) fn has_error_in_solution(&self, diagnostics: &str) -> bool {
        diagnostics::first_error(diagnostics, &self.folder.shown_path).is_some()
    }

    /// Whether a compile error may be the machine's: a compiler spoke, and not of a line of the
    /// solution. It puts a full disk at whatever line it has reached, but calls that fatal.
    pub(super) fn may_be_toolchain_error(&self, diagnostics: &str) -> bool {
        let error = diagnostics::first_error(diagnostics, &self.folder.shown_path);
        self.last_diagnostics.as_deref() == Some(diagnostics)
            && error.is_none_or(|error| error.message.starts_with("fatal"))
    }

    /// Takes the warnings about the user's own lines from a compiler's output.
    pub fn keep_warnings(&self, output: &str) {
        let output = self.folder.with_users_paths(output);
        self.loading.keep_warnings(diagnostics::warnings(&output, &self.folder.shown_path));
    }

    /// Says how `debug` is to write this solution as a program of its own.
    pub(super) fn on_debug(
        &mut self,
        write: impl Fn(&Self, &DebugFile<'_>) -> Result<Standalone, Halt> + Send + Sync + 'static,
    ) {
        self.standalone = Some(Box::new(write));
    }

    /// The program that replays `script`, to be saved at `path`. What is built of it will lie in the
    /// folder `products`.
    pub fn debug_program(
        &self,
        script: &Script<'_>,
        path: &Path,
        products: &Path,
    ) -> Result<DebugProgram, Halt> {
        let write = self.standalone.as_ref().ok_or(Halt::CannotRun("nothing was built".into()))?;
        Ok(write(self, &DebugFile { path, products })?.fill_in(script))
    }

    pub fn has_sanitizer(&self) -> bool {
        self.run_zeroed.is_some()
    }

    /// Starts the driver with the judge's pipes on descriptors 3 and 4, out of the solution's way.
    pub fn spawn(&self, mode: Mode) -> Result<Process, Halt> {
        let zeroed = self.run_zeroed.as_ref().filter(|_| mode.memory == Memory::Zeroed);
        let muted = self.run_muted.as_ref().filter(|_| mode.printing == Printing::Muted);
        let tool = zeroed.or(muted).unwrap_or(&self.run);
        let mut command = tool.command("3>&1 1>&2 4<&0 </dev/null");
        command.current_dir(&self.folder.home).env("TMPDIR", self.folder.path(""));
        if self.purpose == Purpose::Timing {
            // With this, glibc touches memory when it is allocated. Otherwise the first mark in
            // each page of a large board would pay for a page fault, and look like growth.
            command.env("MALLOC_PERTURB_", "255").env("MALLOC_MMAP_THRESHOLD_", "33554432");
            command.env("MALLOC_TRIM_THRESHOLD_", "268435456");
        }
        Ok(Process::spawn(&mut command, &self.limits)?)
    }

    /// Why a driver never sent its first reply, which is not the solution's doing.
    pub fn failure_to_start(&self, response: &Response) -> Halt {
        let complaint =
            self.folder.with_users_paths(&String::from_utf8_lossy(&response.stderr.tail));
        if response.ending.is_failure_to_start() && complaint.lines().count() < 2 {
            let missing = self.run.missing_error();
            return Halt::CannotRun(format!("{missing} ({})", first_lines(&complaint)));
        }
        let cause = match response.ending {
            Ending::OutOfMemory => "it needs more than --memory-limit allows".to_owned(),
            Ending::OutOfTime { .. } => "it took too long".to_owned(),
            _ if complaint.trim().is_empty() => "it ended without a message".to_owned(),
            _ => first_lines(&complaint),
        };
        let name = self.run.name();
        Halt::CannotRun(format!("`{name}` did not get as far as the solution: {cause}"))
    }

    pub fn explain(&self, report: &str) -> String {
        let mut explained = self.explained.lock().unwrap_or_else(PoisonError::into_inner);
        let explain = || self.folder.with_users_paths(&(self.explain)(self, report));
        explained.entry(report.to_owned()).or_insert_with(explain).clone()
    }
}
