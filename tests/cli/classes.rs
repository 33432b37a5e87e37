//! `--solution`: what holds of a class in any language.

use crate::workspace::*;

/// A right Rust class with `extra` at the start of its move method.
fn rust_class(workspace: &Workspace, extra: &str) {
    let source = fixture("accepted/own_main.rs");
    workspace.write("mine.rs", source.replace(r#"println!("move {row} {}", col);"#, extra));
}

#[test]
#[ignore = "long"]
fn leaking_state_gets_the_same_verdicts_at_any_jobs_and_passes_in_isolation() {
    let workspace = Workspace::new();
    rust_class(
        &workspace,
        "static MOVES: std::sync::Mutex<u32> = std::sync::Mutex::new(0);
         let mut moves = MOVES.lock().unwrap(); *moves += 1; if *moves > 12_000 { return 7 }",
    );
    let report = workspace.report("--solution mine.rs -j 1");
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report.to_string().contains("passes alone, and failed again after the same"));
    assert_eq!(workspace.report("--solution mine.rs -j 5"), report);
    assert_eq!(workspace.report("--solution mine.rs --isolate")["verdict"], "accepted");

    let search = workspace.run("ttt-judge stress --solution mine.rs --seed 1 --save found.yaml");
    assert!(search.code == 1 && search.stdout.contains("does not repeat"), "{search:?}");
    assert!(!workspace.path("found.yaml").exists());
}

#[test]
#[ignore = "long"]
fn run_shows_each_games_own_prints_and_caps_them() {
    let workspace = Workspace::new();
    rust_class(
        &workspace,
        r#"print!("n is {}; ", self.n); if self.n > 3 { println!("{:1000}", 0) }"#,
    );
    let report = workspace.report("run --solution mine.rs");
    assert_eq!(report["cases"][0]["printed"], "n is 3; ".repeat(7));
    assert_eq!(report["cases"][1]["printed"], "n is 2; ".repeat(3));
    let long = workspace.run("ttt-judge run --solution mine.rs --built-in --filter draws/n100");
    assert!(
        long.code == 0 && long.stdout.contains("Printed up to move") && long.stdout.len() < 20_000,
        "{long:?}"
    );
}

#[test]
fn a_solution_is_read_as_people_save_it() {
    let Some(workspace) = Workspace::with_python() else { return };
    let source = fixture("designs/flat/counters.py");
    let pasted =
        format!("\u{feff}{}", source.replace("    ", "\u{a0} \u{a0} ").replace('\n', "\r\n"));
    workspace
        .write("Mine.PY", pasted.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(workspace.report("run --solution Mine.PY")["verdict"], "accepted");
}

#[test]
#[ignore = "long"]
fn stress_saves_a_case_that_only_the_solution_fails_and_repeats_at_any_jobs() {
    let workspace = Workspace::new();
    rust_class(&workspace, "if self.n > 70 && row == col + 1 { return 2 }");
    let report = workspace.report("stress --solution mine.rs --seed 9 -j 1");
    assert_eq!(report["shrunk_game"].as_str().unwrap().matches("move").count(), 1);
    assert_eq!(workspace.report("stress --solution mine.rs --seed 9 -j 4"), report);
    workspace.report("stress --solution mine.rs --seed 9 --save new/found.yaml");
    assert!(workspace.read("new/found.yaml").contains("n: 71\n"));
    assert_eq!(workspace.report("new")["verdict"], "accepted");
    assert_eq!(workspace.report("new --solution mine.rs")["verdict"], "wrong-answer");
}
