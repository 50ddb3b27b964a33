//! Writes a serde value as MessagePack: structs as maps, and a variant as its name or as a map of one entry.

use super::wire::{self, UNIT, WIDE_SIGNED, WIDE_UNSIGNED, WRAPPED_NONE};
use super::{CodecError, MAX_DEPTH};
use rmp::Marker;
use rmp::encode::{self as put, ByteBuf};
use serde::ser::{self, Serialize};
use std::any::type_name;

type Result<T = ()> = std::result::Result<T, CodecError>;

/// Writing to a `ByteBuf` cannot fail, so the results of `put` are ignored.
#[derive(Default)]
pub struct Encoder {
    out: ByteBuf,
    open: Vec<Open>,
    /// The present nesting depth, as the reader counts it.
    depth: usize,
    /// Every id is written as 0, which names nothing.
    without_ids: bool,
}

/// A list or map that is being written.
struct Open {
    /// Where to write the length, if it was not known at the start.
    patch: Option<usize>,
    items: u32,
    outer_depth: usize,
    /// Where each item begins, if the items are to be sorted.
    starts: Option<Vec<usize>>,
    /// It is the kit's `Entities`, whose ids name its own items and stay as they are.
    owns_entity_ids: bool,
}

impl Encoder {
    pub fn without_ids() -> Encoder {
        Encoder { without_ids: true, ..Encoder::default() }
    }

    /// Gives the bytes, or the error with the path of the value that was being written.
    pub fn finish(self, written: Result) -> Result<Vec<u8>> {
        let mut bytes = self.out.into_vec();
        let Err(error) = written else { return Ok(bytes) };
        self.open.iter().filter_map(|open| open.patch).for_each(|patch| bytes[patch..patch + 4].fill(u8::MAX));
        Err(error.at(&wire::path_to_end(&bytes)))
    }

    /// Begins a collection whose type has this name. A hash collection's order differs in each run, so it is sorted.
    fn collection(&mut self, type_name: &str, wide: Marker, size: (usize, Option<usize>)) -> Result {
        self.begin(None, wide, size.1.filter(|&most| most == size.0))?;
        let path = type_name.split_once('<').map_or(type_name, |(path, _)| path);
        if let Some(open) = self.open.last_mut().filter(|_| path.ends_with("::HashMap") || path.ends_with("::HashSet"))
        {
            open.starts = Some(Vec::new());
        }
        Ok(())
    }

    fn extension(&mut self, kind: u8, bytes: &[u8]) -> Result {
        let _ = put::write_ext_meta(&mut self.out, bytes.len() as u32, kind as i8);
        self.out.as_mut_vec().extend(bytes);
        Ok(())
    }

    fn is_foreign_id(&self, type_name: &str) -> bool {
        let is_owned = || self.open.iter().any(|open| open.owns_entity_ids);
        self.without_ids && (matches!(type_name, "BodyId" | "JointId") || (type_name == "EntityId" && !is_owned()))
    }

    fn name(&mut self, name: &str) {
        let _ = put::write_str(&mut self.out, name);
    }

    fn descend(&mut self) -> Result {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(CodecError::too_deep()) } else { Ok(()) }
    }

    fn variant(&mut self, name: &str) -> Result {
        let _ = put::write_map_len(&mut self.out, 1);
        self.name(name);
        self.descend()
    }

    fn begin(&mut self, variant: Option<&str>, wide: Marker, length: Option<usize>) -> Result<&mut Encoder> {
        let outer_depth = self.depth;
        variant.map_or(Ok(()), |name| self.variant(name))?;
        self.descend()?;
        let patch = length.is_none().then(|| self.position() + 1);
        match (length, wide) {
            (Some(length), Marker::Map32) => _ = put::write_map_len(&mut self.out, length as u32),
            (Some(length), _) => _ = put::write_array_len(&mut self.out, length as u32),
            (None, _) => self.out.as_mut_vec().extend([wide.to_u8(), 0, 0, 0, 0]),
        }
        self.open.push(Open { patch, items: 0, outer_depth, starts: None, owns_entity_ids: false });
        Ok(self)
    }

    fn count(&mut self) {
        let position = self.position();
        if let Some(open) = self.open.last_mut() {
            open.items += 1;
            open.starts.iter_mut().for_each(|starts| starts.push(position));
        }
    }

    fn close(&mut self) -> Result {
        let Some(Open { patch, items, outer_depth, starts, .. }) = self.open.pop() else { return Ok(()) };
        if let Some(starts @ [first, ..]) = starts.as_deref() {
            let out = self.out.as_mut_vec();
            let ends = starts[1..].iter().copied().chain([out.len()]);
            let mut sorted: Vec<_> = starts.iter().zip(ends).map(|(&start, end)| &out[start..end]).collect();
            sorted.sort_unstable();
            let sorted = sorted.concat();
            out[*first..].copy_from_slice(&sorted);
        }
        self.depth = outer_depth;
        if let Some(patch) = patch {
            self.out.as_mut_vec()[patch..patch + 4].copy_from_slice(&items.to_be_bytes());
        }
        Ok(())
    }

    /// Ends a level that is no list or map.
    fn ascend(&mut self, written: Result) -> Result {
        self.depth -= 1;
        written
    }

    fn position(&self) -> usize {
        self.out.as_slice().len()
    }

    /// `Some(x)` is written as `x`, so that a field can become optional. It leaves a mark only on `None` and `()`.
    fn wrap(&mut self, start: usize) {
        let (out, extension) = (self.out.as_mut_vec(), Marker::FixExt1.to_u8());
        if out[start..] == [Marker::Null.to_u8()] {
            out.splice(start.., [extension, WRAPPED_NONE, 1]);
        } else if out.get(start) == Some(&extension) {
            out[start + 2] += 1;
        }
    }
}

macro_rules! scalars {
    ($($method:ident $type:ty: $write:ident),*) => {$(
        fn $method(self, value: $type) -> Result {
            let _ = put::$write(&mut self.out, value.into());
            Ok(())
        }
    )*};
}

impl ser::Serializer for &mut Encoder {
    type Ok = ();
    type Error = CodecError;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    scalars!(
        serialize_bool bool: write_bool, serialize_f32 f32: write_f32, serialize_f64 f64: write_f64,
        serialize_i8 i8: write_sint, serialize_i16 i16: write_sint, serialize_i32 i32: write_sint,
        serialize_i64 i64: write_sint, serialize_u8 u8: write_uint, serialize_u16 u16: write_uint,
        serialize_u32 u32: write_uint, serialize_u64 u64: write_uint, serialize_str &str: write_str,
        serialize_bytes &[u8]: write_bin
    );

    fn serialize_u128(self, value: u128) -> Result {
        match u64::try_from(value) {
            Ok(value) => self.serialize_u64(value),
            Err(_) => self.extension(WIDE_UNSIGNED, &value.to_be_bytes()),
        }
    }

    fn serialize_i128(self, value: i128) -> Result {
        match (u128::try_from(value), i64::try_from(value)) {
            (Ok(value), _) => self.serialize_u128(value),
            (_, Ok(value)) => self.serialize_i64(value),
            _ => self.extension(WIDE_SIGNED, &value.to_be_bytes()),
        }
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Result {
        let items = items.into_iter();
        self.collection(type_name::<I>(), Marker::Array32, items.size_hint())?;
        for item in items {
            self.count();
            item.serialize(&mut *self)?;
        }
        self.close()
    }

    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(self, entries: I) -> Result {
        let entries = entries.into_iter();
        self.collection(type_name::<I>(), Marker::Map32, entries.size_hint())?;
        for (key, value) in entries {
            self.count();
            key.serialize(&mut *self)?;
            value.serialize(&mut *self)?;
        }
        self.close()
    }

    fn serialize_char(self, value: char) -> Result {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_none(self) -> Result {
        let _ = put::write_nil(&mut self.out);
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        let start = self.position();
        let written = value.serialize(&mut *self);
        self.wrap(start);
        written
    }

    fn serialize_unit(self) -> Result {
        self.extension(UNIT, &[0])
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result {
        self.name(variant);
        self.descend()?;
        self.ascend(Ok(()))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Result {
        if self.is_foreign_id(name) {
            return self.serialize_u8(0);
        }
        self.descend()?;
        let written = value.serialize(&mut *self);
        self.ascend(written)
    }

    fn serialize_newtype_variant<T>(self, _: &'static str, _: u32, variant: &'static str, value: &T) -> Result
    where
        T: Serialize + ?Sized,
    {
        self.variant(variant)?;
        let written = value.serialize(&mut *self);
        self.ascend(written)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Self> {
        self.begin(None, Marker::Array32, length)
    }

    fn serialize_tuple(self, length: usize) -> Result<Self> {
        self.serialize_seq(Some(length))
    }

    fn serialize_tuple_struct(self, _: &'static str, length: usize) -> Result<Self> {
        self.serialize_seq(Some(length))
    }

    fn serialize_tuple_variant(self, _: &'static str, _: u32, variant: &'static str, length: usize) -> Result<Self> {
        self.begin(Some(variant), Marker::Array32, Some(length))
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Self> {
        self.begin(None, Marker::Map32, length)
    }

    fn serialize_struct(self, name: &'static str, length: usize) -> Result<Self> {
        self.begin(None, Marker::Map32, Some(length))?;
        if let Some(open) = self.open.last_mut().filter(|_| self.without_ids) {
            open.owns_entity_ids = name == "Entities";
        }
        Ok(self)
    }

    fn serialize_struct_variant(self, _: &'static str, _: u32, variant: &'static str, length: usize) -> Result<Self> {
        self.begin(Some(variant), Marker::Map32, Some(length))
    }
}

macro_rules! containers {
    ($($trait:ident { $($method:tt)* })*) => {$(
        impl ser::$trait for &mut Encoder {
            type Ok = ();
            type Error = CodecError;
            containers!(@ $($method)*);
            fn end(self) -> Result {
                self.close()
            }
        }
    )*};
    (@ $item:ident $(, $value:ident)?) => {
        fn $item<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
            self.count();
            value.serialize(&mut **self)
        }
        $(fn $value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result {
            value.serialize(&mut **self)
        })?
    };
    (@) => {
        fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result {
            self.name(name);
            value.serialize(&mut **self)
        }
    };
}

containers! {
    SerializeSeq { serialize_element }
    SerializeTuple { serialize_element }
    SerializeTupleStruct { serialize_field }
    SerializeTupleVariant { serialize_field }
    SerializeMap { serialize_key, serialize_value }
    SerializeStruct {}
    SerializeStructVariant {}
}
