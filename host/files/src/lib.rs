//! Reads and writes people's files: within a size limit, in the encodings that they save, and without harming them.
//!
//! In a browser, the files are entries of its local storage.

pub mod bounded;
#[cfg_attr(target_family = "wasm", path = "browser/disk.rs")]
pub mod disk;
pub mod text_file;
#[cfg_attr(target_family = "wasm", path = "browser/user_file.rs")]
pub mod user_file;
