//! What the page shows is what its address names, and it shows each fault. In both browsers.

use serde_json::json;

use crate::browser::Browser;
use crate::firefox::Firefox;
use crate::page::NEVER_WINS;
use crate::visitor::Visitor;
use crate::workspace::*;

const CHECKS: [fn(&mut dyn Visitor); 10] = [
    an_untouched_report_opens_on_the_failure_that_remains,
    an_edited_copy_and_its_built_in_case_each_open_their_own_game,
    a_topic_stays_chosen_when_another_is_added,
    each_fault_can_be_seen,
    a_variations_address_gives_its_position,
    a_filters_address_names_its_case,
    a_game_keeps_its_warning_and_its_size,
    a_filter_that_a_new_run_lacks_is_dropped,
    the_controls_match_the_game_after_back,
    code_in_a_note_is_set_apart,
];

#[test]
#[ignore = "long"]
fn in_chromium() {
    let Some(mut browser) = Browser::on_page_of("play", |_| {}) else { return };
    CHECKS.iter().for_each(|check| check(&mut browser));
}

#[test]
#[ignore = "long"]
fn in_firefox() {
    let Some(mut firefox) = Firefox::start() else { return };
    CHECKS.iter().for_each(|check| check(&mut firefox));
}

fn open(visitor: &mut dyn Visitor, page: &str, arguments: &str) {
    visitor.workspace().run(&format!("ttt-judge {arguments} --html {page}"));
    visitor.visit(page);
}

fn an_untouched_report_opens_on_the_failure_that_remains(visitor: &mut dyn Visitor) {
    visitor.workspace().write("bugs/a.yaml", "n: 3\nmoves: 0 0 1, 1 1 2, 2 2 1\nexpected: 0 0 0");
    visitor.workspace().write("bugs/b.yaml", "n: 4\nmoves: 0 0 1, 3 3 2\nexpected: 0 0");
    // It claims a win for each mark in one of these rows.
    let run = |rows: &str| format!("bugs --cmd \"awk 'NR > 1 {{ print /^[{rows}]/ }}'\"");
    open(visitor, "bugs.html", &run("123"));
    let remaining =
        [("123", "a", "move 2 of 3"), ("23", "a", "move 3 of 3"), ("3", "b", "move 2 of 2")];
    for (rows, case, step) in remaining {
        visitor.workspace().run(&format!("ttt-judge {} --html bugs.html", run(rows))).shows(1, &[]);
        visitor.refresh();
        let shown = [visitor.read("#case-path"), visitor.read("#step")];
        assert!(
            shown[0].starts_with(&format!("bugs/{case}")) && shown[1].contains(step),
            "{shown:?}"
        );
    }
}

fn an_edited_copy_and_its_built_in_case_each_open_their_own_game(visitor: &mut dyn Visitor) {
    let copy = "n: 2\nmoves: 1 0 2, 1 1 2\nexpected: 0 2";
    visitor.workspace().write("twins/cases/samples/2.yaml", copy);
    let run = format!("cd twins; ttt-judge {NEVER_WINS} --filter samples --html ../twins.html");
    visitor.workspace().run(&run).shows(1, &[]);
    visitor.visit("twins.html");
    let mut seen: Vec<[String; 3]> = Vec::new();
    for _ in 0..3 {
        visitor.refresh();
        seen.push(["#failure-number", "#case-path", "#step"].map(|part| visitor.read(part)));
        visitor.press_on("#list .current", "n");
        visitor.evaluate("(writePlace(), 0)");
    }
    let expected = [
        [
            "Failure 1 of 3",
            "cases/samples/1.yaml:11 (built in)",
            "n = 3, move 7 of 7: expected 1, got 0",
        ],
        ["Failure 2 of 3", "cases/samples/2.yaml:3", "n = 2, move 2 of 2: expected 2, got 0"],
        [
            "Failure 3 of 3",
            "cases/samples/2.yaml:7 (built in)",
            "n = 2, move 3 of 3: expected 1, got 0",
        ],
    ];
    assert_eq!(seen, expected);
    for (row, [_, path, _]) in expected.iter().enumerate() {
        visitor.click_on(&format!("#list button:nth-child({})", row + 1));
        assert_eq!(visitor.read("#case-path"), *path);
        assert_eq!(visitor.read("#list .current").contains("built in"), path.contains("built in"));
    }
}

fn a_topic_stays_chosen_when_another_is_added(visitor: &mut dyn Visitor) {
    for topic in ["m", "z"] {
        visitor.workspace().write(format!("topics/{topic}/a.yaml"), RIGHT_CASE);
    }
    open(visitor, "topics.html", "topics");
    visitor.click_on("#topics button:nth-child(2)");
    visitor.workspace().write("topics/a/a.yaml", RIGHT_CASE);
    visitor.workspace().run("ttt-judge topics --html topics.html").shows(0, &[]);
    visitor.refresh();
    assert_eq!(visitor.evaluate("document.getElementById('topic-filter').value"), "z");
    assert_eq!(
        [visitor.read("#matches"), visitor.read("#case-path")],
        ["1 of 3 cases", "topics/z/a.yaml"]
    );
}

fn each_fault_can_be_seen(visitor: &mut dyn Visitor) {
    let moves = "n: 3\nmoves: 0 2 1, 0 0 2, 1 1 1, 1 0 2, 2 0 1";
    visitor.workspace().write("early.yaml", format!("{moves}\nexpected: 0 2 0 0 1"));
    open(visitor, "early.html", &format!("early.yaml {NEVER_WINS}"));
    let shaded = "document.querySelectorAll('#replay-board .line').length";
    let faults = [
        ("#to-wrong", "move 5 of 5: expected 1, got 0", "the win that was missed"),
        (
            "#to-wrong-expectation",
            "the rules give 0, as the solution does",
            "the case expects a win",
        ),
    ];
    for (button, step, legend) in faults {
        visitor.click_on(button);
        assert!(visitor.read("#step").contains(step) && visitor.read("#legend").contains(legend));
        assert_eq!(visitor.evaluate(shaded), 3);
    }
    visitor
        .evaluate("(navigator.clipboard.writeText = async (text) => (document.title = text), 0)");
    visitor.click_on("#findings button");
    assert_eq!(visitor.evaluate("document.title"), "ttt-judge fix --force early.yaml");

    if !has_python() {
        return;
    }
    visitor.workspace().write("late.yaml", format!("{moves}\nexpected: 0 0 0 0 0"));
    visitor.workspace().python_class("a.py", "", "assert row != 1");
    open(visitor, "late.html", "late.yaml --solution a.py");
    assert!(visitor.read("#step").starts_with("n = 3, move 3 of 5"));
    visitor.click_on("#to-wrong-expectation");
    let step = "n = 3, move 5 of 5, not played: the case expects 0, but the rules give 1";
    assert_eq!([visitor.read("#step"), visitor.read("#moves .current .bad")], [step, "0 ✗"]);
    assert_eq!(visitor.evaluate(shaded), 3);
}

fn a_variations_address_gives_its_position(visitor: &mut dyn Visitor) {
    visitor.workspace().run("ttt-judge init");
    open(visitor, "variations.html", &format!("cases/samples {NEVER_WINS}"));
    visitor.click_on("#back");
    visitor.click_on("#variations");
    let (first, link) = (visitor.read("#yaml"), visitor.evaluate("location.hash"));
    for part in ["#to-report", "#first", "#variations", "#game-board .square"] {
        visitor.click_on(part);
    }
    let played = visitor.read("#yaml");
    visitor.go(&format!("location.hash = {link}"));
    assert_eq!([visitor.read("#yaml"), visitor.read("#remark")], [&first, ""]);
    visitor.go("history.back()");
    assert_eq!(visitor.read("#yaml"), played);

    visitor.evaluate("sessionStorage.clear()");
    visitor.refresh();
    assert_eq!(visitor.read("#string-1"), "none yet");
    assert_eq!(
        visitor.read("#remark"),
        "The moves that were played from here are not in this tab."
    );
    visitor.go("history.go(-2)");
    assert_eq!(visitor.read("#yaml"), first);

    visitor.click_on("#new-game");
    visitor.refresh();
    assert_eq!([visitor.read("#string-1"), visitor.read("#remark")], ["none yet", ""]);
    for place in ["case=gone.yaml", "case=cases/samples/2.yaml&move=9"] {
        visitor.go(&format!("location.hash = 'view=game&{place}'"));
        assert_eq!(visitor.read("#remark"), "This report does not hold that position.");
    }
}

fn a_filters_address_names_its_case(visitor: &mut dyn Visitor) {
    visitor.workspace().write("a.yaml", "n: 2\nmoves: 0 0 1\nexpected: 1");
    open(visitor, "filters.html", &format!("a.yaml cases/samples {NEVER_WINS}"));
    let opening = visitor.read("#case-path");
    visitor.click_on("#counts [value=wrong-case]");
    assert!(visitor.evaluate("location.hash").as_str().unwrap().contains("case=a.yaml"));
    visitor.click_on("#counts [value=wrong-case]");
    assert_eq!(visitor.read("#case-path"), opening);

    visitor.press_on("#slider", "n");
    assert!(visitor.read("#failure-number").starts_with("Failure 2 of"));
}

fn a_game_keeps_its_warning_and_its_size(visitor: &mut dyn Visitor) {
    open(visitor, "game.html", "play");
    let size = "document.getElementById('size')";
    visitor.evaluate(&format!("({size}.value = 500, {size}.dispatchEvent(new Event('change')))"));
    assert_eq!(visitor.evaluate(&format!("{size}.value")), "3");
    assert!(visitor.read("#remark").starts_with("The size must be"));

    visitor.evaluate("(Storage.prototype.setItem = () => { throw new Error('full') }, 0)");
    visitor.click_on("#game-board .square");
    assert!(visitor.read("#remark").starts_with("The browser did not save"));
    visitor.click_on("#new-game");
    let remark = visitor.read("#remark");
    assert!(remark.contains("Earlier game") && remark.contains("did not save"), "{remark}");
}

fn a_filter_that_a_new_run_lacks_is_dropped(visitor: &mut dyn Visitor) {
    visitor.workspace().write("again/typo.yaml", "n: 2\nmoves: 0 0 1\nexpected: 1");
    visitor.workspace().write("again/win.yaml", RIGHT_CASE);
    let run = format!("again {NEVER_WINS}");
    open(visitor, "again.html", &run);
    visitor.click_on("#counts [value=wrong-case]");
    let mend = visitor.read("#findings code:last-of-type");
    visitor.workspace().run(&format!("{mend} && ttt-judge {run} --html again.html")).shows(1, &[]);
    visitor.refresh();
    assert_eq!(visitor.read("#matches"), "2 of 2 cases");
    assert!(visitor.read("#case-path").starts_with("again/win.yaml"));
    visitor.go("location.hash = 'topic=7'");
    assert_eq!(visitor.read("#matches"), "2 of 2 cases");
}

fn the_controls_match_the_game_after_back(visitor: &mut dyn Visitor) {
    open(visitor, "back.html", "play");
    visitor.press_on("#name", "a");
    visitor.click_on("#next-2");
    // With this listener a browser loads the page afresh, and does not bring it back whole.
    visitor.evaluate("(addEventListener('unload', () => {}), 0)");
    visitor.visit("back.html?again");
    for control in ["#new-game", "#next-1"] {
        visitor.click_on(control);
    }
    visitor.go_to_earlier_page();
    let controls =
        "[document.getElementById('name').value, document.getElementById('next-1').checked]";
    assert_eq!(visitor.read("#turn"), "X to move");
    assert_eq!(visitor.evaluate(controls), json!(["", true]));
}

fn code_in_a_note_is_set_apart(visitor: &mut dyn Visitor) {
    visitor.workspace().write("loose/a.yaml", RIGHT_CASE);
    visitor.workspace().run("cd loose; ttt-judge run --html ../note.html").shows(0, &[]);
    visitor.visit("note.html");
    assert_eq!(visitor.read("#notes code"), ".");
    let ground = "getComputedStyle(document.querySelector('#notes code')).backgroundColor";
    assert_ne!(visitor.evaluate(ground), "rgba(0, 0, 0, 0)");
}
