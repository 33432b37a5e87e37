//! No command that writes a file turns a red suite green, whichever folder it is run in.

use crate::workspace::*;

/// Each command and flag that writes. `OUT` is tried with each of `PLACES`.
const WRITERS: &[&str] = &[
    "init",
    "init --force",
    "init OUT",
    "init --lang python --force",
    "init OUT --lang python",
    "fix",
    "fix --force",
    "add OUT/x.yaml '1 1 0 0 1' --force",
    "play -n 1 --save OUT/x.yaml --force <<< 1",
    "play --html OUT/x.html --force",
    "stress --max-n 1 --cmd 'echo 7' --save OUT/x.yaml --force",
    "stress --max-n 1 --html OUT/x.html",
    // It saves nothing while a case is wrong, so it is given others. They miss one bug.
    "audit $STRONG --skip n1- --save OUT",
    "export OUT $STRONG/samples --force",
    "submit --junit OUT/x.xml --html OUT/x.html --force",
    "run --junit OUT/x.xml",
    "complexity --cmd true --html OUT/x.html",
    "debug --solution $CLASS $STRONG/samples --out OUT/x.py --force",
    "grade $CLASS --cases $STRONG/samples --out OUT --force",
];
const PLACES: [&str; 2] = ["cases", "new/cases/more"];
/// Only these write no file.
const READERS: [&str; 4] = ["list", "referee", "completions", "help"];
const CASES: [&str; 2] = ["top/cases/mine/wrong.yaml", "top/cases/theirs/wrong.yaml"];

fn stays_red_from(folder: &str) {
    let workspace = Workspace::new();
    workspace.run("ttt-judge init strong").shows(0, &[]);
    workspace.python_class("class.py", "", "return 0");
    let has_python = has_python();
    let writers = WRITERS.iter().filter(|writer| has_python || !writer.contains("$CLASS"));
    let mut commands: Vec<String> =
        writers.flat_map(|writer| PLACES.map(|place| writer.replace("OUT", place))).collect();
    commands.dedup();
    for command in commands {
        workspace.run("rm -rf top; mkdir -p top/.git top/src");
        CASES.iter().for_each(|case| workspace.write(case, WRONG_CASE));
        let enter = format!("STRONG=$PWD/strong/cases CLASS=$PWD/class.py; cd top/{folder}");
        let outcome = workspace.run(&format!("{enter}; ttt-judge {command}"));
        let story = format!("{command} in {folder}: {outcome:?}");
        assert!(!outcome.stderr.contains("Usage:"), "{story}");

        let is_the_exception = (folder, command.as_str()) == (".", "fix --force");
        let (case, code) = if is_the_exception { (RIGHT_CASE, 0) } else { (WRONG_CASE, 1) };
        assert_eq!(CASES.map(|case| workspace.read(case)), [case; 2], "{story}");
        // A new folder is a new place to run from.
        for place in
            [".", "new"].iter().filter(|it| workspace.path(format!("top/{folder}/{it}")).exists())
        {
            let submit = workspace.run(&format!("{enter}/{place}; ttt-judge submit"));
            assert_eq!(submit.code, code, "{story}\n{submit:?}");
        }
    }
}

#[test]
fn from_the_top() {
    stays_red_from(".");
}

#[test]
fn from_a_sibling_folder() {
    stays_red_from("src");
}

#[test]
fn from_inside_the_suite() {
    stays_red_from("cases/mine");
}

#[test]
fn every_command_is_tried_or_writes_nothing() {
    let help = Workspace::new().run("ttt-judge --help").stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let names: Vec<&str> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.contains(&"submit"), "{help}");
    for name in names.into_iter().filter(|name| !name.is_empty()) {
        let is_tried = WRITERS.iter().any(|writer| writer.split(' ').next() == Some(name));
        assert!(is_tried || READERS.contains(&name), "{name}");
    }
}
