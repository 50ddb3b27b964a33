//! How a serde value crosses a reload or rests in a save: MessagePack with named fields, read forgivingly.
//!
//! Fields are matched by name. An unknown one is dropped. A missing one takes its `#[serde(default)]`, else its value
//! in a fresh state, else the `Default` of its type, else zero, empty or the first variant. A missing `Option` is always
//! `None`. The `Default` is found for the named fields of a type that is not generic and uses the prelude's derive.
//!
//! A `HashMap` or a `HashSet` is written in sorted order, so equal values always give equal bytes.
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

mod buffered;
mod decode;
#[doc(hidden)]
pub mod derived;
mod encode;
mod error;
mod reader;
mod wire;

pub use error::CodecError;
#[doc(hidden)]
pub use wire::{wide_number, with_save_version, without_save_version};

use derived::Hazard;
use reader::{Care, Reader, Scratch};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeSet;

/// How deep lists, maps, structs and variants nest. Writing stops where reading does, or a save could never be opened.
const MAX_DEPTH: usize = 128;

/// Writes a value.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, CodecError> {
    encode_with(value, encode::Encoder::default())
}

fn encode_with<T: Serialize + ?Sized>(value: &T, mut encoder: encode::Encoder) -> Result<Vec<u8>, CodecError> {
    let written = value.serialize(&mut encoder);
    encoder.finish(written)
}

/// Reads a value.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CodecError> {
    Ok(migrate(bytes, &[])?.0)
}

/// Reads a value whose type may have changed. A new field outside any list or map takes its value from `fresh`,
/// which is an encoded value of the new type, or empty.
#[doc(hidden)]
pub fn migrate<T: DeserializeOwned>(bytes: &[u8], fresh: &[u8]) -> Result<(T, Notes), CodecError> {
    read(bytes, fresh, Care::Thorough).map(|(value, notes, _)| (value, notes))
}

/// [`migrate`] for a game's state, which is read far more often than its type changes.
pub(crate) fn migrate_state<T>(bytes: &[u8], fresh: &[u8]) -> Result<(T, Notes), CodecError>
where
    T: Serialize + DeserializeOwned,
{
    if !fresh.is_empty() {
        // The fresh state was made in a world of its own, so its ids would name other things in this one.
        let fresh: T = read(fresh, &[], Care::Quick)?.0;
        return migrate(bytes, &encode_with(&fresh, encode::Encoder::without_ids())?);
    }
    match read::<T>(bytes, &[], Care::Quick) {
        Ok((value, notes, buffered)) if !buffered || encode(&value).is_ok_and(|it| it == bytes) => Ok((value, notes)),
        _ => migrate(bytes, &[]),
    }
}

/// Also says whether serde read any part through its buffer.
fn read<T: DeserializeOwned>(bytes: &[u8], fresh: &[u8], care: Care) -> Result<(T, Notes, bool), CodecError> {
    let (scratch, _listening) = (Scratch::default(), derived::Listening::begin());
    let mut reader = Reader::new(bytes, fresh, care, &scratch);
    loop {
        match reader.value() {
            Ok(value) => return reader.finish().map(|(notes, buffered)| (value, notes, buffered)),
            Err(error) => {
                if !reader.learn(&error) {
                    return Err(error.at(&reader.path()));
                }
            }
        }
    }
}

/// How the data differed from the type that read it, and what the type's derive reported.
#[doc(hidden)]
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The names of the fields that were passed over.
    pub dropped: BTreeSet<String>,
    /// Something other than a field was, or may have been, lost: a tuple's item, a variant's data, a number's precision.
    pub lossy: bool,
    /// Whether a fresh state could have filled a field.
    pub wanted_fresh: bool,
    /// Each alias of a field, with the name that it stands for.
    pub aliases: BTreeSet<(String, String)>,
    /// The fields, as `Type.field`, that may keep a game from replaying exactly.
    pub hazards: BTreeSet<(Hazard, String)>,
}

impl Notes {
    /// Whether the value holds all that the data did.
    pub fn is_whole(&self) -> bool {
        self.dropped.is_empty() && !self.lossy
    }
}
