//! The codec's error, and a record of the errors that serde makes and then discards.

use super::MAX_DEPTH;
use serde::de::{Expected, Unexpected};
use std::{cell::RefCell, fmt, mem::ManuallyDrop};

/// A value that could not be written or read. It names the path to the fault.
#[derive(Debug)]
pub struct CodecError(Box<Cause>);

#[derive(Debug)]
struct Cause {
    message: String,
    missing_field: Option<&'static str>,
}

/// An error that serde made while it read. An untagged enum discards one for each variant that it tries in vain.
#[derive(Clone, Debug)]
pub(super) enum Complaint {
    MissingField(&'static str),
    /// These bytes were found where the described type was wanted.
    Bytes(Vec<u8>, String),
    /// A list was too short for the described type.
    Length(String),
    /// This name is none of these variants.
    Variant(String, &'static [&'static str]),
    /// No variant of an untagged enum fits.
    NoVariant,
    Other,
}

thread_local! {
    /// It has no destructor, because one would keep the game's library mapped until the thread ends.
    static COMPLAINTS: ManuallyDrop<RefCell<Option<Vec<Complaint>>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

/// Runs `read`, and gives the errors that were made meanwhile.
pub(super) fn complaints_during<T>(read: impl FnOnce() -> T) -> (T, Vec<Complaint>) {
    /// Puts back the enclosing record, also when `read` panics.
    struct Outer(Option<Vec<Complaint>>);
    impl Drop for Outer {
        fn drop(&mut self) {
            COMPLAINTS.with(|record| record.replace(self.0.take()));
        }
    }
    let _outer = Outer(COMPLAINTS.with(|record| record.replace(Some(Vec::new()))));
    let outcome = read();
    (outcome, COMPLAINTS.with(|record| record.take()).unwrap_or_default())
}

/// Empties the record, because the read has got past the errors in it.
pub(super) fn forget_complaints() {
    COMPLAINTS.with(|record| record.borrow_mut().as_mut().map(Vec::clear));
}

impl CodecError {
    pub(super) fn new(message: String) -> CodecError {
        CodecError(Box::new(Cause { message, missing_field: None }))
    }

    pub(super) fn too_deep() -> CodecError {
        CodecError::new(format!("values nest more than {MAX_DEPTH} deep"))
    }

    pub(super) fn missing(&self) -> Option<&'static str> {
        self.0.missing_field
    }

    /// With the path of the value in front. The middle of a very long path is left out.
    pub(super) fn at(self, path: &str) -> CodecError {
        let letters: Vec<char> = path.chars().collect();
        match letters.len() {
            0 => self,
            1..=200 => CodecError::new(format!("`{path}`: {self}")),
            length => {
                let [head, tail] = [&letters[..100], &letters[length - 100..]].map(String::from_iter);
                CodecError::new(format!("`{head} … {tail}`: {self}"))
            }
        }
    }

    pub(super) fn recorded(message: String, complaint: impl FnOnce() -> Complaint) -> CodecError {
        COMPLAINTS.with(|record| record.borrow_mut().as_mut().map(|record| record.push(complaint())));
        CodecError::new(message)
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
        let message = message.to_string();
        let is_untagged = message.starts_with("data did not match any variant");
        CodecError::recorded(message, || if is_untagged { Complaint::NoVariant } else { Complaint::Other })
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> CodecError {
        CodecError::recorded(format!("found {found}, where the code needs {wanted}"), || match found {
            Unexpected::Bytes(bytes) => Complaint::Bytes(bytes.to_vec(), wanted.to_string()),
            _ => Complaint::Other,
        })
    }

    fn invalid_value(found: Unexpected, wanted: &dyn Expected) -> CodecError {
        CodecError::invalid_type(found, wanted)
    }

    fn invalid_length(length: usize, wanted: &dyn Expected) -> CodecError {
        let message = format!("found {length} items, where the code needs {wanted}");
        CodecError::recorded(message, || Complaint::Length(wanted.to_string()))
    }

    fn missing_field(field: &'static str) -> CodecError {
        let mut error = CodecError::recorded(format!("missing field `{field}`"), || Complaint::MissingField(field));
        error.0.missing_field = Some(field);
        error
    }

    fn duplicate_field(field: &'static str) -> CodecError {
        CodecError::recorded(format!("two values for the field `{field}`"), || Complaint::Other)
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> CodecError {
        let message = format!("the variant `{variant}` is gone; there are now {}", known.join(", "));
        CodecError::recorded(message, || Complaint::Variant(variant.to_owned(), known))
    }
}
