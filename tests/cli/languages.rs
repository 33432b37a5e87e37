//! The conformance test: what each language's folder must do.
//!
//! A plain `cargo test` gives each language only a short trial, and the rest is marked as long.
//!
//! It also judges the fixtures in `tests/solutions/VERDICT/`. Unless it is to be accepted, a
//! fixture's first line says what its report must contain.

use std::fs;
use std::path::Path;

use crate::snippets::Snippets;
use crate::workspace::*;

/// A module of tests for each language, given its extension and the tools that it needs.
macro_rules! conformance {
    ($($name:ident: $extension:literal, $($variable:ident = $tool:literal),+;)+) => {
        $(mod $name {
            fn check(test: fn(&str)) {
                if $(super::has(stringify!($variable), $tool))&&+ {
                    test($extension);
                }
            }

            #[test]
            fn a_class_is_judged_on_the_samples() {
                check(super::short_trial);
            }

            #[test]
            #[ignore = "long"]
            fn fixtures_get_their_verdicts() {
                check(super::fixtures);
            }

            #[test]
            #[ignore = "long"]
            fn each_fault_is_charged_to_its_own_case_and_move() {
                check(super::faults);
            }

            #[test]
            #[ignore = "long"]
            fn a_slip_in_typing_is_shown_at_the_users_own_line() {
                check(|_| crate::slips::check(stringify!($name)));
            }

            #[test]
            #[ignore = "long"]
            fn a_logged_board_is_muted_and_accepted() {
                check(super::logging);
            }

            #[test]
            #[ignore = "long"]
            fn each_usual_way_to_print_is_muted() {
                check(crate::muting::check);
            }

            #[test]
            #[ignore = "long"]
            fn its_streams_are_its_own_and_its_prints_are_only_prints() {
                check(super::streams);
            }

            #[test]
            #[ignore = "long"]
            fn the_class_comes_from_the_named_file() {
                check(super::neighbours);
            }

            #[test]
            #[ignore = "long"]
            fn debug_writes_a_program_that_runs_alone() {
                check(crate::debug::programs);
            }

            #[test]
            #[ignore = "long"]
            fn debug_can_replay_earlier_games() {
                check(crate::debug::earlier_games);
            }

            #[test]
            #[ignore = "long"]
            fn debug_reproduces_a_crash_a_hang_and_a_lack_of_memory() {
                check(crate::debug::faults);
            }

            #[test]
            #[ignore = "long"]
            fn the_debugger_stops_at_the_call() {
                check(crate::debug::debugger);
            }

            #[test]
            #[ignore = "long"]
            fn the_starter_is_judged_and_shrunk() {
                check(|_| super::starter(stringify!($name)));
            }

            #[test]
            fn a_missing_tool_exits_2_and_says_what_to_install() {
                super::missing_tool($extension, [$(stringify!($variable)),+][0]);
            }
        })+

        #[test]
        fn no_language_is_left_out() {
            let names = format!("[possible values: {}]", [$(stringify!($name)),+].join(", "));
            Workspace::new().run("ttt-judge init --lang cobol").shows(2, &[&names]);
        }
    };
}

conformance! {
    python: "py", PYTHON = "python3";
    javascript: "js", NODE = "node";
    typescript: "ts", NODE = "node", TSC = "tsc";
    c: "c", CC = "cc";
    cpp: "cpp", CXX = "c++";
    java: "java", JAVAC = "javac";
    go: "go", GO = "go";
    rust: "rs", RUSTC = "rustc";
}

/// The class gets its ninth move wrong, and so just one of the two samples.
fn short_trial(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    workspace.write(format!("a.{extension}"), snippets.class_that(snippets.fails_its_ninth_move));
    let report = workspace.report(&format!("run --solution a.{extension}"));
    assert_eq!(verdicts(&report), ["wrong-answer", "accepted"], "{report}");
}

fn fixtures(extension: &str) {
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(format!("{ROOT}/tests/solutions")).min_depth(2) {
        let path = entry.unwrap().into_path();
        let (name, folder) = (path.file_name().unwrap(), path.parent().unwrap());
        let verdict = match folder.file_name().unwrap().to_str().unwrap() {
            "flat" if path.file_stem().unwrap() == "counters" => "accepted",
            "conformance" | "slow" | "flat" | "linear" | "quadratic" => continue,
            verdict => verdict,
        };
        if !is_in_language(&path, extension) {
            continue;
        }
        let (workspace, source) = (Workspace::new(), fs::read_to_string(&path).unwrap());
        workspace.write(Path::new("my folder").join(name), &source);
        let flags = match verdict {
            "accepted" => "--memory-limit 256",
            "time-limit" | "output-limit" => "--filter samples/1 --time-limit 1",
            "memory-limit" => "--filter samples/1 --time-limit 60 --memory-limit 128",
            "runtime-error" => "--filter samples/1",
            _ => "--quiet",
        };
        let outcome =
            workspace.run(&format!("ttt-judge --solution 'my folder/{}' {flags}", name.display()));
        let shown = format!("{}:\n{}{}", path.display(), outcome.stdout, outcome.stderr);
        let start = format!("{}: my folder/", verdict.replace('-', " "));
        assert!(shown.lines().any(|line| line.to_lowercase().starts_with(&start)), "{shown}");
        assert_eq!(outcome.code, i32::from(verdict != "accepted"));
        if verdict != "accepted" {
            let expected = source.lines().next().unwrap().split_once("expect: ").unwrap().1;
            assert!(outcome.stdout.contains(expected), "{shown}");
            assert!(!shown.contains("ttt_judge_solution") && !shown.contains(".tmp/"), "{shown}");
        }
        checked += 1;
    }
    assert!(checked >= 4);
}

/// The class in `conformance/` picks what to do at the second move by the board's size.
fn faults(extension: &str) {
    let (workspace, name) = (Workspace::new(), format!("by_size.{extension}"));
    workspace.fixture(&format!("conformance/{name}"), &name);
    for n in 3..=10 {
        let case = format!("n: {n}\nmoves: [[0, 0, 1], [1, 1, 2]]\nexpected: [0, 0]");
        workspace.write(format!("cases/{n}.yaml"), case);
    }
    workspace.full_board("cases/full.yaml");
    let report =
        workspace.report(&format!("run cases --solution {name} --memory-limit 200 --time-limit 2"));
    let failures = ["runtime-error", "time-limit", "runtime-error", "memory-limit", "wrong-answer"];
    assert_eq!(
        verdicts(&report)[..9],
        [&["accepted"; 2], &failures[..], &["accepted"; 2]].concat()
    );
    let cases = report["cases"].as_array().unwrap();
    assert!(cases[2..7].iter().all(|case| case["first_wrong_move"] == 2), "{report}");

    let printed = |index: usize| cases[index]["printed"].as_str().unwrap();
    assert!(printed(1).contains("2\n") && printed(1).contains("aside"), "{report}");
    let crash = 1 + workspace.read(&name).lines().position(|it| it.contains("the crash")).unwrap();
    let places = [format!("{name}:{crash}"), format!("{name}\", line {crash}")];
    assert!(places.iter().any(|place| printed(2).contains(place)), "{}", printed(2));
}

fn logging(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    workspace.write(format!("a.{extension}"), snippets.class_that(snippets.prints_a_board));
    let cases = "--filter samples --filter draws/n100 --time-limit 60";
    let report = workspace.report(&format!("--solution a.{extension} {cases}"));
    assert_eq!((&report["verdict"], &report["muted"]), (&"accepted".into(), &1.into()), "{report}");
    assert!(report["notes"].to_string().contains("did not fully run"));
}

fn streams(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    let deeds =
        [(snippets.closes_its_streams, "accepted"), (snippets.says_fatal_error, "runtime-error")];
    for (statement, verdict) in deeds {
        workspace.write(format!("a.{extension}"), snippets.class_that(statement));
        let report = workspace.report(&format!("run --solution a.{extension}"));
        assert_eq!(verdicts(&report), [verdict; 2], "{report}");
        assert!(report.get("muted").is_none());
    }
}

fn neighbours(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    workspace.write(snippets.neighbour_name, snippets.right_class() + snippets.export);
    workspace.write(format!("Game.{extension}"), snippets.uses_its_neighbour);
    let report = workspace.report(&format!("run --solution Game.{extension}"));
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
}

fn starter(language: &str) {
    let workspace = Workspace::new();
    let advice = workspace.run(&format!("ttt-judge init practice --lang {language}")).stdout;
    let first_run = advice.split_once("then: ").unwrap().1;
    workspace.run(first_run).shows(1, &["Output:   [0, 0, 0]\nExpected: [0, 0, 1]"]);
    let starter = format!("practice/{}", first_run.split_whitespace().last().unwrap());
    assert!(workspace.read(&starter).contains("O(n)"));
    let search = workspace.report(&format!("stress --seed 1 --solution {starter}"));
    assert!(search["shrunk_game"].as_str().unwrap().starts_with("TicTacToe(1); move(0,0,"));
}

fn missing_tool(extension: &str, variable: &str) {
    let workspace = Workspace::new();
    workspace.write(format!("mine.{extension}"), Snippets::of(extension).right_class());
    let script = format!("{variable}=no-such-tool ttt-judge run --solution mine.{extension}");
    workspace.run(&script).shows(2, &["no-such-tool", "install", variable]);
}
