//! Aseprite's own files, packed atlases, MP3 and FLAC.

use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File};
use hotsplice_audio::{Mixer, SAMPLE_RATE, check_sound};
use hotsplice_render::{Quality, Renderer};
use hotsplice_tests::aseprite::{self, Chunk, cel, layer};
use hotsplice_tests::*;
use std::fs;

const OWL: &str = "owl.aseprite";
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Three frames of 8×8, in which a block of 2×3 moves right. Its origin is at (4, 6).
fn owl(color: [u8; 4], more: &[Chunk]) -> Vec<u8> {
    let colour_profile = (0x2007, [&[2, 0][..], &[0; 14], &[1, 0, 0, 0, 7]].concat());
    let mut first = vec![colour_profile, layer("body", 1), layer("hidden", 0), layer("photo", 65), layer("Glow", 1)];
    first.extend([cel(0, [1, 2, 2, 3], color), cel(1, [0, 0, 8, 8], BLUE), cel(2, [0, 0, 8, 8], BLUE)]);
    first.push(aseprite::tags(&[("hop", [0, 2], 3, 0), ("land", [1, 2], 0, 1)]));
    first.push(aseprite::slice("origin", &[[0, 3, 5, 2, 2, 1, 1]]));
    first.push(aseprite::slice("beak", &[[1, 5, 1, 2, 1, 0, 0], [2, 0, 0, 0, 0, 0, 0]]));
    first.extend_from_slice(more);
    let second = vec![cel(0, [2, 2, 2, 3], color), cel(3, [4, 2, 1, 1], GREEN)];
    aseprite::file([8, 8], &[(100, first), (50, second), (200, vec![cel(0, [3, 2, 2, 3], color)])])
}

fn problems(path: &str, bytes: &[u8]) -> String {
    let files = [(path.to_owned(), File::new(bytes.to_vec()))].into();
    Assets::default().updated(&files, &[check_sound]).problems.into_values().collect()
}

/// The pixels that a frame covers when it is drawn at (20, 20), with their colours.
fn drawn(rig: &mut Rig, renderer: &mut Renderer, frame: Frame) -> Vec<([u32; 2], [u8; 4])> {
    renderer.quality = Quality::Low;
    let picture = renderer.capture(&rig.draw(move |canvas| canvas.sprite(frame, vec2(20.0, 20.0)))).unwrap();
    let background = picture[(60, 40)];
    picture.enumerate_pixels().filter(|it| *it.2 != background).map(|(x, y, pixel)| ([x, y], pixel.0)).collect()
}

#[test]
fn an_aseprite_file_is_a_sheet_with_its_tags_slices_and_glow() {
    let mut rig = Rig::with_assets(&[(OWL, &owl(RED, &[]))]);
    let clips = rig
        .tick(|cx| Ok(["", "hop", "land"].map(|name| cx.clip(OWL, name)).map(|it| (it.frames, it.secs, it.looping))));
    assert_eq!(clips, [(3, 0.35, true), (4, 0.4, true), (2, 0.25, false)]);
    let hop = rig.tick(|cx| Ok([0, 1, 2].map(|index| cx.frame(OWL, "hop", ClipAt::Frame(index)))));
    assert_eq!(
        hop.map(|it| it.area),
        [rect(-1.0, -4.0, 2.0, 3.0), rect(-2.0, -4.0, 3.0, 3.0), rect(-3.0, -4.0, 2.0, 3.0)]
    );
    let beak = rig.tick(|cx| Ok([0, 1, 2].map(|index| cx.slice(OWL, "", ClipAt::Frame(index), "beak"))));
    assert_eq!(beak, [None, Some(rect(1.0, -5.0, 2.0, 1.0)), None]);
    assert!(rig.sim.warnings().is_empty());
    assert_eq!(rig.tick(|cx| Ok(cx.slice(OWL, "", ClipAt::Frame(1), "baek"))), None);
    assert_says(rig.sim.warnings().first().unwrap(), &["no slice `baek` (did you mean `beak`?)"]);

    let (color, glow) = rig.sim.environment().assets.image(hop[1].image).unwrap().pixels().unwrap();
    let [x, y] = [hop[1].source[0], hop[1].source[1]].map(u32::from);
    assert_eq!([color[(x, y)].0, color[(x + 2, y)].0, glow.unwrap()[(x + 2, y)].0], [RED, [0; 4], GREEN]);
    let whole = rig.tick(|cx| Ok(cx.image(OWL)));
    assert_eq!(whole.area, rect(-4.0, -4.0, 8.0, 8.0));
}

#[test]
fn saving_in_aseprite_shows_in_the_next_frame_and_a_broken_file_keeps_the_last() {
    let (mut rig, mut renderer) = (Rig::with_assets(&[(OWL, &owl(RED, &[]))]), Renderer::headless().unwrap());
    let block = |color| Vec::from_iter((16..19).flat_map(|y| [17, 18].map(|x| ([x, y], color))));
    let mut shown = |rig: &mut Rig| {
        let frame = rig.tick(|cx| Ok(cx.frame(OWL, "", ClipAt::Frame(0))));
        drawn(rig, &mut renderer, frame)
    };
    assert_eq!(shown(&mut rig), block(RED));
    rig.save_files(&[(OWL, &owl(BLUE, &[]))]);
    assert_eq!(shown(&mut rig), block(BLUE));
    rig.save_files(&[(OWL, &owl(RED, &[])[..200])]);
    assert_says(&rig.sim.environment().assets.problems[OWL], &["owl.aseprite: it is cut short"]);
    assert_eq!(shown(&mut rig), block(BLUE));
}

#[test]
fn an_aseprite_file_that_would_be_drawn_wrongly_or_is_too_large_is_refused() {
    let with_bytes = |(kind, mut data): Chunk, at: usize, bytes: &[u8]| {
        data[at..at + bytes.len()].copy_from_slice(bytes);
        owl(RED, &[(kind, data)])
    };
    let dot = || cel(3, [0, 0, 1, 1], RED);
    let cases = [
        (with_bytes(dot(), 9, &[1]), "the layer `Glow` has a Z-index"),
        (with_bytes(dot(), 16, &[255; 4]), "pass the limit of 67108864 pixels"),
        (with_bytes(cel(3, [0, 0, 2000, 2000], RED), 16, &[1, 0, 1, 0]), "damaged"),
        (with_bytes(dot(), 0, &[9]), "damaged"),
        (aseprite::file([9000, 9000], &[(1, vec![])]), "1 frames of 9000×9000"),
        (aseprite::file([9000, 1], &[(1, vec![])]), "8192×8192"),
        (png(2, 2, |_, _| RED), "it is in the format PNG"),
    ];
    cases.iter().for_each(|(file, says)| assert_says(&problems(OWL, file), &[OWL, says]));
    assert_eq!(problems(OWL, &owl(RED, &[dot()])), "");

    let (mut rng, whole) = (fastrand::Rng::with_seed(1), owl(RED, &[]));
    let is_refused = |_: &u32| {
        let mut damaged = whole.clone();
        damaged[rng.usize(128..whole.len())] = rng.u8(..);
        !problems(OWL, &damaged).is_empty()
    };
    assert!((300..900).contains(&(0..1000).filter(is_refused).count()), "damage is read or refused, and never panics");
}

#[test]
fn a_packed_atlas_has_its_rotated_frames_upright_under_their_names() {
    // The frame is 3×2 and red, with a green top left and a blue top right. The packer has turned it clockwise.
    let atlas = png(4, 3, |x, y| match (x, y) {
        (3, 0) => GREEN,
        (3, 2) => BLUE,
        _ => RED,
    });
    let frame = |x, w, h, rotated| {
        let size = format!(r#""w": {w}, "h": {h}"#);
        let place = format!(r#""frame": {{"x": {x}, "y": 0, {size}}}, "rotated": {rotated}"#);
        format!(r#"{{{place}, "spriteSourceSize": {{{size}}}, "sourceSize": {{{size}}}, "pivot": {{"x": 0, "y": 0}}}}"#)
    };
    let frames = format!(r#""frames": {{"dot.png": {}, "flag.png": {}}}"#, frame(0, 1, 1, false), frame(2, 3, 2, true));
    let json = |last: &str| format!(r#"{{{frames}, "animations": {{"wave": ["flag.png", "{last}"]}}}}"#);
    let mut rig = Rig::with_assets(&[("a.png", &atlas), ("a.json", json("dot.png").as_bytes())]);
    let frames = rig.tick(|cx| {
        Ok([("flag.png", 0), ("wave", 0), ("wave", 1), ("dot.png", 0)]
            .map(|(clip, at)| cx.frame("a.json", clip, ClipAt::Frame(at))))
    });
    assert_eq!((frames[0], frames[2], frames[3].source), (frames[1], frames[3], [0, 0, 1, 1]));
    let places = (20..22).flat_map(|y| (20..23).map(move |x| [x, y]));
    let expected: Vec<_> = places.zip([GREEN, RED, BLUE, RED, RED, RED]).collect();
    assert_eq!(drawn(&mut rig, &mut Renderer::headless().unwrap(), frames[0]), expected);
    rig.save_files(&[("a.png", &atlas), ("a.json", json("gone.png").as_bytes())]);
    assert_says(&rig.sim.environment().assets.problems["a.json"], &["the animation `wave` has no frame `gone.png`"]);
}

#[test]
fn mp3_and_flac_play_at_their_pitch_level_and_length() {
    for (name, secs) in [("short.mp3", 0.25), ("short.flac", 0.25), ("long.mp3", 13.0), ("long.flac", 13.0)] {
        let file = fs::read(root().join("tests/fixtures/sounds").join(name)).unwrap();
        assert_eq!(problems(name, &file), "");
        let (mut rig, mut mixer) = (Rig::with_assets(&[(name, &file)]), Mixer::default());
        rig.tick(move |cx| cx.play_with(name, Sound::default()));
        mixer.play(&rig.output.sounds, &rig.sim.environment().assets);
        let samples = mixer.mix(((secs + 0.5) * SAMPLE_RATE as f32) as usize);
        let is_loud = |frame: &[f32; 2]| frame[0].abs() > 0.1;
        let (first, last) = samples.iter().position(is_loud).zip(samples.iter().rposition(is_loud)).unwrap();
        assert!(first < 500, "{name} begins with {first} samples of silence");
        assert_near((last - first) as f32 / SAMPLE_RATE as f32, secs, 0.005);
        let middle = &samples[first + 2400..][..4800];
        let peak = |side: usize| middle.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max);
        assert_near(peak(0), 12_000.0 / 32_768.0, 0.03);
        assert_near(peak(1), if secs < 1.0 { 0.0 } else { peak(0) }, 0.01);
        assert_near(middle.windows(2).filter(|it| it[0][0] < 0.0 && it[1][0] >= 0.0).count() as f32, 50.0, 1.0);
        assert_eq!(mixer.take_problems(), [""; 0]);
        if name.ends_with("flac") {
            assert_says(&problems(name, &file[..file.len() * 2 / 3]), &[name, "not a whole"]);
        }
    }
}

#[test]
fn an_export_with_inner_padding_is_in_place_and_one_that_skips_frames_is_refused() {
    let image = png(12, 6, |x, y| if (2..4).contains(&(x % 6)) && (2..4).contains(&y) { RED } else { [0; 4] });
    let json = |numbers: [u32; 2]| {
        let frame = |x: u32, number: u32| {
            let sizes = r#""spriteSourceSize": {"x": 1, "y": 2, "w": 2, "h": 2}, "sourceSize": {"w": 4, "h": 4}"#;
            format!(
                r#""a {number}.aseprite": {{"frame": {{"x": {x}, "y": 0, "w": 6, "h": 6}}, {sizes}, "duration": 100}}"#
            )
        };
        let tags = r#"{"frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "forward"}]}"#;
        format!(r#"{{"frames": {{{}, {}}}, "meta": {tags}}}"#, frame(0, numbers[0]), frame(6, numbers[1]))
    };
    let mut rig = Rig::with_assets(&[("a.png", &image), ("a.json", json([0, 1]).as_bytes())]);
    let frame = rig.tick(|cx| Ok(cx.frame("a.json", "walk", ClipAt::Frame(1))));
    assert_eq!((frame.source, frame.area), ([8, 2, 2, 2], rect(-1.0, -2.0, 2.0, 2.0)));
    rig.save_files(&[("a.png", &image), ("a.json", json([0, 2]).as_bytes())]);
    assert_says(&rig.sim.environment().assets.problems["a.json"], &["lacks frame 1", "Ignore Empty"]);
}
