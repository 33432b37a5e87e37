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

const ADVICE: [Advice; 12] = [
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
        run: "mkdir class; cp never_wins.py class; ttt-judge grade class --built-in --skip decoy --out fb; cat fb/*",
        after: "Rerun: ",
        prints: "WRONG ANSWER",
        check: "! grep class/ advice",
    },
];

#[test]
#[ignore = "long"]
fn each_advised_command_does_what_its_sentence_says() {
    for Advice { run, after, prints, check } in ADVICE {
        let Some(workspace) = Workspace::with_python() else { return };
        // A command that forgets its paths finds this instead.
        workspace.write("cases/decoy.yaml", WRONG_CASE);
        workspace.write("my cases/right.yaml", RIGHT_CASE);
        workspace.write("my cases/typo.yaml", "n: 2\nmoves: 0 0 1\nexpected: 1");
        workspace.python_class("never_wins.py", "", "return 0");
        workspace.write("whole.py", "import sys\nsys.stdin.read()\nprint(1)\n");

        let printed = workspace.run(&format!("exec 2>&1; {run}")).stdout;
        let (_, rest) = printed.rsplit_once(after).unwrap_or_else(|| panic!("{run}:\n{printed}"));
        workspace.write("advice", rest.lines().next().unwrap());
        let output = workspace.run("bash advice 2>&1 | tee output").stdout;
        let story = format!("{run}\n{printed}\n{output}");
        assert!(output.contains(prints), "{story}");
        assert_eq!(workspace.run(check).code, 0, "{story}");
        assert_eq!(workspace.read("cases/decoy.yaml"), WRONG_CASE, "{story}");
    }
}
