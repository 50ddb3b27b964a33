//! Talks to a real `hotsplice-dev drive` process.

use serde_json::{Value, json};
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

/// Dropping it ends the process as a script would, by closing its input.
pub struct Drive {
    child: Child,
    output: BufReader<ChildStdout>,
    /// A copy of the assets that lasts as long as the process.
    assets: Option<tempfile::TempDir>,
    log: tempfile::NamedTempFile,
}

impl Drive {
    /// The game in the gym, with the pinned tuning unless `more` names other assets.
    pub fn game(more: &[&dyn AsRef<OsStr>]) -> Drive {
        if more.iter().any(|argument| argument.as_ref() == "--assets") {
            return Drive::shipped_game(more);
        }
        let assets = tempfile::tempdir().expect("there is a temporary folder");
        crate::copy_game_assets(assets.path());
        let mut drive = Drive::shipped_game(&[&[&"--assets" as &dyn AsRef<OsStr>, &assets.path()], more].concat());
        drive.assets = Some(assets);
        drive
    }

    /// The game in the gym, with the tuning that the release has.
    pub fn shipped_game(more: &[&dyn AsRef<OsStr>]) -> Drive {
        Drive::start(
            &[&[&"--plugin" as &dyn AsRef<OsStr>, &crate::game_library(), &"--start", &"room=gym"], more].concat(),
        )
    }

    /// The test plugin with these features.
    pub fn counter(features: &str, more: &[&dyn AsRef<OsStr>]) -> Drive {
        let (plugin, assets) = (crate::plugin(features), crate::root().join("tests/plugin/assets"));
        Drive::start(&[&[&"--plugin" as &dyn AsRef<OsStr>, &plugin, &"--assets", &assets], more].concat())
    }

    pub fn start(arguments: &[&dyn AsRef<OsStr>]) -> Drive {
        let mut command = Command::new(crate::built("hotsplice-dev"));
        command.arg("drive").args(arguments);
        Drive::spawn(command)
    }

    /// Runs a command that starts `hotsplice-dev drive`.
    pub fn spawn(mut command: Command) -> Drive {
        let log = tempfile::NamedTempFile::new().expect("there is a temporary folder");
        command.env("HOTSPLICE_CHECKOUT", crate::root()).env("CARGO_TARGET_DIR", crate::target());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.reopen().expect("the log opens"));
        let mut child = command.spawn().expect("the host starts");
        Drive { output: BufReader::new(child.stdout.take().expect("it is piped")), child, assets: None, log }
    }

    /// Its standard error so far.
    pub fn said(&self) -> String {
        std::fs::read_to_string(self.log.path()).expect("the log is text")
    }

    /// The id of the process that runs the game.
    pub fn worker(&self) -> u32 {
        let children = std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.child.id()));
        children.ok().and_then(|ids| ids.trim().parse().ok()).expect("the host has one child")
    }

    /// Ends it. Gives whether it ended well, and its standard error.
    pub fn close(&mut self) -> (bool, String) {
        (self.child.wait().expect("it was started").success(), self.said())
    }

    #[track_caller]
    pub fn line(&mut self, line: &[u8]) -> Value {
        let mut answer = String::new();
        self.child.stdin.as_mut().expect("it is piped").write_all(&[line, b"\n"].concat()).expect("the host is alive");
        self.output.read_line(&mut answer).expect("the host is alive");
        serde_json::from_str(&answer).unwrap_or_else(|_| panic!("the answer is not JSON: {answer:?}"))
    }

    #[track_caller]
    pub fn ok(&mut self, command: Value) -> Value {
        let answer = self.line(command.to_string().as_bytes());
        assert_eq!(answer["ok"], true, "{command} gave {answer}");
        answer
    }

    #[track_caller]
    pub fn error(&mut self, command: Value) -> String {
        let answer = self.line(command.to_string().as_bytes());
        assert_eq!(answer["ok"], false, "{command} gave {answer}");
        answer["error"].as_str().expect("a failure has an error").to_owned()
    }

    /// Holds these actions for some ticks. Gives the answer, with `tick` and `hash`.
    #[track_caller]
    pub fn play(&mut self, actions: &[&str], ticks: u64) -> Value {
        self.ok(json!({ "cmd": "hold", "actions": actions }));
        self.step(ticks)
    }

    #[track_caller]
    pub fn step(&mut self, ticks: u64) -> Value {
        self.ok(json!({ "cmd": "step", "ticks": ticks }))
    }

    #[track_caller]
    pub fn state(&mut self, path: &str) -> Value {
        self.ok(json!({ "cmd": "state", "path": path }))["value"].take()
    }

    #[track_caller]
    pub fn readout(&mut self, name: &str) -> Value {
        self.ok(json!({ "cmd": "watch" }))["values"][name].take()
    }

    /// Gives the report.
    #[track_caller]
    pub fn swap(&mut self, plugin: &Path) -> Value {
        self.ok(json!({ "cmd": "reload", "plugin": plugin }))["report"].take()
    }

    #[track_caller]
    pub fn refused(&mut self, plugin: &Path) -> String {
        self.error(json!({ "cmd": "reload", "plugin": plugin }))
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        if self.child.stdin.is_some() {
            let (ended_well, said) = self.close();
            assert!(std::thread::panicking() || ended_well, "the host did not end well: {said}");
        }
    }
}
