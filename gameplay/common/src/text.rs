//! The game's words. Code and maps name one as `GROUP.key`, which is the message `GROUP-key` of `assets/lang/`.

use hotsplice_api::{Argument, View};

pub fn find(view: &View, language: &str, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
    view.translate_to(language, &key.replacen('.', "-", 1), arguments)
}

#[derive(Clone, Copy)]
pub enum Segment<'a> {
    Words(&'a str),
    /// The name of an action, which a message gives as `KEY("name")` and the host writes between braces.
    Action(&'a str),
}

/// Splits a text into plain words and `{action}` placeholders.
pub fn segments(mut rest: &str) -> impl Iterator<Item = Segment<'_>> {
    std::iter::from_fn(move || {
        let braces = rest.find('{').and_then(|open| Some((open, open + rest[open..].find('}')?)));
        let (part, end) = match braces {
            _ if rest.is_empty() => return None,
            Some((0, close)) => (Segment::Action(&rest[1..close]), close + 1),
            Some((open, _)) => (Segment::Words(&rest[..open]), open),
            None => (Segment::Words(rest), rest.len()),
        };
        rest = &rest[end..];
        Some(part)
    })
}
