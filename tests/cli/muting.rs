//! Each of a language's usual ways to print is muted, and that neither causes a crash nor hides one.

use serde_json::Value;

use crate::snippets::Snippets;
use crate::workspace::*;

/// What goes ahead of the class, and statements that each print "shown".
fn ways_to_print(extension: &str) -> (&'static str, &'static [&'static str]) {
    match extension {
        "py" => (
            "import logging, pprint\nlogging.basicConfig(level=logging.DEBUG)\n",
            &[
                "print('shown', file=sys.stderr)",
                "sys.stdout.write('shown\\n')",
                "pprint.pp('shown')",
                // Writing is muted anyway, so this one finds out whether the text is built.
                "logging.debug(type('', (), {'__str__': lambda _: str(__import__('os').write(2, b'shown'))})())",
            ],
        ),
        "js" | "ts" => (
            "",
            &[
                "console.error('shown');",
                "console.group('shown'); console.groupEnd();",
                "console.dirxml({ [Symbol.for('nodejs.util.inspect.custom')]: () => require('fs').writevSync(2, [Buffer.from('shown')]) });",
                "process.stdout.write('shown');",
            ],
        ),
        "c" => ("", &[r#"puts("shown");"#, r#"fprintf(stderr, "%s", "shown");"#]),
        "cpp" => (
            "#include <unistd.h>\nstatic const bool was_in_step = ios::sync_with_stdio(false);\n",
            &[
                r#"printf("shown");"#,
                r#"if (cerr) (void)!write(2, "shown", 5);"#,
                r#"clog << "shown" << endl;"#,
            ],
        ),
        "java" => (
            "",
            &[
                r#"System.err.printf("%s", "shown");"#,
                r#"System.out.print(new Object() { public String toString() {
                    new PrintStream(new FileOutputStream(FileDescriptor.err)).append("shown").flush(); return ""; } });"#,
            ],
        ),
        "go" => (
            "import \"log\"\n",
            &[
                r#"fmt.Fprint(os.Stderr, "shown")"#,
                r#"log.Print("shown")"#,
                r#"print("sh", "own")"#,
                r#"println("shown")"#,
            ],
        ),
        "rs" => (
            "",
            &[
                r#"eprint!("shown");"#,
                r#"assert_eq!(dbg!(["sh", "own"].concat()).len(), 5);"#,
                r#"assert_eq!(dbg!(row, ["sh", "own"].concat(),).0, row); dbg!();"#,
                r#"assert_eq!(dbg!([["sh", "own"].concat()].iter().map(|it| it.len())).count(), 1);"#,
            ],
        ),
        _ => unreachable!(),
    }
}

/// One process plays a short game, then one that floods, and then another, which it starts muted.
/// Only that one opens in the last row.
fn write_cases_that_flood(workspace: &Workspace) {
    workspace.write("cases/1.yaml", RIGHT_CASE);
    for (name, opening, moves) in [("2", "", 1000), ("3", "99 0 2\n", 1001)] {
        let cells = (0..1000).map(|index| format!("{} {} 1\n", index / 50, index % 50));
        workspace.write(".game", format!("100 {moves}\n{opening}{}", cells.collect::<String>()));
        workspace.run(&format!("ttt-judge add cases/{name}.yaml < .game")).shows(0, &[]);
    }
}

/// The report on a right class that prints a board at each move, and then runs `statement`.
fn judge_flood_with(extension: &str, statement: &str) -> Value {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    let deeds = format!("{}\n        {statement}", snippets.prints_a_board);
    workspace.write(format!("a.{extension}"), snippets.class_that(&deeds));
    write_cases_that_flood(&workspace);
    workspace.report(&format!("run cases --solution a.{extension} --time-limit 60"))
}

/// Part of the conformance test.
pub fn check(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    let (top, ways) = ways_to_print(extension);
    let class =
        snippets.class_that(&[ways, &[snippets.prints_a_board]].concat().join("\n        "));
    let class = class.replace("package main", "");
    workspace.write(format!("a.{extension}"), format!("{top}{class}"));
    write_cases_that_flood(&workspace);
    let report = workspace.report(&format!("run cases --solution a.{extension} --time-limit 60"));
    assert_eq!((&report["verdict"], &report["muted"]), (&"accepted".into(), &2.into()), "{report}");
    let shown = |case: usize| report["cases"][case]["printed"].to_string().matches("shown").count();
    assert_eq!([shown(0), shown(2)], [ways.len(), 0], "{report}");
}

#[test]
#[ignore = "long"]
fn a_go_solution_may_have_a_print_of_its_own() {
    if has("GO", "go") {
        let workspace = Workspace::new();
        let class = Snippets::of("go").class_that("row = print(row)");
        workspace.write("a.go", class + "\nfunc print(row int) int { println(row); return row }");
        workspace.run("ttt-judge run --solution a.go").shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn printing_code_that_crashes_at_a_muted_games_first_move_is_a_runtime_error() {
    let java = r#"System.out.print(new Object() { public String toString() { return "" + 1 / (99 - row); } });"#;
    let rust = r#"struct Row(i32);
        impl std::fmt::Display for Row {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "{}", 1 / (99 - self.0)) }
        }
        println!("{}", Row(row));"#;
    let crashes = [
        (
            "py",
            "PYTHON",
            "python3",
            "print(type('', (), {'__str__': lambda _: str(1 / (99 - row))})())",
        ),
        (
            "js",
            "NODE",
            "node",
            "console.log('%s', { toString: () => (row < 99 ? '' : null.text) });",
        ),
        ("c", "CC", "cc", r#"printf("%s.", row < 99 ? "" : (char *)1);"#),
        ("java", "JAVAC", "javac", java),
        ("rs", "RUSTC", "rustc", rust),
    ];
    for (extension, variable, tool, statement) in crashes {
        if has(variable, tool) {
            let report = judge_flood_with(extension, statement);
            assert_eq!(verdicts(&report), ["accepted", "accepted", "runtime-error"], "{extension}");
            assert_eq!(report["cases"][2]["first_wrong_move"], 1, "{extension}");
        }
    }
}

#[test]
#[ignore = "long"]
fn cpp_that_minds_a_failed_print_does_not_crash_muted() {
    if !has("CXX", "c++") {
        return;
    }
    let checks_its_print = r#"if (fputs("a move\n", stdout) < 0) abort();"#;
    assert_eq!(judge_flood_with("cpp", checks_its_print)["verdict"], "accepted");
    // It throws if a write fails. Where <print> is missing, the check after it stands in.
    let std_print = format!(
        "\n#if __has_include(<print>)\nstd::println(\"{{}}\", row);\n#endif\n{checks_its_print}"
    );
    let report = judge_flood_with("cpp", &std_print);
    assert_eq!((&report["verdict"], &report["muted"]), (&"accepted".into(), &2.into()));
    assert_eq!(judge_flood_with("cpp", &std_print.replace("std::", ""))["verdict"], "accepted");
}

#[test]
#[ignore = "long"]
fn a_cpp_print_of_the_users_own_leaves_printf_muted() {
    if has("CXX", "c++") {
        // Only a muted game's first move is played loud, so this aborts if a later one formats.
        let deeds = r#"auto print = [](const char *) {}; print("board"); // not std::print
            static bool is_last_game; is_last_game |= row == 99;
            if (printf("%d", row) > 0 && is_last_game && row < 99) abort();"#;
        assert_eq!(judge_flood_with("cpp", deeds)["verdict"], "accepted");
    }
}

#[test]
#[ignore = "long"]
fn a_rust_warning_that_names_a_macro_leaves_it_muted() {
    if has("RUSTC", "rustc") {
        let (workspace, snippets) = (Workspace::new(), Snippets::of("rs"));
        let deeds = format!(r#"let print = 0; print!("shown"); {}"#, snippets.prints_a_board);
        // With this name the first build fails, and its output holds the warning.
        workspace.write("a.rs", snippets.class_that(&deeds).replace("TicTacToe", "Game"));
        write_cases_that_flood(&workspace);
        let report = workspace.report("run cases --solution a.rs --time-limit 60");
        let shows = |case: usize| report["cases"][case]["printed"].to_string().contains("shown");
        assert_eq!([shows(0), shows(2)], [true, false], "{report}");
    }
}

#[test]
#[ignore = "long"]
fn a_crash_shows_what_an_unsynced_stream_printed() {
    if has("CXX", "c++") {
        let workspace = Workspace::new();
        for stream in ["cout", "clog"] {
            let deeds = format!(
                r#"ios::sync_with_stdio(false); {stream} << "mark " << row << "\n"; if (row) abort();"#
            );
            workspace.write("a.cpp", Snippets::of("cpp").class_that(&deeds));
            let run = workspace.run("ttt-judge run --filter samples/2 --solution a.cpp");
            run.shows(1, &["Printed:\n  | mark 0\n  | mark 1\n"]);
        }
    }
}

#[test]
#[ignore = "long"]
fn printing_code_that_runs_out_of_memory_at_a_first_move_counts_too() {
    if has_python() {
        let grows = "print(type('', (), {'__str__': lambda _: ' ' * (row // 99 << 60)})())";
        assert_eq!(verdicts(&judge_flood_with("py", grows))[2], "memory-limit");
    }
}
