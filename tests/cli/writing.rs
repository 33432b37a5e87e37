//! Commands that write files lose nothing.

use crate::built_in;
use crate::workspace::*;

const UNFINISHED: &str = "# mine\r\nn: 2\r\nmoves: 0 0 1, 0 1 1 # the top row\r\n";

#[test]
fn fix_fills_in_corrects_only_with_force_and_leaves_the_rest() {
    let workspace = Workspace::new();
    workspace.write("cases/new.yaml", UNFINISHED);
    workspace.write("cases/wrong.yaml", WRONG_CASE);
    for command in ["cases/new.yaml", "cases/wrong.yaml", "referee < cases/new.yaml"] {
        assert!(
            workspace.run(&format!("ttt-judge {command} 2>&1")).stdout.contains("ttt-judge fix")
        );
    }
    workspace.run("ttt-judge fix").shows(1, &["cases/wrong.yaml", "--force", "move(0, 0, 1)"]);
    assert_eq!(workspace.read("cases/new.yaml"), format!("{UNFINISHED}expected: [0, 1]\r\n"));
    assert_eq!(workspace.read("cases/wrong.yaml"), WRONG_CASE);
    workspace.run("ttt-judge fix --force").shows(0, &[]);
    assert_eq!(workspace.read("cases/wrong.yaml"), RIGHT_CASE);

    let extended = "n: 2\nmoves: 0 0 1, 0 1 1\nexpected:\n- 0\nname: Last\n";
    workspace.write("extended.yaml", extended);
    workspace.run("ttt-judge fix extended.yaml").shows(2, &["has 1 result", "fix --force"]);
    assert_eq!(workspace.read("extended.yaml"), extended);
    workspace.run("ttt-judge fix --force extended.yaml").shows(0, &[]);
    assert_eq!(workspace.read("extended.yaml"), extended.replace("\n- 0", " [0, 1]"));
    workspace.write("noted.yaml", "n: 1\nmoves: 0 0 1\nexpected:\n- 0 # mine\n- 1");
    workspace.run("ttt-judge fix --force noted.yaml").shows(2, &["edit it by hand"]);

    let illegal = "n: 1\nmoves: [[0, 5, 1]]\n";
    workspace.write("cases/illegal.yaml", illegal);
    workspace.write("cases/locked.yaml", UNFINISHED);
    workspace
        .run("chmod 444 cases/locked.yaml; ttt-judge fix --force")
        .shows(2, &["off the board", "read-only"]);
    assert_eq!(workspace.read("cases/illegal.yaml"), illegal);
    assert_eq!(workspace.read("cases/locked.yaml"), UNFINISHED);
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_link_stays_a_link() {
    let workspace = Workspace::new();
    workspace.write("real.yaml", UNFINISHED);
    let script = "chmod 600 real.yaml; ln -s real.yaml link.yaml; ttt-judge fix link.yaml &&
                  ttt-judge add real.yaml '1 1\n0 0 2' --force && test -L link.yaml && ls -l real.yaml";
    workspace.run(script).shows(0, &["-rw-------"]);
}

#[test]
fn init_writes_a_starter_beside_edited_cases_and_replaces_nothing_unnamed() {
    let workspace = Workspace::new();
    workspace.run("ttt-judge init; rm -r cases/hidden/tiny");
    let samples = ["cases/samples/1.yaml", "cases/samples/2.yaml"];
    samples.iter().for_each(|sample| workspace.write(sample, RIGHT_CASE));
    workspace.run("ttt-judge init --lang python").shows(0, &["Left cases as it is"]);
    workspace.write("solution.py", "mine");
    workspace.run("ttt-judge init --lang python").shows(2, &["error: solution.py", "--force"]);
    workspace.run("ttt-judge init --lang python --force").shows(0, &[]);
    assert!(workspace.read("solution.py").contains("class TicTacToe"));
    assert_eq!(samples.map(|sample| workspace.read(sample)), [RIGHT_CASE; 2]);
    assert!(!workspace.path("cases/hidden/tiny").exists());

    let restored = format!("Wrote {} cases", built_in::in_topic("tiny"));
    workspace.run("ttt-judge init").shows(0, &[&restored, "Left 2 edited cases alone"]);
    assert_eq!(samples.map(|sample| workspace.read(sample)), [RIGHT_CASE; 2]);

    workspace.write("solution.py", "mine");
    workspace.run("ttt-judge init --force").shows(0, &[]);
    assert_ne!(workspace.read(samples[0]), RIGHT_CASE);
    assert_eq!(workspace.read("solution.py"), "mine");
}

#[test]
fn two_outputs_may_not_share_a_file() {
    let workspace = Workspace::new();
    for flags in ["stress --save x.yaml --junit ./x.yaml", "submit --html x.yaml --junit x.yaml"] {
        workspace.run(&format!("ttt-judge {flags} --force")).shows(2, &["x.yaml"]);
        assert!(!workspace.path("x.yaml").exists());
    }
}

#[test]
fn a_report_replaces_only_an_earlier_one_and_never_stays_green() {
    for flag in ["--junit", "--html"] {
        let workspace = Workspace::new();
        workspace.write("notes", "mine");
        workspace.run(&format!("ttt-judge run {flag} notes")).shows(2, &["--force"]);
        assert_eq!(workspace.read("notes"), "mine");
        workspace.run(&format!("ttt-judge run {flag} report")).shows(0, &[]);
        workspace.run(&format!("ttt-judge run {flag} report --solution gone.py")).shows(2, &[]);
        assert!(workspace.read("report").contains("gone.py: cannot read"));
    }
}

#[test]
fn export_warns_of_files_that_it_did_not_write() {
    Workspace::new()
        .run("ttt-judge export out && ttt-judge export out --filter samples --force")
        .shows(
            0,
            &[&format!("{} test files", 2 * (built_in::cases() - built_in::in_topic("samples")))],
        );
}

#[test]
fn a_refusal_counts_the_files_that_it_does_not_name() {
    let export = "ttt-judge export out --filter samples";
    Workspace::new().run(&format!("{export}; {export}")).shows(2, &["4 files", "there is 1 more"]);
}

#[test]
fn a_split_hard_link_is_mentioned() {
    let workspace = Workspace::new();
    workspace.write("a.yaml", UNFINISHED);
    workspace.run("ln a.yaml b.yaml; ttt-judge fix a.yaml").shows(0, &["a.yaml was a hard link"]);
}

#[test]
fn fix_never_writes_over_a_save() {
    let workspace = Workspace::new();
    workspace.full_board("full.yaml");
    let long = workspace.run("sed '/^expected/,$d' full.yaml").stdout;
    workspace.write("a.yaml", long + &"# padding\n".repeat(300_000));
    // The save comes as soon as the file has been read.
    let mut judge = workspace.command("exec ttt-judge fix a.yaml > out 2>&1").spawn().unwrap();
    let has_read_it = || {
        let io = std::fs::read_to_string(format!("/proc/{}/io", judge.id())).unwrap_or_default();
        io.split_whitespace().nth(1).is_none_or(|bytes| bytes.parse::<u64>().unwrap() > 3_000_000)
    };
    while !has_read_it() {}
    workspace.write(".next", RIGHT_CASE);
    std::fs::rename(workspace.path(".next"), workspace.path("a.yaml")).unwrap();
    judge.wait().unwrap();
    assert_eq!(workspace.read("a.yaml"), RIGHT_CASE, "{}", workspace.read("out"));
}

#[test]
fn add_reads_a_pasted_example_or_a_case_and_names_a_twin() {
    let workspace = Workspace::new();
    let example = "Example 2:\nTicTacToe(2); move(0,0,1), move(1,1,2), move(0,1,1).\n\
                   Expected output: [0, 0, 1].";
    workspace.write("example", example);
    workspace
        .run("ttt-judge init; ttt-judge add cases/a.yaml < example")
        .shows(0, &["cases/a.yaml is the same game as cases/"]);
    workspace.run("ttt-judge referee < cases/a.yaml").shows(0, &["0\n0\n1\n"]);
    workspace.run("ttt-judge run --game - < cases/a.yaml").shows(0, &["Accepted"]);
    workspace.write("wrong", WRONG_CASE);
    workspace.run("ttt-judge add cases/b.yaml < wrong").shows(2, &["contradict"]);
    workspace.write("illegal", r#"{"n": 1, "moves": [[0, 5, 1]], "expected": [0]}"#);
    workspace.run("ttt-judge add cases/b.yaml < illegal").shows(2, &["off the board"]);
}

#[test]
fn add_keeps_the_name_and_the_description_of_a_case() {
    let workspace = Workspace::new();
    workspace.write("old.yaml", format!("name: Tiny\ndescription: One cell\n{RIGHT_CASE}"));
    workspace.run("ttt-judge add a.yaml < old.yaml").shows(0, &[]);
    assert!(workspace.read("a.yaml").starts_with("name: Tiny\ndescription: One cell\n"));
    workspace.run("ttt-judge add b.yaml --name Other < old.yaml").shows(0, &[]);
    assert!(workspace.read("b.yaml").starts_with("name: Other\ndescription: One cell\n"));
}

#[test]
#[ignore = "long"]
fn add_and_fix_write_no_line_of_more_than_80_columns() {
    for length in [20, 24, 25, 26, 90] {
        let workspace = Workspace::new();
        let moves: String = (0..length).map(|col| format!("  - [0, {col}, 1]\n")).collect();
        workspace.write("fixed.yaml", format!("n: 100\nmoves:\n{moves}"));
        workspace
            .run("ttt-judge fix fixed.yaml && ttt-judge add added.yaml < fixed.yaml")
            .shows(0, &[]);
        for text in [workspace.read("fixed.yaml"), workspace.read("added.yaml")] {
            assert!(text.lines().all(|line| line.len() <= 80), "{text}");
        }
    }
}
