//! A process that only saves, for tests that kill it, starve it of disk or run two of it.
//!
//! `saver FOLDER FIRST LAST WORDS` saves each number from FIRST to LAST in the slot `slot`, repeated WORDS times.
//! Once a write has ended it prints the number and what the game would be told. With a last argument
//! `stall`, it holds the folder's lock against its own write, prints a line and waits to be killed.

use hotsplice_api::Slot;
use hotsplice_input::InputFrame;
use hotsplice_sim::saves::Write;
use hotsplice_storage::SaveStore;
use std::{fs::File, path::Path};

fn main() -> anyhow::Result<()> {
    hotsplice_report::logger::init();
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, first, last, words, rest @ ..] = &arguments[..] else { anyhow::bail!("give FOLDER FIRST LAST WORDS") };
    for number in first.parse::<u32>()?..=last.parse()? {
        let (mut store, mut saves) = SaveStore::open(folder.as_ref());
        let (old, new) = (saves.slots.remove("slot").and_then(Slot::best), number.to_le_bytes().repeat(words.parse()?));
        let write = Write::slot("slot", old.as_deref(), Some(&new));
        if rest == ["stall"] {
            let lock = File::create(Path::new(folder).join("saves.lock"))?;
            lock.lock()?;
            store.write(vec![write]);
            println!("queued");
            loop {
                std::thread::park();
            }
        }
        store.write(vec![write]);
        store.finish();
        let mut input = InputFrame::default();
        store.notify(&mut input);
        println!("{number} {:?}", input.extras.notices.save_failure);
    }
    Ok(())
}
