//! The real mixer, measured in its samples.

use hotsplice_api::prelude::*;
use hotsplice_audio::{Mixer, SAMPLE_RATE};
use hotsplice_tests::*;

/// One second of a sine at half of full scale, as a 16-bit mono WAV file.
fn tone(hertz: f32, rate: u32) -> Vec<u8> {
    let sample = |n| ((n as f32 * hertz / rate as f32 * std::f32::consts::TAU).sin() * 16384.0) as i16;
    let data: Vec<u8> = (0..rate).flat_map(|n| sample(n).to_le_bytes()).collect();
    let format = [16, 0x0001_0001, rate, 2 * rate, 0x0010_0002].map(u32::to_le_bytes);
    let length = |extra: u32| (2 * rate + extra).to_le_bytes();
    [&b"RIFF"[..], &length(36), b"WAVEfmt ", format.as_flattened(), b"data", &length(0), &data].concat()
}

struct Booth {
    rig: Rig,
    mixer: Mixer,
}

impl Booth {
    fn new(assets: &[(&str, &[u8])]) -> Booth {
        Booth { rig: Rig::with_assets(assets), mixer: Mixer::default() }
    }

    /// The left channel of some ticks that each do this.
    fn listen(&mut self, ticks: u32, tick: impl Fn(&mut Context) -> Result + Copy + 'static) -> Vec<f32> {
        let mut one = |_| {
            self.rig.tick(tick);
            self.mixer.play(&self.rig.output, &self.rig.sim.stage().assets);
            self.mixer.mix(SAMPLE_RATE as usize / 60)
        };
        (0..ticks).flat_map(&mut one).map(|frame| frame[0]).collect()
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn a_sound_has_its_level_and_pitch_at_any_rate() {
    for rate in [11_025, 44_100, 96_000] {
        let mut booth = Booth::new(&[("a.wav", &tone(200.0, rate))]);
        booth.listen(1, |cx| cx.play_with("a.wav", Sound { volume: 0.5, pitch: 2.0, ..Sound::default() }));
        let samples = booth.listen(15, |_| Ok(()));
        assert_near(peak(&samples), 0.25, 0.005);
        assert_near(samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32, 100.0, 1.0);
        assert_eq!((peak(&booth.listen(30, |_| Ok(()))[13_000..]), booth.mixer.census()), (0.0, Vec::new()));
    }
}

#[test]
fn loops_crossfade_without_a_click_and_none_is_doubled() {
    let mut booth = Booth::new(&[("a.wav", &tone(100.0, 48_000)), ("b.wav", &tone(150.0, 48_000))]);
    let music = |path| {
        move |cx: &mut Context| cx.keep_playing(path, 0, Sound { bus: Bus::Music, fade_secs: 0.5, ..Sound::default() })
    };
    let mut samples = booth.listen(130, music("a.wav"));
    samples.extend(booth.listen(15, music("b.wav")));
    let voices =
        |booth: &Booth| booth.mixer.census().into_iter().map(|voice| (voice.path, voice.stopping)).collect::<Vec<_>>();
    assert_eq!(voices(&booth), [("a.wav".to_owned(), true), ("b.wav".to_owned(), false)]);
    samples.extend(booth.listen(45, music("b.wav")));
    assert_eq!(voices(&booth), [("b.wav".to_owned(), false)]);
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02), "a click");
    assert!(samples[24_000..].chunks(960).all(|chunk| peak(chunk) > 0.25), "a hole");
}

#[test]
fn a_crowd_of_sounds_never_clips() {
    let mut booth = Booth::new(&[("a.wav", &tone(100.0, 48_000))]);
    let samples = booth.listen(20, |cx| (0..10).try_for_each(|_| cx.play_with("a.wav", Sound::default())));
    assert!((0.9..=0.96).contains(&peak(&samples)), "{}", peak(&samples));
    assert_eq!(booth.mixer.census().iter().filter(|voice| !voice.stopping).count(), 64);
}

#[test]
fn failed_music_is_not_playing() {
    let mut booth = Booth::new(&[("song.wav", b"RIFF")]);
    let song = |cx: &mut Context| cx.keep_playing("song.wav", 0, Sound { bus: Bus::Music, ..Sound::default() });
    assert_eq!((peak(&booth.listen(10, song)), booth.mixer.census()), (0.0, Vec::new()));
    let problems = booth.mixer.take_problems();
    assert!(problems.len() == 1 && problems[0].starts_with("song.wav: "), "{problems:?}");
    booth.rig.save_files(&[("song.wav", &tone(100.0, 8_000))]);
    assert_near(peak(&booth.listen(10, song)), 0.5, 0.01);
}
