//! A pasted class, copied beside its driver and compiled in a temporary folder.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{env, io};

use tempfile::TempDir;

use super::language::{LANGUAGES, Language, Tool};
use super::supervise::{Halt, Limits, never_started};
use crate::process::{Ending, Process, Until};
use crate::text;

/// The drivers include the solution by this name. It is distinctive so that it can be replaced
/// by the user's own path wherever it turns up in a message.
const COPY_STEM: &str = "ttt_judge_solution";
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory_mib: 4096 };

pub(super) struct Class {
    language: &'static Language,
    folder: TempDir,
    /// The user's path, as they gave it.
    file: String,
    home: String,
    copy_name: String,
    compile_error: Option<String>,
    pub(super) limits: Limits,
}

impl Class {
    pub(super) fn build(file: &Path, limits: Limits) -> Result<Self, Halt> {
        let refuse = |cause: String| Halt::CannotRun(format!("{}: {cause}", file.display()));
        let language = language_of(file).map_err(refuse)?;
        let source = read_source(file).map_err(|error| refuse(format!("cannot read: {error}")))?;
        let source = (language.adapt)(&source).map_err(|error| refuse(error.to_string()))?;
        let mut class = Self {
            language,
            folder: tempfile::Builder::new().prefix("ttt-judge-").tempdir()?,
            file: file.display().to_string(),
            home: std::path::absolute(file)?.with_file_name("").display().to_string(),
            copy_name: format!("{COPY_STEM}.{}", language.extensions[0]),
            compile_error: None,
            limits,
        };
        fs::write(class.folder.path().join(&class.copy_name), source)?;
        fs::write(class.folder.path().join(language.driver_file), language.driver)?;
        if let Some(compiler) = &language.compile {
            class.compile_error = class.compile(compiler)?;
        }
        Ok(class)
    }

    /// The compiler's words, if it fails.
    fn compile(&self, compiler: &Tool) -> Result<Option<String>, Halt> {
        let mut process = Process::spawn(&mut self.command(compiler, "2>&1"))?;
        let ending = process.exchange(&[], Until::Exit, COMPILER_LIMITS.starting_now())?;
        let words = self.with_users_path(&String::from_utf8_lossy(&process.take_stdout()));
        match ending {
            Ending::Exited(status) if status.success() => Ok(None),
            Ending::Exited(status) => {
                self.check_installed(compiler, status, &words).map(|()| Some(words))
            }
            _ => Ok(Some(format!(
                "The compiler was stopped at its limit of time, memory or output.\n{words}"
            ))),
        }
    }

    /// Starts the driver with the judge's pipes on descriptors 3 and 4, out of the solution's way.
    pub(super) fn spawn(&self) -> Result<Process, Halt> {
        match &self.compile_error {
            Some(words) => Err(Halt::CompileError(words.clone())),
            None => Ok(Process::spawn(
                &mut self.command(&self.language.run, "3>&1 1>&2 4<&0 </dev/null"),
            )?),
        }
    }

    pub(super) fn check_runtime_installed(
        &self,
        status: ExitStatus,
        stderr: &str,
    ) -> Result<(), Halt> {
        self.check_installed(&self.language.run, status, stderr)
    }

    fn check_installed(&self, tool: &Tool, status: ExitStatus, stderr: &str) -> Result<(), Halt> {
        if !never_started(status, stderr) {
            return Ok(());
        }
        let program = self.program(tool).join(" ");
        Err(Halt::CannotRun(match tool.variable {
            Some(variable) => format!(
                "cannot run `{program}`; install {}, or set {variable} to its path",
                self.language.to_install
            ),
            None => {
                format!("cannot run `{program}`; set TMPDIR to a folder that may hold programs")
            }
        }))
    }

    /// Replaces the temporary copy's name with the user's own.
    pub(super) fn with_users_path(&self, message: &str) -> String {
        message.replace(&self.expand("{dir}/"), "").replace(&self.copy_name, &self.file)
    }

    fn command(&self, tool: &Tool, redirections: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("ulimit -c 0; exec \"$@\" {redirections}"), "sh"]);
        command
            .args(self.program(tool))
            .args(tool.arguments.iter().map(|argument| self.expand(argument)));
        // Whatever a killed compiler leaves behind then goes with the folder.
        command.env("TMPDIR", self.folder.path());
        command
    }

    fn program(&self, tool: &Tool) -> Vec<String> {
        let setting = tool.variable.and_then(|variable| env::var(variable).ok());
        let words = setting.and_then(|setting| {
            if Path::new(&setting).is_file() { Some(vec![setting]) } else { shlex::split(&setting) }
        });
        words.filter(|words| !words.is_empty()).unwrap_or_else(|| vec![self.expand(tool.program)])
    }

    fn expand(&self, template: &str) -> String {
        template
            .replace("{source}", &format!("{{dir}}/{}", self.copy_name))
            .replace("{mib}", &self.limits.memory_mib.to_string())
            .replace("{dir}", &self.folder.path().to_string_lossy())
            .replace("{home}", &self.home)
    }
}

fn language_of(file: &Path) -> Result<&'static Language, String> {
    let extension = file.extension().unwrap_or_default();
    let found = LANGUAGES.iter().find(|language| {
        language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    });
    found.ok_or_else(|| {
        let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ");
        format!("a solution's name must end in one of {known}; use --cmd for other languages")
    })
}

fn read_source(file: &Path) -> io::Result<String> {
    if !file.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    // Code copied from a web page is often indented with no-break spaces.
    Ok(text::read(File::open(file)?)?.replace('\u{a0}', " "))
}
