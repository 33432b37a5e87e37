//! `audit`.

use serde_json::{Value, json};

use crate::built_in;
use crate::screen::screen_after;
use crate::workspace::*;

/// Put at the start of `move`, this makes a bug that the shipped suite misses.
const RARE_BUG: &str = "if (self.n, row, col) == (3, 0, 1) and sum(map(abs, self.rows)) == 0 \
                        and player == 2 and any(self.cols): return 2";

fn audit(workspace: &Workspace, arguments: &str, code: i32) -> Value {
    workspace.run(&format!("ttt-judge audit {arguments} --format json")).shows(code, &[]).json()
}

fn bug<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["bugs"].as_array().unwrap().iter().find(|bug| bug["name"] == name).expect(name)
}

fn with_samples(workspace: Workspace) -> Workspace {
    workspace.run("ttt-judge init; rm -r cases/hidden");
    workspace
}

#[test]
fn the_shipped_suite_catches_every_bug() {
    let strong = format!("Strong: {} cases", built_in::cases());
    Workspace::new().run("ttt-judge audit").shows(0, &["Worth keeping", &strong]);
}

#[test]
#[ignore = "long"]
fn the_shipped_suite_is_strong_in_turns_too_and_at_any_jobs() {
    let workspace = Workspace::new();
    let report = audit(&workspace, "-j 1", 0);
    let bugs = |report: &Value| report["bugs"].as_array().unwrap().len();
    assert_eq!([&report["caught"], &report["missed"]], [bugs(&report), 0]);
    assert_eq!(bug(&report, "the winner is told by the move's number")["caught"], true);
    assert_eq!(audit(&workspace, "-j 7", 0), report);
    let in_turns = audit(&workspace, "--alternating", 0);
    assert!(in_turns["caught"] == bugs(&in_turns) && (1..bugs(&report)).contains(&bugs(&in_turns)));
}

#[test]
#[ignore = "long"]
fn one_save_makes_the_samples_a_suite_that_passes() {
    let workspace = with_samples(Workspace::new());
    workspace.write("cases/found/a-hard-coded-3.yaml", RIGHT_CASE);
    let weak = audit(&workspace, "cases --save cases/found", 1);
    let saved = weak["saved"].as_array().unwrap();
    assert!(!saved.is_empty() && saved.len() < weak["missed"].as_u64().unwrap() as usize, "{weak}");
    assert_eq!(workspace.read("cases/found/a-hard-coded-3.yaml"), RIGHT_CASE);
    let strong = audit(&workspace, "cases --strict --save cases/found", 0);
    assert_eq!([&strong["saved"], &strong["redundant"]], [&json!([]); 2]);
    let grown = workspace.report("cases --strict");
    assert!(grown["verdict"] == "accepted" && grown["passed"].as_u64() <= Some(150));

    if !has_python() {
        return;
    }
    let slips = [
        "if player == 1 and self.cols[col] == self.n - 1 > 1: return 0",
        "if player == 2 and row == col and self.n == 5: return 0",
        "if self.n == 4 and row == col == 2: self.anti += 1 if player == 1 else -1",
    ];
    for slip in slips {
        workspace.python_class("a.py", "", slip);
        workspace.run("ttt-judge cases --solution a.py").shows(1, &["Wrong Answer: a.py"]);
    }
}

#[test]
fn a_weak_suites_report_groups_its_gaps_and_ends_in_one_screen() {
    let workspace = with_samples(Workspace::new());
    let Some(screen) = screen_after(&workspace, "ttt-judge audit cases") else { return };
    assert_eq!(screen.matches("MISSED").count(), 5, "{screen}");
    let parts =
        ["bugs that overlook a win\n", "Start with a game with n = 3", "To write the missing"];
    assert!(parts.iter().all(|part| screen.contains(part)), "{screen}");
}

#[test]
fn an_error_is_all_that_the_report_shows() {
    for format in ["human", "github"] {
        let run = format!("ttt-judge audit csaes --format {format}");
        let printed = Workspace::new().run(&run).shows(2, &["csaes"]).stdout;
        assert!(
            !printed.to_lowercase().contains("missed") && printed.lines().count() < 5,
            "{printed}"
        );
    }
}

#[test]
#[ignore = "long"]
fn following_the_advice_keeps_the_suite_whole_and_makes_it_strong() {
    // Only a 1 × 1 board catches one of the bugs, whatever other cases the suite may gain.
    let weakened = "--skip n1-";
    let runs = [
        format!("ttt-judge audit {weakened}"),
        format!("ttt-judge init; ttt-judge audit --filter hidden --strict {weakened}"),
        format!("ttt-judge init; ttt-judge audit --filter cases/hidden/ {weakened}"),
        format!(
            "ttt-judge init; ttt-judge audit --filter samples/1.yaml --filter hidden/ {weakened}"
        ),
        format!("ttt-judge init; ttt-judge audit --filter 1.yaml --filter den/ {weakened}"),
        format!("ttt-judge init .; ttt-judge audit cases/samples/1.yaml --built-in {weakened}"),
    ];
    for run in runs {
        let workspace = Workspace::new();
        let follow = |outcome: Outcome, label: &str| {
            workspace.run(outcome.stdout.rsplit_once(label).unwrap().1.lines().next().unwrap())
        };
        let saving = follow(workspace.run(&run), "To write the missing case: ");
        follow(saving.shows(1, &["Saved "]), "Next: ").shows(0, &["Strong"]);
        assert!(
            workspace.report("cases")["passed"].as_u64() >= Some(built_in::cases() as u64),
            "{run}"
        );
    }
}

#[test]
#[ignore = "long"]
fn a_case_that_the_filters_leave_out_is_saved_once_and_said_to_be_left_out() {
    let workspace = Workspace::new();
    let run = "ttt-judge audit --skip n1- --skip wip --save wip";
    for _ in 0..2 {
        workspace.run(run).shows(1, &["narrow --skip"]);
    }
    assert_eq!(workspace.path("wip").read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "long"]
fn a_solution_that_is_passed_over_fails_a_strict_audit_or_one_that_names_it() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("wrong/a.py", "", "return 0");
    workspace.write("wrong/README.md", "Each gets move(row, col, player) wrong.");
    workspace.write("wrong/notes.txt", "To do.");
    let quiet = workspace.run("cp wrong/a.py wrong/a.py~; ttt-judge audit --wrong wrong --strict");
    assert!(!quiet.shows(0, &[]).stdout.contains("Passed over"));
    workspace.python_class("wrong/b.pyy", "", "return 0");
    workspace.run("ttt-judge audit --wrong wrong").shows(0, &["Passed over wrong/b.pyy"]);
    workspace.run("ttt-judge audit --wrong wrong --strict").shows(2, &["wrong/b.pyy"]);
    workspace.run("ttt-judge debug --solution wrong/a.py").shows(0, &[]);
    workspace.run("ttt-judge audit --wrong wrong/debug_a.py").shows(2, &["debug` wrote it"]);
}

#[test]
#[ignore = "long"]
fn a_catch_that_does_not_repeat_is_no_catch() {
    let Some(workspace) = Workspace::with_python() else { return };
    let fails_once = "if not os.path.exists(MARK): open(MARK, 'w').close(); return 7";
    let top = format!("import os\nMARK = {:?}", workspace.path("mark"));
    workspace.python_class("a.py", &top, fails_once);
    workspace.run("ttt-judge audit --wrong a.py").shows(1, &["MISSED  a.py", "not repeatable"]);
}

#[test]
#[ignore = "long"]
fn a_case_that_fails_at_another_move_each_time_is_no_catch() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.run("ttt-judge init; rm -r cases/hidden cases/samples/2.yaml");
    let top = format!(
        "import os\nMARK = {:?}\nWRONG_CELL = (2, 2) if os.path.exists(MARK) else (0, 2)",
        workspace.path("mark")
    );
    let fails = "if (row, col) == WRONG_CELL: open(MARK, 'w').close(); return 7";
    workspace.python_class("a.py", &top, fails);
    let report = audit(&workspace, "cases --wrong a.py", 1);
    assert!(bug(&report, "a.py")["message"].as_str().unwrap().contains("not repeatable"));
}

#[test]
#[ignore = "long"]
fn a_crash_at_another_move_each_time_is_no_catch_and_state_that_leaks_is_one() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("cases/a.yaml", "n: 3\nmoves: 0 0 1, 0 1 2, 0 2 1\nexpected: 0 0 0");
    let top = "import os\nCOL = int(os.path.exists('mark'))\nopen('mark', 'w')";
    workspace.python_class("a.py", top, "assert col != COL + 1");
    let report = audit(&workspace, "cases --wrong a.py", 1);
    assert!(bug(&report, "a.py")["message"].as_str().unwrap().contains("not repeatable"));

    workspace.fixture("wrong-answer/leaks_state.py", "leaks.py");
    assert_eq!(
        bug(&audit(&workspace, "--built-in --wrong leaks.py", 0), "leaks.py")["caught"],
        true
    );
}

#[test]
#[ignore = "long"]
fn a_limit_hides_no_bug_and_is_named_if_nothing_else_catches_the_solution() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.run("ttt-judge init");
    let hangs = "if self.n >= 5: time.sleep(600)";
    workspace.python_class("slow.py", "", hangs);
    let corners =
        "self.corners = getattr(self, 'corners', 0) + (row % 3 == col % 3 == 0 and player == 2)
if self.n == self.corners == 4: return 2";
    workspace.python_class("hidden.py", "", &format!("{hangs}\n{corners}"));
    let flags = "cases --alternating --time-limit 0.3";

    let slow = audit(&workspace, &format!("{flags} --wrong slow.py"), 0);
    assert_eq!(bug(&slow, "slow.py")["only_by_limit"], true);
    let run = format!("ttt-judge audit {flags} --wrong slow.py");
    workspace.run(&run).shows(0, &["slow.py: Only the time limit caught it, at n = 5."]);

    let hidden = audit(&workspace, &format!("{flags} --wrong hidden.py --save cases/found"), 1);
    assert!(bug(&hidden, "hidden.py")["game"].as_str().unwrap().starts_with("TicTacToe(4);"));
    let cured = audit(&workspace, &format!("{flags} --wrong hidden.py"), 0);
    assert_eq!(bug(&cured, "hidden.py"), &json!({"name": "hidden.py", "caught": true}));
}

#[test]
#[ignore = "long"]
fn a_long_case_on_a_smaller_board_catches_a_solution_that_limits_stop_first() {
    let Some(workspace) = Workspace::with_python() else { return };
    let deeds = "if self.n > 40: time.sleep(600)
self.moves = getattr(self, 'moves', 0) + 1
if self.moves > 1000: return 7";
    workspace.python_class("a.py", "", deeds);
    let report = audit(&workspace, "--wrong a.py --time-limit 0.3", 0);
    assert_eq!(bug(&report, "a.py"), &json!({"name": "a.py", "caught": true}));
}

#[test]
#[ignore = "long"]
fn a_saved_case_rejects_the_solution_and_is_missed_when_it_is_deleted() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.run("ttt-judge init");
    workspace.python_class("wrong/rare.py", "", RARE_BUG);
    workspace.python_class("wrong/plain.py", "", "return 0");
    workspace.run("ttt-judge cases --solution wrong/rare.py").shows(0, &[]);
    let screen =
        workspace.run("ttt-judge audit cases --wrong wrong").shows(1, &["MISSED  wrong/rare"]);
    let save = screen.stdout.split("To write the missing case: ").nth(1).unwrap();
    workspace.run(save.lines().next().unwrap()).shows(1, &["Saved cases/found/rare.yaml"]);
    workspace.run("ttt-judge cases --solution wrong/rare.py").shows(1, &["cases/found/rare.yaml"]);

    let report = audit(&workspace, "cases --wrong wrong", 0);
    assert_eq!(bug(&report, "wrong/rare.py")["only_case"], "cases/found/rare.yaml");
    assert_eq!(bug(&report, "wrong/plain.py"), &json!({"name": "wrong/plain.py", "caught": true}));
    let gate = "rm cases/found/*; ttt-judge audit cases --wrong wrong --format github";
    workspace.run(gate).shows(1, &["::error file=wrong/rare.py,title=Missed bug::"]);
}

#[test]
#[ignore = "long"]
fn the_only_case_to_catch_a_bug_is_the_one_whose_loss_is_noticed() {
    let workspace = Workspace::new();
    workspace.run("ttt-judge init; echo junk > cases/a.yaml");
    let report = audit(&workspace, "", 2);
    let mut bugs = report["bugs"].as_array().unwrap().iter();
    let (name, only) =
        bugs.find_map(|it| it["name"].as_str().zip(it["only_case"].as_str())).unwrap();
    let without = audit(&workspace, &format!("--skip cases/a.yaml --skip {only}"), 1);
    assert_eq!(bug(&without, name)["caught"], false);
}

#[test]
fn a_repeat_or_a_start_of_another_case_is_only_reported() {
    let workspace = Workspace::new();
    let cases = [
        ("a", "n: 17\nmoves: 5 0 2\nexpected: 0"),
        ("b", "n: 17\nmoves: 5 0 2, 5 1 2\nexpected: 0 0"),
        ("c", "n: 17\nmoves: [[5, 0, 2], [5, 1, 2]]\nexpected: [0, 0]"),
        ("d", "n: 18\nmoves: 5 0 2\nexpected: 0"),
    ];
    cases.iter().for_each(|(name, case)| workspace.write(format!("mine/{name}.yaml"), case));
    let redundant = &audit(&workspace, "mine --built-in", 0)["redundant"];
    let covered = |path| json!({"path": path, "covered_by": "mine/b.yaml"});
    assert_eq!(redundant, &json!([covered("mine/a.yaml"), covered("mine/c.yaml")]));
}

#[test]
fn of_a_sample_and_its_copy_it_is_the_copy_that_adds_nothing() {
    let workspace = with_samples(Workspace::new());
    workspace.write("cases/mine.yaml", workspace.read("cases/samples/1.yaml"));
    workspace.write("cases/samples/start.yaml", "n: 9\nmoves: 0 0 1\nexpected: 0");
    workspace.write("cases/longer.yaml", "n: 9\nmoves: 0 0 1, 0 1 2\nexpected: 0 0");
    let copy = "Adds nothing: cases/mine.yaml is the same game as cases/samples/1.yaml";
    let report = workspace.run("ttt-judge audit").shows(1, &[copy]).stdout;
    assert_eq!(report.matches("Adds nothing").count(), 1, "{report}");
}

#[test]
#[ignore = "long"]
fn a_wrong_case_or_a_solution_that_cannot_play_is_an_error_and_no_catch() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("cases/wrong.yaml", WRONG_CASE);
    let report = audit(&workspace, "cases --save found", 2);
    assert_eq!((&report["caught"], &report["errors"][0]["line"]), (&json!(0), &json!(3)));
    assert!(!workspace.path("found").exists());

    workspace.write("syntax.py", "def (");
    workspace.python_class("load.py", "import absent", "return 0");
    workspace.python_class("mute.py", "", "import absent");
    let solutions = [
        ("syntax.py", "not compile"),
        ("load.py", "not load"),
        ("mute.py", "answered no move: ModuleNotFoundError"),
        ("no.py", "no.py"),
    ];
    for (file, cause) in solutions {
        let run = format!("ttt-judge audit --built-in --skip wrong --wrong {file}");
        assert!(!workspace.run(&run).shows(2, &[cause]).stdout.contains("Strong"));
    }
    workspace.run("mkdir none; ttt-judge audit --wrong none").shows(2, &["holds no solution"]);
}

#[test]
#[ignore = "long"]
fn a_solution_that_fails_no_game_may_be_right() {
    let workspace = Workspace::new();
    workspace.fixture("designs/flat/counters.rs", "right.rs");
    workspace
        .run("ttt-judge audit --alternating --wrong right.rs --save found")
        .shows(1, &["MISSED  right.rs", "may be right", "944 of the 944 ways to win with n ≤ 8"]);
    assert!(!workspace.path("found").exists());
}
