//! `audit`.

use serde_json::{Value, json};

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
fn the_shipped_suite_catches_every_bug_also_in_turns_and_at_any_jobs() {
    let workspace = Workspace::new();
    let report = audit(&workspace, "-j 1", 0);
    assert_eq!([&report["caught"], &report["missed"]], [62, 0]);
    assert_eq!(audit(&workspace, "-j 7", 0), report);
    assert_eq!(audit(&workspace, "--alternating", 0)["caught"], 59);
    workspace.run("ttt-judge audit").shows(0, &["may still be worth keeping", "Strong: 270 cases"]);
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
    assert_eq!(workspace.report("cases --strict")["verdict"], "accepted");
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
    let name = "four lines at once are no win";
    let skip = "--skip n5-x-completes-four-lines";
    let report = audit(&workspace, skip, 2);
    let only = bug(&report, name)["only_case"].as_str().unwrap();
    let without = audit(&workspace, &format!("{skip} --skip cases/a.yaml --skip {only}"), 1);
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
#[ignore = "long"]
fn a_wrong_case_or_a_solution_that_cannot_play_is_an_error_and_no_catch() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("cases/wrong.yaml", WRONG_CASE);
    let report = audit(&workspace, "cases --save found", 2);
    assert_eq!((&report["caught"], &report["errors"][0]["line"]), (&json!(0), &json!(3)));
    assert!(!workspace.path("found").exists());

    workspace.write("syntax.py", "def (");
    workspace.python_class("load.py", "import absent", "return 0");
    for (file, cause) in [("syntax.py", "not compile"), ("load.py", "not load"), ("no.py", "no.py")]
    {
        let run = format!("ttt-judge audit --built-in --skip wrong --wrong {file}");
        assert!(!workspace.run(&run).shows(2, &[cause]).stdout.contains("of 63 bugs"));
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
        .shows(1, &["MISSED  right.rs", "may be right"]);
    assert!(!workspace.path("found").exists());
}
