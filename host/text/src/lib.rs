//! Reads and edits text files as people save them: in UTF-8 or in UTF-16 with a byte order mark, and with any line ends.
//!
//! No other encoding is guessed. Its bytes are harmless in a comment, and [`TextFile::check`] finds them anywhere else.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::{fmt, ops::Range};

/// Decodes a file and drops its byte order mark. Bytes that cannot be decoded become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// The line that a span of `text` begins on, counted from 1. Without a span, it is the first line.
pub fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let offset = span.map_or(0, |span| span.start).min(text.len());
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// The comments of a format in which `#` starts a comment anywhere on a line.
pub fn hash_comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        Some(end - line.len() + line.find('#')?..end)
    })
}

/// A decoded file that remembers its bytes.
pub struct TextFile<'a> {
    /// The decoded text. A bare CR appears here as LF, so that parsers count the same lines as an editor.
    pub text: String,
    bytes: &'a [u8],
}

/// Bytes that are not text in the file's encoding. It displays as the cause and the remedy.
#[derive(Debug)]
pub struct Undecodable {
    /// The line, counted from 1.
    pub line: usize,
}

impl fmt::Display for Undecodable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the text is not valid UTF-8; save the file as UTF-8")
    }
}

impl Undecodable {
    /// The whole message, as `path:line: cause`.
    pub fn in_file(&self, path: impl fmt::Display) -> String {
        format!("{path}:{}: {self}", self.line)
    }
}

impl<'a> TextFile<'a> {
    pub fn new(bytes: &'a [u8]) -> TextFile<'a> {
        let mut text = decode(bytes);
        if text.contains('\r') {
            let is_bare_cr = |offset: usize| text[offset..].starts_with('\r') && !text[offset..].starts_with("\r\n");
            text = text.char_indices().map(|(offset, letter)| if is_bare_cr(offset) { '\n' } else { letter }).collect();
        }
        TextFile { text, bytes }
    }

    /// The offsets in `text` of what could not be decoded, in order. A U+FFFD that the file really holds is not among
    /// them. NUL is, because it is how UTF-16 without a byte order mark reads.
    pub fn undecodable(&self) -> impl Iterator<Item = usize> {
        let is_suspect = self.text.contains('\0') || self.text.contains(char::REPLACEMENT_CHARACTER);
        let replacement = self.encode("\u{fffd}");
        let letters = is_suspect.then(|| self.letters()).into_iter().flatten();
        letters.filter_map(move |(offset, letter, source)| {
            let was_replaced = letter == char::REPLACEMENT_CHARACTER && self.bytes[source] != replacement[..];
            (was_replaced || letter == '\0').then_some(offset)
        })
    }

    /// Fails if anything outside `comments` could not be decoded. They are ranges of `text`, in order.
    pub fn check(&self, comments: impl IntoIterator<Item = Range<usize>>) -> Result<(), Undecodable> {
        let mut comments = comments.into_iter().peekable();
        for offset in self.undecodable() {
            while comments.next_if(|comment| comment.end <= offset).is_some() {}
            if !comments.peek().is_some_and(|comment| comment.contains(&offset)) {
                return Err(Undecodable { line: line_of(&self.text, Some(offset..offset)) });
            }
        }
        Ok(())
    }

    /// The file's first line end, or LF if it has none.
    pub fn line_end(&self) -> &'static str {
        match self.letters().find(|(_, letter, _)| matches!(letter, '\r' | '\n')) {
            Some((_, '\r', _)) => "\r\n",
            Some((_, _, source)) if self.bytes[source.clone()] == self.encode("\r")[..] => "\r",
            _ => "\n",
        }
    }

    /// The file's bytes with some ranges of `text` replaced, in the file's encoding. Every other byte stays as it is.
    /// The ranges must be in order, and must not overlap.
    pub fn splice(&self, edits: &[(Range<usize>, String)]) -> Vec<u8> {
        let mut letters = self.letters().peekable();
        let mut byte_offset = |text_offset: usize| {
            while letters.next_if(|(offset, ..)| *offset < text_offset).is_some() {}
            letters.peek().map_or(self.bytes.len(), |(.., source)| source.start)
        };
        let (mut spliced, mut copied) = (Vec::new(), 0);
        for (range, new) in edits {
            spliced.extend(&self.bytes[copied..byte_offset(range.start)]);
            // A UTF-16 file that was cut in the middle of a code unit would garble all that is added after the cut.
            if self.encoding().0 != UTF_8 && spliced.len() % 2 == 1 {
                spliced.push(0);
            }
            spliced.extend(self.encode(new));
            copied = byte_offset(range.end);
        }
        spliced.extend(&self.bytes[copied..]);
        spliced
    }

    /// The encoding that [`decode`] used, and the length of the byte order mark.
    fn encoding(&self) -> (&'static Encoding, usize) {
        Encoding::for_bom(self.bytes).unwrap_or((UTF_8, 0))
    }

    /// `encoding_rs` has no encoder for UTF-16.
    fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding().0 {
            encoding if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            encoding if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    }

    /// Each character of `text`, with its offset there and the range of `bytes` that it was decoded from.
    fn letters(&self) -> impl Iterator<Item = (usize, char, Range<usize>)> {
        let (encoding, mut end) = self.encoding();
        self.text.char_indices().map(move |(offset, letter)| {
            let (start, rest) = (end, &self.bytes[end..]);
            end += match letter {
                _ if encoding != UTF_8 => (2 * letter.len_utf16()).min(rest.len()),
                char::REPLACEMENT_CHARACTER => match rest[..rest.len().min(4)].utf8_chunks().next() {
                    Some(chunk) if chunk.valid().is_empty() => chunk.invalid().len(),
                    _ => letter.len_utf8(),
                },
                _ => letter.len_utf8(),
            };
            (offset, letter, start..end)
        })
    }
}
