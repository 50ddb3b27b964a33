//! A library that is a game to the host, and a host to a game in the test's executable.
//!
//! A test's closures cannot be moved into a library. This way each call in either direction still goes through a
//! loaded library's own vtables and its own idea of every type's layout.
#![allow(unsafe_code, reason = "it exports symbols")]

use abi_stable::prefix_type::PrefixTypeTrait;
use hotsplice_api::dylib::{API_DIGEST, Exports, GameModule, Hooks, InstanceBox, serve};
use std::sync::OnceLock;

static FAR_END: OnceLock<GameModule> = OnceLock::new();

/// Names the game that this library stands for.
// SAFETY: nothing else exports this name.
#[unsafe(no_mangle)]
pub extern "C" fn relay_to(game: GameModule) {
    _ = FAR_END.set(game);
}

#[abi_stable::export_root_module]
pub fn module() -> GameModule {
    Exports { api_digest: API_DIGEST.into(), connect, open }.leak_into_prefix()
}

extern "C" fn open() -> InstanceBox {
    serve(FAR_END.get().expect("the test calls `relay_to` first").instance())
}

/// The game is in the test's executable, which has its own logger.
extern "C" fn connect(_: Hooks) {}
