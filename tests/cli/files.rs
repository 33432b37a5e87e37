//! Finding cases, and the exit code when that or the output goes wrong.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::workspace::*;

#[test]
fn links_are_followed_litter_is_passed_over_and_order_is_natural() {
    let workspace = Workspace::new();
    for name in ["cases/10.yaml", "cases/2.YML", "cases/d.yaml/1.yml", "elsewhere/real.yaml"] {
        workspace.write(name, RIGHT_CASE);
    }
    for name in ["cases/._2.yaml", "cases/.git/a.yaml", "cases/notes.txt", "cases/2.yaml~"] {
        workspace.write(name, "junk");
    }
    workspace.run("cd cases; ln -s ../elsewhere/real.yaml link.yaml; ln -s ../elsewhere more; ln -s nobody@1 '.#2.yaml'");
    let report = workspace.report("cases cases/link.yaml");
    let paths: Vec<_> = report["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["path"].as_str().unwrap())
        .collect();
    assert_eq!(
        paths,
        [
            "cases/2.YML",
            "cases/10.yaml",
            "cases/d.yaml/1.yml",
            "cases/link.yaml",
            "cases/more/real.yaml"
        ]
    );
    assert_eq!(report["passed"], 5);
}

#[test]
fn whatever_may_hide_a_case_is_invalid_and_the_rest_are_judged() {
    let traps = [
        ("mkfifo cases/x.yaml", "not a regular file"),
        ("ln -s /dev/zero cases/x.yaml", "not a regular file"),
        ("ln -s gone cases/x.yaml", "broken symbolic link"),
        ("ln -s . cases/x", "leads back"),
        ("head -c 4194305 /dev/zero > cases/x.yaml", "limit of 4 MiB"),
    ];
    for (trap, cause) in traps {
        let workspace = Workspace::new();
        workspace.write("cases/a.yaml", RIGHT_CASE);
        workspace.run(trap);
        let report = workspace.report("");
        assert_eq!(verdicts(&report), ["accepted", "invalid-case"], "{trap}");
        assert!(report["cases"][1]["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn a_file_that_looks_like_a_misnamed_case_is_named_in_every_format() {
    for name in ["cases/b.yaml.txt", "cases/c.json", "cases/no-extension", "cases/d.ymal"] {
        let workspace = Workspace::new();
        workspace.write("cases/a.yaml", RIGHT_CASE);
        workspace.write("cases/README", "Some cases.");
        workspace.write(name, RIGHT_CASE);
        for (format, mark) in [("human", ""), ("github", "::warning file="), ("junit", "<skipped")]
        {
            let run = format!("ttt-judge --format {format}");
            workspace.run(&run).shows(0, &[mark, &format!("Passed over {name}")]);
        }
        assert_eq!(workspace.report("")["passed_over"], serde_json::json!([name]));
    }
}

#[test]
fn an_unreadable_folder_is_invalid() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("cases/locked/b.yaml", RIGHT_CASE);
    let lock = |mode| {
        fs::set_permissions(workspace.path("cases/locked"), fs::Permissions::from_mode(mode))
            .unwrap()
    };
    lock(0o000);
    // The superuser reads anything, so it runs the judge without that power.
    let is_superuser = fs::read_dir(workspace.path("cases/locked")).is_ok();
    let prefix =
        if is_superuser { "setpriv --bounding-set=-dac_override,-dac_read_search" } else { "" };
    let outcome = workspace.run(&format!("{prefix} ttt-judge --filter a.yaml"));
    let linked = workspace.run(&format!(
        "mkdir .hidden; cp cases/a.yaml .hidden; ln -s ../cases/locked .hidden/more
         {prefix} ttt-judge .hidden"
    ));
    lock(0o755);
    linked.shows(2, &["Permission denied"]);
    assert!(
        outcome.code == 2
            && outcome.stdout.contains("cases/locked: cannot read: Permission denied"),
        "{outcome:?}"
    );
    assert!(outcome.stdout.contains("passed 1 of 1 case in"));
}

#[test]
fn results_are_the_same_at_any_jobs_with_or_without_fail_fast() {
    let workspace = Workspace::new();
    for index in 0..600 {
        workspace.write(
            format!("cases/{index}.yaml"),
            if index % 170 == 169 { WRONG_CASE } else { RIGHT_CASE },
        );
    }
    workspace.write("cases/z.yaml", "junk");
    for (flag, counts) in [("", [597, 3, 1, 0]), ("--fail-fast", [169, 1, 1, 430])] {
        let report = workspace.report(&format!("{flag} -j 1"));
        assert_eq!(["passed", "failed", "invalid", "skipped"].map(|key| &report[key]), counts);
        assert_eq!(workspace.report(&format!("{flag} -j 8")), report);
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_code() {
    for (case, code) in [(RIGHT_CASE, 0), (WRONG_CASE, 1), ("junk", 2)] {
        let workspace = Workspace::new();
        workspace.write("cases/a.yaml", case);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            workspace.command("ttt-judge").stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()));
    }
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    let workspace = Workspace::new();
    let settings = [
        ("ttt-judge run", false),
        ("ttt-judge run --color always", true),
        ("CLICOLOR_FORCE=1 ttt-judge run", true),
        ("CLICOLOR_FORCE=1 ttt-judge --color never run", false),
        ("CLICOLOR_FORCE=1 NO_COLOR=1 ttt-judge run", false),
        ("ttt-judge run --color always --format json", false),
    ];
    for (script, is_coloured) in settings {
        let outcome = workspace.run(script);
        assert_eq!((outcome.code, outcome.stdout.contains('\x1b')), (0, is_coloured), "{script}");
    }
    let misuse = workspace.run("CLICOLOR_FORCE=1 ttt-judge --color never --no-such-flag");
    assert!(misuse.code == 2 && !misuse.stderr.contains('\x1b'), "{misuse:?}");
}

#[test]
fn init_writes_the_suite_that_is_built_in() {
    let workspace = Workspace::new();
    let built_in = workspace.report("");
    workspace.run("ttt-judge init").shows(0, &[]);
    let on_disk = workspace.report("");
    assert_eq!([&built_in["suite"], &on_disk["suite"]], ["built-in", "files"]);
    assert_eq!(built_in["cases"], on_disk["cases"]);
    // A built-in case is added only if its file is missing or differs.
    assert_eq!(workspace.report("--built-in")["cases"], on_disk["cases"]);
}
