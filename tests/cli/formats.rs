//! The reports that CI reads.

use crate::built_in;
use crate::workspace::*;

#[test]
fn github_gets_invalid_cases_and_small_failures_first_and_a_summary() {
    let workspace = Workspace::new();
    workspace.write("cases/z.yaml", "junk");
    workspace.write("summary", "earlier\n");
    let run = "GITHUB_STEP_SUMMARY=summary ttt-judge --built-in --cmd 'echo 9' --format github";
    let outcome = workspace.run(run).shows(2, &[]);
    let annotations: Vec<&str> = outcome.stdout.lines().filter(|it| it.starts_with("::")).collect();
    assert!(annotations[0].contains("file=cases/z.yaml"), "{}", annotations[0]);
    assert!(annotations[1].contains("n = 3, 5 moves"), "{}", annotations[1]);
    let summary = workspace.read("summary");
    let label = format!("Of {} failures, the smallest", built_in::cases());
    assert!(summary.starts_with("earlier\n") && summary.contains(&label));
    assert!(
        summary.matches("cases/hidden/").count()
            >= built_in::cases() - built_in::in_topic("samples")
    );
}

#[test]
fn githubs_log_gets_the_coloured_report_that_a_terminal_gets() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", WRONG_CASE);
    let without_time = |run: &str| {
        let printed = workspace.run(run).stdout;
        let lines = printed.lines().filter(|line| !line.starts_with("::error"));
        lines.collect::<Vec<_>>().join("\n").rsplit_once(" in ").unwrap().0.to_owned()
    };
    let log = without_time("ttt-judge --format github");
    assert!(log.contains("\x1b[31m-     1  move(0, 0, 1)  0"), "{log}");
    assert_eq!(log, without_time("ttt-judge --color always"));
    assert_eq!(without_time("NO_COLOR=1 ttt-judge --format github"), without_time("ttt-judge"));
    workspace.run("ttt-judge audit --format github").shows(2, &["\x1b[33mIncomplete"]);
}

#[test]
fn an_annotation_fits_githubs_limit_and_prints_give_way_first() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", format!("description: Mine\n{RIGHT_CASE}"));
    workspace.write("noise", format!("{}\n", "é%".repeat(150)).repeat(300));
    for command in ["submit cases", "run cases"] {
        let run = format!("ttt-judge {command} --cmd 'cat noise >&2; echo 0' --format github");
        let printed = workspace.run(&run).stdout;
        let annotation = printed.lines().next().unwrap();
        let parts = ["\"Mine\"", "0   got", "Printed (the last", "Rerun: ttt-judge run"];
        assert!(
            annotation.len() <= 4096 && parts.iter().all(|it| annotation.contains(it)),
            "{printed}"
        );
    }
    let long_name = "x".repeat(5000);
    let printed =
        workspace.run(&format!("ttt-judge --solution {long_name}.py --format github")).stdout;
    assert!(printed.starts_with("::error title=Could not judge::xxx") && printed.len() <= 4096);
}

#[test]
fn junit_groups_by_topic_with_a_time_and_a_file_for_each_case() {
    let xml = Workspace::new().run("ttt-judge init > /dev/null; ttt-judge --format junit").stdout;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let tagged = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    assert!(!document.root_element().has_attribute("skipped"));
    assert_eq!(
        (tagged("testsuite").count(), tagged("testcase").count()),
        (built_in::topics(), built_in::cases())
    );
    for case in tagged("testcase") {
        assert_eq!(case.attribute("classname"), case.parent().unwrap().attribute("name"));
        assert!(case.attribute("time").unwrap().parse::<f64>().is_ok());
        assert!(case.attribute("file").unwrap().ends_with(".yaml"));
    }
}

#[test]
fn list_names_the_cases_that_repeat_a_game() {
    let workspace = Workspace::new();
    workspace.write("cases/a/1.yaml", RIGHT_CASE);
    workspace.write("cases/b/1.yaml", "name: again\nn: 1\nmoves: 0 0 1\nexpected: 1");
    workspace.write("cases/b/2.yaml", "n: 1\nmoves: 0 0 2\nexpected: 2");
    let list = workspace.run("ttt-judge list --format json").shows(0, &[]).json();
    let repeats = [0, 1, 2].map(|index| list["cases"][index]["repeats"].as_str());
    assert_eq!(repeats, [None, Some("cases/a/1.yaml"), None]);
}

#[test]
fn annotations_name_files_from_the_top_of_the_repository() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("sub/cases/w.yaml", WRONG_CASE);
    workspace.write("sub/a.py", "\n\ndef (");
    let run = "export GITHUB_WORKSPACE=$PWD; cd sub; ttt-judge --format github";
    workspace.run(run).shows(1, &["::error file=sub/cases/w.yaml,line=3,"]);
    let compile_error = "::error file=sub/a.py,line=3,title=Compile Error::";
    workspace.run(&format!("{run} --solution a.py")).shows(1, &[compile_error]);
    let checked_out_below = format!("mkdir sub/.git; touch sub/cases/.git; {run}");
    workspace.run(&checked_out_below).shows(1, &["::error file=cases/w.yaml,line=3,"]);
}

#[test]
fn a_run_that_cannot_judge_says_why_where_ci_shows_it() {
    let workspace = Workspace::new();
    let run =
        "GITHUB_STEP_SUMMARY=summary ttt-judge --solution gone.py --format github --junit a.xml";
    workspace.run(run).shows(2, &["::error title=Could not judge::gone.py: cannot read"]);
    assert!(workspace.read("summary").contains("gone.py: cannot read"));
    assert!(workspace.read("a.xml").contains(">gone.py: cannot read"));
}
