//! The tokens in a source file that decide whether the code around them can be patched, or can move to other lines.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Macros that declare nothing and do not depend on their line. The keywords are here because `if !(a)` looks like one.
const PLAIN_MACROS: &str = "assert assert_eq assert_ne cfg concat debug_assert debug_assert_eq debug_assert_ne eprint \
    eprintln format format_args matches panic print println stringify todo unimplemented unreachable vec write writeln \
    export_game tuning break else if in match mut return while";
/// Macros that declare nothing visible, and may hold their own line as a number.
const LINE_MACROS: &str = "column dbg debug error file info line log trace warn";
/// Attributes that leave a function as one symbol with the same code.
const PLAIN_ATTRIBUTES: &str = "allow cfg cold default deny deprecated derive doc expect forbid must_use non_exhaustive \
    path repr rustfmt serde warn";
/// Attributes that change how a function is compiled, and do not depend on their line.
const CODEGEN_ATTRIBUTES: &str = "inline macro_export macro_use test track_caller used";
/// A body with one of these declares something that code outside it may use.
const ITEM_KEYWORDS: &str = "enum extern impl macro_rules mod static struct trait";
pub const STANDARD_DERIVES: &str = "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd";
pub const SERDE_DERIVES: &str = "Deserialize Serialize";

#[derive(PartialEq)]
pub enum Mark {
    /// A function that holds this cannot be patched.
    Unpatchable,
    /// Code that may hold its own line as a number.
    LineNumber,
    /// The call of a macro that may expand to anything, with its tokens as text.
    UnknownMacro(String),
    /// The crate reads Rust source in some other way than as a module, or gives a standard macro's name to its own.
    Unusual,
}

pub fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

/// Adds the marks of these tokens, each with its byte offset.
pub fn collect(tokens: TokenStream, marks: &mut Vec<(usize, Mark)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_sign = |index: usize, sign| matches!(tokens.get(index), Some(TokenTree::Punct(it)) if it.as_char() == sign);
    let mut definition_end = 0;
    for (index, token) in tokens.iter().enumerate() {
        let mut add = |mark| marks.push((token.span().byte_range().start, mark));
        let before = index.wrapping_sub(1);
        match token {
            // A macro's definition takes effect where it is called.
            TokenTree::Group(group) if index < definition_end => {
                let mut inside = Vec::new();
                collect(group.stream(), &mut inside);
                marks.extend(inside.into_iter().filter(|(_, mark)| *mark == Mark::Unusual));
            }
            TokenTree::Group(group) => {
                let follows_hash =
                    is_sign(before, '#') || (is_sign(before, '!') && is_sign(before.wrapping_sub(1), '#'));
                if follows_hash && group.delimiter() == Delimiter::Bracket {
                    attribute_marks(group.stream()).into_iter().for_each(add);
                }
                collect(group.stream(), marks);
            }
            TokenTree::Ident(ident) => {
                let name = ident.to_string();
                match tokens.get(index + 2).filter(|_| is_sign(index + 1, '!')) {
                    Some(TokenTree::Ident(defined)) if name == "macro_rules" => {
                        add(if is_among(&defined.to_string(), PLAIN_MACROS) {
                            Mark::Unusual
                        } else {
                            Mark::Unpatchable
                        });
                        definition_end = index + 4;
                    }
                    Some(TokenTree::Group(arguments)) => {
                        macro_mark(&name, arguments.stream()).into_iter().for_each(add)
                    }
                    _ if is_among(&name, ITEM_KEYWORDS) && !is_sign(before, '\'') => add(Mark::Unpatchable),
                    _ if name == "caller" => add(Mark::LineNumber),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

fn macro_mark(name: &str, arguments: TokenStream) -> Option<Mark> {
    if is_among(name, PLAIN_MACROS) {
        return None;
    }
    let text = arguments.to_string();
    let may_be_source =
        !text.contains("OUT_DIR") && (text.contains(".rs\"") || !text.starts_with('"') || name == "include");
    Some(match name {
        "include" | "include_str" | "include_bytes" if may_be_source => Mark::Unusual,
        _ if is_among(name, LINE_MACROS) => Mark::LineNumber,
        _ => Mark::UnknownMacro(format!("{name}!({text})")),
    })
}

fn attribute_marks(attribute: TokenStream) -> Vec<Mark> {
    let names = identifiers(attribute);
    let is_known_derive =
        |name: &String| [STANDARD_DERIVES, SERDE_DERIVES, "serde"].iter().any(|it| is_among(name, it));
    match names.first().map_or("", String::as_str) {
        "derive" if !names[1..].iter().all(is_known_derive) => vec![Mark::LineNumber],
        name if is_among(name, PLAIN_ATTRIBUTES) || names == ["inline", "never"] => Vec::new(),
        name if is_among(name, CODEGEN_ATTRIBUTES) => vec![Mark::Unpatchable],
        _ => vec![Mark::Unpatchable, Mark::LineNumber],
    }
}

pub fn identifiers(tokens: TokenStream) -> Vec<String> {
    let within = |token| match token {
        TokenTree::Ident(ident) => vec![ident.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(within).collect()
}
