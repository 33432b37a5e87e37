//! `--solution`, on the fixtures in `tests/solutions/VERDICT/`. Unless it is to be accepted, a
//! fixture's first line says what its report must contain.

use std::fs;

use crate::workspace::*;

fn check_fixtures(extensions: &[&str], starter_language: &str) {
    let workspace = Workspace::new();
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(format!("{ROOT}/tests/solutions")).min_depth(2) {
        let path = entry.unwrap().into_path();
        let (name, verdict) = (
            path.file_name().unwrap().display(),
            path.parent().unwrap().file_name().unwrap().to_str().unwrap(),
        );
        if !extensions.iter().any(|extension| path.extension().unwrap() == *extension)
            || (verdict == "memory-limit" && !cfg!(target_os = "linux"))
        {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        workspace.write(format!("my folder/{name}"), &source);
        let flags = match verdict {
            // A busy machine must not turn a right answer into a time-out.
            "accepted" => "--time-limit 60 --memory-limit 256",
            "time-limit" | "output-limit" => "--filter samples/1 --time-limit 1",
            "memory-limit" => "--filter samples/1 --time-limit 60 --memory-limit 128",
            _ => "--fail-fast --time-limit 60",
        };
        let samples_first = if verdict == "runtime-error" { "--filter samples/1" } else { "" };
        let outcome = workspace
            .run(&format!("ttt-judge --solution 'my folder/{name}' {flags} {samples_first}"));
        let summary = outcome.stdout.lines().next_back().unwrap_or_default().to_lowercase();
        assert!(summary.starts_with(&verdict.replace('-', " ")), "{}: {outcome:?}", path.display());
        assert_eq!(outcome.code, i32::from(verdict != "accepted"));
        if verdict != "accepted" {
            let expected = source.lines().next().unwrap().split_once("expect: ").unwrap().1;
            assert!(outcome.stdout.contains(expected), "{}:\n{}", path.display(), outcome.stdout);
            assert!(
                !outcome.stdout.contains("ttt_judge_solution") && !outcome.stdout.contains(".tmp/"),
                "{}",
                outcome.stdout
            );
        }
        checked += 1;
    }
    assert!(checked >= 4);

    let advice =
        workspace.run(&format!("ttt-judge init practice --lang {starter_language}")).stdout;
    let first_run = workspace.run(advice.split_once("then: ").unwrap().1);
    assert!(first_run.stdout.contains("Output:   [0, 0, 0]\nExpected: [0, 0, 1]"), "{first_run:?}");
}

#[test]
fn python_fixtures_get_their_verdicts() {
    if has_python() {
        check_fixtures(&["py"], "python");
    }
}

#[test]
fn javascript_fixtures_get_their_verdicts() {
    if has("NODE", "node") {
        check_fixtures(&["js", "mjs"], "javascript");
    }
}

#[test]
fn cpp_fixtures_get_their_verdicts() {
    if has("CXX", "c++") {
        check_fixtures(&["cpp", "hpp"], "cpp");
    }
}

#[test]
fn java_fixtures_get_their_verdicts() {
    if has("JAVAC", "javac") {
        check_fixtures(&["java"], "java");
    }
}

#[test]
fn rust_fixtures_get_their_verdicts() {
    check_fixtures(&["rs"], "rust");
}

/// A right Rust class with `extra` at the start of its move method.
fn rust_class(workspace: &Workspace, extra: &str) {
    let source =
        fs::read_to_string(format!("{ROOT}/tests/solutions/accepted/own_main.rs")).unwrap();
    workspace.write("mine.rs", source.replace(r#"println!("move {row} {}", col);"#, extra));
}

#[test]
fn a_crash_or_hang_is_charged_to_its_own_case_and_move() {
    let workspace = Workspace::new();
    rust_class(&workspace, "assert!(self.n != 5 || player == 1); if self.n == 6 { loop {} }");
    for n in 4..=7 {
        workspace.write(
            format!("cases/{n}.yaml"),
            format!("n: {n}\nmoves: [[0, 0, 1], [1, 1, 2]]\nexpected: [0, 0]"),
        );
    }
    let report = workspace.report("--solution mine.rs --time-limit 1");
    assert_eq!(verdicts(&report), ["accepted", "runtime-error", "time-limit", "accepted"]);
    assert_eq!([1, 2].map(|case| &report["cases"][case]["first_wrong_move"]), [2, 1]);
}

#[test]
fn leaking_state_gets_the_same_verdicts_at_any_jobs_and_passes_in_isolation() {
    let workspace = Workspace::new();
    rust_class(
        &workspace,
        "static MOVES: std::sync::Mutex<u32> = std::sync::Mutex::new(0);
         let mut moves = MOVES.lock().unwrap(); *moves += 1; if *moves > 12_000 { return 7 }",
    );
    let report = workspace.report("--solution mine.rs -j 1");
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report.to_string().contains("state leaks between games"));
    assert_eq!(workspace.report("--solution mine.rs -j 5"), report);
    assert_eq!(workspace.report("--solution mine.rs --isolate")["verdict"], "accepted");

    let search = workspace.run("ttt-judge stress --solution mine.rs --seed 1 --save found.yaml");
    assert!(search.code == 1 && search.stdout.contains("does not repeat"), "{search:?}");
    assert!(!workspace.path("found.yaml").exists());
}

#[test]
fn run_shows_each_games_own_prints_and_caps_them() {
    let workspace = Workspace::new();
    rust_class(
        &workspace,
        r#"print!("n is {}; ", self.n); if self.n > 3 { println!("{:1000}", 0) }"#,
    );
    let report = workspace.report("run --solution mine.rs");
    assert_eq!(report["cases"][0]["printed"], "n is 3; ".repeat(7));
    assert_eq!(report["cases"][1]["printed"], "n is 2; ".repeat(3));
    let long = workspace.run("ttt-judge run --solution mine.rs \"$ROOT\"/cases/hidden/draws/n100*");
    assert!(
        long.code == 0
            && long.stdout.contains("until silenced after move")
            && long.stdout.len() < 20_000,
        "{long:?}"
    );
}

#[test]
fn a_solution_is_read_as_people_save_it() {
    if has_python() {
        let workspace = Workspace::new();
        let source =
            fs::read_to_string(format!("{ROOT}/tests/solutions/accepted/counters.py")).unwrap();
        let pasted =
            format!("\u{feff}{}", source.replace("    ", "\u{a0} \u{a0} ").replace('\n', "\r\n"));
        workspace.write(
            "Mine.PY",
            pasted.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
        );
        assert_eq!(workspace.report("run --solution Mine.PY")["verdict"], "accepted");
    }
}

#[test]
fn a_missing_tool_exits_2_and_says_what_to_install() {
    let workspace = Workspace::new();
    let tools = [
        ("PYTHON", "py", "Python 3"),
        ("NODE", "js", "Node.js"),
        ("CXX", "cpp", "g++"),
        ("JAVAC", "java", "JDK"),
        ("RUSTC", "rs", "Rust"),
    ];
    for (variable, extension, package) in tools {
        workspace.write(format!("mine.{extension}"), "");
        let outcome = workspace
            .run(&format!("{variable}=no-such-tool ttt-judge run --solution mine.{extension}"));
        assert!(
            outcome.code == 2
                && outcome.stderr.contains("install")
                && outcome.stderr.contains(package),
            "{outcome:?}"
        );
    }
}

#[test]
fn stress_saves_a_case_that_only_the_solution_fails_and_repeats_at_any_jobs() {
    let workspace = Workspace::new();
    rust_class(&workspace, "if self.n > 70 && row == col + 1 { return 2 }");
    let report = workspace.report("stress --solution mine.rs --seed 9 -j 1");
    assert_eq!(report["shrunk_game"].as_str().unwrap().matches("move").count(), 1);
    assert_eq!(workspace.report("stress --solution mine.rs --seed 9 -j 4"), report);
    workspace.report("stress --solution mine.rs --seed 9 --save new/found.yaml");
    assert!(fs::read_to_string(workspace.path("new/found.yaml")).unwrap().contains("n: 71\n"));
    assert_eq!(workspace.report("new")["verdict"], "accepted");
    assert_eq!(workspace.report("new --solution mine.rs")["verdict"], "wrong-answer");
}
