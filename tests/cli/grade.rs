//! `grade`.

use serde_json::{Value, json};

use crate::workspace::*;

fn rows(outcome: &Outcome) -> Vec<Value> {
    let sheet: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let row = |row: &Value| json!([row["path"], row["verdict"], row["passed"], row["total"]]);
    sheet["solutions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn each_solution_gets_a_row_and_a_file_whatever_the_others_do() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("class/ann/solution.py", "", "pass");
    workspace.fixture("wrong-answer/else_if.py", "class/bo/solution.py");
    workspace.write("class/cy.py", "def (");
    workspace.write("class/notes.txt", "");
    workspace.run("ttt-judge grade class").shows(1, &["anti-diagonal", "1 other file"]);
    workspace.fixture("designs/flat/counters.go", "class/di.go");
    let outcome = workspace.run("GO=no-such-tool ttt-judge grade class --format json --out out");
    let expected = [
        json!(["class/ann/solution.py", "accepted", 270, 270]),
        json!(["class/bo/solution.py", "wrong-answer", 243, 270]),
        json!(["class/cy.py", "compile-error", 0, 270]),
        json!(["class/di.go", "skipped", 0, 270]),
    ];
    assert_eq!((outcome.code, rows(&outcome)), (2, expected.to_vec()));
    assert_eq!(std::fs::read_dir(workspace.path("out")).unwrap().count(), 4);
    assert!(workspace.read("out/bo-solution.py.txt").contains("Smallest of 27 failures"));
    workspace.run("ttt-judge grade class/ann").shows(0, &["Accepted"]);
}

#[test]
fn a_hang_on_one_size_costs_only_its_own_cases() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "if self.n == 2: time.sleep(600)");
    workspace.python_class("b.py", "", "time.sleep(600)");
    for (index, n) in [2, 2, 2, 2, 3, 4, 5, 6, 7].into_iter().enumerate() {
        workspace
            .write(format!("cases/{index}.yaml"), format!("n: {n}\nmoves: 0 0 1\nexpected: 0"));
    }
    let outcome = workspace.run("ttt-judge grade a.py b.py --time-limit 0.2 --format json");
    let expected = [json!(["a.py", "time-limit", 5, 9]), json!(["b.py", "time-limit", 0, 9])];
    assert_eq!(rows(&outcome), expected);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let Some(workspace) = Workspace::with_python() else { return };
    for name in ["=1+1.py", "é, \"b\".py"] {
        workspace.python_class(name, "", "pass");
    }
    let csv = workspace.run("ttt-judge grade *.py --format csv").shows(0, &[]).stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].starts_with("\u{feff}path,language,verdict,passed,total"), "{csv}");
    assert!(lines[1].starts_with("./=1+1.py,python,accepted,270,270"), "{csv}");
    assert!(lines[2].starts_with("\"é, \"\"b\"\".py\",python,"), "{csv}");
}
