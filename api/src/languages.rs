//! A game's words in the player's language, from the Fluent files `lang/LANGUAGE/*.ftl`.

use crate::View;
use crate::boundary::Str;

/// The value of a message's variable. Make one from a number or a `&str` with `into`.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    /// A number, by which a message can choose a plural form.
    Number(f64),
    /// A text.
    Text(Str<'a>),
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Argument<'a> {
        Argument::Text(text.into())
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Argument<'a> {
        text.as_str().into()
    }
}

impl From<f32> for Argument<'_> {
    /// Through its shortest decimal, so that 0.1 is not written as 0.10000000149.
    fn from(number: f32) -> Self {
        Argument::Number(number.to_string().parse().unwrap_or(f64::NAN))
    }
}

macro_rules! from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument<'_> {
            fn from(number: $type) -> Self {
                Argument::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i32, i64, f64);

impl View<'_> {
    /// The game's languages, which are the folders of `lang/`. The first is the source language: `en` if it is there.
    pub fn languages(&self) -> Vec<String> {
        self.host().languages()
    }

    /// The one of [`languages`](Self::languages) that best suits the setting `language`. In a window that setting begins
    /// as the system's language. Online, [`Game::tick`](crate::Game::tick) gets the source language.
    pub fn language(&self) -> String {
        self.host().language()
    }

    /// A message in the player's [`language`](Self::language), or else in the source language. An id that neither has
    /// is returned as it is, and reported once.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas, lives: u32) {
    /// let text = canvas.translate("lives-left", &[("count", lives.into())]);
    /// canvas.text(&text, vec2(8.0, 8.0), Color::WHITE);
    /// # }
    /// ```
    pub fn translate(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.message(None, id, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// A message in the language that best suits `language`, or else in the source language, if either has it.
    pub fn translate_to(&self, language: &str, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        self.message(Some(language), id, arguments)
    }

    /// The ids of the source language's messages, in order, for a game's own `check`.
    pub fn message_ids(&self) -> Vec<String> {
        self.host().message_ids()
    }

    fn message(&self, language: Option<&str>, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let (names, values): (Vec<_>, Vec<_>) = arguments.iter().map(|&(name, value)| (Str::from(name), value)).unzip();
        self.host().translate(language, id, &names, &values)
    }
}
