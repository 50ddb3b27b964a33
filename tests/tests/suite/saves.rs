//! The save store, on real files.

use hotsplice_sim::saves::{SaveStore, Write};
use hotsplice_tests::assert_says;
use std::{fs, path::Path};

/// Gives the problems.
fn write(folder: &Path, saves: &[&[u8]]) -> String {
    let (mut store, _) = SaveStore::open(folder);
    store.write(saves.iter().map(|&bytes| Write::Slot("slot".to_owned(), Some(bytes.into()))).collect());
    store.finish();
    store.take_problems().concat()
}

fn read(folder: &Path) -> (Option<Vec<u8>>, String) {
    let (store, slots) = SaveStore::open(folder);
    (
        slots.slots.get("slot").and_then(|it| it.clone().best()).map(|bytes| bytes.to_vec()),
        store.take_problems().concat(),
    )
}

#[test]
fn last_save_wins() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(write(&folder.path().join("new"), &[&vec![1; 8 << 20], b"second"]), "");
    let (_, slots) = SaveStore::open(&folder.path().join("new"));
    assert_eq!(
        slots
            .slots
            .iter()
            .map(|(slot, bytes)| (slot.as_str(), bytes.clone().best().unwrap().to_vec()))
            .collect::<Vec<_>>(),
        [("slot", b"second".to_vec())]
    );
}

#[test]
fn a_damaged_save_is_kept_aside_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("slot.save"));
    write(folder, &[b"older", b"newer"]);
    let whole = fs::read(&file).unwrap();
    for length in 0..whole.len() {
        fs::write(&file, &whole[..length]).unwrap();
        let (bytes, problems) = read(folder);
        assert_eq!(bytes.as_deref(), Some(&b"older"[..]));
        assert_says(&problems, &["slot.save", "damaged"]);
        assert_eq!(fs::read(folder.join(format!("slot.damaged-{}", length + 1))).unwrap(), whole[..length]);
    }

    let future = [&whole[..4], &[9, 0, 0, 0], &whole[8..]].concat();
    fs::write(&file, &future).unwrap();
    assert_eq!(read(folder).0, None);
    assert_says(&write(folder, &[b"mine"]), &["not saved", "newer version"]);
    assert_eq!(fs::read(&file).unwrap(), future);
}
