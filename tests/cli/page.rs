//! `--html`, in a real browser.

use serde_json::json;
use ttt_judge::suite::Suite;

use crate::browser::Browser;
use crate::workspace::*;

/// Answers 0 to every move, as a starter does.
const NEVER_WINS: &str = "--cmd 'sed 1d\\;s/.*/0/'";

/// A browser that shows the page of `ttt-judge ARGUMENTS`.
fn page_of(arguments: &str, prepare: impl Fn(&Workspace)) -> Option<Browser> {
    let mut browser = Browser::start()?;
    prepare(&browser.workspace);
    browser.workspace.run(&format!("ttt-judge {arguments} --html page.html > /dev/null"));
    browser.open("page.html");
    Some(browser)
}

fn click_squares(browser: &mut Browser, n: usize, squares: &[usize]) {
    for square in squares {
        // Each row starts with its label, and so does the board.
        let (row, col) = ((square - 1) / n + 2, (square - 1) % n + 2);
        browser.click(&format!("#game-board .row:nth-child({row}) > :nth-child({col})"));
    }
}

#[test]
fn the_pages_rules_agree_with_the_referee_on_every_case() {
    let Some(mut browser) = page_of("play", |_| {}) else { return };
    for entry in Suite::built_in().entries {
        let case = entry.load().unwrap();
        let n = case.game().n();
        let moves: Vec<_> = (case.game().moves())
            .map(|it| json!({"square": it.row * n + it.col + 1, "player": it.player.number()}))
            .collect();
        let results = browser.eval(&format!(
            "(game => {}.map(move => game.play(move) || game.winner))(new Game({n}))",
            json!(moves)
        ));
        assert_eq!(results, json!(case.game().results()), "{}", entry.path.display());
    }
}

#[test]
fn a_clicked_game_is_downloaded_as_a_case_that_passes() {
    let Some(mut browser) = page_of("play", |_| {}) else { return };
    click_squares(&mut browser, 3, &[1, 1]);
    assert_eq!(browser.text("#refusal"), "Square 1 is taken.");
    browser.click("#next-1");
    click_squares(&mut browser, 3, &[5, 9]);
    browser.click("#undo");
    click_squares(&mut browser, 3, &[2]);
    for key in ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"] {
        browser.press(key);
    }
    assert_eq!(browser.text("#turn"), "X wins on the main diagonal");
    assert_eq!([browser.text("#string-1"), browser.text("#string-2")], ["<1><5><9>", "<2>"]);
    assert!(browser.text("#pattern").starts_with("<(?:1|5|9)>"));
    click_squares(&mut browser, 3, &[3]);
    assert!(browser.text("#refusal").starts_with("The game is over"));

    let name = "It's: \"#1\" \\ 😀";
    browser.type_in("#name", name);
    browser.click("#download");
    assert!(eventually(|| browser.workspace.path("cases/it-s-1.yaml").exists()));
    let report = browser.workspace.report("run cases/it-s-1.yaml");
    assert_eq!([&report["verdict"], &report["cases"][0]["name"]], ["accepted", name]);

    browser.click("#new-game");
    click_squares(&mut browser, 3, &[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(browser.text("#turn"), "Draw");
}

#[test]
fn a_report_opens_on_the_smallest_failure_steps_filters_and_leads_to_the_game() {
    let Some(mut browser) = page_of(NEVER_WINS, |_| {}) else { return };
    assert!(browser.workspace.read("page.html").len() < 2_000_000);
    assert_eq!(browser.text("#title"), "Wrong Answer");
    assert!(browser.text("#findings").contains("All 217 are missed wins"));
    assert_eq!(browser.text("#step"), "n = 1, move 1 of 1: expected 2, got 0");

    browser.type_in("#text-filter", "samples/2");
    browser.click("#list button");
    assert_eq!(browser.text("#step"), "n = 2, move 3 of 3: expected 1, got 0");
    assert!(browser.text("#rerun").contains("cases/samples/2.yaml"));
    browser.press("ArrowLeft");
    assert!(browser.text("#step").starts_with("n = 2, move 2 of 3"));
    browser.click("#variations");
    click_squares(&mut browser, 2, &[3]);
    assert_eq!(browser.text("#turn"), "X wins on column 0");
}

#[test]
fn users_text_stays_text_and_nothing_can_be_fetched() {
    let markup = "</script><img src=x onerror=alert(1)><!--";
    let prepare = |workspace: &Workspace| {
        workspace.write("cases/<b>.yaml", format!("name: '{markup}'\n{RIGHT_CASE}"));
        workspace.write("noise", markup);
    };
    let Some(mut browser) = page_of("--cmd 'cat noise >&2; echo 0'", prepare) else { return };
    let shown = ["#case-name", "#prints", "#case-path"].map(|part| browser.text(part));
    assert_eq!(shown, [markup, markup, "cases/<b>.yaml:4"]);
    assert_eq!(browser.eval("document.querySelectorAll('img, #case-path b').length"), 0);
    assert_eq!(browser.eval("fetch('data:,x').then(() => 'fetched', () => 'refused')"), "refused");
}

#[test]
fn with_50_000_failures_the_page_works_and_says_what_it_left_out() {
    let prepare = |workspace: &Workspace| {
        (0..50_000).for_each(|index| workspace.write(format!("cases/{index}.yaml"), WRONG_CASE));
    };
    let Some(mut browser) = page_of("-q", prepare) else { return };
    assert!(browser.text("#notes").contains("left out"), "{}", browser.text("#notes"));
    browser.type_in("#text-filter", "/1234.");
    browser.click("#list button");
    assert_eq!(browser.text("#case-path"), "cases/1234.yaml:3");
}

#[test]
fn complexity_draws_its_curve_beside_two_guides() {
    let Some(mut browser) = page_of("complexity --referee scan", |_| {}) else { return };
    let labels = browser.eval("document.querySelector('#curve svg').textContent").to_string();
    assert!(["flat", "linear", "100"].iter().all(|label| labels.contains(label)), "{labels}");
}
