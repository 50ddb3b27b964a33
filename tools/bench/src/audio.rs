//! What 64 voices cost, beside as many of kira's own voices.

use crate::{Samples, judge, note};
use anyhow::{Result, anyhow, ensure};
use hotsplice_api::{Bus, Mix, Sound, TICK_RATE};
use hotsplice_audio::{Mixer, SAMPLE_RATE};
use hotsplice_tests::{Rig, game_assets};
use kira::backend::mock::{MockBackend, MockBackendSettings};
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use std::io::Cursor;

const VOICES: usize = 64;
const SECONDS: usize = 20;
const PATH: &str = "sounds/lift_hum.wav";
const BUSES: [Bus; 4] = [Bus::Effects, Bus::Music, Bus::Ambience, Bus::Menus];
/// Kira's own block.
const BLOCK_FRAMES: u32 = 128;

/// Each voice has its own pitch, and moves in every tick.
fn sound(voice: usize, tick: u32) -> Sound {
    let (pitch, pan) = (0.7 + voice as f32 / 100.0, ((voice as u32 + tick) % 100) as f32 / 50.0 - 1.0);
    Sound { bus: BUSES[voice % 4], volume: 0.1, pitch, pan, ..Sound::default() }
}

pub fn run() -> Result<()> {
    let assets = game_assets();
    let file = assets.file(PATH).ok_or_else(|| anyhow!(assets.absence(PATH, "a sound")))?;
    let data = StaticSoundData::from_cursor(Cursor::new(file.bytes.to_vec()))?.loop_region(..).volume(Decibels(-20.0));
    let backend_settings = MockBackendSettings { sample_rate: SAMPLE_RATE };
    let mut bare = AudioManager::<MockBackend>::new(AudioManagerSettings { backend_settings, ..Default::default() })
        .map_err(|()| anyhow!("kira does not start"))?;
    let handles = (0..VOICES).map(|voice| bare.play(data.playback_rate(f64::from(sound(voice, 0).pitch))));
    let mut handles = handles.collect::<Result<Vec<_>, _>>().map_err(|error| anyhow!("{error:?}"))?;

    let (mut rig, mut mixer) = (Rig::on(assets.clone()), Mixer::default());
    let (mut ours, mut theirs, mut heard) = (Samples::default(), Samples::default(), false);
    for _ in 0..SECONDS {
        ours.time(|| {
            for tick in 0..TICK_RATE {
                rig.tick(move |cx| {
                    BUSES
                        .into_iter()
                        .try_for_each(|bus| cx.mix(bus, Mix { volume: 0.8, muffle: 0.5, ..Mix::default() }))?;
                    (0..VOICES).try_for_each(|voice| cx.keep_playing(PATH, voice as u64, sound(voice, tick)))
                });
                mixer.play(&rig.output.sounds, &assets);
                heard |= mixer.mix((SAMPLE_RATE / TICK_RATE) as usize).iter().any(|frame| frame[0] != 0.0);
            }
        });
        theirs.time(|| {
            let blocks_by = |tick: u32| tick * SAMPLE_RATE / TICK_RATE / BLOCK_FRAMES;
            for tick in 0..TICK_RATE {
                for (voice, handle) in handles.iter_mut().enumerate() {
                    handle.set_panning(sound(voice, tick).pan, Tween::default());
                }
                bare.backend_mut().on_start_processing();
                (blocks_by(tick)..blocks_by(tick + 1)).for_each(|_| bare.backend_mut().process());
            }
        });
    }
    ensure!(heard && mixer.voice_list().len() == VOICES, "the voices did not all play");
    let share = |samples: &Samples| format!("{:.1}% of a core", samples.median() / 10.0);
    judge("a second of 64 moving voices on four filtered buses", &ours.text(), "50 ms", ours.median() < 50.0);
    note("  which is", &share(&ours));
    note("  bare kira, with no buses, filters or limiter", &format!("{}: {}", theirs.text(), share(&theirs)));
    Ok(())
}
