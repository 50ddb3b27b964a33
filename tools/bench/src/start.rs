//! The shipped executable: its size, and the time from starting it until its title is on the screen.

use crate::{Samples, cargo, judge};
use anyhow::{Result, ensure};
use hotsplice_tests::{Desktop, target};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const STARTS: usize = 9;

pub fn run() -> Result<()> {
    cargo(&["build", "--release", "--package", "hotsplice"])?;
    let game = target().join("release/hotsplice");
    let size = game.metadata()?.len() as f64 / 1e6;
    judge("the executable", &format!("{size:.1} MB"), "40 MB", size <= 40.0);

    let desktop = Desktop::new();
    let (x, screen) = x11rb::connect(Some(&desktop.display))?;
    let screen = &x.setup().roots[screen];
    let (root, width, middle) = (screen.root, screen.width_in_pixels, screen.height_in_pixels as i16 / 2);
    // An empty window has one or two colours across the middle of the screen, and the title has dozens.
    let shows_title = || {
        let row = x.get_image(ImageFormat::Z_PIXMAP, root, 0, middle, width, 1, !0)?.reply()?.data;
        anyhow::Ok(row.chunks(4).collect::<std::collections::BTreeSet<_>>().len() > 8)
    };

    let mut times = Samples::default();
    for _ in 0..STARTS {
        while shows_title()? {
            std::thread::sleep(Duration::from_millis(20));
        }
        let (saves, mut command) = (tempfile::tempdir()?, Command::new(&game));
        command.arg("--save-dir").arg(saves.path()).stderr(Stdio::null());
        let (began, mut running) = (Instant::now(), desktop.start(&mut command));
        while !shows_title()? {
            ensure!(running.0.try_wait()?.is_none() && began.elapsed().as_secs() < 60, "the title never showed");
            std::thread::sleep(Duration::from_millis(2));
        }
        times.since(began);
    }
    judge("start → title screen", &times.text(), "0.5 s", times.median() <= 500.0);
    Ok(())
}
