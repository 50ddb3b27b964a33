//! Sets the stack size of an executable. The development host's build script includes this file too.

use std::env;

/// For a build script. Windows and WebAssembly give a main thread 1 MB of stack, and a game that was tried elsewhere has had 8.
pub fn widen_stack() {
    match ["FAMILY", "ENV"].map(|part| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default()) {
        [family, _] if family == "wasm" => println!("cargo::rustc-link-arg-bins=-zstack-size=8388608"),
        [family, _] if family != "windows" => {}
        [_, linker] if linker == "msvc" => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
    }
}
