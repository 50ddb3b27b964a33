//! The processor's cost of many sprites, and the whole cost of the rooms' frames.

use crate::{Samples, judge, note, peer, peer_samples};
use anyhow::{Result, ensure};
use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File};
use hotsplice_render::{Quality, Renderer};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_tests::{game_assets, png, start_game};
use std::{process::Command, sync::Arc};

pub const ROOMS: [&str; 4] = ["gym", "lantern_street", "sluice", "root"];
const SPRITES: u32 = 100_000;
pub const FRAMES: usize = 60;
/// The first frames make pipelines and buffers.
const WARM_UP: usize = 10;

/// The same work as the peers'. The seed is the number of sprites.
#[derive(Serialize, Deserialize)]
struct Swarm(Vec<(Vec2, Vec2)>);

impl Game for Swarm {
    const NAME: &str = "Swarm";
    type Tuning = ();

    fn start(cx: &mut Context, _: &()) -> hotsplice_api::Result<Swarm> {
        let start = |n: u32| {
            (vec2((n * 7 % 640) as f32, (n * 13 % 360) as f32), vec2((n % 9) as f32 - 4.0, (n % 7) as f32 - 3.0))
        };
        Ok(Swarm((0..cx.seed() as u32).map(start).collect()))
    }

    fn tick(&mut self, _: &mut Context, _: &()) -> hotsplice_api::Result {
        for (at, velocity) in &mut self.0 {
            *at += *velocity;
            velocity.x *= if (0.0..640.0).contains(&at.x) { 1.0 } else { -1.0 };
            velocity.y *= if (0.0..360.0).contains(&at.y) { 1.0 } else { -1.0 };
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> hotsplice_api::Result {
        let frame = canvas.image("dot.png");
        self.0.iter().for_each(|&(at, _)| canvas.sprite(frame, at));
        Ok(())
    }
}

/// A case is `macroquad`, `bevy` or `rooms`. Without one it runs them all.
pub fn run(case: Option<&str>) -> Result<()> {
    const CASES: [&str; 3] = ["macroquad", "bevy", "rooms"];
    ensure!(case.is_none_or(|case| CASES.contains(&case)), "the cases are {}", CASES.join(", "));
    let (mut renderer, [with_macroquad, with_bevy, with_rooms]) =
        (Renderer::headless()?, CASES.map(|name| case.is_none_or(|case| case == name)));
    note("adapter", &renderer.gpu().adapter.get_info().name);
    let macroquad = [
        ("default", "macroquad at its defaults, before its upload"),
        ("large", "macroquad with its largest batches, likewise"),
    ];
    let bevy = [
        ("default", "Bevy at its defaults, before its draw calls"),
        ("best", "Bevy with no culling or multisampling, likewise"),
    ];
    let peers = [("peer-macroquad", macroquad, 0.5, with_macroquad), ("peer-bevy", bevy, 1.0, with_bevy)];
    for (name, settings, share, _) in peers.into_iter().filter(|peer| peer.3) {
        let mut best = f64::MAX;
        for (settings, label) in settings {
            let theirs = peer_times(name, &[&SPRITES.to_string(), &FRAMES.to_string(), settings])?;
            note(&format!("  {label}"), &theirs.text());
            best = best.min(theirs.median());
        }
        let (ours, target) = (sprites(SPRITES, &mut renderer)?, format!("4 ms, and {share} of the peer's best"));
        let what = "100,000 sprites: moving, drawing, uploading, submitting";
        judge(what, &ours.text(), &target, ours.median() <= (share * best).min(4.0));
    }
    if with_macroquad {
        crate::text::run(&mut renderer)?;
    }
    if with_rooms {
        ROOMS.into_iter().try_for_each(|room| frames(room, &mut renderer))?;
        crate::window::under_xvfb()?;
    }
    Ok(())
}

/// The time of each frame of a peer, which runs in a window.
pub fn peer_times(name: &str, arguments: &[&str]) -> Result<Samples> {
    let mut times = peer_samples(Command::new("xvfb-run").arg("--auto-servernum").arg(peer(name)?).args(arguments))?;
    times.0.drain(..WARM_UP.min(times.0.len()));
    Ok(times)
}

pub fn sprites(count: u32, renderer: &mut Renderer) -> Result<Samples> {
    frame_times::<Swarm>(count.into(), ("dot.png", png(2, 2, |_, _| [255; 4])), renderer)
}

/// Each frame's cost to the calling thread, for a game with one asset.
pub fn frame_times<G: Game>(seed: u64, (path, bytes): (&str, Vec<u8>), renderer: &mut Renderer) -> Result<Samples> {
    let assets = Assets::new([(path.to_owned(), File::new(bytes))].into());
    let (plugin, start_conditions) = (Plugin::linked::<G>(), StartConditions { seed, ..StartConditions::default() });
    let mut sim = Sim::start(&plugin, Environment::new(&plugin, start_conditions, Arc::new(assets))?)?;
    let (mut list, mut times) = (sim.empty_frame(), Samples::default());
    for _ in 0..FRAMES {
        times.time(|| {
            sim.step(&Default::default())?;
            sim.draw(1.0, &mut list)?;
            renderer.draw(&list, 1.0)
        })?;
        renderer.gpu().finish();
    }
    times.0.drain(..WARM_UP);
    Ok(times)
}

/// Each frame is timed until the adapter has finished it.
fn frames(room: &str, renderer: &mut Renderer) -> Result<()> {
    let software = renderer.gpu().is_software();
    for (quality, scale) in [(Quality::Low, 1), (Quality::High, if software { 1 } else { 3 })] {
        let (mut sim, mut devices) =
            (start_game(game_assets(), &[("room", room)]), hotsplice_input::Devices::default());
        let (mut list, mut times, mut calls) = (sim.empty_frame(), Samples::default(), 0);
        renderer.quality = quality;
        for frame in 0..FRAMES {
            let actions = ["right", if frame % 5 < 3 { "jump" } else { "up" }].map(str::to_owned);
            devices.hold(&actions, sim.environment()).map_err(anyhow::Error::msg)?;
            (0..8).try_for_each(|_| sim.step(&devices.next_frame(&sim)).map(drop))?;
            times.time(|| {
                sim.draw(1.0, &mut list)?;
                renderer.draw(&list, scale as f32).map(|()| renderer.gpu().finish())
            })?;
            // A window adds one.
            calls = calls.max(renderer.stats().draw_calls + 1);
        }
        times.0.drain(..WARM_UP);
        let what = format!("{room}, {quality:?} at {}p", 360 * scale);
        match (quality, software) {
            (Quality::Low, true) => judge(&what, &times.text(), "33 ms", times.median() <= 1000.0 / 30.0),
            (Quality::High, false) => judge(&what, &times.text(), "1 ms", times.median() <= 1.0),
            _ => note(&what, &times.text()),
        }
        if quality == Quality::High {
            judge("  most draw calls", &calls.to_string(), "30", calls <= 30);
        }
    }
    Ok(())
}
