//! Reads and writes people's files: within a size limit, in the encodings that they save, and without harming them.

pub mod bounded;
pub mod text_file;
pub mod user_file;
