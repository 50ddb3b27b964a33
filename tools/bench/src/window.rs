//! Frames a second in the shipped game's own window and frame loop.

use crate::{Samples, judge, note, render::ROOMS};
use anyhow::{Context, Result, ensure};
use hotsplice_api::Vec2;
use hotsplice_app::{Program, Shipped};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::{Quality, ScreenPass};
use hotsplice_sim::saves::SaveData;
use hotsplice_storage::SaveStore;
use hotsplice_tests::{game_assets, start_game};
use std::process::Command;
use std::time::{Duration, Instant};

const FRAMES: usize = 130;
const WARM_UP: usize = 10;

/// Runs [`here`] for each room under Xvfb, on screens where the window is once and twice the view.
pub fn under_xvfb() -> Result<()> {
    for (screen, room) in ["800x450", "1920x1080"].into_iter().flat_map(|screen| ROOMS.map(|room| (screen, room))) {
        let mut command = Command::new("xvfb-run");
        command.args(["--auto-servernum", "--server-args", &format!("-screen 0 {screen}x24")]);
        command.arg(std::env::current_exe()?).args(["window", "--room", room]).env_remove("WAYLAND_DISPLAY");
        let ran = command.output().context("cannot run xvfb-run")?;
        ensure!(ran.status.success(), "the window failed: {}", String::from_utf8_lossy(&ran.stderr));
        print!("{}", String::from_utf8_lossy(&ran.stdout));
    }
    Ok(())
}

/// On the present display.
pub fn here(room: &str) -> Result<()> {
    let (folder, sim) = (tempfile::tempdir()?, start_game(game_assets(), &[("room", room)]));
    let environment = sim.environment().clone();
    let game = Shipped::live(sim, SaveStore::open(folder.path()).0, folder.path().join("log.txt"));
    let mut timed = Timed { game, environment, gaps: Samples::default(), last_shown: Instant::now(), size: [0; 2] };
    hotsplice_app::run(&mut timed, Some(Quality::Low))?;
    ensure!(timed.gaps.0.len() >= FRAMES, "the window was closed");
    timed.gaps.0.drain(..WARM_UP);
    let rate = 1000.0 * timed.gaps.0.len() as f64 / timed.gaps.0.iter().sum::<f64>();
    let what = format!("{room}, Low in a window of {}×{}", timed.size[0], timed.size[1]);
    judge(&what, &format!("{rate:.1} frames a second"), "30", rate >= 30.0);
    note("  a frame", &timed.gaps.text());
    Ok(())
}

struct Timed {
    game: Shipped,
    environment: hotsplice_sim::Environment,
    gaps: Samples,
    last_shown: Instant,
    size: [u32; 2],
}

impl Program for Timed {
    fn describe(&self) -> (String, Vec2) {
        self.game.describe()
    }

    fn save_data(&self) -> &SaveData {
        self.game.save_data()
    }

    fn headless_hint(&self) -> &'static str {
        "`tools/run bench render` brings its own display"
    }

    fn tells_lost_focus(&self) -> bool {
        false
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        let actions = ["right", if self.gaps.0.len() % 20 < 12 { "jump" } else { "up" }].map(str::to_owned);
        devices.hold(&actions, &self.environment).map_err(anyhow::Error::msg)?;
        Ok(self.game.frame(elapsed, devices, list)? && self.gaps.0.len() < FRAMES)
    }

    // It is called only for a frame that is shown.
    fn draw_over(&mut self, _: &winit::window::Window, _: &DrawList, pass: ScreenPass) {
        self.gaps.since(std::mem::replace(&mut self.last_shown, Instant::now()));
        self.size = pass.size;
    }
}
