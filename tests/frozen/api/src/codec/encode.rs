use super::{CodecError, MAX_DEPTH, WRAPPED_NONE};
use rmp::Marker;
use rmp::encode::{self as put, ByteBuf};
use serde::ser::{self, Serialize};

type Result<T = ()> = std::result::Result<T, CodecError>;

#[derive(Default)]
pub struct Encoder {
    out: ByteBuf,
    open: Vec<Open>,
    depth: usize,
}

struct Open {
    patch: Option<usize>,
    items: u32,
    outer_depth: usize,
}

impl Encoder {
    pub fn finish(self) -> Vec<u8> {
        self.out.into_vec()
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
        self.open.push(Open { patch, items: 0, outer_depth });
        Ok(self)
    }

    fn count(&mut self) {
        if let Some(open) = self.open.last_mut() {
            open.items += 1;
        }
    }

    fn close(&mut self) -> Result {
        let Some(Open { patch, items, outer_depth }) = self.open.pop() else { return Ok(()) };
        self.depth = outer_depth;
        if let Some(patch) = patch {
            self.out.as_mut_vec()[patch..patch + 4].copy_from_slice(&items.to_be_bytes());
        }
        Ok(())
    }

    fn ascend(&mut self, written: Result) -> Result {
        self.depth -= 1;
        written
    }

    fn position(&self) -> usize {
        self.out.as_slice().len()
    }

    fn wrap(&mut self, start: usize) {
        let (out, extension) = (self.out.as_mut_vec(), Marker::FixExt1.to_u8());
        if out[start..] == [Marker::Null.to_u8()] {
            out.splice(start.., [extension, WRAPPED_NONE as u8, 1]);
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
        let _ = put::write_array_len(&mut self.out, 0);
        Ok(())
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result {
        self.name(variant);
        self.descend()?;
        self.ascend(Ok(()))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result {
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

    fn serialize_struct(self, _: &'static str, length: usize) -> Result<Self> {
        self.serialize_map(Some(length))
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
