//! The `Deserialize` derive that `hotsplice_api::prelude` exports.
//!
//! It is serde's own derive, and takes the same attributes. It also tells the codec what generic code cannot find out:
//! the `Default` of each field's type, each field's aliases, and which fields may keep a game from replaying exactly.

mod boundary;

use proc_macro::TokenStream;
use proc_macro2::{Span, TokenTree};
use quote::{ToTokens, quote};
use serde_derive_internals::ast::{Container, Data, Field};
use serde_derive_internals::{Ctxt, Derive, attr};
use syn::{Attribute, DeriveInput, Ident, parse_macro_input, parse_quote};

/// The codec's empty value of each of these types is already its `Default`, so no code is generated for them.
const EMPTY_BY_DEFAULT: &[&str] = &[
    "bool", "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize", "f32", "f64", "String", "Vec",
    "VecDeque", "Option", "BTreeMap", "BTreeSet", "Vec2", "BodyId", "JointId",
];

/// Implements serde's `Deserialize`. A field that stored data lacks can then take the `Default` of its type.
#[proc_macro_derive(Deserialize, attributes(serde))]
pub fn derive_deserialize(input: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(input as DeriveInput);
    let derived = quote!(::hotsplice_api::codec::derived);
    let (body, codec) = (wrapper_body(&item), codec_instances(&item));
    prepare_copy(&mut item);
    let name = &item.ident;
    // Serde's derive runs on a copy of the type, and `erase` then removes the copy. The implementation that serde wrote
    // names the type, so it applies to the original.
    let Some(body) = body else {
        return quote!(#[derive(#derived::SerdeDeserialize)] #[#derived::erase] #item #codec).into();
    };
    // With `remote = "Self"`, serde writes an inherent function, which the trait's method can wrap.
    quote! {
        #[derive(#derived::SerdeDeserialize)]
        #[#derived::erase]
        #[serde(remote = "Self")]
        #item

        #[automatically_derived]
        impl<'de> #derived::Deserialize<'de> for #name {
            fn deserialize<__D: #derived::Deserializer<'de>>(from: __D) -> ::core::result::Result<Self, __D::Error> {
                #body
            }
        }

        #codec
    }
    .into()
}

/// Code that has the type's own crate compile the reading and writing of it. A patch needs neither.
fn codec_instances(item: &DeriveInput) -> Option<proc_macro2::TokenStream> {
    let is_remote =
        item.attrs.iter().any(|it| it.path().is_ident("serde") && mentions(it.to_token_stream(), &["remote"]));
    let (name, is_patch) = (&item.ident, std::env::var_os("HOTSPLICE_COMPILING_PATCH").is_some());
    (item.generics.params.is_empty() && !is_remote && !is_patch)
        .then(|| quote!(::hotsplice_api::__compile_codec!(#name);))
}

/// For the API's own use: writes the abi_stable twin of one of the boundary's traits.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn boundary(_: TokenStream, item: TokenStream) -> TokenStream {
    boundary::expand(&parse_macro_input!(item as syn::ItemTrait)).into()
}

/// Removes the item that it is put on.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn erase(_: TokenStream, _: TokenStream) -> TokenStream {
    TokenStream::new()
}

/// Leaves only serde's attributes, and lets 128-bit fields be read from the buffer that serde uses for `tag`,
/// `untagged` and `flatten`, which has no such numbers.
fn prepare_copy(item: &mut DeriveInput) {
    let keep_serde = |attributes: &mut Vec<Attribute>| attributes.retain(|it| it.path().is_ident("serde"));
    keep_serde(&mut item.attrs);
    let fields: Vec<&mut syn::Field> = match &mut item.data {
        syn::Data::Struct(data) => data.fields.iter_mut().collect(),
        syn::Data::Enum(data) => {
            data.variants.iter_mut().for_each(|variant| keep_serde(&mut variant.attrs));
            data.variants.iter_mut().flat_map(|variant| &mut variant.fields).collect()
        }
        syn::Data::Union(_) => Vec::new(),
    };
    for field in fields {
        keep_serde(&mut field.attrs);
        if field.attrs.is_empty() && matches!(field.ty.to_token_stream().to_string().as_str(), "u128" | "i128") {
            field.attrs.push(parse_quote!(#[serde(deserialize_with = "::hotsplice_api::codec::derived::wide")]));
        }
    }
}

/// Code that reads the type and describes it to the codec, or `None` if there is nothing to say or it cannot be wrapped.
fn wrapper_body(item: &DeriveInput) -> Option<proc_macro2::TokenStream> {
    let errors = Ctxt::new();
    let container =
        Container::from_ast(&errors, item, Derive::Deserialize, &Ident::new("__private", Span::call_site()));
    // Serde's derive reports a wrong attribute.
    errors.check().ok()?;
    let container = container.filter(can_be_wrapped)?;
    let (name, announcement, fallback) = (&item.ident, announcement(&container), fallback_check(&container));
    (announcement.is_some() || fallback.is_some()).then(|| {
        quote! {
            #announcement
            let value = #name::deserialize(from);
            #fallback
            value
        }
    })
}

/// Code that tells the codec when `value` is the `#[serde(other)]` variant of an internally tagged enum.
fn fallback_check(container: &Container) -> Option<proc_macro2::TokenStream> {
    let (Data::Enum(variants), attr::TagType::Internal { tag }) = (&container.data, container.attrs.tag()) else {
        return None;
    };
    let other = &variants.iter().find(|variant| variant.attrs.other())?.ident;
    let names = variants.iter().flat_map(|variant| variant.attrs.aliases()).map(ToString::to_string);
    Some(quote! {
        if let ::core::result::Result::Ok(Self::#other) = &value {
            ::hotsplice_api::codec::derived::fell_back(#tag, &[#(#names),*]);
        }
    })
}

/// Code that describes the type's fields to the codec, if there is anything to say.
fn announcement(container: &Container) -> Option<proc_macro2::TokenStream> {
    let fields: Vec<(String, &Field)> = match &container.data {
        Data::Struct(_, fields) => fields.iter().map(|field| (String::new(), field)).collect(),
        Data::Enum(variants) => variants
            .iter()
            .flat_map(|it| it.fields.iter().map(|field| (it.attrs.name().deserialize_name().to_string(), field)))
            .collect(),
    };
    let derived = quote!(::hotsplice_api::codec::derived);
    let (mut described, mut defaults) = (Vec::new(), Vec::new());
    for (variant, field) in fields {
        let (hazard, has_default) = (hazard(field), may_have_default(field));
        if has_default {
            let (index, field_type) = (described.len(), field.ty);
            defaults.push(quote!(#index => (&#derived::Probe::<#field_type>::NEW).encoded_default(),));
        }
        let name = field.attrs.name().deserialize_name().to_string();
        let aliases: Vec<_> = field.attrs.aliases().iter().map(ToString::to_string).filter(|it| *it != name).collect();
        if has_default || hazard != "None" || !aliases.is_empty() {
            let hazard = Ident::new(hazard, Span::call_site());
            described.push(quote!((#variant, #name, #derived::Hazard::#hazard, &[#(#aliases),*])));
        }
    }
    let name = container.attrs.name().deserialize_name().to_string();
    (!described.is_empty()).then(|| {
        quote! {
            #[allow(unused_imports)]
            use #derived::{HasDefault as _, LacksDefault as _};
            #derived::announce(#name, &[#(#described),*], |index| match index {
                #(#defaults)*
                _ => ::core::option::Option::None,
            });
        }
    })
}

/// Whether the implementation has no bounds or lifetimes, and reads the type's own fields.
fn can_be_wrapped(container: &Container) -> bool {
    let attributes = &container.attrs;
    container.generics.params.is_empty()
        && attributes.remote().is_none()
        && attributes.type_from().is_none()
        && attributes.type_try_from().is_none()
        && !attributes.transparent()
        && matches!(attributes.identifier(), attr::Identifier::No)
        && container.data.all_fields().all(|field| field.attrs.borrowed_lifetimes().is_empty())
}

fn may_have_default(field: &Field) -> bool {
    let attributes = &field.attrs;
    let is_plain = attributes.default().is_none() && attributes.deserialize_with().is_none() && !attributes.flatten();
    let outermost = match field.ty {
        syn::Type::Path(path) => path.path.segments.last().map(|segment| segment.ident.to_string()),
        _ => None,
    };
    is_plain
        && matches!(field.member, syn::Member::Named(_))
        && !outermost.is_some_and(|name| EMPTY_BY_DEFAULT.contains(&name.as_str()))
}

/// The name of a variant of `codec::derived::Hazard`.
fn hazard(field: &Field) -> &'static str {
    let mentions = |names: &[&str]| mentions(field.ty.to_token_stream(), names);
    if field.attrs.skip_serializing() || field.attrs.skip_deserializing() {
        if mentions(&["PhantomData"]) { "None" } else { "Skipped" }
    } else if mentions(&["Rc", "Arc"]) {
        "Shared"
    } else if mentions(&["HashMap", "HashSet"]) {
        "HashOrder"
    } else {
        "None"
    }
}

fn mentions(tokens: proc_macro2::TokenStream, names: &[&str]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => names.iter().any(|name| ident == name),
        TokenTree::Group(group) => mentions(group.stream(), names),
        _ => false,
    })
}
