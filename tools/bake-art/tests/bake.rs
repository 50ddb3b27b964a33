//! Runs the baker as a user does: the committed assets match their sources, and bad sources get a useful error.

use std::{
    fs,
    io::BufReader,
    path::{Path, PathBuf},
    process::{self, Command, Output},
};

#[test]
fn committed_assets_equal_a_fresh_bake() {
    let scratch = Scratch::new("fresh");
    let output = baker().arg("--out").arg(&scratch.0).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let baked = files_under(&scratch.0);
    assert!(baked.contains(&scratch.0.join("sprites/hero.png")), "the hero was not baked");
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let names = baked.iter().map(|path| path.strip_prefix(&scratch.0).unwrap());
    let differs =
        |name: &&Path| !assets.join(name).exists() || content(&assets.join(name)) != content(&scratch.0.join(name));
    let stale: Vec<_> = names.filter(differs).collect();
    assert!(stale.is_empty(), "run `cargo run -p hotsplice-bake-art`; these assets are missing or stale: {stale:#?}");
}

#[test]
fn a_bad_source_is_reported_with_its_file_place_and_cause() {
    // The file, the text to replace, its replacement, and what the error must say besides the file's name.
    let cases = [
        ("a.clips.toml", "arm = [4, 0]", "leg = [4, 0]", "clip `wave`: the rig has no joint `leg`; it has arm"),
        ("a.clips.toml", "arm = [4, 0]", "arm = [4]", "clip `wave`: key at 1: the limb `arm` takes [x, y]"),
        ("a.clips.toml", "at = 1", "at = 2", "clip `wave`: key at 2: the frames run from 0 to 1"),
        ("a.clips.toml", "at = 1", "at = 1, show = ['hat']", "key at 1: no layer of the rig has the look `hat`"),
        ("a.clips.toml", "at = 1", "at = 1, squash = [99, 1]", "frame 0: the part on `arm` is over 126 px"),
        ("a.clips.toml", "frames = 2", "frames = 'two'", "line 4"),
        ("a.rig.toml", "'tin'", "'gold'", "layer 1, part on `arm`: palette.toml has no material `gold`"),
        ("a.rig.toml", "on = 'arm'", "on = 'leg'", "part on `leg`: `on` must be one of: arm.upper, arm.lower, arm"),
        ("a.rig.toml", "name = 'arm'", "name = 'arm', parent = 'hip'", "joint `arm`: its parent `hip` is not"),
        ("b.stills.toml", "ab cd", "ab cz", "still `dot`: row 2: palette.toml has no `z`"),
        ("b.stills.toml", "ab cd", "ab c", "still `dot`: row 2 is 1 wide, but the first row is 2"),
        ("palette.toml", "abcd", "abca", "`tin` reuses the letter `a`"),
    ];
    for (file, good, bad, expected) in cases {
        let output = bake_toys(|name, text| if name.ends_with(file) { text.replace(good, bad) } else { text.into() });
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(file) && error.contains(expected), "`{bad}` gave: {error}");
    }
}

/// Bakes a small rig and a still, after `edit` has seen each source's name and text.
fn bake_toys(edit: impl Fn(&str, &str) -> String) -> Output {
    let rig = "joints = [{ name = 'arm', rest = [0, 4], limb = { lengths = [3, 3], bend = 1 } }]
        [[layer]]
        parts = [{ on = 'arm', material = 'tin', capsule = [[0, 0, 2], [0, 1, 2]] }]";
    let clips = "rig = 'a'
        [[clip]]
        name = 'wave'
        frames = 2
        frame_ms = 50
        keys = [{ at = 1, arm = [4, 0] }]";
    let sources = [
        ("palette.toml", "tin = { tones = [1, 2, 3, 4], letters = 'abcd' }"),
        ("toy_a/a.rig.toml", rig),
        ("toy_a/a.clips.toml", clips),
        ("toy_b.stills.toml", "origin = [0, 0]\nstill = [{ name = 'dot', grid = 'ab cd' }]"),
    ];
    let scratch = Scratch::new("toys");
    fs::create_dir_all(scratch.0.join("in/toy_a")).unwrap();
    for (name, text) in sources {
        fs::write(scratch.0.join("in").join(name), edit(name, text)).unwrap();
    }
    baker().args(["toy", "--sprites", "in", "--out", "out"]).current_dir(&scratch.0).output().unwrap()
}

fn baker() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hotsplice-bake-art"))
}

/// A PNG's size and pixels, since another encoder may compress them differently; any other file's lines.
fn content(path: &Path) -> Vec<u8> {
    if path.extension().is_none_or(|extension| extension != "png") {
        return fs::read_to_string(path).unwrap().replace("\r\n", "\n").into_bytes();
    }
    let mut decoder = png::Decoder::new(BufReader::new(fs::File::open(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    pixels.extend(width.to_le_bytes());
    pixels
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A temporary folder that is removed when the test ends.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bake-art-{name}-{}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A folder left behind lies under target/ and harms nothing.
        fs::remove_dir_all(&self.0).ok();
    }
}
