//! What the prelude's `Deserialize` derive calls. A game never names anything here.

use super::wire;
use serde::de::{self, Visitor};
use std::{cell::RefCell, fmt, marker::PhantomData, mem::ManuallyDrop};

pub use hotsplice_derive::erase;
pub use serde::Deserialize as SerdeDeserialize;
pub use serde::de::{Deserialize, Deserializer};

/// Why a field may keep a game from replaying exactly.
#[derive(serde::Serialize, serde::Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hazard {
    /// Nothing is known against it.
    None,
    /// It has `#[serde(skip)]`, so a snapshot lacks it.
    Skipped,
    /// It holds an `Rc` or an `Arc`, and a snapshot does not keep which handles share a value.
    Shared,
    /// It holds a `HashMap` or a `HashSet`, whose order differs from run to run.
    HashOrder,
}

/// For each field of note: its variant, or `""` in a struct, its name, its hazard and its aliases.
type FieldNotes = &'static [(&'static str, &'static str, Hazard, &'static [&'static str])];

/// A type that has been entered during the present read.
#[derive(Clone, Copy)]
struct Announced {
    name: &'static str,
    fields: FieldNotes,
    /// Gives the encoded `Default` of the type of `fields[index]`.
    default: fn(usize) -> Option<Vec<u8>>,
}

/// An internally tagged enum whose `#[serde(other)]` variant has been read.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fallback {
    pub tag: &'static str,
    pub variants: &'static [&'static str],
}

#[derive(Clone, Default)]
struct Heard {
    /// The type that was entered last comes last.
    types: Vec<Announced>,
    fallbacks: Vec<Fallback>,
}

thread_local! {
    /// It is `None` while the codec is not reading.
    /// It has no destructor, because one would keep the game's library mapped until the thread ends.
    static ANNOUNCED: ManuallyDrop<RefCell<Option<Heard>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

/// Called as a derived type begins to be read.
#[inline(never)]
pub fn announce(name: &'static str, fields: FieldNotes, default: fn(usize) -> Option<Vec<u8>>) {
    ANNOUNCED.with(|announced| {
        if let Some(Heard { types, .. }) = &mut *announced.borrow_mut() {
            match types.iter().rposition(|it| std::ptr::eq(it.fields, fields) && it.name == name) {
                Some(place) => types[place..].rotate_left(1),
                None => types.push(Announced { name, fields, default }),
            }
        }
    });
}

/// Called when an internally tagged enum has been read as its `#[serde(other)]` variant.
pub fn fell_back(tag: &'static str, variants: &'static [&'static str]) {
    ANNOUNCED.with(|announced| {
        if let Some(Heard { fallbacks, .. }) = &mut *announced.borrow_mut()
            && !fallbacks.contains(&Fallback { tag, variants })
        {
            fallbacks.push(Fallback { tag, variants });
        }
    });
}

/// Collects announcements until it is dropped. It holds those of an enclosing read, if there is one.
pub(super) struct Listening(Option<Heard>);

impl Listening {
    pub fn begin() -> Listening {
        Listening(ANNOUNCED.with(|announced| announced.replace(Some(Heard::default()))))
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        ANNOUNCED.with(|announced| announced.replace(self.0.take()));
    }
}

fn announced() -> Vec<Announced> {
    ANNOUNCED.with(|announced| announced.borrow().clone().unwrap_or_default().types)
}

pub(super) fn fallbacks() -> Vec<Fallback> {
    ANNOUNCED.with(|announced| announced.borrow().clone().unwrap_or_default().fallbacks)
}

/// The encoded `Default` of a field's type. `is_owner` is given the name of a type and of its variant.
pub(super) fn default_of(field: &str, is_owner: impl Fn(&str, &str) -> bool) -> Option<Vec<u8>> {
    announced().iter().rev().find_map(|owner| {
        let index =
            owner.fields.iter().position(|&(variant, name, ..)| name == field && is_owner(owner.name, variant))?;
        Some((owner.default)(index))
    })?
}

/// The hazardous fields of the types that have been read, as `Type.field`.
pub(super) fn hazards() -> impl Iterator<Item = (Hazard, String)> {
    announced().into_iter().flat_map(|owner| {
        let hazardous = owner.fields.iter().filter(|(_, _, hazard, _)| *hazard != Hazard::None);
        hazardous.map(move |(_, field, hazard, _)| (*hazard, format!("{}.{field}", owner.name)))
    })
}

/// The aliases of the fields of the types that have been read, each with its field's name.
pub(super) fn aliases() -> impl Iterator<Item = (String, String)> {
    let fields = announced().into_iter().flat_map(|owner| owner.fields);
    fields.flat_map(|&(_, name, _, aliases)| aliases.iter().map(move |&alias| (alias.to_owned(), name.to_owned())))
}

/// `(&Probe::<T>::NEW).encoded_default()` resolves to [`HasDefault`] if `T` meets its bounds, and else to
/// [`LacksDefault`].
pub struct Probe<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized> Probe<T> {
    /// The only value.
    pub const NEW: Probe<T> = Probe(PhantomData);
}

/// See [`Probe`].
pub trait HasDefault {
    /// The type's `Default`, encoded.
    fn encoded_default(&self) -> Option<Vec<u8>>;
}

impl<T: Default + serde::Serialize> HasDefault for Probe<T> {
    fn encoded_default(&self) -> Option<Vec<u8>> {
        super::encode(&T::default()).ok()
    }
}

/// See [`Probe`].
pub trait LacksDefault {
    /// Always `None`.
    fn encoded_default(&self) -> Option<Vec<u8>> {
        None
    }
}

impl<T: ?Sized> LacksDefault for &Probe<T> {}

/// Has a development build compile the codec for a type in the type's own crate, where other crates reuse it.
/// Otherwise the game's top crate would compile it for the whole state, at every edit.
#[doc(hidden)]
#[macro_export]
macro_rules! __compile_codec {
    ($type:ty) => {
        #[cfg(debug_assertions)]
        const _: () = {
            #[allow(unused_imports)]
            use $crate::codec::derived::{HasWriter as _, LacksWriter as _};
            #[used]
            static __HOTSPLICE_CODEC: fn() -> [*const (); 2] = || {
                [$crate::codec::derived::reader_of::<$type>(), (&$crate::codec::derived::Probe::<$type>::NEW).writer()]
            };
        };
    };
}

/// The address of the code that reads a `T`.
pub fn reader_of<T: Deserialize<'static>>() -> *const () {
    super::Reader::value::<T> as *const ()
}

/// The same way to choose as that of [`HasDefault`], for a type that may not be `Serialize`.
pub trait HasWriter {
    /// The address of the code that writes the type.
    fn writer(&self) -> *const ();
}

impl<T: serde::Serialize> HasWriter for Probe<T> {
    fn writer(&self) -> *const () {
        T::serialize::<&mut super::encode::Encoder> as *const ()
    }
}

/// See [`HasWriter`].
pub trait LacksWriter {
    /// Always null.
    fn writer(&self) -> *const () {
        std::ptr::null()
    }
}

impl<T: ?Sized> LacksWriter for &Probe<T> {}

/// Reads a `u128` or an `i128`, also from serde's buffer, where the codec leaves a large number as bytes.
pub fn wide<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + std::str::FromStr,
{
    let is_codec = std::any::type_name::<D::Error>() == std::any::type_name::<super::CodecError>();
    if !is_codec {
        return T::deserialize(from);
    }
    let digits = from.deserialize_any(Digits)?;
    let wanted = std::any::type_name::<T>();
    digits.parse().map_err(|_| de::Error::custom(format!("found {digits}, where the code needs the type {wanted}")))
}

/// Reads a whole number of any size as its decimal digits.
struct Digits;

impl Visitor<'_> for Digits {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_str<E>(self, digits: &str) -> Result<String, E> {
        Ok(digits.to_owned())
    }

    /// The reader's blank value, for a new field.
    fn visit_unit<E>(self) -> Result<String, E> {
        Ok("0".to_owned())
    }

    fn visit_bytes<E: de::Error>(self, mut bytes: &[u8]) -> Result<String, E> {
        let unexpected = de::Unexpected::Bytes(bytes);
        match wire::token(&mut bytes) {
            Ok(number @ (wire::Token::Whole(_) | wire::Token::Huge(_))) => Ok(number.to_string()),
            _ => Err(E::invalid_type(unexpected, &self)),
        }
    }
}
