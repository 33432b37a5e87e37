//! An empty folder with `ttt-judge` on the path.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const BINARY: &str = env!("CARGO_BIN_EXE_ttt-judge");
pub const RIGHT_CASE: &str = "n: 1\nmoves: [[0, 0, 1]]\nexpected: [1]\n";
pub const WRONG_CASE: &str = "n: 1\nmoves: [[0, 0, 1]]\nexpected: [0]\n";

pub struct Workspace(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(TempDir::new().unwrap());
        fs::create_dir(workspace.path(".tmp")).unwrap();
        workspace
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn command(&self, script: &str) -> Command {
        let path = format!(
            "{}:{}",
            Path::new(BINARY).parent().unwrap().display(),
            env::var("PATH").unwrap()
        );
        let mut command = Command::new("bash");
        command.args(["-c", script]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", path).env("TMPDIR", self.path(".tmp")).env("ROOT", ROOT);
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI", "COLUMNS"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs a shell script, and checks that it leaves no temporary file.
    pub fn run(&self, script: &str) -> Outcome {
        let output = self.command(script).output().unwrap();
        assert_eq!(self.temporary_files(), 0, "{script}");
        Outcome {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The JSON report of `ttt-judge ARGUMENTS`, checked against the exit code.
    pub fn report(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("ttt-judge {arguments} --format json"));
        let report: Value =
            serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:?}"));
        let code = match report["verdict"].as_str().unwrap() {
            "accepted" => 0,
            "invalid-case" => 2,
            _ => 1,
        };
        assert_eq!(outcome.code, code, "{outcome:?}");
        report
    }

    pub fn temporary_files(&self) -> usize {
        fs::read_dir(self.path(".tmp")).unwrap().count()
    }
}

pub fn verdicts(report: &Value) -> Vec<&str> {
    report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["verdict"].as_str().unwrap())
        .collect()
}

/// Whether a language's tool is here. Its absence is announced, and in CI it is a failure.
pub fn has(variable: &str, default: &str) -> bool {
    let program = env::var(variable).unwrap_or(default.to_owned());
    let is_present = Command::new("sh")
        .args(["-c", &format!("{program} --version")])
        .output()
        .unwrap()
        .status
        .success();
    if !is_present {
        assert!(env::var("CI").as_deref() != Ok("true"), "CI needs {program}");
        // Not `eprintln!`, which the test runner would swallow.
        let notice = format!("left out: tests that need {program}, which is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_present
}

pub fn has_python() -> bool {
    has("PYTHON", "python3")
}
