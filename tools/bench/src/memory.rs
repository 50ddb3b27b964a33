//! Resident memory through an hour of game time, with the sound mixed and the frames drawn.

use crate::run::{full_replay, start};
use crate::{Samples, apart, judge, memory_mb, note};
use anyhow::Result;
use hotsplice_api::TICK_RATE;
use hotsplice_audio::{Mixer, SAMPLE_RATE};
use hotsplice_render::{Quality, Renderer};
use hotsplice_runner::replay::Replay;
use hotsplice_tests::{linked_game, target};

const MINUTE: u64 = 60 * TICK_RATE as u64;
const MINUTES: usize = 60;
/// A software driver could not draw every frame of an hour in reasonable time.
const DRAWN_EVERY: u64 = 30;
const RENDERED_EVERY: u64 = 60;

pub fn run() -> Result<()> {
    full_replay()?;
    let (mut without, mut with) = (apart("memory", "no-renderer")?, apart("memory", "renderer")?);
    let (peak, whole_peak) = (without.0.pop().unwrap_or(f64::NAN), with.0.pop().unwrap_or(f64::NAN));
    let spread = |it: &Samples| format!("{:.0} MB ({:.0} to {:.0})", it.median(), it.at(0.0), it.at(1.0));
    judge("memory in play, without the renderer", &format!("{peak:.0} MB at its peak"), "150 MB", peak <= 150.0);
    note("  at the end of each minute", &spread(&without));
    note("  with the renderer and its driver", &format!("{}, and {whole_peak:.0} at its peak", spread(&with)));
    for (what, minutes) in [("without the renderer", &without), ("with it", &with)] {
        // The same rooms are played in the first and the last third of the hour.
        let third = |n: usize| Samples(minutes.0[n * MINUTES / 3..(n + 1) * MINUTES / 3].to_vec()).median();
        note(&format!("  each third of the hour, {what}"), &format!("{:.0?} MB", [0, 1, 2].map(third)));
    }
    Ok(())
}

/// Prints the memory after each minute, and then its peak. After the credits, the playthrough begins again.
pub fn case(case: &str) -> Result<()> {
    let replay = Replay::read(&target().join("playthrough/full.replay"))?;
    let (mut sim, mut mixer) = (start(&replay, &linked_game())?, Mixer::default());
    let (mut list, mut renderer) = (sim.empty_frame(), (case == "renderer").then(Renderer::headless).transpose()?);
    for tick in 1..=MINUTES as u64 * MINUTE {
        if sim.tick() == replay.input.ticks() {
            sim = start(&replay, &linked_game())?;
        }
        mixer.play(&sim.step(&replay.input.at(sim.tick()))?.sounds, &sim.environment().assets);
        mixer.mix((SAMPLE_RATE / TICK_RATE) as usize);
        if tick % DRAWN_EVERY == 0 {
            sim.draw(1.0, &mut list)?;
        }
        if let Some(renderer) = renderer.as_mut().filter(|_| tick % RENDERED_EVERY == 0) {
            renderer.quality = Quality::Low;
            renderer.draw(&list, 1.0)?;
            renderer.gpu().finish();
        }
        if tick % MINUTE == 0 {
            println!("{}", memory_mb("VmRSS"));
        }
    }
    println!("{}", memory_mb("VmHWM"));
    Ok(())
}
