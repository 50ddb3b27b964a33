//! Reads text as people save it, and names places in it.

use std::ops::Range;
use toml_edit::Document;

/// No more faults than this are told of one file.
pub(crate) const MAX_FAULTS: usize = 100;

/// Decodes UTF-8, or UTF-16 with its byte order mark, and drops the mark. Bytes of any other encoding become U+FFFD,
/// which is harmless in a comment.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks::<2>().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

/// The line, from 1, that a span begins on. No span is the first line.
pub fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let offset = span.map_or(0, |span| span.start).min(text.len());
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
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
