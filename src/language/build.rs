//! A solution and its driver in a temporary folder, ready to run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::tool::Tool;
use super::{Purpose, first_lines};
use crate::process::{Clock, Ending, Limits, Process, Until};
use crate::solution::{Halt, Stage};

/// The name of the solution's copy. It is distinctive so that it can be replaced by the user's
/// own path wherever it turns up in a message.
const COPY_STEM: &str = "ttt_judge_solution";
const COMPILER_TIME: Duration = Duration::from_secs(60);
const COMPILER_MIB: u64 = 4096;

pub(crate) struct Build {
    folder: TempDir,
    /// The solution's path as the user gave it, and in full.
    shown_path: String,
    pub(super) original: PathBuf,
    pub(super) home: PathBuf,
    pub(super) copy: PathBuf,
    pub(super) purpose: Purpose,
    pub(super) limits: Limits,

    // A language sets these.
    pub(super) run: Tool,
    pub(crate) is_sanitized: bool,
    pub(crate) notes: Vec<String>,
    /// Makes the runtime's account of a crash short and readable.
    pub(super) explain: fn(&Self, &str) -> String,
    /// Lines of standard error that start with this are the runtime's, not the solution's.
    pub(super) chatter: Option<&'static str>,

    /// Explaining may cost a process, and most crashes repeat.
    explained: Mutex<HashMap<String, String>>,
    has_compiled: bool,
}

fn no_room(error: io::Error) -> Halt {
    Halt::CannotRun(format!("cannot write under {}: {error}", env::temp_dir().display()))
}

impl Build {
    pub(super) fn new(
        file: &Path,
        extension: &str,
        purpose: Purpose,
        limits: &Limits,
    ) -> Result<Self, Halt> {
        let parent = std::path::absolute(env::temp_dir())?;
        let folder =
            tempfile::Builder::new().prefix("ttt-judge-").tempdir_in(parent).map_err(no_room)?;
        let original = std::path::absolute(file)?;
        Ok(Self {
            shown_path: file.display().to_string(),
            home: original.parent().unwrap_or(&original).to_owned(),
            original,
            copy: folder.path().join(format!("{COPY_STEM}.{extension}")),
            purpose,
            limits: limits.clone(),
            run: Tool::compiled(&folder.path().join("solution")),
            folder,
            is_sanitized: false,
            notes: Vec::new(),
            explain: |_, report| report.to_owned(),
            chatter: None,
            explained: Mutex::default(),
            has_compiled: false,
        })
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, Halt> {
        let path = self.path(name);
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::write(&path, text)).map_err(no_room)?;
        Ok(path)
    }

    /// Runs a tool to its end. Returns how that came, and all that the tool said.
    pub(super) fn run_tool(&self, tool: &Tool, input: &str) -> Result<(Ending, String), Halt> {
        let limits =
            Limits { time: COMPILER_TIME, memory_mib: COMPILER_MIB, ..self.limits.clone() };
        // Whatever a killed compiler leaves behind then goes with the folder.
        let mut process =
            Process::spawn(tool.command("2>&1").env("TMPDIR", self.path("")), limits)?;
        let ending =
            process.exchange(input.as_bytes(), Until::Exit, &mut Clock::start(COMPILER_TIME))?;
        Ok((ending, String::from_utf8_lossy(&process.take_stdout()).into_owned()))
    }

    pub(super) fn compile(&mut self, compiler: &Tool, input: &str) -> Result<(), Halt> {
        self.has_compiled = true;
        let (ending, words) = self.run_tool(compiler, input)?;
        // rustc has this name for what it reads from standard input.
        let words = self.with_users_path(&words).replace("<anon>", &self.shown_path);
        match ending {
            _ if ending.is_success() => Ok(()),
            _ if ending.is_failure_to_start() => Err(compiler.is_missing()),
            Ending::Exited(_) => Err(Halt::CompileError(words)),
            _ => Err(Halt::CompileError(format!(
                "The compiler was stopped at its limit of time, memory or output.\n{words}"
            ))),
        }
    }

    /// Whether a compile error may be the machine's: a compiler spoke, and not of a line of the
    /// solution. It puts a full disk at whatever line it has reached, but calls that fatal.
    pub(super) fn is_in_doubt(&self, words: &str) -> bool {
        let names_a_line = |line: &str| {
            let after = line.split_once(&self.shown_path).map_or("", |(_, after)| after);
            after.chars().nth(1).is_some_and(|c| c.is_ascii_digit()) && !line.contains("fatal")
        };
        self.has_compiled && !words.lines().any(names_a_line)
    }

    /// Starts the driver with the judge's pipes on descriptors 3 and 4, out of the solution's way.
    pub(crate) fn spawn(&self, limits: Limits, zeroes_memory: bool) -> Result<Process, Halt> {
        let mut command = self.run.command("3>&1 1>&2 4<&0 </dev/null");
        command.current_dir(&self.home).env("TMPDIR", self.path(""));
        command.env("ASAN_OPTIONS", super::c::sanitizer_options(zeroes_memory));
        if self.purpose == Purpose::Timing {
            // With this, glibc touches memory when it is allocated. Otherwise the first mark in
            // each page of a large board would pay for a page fault, and look like growth.
            command.env("MALLOC_PERTURB_", "255").env("MALLOC_MMAP_THRESHOLD_", "33554432");
            command.env("MALLOC_TRIM_THRESHOLD_", "268435456");
        }
        Ok(Process::spawn(&mut command, limits)?)
    }

    /// Why a driver gave no sign of life, which is never the solution's doing.
    pub(crate) fn failure_to_start(&self, process: &mut Process, ending: Ending) -> Halt {
        let (prints, fault) = process.conclude(ending, Stage::Loading);
        let words = self.tidy_prints(prints.tail) + &fault.map(|it| it.report).unwrap_or_default();
        let cause = match ending {
            _ if ending.is_failure_to_start() && words.lines().count() < 2 => {
                return Halt::CannotRun(format!(
                    "{} ({})",
                    self.run.is_missing(),
                    first_lines(&words)
                ));
            }
            Ending::OutOfMemory => "it needs more than --memory-limit allows".to_owned(),
            Ending::OutOfTime => "it took too long".to_owned(),
            _ if words.trim().is_empty() => "it ended without a word".to_owned(),
            _ => first_lines(&words),
        };
        Halt::CannotRun(format!(
            "`{}` did not get as far as the solution: {cause}",
            self.run.name()
        ))
    }

    pub(crate) fn explain(&self, report: &str) -> String {
        let mut explained = self.explained.lock().unwrap_or_else(PoisonError::into_inner);
        let explain = || self.with_users_path(&(self.explain)(self, report));
        explained.entry(report.to_owned()).or_insert_with(explain).clone()
    }

    pub(crate) fn tidy_prints(&self, prints: String) -> String {
        if prints.is_empty() {
            return prints;
        }
        let is_own = |line: &&str| self.chatter.is_none_or(|start| !line.starts_with(start));
        self.with_users_path(&prints.split_inclusive('\n').filter(is_own).collect::<String>())
    }

    /// Replaces the temporary copy's name with the user's own.
    pub(crate) fn with_users_path(&self, message: &str) -> String {
        let copy = self.copy.file_name().unwrap_or_default().to_string_lossy();
        let message = message.replace(&*self.path("").to_string_lossy(), "");
        message.replace(&format!("./{copy}"), &copy).replace(&*copy, &self.shown_path)
    }
}
