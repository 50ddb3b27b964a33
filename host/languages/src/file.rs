//! Reads one Fluent file.

use crate::language_of;
use fluent_bundle::FluentResource;
use hotsplice_text::line_of;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// The parser calls itself for each level of `{` and `(`, so a message may have only so many.
const MAX_BRACKETS: usize = 100;

pub struct MessageFile {
    pub path: String,
    pub revision: u64,
    pub(crate) resource: Arc<FluentResource>,
}

impl MessageFile {
    /// The messages that can be read, and what is wrong with the first one that cannot.
    pub fn parse(path: &str, text: &str, revision: u64) -> (MessageFile, Option<String>) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let refusal = refusal(path, &text);
        let (resource, errors) = match FluentResource::try_new(if refusal.is_some() { String::new() } else { text }) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        let problem = refusal.or_else(|| {
            // A bracket that is not closed is noticed only in the next message, so name the line where this one begins.
            let error = errors.first()?;
            let start = resource.source().floor_char_boundary(error.slice.as_ref().unwrap_or(&error.pos).start);
            Some(format!("{path}:{}: {}", line_of(resource.source(), Some(start..start)), error.kind))
        });
        (MessageFile { path: path.to_owned(), revision, resource: Arc::new(resource) }, problem)
    }

    /// The line on which a message is defined, as `path:line`.
    pub(crate) fn place_of(&self, id: &str) -> String {
        let line = self.resource.source().lines().position(|line| id_defined_on(line) == Some(id));
        format!("{}:{}", self.path, line.unwrap_or_default() + 1)
    }
}

fn id_defined_on(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    (!id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))).then_some(id)
}

fn refusal(path: &str, text: &str) -> Option<String> {
    let language = language_of(path).unwrap_or_default();
    if language.parse::<LanguageIdentifier>().is_err() {
        return Some(format!(
            "{path}: `{language}` is not a language's tag, such as `de` or `pt-BR`; rename its folder"
        ));
    }
    let mut brackets = 0;
    let too_many = text.lines().position(|line| {
        let before = if id_defined_on(line).is_some() { 0 } else { brackets };
        brackets = before + if line.starts_with('#') { 0 } else { line.matches(['{', '(']).count() };
        brackets > MAX_BRACKETS
    });
    too_many.map(|line| format!("{path}:{}: a message may open at most {MAX_BRACKETS} brackets", line + 1))
}
