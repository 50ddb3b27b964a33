//! Takes MessagePack apart, one token at a time.

use super::CodecError;
use rmp::Marker;
use std::fmt::{self, Write};

// The MessagePack extension types. Saves hold them, so their numbers never change.
/// `Some(None)` and its deeper kin. Its one byte counts the `Some`s.
pub const WRAPPED_NONE: u8 = 1;
/// `()` or a unit struct. Its one byte counts the `Some`s around it.
pub const UNIT: u8 = 2;
/// A positive number past 64 bits, as a big-endian `u128`.
pub const WIDE_UNSIGNED: u8 = 3;
/// A negative number past 64 bits, as a big-endian `i128`.
pub const WIDE_SIGNED: u8 = 4;
/// A big-endian `u32` in front of a save's value: the game's save version, unless that is 0.
const SAVE_VERSION: u8 = 5;

/// A scalar, or the head of a list or map.
#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    /// `None` inside this many `Some`s.
    Nil(u8),
    /// `()` inside this many `Some`s.
    Unit(u8),
    Flag(bool),
    Whole(i128),
    /// A number past `i128::MAX`.
    Huge(u128),
    Float(f64),
    Text(&'a str),
    Bytes(&'a [u8]),
    List(usize),
    Map(usize),
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Nil(_) => write!(f, "None"),
            Token::Unit(_) => write!(f, "()"),
            Token::Huge(number) => write!(f, "{number}"),
            Token::Flag(flag) => write!(f, "{flag}"),
            Token::Whole(number) => write!(f, "{number}"),
            Token::Float(number) => write!(f, "{number:?}"),
            Token::Text(text) => write!(f, "{text:?}"),
            Token::Bytes(_) => write!(f, "bytes"),
            Token::List(_) => write!(f, "a list"),
            Token::Map(_) => write!(f, "a struct or map"),
        }
    }
}

fn damaged() -> CodecError {
    CodecError::new("the data is cut short or damaged".to_owned())
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> Result<&'a [u8], CodecError> {
    rest.split_off(..count).ok_or_else(damaged)
}

fn unsigned(rest: &mut &[u8], width: usize) -> Result<u64, CodecError> {
    Ok(take(rest, width)?.iter().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn signed<'a>(rest: &mut &'a [u8], width: usize) -> Result<Token<'a>, CodecError> {
    let spare = 64 - 8 * width;
    Ok(Token::Whole(i128::from((unsigned(rest, width)? << spare) as i64 >> spare)))
}

fn sized<'a>(rest: &mut &'a [u8], width: usize) -> Result<&'a [u8], CodecError> {
    let length = unsigned(rest, width)? as usize;
    take(rest, length)
}

fn text(bytes: &[u8]) -> Result<Token<'_>, CodecError> {
    str::from_utf8(bytes).map(Token::Text).map_err(|_| damaged())
}

/// Passes over the next token if it is this short text, which is far quicker than reading it.
pub fn take_if_text(rest: &mut &[u8], text: &str) -> bool {
    let Some((&marker, after)) = rest.split_first() else { return false };
    let is_short = text.len() < 32 && marker == Marker::FixStr(text.len() as u8).to_u8();
    after.strip_prefix(text.as_bytes()).filter(|_| is_short).map(|after| *rest = after).is_some()
}

pub fn token<'a>(rest: &mut &'a [u8]) -> Result<Token<'a>, CodecError> {
    Ok(match Marker::from_u8(take(rest, 1)?[0]) {
        Marker::Null => Token::Nil(0),
        Marker::True => Token::Flag(true),
        Marker::False => Token::Flag(false),
        Marker::FixPos(value) => Token::Whole(value.into()),
        Marker::FixNeg(value) => Token::Whole(value.into()),
        Marker::U8 => Token::Whole(unsigned(rest, 1)?.into()),
        Marker::U16 => Token::Whole(unsigned(rest, 2)?.into()),
        Marker::U32 => Token::Whole(unsigned(rest, 4)?.into()),
        Marker::U64 => Token::Whole(unsigned(rest, 8)?.into()),
        Marker::I8 => signed(rest, 1)?,
        Marker::I16 => signed(rest, 2)?,
        Marker::I32 => signed(rest, 4)?,
        Marker::I64 => signed(rest, 8)?,
        Marker::F32 => Token::Float(f32::from_bits(unsigned(rest, 4)? as u32).into()),
        Marker::F64 => Token::Float(f64::from_bits(unsigned(rest, 8)?)),
        Marker::FixStr(length) => text(take(rest, length.into())?)?,
        Marker::Str8 => text(sized(rest, 1)?)?,
        Marker::Str16 => text(sized(rest, 2)?)?,
        Marker::Str32 => text(sized(rest, 4)?)?,
        Marker::Bin8 => Token::Bytes(sized(rest, 1)?),
        Marker::Bin16 => Token::Bytes(sized(rest, 2)?),
        Marker::Bin32 => Token::Bytes(sized(rest, 4)?),
        Marker::FixArray(length) => Token::List(length.into()),
        Marker::Array16 => Token::List(unsigned(rest, 2)? as usize),
        Marker::Array32 => Token::List(unsigned(rest, 4)? as usize),
        Marker::FixMap(length) => Token::Map(length.into()),
        Marker::Map16 => Token::Map(unsigned(rest, 2)? as usize),
        Marker::Map32 => Token::Map(unsigned(rest, 4)? as usize),
        Marker::FixExt1 => match *take(rest, 2)? {
            [WRAPPED_NONE, wraps] => Token::Nil(wraps),
            [UNIT, wraps] => Token::Unit(wraps),
            _ => return Err(damaged()),
        },
        Marker::FixExt16 => wide(take(rest, 1)?[0], take(rest, 16)?).ok_or_else(damaged)?,
        _ => return Err(damaged()),
    })
}

fn wide(kind: u8, bytes: &[u8]) -> Option<Token<'static>> {
    let bits = u128::from_be_bytes(bytes.try_into().ok()?);
    match kind {
        WIDE_UNSIGNED => Some(i128::try_from(bits).map_or(Token::Huge(bits), Token::Whole)),
        WIDE_SIGNED => Some(Token::Whole(bits as i128)),
        _ => None,
    }
}

/// The decimal digits of an extension value, if it is a number past 64 bits.
pub fn wide_number(kind: i8, bytes: &[u8]) -> Option<String> {
    wide(kind as u8, bytes).map(|number| number.to_string())
}

/// The contents of a save: an encoded value, marked with the game's save version.
pub fn with_save_version(version: u32, value: Vec<u8>) -> Vec<u8> {
    if version == 0 {
        value
    } else {
        [&[Marker::FixExt4.to_u8(), SAVE_VERSION], &version.to_be_bytes()[..], &value].concat()
    }
}

/// The version and the value in a save's contents.
pub fn without_save_version(contents: &[u8]) -> (u32, &[u8]) {
    let marked = contents.strip_prefix(&[Marker::FixExt4.to_u8(), SAVE_VERSION]).and_then(<[u8]>::split_first_chunk);
    marked.map_or((0, contents), |(version, value)| (u32::from_be_bytes(*version), value))
}

/// The path of the value at which some bytes break off.
pub fn path_to_end(mut rest: &[u8]) -> String {
    let mut path = String::new();
    loop {
        let (is_map, mut index) = match token(&mut rest) {
            Ok(Token::List(_)) => (false, 0),
            Ok(Token::Map(_)) => (true, 0),
            _ => return path,
        };
        loop {
            let key = token(&mut { rest });
            if is_map && skip(&mut rest).is_err() {
                return path;
            }
            let mut after = rest;
            if skip(&mut after).is_err() {
                _ = match key {
                    Ok(Token::Text(name)) if is_map => write!(path, "{}{name}", if path.is_empty() { "" } else { "." }),
                    Ok(key) if is_map => write!(path, "[{key}]"),
                    _ => write!(path, "[{index}]"),
                };
                break;
            }
            (rest, index) = (after, index + 1);
        }
    }
}

/// Passes over one whole value.
pub fn skip(rest: &mut &[u8]) -> Result<(), CodecError> {
    let mut left = 1_u64;
    while left > 0 {
        left = (left - 1).saturating_add(match token(rest)? {
            Token::List(length) => length as u64,
            Token::Map(length) => 2 * length as u64,
            _ => 0,
        });
    }
    Ok(())
}

/// The bytes from the value under `key` onwards, if `map` begins with a map that has it.
pub fn field<'a>(mut map: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let Token::Map(length) = token(&mut map).ok()? else { return None };
    for _ in 0..length {
        if matches!(token(&mut map).ok()?, Token::Text(name) if name == key) {
            return Some(map);
        }
        skip(&mut map).ok()?;
    }
    None
}
