//! Names, paths and a solution's output stay text in every format.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::workspace::*;

const AWKWARD: &str =
    "\x1b[31m\n::warning::x ##[error]y \u{9b}\u{202e}\u{ffff}\x07 ]]> <a&\"'$(touch ran)`,%0A";

fn awkward_workspace() -> Workspace {
    let workspace = Workspace::new();
    let name = serde_json::to_string(&format!("::error::{AWKWARD}"))
        .unwrap()
        .replace('\u{9b}', "\\x9b")
        .replace('\u{ffff}', "\\uffff");
    workspace.write(
        format!("cases/{AWKWARD}.yaml"),
        format!("name: {name}\ndescription: {name}\n{RIGHT_CASE}"),
    );
    workspace.write("cases/key.yaml", format!("{name}: 1"));
    workspace.write("noise", AWKWARD);
    workspace
}

fn output(workspace: &Workspace, format: &str) -> String {
    let outcome = workspace.run(&format!(
        "ttt-judge cases --cmd 'cat noise; cat noise >&2' --format {format} --color never"
    ));
    assert_eq!(outcome.code, 2, "{outcome:?}");
    let is_unsafe = |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{202e}' | '\u{ffff}');
    assert!(
        !outcome.stdout.contains(is_unsafe) && !outcome.stdout.contains("##["),
        "{format}: {outcome:?}"
    );
    outcome.stdout
}

#[test]
fn no_format_carries_an_escape_or_a_workflow_command() {
    let workspace = awkward_workspace();
    for (format, commands) in [("human", 0), ("json", 0), ("junit", 0), ("github", 2)] {
        let text = output(&workspace, format);
        assert_eq!(
            text.lines().filter(|line| line.trim_start().starts_with("::")).count(),
            commands,
            "{text}"
        );
    }
}

#[test]
fn no_line_that_starts_with_a_path_is_a_workflow_command() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("::error::a.py", "", "assert (row, 1); return 0");
    workspace.write("cases/a.yaml", RIGHT_CASE);
    for colour in ["auto", "never"] {
        let run =
            format!("ttt-judge cases --solution ::error::a.py --format github --color {colour}");
        let printed = workspace.run(&run).shows(1, &["SyntaxWarning"]).stdout;
        assert_eq!(printed.lines().filter(|line| line.starts_with("::")).count(), 1, "{printed}");
    }
    let notes = workspace.run("ttt-judge add ::error::b.yaml < cases/a.yaml").stderr;
    let listed = workspace.run("ttt-judge list .").shows(0, &["b.yaml"]).stdout;
    assert!(!listed.lines().any(|line| line.trim_start().starts_with("::")), "{listed}");
    assert!(notes.contains("b.yaml is the same game") && !notes.starts_with("::"), "{notes}");
}

#[test]
fn junit_stays_well_formed_and_json_keeps_the_exact_path() {
    let workspace = awkward_workspace();
    let xml = output(&workspace, "junit");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let count = |tag| document.descendants().filter(|node| node.has_tag_name(tag)).count();
    assert_eq!(["testcase", "failure", "error"].map(count), [2, 1, 1]);
    let report: serde_json::Value = serde_json::from_str(&output(&workspace, "json")).unwrap();
    assert_eq!(report["cases"][0]["path"], format!("cases/{AWKWARD}.yaml"));
}

#[test]
fn the_rerun_command_reruns_that_case_and_nothing_else() {
    let mut names = vec![AWKWARD.as_bytes(), b"it's $(touch ran)", b"-dash"];
    names.extend(cfg!(target_os = "linux").then_some(&b"caf\xe9"[..]));
    for name in names {
        let workspace = Workspace::new();
        workspace.write(OsStr::from_bytes(&[name, b".yaml"].concat()), RIGHT_CASE);
        let first = workspace.run("ttt-judge --cmd \"echo '2'\" -- *.yaml").stdout;
        let again =
            workspace.run(first.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap());
        assert!(again.code == 1 && again.stdout.contains("Output:   [2]"), "{again:?}");
        assert!(!workspace.path("ran").exists());
    }
}

#[test]
fn the_rerun_command_finds_a_built_in_case() {
    let workspace = Workspace::new();
    let first = workspace.run("ttt-judge --cmd true --fail-fast").stdout;
    let again = workspace.run(first.lines().find_map(|line| line.strip_prefix("Rerun: ")).unwrap());
    assert!(again.stdout.contains("passed 0 of 1 case"), "{again:?}");
}
