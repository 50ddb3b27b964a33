//! The assets that the host parses: maps, sheets, worlds, tuning and bindings.

use crate::{path, read, specimen};
use hotsplice_api::{ClipAt, codec, map::Map, rect, tuning::Tuned};
use hotsplice_assets::tuning::Tuning;
use hotsplice_assets::{Assets, File, Files, files};
use hotsplice_files::text_file;
use hotsplice_maps::LoadedMap;
use std::{io, path::Path, sync::LazyLock};

/// The map reader's own fixtures, by the last part of their paths.
static FIXTURES: LazyLock<Files> = LazyLock::new(|| {
    let files = files::read_folder(&path("host/maps/tests/fixtures")).unwrap();
    files.into_iter().map(|(path, file)| (file_name(&path).to_owned(), file)).collect()
});

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn map_seeds(extensions: &[&str]) -> Vec<Vec<u8>> {
    let wanted = FIXTURES.iter().filter(|(name, _)| extensions.contains(&files::extension(name).as_str()));
    wanted.map(|(_, file)| file.bytes.to_vec()).collect()
}

/// Reads the input as a map, as a map's tileset, and as a map's template.
pub fn map(input: &[u8]) -> bool {
    let around = |inside| format!(r#"<map width="3" height="1" tilewidth="8" tileheight="8">{inside}</map>"#);
    let tileset = r#"<tileset firstgid="1" source="input"/><objectgroup><object gid="1"/></objectgroup>"#;
    let template = r#"<objectgroup><object template="input" x="5"/></objectgroup>"#;
    let load = |map: &[u8]| {
        let loaded = hotsplice_maps::load(Path::new("map"), &mut |path| match file_name(&files::key(path)) {
            "map" => Ok(map.to_vec()),
            "input" => Ok(input.to_vec()),
            name => FIXTURES.get(name).map(|file| file.bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into()),
        });
        loaded.map(|loaded| use_map(&loaded)).map_err(|error| assert!(!error.to_string().contains('\n'))).is_ok()
    };
    load(input) || load(around(tileset).as_bytes()) || load(around(template).as_bytes())
}

/// A map that opens reaches a game, and draws only finite pieces of its own images.
fn use_map(loaded: &LoadedMap) {
    let map: Map = codec::decode(&codec::encode(&loaded.map).unwrap()).unwrap();
    assert!(loaded.picture_area().size().is_finite());
    assert!(
        map.objects.iter().all(|object| object.area.size().is_finite() && map.layers.len() > object.layer as usize)
    );
    for (index, layer) in map.layers.iter().enumerate() {
        assert!(layer.cells.iter().all(|cell| (cell.tile.index as usize) < map.tiles.len()));
        for millis in [0, u64::MAX] {
            loaded.stamps(index, rect(-40.0, -40.0, 160.0, 120.0), millis, &mut |stamp| {
                let ([x, y, width, height], size) = (stamp.source, loaded.images[stamp.image].size);
                assert!(x + width <= size[0] && y + height <= size[1] && stamp.area.size().is_finite());
            });
        }
    }
}

/// Parses the input as the asset `name`, beside others. A problem with it begins with its name.
fn parse(name: &str, input: &[u8], beside: &Files) -> (Assets, bool) {
    let assets =
        Assets::new(beside.clone().into_iter().chain([(name.to_owned(), File::new(input.to_vec()))]).collect());
    let problem = assets.problems.get(name).inspect(|problem| assert!(problem.starts_with(name), "{problem}"));
    let accepted = problem.is_none();
    (assets, accepted)
}

pub fn sheet_seeds() -> Vec<Vec<u8>> {
    let cel = r#"{"frame":{"x":0,"y":0,"w":4,"h":4},"spriteSourceSize":{"x":1,"y":1},"sourceSize":{"w":6,"h":6},"duration":50}"#;
    let tag = r#"{"name":"a","from":0,"to":2,"direction":"pingpong_reverse","repeat":"3"}"#;
    let by_name = format!(r#"{{"frames":{{"a":{cel},"b":{cel},"c":{cel}}},"meta":{{"frameTags":[{tag}]}}}}"#);
    vec![read("assets/sprites/crate.json"), read("assets/sprites/checkpoint.json"), by_name.into()]
}

pub fn sheet(input: &[u8]) -> bool {
    static IMAGES: LazyLock<Files> = LazyLock::new(|| {
        let image = |(name, source)| (format!("{name}.png"), File::new(read(&format!("assets/sprites/{source}.png"))));
        [("a", "hero"), ("crate", "crate"), ("checkpoint", "checkpoint")].map(image).into()
    });
    let (assets, accepted) = parse("a.json", input, &IMAGES);
    for clip in assets.sheet("a.json").iter().flat_map(|sheet| sheet.clips.values()) {
        assert!(clip.describe().secs > 0.0);
        for at in [ClipAt::Frame(0), ClipAt::Frame(u32::MAX), ClipAt::Secs(0.26), ClipAt::Secs(f32::MAX)] {
            let frame = clip.frame(at);
            let ([x, y, width, height], size) = (frame.source.map(u32::from), assets.image(frame.image).unwrap().size);
            assert!(x + width <= size[0] && y + height <= size[1] && frame.area.size().is_finite());
        }
    }
    accepted
}

pub fn world_seeds() -> Vec<Vec<u8>> {
    let place = |name, x| format!(r#"{{"fileName":"{name}","x":{x},"y":-16,"width":32,"height":16}}"#);
    vec![format!("{{\"maps\":[\n{},\n{}],\"type\":\"world\"}}", place("a.tmx", 0), place("../b/./c.tmx", 32)).into()]
}

pub fn world(input: &[u8]) -> bool {
    let map = File::new(&br#"<map width="2" height="1" tilewidth="16" tileheight="16"/>"#[..]);
    parse("maps/a.world", input, &["maps/a.tmx", "b/c.tmx"].map(|name| (name.to_owned(), map.clone())).into()).1
}

pub fn toml_seeds() -> Vec<Vec<u8>> {
    vec![specimen::TUNING.into(), read("assets/input.toml")]
}

/// Reads the input as bindings and as tuning. Tuning that is accepted is all that the game needs.
pub fn toml(input: &[u8]) -> bool {
    let is_bindings = parse("input.toml", input, &Files::new()).1;
    let assets = parse("tuning/all.toml", input, &Files::new()).0;
    match Tuning::default().reread(&specimen::Tuning::schema(), &assets) {
        Ok(tuning) => drop(specimen::All::read(&tuning.values["all"])),
        Err(problem) => {
            assert!(problem.starts_with("tuning/all.toml:"), "{problem} in {}", text_file::decode(input));
            return is_bindings;
        }
    }
    true
}
