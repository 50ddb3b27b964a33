//! Walks encoded data beside the type that reads it, and supplies what the data lacks.
//!
//! Serde reveals that a field has no default only by failing. So a failure teaches the reader that one field, and
//! the read starts again.

use super::wire::{self, Token};
use super::{CodecError, MAX_DEPTH, Notes};
use std::fmt::Write;

type Result<T = ()> = std::result::Result<T, CodecError>;
pub type Fields = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Data,
    Fresh,
    /// There are no bytes: every value read is the zero of its type.
    Blank,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    None,
    Name(&'a str),
    Index(usize),
    Key(&'a [u8]),
}

/// A list, map, struct or variant that is being read.
struct Level<'a> {
    step: Step<'a>,
    /// Items still in the data.
    left: usize,
    /// For a struct: its fields, its bytes, and how far through `Reader::required` it has looked.
    fields: Fields,
    bytes: &'a [u8],
    checked: usize,
    /// Where to go on after a value that was supplied.
    resume: Option<(&'a [u8], Source)>,
}

pub struct Reader<'a> {
    data: &'a [u8],
    fresh: &'a [u8],
    rest: &'a [u8],
    source: Source,
    levels: Vec<Level<'a>>,
    /// The field or variant name that serde asks for next.
    name: Option<&'a str>,
    /// How many `Some`s of a wrapped `None` have been read.
    unwrapped: u8,
    /// The fields that were found to have no default.
    required: Vec<(Fields, &'static str)>,
    notes: Notes,
}

impl<'a> Reader<'a> {
    pub fn new(data: &'a [u8], fresh: &'a [u8]) -> Reader<'a> {
        let (levels, required, notes) = Default::default();
        Reader { data, fresh, rest: data, source: Source::Data, levels, name: None, unwrapped: 0, required, notes }
    }

    pub fn finish(self) -> Result<Notes> {
        if self.rest.is_empty() { Ok(self.notes) } else { Err(CodecError::new("data follows the value".to_owned())) }
    }

    /// Learns a missing field and starts again, or gives the error back with its path.
    pub fn retry(&mut self, error: CodecError) -> Result {
        if let (Some(field), Some(level)) = (error.0.missing_field, self.levels.last())
            && level.fields.contains(&field)
            && !self.required.iter().any(|&(fields, name)| std::ptr::eq(fields, level.fields) && name == field)
        {
            self.required.push((level.fields, field));
            *self = Reader { required: std::mem::take(&mut self.required), ..Reader::new(self.data, self.fresh) };
            return Ok(());
        }
        let mut path = String::new();
        for level in &self.levels {
            let _ = match level.step {
                Step::None => Ok(()),
                Step::Name(name) => write!(path, "{}{name}", if path.is_empty() { "" } else { "." }),
                Step::Index(index) => write!(path, "[{index}]"),
                Step::Key(mut key) => write!(path, "[{}]", wire::token(&mut key).unwrap_or(Token::Nil(0))),
            };
        }
        Err(if path.is_empty() { error } else { CodecError::new(format!("`{path}`: {error}")) })
    }

    pub fn token(&mut self, blank: Token<'a>) -> Result<Token<'a>> {
        match self.name.take() {
            Some(name) => Ok(Token::Text(name)),
            None if self.source == Source::Blank => Ok(blank),
            None => wire::token(&mut self.rest),
        }
    }

    pub fn peek(&self) -> Result<Token<'a>> {
        match self.name {
            Some(name) => Ok(Token::Text(name)),
            None if self.source == Source::Blank => Ok(Token::Nil(0)),
            None => wire::token(&mut { self.rest }),
        }
    }

    pub fn flag(&mut self) -> Result<bool> {
        match self.token(Token::Flag(false))? {
            Token::Flag(flag) => Ok(flag),
            other => Err(mismatch(other, "a bool")),
        }
    }

    pub fn whole(&mut self, min: i128, max: i128, wanted: &str) -> Result<i128> {
        let token = self.token(Token::Whole(0))?;
        let number = match token {
            Token::Whole(number) => number,
            Token::Float(number) if number.fract() == 0.0 => number as i128,
            other => return Err(mismatch(other, wanted)),
        };
        if (min..=max).contains(&number) { Ok(number) } else { Err(mismatch(token, wanted)) }
    }

    pub fn float(&mut self) -> Result<f64> {
        match self.token(Token::Whole(0))? {
            Token::Float(number) => Ok(number),
            Token::Whole(number) => Ok(number as f64),
            other => Err(mismatch(other, "a number")),
        }
    }

    pub fn single(&mut self) -> Result<f32> {
        let number = self.float()?;
        let fits = (number as f32).is_finite() || !number.is_finite();
        if fits { Ok(number as f32) } else { Err(mismatch(Token::Float(number), "the type f32")) }
    }

    pub fn text(&mut self, blank: &'static str) -> Result<&'a str> {
        if let Some(name) = self.name.take() {
            return Ok(name);
        }
        match self.token(Token::Text(blank))? {
            Token::Text(text) => Ok(text),
            other => Err(mismatch(other, "a string")),
        }
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        match self.token(Token::Bytes(&[]))? {
            Token::Bytes(bytes) => Ok(bytes),
            other => Err(mismatch(other, "bytes")),
        }
    }

    pub fn is_some(&mut self) -> Result<bool> {
        match self.peek()? {
            Token::Nil(wraps) if wraps > self.unwrapped => self.unwrapped += 1,
            Token::Nil(_) => {
                self.unwrapped = 0;
                return self.token(Token::Nil(0)).map(|_| false);
            }
            _ => {}
        }
        Ok(true)
    }

    pub fn skip(&mut self) -> Result {
        if self.source == Source::Blank { Ok(()) } else { wire::skip(&mut self.rest) }
    }

    pub fn drop_field(&mut self) -> Result {
        if let Some(Level { step: Step::Name(name), .. }) = self.levels.last()
            && !self.notes.dropped.contains(*name)
        {
            self.notes.dropped.insert((*name).to_owned());
        }
        self.skip()
    }

    /// The fresh state was made in a physics world of its own, so its ids must not come into this one.
    pub fn enter_newtype(&mut self, name: &str) -> Result {
        self.enter(0)?;
        if self.source == Source::Fresh && matches!(name, "BodyId" | "JointId") {
            self.skip()?;
            self.supply(None);
        }
        Ok(())
    }

    pub fn enter_list(&mut self) -> Result {
        match self.token(Token::List(0))? {
            Token::List(length) => self.enter(length),
            other => Err(mismatch(other, "a list")),
        }
    }

    pub fn enter_map(&mut self, fields: Fields) -> Result {
        let bytes = if self.source == Source::Blank { &[] } else { self.rest };
        match self.token(Token::Map(0))? {
            // A unit struct that has gained fields.
            Token::List(0) if !fields.is_empty() => self.enter(0)?,
            Token::Map(length) => self.enter(length)?,
            other => return Err(mismatch(other, if fields.is_empty() { "a map" } else { "a struct" })),
        }
        (self.level().fields, self.level().bytes) = (fields, bytes);
        Ok(())
    }

    /// Reads a variant's name. A variant that was stored without data gets blank data.
    pub fn enter_variant(&mut self, variants: Fields) -> Result {
        let (name, has_data) = match self.token(Token::Text(variants.first().unwrap_or(&"")))? {
            Token::Text(name) => (name, false),
            Token::Map(1) => (self.text("")?, true),
            other => return Err(mismatch(other, "an enum")),
        };
        self.enter(0)?;
        self.name = Some(name);
        if variants.contains(&name) {
            self.level().step = Step::Name(name);
        }
        if !has_data {
            self.supply(None);
        }
        Ok(())
    }

    /// Ends the innermost level. Items that its reader had no place for are dropped.
    pub fn leave(&mut self) -> Result {
        self.resume();
        for _ in 0..self.level().left {
            self.skip()?;
        }
        self.levels.pop();
        Ok(())
    }

    /// Moves to a list's next item. A tuple or array that has grown gets blank items.
    pub fn next_item(&mut self, fill: bool) -> bool {
        self.resume();
        let level = self.level();
        level.step = Step::Index(if let Step::Index(index) = level.step { index + 1 } else { 0 });
        if level.left > 0 {
            level.left -= 1;
            return true;
        }
        if fill {
            self.supply(None);
        }
        fill
    }

    /// Moves to the next key of a map, or the next field of a struct.
    pub fn next_key(&mut self) -> Result<bool> {
        self.resume();
        if self.level().left == 0 {
            return Ok(self.next_required());
        }
        self.level().left -= 1;
        self.level().step = if self.level().fields.is_empty() {
            Step::Key(self.rest)
        } else {
            // Unless the type has changed, the fields come in its order.
            let (fields, left) = (self.level().fields, self.level().left);
            let name = match fields.get(fields.len().wrapping_sub(left + 1)) {
                Some(expected) if wire::take_if_text(&mut self.rest, expected) => expected,
                _ => self.text("")?,
            };
            self.name = Some(name);
            Step::Name(name)
        };
        Ok(true)
    }

    fn next_required(&mut self) -> bool {
        self.level().step = Step::None;
        while let Some(&(fields, name)) = self.required.get(self.levels[self.levels.len() - 1].checked) {
            let level = self.level();
            level.checked += 1;
            if std::ptr::eq(fields, level.fields) && wire::field(level.bytes, name).is_none() {
                level.step = Step::Name(name);
                self.name = Some(name);
                let fresh = self.fresh_value();
                self.supply(fresh);
                return true;
            }
        }
        false
    }

    fn fresh_value(&mut self) -> Option<&'a [u8]> {
        if self.levels.iter().any(|level| matches!(level.step, Step::Index(_) | Step::Key(_))) {
            return None;
        }
        self.notes.wanted_fresh = true;
        self.levels.iter().try_fold(self.fresh, |bytes, level| match level.step {
            Step::Name(name) => wire::field(bytes, name),
            _ => Some(bytes),
        })
    }

    /// Makes the next value come from these bytes, or be blank.
    fn supply(&mut self, fresh: Option<&'a [u8]>) {
        self.level().resume = Some((self.rest, self.source));
        (self.rest, self.source) = fresh.map_or((&[][..], Source::Blank), |bytes| (bytes, Source::Fresh));
    }

    fn resume(&mut self) {
        if let Some((rest, source)) = self.level().resume.take() {
            (self.rest, self.source) = (rest, source);
        }
    }

    fn enter(&mut self, left: usize) -> Result {
        if self.levels.len() == MAX_DEPTH {
            return Err(CodecError::too_deep());
        }
        self.levels.push(Level { step: Step::None, left, fields: &[], bytes: &[], checked: 0, resume: None });
        Ok(())
    }

    fn level(&mut self) -> &mut Level<'a> {
        self.levels.last_mut().expect("serde reads items only inside a container")
    }
}

fn mismatch(found: Token, wanted: &str) -> CodecError {
    CodecError::new(format!("found {found}, where the code needs {wanted}"))
}
