//! Walks encoded data beside the type that reads it, and supplies what the data lacks.
//!
//! Serde reveals that a field has no default only by failing. So a failure teaches the reader that one field, and
//! the read starts again.

mod refit;

pub use refit::{Care, Refit, Scratch};

use super::error::Complaint;
use super::wire::{self, Token};
use super::{CodecError, MAX_DEPTH, Notes, buffered, derived};
use std::fmt::Write;

type Result<T = ()> = std::result::Result<T, CodecError>;
pub type Fields = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
enum Supply {
    Bytes,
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
    /// For a struct or a variant: the name of its type, and of the variant.
    owner: (&'static str, &'a str),
    /// For a struct: its fields, its bytes, and how far through `Reader::required` it has looked.
    fields: Fields,
    bytes: &'a [u8],
    checked: usize,
    /// Where to go on after a value that was supplied.
    resume: Option<(&'a [u8], Supply)>,
}

/// A field that was found to have no `#[serde(default)]`.
#[derive(Clone, Copy)]
struct Required<'a> {
    owner: (&'static str, &'a str),
    fields: Fields,
    name: &'static str,
    /// The `Default` of its type.
    default: Option<&'a [u8]>,
}

impl Required<'_> {
    fn belongs_to(&self, level: &Level) -> bool {
        std::ptr::eq(self.fields, level.fields) && self.owner == level.owner
    }
}

pub struct Reader<'a> {
    data: &'a [u8],
    fresh: &'a [u8],
    rest: &'a [u8],
    supply_kind: Supply,
    levels: Vec<Level<'a>>,
    /// The field or variant name that serde asks for next.
    name: Option<&'a str>,
    /// How many `Some`s around a `None` or a `()` have been read.
    unwrapped: u8,
    required: Vec<Required<'a>>,
    notes: Notes,
    care: Care,
    scratch: &'a Scratch,
    /// How many values are being read without a type, one inside the other.
    untyped_depth: usize,
    /// How many values were read without a type and have not been refitted.
    untyped_reads: usize,
}

impl<'a> Reader<'a> {
    pub fn new(data: &'a [u8], fresh: &'a [u8], care: Care, scratch: &'a Scratch) -> Reader<'a> {
        Reader {
            data,
            fresh,
            rest: data,
            supply_kind: Supply::Bytes,
            levels: Vec::new(),
            name: None,
            unwrapped: 0,
            required: Vec::new(),
            notes: Notes::default(),
            care,
            scratch,
            untyped_depth: 0,
            untyped_reads: 0,
        }
    }

    /// Gives the notes, and whether serde buffered a value that has not been refitted.
    pub fn finish(self) -> Result<(Notes, bool)> {
        if !self.rest.is_empty() {
            return Err(CodecError::new("data follows the value".to_owned()));
        }
        let lossy = self.notes.lossy || buffered::has_unknown_tag(self.data);
        Ok((
            Notes { lossy, aliases: derived::aliases().collect(), hazards: derived::hazards().collect(), ..self.notes },
            self.untyped_reads > 0,
        ))
    }

    /// The field that `error` misses, if it is one that the innermost struct can be given in another attempt.
    fn learnable(&self, error: &CodecError) -> Option<&'static str> {
        let (field, level) = (error.missing()?, self.levels.last()?);
        let is_known = self.required.iter().any(|it| it.name == field && it.belongs_to(level));
        // With a step, the error came from inside one of the struct's fields.
        (matches!(level.step, Step::None) && level.fields.contains(&field) && !is_known).then_some(field)
    }

    /// Learns a missing field from an error and starts again, or says that it cannot.
    pub fn learn(&mut self, error: &CodecError) -> bool {
        let Some(name) = self.learnable(error) else { return false };
        let Level { owner, fields, .. } = *self.level();
        let default = derived::default_of(name, |type_name, variant| (type_name, variant) == owner);
        let mut required = std::mem::take(&mut self.required);
        required.push(Required { owner, fields, name, default: default.map(|bytes| self.scratch.keep(bytes)) });
        *self = Reader { required, ..Reader::new(self.data, self.fresh, self.care, self.scratch) };
        true
    }

    /// The path of the value that is being read.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for level in &self.levels {
            let _ = match level.step {
                Step::None => Ok(()),
                Step::Name(name) => write!(path, "{}{name}", if path.is_empty() { "" } else { "." }),
                Step::Index(index) => write!(path, "[{index}]"),
                Step::Key(mut key) => write!(path, "[{}]", wire::token(&mut key).unwrap_or(Token::Nil(0))),
            };
        }
        path
    }

    /// Begins a value whose type serde does not say, and gives its first token.
    pub fn enter_untyped(&mut self) -> Result<Token<'a>> {
        let token = self.peek()?;
        self.untyped_depth += 1;
        self.untyped_reads += 1;
        Ok(token)
    }

    pub fn leave_untyped(&mut self) {
        self.untyped_depth -= 1;
    }

    /// The next token as it is written.
    pub fn token_bytes(&mut self) -> Result<&'a [u8]> {
        let start = self.rest;
        wire::token(&mut self.rest)?;
        Ok(&start[..start.len() - self.rest.len()])
    }

    pub fn token(&mut self, blank: Token<'a>) -> Result<Token<'a>> {
        match self.name.take() {
            Some(name) => Ok(Token::Text(name)),
            None if self.supply_kind == Supply::Blank => Ok(blank),
            None => match wire::token(&mut self.rest) {
                Ok(Token::Bytes(buffered::BLANK)) => Ok(blank),
                other => other,
            },
        }
    }

    pub fn peek(&self) -> Result<Token<'a>> {
        match self.name {
            Some(name) => Ok(Token::Text(name)),
            None if self.supply_kind == Supply::Blank => Ok(Token::Nil(0)),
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

    /// A 128-bit number. Decimal text will do, which is how `drive` and the overlay give one.
    pub fn wide<T: std::str::FromStr>(&mut self, wanted: &str) -> Result<T> {
        let token = self.token(Token::Whole(0))?;
        let digits = match token {
            Token::Text(digits) => digits.to_owned(),
            Token::Float(number) => number.to_string(),
            other => other.to_string(),
        };
        digits.parse().map_err(|_| mismatch(token, wanted))
    }

    pub fn float(&mut self) -> Result<f64> {
        match self.token(Token::Whole(0))? {
            Token::Float(number) => Ok(number),
            Token::Whole(number) => {
                self.notes.lossy |= number as f64 as i128 != number;
                Ok(number as f64)
            }
            other => Err(mismatch(other, "a number")),
        }
    }

    pub fn single(&mut self) -> Result<f32> {
        let number = self.float()?;
        self.notes.lossy |= f64::from(number as f32) != number && !number.is_nan();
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

    /// Passes one of the `Some`s that are marked on a `None` or a `()`, if any is left.
    pub fn unwrap_some(&mut self, token: Token) -> bool {
        let is_wrapped = matches!(token, Token::Nil(wraps) | Token::Unit(wraps) if wraps > self.unwrapped);
        self.unwrapped = if is_wrapped { self.unwrapped + 1 } else { 0 };
        is_wrapped
    }

    pub fn is_some(&mut self) -> Result<bool> {
        match self.peek()? {
            token @ Token::Nil(_) if !self.unwrap_some(token) => self.token(Token::Nil(0)).map(|_| false),
            _ => Ok(true),
        }
    }

    fn skip(&mut self) -> Result {
        if self.supply_kind == Supply::Blank { Ok(()) } else { wire::skip(&mut self.rest) }
    }

    /// Passes over a value for which the type has no data.
    pub fn unit(&mut self) -> Result {
        self.notes.lossy |= !matches!(self.peek()?, Token::Nil(_) | Token::Unit(_) | Token::List(0) | Token::Map(0));
        self.skip()
    }

    pub fn drop_field(&mut self) -> Result {
        let name = match self.levels.last().map(|level| level.step) {
            Some(Step::Name(name)) => Some(name),
            Some(Step::Key(mut key)) => {
                if let Ok(Token::Text(name)) = wire::token(&mut key) {
                    Some(name)
                } else {
                    None
                }
            }
            _ => None,
        };
        match name {
            Some(name) if self.notes.dropped.contains(name) => {}
            Some(name) => _ = self.notes.dropped.insert(name.to_owned()),
            None => self.notes.lossy = true,
        }
        self.skip()
    }

    pub fn enter_newtype(&mut self) -> Result {
        self.enter(0)
    }

    pub fn enter_list(&mut self) -> Result {
        match self.token(Token::List(0))? {
            Token::List(length) => self.enter(length),
            other => Err(mismatch(other, "a list")),
        }
    }

    /// A struct variant has no `name`, and belongs to the enum around it.
    pub fn enter_map(&mut self, name: &'static str, fields: Fields) -> Result {
        let bytes = if self.supply_kind == Supply::Blank { &[] } else { self.rest };
        let owner = self.levels.last().filter(|_| name.is_empty()).map_or((name, ""), |variant| variant.owner);
        match self.token(Token::Map(0))? {
            // A unit struct that has gained fields.
            Token::Unit(_) | Token::List(0) if !fields.is_empty() => self.enter(0)?,
            Token::Map(length) => self.enter(length)?,
            other => return Err(mismatch(other, if fields.is_empty() { "a map" } else { "a struct" })),
        }
        (self.level().owner, self.level().fields, self.level().bytes) = (owner, fields, bytes);
        Ok(())
    }

    /// Reads a variant's name. A variant that was stored without data gets blank data.
    pub fn enter_variant(&mut self, type_name: &'static str, variants: Fields) -> Result {
        let (name, has_data) = match self.token(Token::Text(variants.first().unwrap_or(&"")))? {
            Token::Text(name) => (name, false),
            Token::Map(1) => (self.text("")?, true),
            other => return Err(mismatch(other, "an enum")),
        };
        self.enter(0)?;
        self.name = Some(name);
        self.level().owner = (type_name, name);
        if variants.contains(&name) {
            self.level().step = Step::Name(name);
        } else {
            // Unless this is an error, a `#[serde(other)]` variant takes its place.
            self.notes.lossy = true;
        }
        if !has_data {
            self.supply(None);
        }
        Ok(())
    }

    /// Ends the innermost level. Items that its reader had no place for are dropped.
    pub fn leave(&mut self) -> Result {
        self.resume();
        self.notes.lossy |= self.level().left > 0;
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
        while let Some(&required) = self.required.get(self.levels[self.levels.len() - 1].checked) {
            let (level, name) = (self.level(), required.name);
            level.checked += 1;
            if required.belongs_to(level) && wire::field(level.bytes, name).is_none() {
                level.step = Step::Name(name);
                self.name = Some(name);
                self.notes.wanted_fresh |= !self.is_in_collection();
                self.supply(self.fresh_value().or(required.default));
                return true;
            }
        }
        false
    }

    fn is_in_collection(&self) -> bool {
        self.levels.iter().any(|level| matches!(level.step, Step::Index(_) | Step::Key(_)))
    }

    /// The bytes from the present value's twin in the fresh state onwards. An item of a collection has no twin.
    fn fresh_value(&self) -> Option<&'a [u8]> {
        let twin = self.levels.iter().try_fold(self.fresh, |bytes, level| match level.step {
            Step::None => Some(bytes),
            Step::Name(name) => wire::field(bytes, name),
            Step::Index(_) | Step::Key(_) => None,
        });
        twin.filter(|bytes| !bytes.is_empty())
    }

    /// Makes the next value come from these bytes, or be blank.
    fn supply(&mut self, value: Option<&'a [u8]>) {
        self.level().resume = Some((self.rest, self.supply_kind));
        (self.rest, self.supply_kind) = value.map_or((&[][..], Supply::Blank), |bytes| (bytes, Supply::Bytes));
    }

    fn resume(&mut self) {
        if let Some((rest, supply_kind)) = self.level().resume.take() {
            (self.rest, self.supply_kind) = (rest, supply_kind);
        }
    }

    fn enter(&mut self, left: usize) -> Result {
        if self.levels.len() == MAX_DEPTH {
            return Err(CodecError::too_deep());
        }
        self.levels.push(Level {
            step: Step::None,
            left,
            owner: ("", ""),
            fields: &[],
            bytes: &[],
            checked: 0,
            resume: None,
        });
        Ok(())
    }

    fn level(&mut self) -> &mut Level<'a> {
        self.levels.last_mut().expect("serde reads items only inside a container")
    }
}

fn mismatch(found: Token, wanted: &str) -> CodecError {
    CodecError::recorded(format!("found {found}, where the code needs {wanted}"), || match found {
        Token::Bytes(bytes) => Complaint::Bytes(bytes.to_vec(), buffered::ANY_TYPED_READ.to_owned()),
        _ => Complaint::Other,
    })
}
