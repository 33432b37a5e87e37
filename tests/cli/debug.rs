//! `debug`. The conformance test runs the first three of these in each language.

use std::io::{Read, Write};
use std::process::Stdio;
use std::{fs, thread};

use serde_json::Value;

use crate::snippets::Snippets;
use crate::workspace::*;

const GAME: &str = "TicTacToe(2); move(0,0,1), move(1,1,2), move(0,1,1)";

fn debug(workspace: &Workspace, arguments: &str) -> Value {
    let outcome = workspace.run(&format!("ttt-judge debug --format json {arguments}"));
    outcome.shows(0, &[]).json()
}

/// The tools leave temporary files of their own, so these do not go through `Workspace::run`.
fn run(workspace: &Workspace, command: &str) -> (i32, String) {
    let script = format!("exec 2>&1; TMPDIR=$PWD; {command}");
    let output = workspace.command(&script).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into())
}

pub fn programs(extension: &str) {
    let workspace = Workspace::new();
    let name = format!("by_size.{extension}");
    workspace.fixture(&format!("conformance/{name}"), &name);
    let long = debug(&workspace, &format!("--solution {name} --filter last-cell/n100"));
    assert!(long["message"].as_str().unwrap().contains("move 10000 of 10000 returns 0"), "{long}");
    let (code, output) = run(
        &workspace,
        &format!("{{ {}; }} | tail -c 200; exit $PIPESTATUS", long["run"].as_str().unwrap()),
    );
    assert!(code == 1 && output.contains(", got 0"), "{output}");

    // Each shape of class that the judge accepts, its own `main` included.
    let accepted = fs::read_dir(format!("{ROOT}/tests/solutions/accepted")).unwrap();
    for entry in accepted.map(Result::unwrap) {
        let fixture = entry.file_name().into_string().unwrap();
        if is_in_language(fixture.as_ref(), extension) {
            workspace.fixture(&format!("accepted/{fixture}"), &format!("my folder/{fixture}"));
            let made =
                debug(&workspace, &format!("--solution 'my folder/{fixture}' --game '{GAME}'"));
            let (code, output) = run(&workspace, made["run"].as_str().unwrap());
            assert!(
                code == 0 && output.contains("expected 1, got 1"),
                "{fixture}: {made}\n{output}"
            );
        }
    }
}

pub fn earlier_games(extension: &str) {
    let (workspace, name) = (Workspace::new(), format!("a.{extension}"));
    let snippets = Snippets::of(extension);
    let deeds = format!("{}\n        {}", snippets.prints_a_board, snippets.fails_its_ninth_move);
    workspace.write(&name, snippets.class_that(&deeds));
    for copy in 1..=3 {
        let case = "n: 2\nmoves: 0 0 1, 1 1 2, 0 1 1\nexpected: 0 0 1";
        workspace.write(format!("cases/{copy}.yaml"), case);
    }
    let made = debug(&workspace, &format!("--solution {name}"));
    let (code, output) = run(&workspace, made["run"].as_str().unwrap());
    // Three games of three moves, and two rows for each move.
    assert_eq!((code, output.matches("X O").count()), (1, 18), "{output}");
    assert!(output.contains("expected 1, got 7"), "{output}");
}

/// Steps from the breakpoint into `move`, where an argument must be in sight.
pub fn debugger(extension: &str) {
    let (tool, dialogue): (&str, &[(&str, &str)]) = match extension {
        "py" => {
            ("python3", &[("move(0, 1, 1)", "step"), ("def move", "args"), ("col = 1", "quit")])
        }
        "js" | "ts" => (
            "node",
            &[
                ("game.move(0, 1, 1)", "step"),
                ("break in", "step"),
                ("break in", "exec col + 40"),
                ("41", ".exit"),
            ],
        ),
        "java" => {
            ("jdb", &[("move(0, 1, 1)", "step"), ("TicTacToe.move", "locals"), ("col = 1", "quit")])
        }
        "go" => ("dlv", &[("=>", "step"), ("Move(row", "args"), ("col = 1", "quit")]),
        _ => ("gdb", &[("Breakpoint 1, ", "step"), ("col=1", "quit")]),
    };
    if tool != "jdb" && !has(&tool.to_uppercase(), tool) {
        return;
    }
    let (workspace, name) = (Workspace::new(), format!("a.{extension}"));
    workspace.write(&name, Snippets::of(extension).right_class());
    let made = debug(&workspace, &format!("--solution {name} --game '{GAME}'"));
    let script = format!(
        "exec 2>&1; export TMPDIR=$PWD HOME=${{HOME:-$PWD}}; {}",
        made["debugger"].as_str().unwrap()
    );
    // Without a terminal Delve wants a flag, and two inspectors cannot share a port.
    let script = script.replace("dlv exec", "dlv --allow-non-terminal-interactive exec");
    let script = script.replace(" inspect ", " inspect --port=0 ");
    let mut command =
        workspace.command(&format!("timeout 60 bash -c {}", shlex::try_quote(&script).unwrap()));
    let mut session = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = session.stdout.take().unwrap();
    for (awaited, reply) in dialogue {
        let (mut seen, mut bytes) = (String::new(), [0; 4096]);
        while !seen.contains(awaited) {
            let count = output.read(&mut bytes).unwrap();
            assert!(count > 0, "no {awaited:?} in:\n{seen}");
            seen += &String::from_utf8_lossy(&bytes[..count]);
        }
        writeln!(session.stdin.as_ref().unwrap(), "{reply}").unwrap();
    }
    drop(session.stdin.take());
    thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    session.wait().unwrap();
}

#[test]
fn the_closing_screens_line_writes_a_file_in_which_the_class_keeps_its_lines() {
    let Some(workspace) = Workspace::with_python() else { return };
    let class = "class TicTacToe:\n    def __init__(self, n):\n        self.seen = defaultdict(int)\n\n    \
                 def move(self, row, col, player):\n        return 1 // self.seen[row]\n";
    workspace.write("a.py", class);
    let screen = workspace.run("ttt-judge --solution a.py -q").stdout;
    let command =
        screen.lines().find_map(|line| line.strip_prefix("To step through it: ")).unwrap();
    workspace.run(command).shows(0, &["Wrote debug_a.py: n = 1.", "Run it: ", "Debug it: "]);
    assert!(workspace.read("debug_a.py").starts_with(class));
    workspace.run("python3 debug_a.py").shows(1, &["line 6, in move", "ZeroDivisionError"]);
}

#[test]
fn a_file_of_the_users_is_replaced_only_with_force() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "return 0");
    let debug = "ttt-judge debug --solution a.py --filter samples";
    workspace.run(&format!("{debug} && {debug}")).shows(0, &["returns 0 where 1 is right"]);
    workspace.write("debug_a.py", workspace.read("debug_a.py").replace("return 0", "pass"));
    workspace.run(debug).shows(2, &["--force"]);
    workspace.run(&format!("{debug} --force")).shows(0, &[]);
    workspace.run(&format!("{debug} --force --out ./a.py")).shows(2, &["may be an input"]);
}

#[test]
fn with_nothing_to_debug_or_a_compile_error_nothing_is_written() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "pass");
    workspace.run("ttt-judge debug --solution a.py").shows(0, &["Nothing to debug"]);
    workspace.write("a.py", "def (");
    workspace.run("ttt-judge debug --solution a.py").shows(1, &["SyntaxError"]);
    workspace.run("ttt-judge debug --solution a.py missing").shows(2, &["no such file"]);
    assert!(!workspace.path("debug_a.py").exists());
}
