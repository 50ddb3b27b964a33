//! A process that only saves, for tests that kill it, starve it of disk or run two of it.
//!
//! `saver FOLDER FIRST LAST WORDS` saves each number from FIRST to LAST in the slot `slot`, repeated WORDS times.
//! Once a write has ended it prints the number and what the game would be told.

use hotsplice_sim::InputFrame;
use hotsplice_sim::saves::{SaveStore, Write};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, first, last, words] = &arguments[..] else { anyhow::bail!("give FOLDER FIRST LAST WORDS") };
    for number in first.parse::<u32>()?..=last.parse()? {
        let (mut store, _) = SaveStore::open(folder.as_ref());
        store.write(vec![Write::Slot("slot".to_owned(), Some(number.to_le_bytes().repeat(words.parse()?).into()))]);
        store.finish();
        let mut input = InputFrame::default();
        store.notify(&mut input);
        println!("{number} {:?}", input.around.notices.save_failure);
    }
    Ok(())
}
