//! A borrowed text and a borrowed slice, for use inside a struct or an enum that crosses the boundary.
//!
//! With the `dylib` feature they have abi_stable's layout. Without it they are plain references.
#![cfg_attr(not(feature = "dylib"), expect(clippy::useless_asref, reason = "abi_stable's types need the conversion"))]

use std::ops::Deref;

#[cfg(feature = "dylib")]
use abi_stable::std_types::{RSlice as InnerSlice, RStr as InnerStr};
#[cfg(not(feature = "dylib"))]
type InnerStr<'a> = &'a str;
#[cfg(not(feature = "dylib"))]
type InnerSlice<'a, T> = &'a [T];

/// A `&str`.
#[repr(transparent)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub struct Str<'a>(InnerStr<'a>);

/// A `&[T]`.
#[repr(transparent)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug)]
pub struct Slice<'a, T>(InnerSlice<'a, T>);

impl<'a> From<&'a str> for Str<'a> {
    fn from(text: &'a str) -> Str<'a> {
        Str(InnerStr::from(text))
    }
}

impl Deref for Str<'_> {
    type Target = str;
    fn deref(&self) -> &str {
        self.0.as_ref()
    }
}

impl<'a, T> From<&'a [T]> for Slice<'a, T> {
    fn from(items: &'a [T]) -> Slice<'a, T> {
        Slice(InnerSlice::from(items))
    }
}

impl<T> Deref for Slice<'_, T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        self.0.as_ref()
    }
}

impl<T> Default for Slice<'_, T> {
    fn default() -> Self {
        Slice::from(&[][..])
    }
}
