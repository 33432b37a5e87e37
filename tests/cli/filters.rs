//! A case has one place in its suite, so `--filter`, `--skip` and "sample" mean the same in every folder.

use std::collections::BTreeSet;

use crate::workspace::*;

const CASES: [&str; 8] = [
    "samples/2.yaml",
    "samples/small/20.yaml",
    "slow/a.yaml",
    "slow-path/b.yaml",
    "hidden/slow/c.yaml",
    "hidden/slow-path/d.yaml",
    "hidden/samples/e.yaml",
    "vendor/cases/slow/f.yaml",
];
/// Each folder to run from, with its way to the top.
const FOLDERS: [(&str, &str); 4] =
    [(".", "."), ("src", ".."), ("cases", ".."), ("cases/hidden/slow", "../../..")];

/// Its top is called `slow`, which must not count.
fn work_tree() -> Workspace {
    let workspace = Workspace::new();
    CASES.iter().for_each(|case| workspace.write(format!("slow/cases/{case}"), RIGHT_CASE));
    workspace.run("mkdir slow/.git slow/src; ln -s slow link").shows(0, &[]);
    workspace
}

/// The stems of the files that `list ARGUMENTS` takes, in which TOP stands for the way to the top.
#[track_caller]
fn taken_from_every_folder(workspace: &Workspace, arguments: &str) -> String {
    let taken = |(folder, top): (&str, &str)| {
        let arguments = arguments.replace("TOP", top);
        let list = format!("cd link/{folder}; ttt-judge list {arguments} --format json");
        let listed = workspace.run(&list).json();
        let valid = listed["cases"].as_array().unwrap().iter().filter(|case| case["n"].is_u64());
        let names = valid.map(|case| case["path"].as_str().unwrap().rsplit('/').next().unwrap());
        let stems: BTreeSet<&str> = names.map(|name| name.trim_end_matches(".yaml")).collect();
        Vec::from_iter(stems).join(" ")
    };
    let all = FOLDERS.map(taken);
    assert!(all.iter().all(|each| *each == all[0]), "{arguments}: {all:?}");
    all[0].clone()
}

#[test]
fn each_spelling_takes_the_same_cases_from_every_folder() {
    let workspace = work_tree();
    // A text, what it takes as a filter, and what it leaves as a skip.
    let spellings = [
        ("slow", "a b c d f", "2 20 e"),
        ("slow/", "a c f", "2 20 b d e"),
        ("cases/slow", "a", "2 20 b c d e f"),
        ("cases//slow/", "a", "2 20 b c d e f"),
        ("TOP/cases/slow", "a", "2 20 b c d e f"),
        ("\"$PWD\"/TOP/cases/slow", "a", "2 20 b c d e f"),
        ("hidden/slow", "c d", "2 20 a b d e f"),
        ("hidden/./slow", "c d", "2 20 a b d e f"),
        ("'hidden\\slow'", "c d", "2 20 a b d e f"),
        ("samples/2", "2", "2 20 a b c d e f"),
        ("cases/samples/2", "2", "2 20 a b c d e f"),
        ("cases/samples/2.yaml", "2", "20 a b c d e f"),
        ("slow/cases", "2 20 a b c d e f", ""),
    ];
    for (text, filtered, left) in spellings {
        for paths in ["", "TOP/cases"] {
            let taken =
                |flag| taken_from_every_folder(&workspace, &format!("{paths} {flag} {text}"));
            assert_eq!([taken("--filter"), taken("--skip")], [filtered, left], "{paths} {text}");
        }
    }
}

#[test]
fn a_text_matches_no_more_once_its_folder_has_gone() {
    let workspace = work_tree();
    workspace.run("rm -r slow/cases/slow");
    for text in ["cases/slow", "TOP/cases/slow"] {
        let taken = |flag| taken_from_every_folder(&workspace, &format!("{flag} {text}"));
        assert_eq!([taken("--filter"), taken("--skip")], ["", "2 20 b c d e f"], "{text}");
    }
}

#[test]
fn a_path_from_here_tells_two_suites_apart_and_reaches_the_built_in_one() {
    let workspace = work_tree();
    workspace.write("slow/other/cases/slow/z.yaml", RIGHT_CASE);
    let both = "TOP/cases TOP/other/cases --filter cases/slow --skip TOP/cases/slow";
    assert_eq!(taken_from_every_folder(&workspace, both), "z");
    let built_in = "--built-in --filter TOP/cases/samples --skip cases/samples/small";
    assert_eq!(taken_from_every_folder(&workspace, built_in), "1 2");
    workspace.write("slow-tests/a.yaml", RIGHT_CASE);
    workspace.run("cd slow-tests; ttt-judge . --skip slow").shows(0, &["1 of 1"]);
}

#[test]
fn a_path_that_steps_back_into_the_shells_link_has_its_place() {
    let workspace = Workspace::new();
    workspace.write("a-folder-with-a-long-name/suite/samples/a.yaml", RIGHT_CASE);
    workspace.run("mkdir other; ln -s a-folder-with-a-long-name link").shows(0, &[]);
    let export =
        "ttt-judge export ../out \"$OLDPWD/other/../link/suite\" --filter a.yaml --as kattis";
    workspace.run(&format!("cd link; {export}")).shows(0, &["Wrote 1 case"]);
    assert!(workspace.path("out/sample/samples-a.in").exists());
}

#[test]
fn a_folder_called_cases_above_the_work_tree_is_no_suite() {
    let workspace = Workspace::new();
    workspace.write("cases/slow-lab/suite/a.yaml", WRONG_CASE);
    let run = "cd cases/slow-lab; mkdir .git; ttt-judge suite --built-in --skip slow";
    workspace.run(run).shows(1, &["--skip slow matched no case"]);
}

#[test]
fn a_sample_is_what_run_takes() {
    let workspace = work_tree();
    for (folder, top) in FOLDERS {
        let enter = format!("OUT=$PWD/out; rm -rf out; cd slow/{folder}");
        workspace.run(&format!("{enter}; ttt-judge run")).shows(0, &["2 of 2", "small/20.yaml"]);
        for paths in [String::new(), format!("{top}/cases/*"), top.to_owned()] {
            let export = format!("{enter}; ttt-judge export $OUT {paths} --as kattis >&2");
            let samples = workspace.run(&format!("{export}; cd $OUT/sample; echo *.in")).stdout;
            assert_eq!(samples, "samples-2.in small-20.in\n", "{folder} {paths}");
        }
    }
    let audit = workspace.run("cd slow; ttt-judge audit --filter small --filter hidden/samples");
    audit.shows(1, &["hidden/samples/e.yaml is the same game as cases/samples/small/20.yaml"]);
}

#[test]
fn a_pattern_that_the_shell_has_expanded_is_refused() {
    let workspace = work_tree();
    let expanded = [
        (".", "submit --strict --skip cases/hidden/*"),
        (".", "submit --filter cases/{gone,slow}"),
        (".", "--skip cases/slow*/ list"),
        ("src", "submit --skip ../cases/*/*.yaml"),
        ("cases", "audit --skip slow*"),
        ("cases", "submit --skip */*.yaml"),
    ];
    for (folder, command) in expanded {
        let refusal = workspace.run(&format!("cd slow/{folder}; ttt-judge {command}"));
        assert_eq!(refusal.shows(2, &["takes one TEXT", "expanded a pattern"]).stdout, "");
    }
    let meant = [
        "--skip cases/slow cases",
        "--skip cases/hidden/slow cases/hidden",
        "--skip slow cases",
        "--skip src cases",
        "--skip src .",
        "cases/samples --skip cases/slow",
        "--skip=cases/{slow,hidden}",
        "--skip src --strict",
    ];
    for arguments in meant {
        workspace.run(&format!("cd slow; ttt-judge {arguments}")).shows(0, &["Accepted"]);
    }
}
