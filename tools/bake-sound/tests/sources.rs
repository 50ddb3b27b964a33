//! Feeds the baker small sources: what the notation means, how tails wrap, and what bad input is told.

use std::fs;
use std::path::Path;

use hotsplice_bake_sound::score::Score;
use hotsplice_bake_sound::{Kind, RATE_HZ, Source, file, level};

/// A cue of two bars and four seconds, on C and then G, whose section ends with `lines`.
fn cue(lines: &str) -> String {
    format!(
        r#"bpm = 120
        beats = 4
        grid = 16
        lufs = -24
        form = "a"
        reverb = {{ secs = 2, damp_hz = 5000 }}
        echo = {{ beats = 1, feedback = 0.3 }}
        chords = {{ C = "c2 e3 g3", G = "g1 d3 b3" }}
        tracks.lead = {{ instrument = "blip", db = 0, reverb_db = 0 }}
        [sections.a]
        chords = "C | G"
        {lines}"#
    )
}

/// Writes `text` as the source `name`, beside a file of one instrument.
fn source(kind: Kind, name: &str, text: &str) -> Source {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bake-sound").join(name);
    let path = root.join("sounds").join(name).with_extension("toml");
    fs::create_dir_all(root.join("sounds")).unwrap();
    fs::write(root.join("instruments.toml"), "blip = [{ attack = 0.01, decay = 0.2 }]").unwrap();
    fs::write(&path, text).unwrap();
    Source { kind, name: name.into(), path }
}

#[test]
fn notation_gives_the_notes_that_the_manual_describes() {
    // Each note is start+length:key, then the key it glides from and its decibels if it has them.
    let cases = [
        ("c4 - . f#4 | - bb3", "0+2:60 3+3:66 6+2:58"),
        ("0 3", "0+2:36 2+2:64 4+2:31 6+2:62"),
        ("* . | 1' 2,", "0+2:52 0+2:55 4+2:62 6+2:47"),
        ("c4! ~e4? | .", "0+2:60@3 2+2:64<60@-7"),
        ("X.o- | x", "0+1:69@3 2+2:69@-7 4+4:69"),
    ];
    for (line, expected) in cases {
        let score: Score = toml::from_str(&cue(&format!("lead = \"{line}\""))).unwrap();
        let mut written = Vec::new();
        for note in &score.arrange().unwrap().notes["lead"] {
            let glide = if note.from_key == note.key { String::new() } else { format!("<{}", note.from_key) };
            let db = if note.db == 0.0 { String::new() } else { format!("@{}", note.db) };
            written.push(format!("{}+{}:{}{glide}{db}", note.at_beats, note.beats, note.key));
        }
        assert_eq!(written.join(" "), expected, "{line}");
    }
}

#[test]
fn the_last_note_rings_into_the_start_and_a_cue_bakes_the_same_twice() {
    let source = source(Kind::Music, "tail", &cue(r#"lead = ". | .... ...x""#));
    let bytes = source.bake().unwrap().bytes;
    let frames = file::decode(&bytes).unwrap().frames;
    let peak_db = |from_secs: f32| level::peak_db(&frames[(from_secs * RATE_HZ) as usize..][..4410]);
    assert!(peak_db(0.0) > -35.0 && peak_db(3.0) < -70.0, "{} and {} dBFS", peak_db(0.0), peak_db(3.0));
    assert!(source.bake().unwrap().bytes == bytes);
}

#[test]
fn the_meter_reads_the_reference_tone_of_ebu_tech_3341() {
    // A stereo 1 kHz sine that peaks at -23 dBFS is -23 LUFS. The silence after it must be gated out.
    let sample = |index: u32| 0.070_79 * (std::f32::consts::TAU * (index % 441) as f32 / 44.1).sin();
    let mut frames: Vec<_> = (0..882_000).map(|index| [sample(index); 2]).collect();
    frames.resize(2 * frames.len(), [0.0; 2]);
    let lufs = level::lufs(&frames, Kind::Music);
    assert!((lufs + 23.0).abs() < 0.1, "{lufs}");
}

#[test]
fn a_lower_rate_keeps_a_tone_that_fits_and_drops_one_that_would_alias() {
    for (rate_hz, high_hz) in [(22_050, 13_000), (14_700, 9_000)] {
        let text = format!(
            "secs = 1\nlufs = -20\nlooped = true\nrate_hz = {rate_hz}\nlayers = [{{ hz = 1000 }}, {{ hz = {high_hz} }}]"
        );
        let bytes = source(Kind::Effect, "rate", &text).bake().unwrap().bytes;
        assert_eq!(bytes.len(), 44 + 2 * rate_hz);
        let frames = file::decode(&bytes).unwrap().frames;
        let db_at = |hz: usize| {
            let step = std::f64::consts::TAU * hz as f64 / f64::from(RATE_HZ);
            let along = |wave: fn(f64) -> f64| -> f64 {
                frames.iter().enumerate().map(|(index, frame)| f64::from(frame[0]) * wave(step * index as f64)).sum()
            };
            20.0 * (2.0 * along(f64::sin).hypot(along(f64::cos)) / frames.len() as f64).log10()
        };
        let (kept_db, alias_db) = (db_at(1000), db_at(rate_hz - high_hz));
        assert!((kept_db + 20.0).abs() < 0.2 && alias_db < -80.0, "{rate_hz}: {kept_db} and {alias_db} dBFS");
    }
}

#[test]
fn bad_sources_are_told_the_file_the_place_and_the_cause() {
    let effect =
        |layer: &str| (Kind::Effect, format!("secs = 1\nlufs = -20\nlayers = [{{ decay = 1 }}, {{ {layer} }}]"));
    let music = |lines: &str| (Kind::Music, cue(lines));
    let headed = |kind, head: &str| (kind, format!("{head}\nlufs = -20\nlayers = [{{ decay = 1 }}]"));
    let cases = [
        (headed(Kind::Effect, "secs = 1\nrate_hz = 8000"), ["`rate_hz`", "must be 44100, 22050 or 14700"]),
        (headed(Kind::Effect, "secs = 0.13"), ["`secs`", "a multiple of 0.02"]),
        (headed(Kind::Effect, "secs = 1\nquality = 0"), ["`quality`", "an effect has `rate_hz`"]),
        (headed(Kind::Ambience, "secs = 1\nrate_hz = 22050"), ["`rate_hz`", "a bed has `quality`"]),
        (headed(Kind::Ambience, "secs = 1\nquality = 5"), ["`quality`", "from -0.1 to 1"]),
        (effect("decai = 1"), ["line 3", "unknown field `decai`"]),
        (effect("decay = 1, hz = \"1:200 0:100\""), ["line 3", "times must rise"]),
        (effect("hz = 200"), ["layer 2", "never ends"]),
        (effect("decay = 1, lowpass = 0"), ["layer 2", "above zero"]),
        (effect("decay = 1, amp = 0"), ["layer 2", "makes no sound"]),
        (effect("decay = 1e9"), ["layer 2", "the limit is 60 s"]),
        (music("lead = \"c4 | c4 d4 e4\""), ["section `a`: track `lead`: bar 2", "3 steps do not divide"]),
        (music("lead = \"c4 h4\""), ["bar 1", "`h4` is not a note"]),
        (music("lead = \"x | x | x\""), ["track `lead`", "3 bars do not divide the section's 2"]),
        (music("laed = \"x\""), ["section `a`", "no track `laed`"]),
        (music("lead = \".\""), ["track `lead`", "never plays"]),
        (music("like = \"a\""), ["section `a`", "circle"]),
    ];
    for ((kind, text), expected) in cases {
        let error = format!("{:#}", source(kind, "bad", &text).bake().err().unwrap_or_else(|| panic!("baked {text}")));
        assert!(error.contains("bad.toml") && expected.iter().all(|part| error.contains(part)), "{error}");
    }
}
