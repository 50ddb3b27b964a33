//! A game's words in each of its languages: the Fluent files `lang/LANGUAGE/*.ftl`.
//!
//! A result depends only on those files and on the arguments, so a tick may use it.

mod check;
mod file;

pub use file::MessageFile;

use fluent_bundle::{FluentArgs, FluentValue, builtins, concurrent::FluentBundle, types::FluentNumber};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use hotsplice_api::Argument;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// The setting that holds the player's language.
pub const SETTING: &str = "language";
/// The source language, if the game has it. Otherwise the first by name is.
const ENGLISH: &str = "en";
/// Fluent panics when it seeks the plural form of a larger number, so such a one is passed as text.
const MAX_NUMBER: f64 = 1e15;
const MAX_FRACTION_DIGITS: usize = 15;

#[derive(Default)]
pub struct Languages {
    /// The source language, and then the others by name.
    all: Vec<Language>,
}

struct Language {
    /// Its folder's name.
    name: String,
    id: LanguageIdentifier,
    files: Vec<Arc<MessageFile>>,
    bundle: FluentBundle<Arc<fluent_bundle::FluentResource>>,
}

/// The language whose folder holds a file, if the file is one of its Fluent files.
pub fn language_of(path: &str) -> Option<&str> {
    let is_fluent = path.rsplit_once('.')?.1.eq_ignore_ascii_case("ftl");
    Some(path.strip_prefix("lang/")?.split_once('/')?.0).filter(|_| is_fluent)
}

impl Languages {
    /// `files` must be in the order of their paths.
    pub fn new(files: &[Arc<MessageFile>]) -> Languages {
        let folders = files.chunk_by(|one, next| language_of(&one.path) == language_of(&next.path));
        let mut all: Vec<_> = folders.map(Language::new).collect();
        all.sort_by_cached_key(|language| (language.name != ENGLISH, language.name.clone()));
        Languages { all }
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<MessageFile>> {
        self.all.iter().flat_map(|language| &language.files)
    }

    /// The source language comes first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|language| language.name.as_str())
    }

    /// The language that best suits someone who reads `wanted`, such as `de` for `de-AT`. The first tag counts most.
    pub fn best_for(&self, wanted: &[impl AsRef<str>]) -> Option<&str> {
        self.find(wanted).map(|language| language.name.as_str())
    }

    fn find(&self, wanted: &[impl AsRef<str>]) -> Option<&Language> {
        let first = wanted.first()?.as_ref();
        self.all.iter().find(|language| language.name == first).or_else(|| {
            let wanted: Vec<LanguageIdentifier> = wanted.iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
            let offered: Vec<_> = self.all.iter().map(|language| &language.id).collect();
            let best = **negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup).first()?;
            self.all.iter().find(|language| language.id == *best)
        })
    }

    /// A message in the language that best suits `language`. One that it lacks comes from the source language.
    pub fn translate(&self, language: &str, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) if number.abs() < MAX_NUMBER => values.set(*name, *number),
                Argument::Number(number) => values.set(*name, number.to_string()),
                Argument::Text(text) => values.set(*name, &**text),
            }
        }
        self.find(&[language]).into_iter().chain(self.all.first()).find_map(|language| language.format(id, &values))
    }
}

impl Language {
    fn new(files: &[Arc<MessageFile>]) -> Language {
        let name = language_of(&files[0].path).unwrap_or_default().to_owned();
        let id: LanguageIdentifier = name.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
        // The layout orders whole paragraphs, and has no use for marks around each variable.
        bundle.set_use_isolating(false);
        // These fail only on a name that is taken. `check` reports a message that is defined twice.
        _ = bundle.add_function("NUMBER", |arguments, options| {
            let mut value = builtins::NUMBER(arguments, options);
            if let FluentValue::Number(FluentNumber { options, .. }) = &mut value {
                options.minimum_fraction_digits = options.minimum_fraction_digits.map(|it| it.min(MAX_FRACTION_DIGITS));
            }
            value
        });
        _ = bundle.add_function("KEY", |arguments, _| match arguments {
            [FluentValue::String(action)] => format!("{{{action}}}").into(),
            _ => FluentValue::Error,
        });
        files.iter().for_each(|file| _ = bundle.add_resource(file.resource.clone()));
        Language { name, id, files: files.to_vec(), bundle }
    }

    /// `id` may be `message.attribute`. Fluent writes a variable that is not given as its name.
    fn format(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned())
    }
}
