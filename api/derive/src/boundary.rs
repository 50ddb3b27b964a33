//! From one plain trait, writes its abi_stable twin and the adapters between the two. See `hotsplice_api::dylib`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{FnArg, GenericArgument, ItemTrait, PathArguments, ReturnType, TraitItem, TraitItemFn, Type};

/// An abi_stable vtable has at most 64 fields, and a few of those are its own.
const METHODS_PER_TWIN: usize = 56;

/// How a type crosses the boundary.
enum Crossing<'a> {
    /// It derives `StableAbi`, and crosses as it is.
    Plain,
    /// `&str`, `&[T]` or `String`, which crosses as this type of abi_stable.
    Converted(TokenStream),
    Option(&'a Type),
    Vec(&'a Type),
    /// A `Result` whose error is a `String`.
    Result(&'a Type),
    /// `&mut dyn Host`.
    Host,
}

fn crossing(plain: &Type) -> Crossing<'_> {
    match plain {
        Type::Reference(reference) => match &*reference.elem {
            Type::Slice(slice) => {
                let item = &slice.elem;
                Crossing::Converted(quote!(RSlice<'_, #item>))
            }
            Type::TraitObject(_) => Crossing::Host,
            _ => Crossing::Converted(quote!(RStr<'_>)),
        },
        Type::Path(path) => {
            let Some(last) = path.path.segments.last() else { return Crossing::Plain };
            let inner = match &last.arguments {
                PathArguments::AngleBracketed(list) => list.args.first(),
                _ => None,
            };
            match (last.ident.to_string().as_str(), inner) {
                ("String", _) => Crossing::Converted(quote!(RString)),
                ("Option", Some(GenericArgument::Type(inner))) => Crossing::Option(inner),
                ("Vec", Some(GenericArgument::Type(inner))) => Crossing::Vec(inner),
                ("Result", Some(GenericArgument::Type(inner))) => Crossing::Result(inner),
                _ => Crossing::Plain,
            }
        }
        _ => Crossing::Plain,
    }
}

fn abi_type(plain: &Type) -> TokenStream {
    match crossing(plain) {
        Crossing::Plain => plain.to_token_stream(),
        Crossing::Converted(abi) => abi,
        Crossing::Option(inner) => wrap(quote!(ROption), abi_type(inner)),
        Crossing::Vec(inner) => wrap(quote!(RVec), abi_type(inner)),
        Crossing::Result(inner) => {
            let inner = abi_type(inner);
            quote!(RResult<#inner, RString>)
        }
        Crossing::Host => quote!(HostAbi_TO<'_, RMut<'_, ()>>),
    }
}

fn wrap(outer: TokenStream, inner: TokenStream) -> TokenStream {
    quote!(#outer<#inner>)
}

/// An expression that converts `value` from the plain type to its twin, or with `to_abi` false, back.
fn convert(plain: &Type, value: TokenStream, to_abi: bool) -> TokenStream {
    let item = |inner| convert(inner, quote!(item), to_abi);
    match crossing(plain) {
        Crossing::Plain => value,
        Crossing::Converted(_) => quote!(#value.into()),
        Crossing::Vec(inner) if matches!(crossing(inner), Crossing::Plain) => quote!(#value.into()),
        Crossing::Vec(inner) => {
            let item = item(inner);
            quote!(#value.into_iter().map(|item| #item).collect())
        }
        Crossing::Option(inner) => {
            let item = item(inner);
            quote!(#value.map(|item| #item).into())
        }
        Crossing::Result(inner) => {
            let (item, error) = (item(inner), if to_abi { quote!(RString::from) } else { quote!(String::from) });
            quote!(#value.map(|item| #item).map_err(#error).into())
        }
        Crossing::Host if to_abi => quote!(HostAbi_TO::from_ptr(&mut Served(#value), TD_Opaque)),
        Crossing::Host => quote!(&mut Called(#value)),
    }
}

/// Whether a method's answer borrows from its receiver.
fn lends(method: &TraitItemFn) -> bool {
    method.sig.output.to_token_stream().to_string().contains(['&', '\''])
}

/// A method's signature in the twin, its body there, and the body that calls that through `object`.
fn twin_method(method: &TraitItemFn, object: &TokenStream) -> [TokenStream; 3] {
    let (signature, method) = (&method.sig, &method.sig.ident);
    let typed = signature.inputs.iter().filter_map(|input| if let FnArg::Typed(it) = input { Some(it) } else { None });
    let (names, types): (Vec<_>, Vec<_>) = typed.map(|input| (&input.pat, &*input.ty)).unzip();
    let answer = if let ReturnType::Type(_, answer) = &signature.output { Some(&**answer) } else { None };
    let (abi_types, abi_answer) = (types.iter().copied().map(abi_type), answer.map(abi_type).into_iter());
    let forward = |to_abi: bool, object: &TokenStream| {
        let arguments = names.iter().zip(&types).map(|(name, plain)| convert(plain, quote!(#name), to_abi));
        let call = quote!(#object.#method(#(#arguments),*));
        answer.map_or(call.clone(), |answer| convert(answer, call, !to_abi))
    };
    let abi_signature = quote!(fn #method(&mut self #(, #names: #abi_types)*) #(-> #abi_answer)*);
    [abi_signature, forward(false, &quote!(self.0)), forward(true, object)]
}

/// A long trait becomes a chain of twins, in which each one's method `next_part` gives the next. An answer cannot borrow
/// through that chain, so the methods whose answers borrow come first.
pub fn expand(plain: &ItemTrait) -> TokenStream {
    let (name, first_twin) = (&plain.ident, format_ident!("{}Abi", plain.ident));
    let mut methods: Vec<_> =
        plain.items.iter().filter_map(|it| if let TraitItem::Fn(it) = it { Some(it) } else { None }).collect();
    methods.sort_by_key(|method| !lends(method));
    let (mut twins, mut called, mut object) = (Vec::new(), Vec::new(), quote!(self.0));
    for (index, part) in methods.chunks(METHODS_PER_TWIN).enumerate() {
        let (mut declared, mut served) = (Vec::new(), Vec::new());
        for method in part {
            let (signature, [abi_signature, from_abi, to_abi]) = (&method.sig, twin_method(method, &object));
            served.push(quote!(#abi_signature { #from_abi }));
            called.push(quote!(#signature { #to_abi }));
            declared.push(abi_signature);
        }
        if (index + 1) * METHODS_PER_TWIN < methods.len() {
            let next = format_ident!("{first_twin}{}_TO", index + 1);
            let signature = quote!(fn next_part(&mut self) -> #next<'_, RMut<'_, ()>>);
            served.push(quote!(#signature { #next::from_ptr(self, TD_Opaque) }));
            declared.push(signature);
            object = quote!(#object.next_part());
        }
        let (last, twin) =
            (declared.pop(), if index == 0 { first_twin.clone() } else { format_ident!("{first_twin}{index}") });
        twins.push(quote! {
            #[abi_stable::sabi_trait]
            pub trait #twin {
                #(#declared;)*
                // With the mark on the last method, every method must be there.
                #[sabi(last_prefix_field)]
                #last;
            }

            impl<P: std::ops::DerefMut<Target: #name>> #twin for Served<P> {
                #(#served)*
            }
        });
    }
    let module = format_ident!("{}_abi", name.to_string().to_lowercase());
    quote! {
        #plain

        #[doc(hidden)]
        #[allow(unsafe_code, missing_docs, non_local_definitions, unused_imports, clippy::all, clippy::restriction)]
        pub mod #module {
            use super::*;
            use crate::dylib::{Called, Served};
            use abi_stable::{RMut, sabi_trait::TD_Opaque, std_types::*};

            #(#twins)*

            impl<T: #first_twin> #name for Called<T> {
                #(#called)*
            }
        }

        #[doc(hidden)]
        pub use #module::*;
    }
}
