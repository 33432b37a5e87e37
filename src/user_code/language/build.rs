//! A solution and its driver in a temporary folder, ready to run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::standalone::{DebugFile, DebugProgram, Script, Standalone};
use super::tool::{Tool, first_lines};
use super::{Language, Purpose};
use crate::solution::{Halt, Memory, diagnostics};
use crate::user_code::process::{Ending, Limits, Process, Request, Response, Until};

/// The name of the solution's copy. It is distinctive so that it can be replaced by the user's
/// own path wherever it turns up in a message.
pub(super) const COPY_STEM: &str = "ttt_judge_solution";
const COMPILER_TIME: Duration = Duration::from_secs(60);
const COMPILER_MIB: u64 = 4096;

pub struct Build {
    pub language: Language,
    pub limits: Limits,
    pub(super) purpose: Purpose,
    folder: TempDir,
    /// The solution's path as the user gave it.
    pub(super) shown_path: String,
    /// The solution's path in full, its folder, and its copy in the build.
    pub(super) original: PathBuf,
    pub(super) home: PathBuf,
    pub(super) copy: PathBuf,
    /// The names of helpers' copies, each with the path to show for it.
    pub(super) helper_names: Vec<(String, String)>,

    // A language sets these.
    pub(super) run: Tool,
    /// With a sanitizer: how to run so that it fills new memory with zeros.
    pub(super) run_zeroed: Option<Tool>,
    pub notes: Vec<String>,
    /// Makes the runtime's report of a crash short and readable.
    pub(super) explain: fn(&Self, &str) -> String,

    standalone: Option<Box<WriteStandalone>>,

    warnings: OnceLock<Vec<String>>,
    /// How code names the class, where only the driver can tell.
    class_found: OnceLock<String>,
    has_failed_to_load: AtomicBool,
    /// Explaining may cost a process, and most crashes repeat.
    explained: Mutex<HashMap<String, String>>,
    /// What the compiler said when it last failed.
    last_diagnostics: Option<String>,
}

type WriteStandalone = dyn Fn(&Build, &DebugFile<'_>) -> Result<Standalone, Halt> + Send + Sync;

fn cannot_write(error: io::Error) -> Halt {
    Halt::CannotRun(format!("cannot write under {}: {error}", env::temp_dir().display()))
}

impl Build {
    pub(super) fn new(
        file: &Path,
        language: Language,
        purpose: Purpose,
        limits: &Limits,
    ) -> Result<Self, Halt> {
        let parent = std::path::absolute(env::temp_dir())?;
        let folder = tempfile::Builder::new()
            .prefix("ttt-judge-")
            .tempdir_in(parent)
            .map_err(cannot_write)?;
        let original = std::path::absolute(file)?;
        Ok(Self {
            language,
            limits: limits.clone(),
            purpose,
            shown_path: file.display().to_string(),
            home: original.parent().unwrap_or(&original).to_owned(),
            original,
            copy: folder.path().join(format!("{COPY_STEM}.{}", language.extensions[0])),
            helper_names: Vec::new(),
            run: Tool::compiled(&folder.path().join("solution")),
            run_zeroed: None,
            folder,
            notes: Vec::new(),
            explain: |_, report| report.to_owned(),
            standalone: None,
            warnings: OnceLock::new(),
            class_found: OnceLock::new(),
            has_failed_to_load: AtomicBool::new(false),
            explained: Mutex::default(),
            last_diagnostics: None,
        })
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, Halt> {
        let path = self.path(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(cannot_write)?;
        }
        fs::write(&path, text).map_err(cannot_write)?;
        Ok(path)
    }

    /// Runs a tool to its end. Returns how that came, and all that the tool said.
    pub(super) fn run_tool(&self, tool: &Tool, input: &str) -> Result<(Ending, String), Halt> {
        let limits = Limits { memory_mib: COMPILER_MIB, ..self.limits.clone() };
        let mut command = tool.command("2>&1");
        // Whatever a killed compiler leaves behind goes with the folder. Its errors are read here,
        // so they must not be translated.
        command.env("TMPDIR", self.path("")).env("LANGUAGE", "en");
        let request = Request::new(input, Until::Exit, COMPILER_TIME);
        let response = Process::spawn(&mut command, &limits)?.exchange(request)?;
        Ok((response.ending, String::from_utf8_lossy(&response.stdout).into_owned()))
    }

    /// Returns what the compiler said, which may hold warnings.
    pub(super) fn compile(&mut self, compiler: &Tool, input: &str) -> Result<String, Halt> {
        let (ending, output) = self.run_tool(compiler, input)?;
        let output = self.with_users_paths(&output);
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
        diagnostics::first_error(diagnostics, &self.shown_path).is_some()
    }

    /// Whether a compile error may be the machine's: a compiler spoke, and not of a line of the
    /// solution. It puts a full disk at whatever line it has reached, but calls that fatal.
    pub(super) fn may_be_toolchain_error(&self, diagnostics: &str) -> bool {
        let error = diagnostics::first_error(diagnostics, &self.shown_path);
        self.last_diagnostics.as_deref() == Some(diagnostics)
            && error.is_none_or(|error| error.message.starts_with("fatal"))
    }

    /// Takes the warnings about the user's own lines from a compiler's output.
    pub fn keep_warnings(&self, output: &str) {
        let _ = self
            .warnings
            .set(diagnostics::warnings(&self.with_users_paths(output), &self.shown_path));
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.get().cloned().unwrap_or_default()
    }

    pub fn keep_class_found(&self, expression: &str) {
        let _ = self.class_found.set(expression.to_owned());
    }

    /// `None` until a driver has loaded the class.
    pub(super) fn class_found(&self) -> Option<&str> {
        self.class_found.get().map(String::as_str)
    }

    pub fn note_failure_to_load(&self) {
        self.has_failed_to_load.store(true, Ordering::Relaxed);
    }

    pub fn has_failed_to_load(&self) -> bool {
        self.has_failed_to_load.load(Ordering::Relaxed)
    }

    /// Says how `debug` is to write this solution as a program of its own.
    pub(super) fn on_debug(
        &mut self,
        write: impl Fn(&Self, &DebugFile<'_>) -> Result<Standalone, Halt> + Send + Sync + 'static,
    ) {
        self.standalone = Some(Box::new(write));
    }

    pub fn debug_program(&self, script: &Script<'_>, file: &Path) -> Result<DebugProgram, Halt> {
        let write = self.standalone.as_ref().ok_or(Halt::CannotRun("nothing was built".into()))?;
        Ok(write(self, &DebugFile(file))?.fill_in(script))
    }

    pub fn has_sanitizer(&self) -> bool {
        self.run_zeroed.is_some()
    }

    /// Starts the driver with the judge's pipes on descriptors 3 and 4, out of the solution's way.
    pub fn spawn(&self, memory: Memory) -> Result<Process, Halt> {
        let tool = match (&self.run_zeroed, memory) {
            (Some(zeroed), Memory::Zeroed) => zeroed,
            _ => &self.run,
        };
        let mut command = tool.command("3>&1 1>&2 4<&0 </dev/null");
        command.current_dir(&self.home).env("TMPDIR", self.path(""));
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
        let complaint = self.with_users_paths(&String::from_utf8_lossy(&response.stderr.tail));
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
        let explain = || self.with_users_paths(&(self.explain)(self, report));
        explained.entry(report.to_owned()).or_insert_with(explain).clone()
    }

    /// Replaces the names of temporary copies with the user's own.
    pub fn with_users_paths(&self, message: &str) -> String {
        let copy = self.copy.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut message = message.replace(&*self.path("").to_string_lossy(), "");
        for (name, shown) in self.helper_names.iter().chain([&(copy, self.shown_path.clone())]) {
            message = message.replace(&format!("./{name}"), name).replace(name, shown);
        }
        message
    }

    /// A file near the solution, as the user would name it.
    pub(super) fn shown_path_of(&self, file: &Path) -> String {
        let relative = file.strip_prefix(&self.home).unwrap_or(file);
        Path::new(&self.shown_path).with_file_name(relative).display().to_string()
    }
}
