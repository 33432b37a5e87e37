//! A headless Firefox, driven by its Marionette protocol on a loopback port of its own choice.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::workspace::{Workspace, eventually, has};

pub struct Firefox {
    process: Child,
    connection: BufReader<TcpStream>,
    /// Its profile, its pages and its downloads.
    pub workspace: Workspace,
}

impl Firefox {
    pub fn start() -> Option<Self> {
        if !has("FIREFOX", "firefox-esr") {
            return None;
        }
        let workspace = Workspace::new();
        let settings = [
            ("marionette.port", json!(0)),
            ("network.dns.disabled", json!(true)),
            ("network.proxy.type", json!(0)),
            ("browser.download.folderList", json!(2)),
            ("browser.download.dir", json!(workspace.path("cases"))),
            ("browser.download.alwaysOpenPanel", json!(false)),
        ];
        let lines = settings.map(|(name, value)| format!("user_pref(\"{name}\", {value});\n"));
        workspace.write("profile/user.js", lines.concat());
        let script = "mkdir cases; HOME=$PWD TMPDIR=$PWD exec ${FIREFOX:-firefox-esr} --headless \
                      --marionette --no-remote --profile profile > browser.log 2>&1";
        let process = workspace.command(script).spawn().unwrap();
        let port = || {
            fs::read_to_string(workspace.path("profile/MarionetteActivePort"))
                .ok()?
                .trim()
                .parse::<u16>()
                .ok()
        };
        assert!(eventually(|| port().is_some()), "{}", workspace.read("browser.log"));
        let connection =
            BufReader::new(TcpStream::connect(("127.0.0.1", port().unwrap())).unwrap());
        let mut firefox = Self { process, connection, workspace };
        firefox.receive();
        firefox.call("WebDriver:NewSession", json!({}));
        Some(firefox)
    }

    /// A message is its length, a colon and JSON.
    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8(length).unwrap().trim_end_matches(':').parse().unwrap();
        serde_json::from_reader((&mut self.connection).take(length)).unwrap()
    }

    fn send(&mut self, command: &str, parameters: Value) {
        let message = json!([0, 1, command, parameters]).to_string();
        let _ = write!(self.connection.get_mut(), "{}:{message}", message.len());
    }

    fn call(&mut self, command: &str, parameters: Value) -> Value {
        self.send(command, parameters);
        let reply = self.receive();
        assert!(reply[2].is_null(), "{command}: {reply}");
        reply[3]["value"].clone()
    }

    pub fn open(&mut self, page: &str) {
        let url = format!("file://{}", self.workspace.path(page).display());
        self.call("WebDriver:Navigate", json!({"url": url}));
    }

    pub fn reload(&mut self) {
        self.call("WebDriver:Refresh", json!({}));
    }

    pub fn load_earlier_page(&mut self) {
        self.call("WebDriver:Back", json!({}));
    }

    /// Clicks with the pointer, and returns the element's id.
    pub fn click(&mut self, selector: &str) -> Value {
        let found =
            self.call("WebDriver:FindElement", json!({"using": "css selector", "value": selector}));
        let id = found.as_object().unwrap().values().next().unwrap().clone();
        self.call("WebDriver:ElementClick", json!({"id": id}));
        id
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let script = format!("return {expression}");
        self.call("WebDriver:ExecuteScript", json!({"script": script, "args": []}))
    }

    /// Shows a page in a frame, since Firefox's window cannot be as narrow as a phone.
    pub fn open_at_size(&mut self, page: &str, (width, height): (u32, u32)) {
        let frame =
            format!("<iframe src={page} width={width} height={height} frameborder=0></iframe>");
        self.workspace.write("frame.html", frame);
        self.call("WebDriver:SetWindowRect", json!({"width": 1500, "height": 1000}));
        self.open("frame.html");
        self.call("WebDriver:SwitchToFrame", json!({"id": 0}));
    }

    /// Clicks on the element first, and returns its id.
    pub fn send_keys(&mut self, selector: &str, keys: &str) -> Value {
        let id = self.click(selector);
        self.call("WebDriver:ElementSendKeys", json!({"id": id, "text": keys}));
        id
    }

    /// Returns what the field then holds.
    pub fn paste_into(&mut self, selector: &str) -> String {
        const CONTROL_V: &str = "\u{e009}v";
        let id = self.send_keys(selector, CONTROL_V);
        let value = self.call("WebDriver:GetElementProperty", json!({"id": id, "name": "value"}));
        value.as_str().unwrap().to_owned()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        self.send("Marionette:Quit", json!({}));
        if !eventually(|| self.process.try_wait().is_ok_and(|status| status.is_some())) {
            let _ = self.process.kill();
        }
    }
}
