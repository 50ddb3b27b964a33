mod decode;
mod encode;
mod reader;
mod wire;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeSet, fmt};

const WRAPPED_NONE: i8 = 1;

const MAX_DEPTH: usize = 128;

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, CodecError> {
    let mut encoder = encode::Encoder::default();
    value.serialize(&mut encoder)?;
    Ok(encoder.finish())
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CodecError> {
    Ok(migrate(bytes, &[])?.0)
}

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

#[doc(hidden)]
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub dropped: BTreeSet<String>,
    pub wanted_fresh: bool,
}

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
