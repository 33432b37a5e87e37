//! The game as a page, in a real browser.

use serde_json::json;

use crate::browser::{Browser, PHONE, PHONE_SIDEWAYS};
use crate::built_in;
use crate::firefox::Firefox;
use crate::workspace::*;

#[test]
#[ignore = "long"]
fn the_pages_rules_agree_with_the_referee_on_every_case() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    browser
        .workspace
        .run("ttt-judge export games")
        .shows(0, &[&format!("{} cases", built_in::cases())]);
    for input in browser.workspace.run("ls games/*.in").stdout.lines() {
        let numbers = |file: &str| -> Vec<usize> {
            browser.workspace.read(file).split_whitespace().map(|it| it.parse().unwrap()).collect()
        };
        let (game, expected) = (numbers(input), numbers(&input.replace(".in", ".out")));
        let n = game[0];
        let moves: Vec<_> = (game[2..].chunks(3))
            .map(|it| json!({"square": it[0] * n + it[1] + 1, "player": it[2]}))
            .collect();
        let results = browser.eval(&format!(
            "(game => {}.map(move => game.play(move) || game.winner))(new Game({n}))",
            json!(moves)
        ));
        assert_eq!(results, json!(expected), "{input}");
    }
}

#[test]
#[ignore = "long"]
fn a_clicked_game_is_downloaded_as_a_case_that_passes() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    browser.click_squares(3, &[1, 1]);
    assert_eq!(browser.text("#remark"), "Square 1 is taken.");
    browser.click("#next-1");
    browser.click_squares(3, &[5, 9]);
    browser.click("#undo");
    browser.click_squares(3, &[2]);
    for key in ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"] {
        browser.press(key);
    }
    assert_eq!(browser.text("#turn"), "X wins on the main diagonal");
    assert_eq!([browser.text("#string-1"), browser.text("#string-2")], ["<1><5><9>", "<2>"]);
    assert!(browser.text("#pattern").starts_with("<(?:1|5|9)>"));
    browser.click_squares(3, &[3]);
    assert!(browser.text("#remark").starts_with("The game is over"));

    let name = "It's: \"#1\" \\ 😀";
    browser.type_in("#name", name);
    browser.click("#download");
    assert!(eventually(|| browser.workspace.path("cases/it-s-1.yaml").exists()));
    let report = browser.workspace.report("run cases/it-s-1.yaml");
    assert_eq!([&report["verdict"], &report["cases"][0]["name"]], ["accepted", name]);

    browser.click("#new-game");
    browser.click_squares(3, &[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(browser.text("#turn"), "Draw");
}

#[test]
#[ignore = "long"]
fn no_single_slip_loses_a_game_and_undo_stops_at_the_empty_board() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    browser.click_squares(3, &[1, 2, 5]);
    browser.type_in("#name", "Mine");
    let game = browser.text("#yaml");
    browser.reload();
    assert_eq!(browser.text("#yaml"), game);

    browser.click("#new-game");
    browser.click_squares(3, &[1]);
    assert!(browser.text("#yaml").starts_with("n: 3"));
    (0..3).for_each(|_| _ = browser.click("#undo"));
    assert_eq!(browser.text("#string-1"), "none yet");
    browser.click("#earlier-game");
    assert_eq!(browser.text("#yaml"), game);

    click_size_arrow(&mut browser);
    browser.click_squares(4, &[16]);
    assert!(browser.text("#yaml").starts_with("name: \"Mine\"\nn: 4"));
    browser.click("#earlier-game");
    assert_eq!(browser.text("#yaml"), game);
}

/// Clicks the upper arrow at the right of the field, and returns where the pointer is left.
fn click_size_arrow(browser: &mut Browser) -> [f64; 2] {
    let arrow =
        "(box => [box.right - 20, box.top + box.height / 2 - 4])(size.getBoundingClientRect())";
    let position = serde_json::from_value(browser.eval(arrow)).unwrap();
    browser.click_at(position);
    position
}

#[test]
#[ignore = "long"]
fn nothing_moves_under_the_pointer_and_choices_stay() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    browser.click("#next-2");
    let arrow = click_size_arrow(&mut browser);
    browser.click_at(arrow);
    assert_eq!(
        (browser.eval("size.value"), browser.text("#turn")),
        (json!("5"), "O to move".into())
    );

    browser.resize(PHONE);
    browser.open_page_of("play");
    browser.click_squares(3, &[1, 2, 5, 3, 9]);
    let undo = browser.click("#undo");
    browser.click_at(undo);
    assert_eq!([browser.text("#string-1"), browser.text("#string-2")], ["<1><5>", "<2>"]);

    browser.open_page_of("play -n 20");
    let near_the_edge = browser.click_squares(20, &[8]);
    browser.click_at(near_the_edge);
    assert_eq!([browser.text("#string-1"), browser.text("#string-2")], ["<8>", "none yet"]);
    let view = "document.querySelector('#game-board .viewport')";
    browser.eval(&format!("{view}.scrollTo(300, 300)"));
    browser.click("#next-1");
    assert_eq!(browser.eval(&format!("{view}.scrollLeft")), 300);
}

#[test]
#[ignore = "long"]
fn the_result_is_in_sight_on_a_phone_held_sideways() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    browser.resize(PHONE_SIDEWAYS);
    browser.click_squares(3, &[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    browser.eval("scrollBy(0, 200)");
    assert!(browser.text("#turn") == "Draw" && browser.is_in_sight("#turn"));
}

#[test]
#[ignore = "long"]
fn on_a_phone_the_status_is_whole_and_a_middling_board_scrolls() {
    let Some(mut browser) = Browser::on_page_of("play -n 1", |_| {}) else { return };
    browser.resize(PHONE);
    browser.click_squares(1, &[1, 1]);
    let is_whole = "[turn, remark].every(it => it.scrollWidth <= it.clientWidth)";
    assert!(browser.text("#turn").ends_with("anti-diagonal") && browser.eval(is_whole) == true);
    browser.open_page_of("play -n 11");
    assert_eq!(browser.text("#game-board .zoom"), "Whole board");
    assert_eq!(browser.eval("document.querySelector('#game-board .square').offsetWidth"), 38);
}

#[test]
#[ignore = "long"]
fn firefox_downloads_and_copies_a_game() {
    let Some(mut firefox) = Firefox::start() else { return };
    firefox.workspace.run("ttt-judge play -n 1 --html game.html");
    firefox.open("game.html");
    for part in ["#game-board .square", "#download", "#copy-yaml"] {
        firefox.click(part);
    }
    let is_whole = || {
        std::fs::read_to_string(firefox.workspace.path("cases/case.yaml"))
            .is_ok_and(|text| text.ends_with("[1]\n"))
    };
    assert!(eventually(is_whole));
    assert_eq!(firefox.workspace.report("cases/case.yaml")["verdict"], "accepted");
    assert!(firefox.paste_into("#name").starts_with("n: 1 moves:"));
}
