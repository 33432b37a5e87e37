//! Each command that the judge advises is run, and must do what its sentence says.

use crate::workspace::*;

struct Advice {
    /// A script that ends in the run that gives the advice.
    run: &'static str,
    /// The words just before the command.
    after: &'static str,
    /// What the command prints.
    prints: &'static str,
    /// A script that succeeds once the command has done its work.
    check: &'static str,
}

const ADVICE: &[Advice] = &[
    Advice {
        run: "ttt-judge 'my cases/typo.yaml' --solution never_wins.py",
        after: "corrects `expected`: ",
        prints: "Changed 1 of 1",
        check: "ttt-judge 'my cases/typo.yaml'",
    },
    Advice {
        run: "mkdir more; for i in 1 2 3 4; do cp cases/decoy.yaml more/$i.yaml; done; ttt-judge more",
        after: "corrects `expected`: ",
        prints: "Changed 4 of 4",
        check: "ttt-judge more",
    },
    Advice {
        run: "mkdir more; for i in 1 2 3 4 5; do cp cases/decoy.yaml more/$i.yaml; done; ttt-judge more --skip 1.yaml",
        after: "in the first 3: ",
        prints: "Changed 3 of 3",
        check: "cmp more/1.yaml cases/decoy.yaml",
    },
    Advice {
        run: "printf 'n: 1\nmoves: 0 0 1' > 'my cases/draft.yaml'; ttt-judge 'my cases'",
        after: "fills it in from the rules: ",
        prints: "Changed 1 of 1",
        check: "ttt-judge 'my cases/draft.yaml'",
    },
    Advice {
        run: "printf 'n: 2\nmoves: 0 0 1, 0 1 1\nexpected: [0] # mine' > long.yaml; ttt-judge long.yaml",
        after: "fills `expected` again: ",
        prints: "Changed 1 of 1",
        check: "grep -Fx 'expected: [0, 1] # mine' long.yaml",
    },
    Advice {
        run: "ttt-judge run --game 'TicTacToe(2); move(1,0,2), move(1,1,2)'",
        after: "To keep this game: ",
        prints: "O wins",
        check: "ttt-judge cases/NAME.yaml",
    },
    Advice {
        run: "ttt-judge init 'a b'",
        after: "Next: ",
        prints: "Accepted",
        check: "grep '(from cases)' output",
    },
    Advice {
        run: "ttt-judge init ../elsewhere",
        after: "Next: ",
        prints: "Accepted",
        check: "grep '(from cases)' output",
    },
    Advice {
        run: "ttt-judge cases --referee scan --filter=-x --filter decoy --fail-fast",
        after: "Rerun: ",
        prints: "scan referee passed 0 of 1",
        check: "grep 'WRONG ANSWER  cases/decoy.yaml' output",
    },
    Advice {
        run: "ttt-judge stress --cmd false --max-n 2 --alternating -q",
        after: "Rerun: ",
        prints: "RUNTIME ERROR",
        check: "grep -e '--seed [0-9]* --max-n 2 --alternating' advice",
    },
];

/// These take longer, and most need Python.
const SLOWER_ADVICE: &[Advice] = &[
    Advice {
        run: "ttt-judge 'my cases' --skip typo --solution never_wins.py --time-limit 9",
        after: "Rerun: ",
        prints: "WRONG ANSWER  my cases/right.yaml",
        check: "grep -e '--time-limit 9' advice",
    },
    Advice {
        run: "ttt-judge --built-in --filter samples/2 --solution never_wins.py",
        after: "Rerun: ",
        prints: "WRONG ANSWER  cases/samples/2.yaml",
        check: "grep 'passed 0 of 1' output",
    },
    Advice {
        run: "ttt-judge 'my cases' --skip typo --solution never_wins.py",
        after: "To step through it: ",
        prints: "n = 1, and move 1 of 1 returns 0",
        check: "python3 debug_never_wins.py | grep 'expected 1, got 0'",
    },
    Advice {
        run: "echo junk > 'my cases/junk.yaml'; ttt-judge 'my cases' --skip typo --solution never_wins.py",
        after: "To step through it: ",
        prints: "n = 1, and move 1 of 1 returns 0",
        check: "python3 debug_never_wins.py | grep 'expected 1, got 0'",
    },
    Advice {
        run: "ttt-judge 'my cases' --skip typo --solution whole.py",
        after: "To judge it as a program: ",
        prints: "passed 1 of 1",
        check: "grep \"(from 'my cases')\" output",
    },
    Advice {
        run: "ttt-judge init ../all; ttt-judge audit ../all/cases --skip n1-",
        after: "To write the missing case: ",
        prints: "Saved",
        check: "ttt-judge audit ../all/cases --skip n1-",
    },
];

/// Feedback is read on another machine, so it always names an installed judge.
const FEEDBACK: &[Advice] = &[Advice {
    run: "mkdir class; cp never_wins.py class; ttt-judge grade class --built-in --skip decoy --out fb; cat fb/*",
    after: "Rerun: ",
    prints: "WRONG ANSWER",
    check: "! grep class/ advice",
}];

/// Stands in for `cargo run`. It finds the manifest as cargo does, and runs the judge under test.
const CARGO: &str = r#"
[ "$1" = run ] || exit 9
shift
[ "$1" = --release ] && shift
folder=$PWD
if [ "$1" = --manifest-path ]; then folder=$(dirname "$2"); shift 2; fi
until [ -f "$folder/Cargo.toml" ]; do [ "$folder" = / ] && exit 9; folder=$(dirname "$folder"); done
[ "$1" = -- ] || exit 9
shift
CARGO_PKG_NAME=ttt-judge CARGO_MANIFEST_DIR=$folder exec ttt-judge "$@"
"#;

/// `judge` starts the run that gives the advice, and the advice must hold `advised`.
fn follow(advice: &[Advice], judge: &str, advised: &str) {
    for Advice { run, after, prints, check } in advice {
        if run.contains(".py") && !has_python() {
            continue;
        }
        let workspace = Workspace::new();
        workspace.write("bin/cargo", format!("#!/bin/sh{CARGO}"));
        workspace.write("own/Cargo.toml", "");
        // A command that forgets its paths finds this instead.
        workspace.write("own/cases/decoy.yaml", WRONG_CASE);
        workspace.write("own/my cases/right.yaml", RIGHT_CASE);
        workspace.write("own/my cases/typo.yaml", "n: 2\nmoves: 0 0 1\nexpected: 1");
        workspace.python_class("own/never_wins.py", "", "return 0");
        workspace.write("own/whole.py", "import sys\nsys.stdin.read()\nprint(1)\n");
        let shell = |script: &str| {
            workspace.run(&format!("chmod +x bin/cargo; PATH=$PWD/bin:$PATH; cd own; {script}"))
        };

        let printed = shell(&format!("exec 2>&1; {}", run.replace("ttt-judge", judge))).stdout;
        let (_, rest) = printed.rsplit_once(after).unwrap_or_else(|| panic!("{run}:\n{printed}"));
        let command = rest.lines().next().unwrap();
        workspace.write("own/advice", command);
        let output = shell("bash advice 2>&1 | tee output").stdout;
        let story = format!("{run}\n{printed}\n{output}");
        assert!(command.rsplit(" && ").next().unwrap().starts_with(advised), "{story}");
        assert!(output.contains(prints), "{story}");
        assert_eq!(shell(check).code, 0, "{story}");
        assert_eq!(workspace.read("own/cases/decoy.yaml"), WRONG_CASE, "{story}");
    }
}

#[test]
fn a_judge_that_cargo_started_advises_cargo() {
    follow(ADVICE, "cargo run --", "cargo run ");
}

#[test]
#[ignore = "long"]
fn each_judge_advises_itself_for_a_class_and_an_audit_too() {
    follow(ADVICE, "ttt-judge", "ttt-judge ");
    for (judge, advised) in [("ttt-judge", "ttt-judge "), ("cargo run --", "cargo run ")] {
        follow(SLOWER_ADVICE, judge, advised);
        follow(FEEDBACK, judge, "ttt-judge ");
    }
}

#[test]
fn another_packages_cargo_is_not_taken_for_the_judges_own() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", WRONG_CASE);
    let run = "CARGO_PKG_NAME=other CARGO_MANIFEST_DIR=$PWD ttt-judge";
    workspace.run(run).shows(1, &["Rerun: ttt-judge run cases/a.yaml"]);
}
