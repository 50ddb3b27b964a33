//! The game's code in an executable that `dx serve --hot-patch` patches. It writes each new value of a function in the
//! hero's crate to a file. `bench reload` copies this file into a copy of the game. Nothing plays, and no state is carried over.

use dioxus_devtools::subsecond;
use std::{hint::black_box, thread, time::Duration};

fn main() {
    dioxus_devtools::connect_subsecond();
    let mut last = None;
    loop {
        let edition = subsecond::call(|| {
            black_box(hotsplice_api::export::instance::<game::Hotsplice>());
            hotsplice_hero::edition()
        });
        if last.replace(edition) != Some(edition) {
            std::fs::write(env!("EDITION_FILE"), edition.to_string()).expect("the benchmark made its folder");
        }
        thread::sleep(Duration::from_millis(4));
    }
}
