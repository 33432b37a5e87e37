//! The report as a page, in a real browser.

use crate::browser::{Browser, LAPTOP, PHONE};
use crate::built_in;
use crate::visitor::Visitor;
use crate::workspace::*;

/// Answers 0 to every move, as a starter does.
pub const NEVER_WINS: &str = "--cmd 'sed 1d\\;s/.*/0/'";

#[test]
#[ignore = "long"]
fn a_report_opens_on_its_example_steps_filters_and_leads_to_the_game() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    assert!(browser.workspace.read("1.html").len() < 2_000_000);
    assert_eq!(browser.text("#title"), "Wrong Answer");
    assert!(
        browser.text("#findings").contains(&format!("All {} are missed wins", built_in::wins()))
    );
    assert_eq!(browser.text("#step"), "n = 3, move 5 of 5: expected 1, got 0");

    browser.type_in("#text-filter", "samples/2");
    browser.click("#list .current");
    assert_eq!(browser.text("#step"), "n = 2, move 3 of 3: expected 1, got 0");
    assert!(browser.text("#rerun").contains("cases/samples/2.yaml"));
    browser.press("ArrowLeft");
    assert!(browser.text("#step").starts_with("n = 2, move 2 of 3"));
    browser.click("#variations");
    browser.click_squares(2, &[3]);
    assert_eq!(browser.text("#turn"), "X wins on column 0");
}

#[test]
#[ignore = "long"]
fn users_text_stays_text_and_nothing_can_be_fetched() {
    let markup = "</script><img src=x onerror=alert(1)><!--";
    let prepare = |workspace: &Workspace| {
        workspace.write("cases/<b>.yaml", format!("name: '{markup}'\n{RIGHT_CASE}"));
        workspace.write("noise", markup);
    };
    let Some(mut browser) = Browser::on_page_of("cases --cmd 'cat noise >&2; echo 0'", prepare)
    else {
        return;
    };
    let shown = ["#case-name", "#prints", "#case-path"].map(|part| browser.text(part));
    assert_eq!(shown, [markup, markup, "cases/<b>.yaml:4"]);
    assert_eq!(browser.eval("document.querySelectorAll('img, #case-path b').length"), 0);
    assert_eq!(browser.eval("fetch('data:,x').then(() => 'fetched', () => 'refused')"), "refused");
}

#[test]
#[ignore = "long"]
fn with_50_000_failures_the_page_works_and_says_what_it_left_out() {
    let prepare = |workspace: &Workspace| {
        (0..50_000).for_each(|index| workspace.write(format!("cases/{index}.yaml"), WRONG_CASE));
    };
    let Some(mut browser) = Browser::on_page_of("-q", prepare) else { return };
    assert!(browser.text("#notes").contains("left out"), "{}", browser.text("#notes"));
    browser.type_in("#text-filter", "/1234.");
    browser.click("#list .current");
    assert_eq!(browser.text("#case-path"), "cases/1234.yaml:3");
}

#[test]
#[ignore = "long"]
fn complexity_draws_its_curve_beside_guides_with_whole_labels() {
    let Some(mut browser) = Browser::on_page_of("complexity --referee scan", |_| {}) else {
        return;
    };
    assert!(eventually(|| browser.eval("document.querySelector('#curve svg') !== null") == true));
    let labels = browser.eval("document.querySelector('#curve svg').textContent").to_string();
    assert!(
        ["flat", "linear", "quadratic", "100"].iter().all(|label| labels.contains(label)),
        "{labels}"
    );
    assert!(browser.text("#curve").contains("axes are logarithmic"));
    let width = "document.querySelector('#curve svg').clientWidth";
    assert!(browser.eval(width).as_f64() > Some(1200.0));
    browser.resize(PHONE);
    let is_whole = "[...document.querySelectorAll('#curve text')].map(text => text.getBBox())
        .every(box => box.x >= 0 && box.x + box.width <= innerWidth - 50)";
    assert!(eventually(|| browser.eval(is_whole) == true));
}

#[test]
#[ignore = "long"]
fn a_wrong_expectation_is_the_cases_fault_and_a_surplus_line_is_marked() {
    let prepare = |workspace: &Workspace| workspace.write("cases/a.yaml", WRONG_CASE);
    let Some(mut browser) = Browser::on_page_of("", prepare) else { return };
    assert_eq!(browser.text("#moves .bad"), "0 ✗");
    assert_eq!(browser.text("#moves td.good:last-child"), "1");
    assert!(browser.text("#step").ends_with("but the rules give 1, as the solution does"));
    assert_eq!(browser.text("#findings code:last-of-type"), "ttt-judge fix --force cases/a.yaml");

    browser.workspace.write("cases/a.yaml", RIGHT_CASE);
    browser.open_page_of(r#"cases --cmd 'echo 1; echo 5; printf "\033[31mred\033[0m" >&2'"#);
    assert_eq!([browser.text("#moves .current .bad"), browser.text("#prints")], ["5 ✗", "red"]);
}

#[test]
#[ignore = "long"]
fn it_opens_on_the_case_that_the_heading_is_about_with_the_cause_first() {
    let Some(mut browser) = Browser::on_page_of("", |_| {}).filter(|_| has_python()) else {
        return;
    };
    browser.workspace.python_class(
        "a.py",
        "",
        "if self.n > 2: raise KeyError('the cause')\nreturn 0",
    );
    browser.open_page_of("--solution a.py");
    assert_eq!([browser.text("#title"), browser.text("#case-verdict")], ["Runtime Error"; 2]);
    assert!(
        browser.text("#case-cause").contains("the cause") && browser.is_in_sight("#case-cause")
    );
    assert_eq!(browser.text("#list .remark"), "Runtime Error");
    assert!(browser.text("#case-source mark").contains("raise KeyError"));
    assert!(browser.is_in_sight("#case-source mark"));

    browser.workspace.write("a.py", "class TicTacToe:\n  def move(self, row, col, player): pass");
    browser.open_page_of("--solution a.py --filter samples");
    browser.click("#last");
    assert_eq!([browser.text("#step"), browser.text("#moves")], ["n = 3, move 0 of 7", ""]);

    browser.workspace.write("cases/a.yaml", WRONG_CASE);
    browser.workspace.write("cases/z.yaml", "n: 1\nmoves: 0 5 1\nexpected: 0");
    browser.workspace.write("a.py", "def (");
    for arguments in ["", "--solution a.py"] {
        browser.open_page_of(arguments);
        assert_eq!(browser.text("#case-path"), "cases/z.yaml:2");
        assert!(browser.text("#case-message").contains("off the board"));
    }
    assert!(browser.text("#compile-error").contains("SyntaxError"));
    assert_eq!(browser.text("#compile-source mark code"), "def (");
}

#[test]
#[ignore = "long"]
fn what_passed_has_a_summary_and_a_name_and_what_never_ran_is_not_red() {
    let Some(mut browser) = Browser::on_page_of("", |_| {}) else { return };
    let diagonals = format!("{} passed", built_in::in_topic("diagonals"));
    assert!(browser.text("#case").is_empty() && browser.text("#overview").contains(&diagonals));
    browser.type_in("#text-filter", "Player 1 completes the top row");
    assert_eq!(browser.text("#case-path"), "cases/samples/2.yaml");
    assert_eq!(browser.text("#case-message"), "Every answer is right. n = 2, 3 moves.");
    browser.type_in("#text-filter", "zzz");
    assert_eq!(
        [browser.text("#case"), browser.text("#notice")],
        ["", "No case matches the filter."]
    );

    browser.open_page_of(&format!("{NEVER_WINS} --fail-fast"));
    browser.click("#counts button");
    let score = browser.text("#topics .score");
    assert!(score.starts_with("1 failed, ") && score.contains(" skipped"), "{score}");
    assert_eq!(browser.eval("document.querySelectorAll('#topics .score .bad').length"), 1);
}

#[test]
#[ignore = "long"]
fn back_reload_and_a_link_keep_the_place_and_a_variation_starts_from_the_screen() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    browser.reload();
    browser.go("location.hash = 'case=cases/samples/1.yaml'");
    browser.click("#back");
    browser.click("#variations");
    assert_eq!(browser.text("#origin"), "A variation of cases/samples/1.yaml");
    assert_eq!(browser.text("#turn"), "X to move");
    let marks = browser.text("#string-1");
    browser.click_squares(3, &[2]);
    browser.back();
    assert!(browser.text("#case-path").starts_with("cases/samples/1.yaml"));
    browser.click("#variations");
    assert_eq!(browser.text("#string-1"), marks);

    browser.click("#to-report");
    browser.click("#back");
    assert!(eventually(|| browser.eval("location.hash.includes('move=5')") == true));
    browser.reload();
    assert!(browser.text("#step").starts_with("n = 3, move 5 of 7"));
}

#[test]
#[ignore = "long"]
fn the_wrong_move_is_in_sight_on_the_largest_board_and_stepping_moves_no_button() {
    let arguments = format!("{NEVER_WINS} --filter last-cell/n100 --filter samples");
    let Some(mut browser) = Browser::on_page_of("", |_| {}) else { return };
    browser.workspace.run(&format!("ttt-judge {arguments} --html large.html"));
    let case = "cases/hidden/last-cell/n100-o-completes-main-diagonal-on-last-free-cell.yaml";
    for window in [LAPTOP, PHONE] {
        browser.resize(window);
        browser.open("1.html");
        browser.open(&format!("large.html#case={case}"));
        assert!(browser.is_in_sight("#replay-board .last"), "{window:?}");
        for button in [".zoom", "#back", "#first", "#to-wrong"] {
            let pointer = browser.click(&format!("#replay {button}"));
            assert_eq!(
                browser.position(&format!("#replay {button}")),
                pointer,
                "{button} in {window:?}"
            );
        }
    }
}

#[test]
#[ignore = "long"]
fn with_scripts_blocked_the_closing_screen_is_there_as_text() {
    let Some(mut browser) = Browser::on_page_of("", |_| {}) else { return };
    browser.workspace.write("cases/a.yaml", format!("name: <b>\n{WRONG_CASE}"));
    browser.block_scripts();
    browser.open_page_of("");
    let screen = browser.text("body");
    assert!(screen.starts_with("WRONG ANSWER  cases/a.yaml:4\n\"<b>\""), "{screen}");
}

#[test]
#[ignore = "long"]
fn a_link_finds_its_case_or_says_that_there_is_none() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    assert_eq!(browser.eval("location.hash"), "");
    browser.click("#list .current");
    assert!(eventually(|| browser.eval("location.hash.startsWith('#case=cases/hidden/')") == true));
    browser.workspace.run("cp 1.html 2.html");
    browser.open("2.html#case=cases/samples/2.yaml:9");
    assert!(browser.text("#case-path").starts_with("cases/samples/2.yaml"));
    browser.open("1.html#case=gone.yaml");
    let shown = [browser.text("#notice"), browser.text("#case")];
    assert_eq!(shown, ["This report has no case gone.yaml.", ""]);
}

#[test]
#[ignore = "long"]
fn keys_walk_the_whole_list_in_one_entry_of_history_and_leave_a_traceback_its_own() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    let opening = browser.text("#case-path");
    browser.click("#list button:nth-child(199)");
    (0..3).for_each(|_| browser.press("ArrowDown"));
    assert_eq!(browser.text("#failure-number"), format!("Failure 202 of {}", built_in::wins()));
    assert!(browser.is_in_sight("#list .current"));
    browser.back();
    assert_eq!(browser.text("#case-path"), opening);

    browser.open_page_of("--filter samples/1 --cmd 'seq 500 >&2; yes 1 | head -n 7'");
    browser.click("#prints");
    browser.press("End");
    assert!(browser.text("#step").starts_with("n = 3, move 1 of 7"));
}

#[test]
#[ignore = "long"]
fn the_one_case_is_rerun_first_and_a_doubt_says_what_was_tried() {
    let Some(mut browser) = Browser::on_page_of("", |_| {}).filter(|_| has_python()) else {
        return;
    };
    browser.workspace.python_class("a.py", "", "return 0");
    browser.open_page_of("--solution a.py");
    assert_eq!(browser.text("#whole-run"), "");
    browser.click("#next-failure");
    assert!(browser.text("#rerun").starts_with("ttt-judge run --built-in --filter cases/"));
    assert_eq!(browser.text("#doubt"), "This case was not tried alone.");
    assert!(browser.text("#whole-run").starts_with("ttt-judge submit --solution a.py"));

    browser.workspace.fixture("wrong-answer/leaks_state.py", "a.py");
    browser.open_page_of("--solution a.py");
    assert_eq!(browser.text("#doubt"), "This case passes alone.");
}

#[test]
#[ignore = "long"]
fn neither_a_double_click_nor_many_variations_cost_a_game() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    browser.click("#first");
    browser.click("#variations");
    let square = browser.position("#game-board .square");
    browser.click_again_at(square);
    assert_eq!(browser.text("#string-1"), "none yet");
    browser.click_squares(3, &[9]);
    for _ in 0..11 {
        for button in ["#to-report", "#last", "#variations"] {
            browser.click(button);
        }
    }
    assert_eq!(browser.text("#remark"), "The game is over. Undo a move to try another.");
    browser.click("#earlier-game");
    assert_eq!(browser.text("#string-1"), "<9>");
}

#[test]
#[ignore = "long"]
fn where_both_are_wrong_it_says_so_and_counts_a_failure() {
    let prepare = |workspace: &Workspace| {
        workspace.write("cases/a.yaml", "n: 1\nmoves: 0 0 1\nexpected: 2");
        workspace.write("cases/b.yaml", "n: 2\nmoves: 0 0 1\nexpected: 0");
    };
    let Some(mut browser) = Browser::on_page_of(&format!("cases {NEVER_WINS}"), prepare) else {
        return;
    };
    assert_eq!(browser.text("#case-verdict"), "Wrong Answer: solution and case at fault");
    assert!(browser.text("#counts [value=failed]").ends_with("1 failed"));
    assert_eq!(browser.eval("document.querySelectorAll('#moves .bad').length"), 2);

    browser.open_page_of("--cmd 'exit 3' --filter a.yaml");
    assert_eq!(browser.text("#case-verdict"), "Runtime Error: solution and case at fault");
}

#[test]
#[ignore = "long"]
fn a_filter_takes_the_words_on_show_keeps_the_place_and_stays_put() {
    let Some(mut browser) = Browser::on_page_of(NEVER_WINS, |_| {}) else { return };
    browser.resize(PHONE);
    browser.click("#next-failure");
    let place = browser.text("#case-path");
    let top = "document.getElementById('text-filter').getBoundingClientRect().top";
    browser.click("#text-filter");
    let before = browser.eval(top);
    for (words, matches) in [("failed", built_in::wins()), (&place, 1), ("zzz", 0)] {
        browser.type_in("#text-filter", words);
        assert!(browser.text("#matches").starts_with(&format!("{matches} of")), "{words}");
        assert_eq!(browser.eval(top), before, "{words}");
        assert!(browser.is_in_sight("#matches"), "{words}");
    }
    browser.type_in("#text-filter", " ");
    assert_eq!(browser.text("#case-path"), place);
}

#[test]
#[ignore = "long"]
fn the_next_case_opens_at_its_top() {
    let run = "--filter samples --filter tiny --cmd 'seq 500 >&2; exit 3'";
    let Some(mut browser) = Browser::on_page_of(run, |_| {}) else { return };
    for window in [(1366, 650), PHONE] {
        browser.resize(window);
        browser.eval("document.getElementById('rerun').scrollIntoView()");
        assert!(!browser.is_in_sight("#case-verdict"), "{window:?}");
        browser.press("n");
        assert!(browser.is_in_sight("#case-verdict"), "{window:?}");
    }
}
