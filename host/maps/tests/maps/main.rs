//! The map reader's tests, and the folder in memory that they load from.

mod classes;
mod drawing;
mod files;
mod model;
mod mutation;
mod refusals;

use hotsplice_api::Rect;
use hotsplice_maps::{LoadedMap, MapError, Stamp};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Files by name. A name must match letter for letter, so every load also checks that paths are normalised.
#[derive(Clone)]
struct Folder(BTreeMap<String, Vec<u8>>);

impl Folder {
    /// Everything under `tests/fixtures`.
    fn fixtures() -> Folder {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let (mut files, mut waiting) = (BTreeMap::new(), vec![root.clone()]);
        while let Some(path) = waiting.pop() {
            if path.is_dir() {
                waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                files.insert(key(path.strip_prefix(&root).unwrap()), std::fs::read(&path).unwrap());
            }
        }
        Folder(files)
    }

    fn with(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Folder {
        self.0.insert(name.to_owned(), bytes.into());
        self
    }

    fn text(&self, name: &str) -> &str {
        str::from_utf8(&self.0[name]).unwrap()
    }

    fn maps(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| hotsplice_maps::is_map(name.as_ref()))
    }

    fn load(&self, name: &str) -> Result<LoadedMap, MapError> {
        let mut read = |path: &Path| self.0.get(&key(path)).cloned().ok_or(std::io::ErrorKind::NotFound.into());
        hotsplice_maps::load(&PathBuf::from(name), &mut read)
    }
}

fn key(path: &Path) -> String {
    path.to_str().unwrap().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A 2x1 map of 8-pixel cells with tile ids 1 to 8. `body` begins on line 3.
fn tmx(body: &str) -> String {
    let start = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">"#;
    format!("{start}\n<tileset firstgid=\"1\" source=\"pictures/parts/sheet.tsx\"/>\n{body}\n</map>")
}

/// The same map in JSON. `layers` begins on line 3.
fn tmj(layers: &str) -> String {
    let start = r#"{"type":"map", "orientation":"orthogonal", "width":2, "height":1, "tilewidth":8, "tileheight":8,"#;
    let tilesets = r#""tilesets":[{"firstgid":1, "source":"pictures/parts/sheet.tsx"}]"#;
    format!("{start}\n{tilesets}, \"layers\":[\n{layers}\n]}}")
}

/// A 2x1 layer named `floor`.
fn floor(data_attributes: &str, data: &str) -> String {
    format!(r#"<layer name="floor" width="2" height="1"><data {data_attributes}>{data}</data></layer>"#)
}

fn load(map: &str) -> LoadedMap {
    Folder::fixtures().with("m.tmx", map).load("m.tmx").unwrap()
}

fn stamps(map: &LoadedMap, layer: usize, view: Rect, millis: u64) -> Vec<Stamp> {
    let mut found = Vec::new();
    map.stamps(layer, view, millis, &mut |stamp| found.push(stamp));
    found
}

/// A seeded source of numbers (SplitMix64).
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}
