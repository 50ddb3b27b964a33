//! What a save costs the frame's thread, beside writing the same file there and then.

use crate::{Samples, judge, note};
use anyhow::{Result, ensure};
use hotsplice_api::codec;
use hotsplice_files::user_file;
use hotsplice_storage::SaveStore;
use hotsplice_tests::Rig;
use std::{rc::Rc, time::Duration};

const SAVES: usize = 200;
/// Several times what a finished game holds.
const FLAGS: usize = 2_000;

pub fn run() -> Result<()> {
    // Not in the system's temporary folder, which may be memory.
    let folder = tempfile::tempdir_in(hotsplice_tests::target())?;
    let (mut store, _) = SaveStore::open(folder.path());
    let (mut rig, mut ours, mut plain, mut synced) =
        (Rig::default(), Samples::default(), Samples::default(), Samples::default());
    let mut size = 0;
    for round in 0..SAVES {
        let flags: Rc<Vec<_>> = Rc::new((0..FLAGS).map(|n| format!("achieved_{round}_{n}")).collect());
        let saved = flags.clone();
        ours.time(|| {
            rig.tick(move |cx| cx.save("slot", &*saved));
            store.write(std::mem::take(&mut rig.output.saves));
        });
        // The writer has the disk to itself, as it has between two real saves.
        std::thread::sleep(Duration::from_millis(30));
        let encoded = || codec::encode(&*flags);
        plain.time(|| anyhow::Ok(std::fs::write(folder.path().join("plain"), encoded()?)?))?;
        synced.time(|| anyhow::Ok(user_file::replace(&folder.path().join("synced"), &encoded()?)?))?;
        size = encoded()?.len();
    }
    store.finish();
    let problems = store.take_problems();
    ensure!(problems.is_empty(), "{}", problems.join("\n"));
    judge(&format!("a save of {} kB, on the frame's thread", size / 1000), &ours.text(), "1 ms", ours.median() < 1.0);
    note("  written there directly, which a crash can tear", &plain.text());
    note("  written there atomically, and synced", &synced.text());
    Ok(())
}
