//! Rewrites a file so that the compiler has little to do but the edited functions.
//!
//! Each other body becomes a stub, which the linker replaces with the code that the library has already. Every
//! item keeps its place, so symbols and type ids are those of the real crate, and every line keeps its number.

use crate::source::{Function, SerdeType, SourceFile};
use std::collections::BTreeSet;
use std::ops::Range;

/// A function that calls this is a stub.
pub const STUB: &str = "__hotsplice_stub";
/// A function that calls this stands in for one that serde's derive writes.
pub const SERDE_STUB: &str = "__hotsplice_no_serde";
/// A function whose name has this gives the address of an edited function, which makes the compiler keep that.
pub const ANCHOR: &str = "__hotsplice_anchor";

#[derive(Clone, Copy, PartialEq)]
pub enum Derives {
    /// Serde's derives are left out. They take most of the time, and few functions need them.
    WithoutSerde,
    All,
}

/// `edited` is indices into the source's functions.
pub fn stubbed(source: &SourceFile, edited: &BTreeSet<usize>, derives: Derives, is_root: bool) -> String {
    let blank = |range: &Range<usize>| {
        let spaces = source.text[range.clone()].chars().map(|letter| if letter == '\n' { letter } else { ' ' });
        (range.clone(), spaces.collect::<String>())
    };
    let mut changes: Vec<_> = source.exports.iter().map(blank).collect();
    for (index, function) in source.functions.iter().enumerate() {
        if edited.contains(&index) {
            changes.push((function.module_end..function.module_end, anchor(function, index)));
        } else if source.unknown_macros_in(function).is_empty() {
            let lines = "\n".repeat(source.text[function.body.clone()].matches('\n').count());
            changes.push((function.body.clone(), format!("{{crate::{STUB}(){lines}}}")));
        }
    }
    for found in source.serde_types.iter().filter(|_| derives == Derives::WithoutSerde) {
        changes.extend(found.derive_parts.iter().map(blank));
        changes.push((found.module_end..found.module_end, serde_stubs(found)));
    }
    changes.sort_by_key(|(range, _)| range.start);

    // The line break ends a comment on the file's last line.
    let (original, mut text, mut copied) = (format!("{}\n", source.text), String::new(), 0);
    for (range, new) in changes {
        let range = if range.start == source.text.len() { original.len()..original.len() } else { range };
        text.extend([&original[copied..range.start], &new]);
        copied = range.end;
    }
    text += &original[copied..];
    for name in [STUB, SERDE_STUB].into_iter().filter(|_| is_root) {
        text += &format!("#[inline(never)] pub(crate) fn {name}() -> ! {{ loop {{}} }}");
    }
    text
}

fn anchor(Function { path, lifetimes, conditions, .. }: &Function, index: usize) -> String {
    format!(
        "{conditions} #[allow(nonstandard_style, deprecated)] fn {ANCHOR}_{index}<{lifetimes}>() -> *const () {{ {path} as *const () }} \
         {conditions} #[used] #[allow(nonstandard_style)] static {ANCHOR}_used_{index}: fn() -> *const () = {ANCHOR}_{index};"
    )
}

/// They are inside a constant, because an `impl` in the module itself would change the symbols of later ones.
fn serde_stubs(SerdeType { name, traits, .. }: &SerdeType) -> String {
    let (result, body) = ("::core::result::Result", format!("{{ crate::{SERDE_STUB}() }}"));
    let implementation = |derived: &String| match derived.as_str() {
        "Serialize" => format!(
            "impl ::serde::Serialize for {name} {{ \
             fn serialize<__S: ::serde::Serializer>(&self, _: __S) -> {result}<__S::Ok, __S::Error> {body} }}"
        ),
        _ => format!(
            "impl<'de> ::serde::Deserialize<'de> for {name} {{ \
             fn deserialize<__D: ::serde::Deserializer<'de>>(_: __D) -> {result}<Self, __D::Error> {body} }}"
        ),
    };
    format!("const _: () = {{ {} }};", traits.iter().map(implementation).collect::<String>())
}
