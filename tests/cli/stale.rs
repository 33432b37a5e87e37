//! A judge gives no verdict on a referee that has changed since it was built.

use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

use crate::workspace::*;

/// The referee's files are its owner's to rename, so no test names one.
const EDIT: &str =
    "for file in $(find judge/src/referee* -type f); do echo '// changed' >> $file; done";
const COPY: &str = "cp -R \"$ROOT\"/src/referee* \"$ROOT\"/src/game* judge/src";
const STALE: &str = ".rs is not what this judge was built from";

fn checkout() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("judge/cases/a.yaml", RIGHT_CASE);
    let copy = format!("mkdir judge/.git judge/src; cp \"$ROOT/Cargo.toml\" judge; {COPY}");
    workspace.run(&copy).shows(0, &[]);
    workspace
}

/// The tests are no part of the judge, and an editor's files are no source.
fn source_files(workspace: &Workspace) -> Vec<PathBuf> {
    let files = WalkDir::new(workspace.path("judge/src")).into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && name != "tests" && name != "tests.rs"
    });
    let files = files.map(|entry| entry.unwrap().into_path());
    files.filter(|file| file.extension() == Some("rs".as_ref())).collect()
}

#[test]
fn no_command_judges_a_referee_that_has_changed() {
    let workspace = checkout();
    workspace.run("cd judge; ttt-judge --junit report.xml").shows(0, &["Accepted"]);
    workspace.run(EDIT);
    let commands = [
        "submit ../cases --strict --junit ../report.xml",
        "run --referee scan",
        "run --game '1 1 0 0 1'",
        "stress --games 1",
        "complexity",
    ];
    for command in commands {
        let refusal = workspace.run(&format!("cd judge/src; ttt-judge {command}"));
        let advice = format!(" -- {command}\n");
        assert_eq!(refusal.shows(2, &[STALE, "To judge it: cargo run ", &advice]).stdout, "");
    }
    assert!(workspace.read("judge/report.xml").contains(STALE));
    workspace.run("cd judge; ttt-judge cases --cmd 'echo 1'").shows(0, &["Accepted"]);
    workspace.run("cd judge; ttt-judge list").shows(0, &[]);
    workspace.run("ttt-judge judge/cases").shows(0, &["Accepted"]);
}

#[test]
fn every_file_of_the_referees_and_the_rules_counts_but_not_its_line_ends() {
    let workspace = checkout();
    let files = source_files(&workspace);
    assert!(files.len() > 1);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let name = file.strip_prefix(workspace.path("judge")).unwrap().to_str().unwrap();
        fs::write(&file, format!("{text} ")).unwrap();
        workspace.run("cd judge; ttt-judge").shows(2, &[name]);
        fs::rename(&file, file.with_extension("old")).unwrap();
        workspace.run("mkdir -p judge/src/referee; cd judge; ttt-judge").shows(2, &[name]);
        fs::write(&file, text.replace('\n', "\r\n")).unwrap();
        workspace.run("cd judge; ttt-judge").shows(0, &[]);
    }
}

#[test]
fn a_referee_that_was_reshaped_is_stale_and_an_editors_file_changes_nothing() {
    let workspace = checkout();
    let litter =
        "mkdir -p src/referee; cd src/referee; touch .a.rs.swp a.rs~ '#a.rs#'; ln -s x .#a.rs";
    workspace.run(&format!("cd judge; ({litter}); ttt-judge")).shows(0, &[]);
    let join = "rm -r src/referee*; echo '// all in one file' > src/referee.rs";
    workspace.run(&format!("cd judge; {join}; ttt-judge")).shows(2, &[STALE]);
}

#[test]
fn a_checkout_with_no_referee_is_not_stale() {
    let workspace = checkout();
    for part in ["src/referee*", "src"] {
        workspace.run(&format!("cd judge; rm -r {part}; ttt-judge cases --strict")).shows(0, &[]);
    }
}

#[test]
fn only_the_nearest_manifest_counts_and_only_if_it_is_this_packages() {
    let workspace = checkout();
    workspace.run(&format!("cp -r judge staged; mv staged judge; {EDIT}"));
    workspace.run("cd judge/staged; ttt-judge cases").shows(0, &[]);
    let other = "[package]\nname = \"other\"\n[[bin]]\nname = \"ttt-judge\"\n";
    workspace.write("judge/Cargo.toml", other);
    workspace.run("cd judge; ttt-judge").shows(0, &[]);
}

#[test]
fn a_judge_that_cargo_started_minds_its_own_checkout_from_anywhere() {
    let workspace = checkout();
    workspace.run(EDIT);
    let run = "CARGO_PKG_NAME=ttt-judge CARGO_MANIFEST_DIR=$PWD/judge ttt-judge judge/cases";
    for flag in ["", "--watch"] {
        let refusal = workspace.run(&format!("{run} {flag}"));
        refusal.shows(2, &[STALE, "--manifest-path", "save the file again"]);
    }
}

#[test]
fn a_watch_takes_back_its_verdict_when_the_referee_is_saved() {
    let workspace = checkout();
    workspace.write("out", "");
    let script = "cd judge; exec ttt-judge submit --watch >> ../out 2>&1";
    let mut judge = workspace.command(script).spawn().unwrap();
    let last_screen_shows = |words: &str| {
        eventually(|| {
            workspace.read("out").rsplit("Watching").nth(1).is_some_and(|it| it.contains(words))
        })
    };
    let mut screens = vec![last_screen_shows("Accepted")];
    workspace.run(EDIT);
    screens.push(last_screen_shows("Stop this watch with Ctrl-C, and start it again: cargo run "));
    workspace.run(&format!("rm -r judge/src/*; {COPY}"));
    screens.push(last_screen_shows("Accepted"));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_eq!(screens, [true; 3], "{}", workspace.read("out"));
}
