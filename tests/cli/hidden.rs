//! With no path, a solution meets the nearest `cases` and the built-in cases that it lacks.

use crate::built_in;
use crate::workspace::*;

const ADD: &str = "ttt-judge add cases/x.yaml 'TicTacToe(2); move(0,0,1)'";
/// It passes the case of `ADD`, and hardly any other.
const WEAK: &str = "--cmd 'echo 0'";
const ROWS_ONLY: &str = "class TicTacToe:
    def __init__(self, n):
        self.n, self.marks = n, Counter()
    def move(self, row, col, player):
        self.marks[player, row] += 1
        return player if self.marks[player, row] == self.n else 0";

/// How many cases a run had, and where they came from.
#[track_caller]
fn judged(workspace: &Workspace, arguments: &str) -> (usize, String) {
    let report = workspace.report(arguments);
    (verdicts(&report).len(), report["suite"].as_str().unwrap().to_owned())
}

#[test]
fn a_case_of_your_own_takes_no_hidden_case_away_from_a_class() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("a.py", ROWS_ONLY);
    workspace.run(&format!("mkdir .git src; {ADD}")).shows(0, &[]);
    let all = format!(" of {}", built_in::cases() + 1);
    workspace.run("ttt-judge submit --strict --solution a.py").shows(1, &["Wrong Answer", &all]);
    workspace.run("cd src; ttt-judge grade ../a.py").shows(1, &["Wrong Answer", &all]);
    workspace.run("ttt-judge debug --solution a.py").shows(0, &["The case:  cases/hidden/"]);
    workspace.run("ttt-judge grade a.py --cases cases").shows(0, &["1 of 1"]);
    workspace.run("ttt-judge debug cases --solution a.py").shows(0, &["Nothing to debug"]);
}

#[test]
fn a_named_path_is_taken_alone_and_other_runs_keep_to_your_folder() {
    let workspace = Workspace::new();
    workspace.run(&format!("{ADD}; mkdir cases/samples; mv cases/x.yaml cases/samples"));
    let both = (built_in::cases() + 1, "files-and-built-in".to_owned());
    assert_eq!(judged(&workspace, WEAK), both);
    for arguments in [&format!("cases {WEAK}"), &format!("run {WEAK}"), "", "--referee scan"] {
        assert_eq!(judged(&workspace, arguments), (1, "files".to_owned()), "{arguments}");
    }
    for command in ["list", "fix", "export out", "audit"] {
        let outcome = workspace.run(&format!("ttt-judge {command}"));
        assert!(outcome.stdout.contains("(from cases)"), "{outcome:?}");
        assert!(!format!("{outcome:?}").contains("built-in suite"), "{outcome:?}");
    }
}

#[test]
fn an_empty_cases_folder_is_still_an_error() {
    let workspace = Workspace::new();
    let run = "mkdir cases; ttt-judge --filter n1-x --cmd 'echo 1'";
    workspace.run(run).shows(2, &["no cases here"]);
}

#[test]
fn a_skipped_copy_takes_no_hidden_case_away() {
    let workspace = Workspace::new();
    workspace
        .run(&format!("ttt-judge init; mv cases vendor; {ADD}; mv vendor cases"))
        .shows(0, &[]);
    for cases in ["", "cases --built-in"] {
        let run = format!("{cases} --skip cases/vendor {WEAK}");
        assert_eq!(judged(&workspace, &run).0, built_in::cases() + 1, "{run}");
    }
    // A skip that takes both still counts the case once.
    let report = workspace.report(&format!("--skip samples/1.yaml {WEAK}"));
    assert_eq!(report["left_out"], 1);
}

#[test]
fn a_copy_is_judged_once_however_it_was_renamed_or_saved() {
    let workspace = Workspace::new();
    workspace.run("ttt-judge init; mv cases/hidden cases/old; mv cases/samples/{1,one}.yaml");
    let sample = workspace.read("cases/samples/2.yaml");
    workspace.write("cases/samples/2.yaml", format!("\u{feff}{}", sample.replace('\n', "\r\n")));
    assert_eq!(judged(&workspace, WEAK), (built_in::cases(), "files".to_owned()));
    let screen = workspace.run(&format!("ttt-judge {WEAK} -q")).shows(1, &["(from cases)"]).stdout;
    assert!(!screen.contains("built-in"), "{screen}");

    // This is how a report names a built-in case.
    let by_its_old_name = format!("run --built-in --filter cases/samples/1.yaml {WEAK}");
    assert_eq!(judged(&workspace, &by_its_old_name).0, 1);

    workspace.run("rm -r cases/old/rows; echo '# edited' >> cases/samples/one.yaml");
    assert_eq!(judged(&workspace, WEAK), (built_in::cases() + 1, "files-and-built-in".to_owned()));
}
