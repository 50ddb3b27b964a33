//! Parses JSON text into values whose objects know their line, which `serde_json::Value` does not keep.

use crate::error::{MapError, Result};
use crate::limits;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use std::path::Path;

pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(Box<str>),
    Array(Box<[Json]>),
    Object(Box<Object>),
}

pub struct Object {
    pub line: u32,
    pub members: Vec<(String, Json)>,
}

impl Json {
    /// A flag, number or text as an XML attribute would spell it.
    pub fn scalar(&self) -> Option<String> {
        match self {
            Json::Flag(flag) => Some(flag.to_string()),
            Json::Number(number) => Some(number.to_string()),
            Json::Text(text) => Some(text.to_string()),
            Json::Null | Json::Array(_) | Json::Object(_) => None,
        }
    }
}

impl Object {
    /// A member of an object. A null member counts as absent.
    pub fn get(&self, name: &str) -> Option<&Json> {
        self.members.iter().find(|(key, value)| key == name && !matches!(value, Json::Null)).map(|(_, value)| value)
    }
}

pub fn parse(text: &str, file: &Path) -> Result<Json> {
    let error = |line, message| MapError { file: file.to_owned(), line, message };
    let lines = object_lines(text)
        .map_err(|(limit, what)| error(None, format!("the file passes the limit of {limit} {what}; split it up")))?;
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = Lines(&mut lines.into_iter()).deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|cause| error(Some(cause.line() as u32), format!("broken JSON: {cause}")))
}

/// The line of each opening brace outside a string, which is the order in which a parser meets objects.
/// An error is a limit that the text passes, found before any value takes memory.
fn object_lines(text: &str) -> std::result::Result<Vec<u32>, (usize, &'static str)> {
    let (mut lines, mut line, mut in_string) = (Vec::new(), 1, false);
    let (mut members, mut values) = (0, 0);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\n' => line += 1,
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            _ if in_string => {}
            b'{' if lines.len() == limits::ELEMENTS => return Err((limits::ELEMENTS, "objects")),
            b'{' => lines.push(line),
            b':' if members == limits::MEMBERS => return Err((limits::MEMBERS, "members")),
            b':' => members += 1,
            b',' | b'[' if values == limits::VALUES => return Err((limits::VALUES, "values")),
            b',' | b'[' => values += 1,
            _ => {}
        }
    }
    Ok(lines)
}

/// Reads one value, and gives each object in it the next line.
struct Lines<'a>(&'a mut std::vec::IntoIter<u32>);

impl<'de> DeserializeSeed<'de> for Lines<'_> {
    type Value = Json;

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> std::result::Result<Json, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Lines<'_> {
    type Value = Json;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> std::result::Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> std::result::Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> std::result::Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> std::result::Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> std::result::Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> std::result::Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(Lines(self.0))? {
            items.push(item);
        }
        Ok(Json::Array(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> std::result::Result<Json, A::Error> {
        let mut object = Object { line: self.0.next().unwrap_or(1), members: Vec::new() };
        while let Some(key) = source.next_key()? {
            object.members.push((key, source.next_value_seed(Lines(self.0))?));
        }
        Ok(Json::Object(Box::new(object)))
    }
}
