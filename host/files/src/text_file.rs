//! Reads text as people save it, and names places in it.

pub use hotsplice_text::{TextFile, Undecodable, decode, hash_comments, line_of};

use std::{fmt::Display, ops::Range};
use toml_edit::Document;
use toml_parser::lexer::TokenKind;

/// No more faults than this are told of one file.
pub const MAX_FAULTS: usize = 100;

/// The text of a TOML file. Bytes that cannot be decoded are an error, except in a comment.
pub fn toml_text(path: impl Display, bytes: &[u8]) -> Result<String, String> {
    let file = TextFile::new(bytes);
    file.check(toml_comments(&file.text)).map_err(|error| error.in_file(path))?;
    Ok(file.text)
}

/// The text of a scenario or a route. Bytes that cannot be decoded are an error, except after a `#` on their line.
pub fn script_text(path: impl Display, bytes: &[u8]) -> Result<String, String> {
    let file = TextFile::new(bytes);
    file.check(hash_comments(&file.text)).map_err(|error| error.in_file(path))?;
    Ok(file.text)
}

/// The text of a JSON file. Bytes that cannot be decoded are an error.
pub fn json_text(path: impl Display, bytes: &[u8]) -> Result<String, String> {
    let file = TextFile::new(bytes);
    file.check([]).map_err(|error| error.in_file(path))?;
    Ok(file.text)
}

/// Where the comments are in TOML, which need not be valid.
pub fn toml_comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let comments = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| token.span().start()..token.span().end())
}

/// `text` as a TOML string on one line, to be written into `file`. If the file is in an unknown encoding, all that is
/// not ASCII is escaped, so that the file does not become a mix of two encodings.
pub fn toml_string(text: &str, file: &TextFile) -> String {
    let is_ascii_only = file.undecodable().next().is_some();
    // JSON's strings are TOML's too, except that TOML also wants DEL escaped.
    let quoted = serde_json::Value::from(text).to_string();
    let written = quoted.chars().map(|letter| match u32::from(letter) {
        code @ 0x1_0000.. if is_ascii_only => format!("\\U{code:08x}"),
        code if code == 0x7f || (code > 0x7f && is_ascii_only) => format!("\\u{code:04x}"),
        _ => letter.to_string(),
    });
    written.collect()
}

/// Parses TOML. An error names the file, the line and that line's key.
pub fn parse_toml<'t>(path: &str, text: &'t str) -> Result<Document<&'t str>, String> {
    Document::parse(text).map_err(|error| {
        let line = line_of(text, error.span());
        let Some((key, value)) = text.lines().nth(line - 1).and_then(|line| line.split_once('=')) else {
            return format!("{path}:{line}: {}", error.message());
        };
        let value = value.split('#').next().unwrap_or_default().trim();
        let pointed = value.replacen(',', ".", 1);
        match pointed.parse::<f64>() {
            Ok(number) if value.parse::<toml_edit::Value>().is_err() && number.is_finite() => {
                let cause = if pointed == value { "is not a number in TOML" } else { "has a decimal comma" };
                format!("{path}:{line}: `{}`: {value} {cause}; write {number:?}", key.trim())
            }
            _ => format!("{path}:{line}: `{}`: {}", key.trim(), error.message()),
        }
    })
}
