//! What a person sees in a terminal of 80 × 24, by way of tmux.

use crate::built_in;
use crate::workspace::*;

/// The rows that are in sight after the command, each line that the terminal folded joined again.
pub fn screen_after(workspace: &Workspace, command: &str) -> Option<String> {
    if !has("TMUX_PROGRAM", "tmux") {
        return None;
    }
    workspace.write("session", format!("{command}\ntouch done; exec cat"));
    let tmux = "${TMUX_PROGRAM:-tmux} -u -f /dev/null -S socket";
    workspace.run(&format!("{tmux} new -d -x 80 -y 24 'bash session'")).shows(0, &[]);
    assert!(eventually(|| workspace.path("done").exists()));
    let mut screen = String::new();
    // tmux may not have read it all yet, and every command here ends by naming its suite.
    eventually(|| {
        screen = workspace.run(&format!("{tmux} capture-pane -p -J")).stdout;
        screen.trim_end().ends_with(')')
    });
    workspace.run(&format!("{tmux} kill-server; rm done"));
    Some(screen)
}

#[track_caller]
fn assert_shows(screen: &str, parts: &[&str]) {
    let joined = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    parts.iter().for_each(|part| assert!(joined.contains(part), "no {part:?} in:\n{screen}"));
    // Only a command may be so long that the terminal folds it.
    let is_folded =
        |line: &str| line.trim_end().chars().count() > 80 && !line.contains("ttt-judge ");
    assert!(!screen.lines().any(is_folded), "{screen}");
}

#[test]
fn invalid_cases_stay_in_sight_and_in_order_above_the_diff() {
    let workspace = Workspace::new();
    for number in 1..=6 {
        workspace.write(format!("drafts/{number}.yaml"), "n: 3\nmoves: [[3, 3, 1]]\nexpected: [0]");
    }
    workspace.write("drafts/typo.yaml", WRONG_CASE);
    let Some(screen) = screen_after(&workspace, "ttt-judge drafts") else { return };
    let parts = ["INVALID CASE drafts/6.yaml", "0 expected", "The case is wrong", "Invalid Case:"];
    assert_shows(&screen, &parts);

    let piped = workspace.run("ttt-judge drafts").stdout;
    let places = (1..=6).map(|number| piped.find(&format!("drafts/{number}.yaml")).unwrap());
    assert!(places.is_sorted() && piped.lines().any(|line| line.len() > 100), "{piped}");
}

#[test]
fn the_example_is_an_ordinary_game_and_the_screen_accounts_for_its_verdict() {
    let Some(workspace) = Workspace::with_python() else { return };
    let each_move = "print('marking', row, col)\nif self.n == 10: raise KeyError\nreturn 0";
    workspace.python_class("a.py", "", each_move);
    let Some(screen) = screen_after(&workspace, "ttt-judge --solution a.py") else { return };
    let parts = ["the smallest with n ≥ 3", "(n = 3, 5 moves)", "0 got", "for player 1 (X)"];
    assert_shows(&screen, &parts);
    assert_shows(&screen, &["threw an error at move 1", "Runtime Error: a.py"]);
}

#[test]
fn prints_that_are_cut_from_the_screen_lie_above_it() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "for line in range(20): print('line', line, row)\nreturn 0");
    let output = workspace.run("ttt-judge run --solution a.py --filter samples/1").stdout;
    let (above, screen) = output.rsplit_once("WRONG ANSWER").unwrap();
    assert!(above.contains("| line 0 0\n") && screen.lines().count() <= 45, "{output}");
}

#[test]
fn the_tables_of_list_and_grade_fit() {
    let Some(workspace) = Workspace::with_python() else { return };
    let Some(screen) = screen_after(&workspace, "ttt-judge list --filter boundaries") else {
        return;
    };
    assert_shows(&screen, &[&format!("{} cases", built_in::in_topic("boundaries"))]);
    assert!(screen.lines().take(20).all(|line| line.contains(".yaml")), "{screen}");

    workspace.python_class("class/a-student/the_final_solution.py", "", "raise KeyError");
    let screen = screen_after(&workspace, "ttt-judge grade class --by folder --filter samples");
    assert_shows(&screen.unwrap(), &["Runtime Error 0 of 2", "KeyError"]);
}

#[test]
fn what_failures_have_in_common_leaves_out_a_wrong_case() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "if self.n != 3: return 0");
    workspace.write("mine/wrong.yaml", "n: 3\nmoves: 0 0 1\nexpected: 1");
    let parts =
        ["The rules contradict mine/wrong.yaml", "failures are missed wins", "Only at n = 3"];
    workspace.run("ttt-judge mine --built-in --solution a.py -q").shows(1, &parts);
}

#[test]
#[ignore = "long"]
fn a_dumb_terminal_gets_no_cursor_codes() {
    if !has("SCRIPT_PROGRAM", "script") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.write("run", "ttt-judge cases --cmd 'sleep 1; echo 1' --color never");
    for (terminal, takes_codes) in [("xterm", true), ("dumb", false)] {
        let run = format!("TERM={terminal} script --quiet --command 'bash run' /dev/null");
        let printed = workspace.run(&run).shows(0, &["Accepted"]).stdout;
        assert_eq!(printed.contains('\x1b'), takes_codes, "{printed:?}");
    }
}
