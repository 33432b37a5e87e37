//! With no path, a command takes the nearest `cases` folder in the Git work tree.

use crate::workspace::*;

fn work_tree() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("top/.git", "gitdir: as in a linked worktree");
    workspace.write("top/cases/samples/wrong.yaml", WRONG_CASE);
    workspace.write("top/src/deep/cases", "a file of that name");
    workspace
}

#[test]
fn every_command_finds_the_cases_from_below_and_names_them_last() {
    let workspace = work_tree();
    let commands = [
        ("submit", 1, "../../cases"),
        ("run", 1, "../../cases/samples"),
        ("list", 0, "../../cases"),
        ("audit", 2, "../../cases"),
        ("fix", 1, "../../cases"),
        ("fix --force ../../cases", 0, "../../cases"),
        ("export out", 0, "../../cases"),
    ];
    for (command, code, folder) in commands {
        let outcome = workspace.run(&format!("cd top/src/deep; ttt-judge {command}"));
        let printed = outcome.shows(code, &[]).stdout;
        assert!(printed.lines().last().unwrap().contains(&format!("(from {folder})")), "{printed}");
    }
    workspace.run("cd top/cases/samples; ttt-judge").shows(0, &["1 of 1", "(from ../../cases)"]);
    workspace.run("cd top/src; ttt-judge cases").shows(2, &["the cases are in ../cases"]);
}

#[test]
fn the_search_stops_at_the_top_and_does_not_start_outside_a_work_tree() {
    let workspace = work_tree();
    let from_below = "cd top/src/deep; rm -f cases; ttt-judge run";
    workspace.run(&format!("mkdir top/src/.git; {from_below}")).shows(0, &["built-in suite"]);
    let outside = format!("rm -r top/.git top/src/.git; {from_below}");
    workspace.run(&outside).shows(0, &["built-in suite"]);
}

#[test]
fn outside_git_this_packages_folder_is_the_top() {
    let workspace = work_tree();
    workspace.run("rm top/.git; cp \"$ROOT/Cargo.toml\" top");
    workspace.run("cd top/src; ttt-judge").shows(1, &["(from ../cases)"]);
    workspace.write("top/Cargo.toml", "[package]\nname = \"other\"");
    workspace.run("cd top/src; ttt-judge").shows(0, &["built-in suite"]);
}

#[test]
fn a_saved_case_that_a_bare_submit_would_not_judge_is_said_to_be_so() {
    let workspace = work_tree();
    let saves = [
        "ttt-judge add FILE '2 1 0 0 1'",
        "echo 1 | ttt-judge play --save FILE",
        "ttt-judge stress --max-n 1 --cmd 'echo 7' --save FILE",
    ];
    for (number, save) in saves.iter().enumerate() {
        let notes = |folder: &str| {
            let save = save.replace("FILE", &format!("{folder}/{number}.yaml"));
            workspace.run(&format!("cd top/src; {save}")).stderr
        };
        assert!(notes("mine").contains("lies outside ../cases, so `submit` judges it only if"));
        assert!(notes("../cases/.wip").contains("is hidden in ../cases"));
        assert!(!notes("../cases/new").contains("only if"));
    }
}

#[test]
fn a_folder_that_would_hide_the_suite_is_refused_however_it_is_spelt() {
    let workspace = work_tree();
    let refusals = [
        ("src", "add cases/x.yaml '1 1 0 0 1'", Some("../cases/x.yaml")),
        ("src", "add new/../cases/a/x.yaml '1 1 0 0 1'", Some("../cases/a/x.yaml")),
        ("src", "audit --save cases/found", Some("../cases/found")),
        (".", "add link/cases/x.yaml '1 1 0 0 1'", Some("cases/x.yaml")),
        ("..", "add top/src/cases/x.yaml '1 1 0 0 1'", Some("top/cases/x.yaml")),
        // `init` would refuse the suite's own path too, and nothing but cases belongs in it.
        ("src", "init", None),
        (".", "init practice", None),
        ("cases", "export cases", None),
        (".", "export target/cases", None),
        ("src", "submit --junit cases/report.xml", None),
    ];
    let files = || workspace.run("find top | sort").stdout;
    workspace.run("ln -s src top/link");
    let before = files();
    for (folder, command, meant) in refusals {
        let refusal = workspace.run(&format!("cd top/{folder}; ttt-judge {command}"));
        let message = refusal.shows(2, &["would hide"]).stderr;
        let advised = message.split_once("Did you mean ").and_then(|(_, it)| it.split('?').next());
        assert_eq!(advised, meant, "{command}");
        assert_eq!(files(), before, "{command}");
    }
    workspace.run("ttt-judge init elsewhere").shows(0, &["Wrote"]);
}

#[test]
fn beside_or_below_a_suite_init_writes_only_the_starter() {
    let workspace = work_tree();
    let init = "cd top/src; ttt-judge init --lang python; ls";
    workspace.run(init).shows(0, &["Left ../cases as it is", "\ndeep\nsolution.py\n"]);
    let init = "cd top; ttt-judge init practice --lang go; ls practice";
    workspace.run(init).shows(0, &["Left cases as it is", "go\nsolution.go\n"]);
    // It holds no built-in case, as a copy may not once its folders have been renamed.
    let init = "cd top; ttt-judge init --lang c; find cases -type f | wc -l | grep -x ' *1'";
    workspace.run(init).shows(0, &["Left cases as it is"]);
}

#[test]
fn a_run_that_takes_a_second_suite_says_which_one_it_hides() {
    let workspace = work_tree();
    let hides = "./cases is used instead of ../cases";
    // Even a whole copy of the built-in suite.
    workspace.run("cd top/src; mkdir cases; ttt-judge init").shows(0, &[]);
    let commands = [
        "submit --strict --quiet",
        "submit --built-in",
        "submit --format json",
        "submit --format junit",
        "submit --format github",
        "run",
        "list",
        "audit",
        "fix",
        "export out --filter samples",
        "add cases/a.yaml '2 1 0 0 1'",
    ];
    for command in commands {
        workspace.run(&format!("cd top/src; ttt-judge {command}")).shows(0, &[hides]);
    }
    if has_python() {
        workspace.python_class("top/src/a.py", "", "pass");
        for command in ["debug --solution a.py", "grade a.py"] {
            let run = format!("cd top/src; ttt-judge {command} --filter samples");
            workspace.run(&run).shows(0, &[hides]);
        }
    }
    assert!(!workspace.run("cd top/src; ttt-judge cases").stdout.contains("instead"));
}

#[test]
fn cases_at_hand_that_the_suite_lacks_are_passed_over() {
    let workspace = work_tree();
    workspace.write("top/cases/samples/wrong.yaml", RIGHT_CASE);
    workspace.write("top/regress/r.yaml", WRONG_CASE);
    let passed_over = "the cases here were not judged";
    for flags in ["", "--built-in"] {
        let submit = format!("cd top/regress; ttt-judge submit {flags}");
        workspace.run(&submit).shows(0, &[passed_over]);
        workspace.run(&format!("{submit} --strict")).shows(2, &[passed_over]);
    }
    workspace.run("cd top/regress; ttt-judge ../cases --strict").shows(0, &[]);
    for folder in [".", "src", "cases", "cases/samples"] {
        workspace.run(&format!("cd top/{folder}; ttt-judge --strict")).shows(0, &["1 of 1"]);
    }
    workspace.run("cd top/regress; ttt-judge --strict --skip ./").shows(0, &["1 of 1"]);
    let linked = "ln -s ../regress top/cases/regress; cd top/regress; ttt-judge --strict";
    workspace.run(linked).shows(1, &["passed 1 of 2"]);
    for folder in ["regress", "cases/regress"] {
        workspace.run(&format!("cd top/{folder}; ttt-judge run --strict")).shows(0, &["1 of 1"]);
    }
}

#[test]
fn the_suites_own_cases_and_its_packed_copy_are_not_passed_over() {
    let workspace = Workspace::new();
    workspace.run("mkdir .git src; cp -R \"$ROOT/src/suite\" src; ttt-judge init").shows(0, &[]);
    workspace.run("cd cases/hidden/rows; ttt-judge run --strict").shows(0, &[]);
    workspace.run("cd src/suite; ttt-judge submit --strict").shows(0, &[]);
}

#[test]
fn a_case_at_hand_is_named_however_many_files_lie_beside_it() {
    let workspace = Workspace::new();
    (0..3000).for_each(|number| workspace.write(format!("many/{number}.txt"), ""));
    for name in ["a.yaml", "z.yaml", "many/z.yaml"] {
        workspace.write(name, WRONG_CASE);
        workspace.run("ttt-judge --strict").shows(2, &[&format!("such as ./{name};")]);
        workspace.run(&format!("rm {name}"));
    }
}

#[test]
fn the_built_in_suite_can_join_a_default_folder_that_holds_no_case() {
    let workspace = work_tree();
    workspace.run("rm -r top/cases/samples; touch top/cases/notes.txt");
    workspace.run("cd top/src; ttt-judge").shows(2, &["no cases here"]);
    workspace.run("cd top/src; ttt-judge --built-in").shows(0, &["Passed over ../cases: no cases"]);
    for flags in ["--strict", "../cases"] {
        workspace.run(&format!("cd top/src; ttt-judge --built-in {flags}")).shows(2, &["no cases"]);
    }
}

#[test]
fn fix_replaces_an_expectation_from_below_only_where_it_is_told_to() {
    let workspace = work_tree();
    workspace.write("top/cases/mine/a.yaml", WRONG_CASE);
    let in_mine = |command: &str| workspace.run(&format!("cd top/cases/mine; {command}"));
    let cases =
        || ["mine/a", "samples/wrong"].map(|it| workspace.read(&format!("top/cases/{it}.yaml")));
    let refusal = in_mine("ttt-judge fix --force").shows(2, &["needs a path"]).stderr;
    assert_eq!(cases(), [WRONG_CASE; 2]);
    let advice = |label| refusal.split(label).nth(1).unwrap().lines().next().unwrap();
    in_mine(advice("For this folder: ")).shows(0, &[]);
    assert_eq!(cases(), [RIGHT_CASE, WRONG_CASE]);
    let whole_suite = advice("For the whole suite: ");
    in_mine("ttt-judge fix").shows(1, &[whole_suite]);
    in_mine(whole_suite).shows(0, &[]);
    assert_eq!(cases(), [RIGHT_CASE; 2]);
}
