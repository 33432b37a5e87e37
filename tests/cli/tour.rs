//! One tour of a report with real clicks, in each browser and at each width.

use crate::browser::{Browser, LAPTOP, PHONE};
use crate::built_in;
use crate::firefox::Firefox;
use crate::page::NEVER_WINS;
use crate::visitor::Visitor;
use crate::workspace::*;

fn write_report(workspace: &Workspace, name: &str) {
    workspace.write("mine/wrong.yaml", "name: A typo\nn: 3\nmoves: 0 0 1\nexpected: 1");
    workspace.write("mine/draft.yaml", "n: 3");
    workspace.run(&format!("ttt-judge mine --built-in {NEVER_WINS} -q --html {name}"));
}

fn tour(visitor: &mut dyn Visitor, width: u32) {
    assert_eq!(visitor.evaluate("innerWidth"), width);
    assert!(visitor.read("#case-path").starts_with("mine/draft.yaml"));
    let (all, diagonals) = (built_in::cases() + 2, built_in::in_topic("diagonals"));

    visitor.click_on("#counts [value=wrong-case]");
    assert_eq!(
        [visitor.read("#matches"), visitor.read("#list .current .name")],
        [format!("1 of {all} cases"), "A typo".to_owned()]
    );
    assert!(visitor.read("#case-verdict").ends_with("case at fault"));

    visitor.click_on("#counts [value=failed]");
    assert_eq!(visitor.read("#step"), "n = 3, move 5 of 5: expected 1, got 0");
    for button in ["#next-failure", "#next-failure", "#previous-failure"] {
        visitor.click_on(button);
    }
    assert_eq!(visitor.read("#failure-number"), format!("Failure 2 of {}", built_in::wins()));
    let is_one_line =
        "(name => name.offsetHeight < 25)(document.querySelector('#list .current .name'))";
    assert_eq!(visitor.evaluate(is_one_line), true);
    assert_eq!(visitor.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);

    for button in ["#first", "#forward", "#variations"] {
        visitor.click_on(button);
    }
    assert_eq!(visitor.read("#turn"), "O to move");
    visitor.click_on("#undo");
    assert_eq!(visitor.evaluate("document.getElementById('undo').disabled"), true);
    for button in ["#to-report", "#counts button"] {
        visitor.click_on(button);
    }
    assert_eq!(visitor.read("#topics .score"), format!("{diagonals} failed"));
    visitor.click_on("#topics button");
    assert_eq!(visitor.read("#matches"), format!("{diagonals} of {all} cases"));
    visitor.click_on("#text-filter");
    let is_in_sight = "(box => box.top > 0 && box.bottom < innerHeight)(
        document.getElementById('matches').getBoundingClientRect())";
    assert_eq!(visitor.evaluate(is_in_sight), true);
}

#[test]
#[ignore = "long"]
fn in_chromium() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    for window in [LAPTOP, PHONE] {
        let page = format!("at-{}.html", window.0);
        write_report(&browser.workspace, &page);
        browser.resize(window);
        browser.open(&page);
        tour(&mut browser, window.0);
    }
    browser.click("#counts button");
    browser.type_in("#text-filter", "anti N = 100");
    assert!(browser.text("#list .current").contains("anti-diagonal"));
    assert!(browser.text("#list .current").ends_with("n = 100"));
}

#[test]
#[ignore = "long"]
fn in_firefox() {
    let Some(mut firefox) = Firefox::start() else { return };
    write_report(&firefox.workspace, "report.html");
    for window in [LAPTOP, PHONE] {
        firefox.open_at_size("report.html", window);
        tour(&mut firefox, window.0);
    }
}

const SMALL_PHONE: (u32, u32) = (390, 720);

/// The board of its example lies below the first screen of a phone.
fn write_failing_report(workspace: &Workspace) {
    workspace.run(&format!(
        "ttt-judge {NEVER_WINS} --skip n100 --skip no-such-case -q --html failing.html"
    ));
}

const VERDICT_IS_IN_SIGHT: &str =
    "document.getElementById('title').getBoundingClientRect().top >= 0";

#[test]
#[ignore = "long"]
fn on_a_phone_a_failing_report_opens_at_its_verdict() {
    if let Some(mut browser) = Browser::on_page_of("play", write_failing_report) {
        browser.resize(SMALL_PHONE);
        browser.open("failing.html");
        assert_eq!(browser.evaluate(VERDICT_IS_IN_SIGHT), true);
        browser.reload();
        assert_eq!(browser.evaluate(VERDICT_IS_IN_SIGHT), true);
    }
    if let Some(mut firefox) = Firefox::start() {
        write_failing_report(&firefox.workspace);
        firefox.open_at_size("failing.html", SMALL_PHONE);
        assert_eq!(firefox.evaluate(VERDICT_IS_IN_SIGHT), true);
    }
}
