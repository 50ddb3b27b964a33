//! Typed numbers that live in `assets/tuning/*.toml` and change while the game runs.
//!
//! The game declares their types and ranges with [`tuning!`](crate::tuning!). The host checks the files against
//! that [`Schema`], so a game only ever receives values that fit. The rest of this module is for the macro and the host.

use crate::{Color, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Declares structs and enums that are read from tuning files.
///
/// A field is an `f32`, `f64`, `i32`, `u32`, `u8`, `bool`, `String`, [`Vec2`] (`[x, y]`), [`Color`] (`[r, g, b]`), another
/// such struct or enum, or a `Vec`, an `Option` or a `BTreeMap` by name of any of them. An enum's variants hold no
/// data, and a file names them in snake case. A range bounds the numbers in a field and sizes their sliders. Its comment is
/// the slider's tooltip. The key of an `Option`, or of a field with `#[default(…)]`, may be left out.
/// A `BTreeMap` in the outermost struct may be a folder, `FIELD/KEY.toml`. With `#[data("words")]`, a field of the
/// outermost struct is content and not tuning: it is read from `words.toml` or `words/` in the assets, and has no sliders.
///
/// ```
/// hotsplice_api::tuning! {
///     /// Each field of the outermost struct is a file: this one reads `tuning/player.toml`.
///     pub struct Tuning {
///         player: PlayerTuning,
///     }
///     pub struct PlayerTuning {
///         /// In px/s.
///         run_speed: f32 = 0..=600,
///         #[default(1)]
///         air_jumps: u32 = 0..=3,
///         /// In the file: `aim = "eight_ways"`.
///         #[default(Aim::Free)]
///         aim: Aim,
///     }
///     #[derive(Clone, Copy, PartialEq)]
///     pub enum Aim { Free, EightWays }
/// }
/// ```
#[macro_export]
macro_rules! tuning {
    ($($(#[$meta:meta])* $vis:vis $kind:ident $name:ident { $($body:tt)* })*) => {
        $($crate::__tuning_item! { $(#[$meta])* $vis $kind $name { $($body)* } })*
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __tuning_item {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $(
            $(#[doc = $doc:literal])* $(#[default($default:expr)])? $(#[data($data:literal)])?
            $field:ident: $type:ty $(= $min:literal..=$max:literal)?
        ),* $(,)?
    }) => {
        $(#[$meta])*
        $vis struct $name {
            $($(#[doc = $doc])* pub $field: $type,)*
        }

        impl $crate::tuning::Tuned for $name {
            fn schema() -> $crate::tuning::Schema {
                $crate::tuning::Schema::Table(::std::vec![$($crate::tuning::Field::new(
                    stringify!($field),
                    concat!($($doc),*),
                    <$type as $crate::tuning::Tuned>::schema()$(.within($min as f64, $max as f64))?,
                )$(.with_default(<$type as $crate::tuning::CanDefault>::value($default)))?$(.with_data_path($data))?),*])
            }

            fn read(value: &$crate::tuning::Value) -> Self {
                Self { $($field: $crate::tuning::Tuned::read(value.field(stringify!($field)))),* }
            }
        }
    };
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::tuning::Tuned for $name {
            fn schema() -> $crate::tuning::Schema {
                $crate::tuning::Schema::Choice(::std::vec![$($crate::tuning::snake_case(stringify!($variant))),+])
            }

            fn read(value: &$crate::tuning::Value) -> Self {
                $(if *value == <Self as $crate::tuning::CanDefault>::value(Self::$variant) {
                    return Self::$variant;
                })+
                value.unfit()
            }
        }

        impl $crate::tuning::CanDefault for $name {
            type Written = Self;
            fn value(written: Self) -> $crate::tuning::Value {
                let name = match written { $(Self::$variant => stringify!($variant),)+ };
                $crate::tuning::Value::Text($crate::tuning::snake_case(name))
            }
        }
    };
}

/// A variant's name as a file has it: `EightWays` is `eight_ways`.
pub fn snake_case(variant: &str) -> String {
    let (mut name, mut follows_lower_case) = (String::new(), false);
    for letter in variant.trim_start_matches("r#").chars() {
        name.extend((letter.is_uppercase() && follows_lower_case).then_some('_'));
        name.extend(letter.to_lowercase());
        follows_lower_case = letter.is_lowercase();
    }
    name
}

/// A type whose field may have `#[default(…)]`.
pub trait CanDefault {
    /// The type of what is written in the attribute.
    type Written;
    /// The default, as a file would give it.
    fn value(written: Self::Written) -> Value;
}

macro_rules! can_default {
    ($($type:ty, |$written:ident: $written_type:ty| $value:expr;)*) => {$(
        impl CanDefault for $type {
            type Written = $written_type;
            fn value($written: $written_type) -> Value {
                $value
            }
        }
    )*};
}
can_default! {
    // Through its shortest decimal, so that 0.1 lies within a range that ends at 0.1.
    f32, |number: f32| Value::Number(number.to_string().parse().unwrap_or(f64::NAN));
    f64, |number: f64| Value::Number(number);
    i32, |number: i32| Value::Number(number.into());
    u32, |number: u32| Value::Number(number.into());
    u8, |number: u8| Value::Number(number.into());
    bool, |flag: bool| Value::Flag(flag);
    String, |text: &'static str| Value::Text(text.to_owned());
    Vec2, |pair: Vec2| Value::List([pair.x, pair.y].map(f32::value).into());
    Color, |color: Color| Value::List([color.r, color.g, color.b].map(u8::value).into());
}

impl<T: CanDefault> CanDefault for Vec<T> {
    type Written = Vec<T::Written>;
    fn value(items: Vec<T::Written>) -> Value {
        Value::List(items.into_iter().map(T::value).collect())
    }
}

/// A type that a tuning file can hold.
pub trait Tuned: Sized {
    /// What the file must hold.
    fn schema() -> Schema;
    /// Reads a value that fits the schema.
    fn read(value: &Value) -> Self;
}

/// What a tuning value may be.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Schema {
    /// A number.
    Number {
        /// The least value allowed.
        min: f64,
        /// The greatest value allowed.
        max: f64,
        /// Whether fractions are refused.
        whole: bool,
    },
    /// `true` or `false`.
    Flag,
    /// A string.
    Text,
    /// One of these strings.
    Choice(Vec<String>),
    /// An array of exactly two.
    Pair(Box<Schema>),
    /// An array of red, green and blue.
    Color(Box<Schema>),
    /// An array of any length.
    List(Box<Schema>),
    /// A table with any keys.
    Named(Box<Schema>),
    /// A table with exactly these keys.
    Table(Vec<Field>),
    /// A key that may be left out.
    Optional(Box<Schema>),
}

/// One key of a table.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Field {
    /// The key.
    pub name: String,
    /// The field's doc comment in the source.
    pub doc: String,
    /// What the field may hold.
    pub schema: Schema,
    /// Its value when its key is left out.
    pub default: Option<Value>,
    /// The path of its file or folder among the assets, without `.toml`, if that is not under `tuning/`.
    pub data_path: Option<String>,
}

impl Field {
    #[doc(hidden)]
    pub fn new(name: &str, doc: &str, schema: Schema) -> Field {
        let (name, doc) = (name.trim_start_matches("r#").to_owned(), doc.trim().to_owned());
        Field { name, doc, schema, default: None, data_path: None }
    }

    #[doc(hidden)]
    pub fn with_data_path(self, path: &str) -> Field {
        Field { data_path: Some(path.trim_end_matches('/').trim_end_matches(".toml").to_owned()), ..self }
    }

    #[doc(hidden)]
    pub fn with_default(self, default: Value) -> Field {
        Field { default: Some(default), ..self }
    }
}

impl Schema {
    /// The same schema, with a range for its numbers.
    pub fn within(self, least: f64, greatest: f64) -> Schema {
        match self {
            Schema::Number { min, max, whole } => Schema::Number { min: min.max(least), max: max.min(greatest), whole },
            Schema::Pair(item) => Schema::Pair(Box::new(item.within(least, greatest))),
            Schema::List(item) => Schema::List(Box::new(item.within(least, greatest))),
            Schema::Named(item) => Schema::Named(Box::new(item.within(least, greatest))),
            Schema::Optional(item) => Schema::Optional(Box::new(item.within(least, greatest))),
            other => other,
        }
    }
}

/// A tuning value.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Value {
    /// A number, whole or not.
    Number(f64),
    /// `true` or `false`.
    Flag(bool),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// A table.
    Table(BTreeMap<String, Value>),
    /// An optional key that was left out.
    Absent,
}

impl Value {
    /// The value under a key. It panics if there is none, which the host's check rules out.
    pub fn field(&self, name: &str) -> &Value {
        let Value::Table(table) = self else { self.unfit() };
        table.get(name.trim_start_matches("r#")).unwrap_or_else(|| self.unfit())
    }

    #[doc(hidden)]
    pub fn unfit(&self) -> ! {
        panic!("the tuning value {self:?} does not fit its schema")
    }
}

macro_rules! tuned_numbers {
    ($($type:ty: $whole:literal),*) => {$(
        impl Tuned for $type {
            fn schema() -> Schema {
                Schema::Number { min: <$type>::MIN as f64, max: <$type>::MAX as f64, whole: $whole }
            }
            fn read(value: &Value) -> $type {
                if let Value::Number(number) = value { *number as $type } else { value.unfit() }
            }
        }
    )*};
}
tuned_numbers!(f32: false, f64: false, i32: true, u32: true, u8: true);

impl Tuned for bool {
    fn schema() -> Schema {
        Schema::Flag
    }
    fn read(value: &Value) -> bool {
        if let Value::Flag(flag) = value { *flag } else { value.unfit() }
    }
}

impl Tuned for String {
    fn schema() -> Schema {
        Schema::Text
    }
    fn read(value: &Value) -> String {
        if let Value::Text(text) = value { text.clone() } else { value.unfit() }
    }
}

impl Tuned for Vec2 {
    fn schema() -> Schema {
        Schema::Pair(Box::new(f32::schema()))
    }
    fn read(value: &Value) -> Vec2 {
        if let [x, y] = Vec::read(value)[..] { vec2(x, y) } else { value.unfit() }
    }
}

impl Tuned for Color {
    fn schema() -> Schema {
        Schema::Color(Box::new(u8::schema()))
    }
    fn read(value: &Value) -> Color {
        if let [r, g, b] = Vec::read(value)[..] { Color { r, g, b, a: 255 } } else { value.unfit() }
    }
}

impl<T: Tuned> Tuned for Vec<T> {
    fn schema() -> Schema {
        Schema::List(Box::new(T::schema()))
    }
    fn read(value: &Value) -> Vec<T> {
        if let Value::List(items) = value { items.iter().map(T::read).collect() } else { value.unfit() }
    }
}

impl<T: Tuned> Tuned for BTreeMap<String, T> {
    fn schema() -> Schema {
        Schema::Named(Box::new(T::schema()))
    }
    fn read(value: &Value) -> BTreeMap<String, T> {
        let Value::Table(table) = value else { value.unfit() };
        table.iter().map(|(name, item)| (name.clone(), T::read(item))).collect()
    }
}

impl<T: Tuned> Tuned for Option<T> {
    fn schema() -> Schema {
        Schema::Optional(Box::new(T::schema()))
    }
    fn read(value: &Value) -> Option<T> {
        if let Value::Absent = value { None } else { Some(T::read(value)) }
    }
}

impl Tuned for () {
    fn schema() -> Schema {
        Schema::Table(Vec::new())
    }
    fn read(_: &Value) {}
}
