//! Runs a test with its games loaded from libraries, where they would be linked in.
#![allow(unsafe_code, reason = "it reaches into the relay's library")]

use hotsplice_api::{Game, dylib::GameModule};
use hotsplice_reload::{Guard, Library, LibraryFile};
use hotsplice_sim::Plugin;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

thread_local! {
    /// By game. It is `None` outside [`run_loaded`].
    static OPENED: RefCell<Option<BTreeMap<&'static str, Plugin>>> = const { RefCell::new(None) };
}

/// Runs a test in which each [`Rig`](crate::Rig) goes through the library of `tests/relay`, and
/// [`start_game`](crate::start_game) opens the game's own.
#[track_caller]
pub fn run_loaded(test: impl FnOnce()) {
    OPENED.set(Some(BTreeMap::new()));
    test();
    assert!(OPENED.take().is_some_and(|opened| !opened.is_empty()), "the test ran no game, so nothing was loaded");
}

/// The game, linked in, or behind the relay.
pub(crate) fn relayed_or_linked<G: Game>() -> Plugin {
    loaded_or_linked::<G>(|| {
        let (plugin, copy) = open(&crate::scratch::relay());
        // SAFETY: the loader has this file open already, and `relay_to` has this signature in `tests/relay`.
        unsafe {
            let library = libloading::Library::new(&copy).expect("the relay is open");
            let relay_to = library.get::<extern "C" fn(GameModule)>(b"relay_to\0".as_slice());
            relay_to.expect("the relay exports it")(hotsplice_api::dylib::module::<G>());
        }
        plugin
    })
}

/// This checkout's game, linked in, or from its library.
pub fn game_plugin() -> Plugin {
    loaded_or_linked::<hotsplice_gameplay::Hotsplice>(|| open(&crate::game_library()).0)
}

fn loaded_or_linked<G: Game>(load: impl FnOnce() -> Plugin) -> Plugin {
    OPENED.with_borrow_mut(|opened| match opened {
        Some(opened) => opened.entry(G::NAME).or_insert_with(load).clone(),
        None => Plugin::linked::<G>(),
    })
}

/// As the development host does it. Gives the path of the loader's private copy too.
fn open(library: &Path) -> (Plugin, PathBuf) {
    let file = LibraryFile::copy(library, &crate::target().join("test-plugins")).expect("the library is whole");
    let library = Library::open(file, &Guard::default()).expect("the library fits this host");
    (library.plugin.clone(), library.copy_path().expect("it is not linked").to_owned())
}
