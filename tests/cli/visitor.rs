//! What a person can do in either browser.

use serde_json::Value;

use crate::browser::{Browser, visible_text};
use crate::firefox::Firefox;
use crate::workspace::Workspace;

pub trait Visitor {
    fn workspace(&self) -> &Workspace;
    fn visit(&mut self, page: &str);
    fn refresh(&mut self);
    /// Goes Back, to another document.
    fn go_to_earlier_page(&mut self);
    fn click_on(&mut self, selector: &str);
    /// Clicks on the element, and presses a letter's key.
    fn press_on(&mut self, selector: &str, letter: &str);
    fn evaluate(&mut self, expression: &str) -> Value;

    fn read(&mut self, selector: &str) -> String {
        self.evaluate(&visible_text(selector)).as_str().unwrap().to_owned()
    }

    /// Runs a statement that changes the address within the page, and waits until it has.
    fn go(&mut self, statement: &str) {
        let wait = "addEventListener('popstate', () => done(0))";
        self.evaluate(&format!("new Promise(done => {{ {wait}; {statement} }})"));
    }
}

impl Visitor for Browser {
    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn visit(&mut self, page: &str) {
        self.open(page);
    }

    fn refresh(&mut self) {
        self.reload();
    }

    fn go_to_earlier_page(&mut self) {
        self.load_earlier_page();
    }

    fn click_on(&mut self, selector: &str) {
        self.click(selector);
    }

    fn press_on(&mut self, selector: &str, letter: &str) {
        self.click(selector);
        self.press(letter);
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }
}

impl Visitor for Firefox {
    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn visit(&mut self, page: &str) {
        self.open(page);
    }

    fn refresh(&mut self) {
        self.reload();
    }

    fn go_to_earlier_page(&mut self) {
        self.load_earlier_page();
    }

    fn click_on(&mut self, selector: &str) {
        self.click(selector);
    }

    fn press_on(&mut self, selector: &str, letter: &str) {
        self.send_keys(selector, letter);
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        self.eval(expression)
    }
}
