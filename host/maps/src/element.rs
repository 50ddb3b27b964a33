//! The tree that XML and JSON files both become, named as in the XML format, and typed access to its attributes.

use crate::error::{MapError, Result, quoted};
use crate::limits;
use hotsplice_api::{Color, Vec2, vec2};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    pub file: Arc<Path>,
    pub line: u32,
}

impl Element {
    pub fn new(tag: &str, file: &Arc<Path>, line: u32) -> Element {
        let (attributes, children, text) = Default::default();
        Element { tag: tag.to_owned(), attributes, children, text, file: file.clone(), line }
    }

    pub fn error(&self, message: impl Into<String>) -> MapError {
        MapError { file: self.file.to_path_buf(), line: Some(self.line), message: message.into() }
    }

    pub fn child(&self, tag: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// A warning for each child whose tag is not among `known`.
    pub fn strangers<'a>(&'a self, known: &'a [&str]) -> impl Iterator<Item = MapError> {
        self.children.iter().filter(|child| !known.contains(&child.tag.as_str())).map(|child| {
            child.error(format!("{} is no part of a {} and has no effect; remove it", quoted(&child.tag), self.tag))
        })
    }

    /// An attribute as it is written, even if empty.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// An attribute. Tiled treats an empty one as absent.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.raw(name).filter(|value| !value.is_empty())
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default()
    }

    /// Tiled 1.9 writes `class` on tiles and objects, where the versions before and after it write `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or_else(|| self.get("type"))
    }

    /// The attribute as `parse` reads it, or an error saying that it should be `expected`.
    fn parsed<T>(&self, name: &str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let wrong = || self.error(format!("the {}'s {name} is {}, but must be {expected}", self.tag, quoted(value)));
        parse(value.trim()).map(Some).ok_or_else(wrong)
    }

    pub fn required<T>(&self, name: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.error(format!("the {} has no {name}", self.tag)))
    }

    pub fn count(&self, name: &str) -> Result<Option<u32>> {
        self.parsed(name, "a whole number from 0 to 4294967295", |value| value.parse().ok())
    }

    pub fn required_count(&self, name: &str) -> Result<u32> {
        self.required(name, self.count(name)?)
    }

    pub fn integer(&self, name: &str) -> Result<Option<i32>> {
        self.parsed(name, "a whole number", |value| value.parse().ok())
    }

    pub fn number(&self, name: &str) -> Result<Option<f32>> {
        self.parsed(name, "a number within the limit of 16777216 either way", parse_number)
    }

    /// Two attributes as a point, each `default` if absent.
    pub fn pair(&self, x: &str, y: &str, default: f32) -> Result<Vec2> {
        Ok(vec2(self.number(x)?.unwrap_or(default), self.number(y)?.unwrap_or(default)))
    }

    /// `tilewidth` and `tileheight`.
    pub fn tile_size(&self) -> Result<[u32; 2]> {
        let side = |name| {
            let parse = |value: &str| value.parse().ok().filter(|side| (1..=limits::IMAGE_SIDE_PX).contains(side));
            self.required(name, self.parsed(name, &format!("from 1 to the limit of {}", limits::IMAGE_SIDE_PX), parse)?)
        };
        Ok([side("tilewidth")?, side("tileheight")?])
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        self.parsed(name, "0, 1, false or true", parse_flag)
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        self.parsed(name, "#RRGGBB or #AARRGGBB", parse_color)
    }

    /// The meaning of an attribute that is one of a few words. The first is the default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T> {
        let Some(value) = self.get(name) else { return Ok(choices[0].1) };
        choices.iter().find(|(word, _)| *word == value).map(|(_, meaning)| *meaning).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
            self.error(format!("the {name} {} is not supported; use {}", quoted(value), words.join(" or ")))
        })
    }
}

pub fn parse_number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.abs() <= limits::REACH_PX)
}

pub fn parse_flag(text: &str) -> Option<bool> {
    match text {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

pub fn parse_color(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let [a, r, g, b] = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?.to_be_bytes();
    match digits.len() {
        6 => Some(Color { r, g, b, a: 255 }),
        8 => Some(Color { r, g, b, a }),
        _ => None,
    }
}
