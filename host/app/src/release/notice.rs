//! A window with a few lines of text, for a player who has no terminal.
//!
//! It is a process of its own, because the one that failed may have lost its renderer, or be about to abort.

use crate::Program;
use anyhow::Result;
use hotsplice_api::boundary::Draw;
use hotsplice_api::{Color, Layer, TextStyle, Vec2, rgb, vec2};
use hotsplice_assets::Assets;
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::Quality;
use hotsplice_sim::saves::SaveData;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{sync::Arc, time::Duration};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{Key, NamedKey};
use winit::window::Window;

pub const FLAG: &str = "show-notice";
const VIEW: Vec2 = vec2(640.0, 360.0);
const MARGIN_PX: f32 = 32.0;
/// It fits the window, and a pipe that nobody reads yet.
const MAX_LETTERS: usize = 900;

/// The notice reads its text to the end, which comes when this process and its window have gone.
pub fn show_on_exit(text: &str) {
    let start = || {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(format!("--{FLAG}")).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut pipe = command.spawn()?.stdin.ok_or(io::ErrorKind::BrokenPipe)?;
        pipe.write_all(text.chars().take(MAX_LETTERS).collect::<String>().as_bytes())?;
        std::mem::forget(pipe);
        io::Result::Ok(())
    };
    // If the notice cannot be shown, the report's files and standard error have the same text.
    _ = start();
}

/// Shows what comes on standard input.
pub fn show(game: &str) -> Result<()> {
    let (title, text) = (format!("{game} has stopped"), io::read_to_string(io::stdin())?);
    let assets = Arc::new(Assets::new(Default::default()));
    crate::run(&mut Notice { title, text, assets, profile: SaveData::default(), dismissed: false }, Some(Quality::Low))
}

struct Notice {
    title: String,
    text: String,
    /// The notice needs only the host's font.
    assets: Arc<Assets>,
    profile: SaveData,
    dismissed: bool,
}

impl Program for Notice {
    fn describe(&self) -> (String, Vec2) {
        (self.title.clone(), VIEW)
    }

    fn save_data(&self) -> &SaveData {
        &self.profile
    }

    fn headless_hint(&self) -> &'static str {
        ""
    }

    // Only Escape, because the player may still be pressing the game's keys.
    fn window_event(&mut self, _: &Window, event: &WindowEvent) -> bool {
        if let WindowEvent::KeyboardInput { event: KeyEvent { logical_key, state, .. }, is_synthetic: false, .. } =
            event
        {
            self.dismissed |= state.is_pressed() && *logical_key == Key::Named(NamedKey::Escape);
        }
        true
    }

    fn frame(&mut self, _: Duration, _: &mut Devices, list: &mut DrawList) -> Result<bool> {
        list.reset(self.assets.clone(), VIEW);
        list.main.look.sky = rgb(0x181c2c);
        list.add(&[], Draw::Layer(Layer::screen())).map_err(anyhow::Error::msg)?;
        let lines = [
            (self.title.as_str(), MARGIN_PX, 2.0, rgb(0xffc857)),
            (&self.text, MARGIN_PX + 36.0, 1.0, Color::WHITE),
            ("Press Escape, or close this window.", VIEW.y - MARGIN_PX, 1.0, rgb(0x9aa3c0)),
        ];
        for (text, top, scale, color) in lines {
            let style = TextStyle { scale, wrap: VIEW.x - 2.0 * MARGIN_PX, ..color.into() };
            let text = Draw::Text { text: text.into(), colors: Default::default(), at: vec2(MARGIN_PX, top), style };
            list.add(&[], text).map_err(anyhow::Error::msg)?;
        }
        Ok(!self.dismissed)
    }
}
