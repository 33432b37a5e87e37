//! A verdict rests on every check, or says which it went without. A diagnosis needs its experiment.

use crate::snippets::Snippets;
use crate::workspace::*;

#[test]
#[ignore = "long"]
fn a_replay_without_the_sanitizer_covers_its_own_game_and_is_named() {
    if !has("CC", "cc") {
        return;
    }
    let workspace = Workspace::new();
    // The sanitizer holds freed memory back, so only with it does the first game pass 16 MiB.
    let deeds = "for (int i = 0; game->n == 1 && i < 2000; i++) {
            volatile char *block = malloc(100000);
            for (int at = 0; at < 100000; at += 1000) block[at] = 1;
            free((void *)block);
        }
        if (game->n == 2) { volatile char *block = malloc(game->n); block[game->n] = 1; }";
    workspace.write("a.c", Snippets::of("c").class_that(deeds));
    workspace.write("cases/1.yaml", RIGHT_CASE);
    workspace.write("cases/2.yaml", "n: 2\nmoves: [[0, 0, 1]]\nexpected: [0]\n");
    let report = workspace.report("cases --solution a.c --memory-limit 16");
    assert_eq!(verdicts(&report), ["accepted", "runtime-error"], "{report}");
    assert_eq!(report["unsanitized"], serde_json::json!(["cases/1.yaml"]));
    assert!(report["notes"].to_string().contains("without the address sanitizer: cases/1.yaml"));
}

#[test]
#[ignore = "long"]
fn a_reported_crash_is_a_runtime_error_however_long_the_death_takes() {
    if !has("CC", "cc") {
        return;
    }
    let workspace = Workspace::new();
    let slow_death =
        "unsigned sleep(unsigned); void _exit(int code) { sleep(600); _Exit(code); }\n";
    workspace.write("a.c", slow_death.to_owned() + &Snippets::of("c").class_that("abort();"));
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace
        .run("ttt-judge cases --solution a.c --time-limit 0.3")
        .shows(1, &["Runtime Error: ", "SIGABRT"]);
}

#[test]
fn a_helper_is_judged_from_its_source_and_not_from_a_cache() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "import edge", "if edge.IS_BROKEN: return 0");
    workspace.write("edge.py", "IS_BROKEN = 0\n");
    let quick_edit = "touch -t 202001010000 edge.py && ${PYTHON:-python3} -m compileall -q edge.py \
                      && echo 'IS_BROKEN = 1' > edge.py && touch -t 202001010000 edge.py";
    workspace.run(quick_edit).shows(0, &[]);
    assert_eq!(workspace.report("run --solution a.py")["verdict"], "wrong-answer");
}

#[test]
fn a_game_is_said_to_pass_alone_only_if_all_of_it_did() {
    let Some(workspace) = Workspace::with_python() else { return };
    // It misses every win, and after an earlier game it gets the first move wrong as well.
    let deeds = "seen.append(0)\nreturn 1 if len(seen) == 2 and (row, col) == (0, 1) else 0";
    workspace.python_class("a.py", "seen = []", deeds);
    workspace.write("cases/a.yaml", "n: 2\nmoves: 0 0 1\nexpected: 0");
    workspace.write("cases/b.yaml", "n: 2\nmoves: 0 1 1, 1 1 2, 1 0 1\nexpected: 0 0 1");
    let shown =
        workspace.run("ttt-judge cases --solution a.py").shows(1, &["fails at a later move"]);
    assert!(!shown.stdout.contains("passes alone"), "{}", shown.stdout);
}

#[test]
fn one_lucky_replay_is_no_diagnosis() {
    if !has("CC", "cc") {
        return;
    }
    let workspace = Workspace::new();
    // The second play is right, which is the one with zeroed memory, and every other is wrong.
    let deeds = r#"FILE *plays = fopen("plays", "a");
        fputc('.', plays);
        long play = ftell(plays);
        fclose(plays);
        if (play != 2) return 0;"#;
    workspace.write("a.c", Snippets::of("c").class_that(deeds));
    workspace.write("cases/a.yaml", RIGHT_CASE);
    let shown =
        workspace.run("ttt-judge cases --solution a.c").shows(1, &["not always give the same"]);
    assert!(!shown.stdout.contains("uninitialised"), "{}", shown.stdout);
}

/// Any load may make the result inconclusive, but none makes a thousandfold rise look flat.
#[test]
#[ignore = "long"]
fn a_real_scan_of_the_whole_board_is_never_called_flat() {
    if !has("CC", "cc") {
        return;
    }
    let workspace = Workspace::new();
    workspace.fixture("designs/quadratic/whole_board.c", "a.c");
    let measured = workspace.run("ttt-judge complexity --solution a.c --format json").json();
    assert!(measured["growth"].is_string() && measured["growth"] != "flat", "{measured}");
}
