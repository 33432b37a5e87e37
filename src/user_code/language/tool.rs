//! A compiler or a runtime, as the user has set it up.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::solution::Halt;
use crate::text::{clip, printable, shell_word};

#[derive(Clone, Default)]
pub(super) struct Tool {
    /// The program, with any flags that the user gave it.
    argv: Vec<String>,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    folder: Option<PathBuf>,
    /// What to do if it is not there.
    remedy: String,
}

impl Tool {
    /// The `variable` replaces `program`, and may carry flags.
    pub(super) fn find(variable: &str, program: &str, package: &str) -> Self {
        let setting = env::var(variable).ok().and_then(|setting| {
            if Path::new(&setting).is_file() { Some(vec![setting]) } else { shlex::split(&setting) }
        });
        let argv = setting.filter(|argv| !argv.is_empty()).unwrap_or(vec![program.to_owned()]);
        let remedy = format!("install {package}, or set {variable} to its path");
        Self { argv, remedy, ..Self::default() }
    }

    /// A program that a compiler has made.
    pub(super) fn compiled(path: &Path) -> Self {
        let remedy = "set TMPDIR to a folder that may hold programs".to_owned();
        Self { argv: vec![path.display().to_string()], remedy, ..Self::default() }
    }

    /// A command as a user would type it. It writes no bytecode beside the user's files.
    pub(super) fn shell(command: &str) -> Self {
        let shell = Self { argv: vec!["sh".to_owned()], ..Self::default() };
        shell.with(["-c", command]).with_variable("PYTHONDONTWRITEBYTECODE", "1")
    }

    /// The path of another program in the same folder, if this one was given by its path.
    pub(super) fn neighbour(&self, program: &str) -> Option<String> {
        let path =
            Path::new(self.argv.first().filter(|own| own.contains('/'))?).with_file_name(program);
        path.is_file().then(|| path.display().to_string())
    }

    pub(super) fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Whether one of the user's flags contains `text`.
    pub(super) fn mentions(&self, text: &str) -> bool {
        self.argv.iter().any(|word| word.starts_with('-') && word.contains(text))
    }

    /// Adds a flag of ours, unless the user has one about the same `subject`.
    pub(super) fn by_default(self, flag: &str, subject: &str) -> Self {
        if self.mentions(subject) { self } else { self.with([flag]) }
    }

    pub(super) fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub(super) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub(super) fn name(&self) -> String {
        self.argv.join(" ")
    }

    /// The program and its arguments, as a user would type them.
    pub(super) fn as_typed(&self) -> String {
        let own = self.argv.iter().map(shell_word);
        own.chain(self.arguments.iter().map(shell_word)).collect::<Vec<String>>().join(" ")
    }

    pub(super) fn missing_error(&self) -> Halt {
        Halt::CannotRun(format!("cannot run `{}`; {}", self.name(), self.remedy))
    }

    /// Through a shell, which moves descriptors and turns core dumps off without `unsafe`.
    pub(super) fn command(&self, redirections: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("ulimit -c 0; exec \"$@\" {redirections}"), "sh"]);
        // The user's relative paths are from where the user is, wherever the tool runs.
        for (index, word) in self.argv.iter().enumerate() {
            let is_path = (index > 0 || word.contains('/')) && Path::new(word).is_file();
            match std::path::absolute(word) {
                Ok(path) if is_path => command.arg(path),
                _ => command.arg(word),
            };
        }
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// The start of what a tool said, on one line.
pub(super) fn first_lines(output: &str) -> String {
    let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    printable(&clip(&lines.take(4).collect::<Vec<&str>>().join(" / "), 600))
}
