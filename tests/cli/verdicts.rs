//! A verdict is the solution's own: not the machine's, the prints' or an earlier game's.

use crate::built_in;
use crate::workspace::*;

#[test]
#[ignore = "long"]
fn time_in_the_kernel_counts_though_the_class_prints() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("slow.py", "import os", "os.urandom(2 << 20); print(row)");
    let run = "ttt-judge --solution slow.py --filter last-cell/n100 --time-limit 0.3";
    let outcome = workspace.run(run).shows(1, &["Time Limit: "]);
    assert!(!outcome.stdout.contains("Printing"));
}

#[test]
#[ignore = "long"]
fn a_rerun_line_fails_in_the_same_way() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class(
        "leak.py",
        "first = []",
        "first.append(self.n); assert self.n == first[0]",
    );
    workspace.write("order/a.yaml", "n: 3\nmoves: 0 0 1\nexpected: 0");
    workspace.write("order/b.yaml", "n: 2\nmoves: 0 0 1\nexpected: 0");
    let runs = [
        "ttt-judge order --fail-fast --solution leak.py --junit report.xml",
        "ttt-judge stress --solution leak.py -q",
        "ttt-judge grade leak.py --filter tiny --out out; cat out/*",
    ];
    for run in runs {
        let failure = |screen: &str| screen.split_once("RUNTIME ERROR").unwrap().1.to_owned();
        let first = failure(&workspace.run(run).stdout);
        let (shown, rest) = first.split_once("Rerun: ").unwrap();
        let again = workspace.run(rest.lines().next().unwrap()).shows(1, &[]);
        assert!(failure(&again.stdout).starts_with(shown), "{run}: {again:?}");
    }
    let run = "ttt-judge grade leak.py --cases order --out out; cat out/*";
    let feedback = workspace.run(run).shows(0, &["it needs the grader's case files"]).stdout;
    assert!(!feedback.contains("Rerun"), "{feedback}");
}

#[test]
#[ignore = "long"]
fn without_proc_the_limits_hold_through_ps_or_the_report_says_that_they_cannot() {
    let Some(workspace) = Workspace::with_python() else { return };
    let run = "TTT_JUDGE_PROC=none ttt-judge --filter samples/2 --solution a.py";
    workspace.write("bin/ps", "#!/bin/sh\nexit 1");
    let without_ps = format!("chmod +x bin/ps; PATH=$PWD/bin:$PATH {run}");
    for hang in ["while True: pass", "time.sleep(600)", "while True: print(end='.')"] {
        workspace.python_class("a.py", "", hang);
        for run in [run, &without_ps] {
            workspace.run(&format!("{run} --time-limit 0.2")).shows(1, &[" Limit: "]);
        }
    }
    workspace.python_class("a.py", "held = b'x' * (300 << 20)", "time.sleep(0.05)");
    workspace
        .run(&format!("{without_ps} --memory-limit 64"))
        .shows(0, &["Memory was not measured"]);
    if succeeds("ps") {
        workspace.run(&format!("{run} --memory-limit 64")).shows(1, &["Memory Limit: "]);
        assert!(!workspace.run(run).shows(0, &[]).stdout.contains("not measured"));
    }
}

#[test]
#[ignore = "long"]
fn a_failure_that_needs_earlier_games_keeps_its_verdict() {
    let Some(workspace) = Workspace::with_python() else { return };
    let count = "seen.append(0)\nassert len(seen) < 20";
    workspace.python_class("later.py", "seen = []", count);
    workspace
        .run("ttt-judge --solution later.py --filter tiny -q")
        .shows(1, &["Runtime Error: ", "passes alone", "earlier games"]);
    workspace.python_class(
        "keeps.py",
        "kept = []",
        "kept.append(b'x' * (8 << 20)); time.sleep(0.02)",
    );
    workspace
        .run("ttt-judge --solution keeps.py --filter tiny --memory-limit 128 -q")
        .shows(1, &["Memory Limit: ", "builds up over games"]);
}

#[test]
fn a_failure_that_does_not_repeat_is_not_blamed_on_earlier_games() {
    let Some(workspace) = Workspace::with_python() else { return };
    let once = "if player == 2 and not os.path.exists('mark'): open('mark', 'w'); return 2";
    workspace.python_class("once.py", "import os", once);
    workspace.write("cases/1.yaml", RIGHT_CASE);
    workspace.write("cases/2.yaml", "n: 2\nmoves: 0 0 2\nexpected: 0");
    let outcome = workspace.run("ttt-judge cases --solution once.py").shows(1, &["Wrong Answer: "]);
    assert!(outcome.stdout.contains("did not repeat"), "{}", outcome.stdout);
}

#[test]
#[ignore = "long"]
fn memory_shared_with_a_fork_counts_once() {
    let Some(workspace) = Workspace::with_python() else { return };
    let forks = "import os\nheld = b'x' * (100 << 20)\n\
                 for _ in range(4):\n    if not os.fork(): time.sleep(60); os._exit(0)";
    workspace.python_class("forks.py", forks, "time.sleep(0.05)");
    workspace.run("ttt-judge run --solution forks.py --memory-limit 256").shows(0, &[]);
}

#[test]
#[ignore = "long"]
fn the_prints_shown_are_those_just_before_the_failure() {
    let Some(workspace) = Workspace::with_python() else { return };
    let prints = "self.count = getattr(self, 'count', 0) + 1\n\
                  print('this is move', self.count, '.' * 20)\n\
                  if self.count == 9000: return 7";
    workspace.python_class("late.py", "", prints);
    let outcome = workspace
        .run("ttt-judge --solution late.py --filter draws/n100")
        .shows(1, &["this is move 8999 ", "this is move 9000 "]);
    assert!(!outcome.stdout.contains("this is move 9001 "));
}

#[test]
#[ignore = "long"]
fn logging_the_board_is_harmless_whichever_call_prints() {
    let Some(workspace) = Workspace::with_python() else { return };
    for call in ["print(line)", "sys.stdout.write(line)", "sys.stderr.write(line)"] {
        let logs = format!("for line in ['.' * self.n] * self.n: {call}");
        workspace.python_class("logs.py", "", &logs);
        let run = "ttt-judge --solution logs.py --filter draws/n100";
        workspace.run(run).shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn a_repeated_crash_is_told_once_and_starts_few_processes() {
    let Some(workspace) = Workspace::with_python() else { return };
    let top = "open('starts', 'a').write('.')";
    workspace.python_class("throws.py", top, "raise KeyError('always')");
    let all = format!("ends {} cases in all", built_in::cases());
    let outcome = workspace.run("ttt-judge --solution throws.py").shows(1, &[&all]);
    assert_eq!(outcome.stdout.matches("Traceback").count(), 1, "{}", outcome.stdout);
    assert!(workspace.read("starts").len() < 20);
}

#[test]
#[ignore = "long"]
fn many_failures_are_brief_unless_verbose_and_quiet_is_the_closing_screen() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.fixture("wrong-answer/else_if.py", "mine.py");
    let [quiet, normal, verbose] = ["-q", "", "-v"].map(|flag| {
        let outcome = workspace.run(&format!("ttt-judge --solution mine.py {flag}"));
        outcome.stdout.trim_end().rsplit_once('\n').unwrap().0.to_owned()
    });
    assert!(quiet.lines().count() < 45 && normal.ends_with(&quiet) && verbose.ends_with(&quiet));
    let report = workspace.report("--solution mine.py");
    let failed = report["failed"].as_u64().unwrap() as usize;
    let diffs = |text: &str| text.lines().filter(|line| line.ends_with("  got")).count();
    assert!(
        failed > 3 && diffs(&normal) >= failed && normal.lines().count() <= failed * 4 + 45,
        "{normal}"
    );
    assert!(verbose.matches("Rerun: ").count() >= failed);

    let common = serde_json::json!({"mistake": "missed-win", "line": "anti-diagonal", "parity": "odd", "min_n": 3});
    assert_eq!((&report["judged"], &report["in_common"]), (&"mine.py".into(), &common));
    assert_eq!(report["topics"].as_array().unwrap().len(), built_in::topics());
    workspace.run("ttt-judge --solution mine.py --fail-fast").shows(1, &["(n = 3, 5 moves)"]);
}

#[test]
fn a_fault_of_the_machine_exits_2() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("right.py", "", "pass");
    let faults = [
        ("ulimit -n 9;", "Too many open files"),
        ("TMPDIR=missing", "cannot write under missing"),
        ("trap '' XFSZ; ulimit -f 1;", "File too large"),
        ("PYTHON='python3 --no-such-flag'", "--no-such-flag"),
    ];
    for (fault, cause) in faults {
        workspace.run(&format!("{fault} ttt-judge --solution right.py -j2")).shows(2, &[cause]);
    }
}

#[test]
#[ignore = "long"]
fn complexity_rejects_a_class_that_does_nothing() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.run("ttt-judge init --lang python");
    let report = workspace.report("complexity --solution solution.py");
    assert_eq!((&report["verdict"], report.get("growth")), (&"wrong-answer".into(), None));
}

#[test]
fn a_run_that_is_probably_not_the_one_meant_says_how_to_get_it() {
    let workspace = Workspace::new();
    workspace.write("solution.py", "class TicTacToe:\n    pass\n");
    let with_built_in = format!("passed {0} of {0}", built_in::cases() + 1);
    let runs: [(&str, i32, &[&str]); 10] = [
        ("", 0, &["built-in counters referee", "--solution solution.py"]),
        ("solution.py", 2, &["--solution solution.py"]),
        ("--solution a.py --solution b.py", 2, &["--solution"]),
        ("run --filter diagonals/n3-x", 2, &["samples", "submit"]),
        ("--referee regex --time-limit 0.001 --filter tiny", 0, &["no limit stops it"]),
        ("complexity --cmd true", 2, &["--cmd", "--solution"]),
        ("add cases/a.yaml '1 1\n0 0 1'", 0, &["same game as the built-in"]),
        ("", 0, &["passed 1 of 1", "(from cases)"]),
        ("--built-in", 0, &[&with_built_in]),
        ("cases ./cases \"$PWD/cases\"", 0, &["passed 1 of 1"]),
    ];
    for (arguments, code, words) in runs {
        workspace.run(&format!("ttt-judge {arguments}")).shows(code, words);
    }
}
