//! How a serde value crosses a reload or rests in a save: MessagePack with named fields, read forgivingly.
//!
//! Fields are matched by name. An unknown one is dropped. A missing one takes its `#[serde(default)]`, else its value
//! in a fresh state, else zero, empty or the first variant. A missing `Option` is always `None`.
//!
//! The front to serde is our own because a game's derives are compiled against it at every edit. It is one concrete
//! type each way, and it calls only the one visitor method that a type asks for, so little code is generated.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! use hotsplice_api::codec;
//!
//! #[derive(Serialize)]
//! struct Before { coins: u32, lives: u32 }
//! #[derive(Deserialize)]
//! struct After { #[serde(alias = "coins")] gold: u32, keys: Vec<String> }
//!
//! let after: After = codec::decode(&codec::encode(&Before { coins: 7, lives: 3 })?)?;
//! assert_eq!((after.gold, after.keys.len()), (7, 0));
//! # Ok::<(), Error>(())
//! ```

mod decode;
mod encode;
mod reader;
mod wire;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeSet, fmt};

/// The extension type that stands for `Some(None)` and its deeper kin. Its one byte counts the `Some`s.
const WRAPPED_NONE: i8 = 1;

/// How deep lists, maps, structs and variants nest. Writing stops where reading does, or a save could never be opened.
const MAX_DEPTH: usize = 128;

/// Writes a value.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, CodecError> {
    let mut encoder = encode::Encoder::default();
    value.serialize(&mut encoder)?;
    Ok(encoder.finish())
}

/// Reads a value.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CodecError> {
    Ok(migrate(bytes, &[])?.0)
}

/// Reads a value whose type may have changed. A new field outside any list or map takes its value from `fresh`,
/// which is an encoded value of the new type, or empty.
#[doc(hidden)]
pub fn migrate<T: DeserializeOwned>(bytes: &[u8], fresh: &[u8]) -> Result<(T, Notes), CodecError> {
    let mut reader = reader::Reader::new(bytes, fresh);
    loop {
        match T::deserialize(&mut reader) {
            Ok(value) => return Ok((value, reader.finish()?)),
            Err(error) => reader.retry(error)?,
        }
    }
}

/// What had to be forgiven.
#[doc(hidden)]
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The names of the fields that were passed over.
    pub dropped: BTreeSet<String>,
    /// Whether a fresh state could have filled a field.
    pub wanted_fresh: bool,
}

/// A value that could not be written or read. It names the path to the fault.
#[derive(Debug)]
pub struct CodecError(Box<Cause>);

#[derive(Debug)]
struct Cause {
    message: String,
    missing_field: Option<&'static str>,
}

impl CodecError {
    fn too_deep() -> CodecError {
        CodecError::new(format!("values nest more than {MAX_DEPTH} deep"))
    }

    fn new(message: String) -> CodecError {
        CodecError(Box::new(Cause { message, missing_field: None }))
    }
}

impl fmt::Display for CodecError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for CodecError {}

impl serde::ser::Error for CodecError {
    fn custom<T: fmt::Display>(message: T) -> CodecError {
        CodecError::new(message.to_string())
    }
}

impl serde::de::Error for CodecError {
    fn custom<T: fmt::Display>(message: T) -> CodecError {
        CodecError::new(message.to_string())
    }

    fn missing_field(field: &'static str) -> CodecError {
        CodecError(Box::new(Cause { message: format!("missing field `{field}`"), missing_field: Some(field) }))
    }

    fn duplicate_field(field: &'static str) -> CodecError {
        CodecError::new(format!("two values for the field `{field}`"))
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> CodecError {
        CodecError::new(format!("the variant `{variant}` is gone; there are now {}", known.join(", ")))
    }
}
