//! Damaged copies of the fixtures load or are refused, and never panic.

use crate::{Dice, Folder};
use hotsplice_api::rect;

const ROUNDS: u64 = 6000;
const NUMBERS: [&str; 12] =
    ["0", "1", "-1", "7", "0.5", "", "65536", "16777216", "2147483647", "-2147483648", "4294967295", "1e39"];

#[test]
fn damaged_maps_never_panic() {
    let whole = Folder::fixtures();
    let maps: Vec<_> = whole.maps().map(|name| (name, files_of(&whole, name))).collect();
    let mut opened = 0;
    for seed in 0..ROUNDS {
        let mut dice = Dice(seed);
        let (name, files) = &maps[dice.below(maps.len())];
        let mut folder = files.clone();
        for _ in 0..=dice.below(2) {
            let victim = dice.below(folder.0.len());
            damage(folder.0.values_mut().nth(victim).unwrap(), &mut dice);
        }
        let outcome = std::panic::catch_unwind(|| exercise(&folder, name));
        opened += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}, on {name}")));
    }
    assert!((ROUNDS / 10..ROUNDS * 9 / 10).contains(&opened), "{opened} opened, so one side is hardly tested");
}

/// The files that the map `name` reads.
fn files_of(folder: &Folder, name: &str) -> Folder {
    let mut used = Folder(Default::default());
    let mut read = |path: &std::path::Path| {
        let key = crate::key(path);
        used.0.insert(key.clone(), folder.0[&key].clone());
        Ok(folder.0[&key].clone())
    };
    hotsplice_maps::load(name.as_ref(), &mut read).unwrap();
    used
}

fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    if bytes.is_empty() {
        return;
    }
    let at = dice.below(bytes.len());
    let end = (at + 1 + dice.below(60)).min(bytes.len());
    match dice.below(10) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        3 => bytes[at] = dice.below(256) as u8,
        4 => bytes[at] = b'A' + dice.below(26) as u8,
        // Most often a number changes, which leaves the syntax whole and so reaches further.
        _ => {
            let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..end, NUMBERS[dice.below(NUMBERS.len())].bytes());
        }
    }
}

/// Whether the map opened. If it did, all that it refers to is in range.
fn exercise(folder: &Folder, name: &str) -> bool {
    let Ok(loaded) = folder.load(name) else { return false };
    assert!(loaded.picture_area().size().is_finite());
    for (index, layer) in loaded.map.layers.iter().enumerate() {
        assert!(layer.cells.iter().all(|cell| (cell.tile.index as usize) < loaded.map.tiles.len()));
        for millis in [0, u64::MAX] {
            loaded.stamps(index, rect(-200.0, -200.0, 500.0, 300.0), millis, &mut |stamp| {
                let ([x, y, width, height], size) = (stamp.source, loaded.images[stamp.image].size);
                assert!(x + width <= size[0] && y + height <= size[1] && stamp.area.size().is_finite());
            });
        }
    }
    true
}
