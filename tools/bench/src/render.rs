//! The processor's cost of many sprites, and the whole cost of the rooms' frames.

use crate::{Samples, judge, note, peer, peer_samples};
use anyhow::Result;
use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File};
use hotsplice_render::{Quality, Renderer};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_tests::{game_assets, png, start_game};
use std::{process::Command, sync::Arc};

pub const ROOMS: [&str; 4] = ["gym", "lantern_street", "sluice", "root"];
const SPRITES: u32 = 100_000;
const FRAMES: usize = 60;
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

pub fn run() -> Result<()> {
    let (macroquad, bevy, mut renderer) = (peer("peer-macroquad")?, peer("peer-bevy")?, Renderer::headless()?);
    note("adapter", &renderer.gpu().adapter.get_info().name);
    let ours = sprites(SPRITES, &mut renderer)?;
    let mut best = f64::MAX;
    for (peer, settings, label) in [
        (&macroquad, "default", "macroquad at its defaults, before its upload"),
        (&macroquad, "large", "macroquad with its largest batches, likewise"),
        (&bevy, "default", "Bevy at its defaults, before its draw calls"),
        (&bevy, "best", "Bevy with no culling or multisampling, likewise"),
    ] {
        let (mut command, work) = (Command::new("xvfb-run"), [SPRITES.to_string(), FRAMES.to_string()]);
        let mut theirs = peer_samples(command.arg("--auto-servernum").arg(peer).args(work).arg(settings))?;
        theirs.0.drain(..WARM_UP.min(theirs.0.len()));
        note(&format!("  {label}"), &theirs.text());
        best = best.min(theirs.median());
    }
    judge(
        "100,000 sprites: moving, drawing, uploading, submitting",
        &ours.text(),
        "4 ms, and ahead of both",
        ours.median() <= best.min(4.0),
    );
    ROOMS.into_iter().try_for_each(|room| frames(room, &mut renderer))
}

/// Each frame's cost to the calling thread.
pub fn sprites(count: u32, renderer: &mut Renderer) -> Result<Samples> {
    let assets = Assets::new([("dot.png".to_owned(), File::new(png(2, 2, |_, _| [255; 4])))].into());
    let (plugin, start_conditions) =
        (Plugin::linked::<Swarm>(), StartConditions { seed: count.into(), ..StartConditions::default() });
    let mut sim = Sim::start(&plugin, Environment::new(&plugin, start_conditions, Arc::new(assets))?)?;
    let (mut list, mut times) = (sim.empty_frame(), Samples::default());
    for _ in 0..FRAMES {
        times.time(|| {
            sim.step(&Default::default())?;
            sim.draw(1.0, &mut list)?;
            renderer.draw(&list, 1)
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
                renderer.draw(&list, scale).map(|()| renderer.gpu().finish())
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
