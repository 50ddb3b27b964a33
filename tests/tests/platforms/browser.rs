//! A headless Chromium, driven through its DevTools protocol, and a static server on this machine for it to load from.

use crate::{kept, pause};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use hotsplice_tests::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

pub struct Server {
    pub address: String,
    /// The name and the size of each file that has been sent.
    pub sent: Arc<Mutex<Vec<(String, usize)>>>,
}

impl Server {
    /// It sends no header but the type of a page or a script.
    pub fn of(folder: &Path) -> Server {
        let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), folder.to_owned());
        let server = Server { address: format!("http://{}", listener.local_addr().unwrap()), sent: Arc::default() };
        let sent = server.sent.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (folder, sent) = (folder.clone(), sent.clone());
                std::thread::spawn(move || {
                    let head: Vec<_> =
                        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
                    let name = head.first()?.split([' ', '?']).nth(1)?.rsplit('/').next()?.to_owned();
                    let Ok(body) = std::fs::read(folder.join(&name)) else {
                        return stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n").ok();
                    };
                    let kind = match name.rsplit('.').next()? {
                        "html" => "text/html",
                        "js" => "text/javascript",
                        _ => "application/octet-stream",
                    };
                    sent.lock().unwrap().push((name, body.len()));
                    stream
                        .write_all(&[format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\n\r\n").into(), body].concat())
                        .ok()
                });
            }
        });
        server
    }
}

pub struct Browser {
    process: Running,
    answers: BufReader<ChildStdout>,
    calls: u64,
    pub tab: Value,
    session: Value,
    /// What the page has logged, and the exceptions that it has not caught.
    pub console: Vec<String>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn open(flags: &[&str]) -> Browser {
        let (profile, mut command) = (tempfile::tempdir().unwrap(), Command::new("sh"));
        // Chromium's sandbox refuses root. The protocol runs over the descriptors 3 and 4.
        let script = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
        command.args(["-c", script, "sh", "--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-quic"]);
        command.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
        command.args(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]).args(flags);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (answers, [tab, session]) = (BufReader::new(child.stdout.take().unwrap()), [Value::Null, Value::Null]);
        let mut browser = Browser {
            process: Running(child),
            answers,
            calls: 0,
            tab,
            session,
            console: Vec::new(),
            _profile: profile,
        };
        browser.tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let tab = json!({ "targetId": browser.tab, "flatten": true });
        browser.session = browser.call("Target.attachToTarget", tab)["sessionId"].take();
        browser.call("Runtime.enable", json!({}));
        browser.call("Page.enable", json!({}));
        browser.resize(640, 360);
        browser
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.try_call(method, params).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    fn try_call(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if !method.starts_with("Target.") {
            call["sessionId"] = self.session.clone();
        }
        write!(self.process.0.stdin.as_mut().unwrap(), "{call}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            let mut message: Value = serde_json::from_slice(bytes.strip_suffix(&[0]).expect("Chromium runs")).unwrap();
            let line = match message["method"].as_str() {
                Some("Runtime.consoleAPICalled") => &message["params"]["args"][0]["value"],
                Some("Runtime.exceptionThrown") => &message["params"]["exceptionDetails"]["exception"]["description"],
                _ if message["id"] != self.calls => continue,
                _ if message["error"].is_null() => return Ok(message["result"].take()),
                _ => return Err(message["error"].take()),
            };
            eprintln!("console: {line}");
            self.console.push(line.as_str().unwrap_or_default().to_owned());
        }
    }

    /// The value of an expression, or null if it fails, as while the page is being replaced.
    pub fn eval(&mut self, expression: &str) -> Value {
        let params = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        self.try_call("Runtime.evaluate", params).unwrap_or_default()["result"]["value"].take()
    }

    /// The text that is on the page.
    pub fn text(&mut self) -> String {
        self.eval("document.body.innerText").as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn until(&mut self, expression: &str) {
        wait_for(expression, || {
            pause(100);
            let is_done = self.eval(expression) == true;
            assert!(is_done || !self.text().contains("Start again"), "{}", self.text());
            is_done
        });
    }

    pub fn go(&mut self, server: &Server, query: &str) {
        self.call("Page.navigate", json!({ "url": format!("{}/a/folder/index.html{query}", server.address) }));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn key(&mut self, code: &str, is_down: bool) {
        let kind = if is_down { "keyDown" } else { "keyUp" };
        self.call("Input.dispatchKeyEvent", json!({ "type": kind, "code": code, "key": code }));
    }

    pub fn tap(&mut self, code: &str) {
        [true, false].into_iter().for_each(|is_down| self.key(code, is_down));
        self.frames(5);
    }

    pub fn click(&mut self, x: f64, y: f64) {
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
            self.frames(2);
        }
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| _ = self.eval("new Promise(requestAnimationFrame)"));
    }

    /// It is also kept under this name.
    pub fn picture(&mut self, name: &str) -> image::RgbImage {
        let file = BASE64.decode(self.call("Page.captureScreenshot", json!({}))["data"].as_str().unwrap()).unwrap();
        std::fs::write(kept(&format!("web-{name}.png")), &file).unwrap();
        image::load_from_memory(&file).unwrap().into_rgb8()
    }
}
