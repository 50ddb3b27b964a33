//! Resident memory through an hour of game time, with the sound mixed and the frames drawn.

use crate::run::{full_replay, start};
use crate::{Samples, apart, judge, memory_mb, note};
use anyhow::Result;
use hotsplice_api::TICK_RATE;
use hotsplice_audio::{Mixer, SAMPLE_RATE};
use hotsplice_render::{Quality, Renderer};
use hotsplice_runner::replay::Replay;
use hotsplice_sim::Sim;
use hotsplice_tests::{linked_game, target};

const MINUTE: u64 = 60 * TICK_RATE as u64;
const MINUTES: usize = 60;
/// A software driver could not draw every frame of an hour in reasonable time.
const DRAWN_EVERY: u64 = 30;
const RENDERED_EVERY: u64 = 60;

pub fn run() -> Result<()> {
    let settled = minute_of_last_new_area(&full_replay()?)?;
    let (mut without, mut with) = (apart("memory", "no-renderer")?, apart("memory", "renderer")?);
    let (peak, whole_peak) = (without.0.pop().unwrap_or(f64::NAN), with.0.pop().unwrap_or(f64::NAN));
    let spread = |it: &Samples| format!("{:.0} MB ({:.0} to {:.0})", it.median(), it.at(0.0), it.at(1.0));
    judge("memory in play, without the renderer", &format!("{peak:.0} MB at its peak"), "150 MB", peak <= 150.0);
    note("  at the end of each minute", &spread(&without));
    note("  with the renderer and its driver", &format!("{}, and {whole_peak:.0} at its peak", spread(&with)));
    for (what, minutes) in [("without the renderer", &without), ("with it", &with)] {
        let (visited, later) = minutes.0.split_at(settled.min(MINUTES - 1));
        let [before, after] = [visited, later].map(|part| Samples(part.to_vec()).at(1.0));
        let found = format!("{before:.0} MB by minute {settled}, and {after:.0} MB after");
        judge(&format!("  the most, {what}"), &found, "flat, within 2%", after <= before * 1.02);
        note("    every fifth minute", &format!("{:.0?} MB", Vec::from_iter(minutes.0.iter().skip(4).step_by(5))));
    }
    Ok(())
}

/// The minute that ends the first visit to the last area: when the run leaves it, or ends. An area is a folder of maps.
fn minute_of_last_new_area(replay: &Replay) -> Result<usize> {
    let mut sim = start(replay, &linked_game())?;
    let (assets, mut seen, mut is_first_visit, mut last) = (sim.environment().assets.clone(), Vec::new(), false, 0);
    let mut area = String::new();
    for tick in 0..replay.input.ticks() {
        sim.step(&replay.input.at(tick))?;
        if tick.is_multiple_of(DRAWN_EVERY) {
            let file = format!("/{}.tmx", sim.readouts()?.values["room"].as_str().unwrap_or_default());
            let now = assets.maps().find_map(|(path, _)| path.strip_suffix(&file)).unwrap_or_default().to_owned();
            if now != area {
                is_first_visit = !seen.contains(&now);
                seen.push(now.clone());
                area = now;
            }
            last = if is_first_visit { tick } else { last };
        }
    }
    Ok(last.div_ceil(MINUTE) as usize)
}

/// Prints the memory after each minute, and then its peak. After the credits, the playthrough begins again.
pub fn case(case: &str) -> Result<()> {
    let replay = Replay::read(&target().join("playthrough/full.replay"))?;
    let (mut sim, mut mixer) = (start(&replay, &linked_game())?, Mixer::default());
    let (mut list, mut renderer) = (sim.empty_frame(), (case == "renderer").then(Renderer::headless).transpose()?);
    for tick in 1..=MINUTES as u64 * MINUTE {
        if sim.tick() == replay.input.ticks() {
            // A player's second game holds neither the first game nor another copy of the replay.
            let environment = sim.environment().clone();
            drop(sim);
            sim = Sim::start(&linked_game(), environment)?;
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
