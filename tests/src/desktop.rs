//! An X11 display of its own, with real key presses and screenshots.

use crate::wait_for;
use image::RgbImage;
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It is asked first, so that a server removes its socket. A minimal system has no `kill` but the shell's.
        let ask =
            |id: u32| Command::new("sh").args(["-c", &format!("kill {id}")]).status().is_ok_and(|it| it.success());
        if matches!(self.0.try_wait(), Ok(None)) && !ask(self.0.id()) {
            _ = self.0.kill();
        }
        _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    /// The save folder of what is opened, which also holds its log.
    pub folder: tempfile::TempDir,
    _server: Running,
}

impl Desktop {
    #[allow(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Desktop {
        let arguments = ["-displayfd", "1", "-screen", "0", "800x450x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Desktop { display: format!(":{number}"), folder: tempfile::tempdir().unwrap(), _server: Running(server) }
    }

    pub fn start(&self, command: &mut Command) -> Running {
        Running(command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").spawn().unwrap())
    }

    /// Starts a game, and waits until it has a picture and the focus.
    pub fn open(&self, command: &mut Command) -> Running {
        let log = fs::File::create(self.folder.path().join("log")).unwrap();
        let mut running = self.start(command.arg("--save-dir").arg(self.folder.path()).stderr(log));
        wait_for("the window", || {
            assert!(running.0.try_wait().unwrap().is_none(), "{}", self.log());
            self.focus() && self.picture().pixels().any(|pixel| pixel.0 != [0; 3])
        });
        running
    }

    pub fn focus(&self) -> bool {
        self.xdotool("search --onlyvisible --name . windowfocus --sync")
    }

    pub fn xdotool(&self, words: &str) -> bool {
        self.run(&format!("xdotool {words}")).is_some()
    }

    /// What a command prints, if it succeeds.
    pub fn run(&self, line: &str) -> Option<String> {
        let words: Vec<_> = line.split(' ').collect();
        let ran = Command::new(words[0]).args(&words[1..]).env("DISPLAY", &self.display).output().unwrap();
        ran.status.success().then(|| String::from_utf8_lossy(&ran.stdout).into_owned())
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// The game's 640×360 corner of the screen.
    pub fn picture(&self) -> RgbImage {
        // xwd fails now and then while windows open and close.
        let mut dump = Vec::new();
        wait_for("a picture of the screen", || {
            let ran = Command::new("xwd").args(["-root", "-silent", "-display", &self.display]).output().unwrap();
            dump = ran.stdout;
            ran.status.success()
        });
        let pixels = &dump[dump.len() - 800 * 450 * 4..];
        // The header's twelfth number is the bits of a pixel, which are 24 while a window has its own colour map.
        let start = |x: u32, y: u32| (y * 800 * 4 + x * u32::from(dump[47] / 8)) as usize;
        RgbImage::from_fn(640, 360, |x, y| [2, 1, 0].map(|part| pixels[start(x, y) + part]).into())
    }

    /// The last line that the game has printed with `seen`.
    pub fn seen(&self) -> Value {
        let log = self.log();
        log.lines().rev().find_map(|line| serde_json::from_str(line.strip_prefix("seen ")?).ok()).unwrap_or_default()
    }

    #[track_caller]
    pub fn until(&self, what: &str, done: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || done(&self.seen()));
        self.seen()
    }
}
