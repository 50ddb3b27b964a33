//! Assets as people have them are read rightly, or refused with the true cause.

use crate::user_files::ways_to_save;
use hotsplice_api::tuning::{Tuned, Value};
use hotsplice_api::{ClipAt, ImageId, tuning, vec2};
use hotsplice_assets::tuning::Tuning;
use hotsplice_assets::{Assets, File, Files, files};
use hotsplice_audio::{Mixer, check_sound};
use hotsplice_tests::{Rig, assert_says, png};
use std::fs;

fn as_files(files: &[(&str, &[u8])]) -> Files {
    files.iter().map(|&(path, bytes)| (path.to_owned(), File::new(bytes.to_vec()))).collect()
}

/// Checked in full, as `check` does it.
fn assets(files: &[(&str, &[u8])]) -> Assets {
    Assets::default().updated(&as_files(files), &[check_sound, hotsplice_render::check_shader])
}

fn problems(assets: &Assets) -> String {
    Vec::from_iter(assets.problems.values().cloned()).join("\n")
}

fn image(width: u32) -> Vec<u8> {
    png(width, 4, |_, _| [255; 4])
}

tuning! {
    struct All { ship: Ship }
    struct Ship { name: String, speed: f32 }
}

fn read_tuning(last: &Tuning, path: &str, bytes: &[u8]) -> Result<Tuning, String> {
    last.reread(&All::schema(), &Assets::new(as_files(&[(path, bytes)])))
}

#[test]
fn text_files_read_alike_in_every_encoding_and_with_any_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "").unwrap();
    let map = "<!-- § -->\n<map width='2' height='1' tilewidth='8' tileheight='8'>\n<odd/>\n</map>";
    for (way, save) in ways_to_save() {
        let tuning = save("# §\nname = '#1' # §\nspeed = 2\n");
        let ship =
            All::read(&Value::Table(read_tuning(&Tuning::default(), "tuning/ship.toml", &tuning).unwrap().values)).ship;
        assert_eq!((&*ship.name, ship.speed), ("#1", 2.0), "{way}");

        let read = assets(&[
            ("input.toml", &save("# §\n[player1]\nhop = ['KeyH']\n")),
            ("a.wgsl", &save("// §\nfn effect(at: Effect) -> vec4f {\nreturn oops;\n}")),
            ("a.tmx", &save(map)),
            ("a.world", &save("{\"maps\": [\n{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0}]}")),
        ]);
        assert_eq!(read.bindings.controls(0, "hop"), ["KeyH"], "{way}");
        assert_eq!(read.map("a.tmx").unwrap().loaded.warnings[0].line, Some(3), "{way}");
        assert!(read.problems.len() == 1 && problems(&read).starts_with("a.wgsl:3: "), "{way}: {}", problems(&read));

        fs::write(
            folder.path().join("licences.txt"),
            save("# §\nb.png | me | MIT\na.png | § | pending\na.route | me | MIT\n"),
        )
        .unwrap();
        let faults = hotsplice_asset_files::licence_faults(folder.path());
        assert_eq!(faults, ["a.png: its licence is pending (licences.txt:3)"], "{way}");

        fs::write(folder.path().join("a.route"), save("# §\nleg out from start\nfly away\n")).unwrap();
        let refusal = hotsplice_bot::route::read_folder(folder.path()).err().unwrap();
        assert_says(&format!("{way}: {refusal}"), &["a.route:3: "]);
    }
}

#[test]
fn a_value_that_cannot_be_decoded_is_refused_with_its_line() {
    let path = "tuning/ship.toml";
    let good = read_tuning(&Tuning::default(), path, b"speed = 1 # \xb5m\nname = '\xef\xbf\xbd'").unwrap();
    let without_mark: Vec<_> = "#\nspeed = 2\nname = ''".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"speed = 2\nname = '#1 Bj\xf8rn'"[..], b"speed = 2\nname = '''\xf8\n'''", &without_mark] {
        let read = read_tuning(&good, path, bytes).unwrap();
        assert_eq!(read.values, good.values);
        assert_says(&read.problems.concat(), &["tuning/ship.toml:2: ", "UTF-8"]);
        assert_says(&read_tuning(&Tuning::default(), path, bytes).unwrap_err(), &["tuning/ship.toml:2: ", "UTF-8"]);
    }
    let tags = r#", "frameTags": [{"name": "sm¤rt", "from": 0, "to": 0}]"#;
    let sheet: Vec<_> = sheet("a.png", &["a"], tags).chars().map(|letter| letter as u8).collect();
    let read = assets(&[("input.toml", b"[player1]\n'h\xf8p' = ['KeyH']"), ("a.png", &image(16)), ("a.json", &sheet)]);
    assert_says(&read.problems["input.toml"], &["input.toml:2: ", "UTF-8"]);
    assert_says(&read.problems["a.json"], &["a.json:2: ", "UTF-8"]);
}

#[test]
fn no_spelling_of_a_pending_licence_ships() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("art/new")).unwrap();
    fs::write(folder.path().join("art/new/a.png"), "").unwrap();
    let faults = |line: &str| {
        fs::write(folder.path().join("licences.txt"), format!("{line}\nart/ | ours | MIT\n")).unwrap();
        hotsplice_asset_files::licence_faults(folder.path()).concat()
    };
    for licence in
        ["Pending.", "pending#mail sent | twice", "CC-BY-4.0 (pending)", "pending # mailed | twice", "TBD", "?"]
    {
        assert_says(&faults(&format!("art/new/a.png | a forum | {licence}")), &["licences.txt:1"]);
    }
    for path in [r"art\new\a.png", "./art/new/a.png", "art/new", "art/", "art/new/A.png", "art/nwe/a.png"] {
        assert_says(&faults(&format!("{path} | a forum | pending")), &["pending", "licences.txt:1"]);
    }
    assert_eq!(faults("art/new/a.png | a forum #3 | CC0-1.0 # no longer pending"), "");
    assert_eq!(hotsplice_asset_files::read_record(folder.path()).0[0].licence, "CC0-1.0");
}

/// In the hash form, with a 4×4 frame for each name and no durations. `meta` is on line 2.
fn sheet(image: &str, names: &[&str], more_meta: &str) -> String {
    let frame = |(index, name): (usize, &&str)| {
        let place = format!(r#""frame": {{"x": {}, "y": 0, "w": 4, "h": 4}}"#, 4 * index);
        format!(r#""{name}": {{{place}, "spriteSourceSize": {{}}, "sourceSize": {{"w": 4, "h": 4}}}}"#)
    };
    let frames: Vec<_> = names.iter().enumerate().map(frame).collect();
    format!("{{\"frames\": {{{}}},\n\"meta\": {{\"image\": {image:?}{more_meta}}}}}", frames.join(", "))
}

#[test]
fn a_texture_packers_atlas_keeps_every_frame_and_its_pivot() {
    let atlas = sheet("a.png", &["owl", "owl", "ant"], "").replacen(
        r#""frame""#,
        r#""pivot": {"x": 0.25, "y": 0.5}, "frame""#,
        1,
    );
    let read = assets(&[("a.png", &image(16)), ("a.json", atlas.as_bytes())]);
    assert_eq!(problems(&read), "");
    let clip = &read.sheet("a.json").unwrap().clips[""];
    let frames = [0, 1, 2].map(|index| clip.frame(ClipAt::Frame(index)));
    assert_eq!((frames.map(|frame| frame.source[0]), clip.describe().secs), ([0, 4, 8], 0.3));
    assert_eq!([frames[0].area.min, frames[1].area.min], [vec2(-1.0, -2.0), vec2(-2.0, -4.0)]);
}

#[test]
fn a_sheet_uses_the_image_that_it_names_or_says_why_not() {
    let with = |written: &str, image_path: &str, bytes: &[u8]| {
        assets(&[
            ("data/owl.json", sheet(written, &["a"], "").as_bytes()),
            (image_path, bytes),
            ("data/owl.png", &image(8)),
        ])
    };
    for (written, found) in
        [("../art/b.png", "art/b.png"), (r".\sub\b.png", "data/sub/b.png"), (r"C:\work\b.png", "data/b.png")]
    {
        assert_eq!(with(written, found, &image(16)).sheet("data/owl.json").unwrap().image, found);
    }
    assert_says(&with("b.png", "data/b.png", &image(16)[..20]).problems["data/owl.json"], &["data/b.png: not a whole"]);
    let alone = |written: &str| problems(&assets(&[("owl.json", sheet(written, &["a"], "").as_bytes())]));
    assert_says(
        &with("b.webp", "data/b.webp", b"").problems["data/owl.json"],
        &["b.webp: it is not an image; use PNG"],
    );
    assert_says(&alone("../owl.png"), &["../owl.png: only files inside the assets folder"]);
}

#[test]
fn a_sheet_that_may_not_mean_what_it_says_is_reported() {
    let json = |meta: &str| sheet("a.png", &["a", "b"], meta);
    let with = |meta: &str| assets(&[("a.png", &image(16)), ("a.json", json(meta).as_bytes())]);
    let tags = |second: &str| {
        format!(r#", "frameTags": [{{"name": "hoot", "from": 0, "to": 0}}, {{"from": 1, "to": 1, {second}}}]"#)
    };
    assert_says(&problems(&with(&tags(r#""name": "b", "direction": "ping-pong""#))), &["`b`", "`ping-pong`"]);
    assert_says(&problems(&with(&tags(r#""name": "b", "repeat": "once""#))), &["`b`", "once", "whole number"]);
    assert_says(&problems(&with(r#", "size": {"w": 8, "h": 2}"#)), &["a.json: ", "8×2", "16×4"]);

    // A sheet with a repeated tag still works, and its image still reloads.
    let repeated = tags(r#""name": "hoot""#);
    let read =
        with(&repeated).updated(&as_files(&[("a.png", &image(12)), ("a.json", json(&repeated).as_bytes())]), &[]);
    assert_says(&problems(&read), &["a.json: two tags are named `hoot`"]);
    let frame = read.sheet("a.json").unwrap().clips["hoot"].frame(ClipAt::Frame(0));
    assert_eq!((frame.source[0], read.image(frame.image).unwrap().size), (4, [12, 4]));
}

fn image_layer(source: &str) -> String {
    format!(
        r#"<map width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source="{source}"/></imagelayer></map>"#
    )
}

#[test]
fn a_file_that_is_there_is_never_called_missing() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("tune.aup3", "tune.aup3", "a sound", "working files are not read; use WAV, Ogg Vorbis, MP3 or FLAC"),
        ("owl.gif", "owl.gif", "a sheet", "it is not a sheet; use an Aseprite file"),
        (".a.png", ".a.png", "an image", "begin with `.`"),
        ("Sky.PNG", "sky.png", "an image", "case must match on every system (did you mean `Sky.PNG`?)"),
        ("b.png", "./b.png", "an image", "write the path from the assets folder"),
    ];
    cases.iter().for_each(|(name, ..)| fs::write(folder.path().join(name), image(4)).unwrap());
    fs::write(folder.path().join("m.tmx"), image_layer("wall.psd")).unwrap();
    let mut on_disk = files::read_folder(folder.path()).unwrap();
    // A folder cannot be read as a file, even by root.
    on_disk.insert("locked.png".to_owned(), File::read(folder.path()).unwrap());
    let read = Assets::new(on_disk);
    cases.iter().for_each(|(_, asked, kind, cause)| assert_says(&read.absence(asked, kind), &[asked, cause]));
    assert_says(&read.absence("locked.png", "an image"), &["locked.png: it cannot be read: "]);
    assert_says(
        &read.problems["m.tmx"],
        &["m.tmx:1: ", "wall.psd: backups and other programs' working files are not read; use PNG"],
    );
    assert_says(&read.absence("gone.png", "an image"), &["there is no such asset"]);

    let refusal = |path: &str, bytes: &[u8]| read_tuning(&Tuning::default(), path, bytes).unwrap_err();
    assert_says(&refusal("tuning/ship.toml", &vec![b' '; 3 << 20]), &["limit of 2 MiB"]);
    assert_says(&refusal("tuning/Ship.toml.txt", b""), &["rename tuning/Ship.toml.txt"]);
}

#[test]
fn a_file_with_the_wrong_contents_is_refused_for_what_it_holds() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";
    let cases: [(&str, &[u8], &str); 6] = [
        ("a.png", b"RIFF\x20\0\0\0WEBPVP8 \0\0\0\0", "WEBP"),
        ("a.png", pointer, "git lfs pull"),
        ("a.jpg", b"", "empty"),
        ("a.wav", b"MThd\0\0\0\x06\0\0", "format MIDI"),
        ("a.wav", b"RF64\xff\xff\xff\xffWAVEds64", "RF64"),
        ("a.ogg", pointer, "git lfs pull"),
    ];
    cases.iter().for_each(|&(name, bytes, cause)| assert_says(&problems(&assets(&[(name, bytes)])), &[name, cause]));
    for (packet, cause) in
        [(&b"OpusHead"[..], "Opus"), (b"Speex   ", "Speex"), (b"\x01vorbis\0\0\0\0\x06", "6 channels")]
    {
        let page = [&b"OggS"[..], &[0; 22], &[1, packet.len() as u8], packet].concat();
        assert_says(&check_sound("a.ogg", &page).unwrap_err(), &[cause]);
    }
    for (offset, byte, cause) in
        [(20, 0x11, "IMA ADPCM"), (20, 0x55, "MP3"), (20, 0x99, "0x0099"), (22, 6, "6 channels")]
    {
        let mut file = wav(None, None, b"", b"");
        file[offset] = byte;
        assert_says(&check_sound("a.wav", &file).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_jpeg_is_turned_upright_and_one_that_is_cut_short_is_refused() {
    let left_is_white =
        image::RgbImage::from_fn(64, 32, |x, y| image::Rgb([if x < 32 { 255 } else { (x * y % 64) as u8 }; 3]));
    let mut plain = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut plain).encode_image(&left_is_white).unwrap();
    // One Exif entry says to turn it clockwise. The end marker after it stands for that of a thumbnail.
    let exif = b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xff\xd9";
    let photo = [&plain[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, &plain[2..]].concat();
    let read = assets(&[
        ("a.jpg", &photo),
        ("m.tmx", image_layer("a.jpg").as_bytes()),
        ("cut.jpg", &photo[..photo.len() - 60]),
    ]);
    let upright = read.image(ImageId::of("a.jpg")).unwrap();
    let pixels = upright.pixels().unwrap().0;
    assert_eq!((upright.size, pixels.dimensions()), ([32, 64], (32, 64)));
    assert!(pixels[(28, 4)][0] > 200 && pixels[(4, 60)][0] < 100);
    let as_tiled_shows_it = read.image(read.map("m.tmx").unwrap().images[0]).unwrap();
    assert_eq!(as_tiled_shows_it.pixels().unwrap().0.dimensions(), (64, 32));
    assert_says(&problems(&read), &["cut.jpg: ", "cut short"]);
}

#[test]
fn an_ogg_file_with_a_damaged_page_is_refused() {
    let whole = fs::read(hotsplice_tests::root().join("assets/sounds/music/title.ogg")).unwrap();
    assert_eq!(check_sound("a.ogg", &[&whole[..], b"TAG and some text"].concat()), Ok(()));
    assert_says(&check_sound("a.ogg", &whole.repeat(2)).unwrap_err(), &["several Ogg files"]);
    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    assert_says(&check_sound("a.ogg", &damaged).unwrap_err(), &["a.ogg: ", "is damaged"]);
}

const SAMPLE_BYTES: u32 = 1000;

/// 16-bit mono at 48 kHz. A length that is not given is true. `before` and `after` go around the `data` chunk.
fn wav(riff_length: Option<u32>, data_length: Option<u32>, before: &[u8], after: &[u8]) -> Vec<u8> {
    let format = [16, 0x0001_0001, 48_000, 96_000, 0x0010_0002].map(u32::to_le_bytes);
    let samples: Vec<_> = (0..SAMPLE_BYTES as i16 / 2).flat_map(|n| (n * 20 + 1).to_le_bytes()).collect();
    let data_length = data_length.unwrap_or(SAMPLE_BYTES).to_le_bytes();
    let body = [&b"WAVEfmt "[..], format.as_flattened(), before, b"data", &data_length, &samples, after].concat();
    [&b"RIFF"[..], &riff_length.unwrap_or(body.len() as u32).to_le_bytes(), &body].concat()
}

fn mixed(file: &[u8]) -> Vec<[f32; 2]> {
    let (mut rig, mut mixer) = (Rig::with_assets(&[("a.wav", file)]), Mixer::default());
    rig.tick(|cx| cx.play_with("a.wav", hotsplice_api::Sound::default()));
    mixer.play(&rig.output.sounds, &rig.sim.environment().assets);
    let samples = mixer.mix(2000);
    assert_eq!(mixer.take_problems(), [""; 0]);
    samples
}

#[test]
fn a_wav_file_with_a_loose_header_plays_whole() {
    let exact = mixed(&wav(None, None, b"", b""));
    assert!(exact.iter().any(|frame| frame[0] > 0.1));
    let loose = [
        wav(Some(u32::MAX), Some(u32::MAX), b"", b""),
        wav(Some(0x8000_0024), Some(0x8000_0000), b"", b""),
        wav(Some(0), Some(0), b"", b""),
        wav(Some(SAMPLE_BYTES), None, b"", b"LIST\x04\0\0\0INFO"),
        wav(None, Some(SAMPLE_BYTES + 44), b"", b""),
        wav(None, None, b"note\x03\0\0\0abc\0", b"TAG and some text"),
        wav(None, None, b"note\x03\0\0\0abc", b""),
        wav(None, None, b"LIST\x0e\0\0\0INFOINAM\xff\0\0\0a\0", b""),
    ];
    for (index, file) in loose.iter().enumerate() {
        assert!(mixed(file) == exact, "file {index} sounds different");
    }
    let whole = wav(None, None, b"", b"");
    assert_says(&check_sound("a.wav", &whole[..600]).unwrap_err(), &["a.wav: it is cut short", "1000", "556"]);
    for length in 0..whole.len() - 44 {
        assert!(check_sound("a.wav", &whole[..length]).is_err(), "{length} bytes were accepted");
    }
}

fn project(speed: u32) -> String {
    let members = format!(r#"[{{"name": "speed", "type": "int", "value": {speed}}}]"#);
    format!(r#"{{"propertyTypes": [{{"type": "class", "name": "cart", "members": {members}}}]}}"#)
}

const CART_MAP: &str =
    r#"<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup><object type="cart"/></objectgroup></map>"#;

#[test]
fn a_map_follows_the_nearest_tiled_project() {
    let game = tempfile::tempdir().unwrap();
    let folder = game.path().join("assets");
    fs::create_dir_all(folder.join("maps")).unwrap();
    for (name, text) in [("../Cargo.toml", ""), ("licences.txt", "maps/ | ours | MIT"), ("maps/a.tmx", CART_MAP)] {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut read = Assets::default();
    let mut speed_after = |name: &str, text: &str| {
        fs::write(folder.join(name), text).unwrap();
        read = read.updated(&files::read_folder(&folder).unwrap(), &[]);
        let map = &read.map("maps/a.tmx").unwrap().loaded;
        let warnings: String = map.warnings.iter().map(ToString::to_string).collect();
        (map.map.objects[0].properties.number("speed"), problems(&read) + &warnings)
    };
    assert_eq!(speed_after("maps/a.tmx", CART_MAP), (None, String::new()));
    assert_eq!(speed_after("../game.tiled-project", &project(1)), (Some(1.0), String::new()));
    assert_eq!(speed_after("../game.tiled-project", &project(2)), (Some(2.0), String::new()));
    assert_eq!(speed_after("maps/a.tiled-project", &project(3)), (Some(3.0), String::new()));
    let (speed, said) = speed_after("maps/a.tiled-project", "{\n\"propertyTypes\": [");
    assert!(speed == Some(3.0) && said.starts_with("maps/a.tiled-project:2: "), "{speed:?} {said}");
    speed_after("maps/a.tiled-project", &project(3));
    assert_says(&speed_after("maps/b.tiled-project", &project(4)).1, &["maps/a.tiled-project", "maps/b.tiled-project"]);

    // A release carries the projects, and they need no licence.
    let pack = hotsplice_manifest::pack(&folder).unwrap();
    assert!(files::embedded(pack.leak()).unwrap().contains_key("../game.tiled-project"));
}
