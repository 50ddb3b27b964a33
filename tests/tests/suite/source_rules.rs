//! The rules that `project.rs` holds source files to, and samples that show what each rule catches.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};

/// The words of this checkout's game, in the singular.
const GAME_WORDS: [&str; 11] =
    ["health", "enemy", "checkpoint", "scrap", "tether", "hero", "splicer", "boss", "gym", "parry", "damage"];

/// The modules of the standard library that a game may use. Any other may reach outside the game's state.
const PURE_MODULES: [&str; 27] = [
    "any",
    "array",
    "borrow",
    "boxed",
    "cell",
    "char",
    "clone",
    "cmp",
    "collections",
    "convert",
    "default",
    "error",
    "f32",
    "f64",
    "fmt",
    "hash",
    "iter",
    "marker",
    "mem",
    "num",
    "ops",
    "option",
    "ptr",
    "result",
    "slice",
    "str",
    "string",
];

/// Names that a game may not use, wherever they come from.
const BANNED_NAMES: [&str; 13] = [
    "HashMap",
    "HashSet",
    "hash_map",
    "hash_set",
    "RandomState",
    "thread_local",
    "include",
    "include_str",
    "include_bytes",
    "option_env",
    "debug_assertions",
    "abi",
    "abi_stable",
];

/// Methods of `f32` and `f64` whose last bits differ between builds or systems. Those of `libm` do not.
const INEXACT: [&str; 26] = [
    "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
    "exp", "exp2", "exp_m1", "ln", "ln_1p", "log", "log2", "log10", "powf", "powi", "cbrt", "hypot",
];

/// The game's words in a text, whether in comments or in names of any case, singular or plural.
pub fn game_words(text: &str) -> BTreeSet<&'static str> {
    // Rapier's collision library has the name of a move of the game.
    let letters: Vec<_> = text.replace("rapier2d::parry", "").chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_lower = index > 0 && letters[index - 1].is_lowercase();
        let leads_lower = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_lower || leads_lower) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let words: BTreeSet<_> = spaced.split(|letter: char| !letter.is_alphabetic()).collect();
    let is_used = |word: &&str| {
        let plural = word.strip_suffix('y').map_or(format!("{word}es"), |stem| format!("{stem}ies"));
        [word.to_string(), format!("{word}s"), plural].iter().any(|form| words.contains(form.as_str()))
    };
    GAME_WORDS.into_iter().filter(is_used).collect()
}

/// What a file of Rust uses that could make a tick depend on more than the state and the input.
pub fn impurities(source: &str) -> BTreeSet<String> {
    let mut found = Impurities::default();
    found.visit_file(&syn::parse_file(source).expect("it is Rust"));
    // Tokens also show what is inside macros and attributes, which the syntax tree leaves unparsed.
    found.scan(source.parse().expect("it is Rust"));
    found.0
}

#[derive(Default)]
struct Impurities(BTreeSet<String>);

impl Impurities {
    fn check_path(&mut self, path: &[String]) {
        for (index, pair) in path.windows(2).enumerate() {
            let (owner, name) = (pair[0].as_str(), pair[1].as_str());
            let leaves_the_state = index == 0 && is_standard(owner) && !PURE_MODULES.contains(&name) && name != "vec";
            if leaves_the_state || (matches!(owner, "f32" | "f64") && INEXACT.contains(&name)) {
                self.0.insert(format!("{owner}::{name}"));
            }
        }
    }

    fn check_import(&mut self, tree: &syn::UseTree, prefix: &[String]) {
        let with = |name: &dyn ToString| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.check_import(&path.tree, &with(&path.ident)),
            syn::UseTree::Group(group) => group.items.iter().for_each(|item| self.check_import(item, prefix)),
            syn::UseTree::Name(name) => self.check_path(&with(&name.ident)),
            syn::UseTree::Glob(_) => self.check_path(&with(&"*")),
            // Under another name, the whole standard library would escape these rules.
            syn::UseTree::Rename(rename) => self.check_path(&[with(&rename.ident), vec!["self".to_owned()]].concat()),
        }
    }

    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let text = |index: Option<usize>| match index.and_then(|index| tokens.get(index)) {
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis => "()".to_owned(),
            Some(TokenTree::Group(_)) | None => String::new(),
            Some(token) => token.to_string(),
        };
        let mut path = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(name) => {
                    let name = name.to_string().trim_start_matches("r#").to_owned();
                    let (before, after) = (text(index.checked_sub(1)), text(Some(index + 1)));
                    let is_keyword = name == "unsafe" || (name == "static" && before != "'");
                    let is_inexact = before == "." && after == "()" && INEXACT.contains(&name.as_str());
                    if is_keyword || is_inexact || BANNED_NAMES.contains(&name.as_str()) {
                        self.0.insert(name.clone());
                    }
                    path.push(name);
                    // The path goes on after `::`, or after `>::` as in `<f32>::sin`.
                    let colons = index + 1 + usize::from(after == ">");
                    let next_is_name = matches!(tokens.get(colons + 2), Some(TokenTree::Ident(_)));
                    if !(text(Some(colons)) == ":" && text(Some(colons + 1)) == ":" && next_is_name) {
                        self.check_path(&std::mem::take(&mut path));
                    }
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Impurities {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.check_import(&import.tree, &[]);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.0.insert(format!("extern crate {}", item.ident));
        visit::visit_item_extern_crate(self, item);
    }
}

fn is_standard(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

#[test]
fn the_games_words_are_found_in_every_form() {
    let samples = [
        ("// The boss wakes.", "boss"),
        ("let bosses = 2;", "boss"),
        ("fn count_enemies() {}", "enemy"),
        ("struct BossFight;", "boss"),
        ("struct HUDHealthBar;", "health"),
        ("const MAX_HEROES: u8 = 1;", "hero"),
        ("/// It parries.", "parry"),
        ("let checkpoints2 = 0;", "checkpoint"),
    ];
    for (sample, word) in samples {
        assert_eq!(Vec::from_iter(game_words(sample)), [word], "{sample}");
    }
    assert_eq!(game_words("use rapier2d::parry; // An embossed, damaged scraper."), BTreeSet::new());
}

#[test]
fn each_way_out_of_the_state_is_found() {
    let samples = [
        ("use std::{fs, env};", "std::env std::fs"),
        ("use std::{collections::BTreeMap, time::{Instant as Moment}};", "std::time"),
        ("use std::*;", "std::*"),
        ("use std as system;", "std::self"),
        ("use std::{self as system};", "std::self"),
        ("extern crate std as system;", "extern crate std"),
        ("use std::collections::HashMap as Table;", "HashMap"),
        ("use hotsplice_api::{abi, prelude::*};", "abi"),
        ("fn f() { :: std :: process :: id(); }", "std::process"),
        ("fn f() { core::sync::atomic::fence(ORDER); }", "core::sync"),
        ("fn f(x: f32) -> f32 { f32::sin(x) }", "f32::sin"),
        ("fn f(x: f64) -> f64 { <f64>::exp(x) }", "f64::exp"),
        ("fn f() { all.map(f32::cos); }", "f32::cos"),
        ("fn f() { x\n.log2 (); x.asin(); }", "asin log2"),
        ("fn f() { format!(\"{}\", x.tanh() + std::env::args().len()); }", "std::env tanh"),
        ("fn f() { let link = \"a//b\"; std::fs::read(link); }", "std::fs"),
        ("fn f() { static\tCOUNT: u32 = 0; }", "static"),
        ("macro_rules! counter { () => { static mut N: u32 = 0; } }", "static"),
        ("thread_local! { static N: u32 = 0; }", "static thread_local"),
        ("fn f() { unsafe {} }", "unsafe"),
        ("const LEVEL: &str = include_str!(\"level.txt\");", "include_str"),
        ("const CHEATS: bool = cfg!(debug_assertions);", "debug_assertions"),
    ];
    for (sample, expected) in samples {
        assert_eq!(Vec::from_iter(impurities(sample)).join(" "), expected, "{sample}");
    }
    let pure = "use std::{collections::BTreeMap as Map, f32::consts::PI, mem};\n\
                /// No `std::fs` or `x.sin()` here.\n\
                fn f(name: &'static str) { libm::sinf(PI.sqrt()); story.log; \"static HashMap\"; }";
    assert_eq!(impurities(pure), BTreeSet::new());
}
