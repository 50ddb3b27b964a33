//! The reader as serde sees it. Each generic method here is compiled for every type in a game, so each is tiny.

use super::CodecError;
use super::reader::{Fields, Reader, Refit};
use super::wire::Token;
use serde::de::{self, Deserialize, DeserializeSeed, Visitor};

type Result<T> = std::result::Result<T, CodecError>;

impl<'de> Reader<'de> {
    /// Ends a level, unless reading it failed: then the levels are the error's path.
    fn leaving<T>(&mut self, value: Result<T>) -> Result<T> {
        if value.is_ok()
            && let Err(error) = self.leave()
        {
            return Err(error);
        }
        value
    }

    /// Reads one value. If serde read it through its buffer, and it needs new fields, it is read again with them.
    pub fn value<T: Deserialize<'de>>(&mut self) -> Result<T> {
        let start = self.mark();
        let value = T::deserialize(&mut *self);
        match self.refit(&start, value.as_ref().err(), Reader::try_as::<T>) {
            Refit::Unneeded => value,
            Refit::Failed(error) => Err(error),
            Refit::Supplied => {
                let value = T::deserialize(&mut *self);
                self.leaving_refit(&start);
                value
            }
        }
    }

    fn try_as<T: Deserialize<'de>>(&mut self) -> Result<()> {
        match T::deserialize(self) {
            Ok(_) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// `?` without the conversion, which costs code in an unoptimised build.
macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let wanted = concat!("the type ", stringify!($type));
            visitor.$visit(ok!(self.whole(<$type>::MIN as i128, <$type>::MAX as i128, wanted)) as $type)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = CodecError;

    whole_numbers!(
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16, deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64, deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64
    );

    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i128(ok!(self.wide("the type i128")))
    }

    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u128(ok!(self.wide("the type u128")))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(ok!(self.flag()))
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f32(ok!(self.single()))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(ok!(self.float()))
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(ok!(self.text(" ")))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(ok!(self.text("")))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(ok!(self.text("")))
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(ok!(self.text("")))
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bytes(ok!(self.bytes()))
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bytes(ok!(self.bytes()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if ok!(self.is_some()) { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        ok!(self.unit());
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        ok!(self.drop_field());
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value> {
        ok!(self.enter_newtype());
        let value = visitor.visit_newtype_struct(&mut *self);
        self.leaving(value)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        ok!(self.enter_list());
        let value = visitor.visit_seq(Items { reader: self, fill: false });
        self.leaving(value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        ok!(self.enter_list());
        let value = visitor.visit_seq(Items { reader: self, fill: true });
        self.leaving(value)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &'static str, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, name: &'static str, fields: Fields, visitor: V) -> Result<V::Value> {
        ok!(self.enter_map(name, fields));
        let value = visitor.visit_map(Entries(self));
        self.leaving(value)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, name: &'static str, variants: Fields, visitor: V) -> Result<V::Value> {
        ok!(self.enter_variant(name, variants));
        let value = visitor.visit_enum(Entries(self));
        self.leaving(value)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let token = self.enter_untyped()?;
        let value = match token {
            Token::Nil(_) | Token::Unit(_) if self.unwrap_some(token) => visitor.visit_some(&mut *self),
            Token::Nil(_) | Token::Unit(_) => self.deserialize_unit(visitor),
            Token::Flag(_) => self.deserialize_bool(visitor),
            Token::Whole(number) if u64::try_from(number).is_ok() => self.deserialize_u64(visitor),
            Token::Whole(number) if i64::try_from(number).is_ok() => self.deserialize_i64(visitor),
            // Serde's buffer holds no 128-bit numbers. `derived::wide` reads these bytes.
            Token::Whole(_) | Token::Huge(_) => self.token_bytes().and_then(|bytes| visitor.visit_bytes(bytes)),
            Token::Float(_) => self.deserialize_f64(visitor),
            Token::Text(_) => self.deserialize_str(visitor),
            Token::Bytes(_) => self.deserialize_bytes(visitor),
            Token::List(_) => self.deserialize_seq(visitor),
            Token::Map(_) => self.deserialize_map(visitor),
        };
        self.leave_untyped();
        value
    }
}

struct Items<'r, 'de> {
    reader: &'r mut Reader<'de>,
    fill: bool,
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = CodecError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if self.reader.next_item(self.fill) { Ok(Some(ok!(seed.deserialize(&mut *self.reader)))) } else { Ok(None) }
    }

    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>> {
        if self.reader.next_item(self.fill) { Ok(Some(ok!(self.reader.value()))) } else { Ok(None) }
    }
}

/// The fields of a struct, the entries of a map, or the name and data of a variant.
struct Entries<'r, 'de>(&'r mut Reader<'de>);

impl<'de> de::MapAccess<'de> for Entries<'_, 'de> {
    type Error = CodecError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        if ok!(self.0.next_key()) { Ok(Some(ok!(seed.deserialize(&mut *self.0)))) } else { Ok(None) }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(&mut *self.0)
    }

    fn next_key<K: Deserialize<'de>>(&mut self) -> Result<Option<K>> {
        if ok!(self.0.next_key()) { Ok(Some(ok!(K::deserialize(&mut *self.0)))) } else { Ok(None) }
    }

    fn next_value<V: Deserialize<'de>>(&mut self) -> Result<V> {
        self.0.value()
    }

    fn next_entry<K: Deserialize<'de>, V: Deserialize<'de>>(&mut self) -> Result<Option<(K, V)>> {
        if ok!(self.0.next_key()) { Ok(Some((ok!(self.0.value()), ok!(self.0.value())))) } else { Ok(None) }
    }
}

impl<'de> de::EnumAccess<'de> for Entries<'_, 'de> {
    type Error = CodecError;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        Ok((ok!(seed.deserialize(&mut *self.0)), self))
    }
}

impl<'de> de::VariantAccess<'de> for Entries<'_, 'de> {
    type Error = CodecError;

    fn unit_variant(self) -> Result<()> {
        self.0.unit()
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self.0)
    }

    fn newtype_variant<T: Deserialize<'de>>(self) -> Result<T> {
        self.0.value()
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_tuple(self.0, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Fields, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self.0, "", fields, visitor)
    }
}
