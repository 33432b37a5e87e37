//! The one rule for replacing a file that the judge wrote.

use crate::workspace::*;

fn course() -> Option<Workspace> {
    let workspace = Workspace::with_python()?;
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.python_class("class/s1/solution.py", "", "pass");
    workspace.python_class("class/s2/solution.py", "", "return 0");
    Some(workspace)
}

#[test]
#[ignore = "long"]
fn edited_feedback_stops_the_run_before_any_file_is_written() {
    let Some(workspace) = course() else { return };
    let grade = "ttt-judge grade class --cases cases --by folder --out class/fb";
    workspace.run(&format!("{grade}; {grade}")).shows(1, &["1 of 2 solutions"]);
    let written = workspace.read("class/fb/s2.txt");
    let unsigned = written.rsplit_once("Written by").unwrap().0.to_owned();
    for edited in [written.clone() + "Well tried.\n", written.replace("Wrong", "Odd"), unsigned] {
        workspace.write("class/fb/s2.txt", &edited);
        workspace.run(&format!("rm -f class/fb/s1.txt; {grade}")).shows(2, &["s2.txt", "--force"]);
        assert_eq!(workspace.read("class/fb/s2.txt"), edited);
        assert!(!workspace.path("class/fb/s1.txt").exists());
    }
    workspace.run(&format!("{grade} --force")).shows(1, &[]);
    let moved = "mv class term; ttt-judge grade term --cases cases --by folder --out term/fb";
    workspace.run(moved).shows(1, &["1 of 2 solutions"]);
}

#[test]
fn a_file_about_one_solution_is_not_replaced_for_another() {
    let Some(workspace) = course() else { return };
    let commands = [
        "ttt-judge grade class/WHO --cases cases --out fb",
        "ttt-judge debug --solution class/WHO/solution.py --game '1 1 0 0 1' --out a.py",
    ];
    for command in commands {
        workspace.run(&command.replace("WHO", "s1")).shows(0, &[]);
        workspace.run(&command.replace("WHO", "s2")).shows(2, &["another solution", "--force"]);
    }
    assert!(workspace.read("fb/solution.py.txt").contains("Accepted"));
}

#[test]
fn an_input_is_never_an_output() {
    let Some(workspace) = course() else { return };
    workspace.python_class("k.py", "import helper", "return 0");
    workspace.write("helper.py", "# mine");
    workspace
        .run("ln -s k.py link; mkdir fb; ln -s ../k.py fb/k.py.txt; cp cases/a.yaml cases-a.in");
    let files = || ["k.py", "helper.py", "cases/a.yaml", "cases-a.in"].map(|it| workspace.read(it));
    let before = files();
    let runs = [
        "--solution k.py --html k.py",
        "--solution k.py --junit link",
        "--solution k.py --html ./helper.py",
        "--cmd 'python3 k.py' --junit k.py",
        "--junit cases/a.yaml",
        "--junit none/../cases/a.yaml",
        "--solution k.py --html none/../link",
        "debug --solution k.py --out none/../k.py",
        "complexity --solution k.py --html k.py",
        "stress --solution k.py --html k.py",
        "stress --cmd 'cat cases/a.yaml' --save cases/a.yaml",
        "debug --solution k.py --out helper.py",
        "grade k.py --out fb",
        "export . cases-a.in",
    ];
    for run in runs {
        workspace.run(&format!("ttt-judge {run} --force")).shows(2, &["may be an input"]);
        assert_eq!(files(), before, "{run}");
    }
}

#[test]
fn an_edited_report_takes_force_with_or_without_its_checksum() {
    for flag in ["--junit", "--html"] {
        let workspace = Workspace::new();
        let run = format!("ttt-judge run {flag} report");
        workspace.run(&run).shows(0, &[]);
        workspace.run(&format!("echo mine >> report; {run}")).shows(2, &["edited", "--force"]);
        let unsigned = workspace.read("report").rsplit_once("<!--").unwrap().0.to_owned();
        workspace.write("report", unsigned + "<!-- mine -->");
        workspace.run(&run).shows(2, &["--force"]);
        assert!(workspace.read("report").ends_with("<!-- mine -->"));
        workspace.run(&format!("{run} --force")).shows(0, &[]);
    }
}

#[test]
fn a_green_report_that_cannot_be_replaced_is_removed() {
    let workspace = Workspace::new();
    let run = "ttt-judge --junit r.xml --html r.html";
    workspace.run(run).shows(0, &[]);
    workspace.write("cases/a.yaml", WRONG_CASE);
    workspace.run(&format!("trap '' XFSZ; ulimit -f 0; {run}")).shows(2, &["cannot write r."]);
    assert!(!workspace.path("r.xml").exists() && !workspace.path("r.html").exists());
}

#[test]
fn no_green_report_outlasts_a_run_that_is_refused_or_killed() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    let run = "ttt-judge --junit r.xml --html r.html";
    workspace.run(run).shows(0, &[]);
    workspace.run(&format!("echo mine >> r.html; {run}")).shows(2, &["edited"]);
    assert!(workspace.read("r.xml").contains("did not finish"));

    workspace.run(&format!("echo mine >> r.xml; {run}")).shows(2, &["2 files", "r.html", "r.xml"]);

    for signal in ["KILL", "TERM"] {
        for before in [format!("{run} --force"), "rm r.xml r.html".to_owned()] {
            workspace.run(&before).shows(0, &[]);
            workspace.run(&format!("{run} --cmd 'kill -{signal} $PPID; sleep 1'; exit 0"));
            for report in ["r.xml", "r.html"] {
                assert!(workspace.read(report).contains("did not finish"), "{signal}, {report}");
            }
        }
    }
}
