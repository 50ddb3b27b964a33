//! The words that a game's readouts could hold.
//!
//! `state != hurt` holds for ever if `hurt` is misspelt, and a passing run never shows the word. So the word is looked
//! for in what the game makes its readouts from: its code and its assets.

use hotsplice_assets::{Files, files};
use hotsplice_files::text_file;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

/// Of these assets only the names are searched.
const BINARY_EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "wav", "ogg"];

/// A game's words. Nothing is read until a scenario uses a word that its run has not shown.
pub struct Vocabulary {
    sources: Vec<PathBuf>,
    library: Option<PathBuf>,
    assets: Files,
    source_words: OnceCell<Words>,
    asset_words: OnceCell<Words>,
    library_bytes: OnceCell<Vec<u8>>,
}

/// Identifiers and their parts, without case or separators: `WallSlide` gives `wallslide`, `wall` and `slide`.
#[derive(Default)]
pub(crate) struct Words(BTreeSet<String>);

impl Vocabulary {
    /// `sources` are the files that `library` was built from, if they are known.
    pub fn new(sources: Vec<PathBuf>, library: Option<PathBuf>, assets: Files) -> Vocabulary {
        let (source_words, asset_words, library_bytes) = Default::default();
        Vocabulary { sources, library, assets, source_words, asset_words, library_bytes }
    }

    /// Whether a readout could hold `word`. `own` has the words that only one scenario gives the game.
    pub(crate) fn has(&self, word: &str, own: &Words) -> bool {
        let sources = self.source_words.get_or_init(|| self.read_sources());
        let written = [own, sources, self.asset_words.get_or_init(|| Words::of_files(&self.assets))];
        let is_written = |part: &str| written.iter().any(|words| words.0.contains(part));
        // The library also has the words of crates from a registry. Its texts run together, so that it has `slid`
        // wherever it has `slide`. A near miss of a word in the sources is therefore taken for a slip.
        let is_compiled_in = |part: &str| !sources.has_near_miss(part) && self.library_has(part);
        // A game may join parts as it runs, as in `format!("wave_{number}")`.
        is_written(&plain(word)) || parts(word).iter().all(|part| is_written(part) || is_compiled_in(part))
    }

    fn read_sources(&self) -> Words {
        let mut words = Words::default();
        for bytes in self.sources.iter().filter_map(|file| fs::read(file).ok()) {
            let text = String::from_utf8_lossy(&bytes);
            text.lines().filter(|line| !line.trim_start().starts_with("//")).for_each(|line| words.add(line));
        }
        words
    }

    fn library_has(&self, part: &str) -> bool {
        let read = || self.library.as_ref().and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let (bytes, mut letters) = (self.library_bytes.get_or_init(read), part.chars());
        let capitalised = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let spellings = [part.to_owned(), capitalised, part.to_uppercase()];
        spellings.iter().any(|spelling| memchr::memmem::find(bytes, spelling.as_bytes()).is_some())
    }
}

impl Words {
    /// The words in the names of some assets, and in those that are text.
    pub fn of_files(assets: &Files) -> Words {
        let mut words = Words::default();
        for (path, file) in assets {
            words.add(path);
            if !BINARY_EXTENSIONS.contains(&files::extension(path).as_str()) {
                words.add(&text_file::decode(&file.bytes));
            }
        }
        words
    }

    pub fn add(&mut self, text: &str) {
        // In source code and in JSON, `\n` and `\t` are spaces and not the first letter of a word.
        let unescaped = text.contains('\\').then(|| text.replace("\\n", " ").replace("\\t", " "));
        for text in unescaped.as_deref().into_iter().chain([text]) {
            let names = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            for name in names.filter(|name| name.contains(char::is_alphabetic)) {
                self.0.insert(plain(name));
                self.0.extend(parts(name));
            }
        }
    }

    fn has_near_miss(&self, part: &str) -> bool {
        self.0.iter().any(|word| word.len().abs_diff(part.len()) <= 1 && strsim::osa_distance(word, part) == 1)
    }
}

/// A word in lower case, with only its letters and digits.
pub(crate) fn plain(word: &str) -> String {
    word.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The runs of letters in a word, in lower case. A capital after a small letter begins a new one.
fn parts(word: &str) -> Vec<String> {
    let (mut parts, mut last) = (Vec::<String>::new(), ' ');
    for letter in word.chars() {
        if letter.is_alphabetic() {
            match parts.last_mut().filter(|_| last.is_alphabetic() && !(last.is_lowercase() && letter.is_uppercase())) {
                Some(part) => part.extend(letter.to_lowercase()),
                None => parts.push(letter.to_lowercase().collect()),
            }
        }
        last = letter;
    }
    parts
}
