//! A Rust file, divided into the function bodies that can be patched and everything else.
//!
//! A body can be patched if its machine code is one symbol that all its callers go through. That rules out generic,
//! `#[inline]`, `const` and `async` functions, those with `impl Trait`, default methods, and bodies that declare items.

use crate::marks::{self, Mark, SERDE_DERIVES, STANDARD_DERIVES, is_among};
use anyhow::{Result, anyhow};
use quote::ToTokens;
use std::ops::Range;
use syn::{Attribute, Block, GenericParam, Generics, ImplItem, Item, Signature, spanned::Spanned, visit::Visit};

/// All positions are byte offsets in `text`.
#[derive(Default)]
pub struct SourceFile {
    pub text: String,
    pub marks: Vec<(usize, Mark)>,
    /// In the order of the text.
    pub functions: Vec<Function>,
    pub serde_types: Vec<SerdeType>,
    /// The calls of `export_game!`.
    pub exports: Vec<Range<usize>>,
}

pub struct Function {
    pub name: String,
    /// With its braces.
    pub body: Range<usize>,
    /// An expression that names the function within its module.
    pub path: String,
    /// The lifetime parameters that `path` needs.
    pub lifetimes: String,
    /// The `#[cfg]` attributes that it is under.
    pub conditions: String,
    pub module_end: usize,
}

/// A type whose serde derives can be replaced by empty implementations.
pub struct SerdeType {
    pub name: String,
    /// Which of `Serialize` and `Deserialize` it derives.
    pub traits: Vec<String>,
    /// Those derives and their `#[serde]` attributes.
    pub derive_parts: Vec<Range<usize>>,
    pub module_end: usize,
}

impl SourceFile {
    pub fn parse(text: &str) -> Result<SourceFile> {
        let mut source = SourceFile { text: text.trim_start_matches('\u{feff}').to_owned(), ..SourceFile::default() };
        let outcome = source.read_items();
        proc_macro2::extra::invalidate_current_thread_spans();
        outcome.map(|()| source).ok_or_else(|| anyhow!("it does not parse"))
    }

    pub fn marks_in(&self, range: &Range<usize>) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|(at, _)| range.contains(at)).map(|(_, mark)| mark)
    }

    pub fn unknown_macros_in(&self, function: &Function) -> Vec<&Mark> {
        self.marks_in(&function.body).filter(|mark| matches!(mark, Mark::UnknownMacro(_))).collect()
    }

    fn read_items(&mut self) -> Option<()> {
        let tokens: proc_macro2::TokenStream = self.text.parse().ok()?;
        marks::collect(tokens.clone(), &mut self.marks);
        self.read_module(&syn::parse2::<syn::File>(tokens).ok()?.items, self.text.len());
        Some(())
    }

    fn read_module(&mut self, items: &[Item], end: usize) {
        for item in items {
            match item {
                Item::Fn(it) => self.read_function(&[&it.attrs], &it.sig, &it.block, ("", ""), end),
                Item::Impl(block) if has_only_lifetimes(&block.generics) && !is_destructor(block) => {
                    let as_trait = block.trait_.as_ref().map(|it| format!(" as {}", it.0.to_token_stream()));
                    let owner = format!("<{}{}>::", block.self_ty.to_token_stream(), as_trait.unwrap_or_default());
                    let lifetimes = block.generics.params.to_token_stream().to_string();
                    for it in
                        block.items.iter().filter_map(|it| if let ImplItem::Fn(it) = it { Some(it) } else { None })
                    {
                        self.read_function(&[&block.attrs, &it.attrs], &it.sig, &it.block, (&owner, &lifetimes), end);
                    }
                }
                Item::Mod(module) if self.are_plain(&module.attrs) => {
                    if let Some((braces, items)) = &module.content {
                        self.read_module(items, braces.span.close().byte_range().start);
                    }
                }
                Item::Struct(it) if it.generics.params.is_empty() => self.read_type(item, &it.ident, &it.attrs, end),
                Item::Enum(it) if it.generics.params.is_empty() => self.read_type(item, &it.ident, &it.attrs, end),
                Item::Macro(it) if it.mac.path.segments.last().is_some_and(|name| name.ident == "export_game") => {
                    self.exports.push(it.span().byte_range());
                }
                _ => {}
            }
        }
    }

    fn read_function(
        &mut self,
        attributes: &[&[Attribute]],
        signature: &Signature,
        block: &Block,
        (owner, lifetimes): (&str, &str),
        module_end: usize,
    ) {
        let body = block.brace_token.span.join().byte_range();
        let whole = signature.fn_token.span.byte_range().start..body.end;
        // An edit of the body would move any code that follows it on its last line to another column.
        let rest_of_line =
            self.text[body.end..].lines().next().unwrap_or_default().trim_start_matches([' ', '\t', '}']);
        let can_be_patched = (rest_of_line.is_empty() || rest_of_line.starts_with("//"))
            && (signature.constness.is_none() && signature.asyncness.is_none() && signature.abi.is_none())
            && has_only_lifetimes(&signature.generics)
            && attributes.iter().all(|attributes| self.are_plain(attributes))
            && !self.marks_in(&whole).any(|mark| *mark == Mark::Unpatchable);
        if can_be_patched {
            let conditions = attributes.iter().copied().flatten().filter(|it| it.path().is_ident("cfg"));
            self.functions.push(Function {
                name: signature.ident.to_string(),
                body,
                path: format!("{owner}{}", signature.ident),
                lifetimes: lifetimes.to_owned(),
                conditions: conditions.map(|it| format!("#[{}]", it.meta.to_token_stream())).collect(),
                module_end,
            });
        }
    }

    fn are_plain(&self, attributes: &[Attribute]) -> bool {
        let has_mark = |it: &Attribute| self.marks_in(&it.bracket_token.span.join().byte_range()).next().is_some();
        !attributes.iter().any(has_mark)
    }

    fn read_type(&mut self, item: &Item, name: &syn::Ident, attributes: &[Attribute], module_end: usize) {
        let mut found = SerdeType { name: name.to_string(), traits: Vec::new(), derive_parts: Vec::new(), module_end };
        let mut inside = AllAttributes(Vec::new());
        inside.visit_item(item);
        for attribute in inside.0 {
            let words = marks::identifiers(attribute.meta.to_token_stream());
            let is_special = words.iter().any(|word| is_among(word, "cfg cfg_attr crate remote"));
            if is_special || !self.are_plain(attributes) {
                return;
            } else if attribute.path().is_ident("serde") {
                found.derive_parts.push(attribute.span().byte_range());
            } else if attribute.path().is_ident("derive") {
                let parser = syn::punctuated::Punctuated::<syn::Path, syn::Token![,]>::parse_terminated;
                let Ok(paths) = attribute.parse_args_with(parser) else { return };
                for pair in paths.pairs() {
                    let derived = pair.value().segments.last().map(|it| it.ident.to_string()).unwrap_or_default();
                    if is_among(&derived, SERDE_DERIVES) {
                        found.derive_parts.push(pair.span().byte_range());
                        found.traits.push(derived);
                    } else if !is_among(&derived, STANDARD_DERIVES) {
                        return;
                    }
                }
            }
        }
        self.serde_types.extend((!found.traits.is_empty()).then_some(found));
    }
}

/// No expression may name `Drop::drop`, so it can have no anchor.
fn is_destructor(block: &syn::ItemImpl) -> bool {
    block.trait_.as_ref().and_then(|it| it.0.segments.last()).is_some_and(|name| name.ident == "Drop")
}

fn has_only_lifetimes(generics: &Generics) -> bool {
    generics.where_clause.is_none() && generics.params.iter().all(|it| matches!(it, GenericParam::Lifetime(_)))
}

/// Those of a type, its variants and its fields.
struct AllAttributes<'a>(Vec<&'a Attribute>);

impl<'a> Visit<'a> for AllAttributes<'a> {
    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        self.0.push(attribute);
    }
}
