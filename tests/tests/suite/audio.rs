//! The real mixer, measured in its samples.

use hotsplice_api::prelude::*;
use hotsplice_audio::{Feed, Mixer, SAMPLE_RATE};
use hotsplice_tests::*;
use std::sync::{Arc, Mutex};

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
            self.mixer.play(&self.rig.output.sounds, &self.rig.sim.environment().assets);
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
    for rate in [8_000, 11_025, 22_050, 44_100, 48_000, 96_000] {
        let mut booth = Booth::new(&[("a.wav", &tone(200.0, rate))]);
        booth.listen(1, |cx| cx.play_with("a.wav", Sound { volume: 0.5, pitch: 2.0, ..Sound::default() }));
        let samples = booth.listen(15, |_| Ok(()));
        assert_near(peak(&samples), 0.25, 0.005);
        assert_near(samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32, 100.0, 1.0);
        assert_eq!((peak(&booth.listen(30, |_| Ok(()))[13_000..]), booth.mixer.voice_list()), (0.0, Vec::new()));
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
    let voices = |booth: &Booth| {
        booth.mixer.voice_list().into_iter().map(|voice| (voice.path, voice.stopping)).collect::<Vec<_>>()
    };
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
    assert_eq!(booth.mixer.voice_list().iter().filter(|voice| !voice.stopping).count(), 64);
}

pub fn failed_music_is_not_playing() {
    let mut booth = Booth::new(&[("song.wav", b"RIFF")]);
    let song = |cx: &mut Context| cx.keep_playing("song.wav", 0, Sound { bus: Bus::Music, ..Sound::default() });
    assert_eq!((peak(&booth.listen(10, song)), booth.mixer.voice_list()), (0.0, Vec::new()));
    let problems = booth.mixer.take_problems();
    assert!(problems.len() == 1 && problems[0].starts_with("song.wav: "), "{problems:?}");
    booth.rig.save_files(&[("song.wav", &tone(100.0, 8_000))]);
    assert_near(peak(&booth.listen(10, song)), 0.5, 0.01);
}

fn on(bus: Bus) -> Sound {
    Sound { bus, ..Sound::default() }
}

fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

/// The amplitude of one pitch in the last tenth of a second.
fn level(samples: &[f32], hertz: f32) -> f32 {
    let turns = samples[samples.len() - 4800..]
        .iter()
        .zip(0..)
        .map(|(sample, n)| vec2(*sample, 0.0).rotated(n as f32 * hertz / SAMPLE_RATE as f32 * std::f32::consts::TAU));
    turns.fold(Vec2::ZERO, |sum, turn| sum + turn).length() / 2400.0
}

#[test]
fn ogg_files_play_at_common_rates() {
    for rate in [8_000, 22_050, 44_100, 48_000, 96_000] {
        let file = std::fs::read(root().join(format!("tests/fixtures/sounds/tone-{rate}.ogg"))).unwrap();
        let mut booth = Booth::new(&[("a.ogg", &file)]);
        let samples = booth.listen(1, |cx| cx.play_with("a.ogg", Sound::default()));
        let samples = [samples, booth.listen(39, |_| Ok(()))].concat();
        assert_near(level(&samples[..12_000], 400.0), 0.5, 0.03);
        assert!(peak(&samples[23_000..24_000]) > 0.4 && peak(&samples[25_000..]) < 0.01, "at {rate} Hz it lasts 0.5 s");
    }
}

fn long_ogg() -> Vec<u8> {
    std::fs::read(root().join("assets/sounds/ambience/floodworks.ogg")).unwrap()
}

#[test]
fn a_streamed_file_sounds_as_it_does_when_decoded_whole() {
    let ogg = long_ogg();
    let whole = kira::sound::static_sound::StaticSoundData::from_cursor(std::io::Cursor::new(&ogg)).unwrap();
    let data: Vec<u8> = whole.frames.iter().flat_map(|it| [it.left, it.right]).flat_map(f32::to_le_bytes).collect();
    let format = [16, 0x0002_0003, whole.sample_rate, 8 * whole.sample_rate, 0x0020_0008].map(u32::to_le_bytes);
    let length = |extra: usize| ((data.len() + extra) as u32).to_le_bytes();
    let wav = [&b"RIFF"[..], &length(36), b"WAVEfmt ", format.as_flattened(), b"data", &length(0), &data].concat();

    // At this pitch the file lasts under two seconds, so a loop crosses its seam twice.
    for (looping, pan) in [(true, -1.0), (true, 1.0), (false, 0.0)] {
        let sound = Sound { pitch: 13.7, pan, ..Sound::default() };
        let [streamed, decoded] = [("a.ogg", &ogg), ("a.wav", &wav)].map(|(path, file)| {
            let mut booth = Booth::new(&[(path, file)]);
            let mut heard = Vec::new();
            for tick in 0..240 {
                booth.rig.tick(move |cx| match (looping, tick) {
                    (true, _) => cx.keep_playing(path, 0, sound),
                    (false, 0) => cx.play_with(path, sound),
                    _ => Ok(()),
                });
                booth.mixer.play(&booth.rig.output.sounds, &booth.rig.sim.environment().assets);
                heard.extend(booth.mixer.mix(SAMPLE_RATE as usize / 60).concat());
            }
            assert_eq!(
                (booth.mixer.voice_list().len(), booth.mixer.take_problems()),
                (usize::from(looping), Vec::new())
            );
            heard
        });
        assert!(peak(&decoded) > 0.01 && (peak(&decoded[300_000..]) > 0.01) == looping);
        assert_eq!(streamed.iter().zip(&decoded).position(|(a, b)| a != b), None);
    }
}

#[test]
fn a_long_file_that_is_cut_short_or_cannot_be_decoded_is_reported_once() {
    let (whole, undecodable) = (long_ogg(), std::fs::read(root().join("tests/fixtures/sounds/three-channels.ogg")));
    for file in [&whole[..whole.len() / 2], &undecodable.unwrap()] {
        assert!(hotsplice_audio::check_sound("a.ogg", file).unwrap_err().starts_with("a.ogg: "));
        let mut booth = Booth::new(&[("a.ogg", file)]);
        let samples = booth.listen(10, |cx| cx.keep_playing("a.ogg", 0, Sound::default()));
        let problems = booth.mixer.take_problems();
        assert!(problems.len() == 1 && problems[0].starts_with("a.ogg: "), "{problems:?}");
        assert_eq!((peak(&samples), booth.mixer.voice_list()), (0.0, Vec::new()));
    }
}

pub fn music_ducks_and_crossfades() {
    let tones = [("a.wav", 100.0), ("b.wav", 150.0), ("speech.wav", 300.0)].map(|(path, it)| (path, tone(it, 48_000)));
    let mut booth = Booth::new(&tones.each_ref().map(|(path, file)| (*path, &file[..])));
    let music = |path| move |cx: &mut Context| cx.keep_playing(path, 0, Sound { fade_secs: 0.5, ..on(Bus::Music) });
    let mut samples = booth.listen(45, music("a.wav"));
    assert_near(level(&samples, 100.0), 0.5, 0.01);

    let speech = Sound { duck: 0.8, volume: 1.9, ..Sound::default() };
    let ducked = samples.len();
    samples.extend(booth.listen(1, move |cx| music("a.wav")(cx).and(cx.play_with("speech.wav", speech))));
    samples.extend(booth.listen(30, music("a.wav")));
    assert_near(level(&samples, 100.0) / level(&samples, 300.0), 0.1 / 0.95, 0.005);
    samples.extend(booth.listen(42, music("a.wav")));
    assert!((0.15..0.35).contains(&level(&samples, 100.0)), "it comes back slowly");
    samples.extend(booth.listen(90, music("a.wav")));
    assert_near(level(&samples, 100.0), 0.5, 0.01);
    assert!(peak(&samples) < 0.96 && largest_step(&samples[ducked..]) < 0.05, "clipping or a click");

    let mut samples = [&samples[samples.len() - 10..], &booth.listen(18, music("b.wav"))].concat();
    assert!(level(&samples, 100.0) > 0.15 && level(&samples, 150.0) > 0.15, "both are heard half way");
    samples.extend(booth.listen(30, music("b.wav")));
    assert!(level(&samples, 100.0) < 0.001 && level(&samples, 150.0) > 0.49);
    assert!(peak(&samples) < 0.96 && largest_step(&samples) < 0.02, "clipping or a click");
}

#[test]
fn a_bus_has_its_own_volume_and_muffling_while_ticks_ask() {
    let tones =
        [("low.wav", 100.0), ("high.wav", 4000.0), ("menu.wav", 3000.0)].map(|(path, it)| (path, tone(it, 48_000)));
    let mut booth = Booth::new(&tones.each_ref().map(|(path, file)| (*path, &file[..])));
    let play = |mix: Option<Mix>| {
        move |cx: &mut Context| {
            mix.map(|mix| cx.mix(Bus::Ambience, mix)).transpose()?;
            let sounds = [("low.wav", Bus::Ambience), ("high.wav", Bus::Ambience), ("menu.wav", Bus::Menus)];
            sounds.into_iter().try_for_each(|(path, bus)| cx.keep_playing(path, 0, Sound { volume: 0.4, ..on(bus) }))
        }
    };
    let cases = [
        (Some(Mix { volume: 0.5, muffle: 0.0, ..Mix::default() }), [0.1, 0.1, 0.2]),
        (Some(Mix { volume: 1.0, muffle: 1.0, ..Mix::default() }), [0.19, 0.0, 0.2]),
        (None, [0.2; 3]),
    ];
    for (mix, levels) in cases {
        let samples = booth.listen(50, play(mix));
        [100.0, 4000.0, 3000.0]
            .into_iter()
            .zip(levels)
            .for_each(|(hertz, it)| assert_near(level(&samples, hertz), it, 0.006));
    }

    let mut booth = Booth::new(&[("low.wav", &tones[0].1)]);
    let at = |volume| {
        move |cx: &mut Context| {
            cx.mix(Bus::Effects, Mix { volume, muffle: volume, ..Mix::default() }).and(cx.keep_playing(
                "low.wav",
                0,
                Sound::default(),
            ))
        }
    };
    assert_eq!(peak(&booth.listen(10, at(0.0))), 0.0, "a bus that is off lets nothing through, even at first");
    assert!(largest_step(&[1.0, 0.0, 1.0].map(|volume| booth.listen(7, at(volume))).concat()) < 0.01, "a click");
    assert_says(booth.rig.tick(move |cx| Ok(at(2.0)(cx))).unwrap_err().message(), &["mix: volume is 2"]);
}

#[test]
fn the_voice_limit_spares_what_matters() {
    let file = tone(100.0, 8_000);
    let mut booth = Booth::new(&["song.wav", "cue.wav", "crowd.wav", "dust.wav"].map(|path| (path, &file[..])));
    let ranked = |priority| Sound { priority, ..Sound::default() };
    let song = |cx: &mut Context| cx.keep_playing("song.wav", 0, on(Bus::Music));
    booth.listen(1, move |cx| {
        song(cx).and(cx.play_with("cue.wav", ranked(200))).and(cx.play_with("dust.wav", ranked(1)))
    });
    booth.listen(2, move |cx| song(cx).and((0..50).try_for_each(|_| cx.play_with("crowd.wav", ranked(128)))));
    booth.listen(1, move |cx| song(cx).and(cx.play_with("dust.wav", ranked(1))));
    let voices = booth.mixer.voice_list().into_iter().filter(|voice| !voice.stopping).map(|voice| voice.path);
    assert_eq!(voices.collect::<Vec<_>>(), [&["song.wav", "cue.wav"][..], &["crowd.wav"; 62]].concat());
    assert_eq!(booth.mixer.voice_list()[0].id, 1, "the song was never cut and begun again");
}

pub fn census_lists_every_voice() {
    let file = tone(100.0, 8_000);
    let mut booth = Booth::new(&["song.wav", "bed.wav", "hum.wav", "ding.wav"].map(|path| (path, &file[..])));
    let scene = |cx: &mut Context| {
        cx.keep_playing("song.wav", 0, on(Bus::Music))?;
        cx.keep_playing("bed.wav", 0, on(Bus::Ambience))?;
        let listener = hotsplice_kit::Listener { at: vec2(100.0, 0.0), earshot_px: 400.0 };
        let emitters = [(7, 50.0), (8, 350.0), (9, 900.0)];
        emitters
            .into_iter()
            .try_for_each(|(key, x)| cx.keep_playing("hum.wav", key, listener.hear(vec2(x, 0.0), Sound::default())))
    };
    booth.listen(1, move |cx| scene(cx).and(cx.play_with("ding.wav", on(Bus::Menus))));
    let before = booth.mixer.voice_list();
    let rows: Vec<_> = before
        .iter()
        .map(|it| format!("{} {:?} {:?} {:.2} {:.2}", it.path, it.bus, it.key, it.volume, it.pan))
        .collect();
    let expected = [
        "song.wav Music Some(0) 1.00 0.00",
        "bed.wav Ambience Some(0) 1.00 0.00",
        "hum.wav Effects Some(7) 1.00 -0.19",
        "hum.wav Effects Some(8) 0.25 0.80",
        "hum.wav Effects Some(9) 0.00 0.80",
        "ding.wav Menus None 1.00 0.00",
    ];
    assert_eq!(rows, expected);
    for _ in 0..5 {
        booth.rig.reload();
        booth.listen(2, scene);
    }
    assert_eq!(booth.mixer.voice_list(), before);

    before.iter().for_each(|voice| booth.mixer.stop(voice.id));
    assert_eq!((peak(&booth.listen(15, scene)[8_000..]), booth.mixer.voice_list()), (0.0, Vec::new()));
    booth.listen(1, |_| Ok(()));
    booth.listen(1, scene);
    assert_eq!(booth.mixer.voice_list().len(), 5, "a loop that is asked for anew plays again");
}

pub fn stopping_nothing_says_so() {
    let mut booth = Booth::new(&[("a.wav", &tone(100.0, 8_000))]);
    let stop = |bus| {
        move |cx: &mut Context| {
            cx.stop_sounds(bus);
            cx.keep_playing("a.wav", 0, Sound { volume: 0.0, ..on(Bus::Ambience) })
        }
    };
    booth.listen(1, |cx| {
        cx.play_with("a.wav", on(Bus::Effects)).and(cx.play_with("a.wav", Sound { volume: 0.2, ..on(Bus::Menus) }))
    });
    booth.listen(1, stop(Bus::Effects));
    assert_eq!(booth.mixer.take_problems(), Vec::<String>::new());
    assert_near(level(&booth.listen(20, stop(Bus::Effects)), 100.0), 0.1, 0.005);
    [Bus::Music, Bus::Ambience, Bus::Effects].into_iter().for_each(|bus| _ = booth.listen(3, stop(bus)));
    let causes = [
        "Effects, all its sounds are already fading",
        "Effects, nothing is",
        "Music, nothing is",
        "Ambience, only loops",
    ];
    let problems = booth.mixer.take_problems();
    assert_eq!(problems.len(), causes.len(), "{problems:?}");
    problems.iter().zip(causes).for_each(|(problem, cause)| assert_says(problem, &[cause]));
}

pub fn no_audio_device_is_fine() {
    /// The rate of the device that is plugged in, and the feed of the stream that is open on it.
    #[derive(Default)]
    struct Socket(Option<u32>, Option<Feed>);
    let socket = Arc::new(Mutex::new(Socket::default()));
    let (mut booth, seen) = (Booth::new(&[("a.wav", &tone(100.0, 48_000))]), socket.clone());
    let _speaker = booth.mixer.open_speaker_on(move |feed| {
        let mut socket = seen.lock().unwrap();
        let rate = socket.0.take().ok_or_else(|| anyhow::anyhow!("nothing is plugged in"))?;
        socket.1 = Some(feed);
        Ok(((), rate))
    });
    let mut tick = |one_shot: bool| {
        booth.rig.tick(move |cx| {
            one_shot.then(|| cx.play_with("a.wav", Sound { pitch: 8.0, ..Sound::default() })).transpose()?;
            cx.keep_playing("a.wav", 0, on(Bus::Music))
        });
        booth.mixer.play(&booth.rig.output.sounds, &booth.rig.sim.environment().assets);
        booth.mixer.voice_list().into_iter().map(|voice| voice.id).collect::<Vec<_>>()
    };
    // The first device says that it has gone. The second only falls silent.
    for (rate, says_so) in [(44_100, true), (96_000, false), (48_000, true)] {
        assert_eq!(tick(true).len(), 2);
        wait_for("a sound to end unheard", || tick(false) == [2]);
        *socket.lock().unwrap() = Socket(Some(rate), None);
        wait_for("the device to be found", || socket.lock().unwrap().1.is_some());
        let feed = socket.lock().unwrap().1.take().unwrap();
        wait_for("the music, at its pitch", || {
            let mut second = vec![0.0; rate as usize];
            feed.fill(&mut second, 1);
            let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            peak(&second) > 0.45 && (99..=101).contains(&cycles)
        });
        if says_so {
            feed.lose();
        }
    }
}

#[test]
fn a_resampled_loop_is_clean_across_its_seam_and_pans_at_even_power() {
    let mut booth = Booth::new(&[("a.wav", &tone(400.0, 22_050))]);
    let panned =
        |pan| move |cx: &mut Context| cx.keep_playing("a.wav", 0, Sound { pitch: 1.5, pan, ..Sound::default() });
    let samples = booth.listen(100, panned(0.0));
    // Each sample of a pure sine follows from the two before it.
    let factor = 2.0 * (600.0 / SAMPLE_RATE as f32 * std::f32::consts::TAU).cos();
    let errors: Vec<_> = samples[4800..].windows(3).map(|it| it[2] - factor * it[1] + it[0]).collect();
    assert!(peak(&errors) < 3e-4, "{}", peak(&errors));
    assert_near(level(&samples, 600.0), 0.5, 0.002);
    assert_near(level(&booth.listen(20, panned(-1.0)), 600.0), 0.707, 0.002);
    assert_eq!(level(&booth.listen(20, panned(1.0)), 600.0), 0.0);
}

#[test]
fn a_games_own_bus_is_mixed_and_stopped_by_itself_and_within_its_parent() {
    const VOICES: SubBus = Bus::Effects.sub_bus("voices");
    fn mix(cx: &mut Context, bus: impl Into<SubBus>, volume: f32) -> Result {
        cx.mix(bus, Mix { volume, ..Mix::default() })
    }
    let mut booth = Booth::new(&[("a.wav", &tone(200.0, 48_000))]);
    let voice = |cx: &mut Context| cx.keep_playing("a.wav", 0, Sound::on(VOICES));
    assert_eq!(peak(&booth.listen(9, move |cx| voice(cx).and(mix(cx, VOICES, 0.0)))), 0.0);
    assert_near(peak(&booth.listen(30, move |cx| voice(cx).and(mix(cx, VOICES, 0.5)))[16_000..]), 0.25, 0.005);
    let halved_twice = booth.listen(30, move |cx| voice(cx).and(mix(cx, VOICES, 0.5)).and(mix(cx, Bus::Effects, 0.5)));
    assert_near(peak(&halved_twice[16_000..]), 0.125, 0.005);
    assert_near(
        peak(&booth.listen(30, move |cx| voice(cx).and(mix(cx, Bus::Effects.sub_bus("steps"), 0.0)))[16_000..]),
        0.5,
        0.005,
    );

    booth.listen(9, |_| Ok(()));
    booth.listen(1, |cx| {
        [VOICES, Bus::Effects.into()].into_iter().try_for_each(|bus| cx.play_with("a.wav", Sound::on(bus)))
    });
    booth.listen(1, |cx| {
        cx.stop_sounds(VOICES);
        Ok(())
    });
    let voices: Vec<_> = booth.mixer.voice_list().into_iter().map(|it| (it.sub_bus, it.stopping)).collect();
    assert_eq!(voices, [("voices".to_owned(), true), (String::new(), false)]);

    // Names without end never use up the mixer.
    for name in 0..600 {
        let bus = Bus::Menus.sub_bus(&name.to_string());
        booth.listen(1, move |cx| cx.play_with("a.wav", Sound { pitch: 16.0, ..Sound::on(bus) }));
        assert_eq!(booth.mixer.voice_list().last().unwrap().sub_bus, bus.name());
    }
}
