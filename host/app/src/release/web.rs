//! A shipped game in a web page.

use super::{CrashRecorder, Release, crash, page};
use crate::frame_loop::{App, Opened};
use crate::{Program, Shipped, lost_window, text_input};
use anyhow::{Context, Result, anyhow};
use hotsplice_api::{Vec2, tuning::Value};
use hotsplice_assets::{Assets, Files, files};
use hotsplice_frame::DrawList;
use hotsplice_input::Devices;
use hotsplice_render::Screen;
use hotsplice_runner::{Playback, replay::Replay};
use hotsplice_sim::{Plugin, saves::SaveData};
use std::collections::BTreeSet;
use std::{cell::RefCell, path::Path, process::ExitCode, rc::Rc, sync::Arc, time::Duration};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::Window;

/// A replay lets the browser breathe after this many ticks.
const TICKS_AT_ONCE: u64 = 1000;
const RETRY_MILLIS: u32 = 3000;

impl Release {
    /// Starts the game, which goes on in the page after this has returned.
    pub fn run<G: hotsplice_api::Game>(self) -> ExitCode {
        hotsplice_report::logger::init_with(|line| web_sys::console::log_1(&line.into()));
        wasm_bindgen_futures::spawn_local(async move {
            if let failure @ Err(_) = self.obey(G::NAME, &Plugin::linked::<G>()).await {
                page::tell_end(&failure);
            }
        });
        ExitCode::SUCCESS
    }

    async fn obey(&self, name: &str, plugin: &Plugin) -> Result<()> {
        plugin.describe()?;
        crash::on_panic(|cause| page::stop("The game has stopped because of a bug.", cause, Vec::new()));
        let assets = Arc::new(Assets::new(files::embedded(self.assets).context("this download is damaged")?));
        if let Some(file) = page::option("replay") {
            let replay = Replay::from_bytes(Path::new(&file), &download(&file).await?)?;
            return play_back(Playback::new(replay, plugin, assets)?).await;
        }
        let quality = page::option("quality").map(|word| word.parse()).transpose();
        let quality = quality.map_err(|cause| anyhow!("quality: {cause}"))?;
        let allows_webgpu = page::option("graphics").is_none_or(|word| word != "webgl");
        let screen = Screen::on_canvas(wgpu::SurfaceTarget::Canvas(page::canvas()), allows_webgpu).await?;

        let folder = format!("hotsplice/{name}");
        let seed = (js_sys::Math::random() * 2.0_f64.powi(53)) as u64;
        let (game, recorder) = self.start(name, plugin, assets.clone(), Path::new(&folder), seed)?;
        let downloads = Rc::<RefCell<Downloads>>::default();
        let parts = assets.files().values().filter_map(|file| file.part).collect();
        let in_page = Box::leak(Box::new(InPage { game, recorder, downloads: downloads.clone() }));
        let open = move |app: &mut App, events: &ActiveEventLoop| {
            let attributes = Window::default_attributes().with_canvas(Some(page::canvas()));
            let window = Arc::new(events.create_window(attributes)?);
            app.fullscreen = app.program.save_data().flag("fullscreen").unwrap_or(false);
            window.request_redraw();
            page::started(&folder);
            wasm_bindgen_futures::spawn_local(download_sounds(parts, downloads));
            let watch = lost_window::Watch::new(&window);
            Ok(Some(Opened::new(screen, window, watch)))
        };
        EventLoop::new()?.spawn_app(App::new(in_page, quality, Box::new(open)));
        Ok(())
    }
}

async fn download(name: &str) -> Result<Vec<u8>> {
    let bytes = page::download(name).await.map_err(|cause| anyhow!(cause.as_string().unwrap_or_default()))?;
    Ok(js_sys::Uint8Array::new(&bytes).to_vec())
}

/// Logs `tick N hash H` at the end.
async fn play_back(mut playback: Playback) -> Result<()> {
    while !playback.is_over() {
        playback.step(None)?;
        if playback.sim.tick().is_multiple_of(TICKS_AT_ONCE) {
            page::sleep(0).await;
        }
    }
    let line = playback.hash_line()?;
    log::info!("{line}");
    playback.finish()?;
    page::stop("The replay has ended.", &line, Vec::new());
    Ok(())
}

/// What the frames and the downloading of sounds tell each other.
#[derive(Default)]
struct Downloads {
    awaited_part: Option<u32>,
    arrived: Files,
}

/// Fetches one part at a time, and first the one that the game is waiting for. One that fails is tried again.
async fn download_sounds(mut parts: BTreeSet<u32>, downloads: Rc<RefCell<Downloads>>) {
    let mut has_failed = false;
    while let Some(&first) = parts.first() {
        let part = downloads.borrow_mut().awaited_part.take().filter(|part| parts.contains(part)).unwrap_or(first);
        let name = files::part_name(part);
        // The sounds are played from where they lie in the part, for as long as the page is open.
        match download(&name).await.and_then(|pack| files::embedded(pack.leak())) {
            Ok(sounds) => {
                downloads.borrow_mut().arrived.extend(sounds);
                parts.remove(&part);
            }
            Err(error) => {
                if !std::mem::replace(&mut has_failed, true) {
                    log::warn!("some sounds are silent until they can be downloaded: {error:#}");
                }
                page::sleep(RETRY_MILLIS).await;
            }
        }
    }
}

/// A shipped game, with what a browser asks of it beside.
struct InPage {
    game: Shipped,
    recorder: Arc<CrashRecorder>,
    downloads: Rc<RefCell<Downloads>>,
}

impl Program for InPage {
    fn describe(&self) -> (String, Vec2) {
        self.game.describe()
    }

    fn save_data(&self) -> &SaveData {
        self.game.save_data()
    }

    fn change_setting(&mut self, key: &str, value: Value) {
        self.game.change_setting(key, value);
    }

    fn headless_hint(&self) -> &'static str {
        ""
    }

    fn window_event(&mut self, _: &Window, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::Occluded(is_hidden) => self.game.speaker.set_playing(!is_hidden),
            WindowEvent::KeyboardInput { .. } | WindowEvent::MouseInput { .. } | WindowEvent::Touch(_) => {
                self.game.speaker.set_playing(true);
            }
            _ => {}
        }
        false
    }

    fn frame(&mut self, elapsed: Duration, devices: &mut Devices, list: &mut DrawList) -> Result<bool> {
        let pasted = page::take_pasted();
        if !pasted.is_empty() && devices.typing.field().is_some() {
            text_input::add_pasted(&mut devices.typing, &pasted).unwrap_or_else(|problem| self.game.report(problem));
        }
        let mut downloads = self.downloads.borrow_mut();
        self.game.mixer.add_downloaded(std::mem::take(&mut downloads.arrived));
        downloads.awaited_part = self.game.mixer.take_awaited_part().or(downloads.awaited_part);
        self.game.speaker.keep_time(elapsed);
        self.game.frame(elapsed, devices, list).inspect_err(|error| self.recorder.report_fault(error))
    }

    fn closing(&mut self) {
        self.game.speaker.set_playing(false);
        self.game.closing();
    }

    fn report(&mut self, problem: String) {
        self.game.report(problem);
    }
}
