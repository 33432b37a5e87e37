//! A diff blames the right thing, in the right colour.

use crate::page::NEVER_WINS;
use crate::workspace::*;

const RED: &str = "\x1b[31m";
const GREEN: &str = "\x1b[32m";

/// X wins with the only move, which is expected to return `expected`.
fn with_case_expecting(expected: u8) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", format!("n: 1\nmoves: 0 0 1\nexpected: {expected}"));
    workspace
}

#[test]
fn what_the_rules_contradict_is_red_and_what_they_confirm_is_green() {
    let runs = [(1, 0, GREEN, RED), (0, 1, RED, GREEN), (2, 0, RED, RED), (0, 0, RED, RED)];
    for (expected, got, colour_of_expected, colour_of_got) in runs {
        let rows = [
            format!("{colour_of_expected}-     1  move(0, 0, 1)  {expected}   expected"),
            format!("{colour_of_got}+     1  move(0, 0, 1)  {got}   got"),
        ];
        with_case_expecting(expected)
            .run(&format!("ttt-judge cases --cmd 'echo {got}' --color always"))
            .shows(1, &[&rows[0], &rows[1]]);
    }
    let rows =
        [format!("{RED}-     1  move(0, 0, 1)  0"), format!("{GREEN}+     1  move(0, 0, 1)  1")];
    with_case_expecting(0)
        .run("ttt-judge fix --force --color always")
        .shows(0, &[&rows[0], &rows[1]]);
}

#[test]
fn where_the_case_and_the_solution_are_both_wrong_both_are_named() {
    let case = "The case is wrong: it expects 2 for move 1, but the rules give 1.";
    let solutions = [
        (NEVER_WINS, "The solution is wrong too: it answers 0 for move 1"),
        ("--cmd 'exit 3'", "The solution exited with code 3"),
    ];
    for (solution, words) in solutions {
        let workspace = with_case_expecting(2);
        workspace.run(&format!("ttt-judge cases {solution}")).shows(1, &[case, words]);
        // Among many failures, each is told briefly.
        let many = format!("ttt-judge cases --built-in --filter a.yaml --filter tiny {solution}");
        workspace.run(&many).shows(1, &[case, words]);
    }
}

#[test]
fn a_wrong_expectation_is_not_taken_for_the_solutions_wrong_move() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "print('at', row, col)\nif (row, col) == (0, 1): return 7");
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("cases/b.yaml", "n: 3\nmoves: 0 0 1, 0 1 2, 2 2 1\nexpected: 1 0 0");
    let words = [
        "The case is wrong",
        "wrong too",
        "Printed up to move 2",
        "at 0 1",
        "must return the integer",
    ];
    let screen = workspace.run("ttt-judge cases --solution a.py").shows(1, &words).stdout;
    assert!(
        screen.contains("Rerun: ttt-judge run cases/b.yaml") && !screen.contains("earlier"),
        "{screen}"
    );
}

#[test]
fn verbose_shows_every_wrong_answer() {
    let workspace = Workspace::new();
    let run = r"ttt-judge --filter samples/1 --cmd 'sed 1d\;s/.*/2/'";
    workspace.run(run).shows(1, &["… and 4 more differences, 7 in all"]);
    let printed = workspace.run(&format!("{run} --verbose")).shows(1, &[]).stdout;
    for number in 1..=7 {
        assert!(printed.contains(&format!("\n+     {number}  move(")), "{printed}");
    }
}

#[test]
fn what_a_class_prints_as_it_loads_belongs_to_no_game() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "print('a demo')", "print('a move'); return 0");
    let run = workspace.run("ttt-judge --solution a.py --filter samples/2").shows(1, &["a move"]);
    assert!(!run.stdout.contains("a demo"), "{run:?}");
}

#[test]
fn an_answer_that_is_no_result_gets_the_three_results_named() {
    with_case_expecting(1)
        .run("ttt-judge cases --cmd 'echo -1'")
        .shows(1, &["the integer 0, 1 or 2"]);
}
