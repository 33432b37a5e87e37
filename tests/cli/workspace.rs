//! An empty folder with `ttt-judge` on the path.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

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

    pub fn with_python() -> Option<Self> {
        has_python().then(Self::new)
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
        for variable in [
            // With this, the judge would take it that cargo had started it.
            "CARGO_PKG_NAME",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "CI",
            "COLUMNS",
            "GITHUB_STEP_SUMMARY",
            "GITHUB_WORKSPACE",
        ] {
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

    /// The JSON report of `ttt-judge ARGUMENTS`, checked against the exit code, without its times.
    pub fn report(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("ttt-judge {arguments} --format json"));
        let mut report = outcome.json();
        let code = match report["verdict"].as_str().unwrap() {
            "accepted" => 0,
            "invalid-case" => 2,
            _ => 1,
        };
        assert_eq!(outcome.code, code, "{outcome:?}");
        for case in report["cases"].as_array_mut().unwrap() {
            case.as_object_mut().unwrap().remove("ms");
        }
        report
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies `tests/solutions/PATH` to `name`.
    pub fn fixture(&self, path: &str, name: &str) {
        self.write(name, fixture(path));
    }

    /// Writes the built-in draw of 10,000 moves to `name`.
    pub fn full_board(&self, name: &str) {
        self.run("ttt-judge init .suite").shows(0, &[]);
        self.write(
            name,
            self.read(".suite/cases/hidden/draws/n100-a-full-board-with-no-line.yaml"),
        );
    }

    /// Writes a right Python class that runs `top` once, and `each_move` at the start of `move`.
    pub fn python_class(&self, name: &str, top: &str, each_move: &str) {
        let source = fixture("designs/flat/counters.py");
        let (before, body) = source.split_once("row, col, player):\n").unwrap();
        let each_move = each_move.replace('\n', "\n        ");
        self.write(name, format!("{top}\n{before}row, col, player):\n        {each_move}\n{body}"));
    }

    /// Waits until the process whose id is in this file has ended.
    pub fn assert_ends(&self, pid_file: &str) {
        let pid = self.read(pid_file);
        // An orphan stays a zombie where nothing reaps it, as in some containers.
        let is_zombie = || {
            fs::read_to_string(format!("/proc/{}/stat", pid.trim()))
                .is_ok_and(|stat| stat.contains(") Z "))
        };
        assert!(eventually(|| !signal("0", pid.trim()) || is_zombie()), "process {pid} survives");
    }

    pub fn temporary_files(&self) -> usize {
        fs::read_dir(self.path(".tmp")).unwrap().count()
    }
}

impl Outcome {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// Checks the exit code, and that each of `parts` was printed.
    #[track_caller]
    pub fn shows(self, code: i32, parts: &[&str]) -> Self {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, code, "{printed}");
        parts.iter().for_each(|part| assert!(printed.contains(part), "no {part:?} in:\n{printed}"));
        self
    }
}

/// The text of `tests/solutions/PATH`.
pub fn fixture(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/solutions/{path}")).unwrap()
}

pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

/// Whether the process was there to get the signal.
pub fn signal(name: &str, pid: impl std::fmt::Display) -> bool {
    succeeds(&format!("kill -{name} {pid}"))
}

pub fn succeeds(script: &str) -> bool {
    Command::new("sh").args(["-c", script]).output().unwrap().status.success()
}

pub fn verdicts(report: &Value) -> Vec<&str> {
    report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["verdict"].as_str().unwrap())
        .collect()
}

/// Whether a tool is here. Its absence is announced, and in CI it is a failure.
pub fn has(variable: &str, default: &str) -> bool {
    let program = env::var(variable).unwrap_or(default.to_owned());
    let is_present = succeeds(&format!("{program} --version || {program} version || {program} -V"));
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

/// Whether a fixture is in the language whose usual extension this is.
pub fn is_in_language(file: &Path, extension: &str) -> bool {
    match file.extension().and_then(|own| own.to_str()) {
        Some("mjs") => extension == "js",
        Some("hpp") => extension == "cpp",
        own => own == Some(extension),
    }
}
