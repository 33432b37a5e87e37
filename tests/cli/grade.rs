//! `grade`.

use serde_json::{Value, json};

use crate::built_in;
use crate::workspace::*;

fn rows(outcome: &Outcome) -> Vec<Value> {
    let sheet = outcome.json();
    let row = |row: &Value| json!([row["path"], row["verdict"], row["passed"], row["total"]]);
    sheet["solutions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
#[ignore = "long"]
fn each_solution_gets_a_row_and_a_file_whatever_the_others_do() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("class/ann/solution.py", "", "pass");
    workspace.fixture("wrong-answer/else_if.py", "class/bo/solution.py");
    workspace.write("class/cy.py", "def (");
    workspace.write("class/notes.txt", "");
    workspace.run("ttt-judge grade class").shows(1, &["anti-diagonal", "1 other file"]);
    workspace.fixture("designs/flat/counters.go", "class/di.go");
    let outcome = workspace.run("GO=no-such-tool ttt-judge grade class --format json --out out");
    let (all, alone) = (built_in::cases(), workspace.report("--solution class/bo/solution.py"));
    let expected = [
        json!(["class/ann/solution.py", "accepted", all, all]),
        json!(["class/bo/solution.py", "wrong-answer", alone["passed"], all]),
        json!(["class/cy.py", "compile-error", 0, all]),
        json!(["class/di.go", "skipped", 0, all]),
    ];
    assert_eq!((outcome.code, rows(&outcome)), (2, expected.to_vec()));
    assert_eq!(std::fs::read_dir(workspace.path("out")).unwrap().count(), 4);
    let label = format!("Smallest of {} failures", alone["failed"]);
    assert!(workspace.read("out/bo-solution.py.txt").contains(&label));
    workspace.run("ttt-judge grade class/ann").shows(0, &["Accepted"]);
}

#[test]
#[ignore = "long"]
fn a_hang_on_one_size_costs_only_its_own_cases() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "if self.n == 2: time.sleep(600)");
    workspace.python_class("b.py", "", "time.sleep(600)");
    for (index, n) in [2, 2, 2, 2, 3, 4, 5, 6, 7].into_iter().enumerate() {
        workspace
            .write(format!("cases/{index}.yaml"), format!("n: {n}\nmoves: 0 0 1\nexpected: 0"));
    }
    let outcome =
        workspace.run("ttt-judge grade a.py b.py --cases cases --time-limit 0.2 --format json");
    let expected = [json!(["a.py", "time-limit", 5, 9]), json!(["b.py", "time-limit", 0, 9])];
    assert_eq!(rows(&outcome), expected);
}

#[test]
#[ignore = "long"]
fn a_name_stays_text_in_a_spreadsheet() {
    let Some(workspace) = Workspace::with_python() else { return };
    for name in ["=1+1.py", "é, \"b\".py"] {
        workspace.python_class(name, "", "pass");
    }
    let csv = workspace
        .run("ttt-judge grade *.py --filter samples/1.yaml --format csv")
        .shows(0, &[])
        .stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].starts_with("\u{feff}path,language,verdict,passed,total"), "{csv}");
    assert!(lines[1].starts_with("./=1+1.py,python,accepted,1,1"), "{csv}");
    assert!(lines[2].starts_with("\"é, \"\"b\"\".py\",python,"), "{csv}");
}

/// Folders as a learning platform downloads them.
fn course() -> Option<Workspace> {
    let workspace = Workspace::with_python()?;
    workspace.python_class("all/ann/src/game.py", "", "pass");
    workspace.python_class("all/ann/test_game.py", "", "pass");
    workspace
        .write("all/ann/demo.py", "from src.game import TicTacToe\nTicTacToe(3).move(0, 0, 1)");
    workspace.write("all/ann/env/pyvenv.cfg", "");
    workspace.python_class("all/ann/env/lib/tool.py", "", "pass");
    workspace.write("all/ann/node_modules/a/index.js", "");
    workspace.python_class("all/bo/first.py", "", "return 0");
    workspace.python_class("all/bo/second.py", "", "pass");
    workspace.write("all/cy/solution.py.txt", "");
    workspace.write("all/cy/work.zip", "");
    workspace.python_class("all/ed/solution.py", "import absent_module", "pass");
    workspace.run("mkdir all/di");
    Some(workspace)
}

#[test]
fn by_folder_everyone_gets_one_row_about_the_file_that_defines_the_class() {
    let Some(workspace) = course() else { return };
    let outcome = workspace.run("ttt-judge grade all --by folder --filter samples --format json");
    let expected = [
        json!(["all/ann", "accepted", 2, 2]),
        json!(["all/bo", "accepted", 2, 2]),
        json!(["all/cy", "missing", 0, 2]),
        json!(["all/di", "missing", 0, 2]),
        json!(["all/ed", "runtime-error", 0, 2]),
    ];
    assert_eq!((outcome.code, rows(&outcome)), (1, expected.to_vec()));
    let sheet = outcome.json();
    let cell = |row: usize, key: &str| sheet["solutions"][row][key].as_str().unwrap();
    assert_eq!([cell(0, "file"), cell(1, "file")], ["all/ann/src/game.py", "all/bo/second.py"]);
    let remarks = [
        "first.py (0) and second.py (2)",
        "work.zip (an archive",
        "empty",
        "No module named 'absent_module'",
    ];
    for (row, words) in (1..).zip(remarks) {
        assert!(cell(row, "remark").contains(words), "{}", cell(row, "remark"));
    }
}

#[test]
#[ignore = "long"]
fn whatever_is_not_judged_is_named_in_every_format_and_packages_are_not_entered() {
    let Some(workspace) = course() else { return };
    let names = [
        "all/ann/env",
        "all/ann/node_modules",
        "all/cy/solution.py.txt",
        "all/cy/work.zip",
        "all/di",
    ];
    for format in ["human", "json", "csv"] {
        let run = format!("ttt-judge grade all --filter samples --format {format}");
        let outcome = workspace.run(&run).shows(1, &names);
        assert!(!outcome.stdout.contains("tool.py") && !outcome.stdout.contains("index.js"));
        assert_eq!(outcome.stdout.contains("work.zip"), format != "csv");
    }
    let named = workspace.run("ttt-judge grade all/cy/work.zip").shows(2, &["unpack it"]);
    assert!(!named.stdout.contains("--cmd"));
}

#[test]
fn json_lists_the_paths_that_were_passed_over() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("all/a.py", "", "assert row == 1");
    workspace.write("all/work.zip", "");
    let outcome = workspace.run("ttt-judge grade all --filter samples --format json");
    let sheet = outcome.json();
    assert_eq!(sheet["passed_over"], json!(["all/work.zip"]));
}

#[test]
fn feedback_can_be_followed_on_its_authors_machine() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("all/ann lee/a.py", "", "assert row == 1");
    workspace.write("secret/a.yaml", RIGHT_CASE);
    workspace.run("ttt-judge grade all --by folder --cases secret --out out");
    let feedback = workspace.read("out/ann lee.txt");
    assert!(!feedback.contains("all/") && !feedback.contains("(from "), "{feedback}");
    let rerun = feedback.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap();
    workspace.run(&format!("cd 'all/ann lee'; {rerun}")).shows(1, &["AssertionError"]);
}

#[test]
#[ignore = "long"]
fn new_columns_come_last_and_no_semicolon_starts_a_formula() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("all/a;=1+1/a.py", "", "return 'x;=1+1; \"@y'");
    workspace.python_class("all/b/b.py", "", "pass");
    let run = "ttt-judge grade all --by folder --complexity --filter samples --format csv";
    let csv = workspace.run(run).shows(1, &[]).stdout;
    let lines: Vec<&str> = csv.trim_start_matches('\u{feff}').lines().collect();
    assert_eq!(lines[0], "path,language,verdict,passed,total,remark,file,growth");
    assert!(
        lines[1]
            .split(';')
            .all(|cell| !cell.trim_start_matches([' ', '"']).starts_with(['=', '@'])),
        "{csv}"
    );
    // Which class it gets is for the benchmark to say.
    assert!(lines[1].ends_with("a.py,") && !lines[2].ends_with(','), "{csv}");
}

#[test]
fn feedback_cures_a_demo_and_shows_every_version() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("class/demo/main.py", "size = input('Size? ')", "pass");
    workspace.python_class("class/versions/old.py", "", "pass");
    workspace.python_class("class/versions/final.py", "", "return 0");
    workspace.run("ttt-judge grade class --by folder --filter samples --out notes").shows(1, &[]);
    let demo = workspace.read("notes/demo.txt");
    assert!(demo.contains("under `if __name__") && !demo.contains("--cmd"), "{demo}");
    let verdicts = ["Accepted: old.py", "Wrong Answer: final.py"];
    workspace.run("cat notes/versions.txt").shows(0, &verdicts);
}
