//! `--cmd`, and the handling of child processes.

use crate::workspace::*;

fn verdict(workspace: &Workspace, script: &str, arguments: &str) -> String {
    workspace.write("program.sh", script);
    workspace.report(&format!("--cmd 'bash program.sh' {arguments}"))["verdict"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn each_way_of_behaving_gets_its_verdict() {
    let behaviours = [
        ("ttt-judge referee", "accepted"),
        (r"ttt-judge referee | while read r; do printf '%s  \r\n' $r; done; echo", "accepted"),
        ("head -c 30000000 /dev/zero >&2; ttt-judge referee", "accepted"),
        ("true", "wrong-answer"),
        ("ttt-judge referee | head -n 2", "wrong-answer"),
        ("ttt-judge referee; echo 0", "wrong-answer"),
        ("echo; ttt-judge referee", "wrong-answer"),
        (r"ttt-judge referee | tr '\n' ' '", "wrong-answer"),
        (r"printf '0\n0\n\xff\n'", "wrong-answer"),
        ("ttt-judge referee; exit 3", "runtime-error"),
        ("ttt-judge referee; exit 127", "runtime-error"),
        ("kill -SEGV $$", "runtime-error"),
        ("echo FATAL ERROR: bad player >&2; exit 1", "runtime-error"),
        ("yes", "output-limit"),
    ];
    let workspace = Workspace::new();
    for (script, expected) in behaviours {
        assert_eq!(
            verdict(&workspace, script, "--filter samples/2 --time-limit 60"),
            expected,
            "{script}"
        );
    }
    for script in ["sleep 600", "ttt-judge referee; exec >&- 2>&-; sleep 600"] {
        assert_eq!(
            verdict(&workspace, script, "--filter samples/2 --time-limit 0.3"),
            "time-limit",
            "{script}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_of_a_grandchild_counts() {
    let script = "head -c 800000000 /dev/zero | tail -n 1 | wc -c";
    assert_eq!(
        verdict(&Workspace::new(), script, "--filter samples/2 --memory-limit 64 --time-limit 60"),
        "memory-limit"
    );
}

#[test]
fn long_input_and_output_do_not_deadlock() {
    let (workspace, arguments) = (Workspace::new(), "--filter draws/n100 --time-limit 60");
    assert_eq!(
        verdict(&workspace, r"read; while read; do printf '0%200s\n'; done", arguments),
        "accepted"
    );
    assert_eq!(verdict(&workspace, "exec <&-; yes 0 | head -n 10000", arguments), "accepted");
}

#[test]
#[ignore = "long"]
fn three_time_outs_skip_the_rest_at_any_jobs_unless_told_to_keep_going() {
    let workspace = Workspace::new();
    (0..6).for_each(|index| workspace.write(format!("cases/{index}.yaml"), RIGHT_CASE));
    let hang = "cases --cmd 'sleep 600' --time-limit 0.1";
    for jobs in [1, 6] {
        assert_eq!(
            verdicts(&workspace.report(&format!("{hang} -j {jobs}"))),
            [["time-limit"; 3], ["skipped"; 3]].concat()
        );
    }
    assert_eq!(verdicts(&workspace.report(&format!("{hang} --keep-going"))), ["time-limit"; 6]);
}

#[test]
fn a_grandchild_that_holds_the_pipe_neither_delays_the_verdict_nor_survives_it() {
    let workspace = Workspace::new();
    let script = "sleep 600 & echo $! > pid; ttt-judge referee";
    assert_eq!(verdict(&workspace, script, "--filter samples/2 --time-limit 60"), "accepted");
    workspace.assert_ends("pid");
}

/// Starts a judge whose solution has a child and waits for ever, or until there is a file `go`.
fn waiting_judge(workspace: &Workspace, prefix: &str) -> std::process::Child {
    workspace.write(
        "program.sh",
        "sleep 600 & echo $! > next; mv next pid
         until [ -e go ]; do sleep 0.01; done; ttt-judge referee",
    );
    let script = format!(
        "{prefix} exec ttt-judge run --filter samples/1 --cmd 'sh program.sh' \
         --time-limit 600 > out"
    );
    let judge = workspace.command(&script).spawn().unwrap();
    assert!(eventually(|| workspace.path("pid").exists()));
    judge
}

#[test]
fn a_signal_ends_the_solution_and_removes_the_temporary_folder() {
    for name in ["INT", "TERM", "QUIT", "HUP"] {
        let workspace = Workspace::new();
        workspace.write("mine.py", "");
        workspace.write("interpreter.sh", "sleep 600 & echo $! > next; mv next pid; wait");
        // The tests may themselves run with some of these signals ignored.
        let script = "PYTHON='sh interpreter.sh' exec env --default-signal \
                      ttt-judge run --solution mine.py --time-limit 600";
        let mut judge = workspace.command(script).spawn().unwrap();
        assert!(eventually(|| workspace.path("pid").exists()));
        assert_eq!(workspace.temporary_files(), 1);
        signal(name, judge.id());
        assert_eq!(judge.wait().unwrap().code(), Some(130), "{name}");
        assert_eq!(workspace.temporary_files(), 0);
        workspace.assert_ends("pid");
    }
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    for prefix in ["trap '' HUP;", "trap '' HUP; TTT_JUDGE_PROC=none"] {
        let workspace = Workspace::new();
        let mut judge = waiting_judge(&workspace, prefix);
        signal("HUP", judge.id());
        workspace.write("go", "");
        assert_eq!(judge.wait().unwrap().code(), Some(0));
    }
}

#[test]
#[ignore = "long"]
fn a_hang_ends_whatever_it_does_meanwhile() {
    let Some(workspace) = Workspace::with_python() else { return };
    let hangs = [
        "while True: os.urandom(1 << 20); print(0, flush=True); print('debug', file=sys.stderr)",
        "while True: os.write(2, b'.' * 200_000); os.write(1, b'0'); time.sleep(0.009)",
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)\nwhile True:\n  \
         if not os.fork(): os.urandom(1 << 20); os._exit(0)\n  \
         with contextlib.suppress(OSError): os.wait()",
    ];
    for hang in hangs {
        workspace.write("a.py", format!("import contextlib, os, signal, sys, time\n{hang}"));
        let script = "exec ${PYTHON:-python3} a.py";
        assert_eq!(
            verdict(&workspace, script, "--filter samples/1 --time-limit 0.3"),
            "time-limit"
        );
    }
}

#[test]
fn a_missing_program_exits_2() {
    let workspace = Workspace::new();
    workspace.write("unmarked", "");
    for command in
        ["no-such-program", "./no-such-program --flag", "A=1 no-such-program", "./unmarked"]
    {
        let outcome = workspace.run(&format!("ttt-judge --cmd '{command}'"));
        assert!(outcome.code == 2 && outcome.stderr.contains("install or build"), "{outcome:?}");
    }
}

#[test]
#[ignore = "long"]
fn shrinking_a_hang_ends_with_its_budget() {
    let workspace = Workspace::new();
    workspace.write(
        "program.sh",
        "game=$(cat); [ \"${game%% *}\" -gt 20 ] && sleep 600; echo \"$game\" | ttt-judge referee",
    );
    let report = workspace
        .report("stress --cmd 'bash program.sh' --games 1 --time-limit 0.3 --shrink-time 0.2");
    assert_eq!(report["verdict"], "time-limit");
    assert_eq!(report["search"]["shrinking"]["out_of_time"], true);
}
