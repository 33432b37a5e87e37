//! A headless Chromium, driven through a pair of pipes by its DevTools protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::workspace::{Workspace, eventually, has};

pub const LAPTOP: (u32, u32) = (1366, 650);
pub const PHONE: (u32, u32) = (390, 750);
pub const PHONE_SIDEWAYS: (u32, u32) = (750, 340);

pub struct Browser {
    chromium: Child,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    pages: usize,
    /// Its profile, its pages and its downloads.
    pub workspace: Workspace,
}

impl Browser {
    fn start() -> Option<Self> {
        if !has("CHROMIUM", "chromium") {
            return None;
        }
        let workspace = Workspace::new();
        // Chromium refuses to start its sandbox for the superuser.
        let script = "TMPDIR=$PWD exec ${CHROMIUM:-chromium} --headless --remote-debugging-pipe \
            --user-data-dir=profile --disable-gpu --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --disable-quic --disable-dev-shm-usage \
            --host-resolver-rules='MAP * ~NOTFOUND' $( ((EUID)) || echo --no-sandbox) \
            3<&0 4>&1 </dev/null >browser.log 2>&1";
        let mut chromium =
            workspace.command(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser = Self { chromium, replies, session: None, pages: 0, workspace };
        let downloads =
            json!({"behavior": "allow", "downloadPath": browser.workspace.path("cases")});
        browser.call("Browser.setDownloadBehavior", downloads);
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        browser.call("Runtime.enable", json!({}));
        browser.resize(LAPTOP);
        Some(browser)
    }

    /// A browser that shows the page of `ttt-judge ARGUMENTS`.
    pub fn on_page_of(arguments: &str, prepare: impl Fn(&Workspace)) -> Option<Self> {
        let mut browser = Self::start()?;
        prepare(&browser.workspace);
        browser.open_page_of(arguments);
        Some(browser)
    }

    pub fn open_page_of(&mut self, arguments: &str) {
        self.pages += 1;
        let page = format!("{}.html", self.pages);
        self.workspace.run(&format!("ttt-judge {arguments} --html {page} > /dev/null"));
        self.open(&page);
    }

    /// Fails if the page has thrown an error meanwhile.
    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({"id": 1, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        // If it has ended, the read below says why.
        let _ = write!(self.chromium.stdin.as_ref().unwrap(), "{request}\0");
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert!(
                bytes.pop().is_some(),
                "Chromium ended: {}",
                self.workspace.read("browser.log")
            );
            let reply: Value = serde_json::from_slice(&bytes).unwrap();
            assert_ne!(reply["method"], "Runtime.exceptionThrown", "{reply}");
            if reply["id"] == 1 {
                return reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone();
            }
        }
    }

    /// `page` may end in a `#` and a place.
    pub fn open(&mut self, page: &str) {
        let url = format!("file://{}", self.workspace.path(page).display());
        self.load("Page.navigate", json!({"url": url}));
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    pub fn load_earlier_page(&mut self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let earlier = &history["entries"][history["currentIndex"].as_u64().unwrap() as usize - 1];
        self.load("Page.navigateToHistoryEntry", json!({"entryId": earlier["id"]}));
    }

    fn load(&mut self, method: &str, params: Value) {
        self.eval("window.isOld = true");
        self.call(method, params);
        let is_loaded = "!window.isOld && document.readyState === 'complete'";
        assert!(eventually(|| self.eval(is_loaded) == true));
    }

    pub fn back(&mut self) {
        self.eval(
            "new Promise(done => { addEventListener('popstate', () => done()); history.back() })",
        );
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// It holds for the pages that are opened afterwards.
    pub fn block_scripts(&mut self) {
        self.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let reply = self.call("Runtime.evaluate", params);
        assert!(reply.get("exceptionDetails").is_none(), "{expression}: {reply}");
        reply["result"]["value"].clone()
    }

    /// The text that a person sees in an element.
    pub fn text(&mut self, selector: &str) -> String {
        self.eval(&visible_text(selector)).as_str().unwrap().to_owned()
    }

    /// The middle of an element, in the window.
    pub fn position(&mut self, selector: &str) -> [f64; 2] {
        let script = format!(
            "(box => [box.x + box.width / 2, box.y + box.height / 2])({}.getBoundingClientRect())",
            find(selector)
        );
        serde_json::from_value(self.eval(&script)).unwrap()
    }

    /// Whether it is in the window, with nothing over it.
    pub fn is_in_sight(&mut self, selector: &str) -> bool {
        let [x, y] = self.position(selector);
        self.eval(&format!("{}.contains(document.elementFromPoint({x}, {y}))", find(selector)))
            == true
    }

    /// Scrolls only if a person would have to, and returns where the pointer is left.
    pub fn click(&mut self, selector: &str) -> [f64; 2] {
        if !self.is_in_sight(selector) {
            self.eval(&format!("{}.scrollIntoView({{block: 'center'}})", find(selector)));
            assert!(self.is_in_sight(selector), "{selector} cannot be reached");
        }
        let position = self.position(selector);
        self.click_at(position);
        position
    }

    pub fn click_at(&mut self, position: [f64; 2]) {
        self.press_mouse(position, 1);
    }

    /// The second half of a double click.
    pub fn click_again_at(&mut self, position: [f64; 2]) {
        self.press_mouse(position, 2);
    }

    fn press_mouse(&mut self, [x, y]: [f64; 2], count: u8) {
        self.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": x, "y": y}));
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": count});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Returns where the pointer is left.
    pub fn click_squares(&mut self, n: usize, squares: &[usize]) -> [f64; 2] {
        let mut pointer = [0.0; 2];
        for square in squares {
            // Each row starts with its label, and so does the board.
            let (row, col) = ((square - 1) / n + 2, (square - 1) % n + 2);
            pointer = self.click(&format!("#game-board .row:nth-child({row}) > :nth-child({col})"));
        }
        pointer
    }

    pub fn press(&mut self, key: &str) {
        let text = if key == "Enter" { "\r" } else { "" };
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "text": text}));
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key}));
    }

    /// The text replaces what the field holds.
    pub fn type_in(&mut self, selector: &str, text: &str) {
        self.click(selector);
        self.eval("document.activeElement.select()");
        self.call("Input.insertText", json!({"text": text}));
    }
}

/// A script for an element's text, which is empty if the element is hidden.
pub fn visible_text(selector: &str) -> String {
    format!("(it => it.checkVisibility() ? it.innerText : '')({})", find(selector))
}

fn find(selector: &str) -> String {
    format!("document.querySelector({})", json!(selector))
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It ends when its pipe closes.
        drop(self.chromium.stdin.take());
        let _ = self.chromium.wait();
    }
}
