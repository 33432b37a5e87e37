//! A judge gives no verdict on a referee that has changed since it was built.

use std::fs;

use crate::workspace::*;

const EDIT: &str = "echo '// changed' >> judge/src/referee/counters.rs";
const STALE: &str = "counters.rs is not what this judge was built from";

fn checkout() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("judge/cases/a.yaml", RIGHT_CASE);
    let copy = "mkdir judge/.git judge/src; cp \"$ROOT/Cargo.toml\" judge; cp -r \"$ROOT/src/referee\" judge/src";
    workspace.run(copy).shows(0, &[]);
    workspace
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
    workspace.run("cd judge; ttt-judge --cmd 'echo 1'").shows(0, &["Accepted"]);
    workspace.run("cd judge; ttt-judge list").shows(0, &[]);
    workspace.run("ttt-judge judge/cases").shows(0, &["Accepted"]);
}

/// It fails if a file is added to `src/referee/` and not to the list in `src/cli/stale.rs`.
#[test]
fn every_file_of_the_referees_counts_but_not_its_line_ends() {
    let workspace = checkout();
    for file in fs::read_dir(workspace.path("judge/src/referee")).unwrap().flatten() {
        let (name, text) = (file.file_name(), fs::read_to_string(file.path()).unwrap());
        // The tests are no part of the judge, and an editor's files are no source.
        if name == "tests.rs" || file.path().extension().is_none_or(|it| it != "rs") {
            continue;
        }
        fs::write(file.path(), format!("{text} ")).unwrap();
        workspace.run("cd judge; ttt-judge").shows(2, &[name.to_str().unwrap()]);
        fs::remove_file(file.path()).unwrap();
        workspace.run("cd judge; ttt-judge").shows(2, &[name.to_str().unwrap()]);
        fs::write(file.path(), text.replace('\n', "\r\n")).unwrap();
        workspace.run("cd judge; ttt-judge").shows(0, &[]);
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
    workspace.run(run).shows(2, &[STALE, "--manifest-path", "save the file again"]);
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
    screens.push(last_screen_shows("-- submit --watch"));
    workspace.run("cp \"$ROOT/src/referee/counters.rs\" judge/src/referee");
    screens.push(last_screen_shows("Accepted"));
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_eq!(screens, [true; 3], "{}", workspace.read("out"));
}
