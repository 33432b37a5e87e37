//! `debug`. The conformance test runs the first four of these in each language.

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
    let long =
        debug(&workspace, &format!("--solution {name} --filter last-cell/n100 --time-limit 60"));
    assert!(long["message"].as_str().unwrap().contains("move 10000 of 10000 returns 0"), "{long}");
    assert_eq!(long["reproduces"], true, "{long}");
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
    let made = debug(&workspace, &format!("cases --solution {name}"));
    assert_eq!(made["reproduces"], true, "{made}");
    let (code, output) = run(&workspace, made["run"].as_str().unwrap());
    // Three games of three moves, and two rows for each move.
    assert_eq!((code, output.matches("X O").count()), (1, 18), "{output}");
    assert!(output.contains("expected 1, got 7"), "{output}");
}

/// The class in `conformance/` crashes at n = 5, hangs at 6, exits at 7 and fills memory at 8.
pub fn faults(extension: &str) {
    let (workspace, name) = (Workspace::new(), format!("by_size.{extension}"));
    workspace.fixture(&format!("conformance/{name}"), &name);
    for (n, limit) in [(5, "--time-limit 60"), (6, "--time-limit 1.5"), (8, "--memory-limit 200")] {
        let game = format!("TicTacToe({n}); move(0,0,1), move(1,1,2)");
        let made = debug(&workspace, &format!("--solution {name} --game '{game}' {limit}"));
        assert_eq!(made["reproduces"], true, "{made}");
    }
}

/// Steps from the breakpoint into `move`, where an argument must be in sight.
pub fn debugger(extension: &str) {
    let (tool, dialogue): (&str, &[(&str, &str)]) = match extension {
        "py" => (
            "python3",
            &[("game.move(0, 1, 1)", "step"), ("def move", "args"), ("col = 1", "quit")],
        ),
        "js" | "ts" => (
            "node",
            &[
                ("game.move(0, 1, 1)", "step"),
                // Node 20 says "break in FILE" where Node 22 says "step in FILE".
                (" in ", "step"),
                (" in ", "exec col + 40"),
                ("41", ".exit"),
            ],
        ),
        "java" => (
            "jdb",
            &[("game.move(0, 1, 1)", "step"), ("TicTacToe.move", "locals"), ("col = 1", "quit")],
        ),
        "go" => ("dlv", &[("=>", "step"), ("Move(row", "args"), ("col = 1", "quit")]),
        "rs" => ("rust-gdb", &[("Breakpoint 1, ", "step"), ("col=1", "quit")]),
        _ => ("gdb", &[("Breakpoint 1, ", "step"), ("col=1", "quit")]),
    };
    if tool != "jdb" && !has(&tool.to_uppercase().replace('-', "_"), tool) {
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
#[ignore = "long"]
fn the_closing_screens_line_writes_a_file_in_which_the_class_keeps_its_lines() {
    let Some(workspace) = Workspace::with_python() else { return };
    let class = "class TicTacToe:\n    def __init__(self, n):\n        self.seen = defaultdict(int)\n\n    \
                 def move(self, row, col, player):\n        return 1 // self.seen[row]\n";
    workspace.write("a.py", class);
    let screen = workspace.run("ttt-judge --solution a.py -q").stdout;
    let command =
        screen.lines().find_map(|line| line.strip_prefix("To step through it: ")).unwrap();
    workspace.run(command).shows(0, &["Wrote debug_a.py: n = 3.", "Run it: ", "Debug it: "]);
    assert!(workspace.read("debug_a.py").starts_with(class));
    workspace.run("python3 debug_a.py").shows(1, &["line 6, in move", "ZeroDivisionError"]);
}

#[test]
#[ignore = "long"]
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
#[ignore = "long"]
fn with_nothing_to_debug_or_a_compile_error_nothing_is_written() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "pass");
    workspace.run("ttt-judge debug --solution a.py").shows(0, &["Nothing to debug"]);
    workspace.write("a.py", "def (");
    workspace.run("ttt-judge debug --solution a.py").shows(1, &["SyntaxError"]);
    workspace.run("ttt-judge debug --solution a.py missing").shows(2, &["no such file"]);
    assert!(!workspace.path("debug_a.py").exists());
}

#[test]
#[ignore = "long"]
fn a_program_that_fails_in_another_way_or_not_at_all_is_kept_and_called_so() {
    let Some(workspace) = Workspace::with_python() else { return };
    let cases = [
        ("import sys", "if 'driver' in sys.argv[0]: return 0", "its last move returns 1"),
        ("if __name__ in ['__main__']: input()", "return 0", "EOFError"),
    ];
    for (top, each_move, reason) in cases {
        workspace.python_class("a.py", top, each_move);
        let made = debug(&workspace, &format!("--solution a.py --game '{GAME}'"));
        assert!(
            made["reproduces"] == false && made["notes"].to_string().contains(reason),
            "{made}"
        );
        assert!(workspace.path("debug_a.py").exists());
    }
    workspace.python_class("a.py", "", "pass");
    let passing = debug(&workspace, &format!("--solution a.py --game '{GAME}'"));
    assert!(passing.get("reproduces").is_none() && passing["notes"].to_string().contains("a copy"));
}

#[test]
#[ignore = "long"]
fn the_failure_that_is_chosen_is_investigated_whatever_wrong_case_is_smaller() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "seen = []", "seen.append(0)\nif len(seen) > 1: return 2");
    workspace.write("cases/wrong.yaml", WRONG_CASE);
    for n in 3..8 {
        workspace.write(format!("cases/{n}.yaml"), format!("n: {n}\nmoves: 0 0 1\nexpected: 0"));
    }
    let made = debug(&workspace, "--solution a.py");
    assert_eq!(made["reproduces"], true, "{made}");
    assert!(made["message"].as_str().unwrap().contains("first plays"), "{made}");
}

#[test]
#[ignore = "long"]
fn ordinary_sources_reproduce_and_the_users_own_build_still_works() {
    let wrong = |extension: &str| match extension {
        "py" => Snippets::of(extension).class_that("return len(Counter())"),
        "go" => Snippets::of(extension).class_that("if row >= 0 { return 0 }"),
        _ => Snippets::of(extension).class_that("if (row >= 0) return 0;"),
    };
    let future = "from __future__ import (\n    annotations,\n)\n";
    let demo = "if (import.meta.url === `file://${process.argv[1]}`) process.exit(0);";
    let private = "interface Line { private int zero() { return 0; } }";
    let sources = [
        ("a.py", format!("{future}{}if '__main__' == __name__: input()", wrong("py")), "true"),
        ("a.js", wrong("js").replace("TicTacToe", "game"), "true"),
        ("a.mjs", format!("{}export default TicTacToe;\n{demo}", wrong("js")), "true"),
        ("a.ts", wrong("ts"), "tsc --noEmit --target es2022 *.ts"),
        ("TicTacToe.java", wrong("java") + private, "javac *.java"),
        (
            "a.go",
            format!("package game\nimport \"math\"\n{}", wrong("go").replace("package main", "")),
            "unset TMPDIR; go mod init game && go vet ./...",
        ),
        (
            "a.cpp",
            format!(
                "#include <bits/stdc++.h>\nusing namespace std;\n{}int main() {{}}",
                wrong("cpp")
            ),
            "c++ *.cpp",
        ),
    ];
    let tools =
        [("NODE", "node"), ("TSC", "tsc"), ("JAVAC", "javac"), ("GO", "go"), ("CXX", "c++")];
    if !has_python() || !tools.iter().all(|(variable, tool)| has(variable, tool)) {
        return;
    }
    for (name, source, own_build) in sources {
        let workspace = Workspace::new();
        workspace.write(name, source);
        let made = debug(&workspace, &format!("--solution {name} --game '{GAME}'"));
        assert_eq!(made["reproduces"], true, "{made}");
        let (code, output) = run(&workspace, own_build);
        assert_eq!(code, 0, "{name}: {output}");
    }
}
