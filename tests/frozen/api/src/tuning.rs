use crate::{Color, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[macro_export]
macro_rules! tuning {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[doc = $doc:literal])* $field:ident: $type:ty $(= $min:literal..=$max:literal)?),* $(,)?
    })*) => {$(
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
                )),*])
            }

            fn read(value: &$crate::tuning::Value) -> Self {
                Self { $($field: $crate::tuning::Tuned::read(value.field(stringify!($field)))),* }
            }
        }
    )*};
}

pub trait Tuned: Sized {
    fn schema() -> Schema;
    fn read(value: &Value) -> Self;
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Schema {
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Flag,
    Text,
    Pair(Box<Schema>),
    Color(Box<Schema>),
    List(Box<Schema>),
    Named(Box<Schema>),
    Table(Vec<Field>),
    Optional(Box<Schema>),
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub schema: Schema,
}

impl Field {
    #[doc(hidden)]
    pub fn new(name: &str, doc: &str, schema: Schema) -> Field {
        Field { name: name.trim_start_matches("r#").to_owned(), doc: doc.trim().to_owned(), schema }
    }
}

impl Schema {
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

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Flag(bool),
    Text(String),
    List(Vec<Value>),
    Table(BTreeMap<String, Value>),
    Absent,
}

impl Value {
    pub fn field(&self, name: &str) -> &Value {
        let Value::Table(table) = self else { self.unfit() };
        table.get(name.trim_start_matches("r#")).unwrap_or_else(|| self.unfit())
    }

    fn unfit(&self) -> ! {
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
tuned_numbers!(f32: false, i32: true, u32: true, u8: true);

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
