//! The files of the save folder.

use crate::read;
use hotsplice_api::Slot;
use hotsplice_input::Bindings;
use hotsplice_sim::saves::Write;
use hotsplice_storage::SaveStore;
use std::fs;
use xxhash_rust::xxh3::xxh3_64;

pub const HEADER_BYTES: usize = 16;

pub fn slot_seeds() -> Vec<Vec<u8>> {
    let files =
        ["format-1/old", "version-1", "version-2"].map(|name| read(&format!("tests/fixtures/saves/{name}.save")));
    files.iter().flat_map(|file| [[file, &[0][..]].concat(), [file, &[1][..]].concat()]).collect()
}

/// The last byte says whether to mend the checksum. Whatever the file holds, it is never lost.
pub fn slot(input: &[u8]) -> bool {
    let Some((mend, file)) = input.split_last() else { return false };
    let mut file = file.to_vec();
    if mend % 2 == 1 && file.len() >= HEADER_BYTES {
        let checksum = xxh3_64(&file[HEADER_BYTES..]).to_le_bytes();
        file[8..HEADER_BYTES].copy_from_slice(&checksum);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.save"), &file).unwrap();
    let (store, profile) = SaveStore::open(folder.path());
    let found = &profile.slots["a"];
    match found {
        Slot::Good(bytes) => assert_eq!(**bytes, file[HEADER_BYTES..]),
        _ => assert_eq!(store.take_problems().len(), 1),
    }
    store.write(vec![Write::slot("a", None, Some(&[1, 2, 3]))]);
    quietly(store);
    let mut files = fs::read_dir(folder.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert!(files.any(|kept| kept == file), "the file is gone");
    matches!(found, Slot::Good(_))
}

pub fn settings_seeds() -> Vec<Vec<u8>> {
    let text = "# One setting a line.\nmusic = 0.7\nfullscreen = true # F11\r\nname = \"caf\\u00e9 \\n\"\ncount = 3\n\
                path = 'a\\b'\nbind.left = [\"KeyQ\", \"PadSouth\"]\nbind.up = []\n";
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    vec![text.into(), format!("\u{feff}{text}").into(), utf16.collect()]
}

/// What was read is written, and then reads the same.
pub fn settings(input: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), input).unwrap();
    let (store, profile) = SaveStore::open(folder.path());
    let accepted = store.take_problems().is_empty();
    Bindings::default().rebound(&profile.settings);
    store.write(profile.settings.clone().into_iter().map(|(key, value)| Write::Setting(key, Some(value))).collect());
    quietly(store);
    let (store, again) = SaveStore::open(folder.path());
    quietly(store);
    assert!(profile.settings.iter().all(|(key, value)| again.settings.get(key) == Some(value)), "{again:?}");
    accepted
}

fn quietly(mut store: SaveStore) {
    store.finish();
    store.take_problems();
}
