//! Compares each translation with the source language, for `check`.

use crate::{Language, Languages, MessageFile};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};
use std::collections::{BTreeMap, BTreeSet};

/// A message or a term, as it is written.
struct Definition<'a> {
    file: &'a MessageFile,
    /// What follows its `=`, on one line.
    text: String,
    comment: Vec<&'a str>,
    contents: Contents<'a>,
}

#[derive(Default)]
struct Contents<'a> {
    words: Vec<&'a str>,
    /// Its variables, keys and attributes, as they are written. A translation must have the same.
    placeholders: BTreeSet<String>,
    /// The messages and terms that it quotes.
    references: Vec<String>,
}

impl Languages {
    /// Finds each line that is missing, stale, unknown or defined twice, and each letter that cannot be drawn.
    pub fn faults(&self, can_draw: impl Fn(char) -> bool) -> Vec<String> {
        let mut faults = Vec::new();
        let all: Vec<_> = self.all.iter().map(|language| (language, language.definitions(&mut faults))).collect();
        let Some((source_language, source)) = all.first() else { return faults };
        for (language, definitions) in &all {
            let lacking = source.iter().filter(|(id, _)| !id.starts_with('-') && !definitions.contains_key(*id));
            faults.extend(lacking.map(|(id, original)| {
                format!("lang/{}/: `{id}` is missing; translate {}", language.name, original.file.place_of(id))
            }));
            for (id, definition) in definitions {
                let mut fault =
                    |cause: String| faults.push(format!("{}: `{id}` {cause}", definition.file.place_of(id)));
                let Contents { words, references, .. } = &definition.contents;
                let letters = BTreeSet::from_iter(words.iter().flat_map(|words| words.chars()));
                for letter in letters.into_iter().filter(|&letter| letter != '\n' && !can_draw(letter)) {
                    fault(format!("has `{letter}` (U+{:04X}), which no font has", u32::from(letter)));
                }
                for unknown in references.iter().filter(|other| !definitions.contains_key(*other)) {
                    fault(format!("quotes `{unknown}`, which is not defined"));
                }
                match source.get(id) {
                    _ if id.starts_with('-') || language.name == source_language.name => {}
                    Some(original) => {
                        definition.differences(original, &source_language.name).into_iter().for_each(fault)
                    }
                    None => fault(format!("is not a message of lang/{}/", source_language.name)),
                }
            }
        }
        faults
    }

    /// The ids of the source language's messages.
    pub fn ids(&self) -> Vec<String> {
        let definitions = self.all.first().map(|source| source.definitions(&mut Vec::new())).unwrap_or_default();
        definitions.into_keys().filter(|id| !id.starts_with('-')).collect()
    }
}

impl Language {
    fn definitions(&self, faults: &mut Vec<String>) -> BTreeMap<String, Definition<'_>> {
        let mut definitions = BTreeMap::<String, Definition>::new();
        for file in &self.files {
            // The running game's parser skips comments.
            let resource = fluent_syntax::parser::parse(file.resource.source()).unwrap_or_else(|(partly, _)| partly);
            for entry in resource.body {
                let (id, message) = match entry {
                    Entry::Message(message) => (message.id.name.to_owned(), message),
                    Entry::Term(term) => {
                        let (id, value, attributes) = (term.id, Some(term.value), term.attributes);
                        (format!("-{}", id.name), Message { id, value, attributes, comment: None })
                    }
                    _ => continue,
                };
                match definitions.get(&id) {
                    Some(first) => {
                        faults.push(format!("{}: `{id}` is defined again in {}", first.file.place_of(&id), file.path));
                    }
                    None => _ = definitions.insert(id, Definition::new(file, message)),
                }
            }
        }
        definitions
    }
}

fn on_one_line<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

impl<'a> Definition<'a> {
    fn new(file: &'a MessageFile, mut message: Message<&'a str>) -> Definition<'a> {
        let (comment, mut contents) =
            (message.comment.take().map(|it| it.content).unwrap_or_default(), Contents::default());
        message.value.iter().for_each(|pattern| contents.add_pattern(pattern));
        for attribute in &message.attributes {
            contents.placeholders.insert(format!(".{}", attribute.id.name));
            contents.add_pattern(&attribute.value);
        }
        let written = fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        Definition { file, text: on_one_line(written.splitn(2, '=').skip(1)), comment, contents }
    }

    /// A comment such as `# en: Continue` holds the text that a translation was made from.
    fn differences(&self, original: &Definition, source: &str) -> Vec<String> {
        let made_from =
            on_one_line(self.comment.iter().filter_map(|line| line.strip_prefix(source)?.strip_prefix(':')));
        let comment = format!("`# {source}: {}`", original.text);
        let stale = (made_from != original.text).then(|| match made_from.is_empty() {
            true => format!("does not say what it was translated from; check it, and put {comment} above it"),
            false => format!("is stale; translate it again, and make its comment {comment}"),
        });
        let (own, wanted) = (&self.contents.placeholders, &original.contents.placeholders);
        let lacking = wanted.difference(own).map(|placeholder| format!("lacks `{placeholder}`"));
        let added = own.difference(wanted).map(|it| format!("has `{it}`, which lang/{source}/ does not"));
        stale.into_iter().chain(lacking).chain(added).collect()
    }
}

impl<'a> Contents<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.push(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { value } => self.words.push(value),
            InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => _ = self.placeholders.insert(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. } => self.references.push(id.name.to_owned()),
            InlineExpression::TermReference { id, .. } => self.references.push(format!("-{}", id.name)),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
                ("KEY", [InlineExpression::StringLiteral { value }]) => {
                    self.placeholders.insert(format!("KEY(\"{value}\")"));
                }
                ("NUMBER", arguments) => arguments.iter().for_each(|argument| self.add_inline(argument)),
                (name, _) => self.references.push(format!("{name}(...)")),
            },
        }
    }
}
