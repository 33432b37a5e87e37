//! The binary, run with no shell and no solution, as it must work on every system.

use std::fs;
use std::io::Write;
use std::path::MAIN_SEPARATOR;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = "TicTacToe(2); move(0,0,1), move(1,1,2), move(0,1,1)";
const WRONG_CASE: &str = "n: 1\r\nmoves: [[0, 0, 1]]\r\nexpected: [0]\r\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Checks the exit code, and returns standard output and then standard error.
    #[track_caller]
    fn run_with_input(&self, arguments: &[&str], input: &str, code: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ttt-judge"));
        command.args(arguments).current_dir(&self.0);
        command
            .env_remove("CARGO_PKG_NAME")
            .env_remove("GITHUB_WORKSPACE")
            .env_remove("GITHUB_STEP_SUMMARY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut judge = command.spawn().unwrap();
        judge.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = judge.wait_with_output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments:?}: {text}");
        text
    }

    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> String {
        self.run_with_input(&Vec::from_iter(arguments.split_whitespace()), "", code)
    }
}

#[test]
fn the_whole_suite_passes_built_in_and_on_disk_with_either_line_end() {
    let folder = Folder::new();
    let (built_in, written) = (folder.run("", 0), folder.run("init", 0));
    let files_in = |name: &str| {
        let entries = walkdir::WalkDir::new(folder.0.path().join(name)).into_iter();
        entries.filter(|entry| entry.as_ref().unwrap().file_type().is_file()).count()
    };
    let all_pass = |name: &str| format!("passed {0} of {0} cases", files_in(name));
    assert!(built_in.contains(&all_pass("cases")), "{built_in}");
    assert!(written.contains(&format!("Wrote {} cases", files_in("cases"))), "{written}");
    for file in walkdir::WalkDir::new(&folder.0).into_iter().map(Result::unwrap) {
        if let Ok(text) = fs::read_to_string(file.path()) {
            fs::write(file.path(), text.replace('\n', "\r\n")).unwrap();
        }
    }
    assert!(folder.run("submit cases --built-in", 0).contains(&all_pass("cases")));
    assert!(folder.run("init", 0).contains("already"));
    for filter in ["hidden/rows", r"hidden\rows"] {
        assert!(
            folder.run(&format!("--filter {filter}"), 0).contains(&all_pass("cases/hidden/rows"))
        );
    }
}

#[test]
fn every_report_names_a_wrong_and_an_invalid_case_with_forward_slashes() {
    let folder = Folder::new();
    folder.write("cases/mine/wrong one.yaml", WRONG_CASE);
    folder.write("cases/mine/invalid.yaml", "n: 1\nmoves: [[0, 5, 1]]\nexpected: [0]\n");
    let submit = format!("submit cases{MAIN_SEPARATOR}mine");
    let report: Value =
        serde_json::from_str(&folder.run(&format!("{submit} --format json"), 2)).unwrap();
    assert_eq!(report["cases"][0]["path"], "cases/mine/invalid.yaml");
    assert_eq!(
        (&report["cases"][1]["verdict"], &report["cases"][1]["line"]),
        (&"wrong-answer".into(), &3.into())
    );

    let github = folder.run(&format!("{submit} --format github"), 2);
    assert!(github.contains("::error file=cases/mine/wrong one.yaml,line=3,"), "{github}");
    let human = folder.run(&format!("{submit} --junit out/report.xml --html out/report.html"), 2);
    let quote = if cfg!(windows) { '"' } else { '\'' };
    assert!(human.contains(&format!("run {quote}cases/mine/wrong one.yaml{quote}")), "{human}");
    assert!(folder.read("out/report.xml").contains(r#"file="cases/mine/invalid.yaml""#));
    assert!(folder.read("out/report.html").contains("cases/mine/wrong one.yaml"));
    // An earlier report is replaced.
    folder.run("--built-in --filter samples --junit out/report.xml", 0);
}

#[test]
fn cases_are_added_fixed_listed_and_exported() {
    let folder = Folder::new();
    folder.run_with_input(&["add", "cases/new/a.yaml", GAME], "", 0);
    folder.write("cases/b.yaml", "n: 1\r\nmoves: 0 0 2\r\n");
    folder.run("fix", 0);
    assert_eq!(folder.read("cases/b.yaml"), "n: 1\r\nmoves: 0 0 2\r\nexpected: [2]\r\n");
    assert!(folder.run("submit", 0).contains("passed 2 of 2"));
    assert!(folder.run("list --format json", 0).contains(r#""path":"cases/new/a.yaml""#));
    assert!(!folder.run("export data", 0).contains("warning"));
    assert_eq!(folder.read("data/new-a.out"), "0\n0\n1\n");
}

#[test]
fn an_audit_writes_the_cases_that_a_suite_lacks() {
    let folder = Folder::new();
    folder.run("init", 0);
    let audit = "audit cases --strict --skip n1-";
    assert!(
        folder
            .run(&format!("{audit} --save cases/found --format github"), 1)
            .contains("Saved cases/found/")
    );
    folder.run(audit, 0);
}

#[test]
fn the_built_in_referees_play_and_are_searched() {
    let folder = Folder::new();
    assert!(folder.run("run --referee regex", 0).contains("Expected: [0, 0, 1]"));
    assert!(folder.run("stress --games 50 --referee scan", 0).contains("no failure in 50 games"));
    assert_eq!(folder.run_with_input(&["referee"], GAME, 0), "0\n0\n1\n");
    assert!(folder.run_with_input(&["play"], "1 4 2 5 3\r\n", 0).ends_with("X wins\n"));
    folder.run("play --html game.html", 0);
    assert!(folder.read("game.html").starts_with("<!doctype html>"));
}

#[test]
#[cfg(windows)]
fn what_needs_a_child_process_points_to_wsl() {
    let folder = Folder::new();
    folder.run("init --lang python", 0);
    let commands =
        ["--solution solution.py", "stress --cmd a", "grade .", "debug --solution solution.py"];
    for command in commands {
        let text = folder.run(command, 2);
        assert!(text.contains("WSL") && text.lines().count() == 1, "{text}");
    }
}
