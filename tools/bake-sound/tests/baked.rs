//! Measures the committed sounds as they decode: levels, lengths, ends and loop seams.

use std::fs;
use std::sync::LazyLock;

use hotsplice_bake_sound::{Frame, Kind, RATE_HZ, Source, file, level, sounds_dir, sources, sources_dir};

struct Sound {
    source: Source,
    name: String,
    bytes: Vec<u8>,
    frames: Vec<Frame>,
    channels: u8,
    stride: usize,
    settings: toml::Table,
}

static SOUNDS: LazyLock<Vec<Sound>> = LazyLock::new(|| {
    let load = |source: Source| {
        let name = source.output();
        let bytes = fs::read(sounds_dir().join(&name)).unwrap_or_else(|error| panic!("{name}: {error}; bake it"));
        let file::Decoded { frames, channels, stride } = file::decode(&bytes).unwrap();
        let settings = fs::read_to_string(&source.path).unwrap().parse().unwrap();
        Sound { source, name, bytes, frames, channels, stride, settings }
    };
    sources(&sources_dir()).unwrap().into_iter().map(load).collect()
});

impl Sound {
    fn number(&self, key: &str) -> f32 {
        self.settings[key].clone().try_into().unwrap()
    }

    fn loops(&self) -> bool {
        self.source.kind != Kind::Effect || self.settings.get("looped") == Some(&true.into())
    }
}

fn rms_db(frames: &[Frame]) -> f32 {
    let samples = frames.as_flattened();
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

#[test]
fn effects_equal_a_fresh_bake() {
    for Sound { source, name, bytes, .. } in SOUNDS.iter().filter(|sound| sound.source.kind == Kind::Effect) {
        assert!(source.bake().unwrap().bytes == *bytes, "{name} is stale: cargo run -p hotsplice-bake-sound -- {name}");
    }
}

#[test]
fn every_file_has_a_source_and_all_fit_in_9_mb() {
    for folder in ["", "ambience/", "music/"] {
        for entry in fs::read_dir(sounds_dir().join(folder)).unwrap() {
            let name = format!("{folder}{}", entry.unwrap().file_name().display());
            let is_sound = name.ends_with(".wav") || name.ends_with(".ogg");
            assert!(!is_sound || SOUNDS.iter().any(|sound| sound.name == name), "{name} has no source");
        }
    }
    let bytes: usize = SOUNDS.iter().map(|sound| sound.bytes.len()).sum();
    assert!(bytes < 9_000_000, "{bytes} bytes");
}

#[test]
fn levels_are_as_written_with_headroom_and_no_offset() {
    for sound @ Sound { name, frames, source, .. } in SOUNDS.iter() {
        let (lufs, peak_db) = (level::lufs(frames, source.kind), level::peak_db(frames));
        assert!((lufs - sound.number("lufs")).abs() < 0.5, "{name} is at {lufs} LUFS");
        assert!(source.kind != Kind::Music || (lufs + 20.0).abs() < 1.5, "{name} is at {lufs} LUFS");
        assert!(peak_db <= -6.0, "{name} peaks at {peak_db} dBFS");
        let offset = frames.iter().map(|frame| f64::from(frame[0] + frame[1])).sum::<f64>() / 2.0 / frames.len() as f64;
        assert!(offset.abs() < 2e-4, "{name} has a DC offset of {offset}");
    }
}

#[test]
fn lengths_are_as_written() {
    for sound @ Sound { name, frames, source, .. } in SOUNDS.iter() {
        let (secs, allowed_secs, channels) = match source.kind {
            Kind::Effect => (sound.number("secs"), 0.05..=4.0, 1),
            Kind::Ambience => (sound.number("secs"), 20.0..=30.0, 2),
            Kind::Music => {
                let beats = source.score().unwrap().arrange().unwrap().beats;
                (beats * 60.0 / sound.number("bpm"), 60.0..=180.0, 2)
            }
        };
        assert!((frames.len() as f32 - secs * RATE_HZ).abs() <= 1.0, "{name} has {} frames", frames.len());
        assert!(allowed_secs.contains(&secs), "{name} lasts {secs} s");
        assert_eq!(sound.channels, channels, "{name}");
    }
}

#[test]
fn one_shots_start_at_once_and_end_in_silence() {
    for Sound { name, frames, .. } in SOUNDS.iter().filter(|sound| !sound.loops()) {
        assert_eq!(frames[0], [0.0; 2], "{name} starts with a click");
        assert!(level::peak_db(&frames[..2205]) > -45.0, "{name} is silent for its first 50 ms");
        assert!(level::peak_db(&frames[frames.len() - 44..]) < -70.0, "{name} is cut off");
    }
}

#[test]
fn loops_have_no_click_at_the_seam_and_no_gap() {
    for Sound { name, frames, source, stride, .. } in SOUNDS.iter().filter(|sound| sound.loops()) {
        // Only the stored samples count, because interpolation would smear a click.
        let frames: Vec<Frame> = frames.iter().copied().step_by(*stride).collect();
        let near = 2205 / stride;
        // A click is a kink in the wave, so the second difference at the seam is held against the 50 ms either side.
        let joined = [&frames[frames.len() - near..], &frames[..near]].concat();
        let kink = |three: &[Frame]| [0, 1].map(|side| three[0][side] - 2.0 * three[1][side] + three[2][side]);
        let kinks: Vec<Frame> = joined.windows(3).map(kink).collect();
        let seam_db = level::peak_db(&kinks[near - 2..near]);
        let near_db = level::peak_db(&kinks[..near - 2]).max(level::peak_db(&kinks[near..]));
        assert!(seam_db < (near_db + 3.0).max(-50.0), "{name}: {seam_db} dB at the seam, {near_db} dB near it");

        // Music may start on a downbeat. A bed must not swell or dip there.
        let step_db = rms_db(&joined[near..]) - rms_db(&joined[..near]);
        assert!(source.kind == Kind::Music || step_db.abs() < 4.0, "{name} changes by {step_db} dB at the seam");
        let quietest_db = frames.rchunks_exact(2 * near).map(rms_db).fold(0.0, f32::min);
        assert!(quietest_db > -55.0, "{name} falls to {quietest_db} dBFS");
    }
}
