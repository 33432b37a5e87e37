//! What keeps a gate from being green by accident: `--strict`, `--alternating` and the hints.

use serde_json::json;

use crate::built_in;
use crate::workspace::*;

const OUT_OF_TURN: &str = "n: 3\nmoves: 0 0 1, 0 1 1, 0 2 1\nexpected: 0 0 1";

#[test]
fn strict_makes_whatever_is_passed_over_an_invalid_case_in_every_format() {
    let traps = [
        ("cp cases/a.yaml cases/b.ymal", "cases/b.ymal"),
        ("cp cases/a.yaml cases/b.json", "cases/b.json"),
        ("cp cases/a.yaml cases/.b.yaml", "cases/.b.yaml"),
        ("mkdir cases/.more; cp cases/a.yaml cases/.more", "cases/.more"),
        ("mkdir -p cases/.old/a/b/c; cp cases/a.yaml cases/.old/a/b/c", "cases/.old"),
        ("cp cases/a.yaml cases/b.yaml.bak", "cases/b.yaml.bak"),
        ("mkdir cases/shared", "cases/shared"),
        ("mkdir cases/shared; touch cases/shared/.git", "cases/shared"),
    ];
    for (trap, path) in traps {
        let workspace = Workspace::new();
        workspace.write("cases/a.yaml", RIGHT_CASE);
        workspace.run(trap);
        workspace.run("ttt-judge cases").shows(0, &[&format!("Passed over {path}: ")]);
        assert_eq!(workspace.report("cases")["passed_over"], json!([path]));
        for format in ["human", "json", "junit", "github"] {
            workspace.run(&format!("ttt-judge cases --strict --format {format}")).shows(2, &[path]);
        }
        let report = workspace.report("cases --strict");
        assert_eq!([&report["passed"], &report["invalid"]], [1, 1]);
        workspace.run(&format!("ttt-judge cases --strict --skip {path}")).shows(0, &[]);
    }
}

#[test]
fn a_misplaced_case_is_known_by_its_keys_wherever_and_however_they_stand() {
    let long = format!("moves:\n{}n: 100", "  - [0, 0, 1]\n".repeat(1000));
    let texts =
        ["n     : 1\rmoves : 0 0 1", "{'N' : 1, \"moves\" : []}", "moves: 0\nexpected: 1", &long];
    for text in texts {
        for name in ["cases/b.ymal", "cases/.old/b.yaml"] {
            let workspace = Workspace::new();
            workspace.write("cases/a.yaml", RIGHT_CASE);
            workspace.write(name, text);
            workspace.run("ttt-judge cases --strict").shows(2, &["passes over nothing"]);
        }
    }
}

#[test]
fn only_cases_are_counted_as_cases() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    let run = "mkdir cases/moved; ttt-judge cases --strict --filter a.yaml --filter nothing";
    let words = ["empty; delete it", "passed 1 of 1 case in", "but the suite has 2 problems"];
    workspace.run(run).shows(2, &words);
    workspace.run("ttt-judge list --strict").shows(2, &["cases (1 case)", "1 case in 1 topic"]);
}

#[test]
fn strict_allows_notes_and_the_files_of_tools() {
    let workspace = Workspace::new();
    let backups = ["a.yaml~", "#a.yaml#", "a.yaml.~1~", "a.yaml.bak", "a.yaml.orig"];
    for name in ["a.yaml", "README.md", "._a.yaml", ".git/a.yaml"].into_iter().chain(backups) {
        workspace.write(format!("cases/{name}"), RIGHT_CASE);
    }
    for name in ["notes/todo.txt", "later/.gitkeep", ".github/workflows/ci.yml", ".yamllint.yaml"] {
        workspace.write(format!("cases/{name}"), "on: push");
    }
    workspace.run("ttt-judge cases --strict").shows(0, &["passed 1 of 1"]);
}

#[test]
fn a_filter_that_matches_nothing_is_named_and_fails_a_strict_run() {
    let workspace = Workspace::new();
    workspace.write("cases/rows/a.yaml", RIGHT_CASE);
    workspace.write("cases/columns/b.yaml", WRONG_CASE);
    for cases in ["submit cases", "submit cases/rows/a.yaml"] {
        let run = format!("ttt-judge {cases} --filter rows --filter colums");
        workspace.run(&run).shows(0, &["--filter colums matched no case"]);
        workspace.run(&format!("{run} --strict")).shows(2, &["--filter colums matched no case"]);
    }
    let audit = "ttt-judge audit cases --strict --filter rows --filter colums";
    workspace.run(audit).shows(2, &["--filter colums matched no case"]);
}

#[test]
fn a_filter_matches_a_path_as_a_shell_completes_it() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("cases/vendor2/b.yaml", RIGHT_CASE);
    workspace.run("mkdir cases/vendor .git");
    for cases in ["", "cases", "./cases/", "\"$PWD/cases\""] {
        for vendor in ["cases/vendor/", "./cases/vendor/", "\"$PWD/cases/vendor/\""] {
            workspace
                .run(&format!("ttt-judge {cases} --strict --skip {vendor}"))
                .shows(0, &["2 of 2"]);
        }
        let filter =
            format!("ttt-judge {cases} --strict --skip ./cases/vendor --filter ./cases/a.yaml");
        workspace.run(&filter).shows(0, &["1 of 1"]);
    }
    workspace.run("cd cases; ttt-judge --filter ./vendor2/").shows(0, &["1 of 1"]);
    workspace.run("ttt-judge cases/*/*.yaml --filter ./cases/vendor2/").shows(0, &["1 of 1"]);
}

#[test]
fn a_path_names_that_file_or_folder_alone() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("cases/slow/a.yaml", RIGHT_CASE);
    workspace.write("cases/slow-path/b.yaml", WRONG_CASE);
    workspace.run("mkdir .git");
    for cases in ["", "cases", "./cases"] {
        for slow in ["cases/slow", "./cases/slow", "\"$PWD/cases/slow\"", "cases/../cases/slow"] {
            workspace
                .run(&format!("ttt-judge {cases} --strict --skip {slow}"))
                .shows(1, &["1 of 2"]);
            workspace.run(&format!("ttt-judge {cases} --filter {slow}")).shows(0, &["1 of 1"]);
        }
    }
    workspace.run("cd cases; ttt-judge --skip slow").shows(0, &["1 of 1"]);
    workspace.run("cd cases/slow; ttt-judge --filter ../slow-path/").shows(1, &["0 of 1"]);
    workspace
        .run("mkdir cases/slow/in; cd cases/slow/in; ttt-judge --skip ../")
        .shows(1, &["1 of 2"]);
}

#[test]
fn a_skip_that_matches_nothing_is_named_and_fails_no_run() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("cases/b.ymal", RIGHT_CASE);
    let run = workspace.run("ttt-judge cases --strict --skip b.ymal --skip slwo");
    run.shows(0, &["--skip slwo matched no case."]);
    assert!(!workspace.run("ttt-judge cases --skip b.ymal").stdout.contains("matched no"));
}

#[test]
fn folders_above_the_suite_match_no_filter() {
    let workspace = Workspace::new();
    for suite in ["cases", "mine"] {
        workspace.write(format!("slow-tests/{suite}/quick/a.yaml"), RIGHT_CASE);
        workspace.write(format!("slow-tests/{suite}/slow/b.yaml"), WRONG_CASE);
        for root in [format!("\"$PWD\"/slow-tests/{suite}"), format!("slow-tests/{suite}/*")] {
            for flag in ["--skip slow", &format!("--filter slow-tests/{suite}/qu")] {
                workspace.run(&format!("ttt-judge {root} {flag}")).shows(0, &["1 of 1"]);
            }
        }
    }
    workspace.run("ttt-judge slow-tests/cases/quick --filter cases").shows(0, &["1 of 1"]);
}

#[test]
fn a_run_says_how_many_cases_its_flags_left_out() {
    let workspace = Workspace::new();
    for name in ["rows/a", "rows/swipe/b", "rows/wip/c", "other"] {
        workspace.write(format!("cases/{name}.yaml"), RIGHT_CASE);
    }
    workspace.write("cases/rows/thrice.yaml", OUT_OF_TURN);
    let flags = "cases --filter rows --skip wip --alternating";
    let counts =
        "--filter left out 1 case. --skip left out 2 cases. --alternating left out 1 case.";
    workspace.run(&format!("ttt-judge {flags}")).shows(0, &[counts]);
    assert_eq!(workspace.report(flags)["left_out"], 4);
    assert_eq!(workspace.report("cases")["left_out"], 0);
}

#[test]
fn every_mismatch_in_a_run_gets_its_diff() {
    for mismatches in [1, 3, 4, 30] {
        let workspace = Workspace::new();
        workspace.write("cases/right.yaml", RIGHT_CASE);
        for n in 2..2 + mismatches {
            let case = format!("n: {n}\nmoves: 0 {} 1\nexpected: 2", n - 1);
            workspace.write(format!("cases/{n}.yaml"), case);
        }
        let printed = workspace.run("ttt-judge cases").shows(1, &[]).stdout;
        for n in 2..2 + mismatches {
            let call = format!("move(0, {}, 1)", n - 1);
            for row in [format!("\n-     1  {call}  2"), format!("\n+     1  {call}  0")] {
                assert!(printed.contains(&row), "no {row:?} in:\n{printed}");
            }
        }
    }
}

#[test]
fn cases_at_hand_are_not_silently_replaced_by_the_built_in_suite() {
    let workspace = Workspace::new();
    workspace.write("a.yaml", WRONG_CASE);
    workspace.run("ttt-judge").shows(0, &["the cases here were not judged"]);
    workspace.run("ttt-judge --strict").shows(2, &["the cases here were not judged"]);
    workspace.run("ttt-judge fix").shows(2, &["there is no ./cases"]);
}

#[test]
fn alternating_goes_by_the_game_and_keeps_invalid_cases() {
    let workspace = Workspace::new();
    workspace.write("cases/free-order/in-turn.yaml", RIGHT_CASE);
    workspace.write("cases/o-starts.yaml", "n: 1\nmoves: 0 0 2\nexpected: 2");
    workspace.write("cases/thrice.yaml", OUT_OF_TURN);
    workspace.write("cases/z.yaml", "junk");
    let report = workspace.report("--alternating");
    assert_eq!(verdicts(&report), ["accepted", "invalid-case"]);
    assert_eq!(report["cases"][0]["path"], "cases/free-order/in-turn.yaml");
    workspace.run("ttt-judge cases/thrice.yaml --alternating").shows(2, &["no case is left"]);
}

#[test]
#[ignore = "long"]
fn a_class_that_insists_on_turns_is_told_of_alternating() {
    let Some(workspace) = Workspace::with_python() else { return };
    let insists = "if getattr(self, 'last', 0) == player: return -1\nself.last = player";
    workspace.python_class("a.py", "", insists);
    let screen = workspace.run("ttt-judge --solution a.py -q").shows(1, &["--alternating"]).stdout;
    assert!(!screen.contains("must return the integer"), "{screen}");
    let out_of_turn = built_in::in_topic("free-order");
    let left_out = format!("left out {out_of_turn} cases");
    workspace.run("ttt-judge --solution a.py --alternating").shows(0, &[&left_out]);
    workspace.run("ttt-judge debug --solution a.py --alternating").shows(0, &["Nothing to debug"]);
    let score = format!("{0} of {0}", built_in::cases() - out_of_turn);
    workspace.run("ttt-judge grade a.py --alternating").shows(0, &[&score]);
}

#[test]
fn add_and_fix_name_the_case_that_covers_a_new_one() {
    let workspace = Workspace::new();
    workspace.write("cases/old.yaml", OUT_OF_TURN);
    workspace
        .run("ttt-judge add cases/a.yaml 'TicTacToe(3); move(0,0,1), move(0,1,1)'")
        .shows(0, &["cases/a.yaml is the start of cases/old.yaml"]);
    workspace.write("cases/copy.yaml", "n: 3\nmoves: [[0, 0, 1], [0, 1, 1], [0, 2, 1]]");
    for fix in ["ttt-judge fix", "ttt-judge fix cases/copy.yaml"] {
        workspace.run(fix).shows(0, &["cases/copy.yaml is the same game as cases/old.yaml"]);
    }
    let other_board = workspace.run("ttt-judge add cases/b.yaml 'TicTacToe(4); move(0,0,1)'");
    assert!(!other_board.stderr.contains("old.yaml"), "{other_board:?}");
}
