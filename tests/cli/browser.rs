//! A headless Chromium, driven through a pair of pipes by its DevTools protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::workspace::{Workspace, eventually, has};

pub struct Browser {
    chromium: Child,
    replies: BufReader<ChildStdout>,
    session: Option<String>,
    /// Its profile, its pages and its downloads.
    pub workspace: Workspace,
}

impl Browser {
    pub fn start() -> Option<Self> {
        has("CHROMIUM", "chromium").then_some(())?;
        let workspace = Workspace::new();
        // Chromium refuses to start its sandbox for the superuser.
        let script = "TMPDIR=$PWD exec ${CHROMIUM:-chromium} --headless --remote-debugging-pipe \
            --user-data-dir=profile --disable-gpu --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --disable-quic --disable-dev-shm-usage \
            --host-resolver-rules='MAP * ~NOTFOUND' $( ((EUID)) || echo --no-sandbox) \
            3<&0 4>&1 </dev/null >/dev/null 2>&1";
        let mut chromium =
            workspace.command(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser = Self { chromium, replies, session: None, workspace };
        let downloads =
            json!({"behavior": "allow", "downloadPath": browser.workspace.path("cases")});
        browser.call("Browser.setDownloadBehavior", downloads);
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        browser.call("Runtime.enable", json!({}));
        Some(browser)
    }

    /// Fails if the page has thrown an error meanwhile.
    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({"id": 1, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        write!(self.chromium.stdin.as_ref().unwrap(), "{request}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            bytes.pop().expect("Chromium has ended");
            let reply: Value = serde_json::from_slice(&bytes).unwrap();
            assert_ne!(reply["method"], "Runtime.exceptionThrown", "{reply}");
            if reply["id"] == 1 {
                return reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone();
            }
        }
    }

    pub fn open(&mut self, page: &str) {
        let url = format!("file://{}", self.workspace.path(page).display());
        self.call("Page.navigate", json!({"url": url}));
        assert!(eventually(
            || self.eval("document.readyState + location.protocol") == "completefile:"
        ));
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let reply = self.call("Runtime.evaluate", params);
        assert!(reply.get("exceptionDetails").is_none(), "{expression}: {reply}");
        reply["result"]["value"].clone()
    }

    /// The text that a person sees in an element.
    pub fn text(&mut self, selector: &str) -> String {
        let script =
            format!("(it => it.checkVisibility() ? it.innerText : '')({})", find(selector));
        self.eval(&script).as_str().unwrap().to_owned()
    }

    pub fn click(&mut self, selector: &str) {
        let centre = self.eval(&format!(
            "(it => {{ it.scrollIntoView({{block: 'center'}}); const box = it.getBoundingClientRect();
               return [box.x + box.width / 2, box.y + box.height / 2] }})({})",
            find(selector)
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": centre[0], "y": centre[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        let text = if key == "Enter" { "\r" } else { "" };
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "text": text}));
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key}));
    }

    pub fn type_in(&mut self, selector: &str, text: &str) {
        self.click(selector);
        self.call("Input.insertText", json!({"text": text}));
    }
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
