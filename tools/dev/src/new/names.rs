//! What a new game is called, from the name of its folder.

/// Cargo, rustc or Windows refuses an executable of such a name.
const RESERVED: [&str; 15] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "std",
    "core",
    "alloc",
    "test",
    "self",
    "super",
    "crate",
    "con",
    "prn",
    "aux",
    "nul",
];

pub struct Names {
    /// For people.
    pub title: String,
    /// Of the executable. The packages add `-game` and `-release`, so that neither is a keyword or a dependency's name.
    command: String,
}

impl Names {
    pub fn of(folder: &str) -> Names {
        let capital = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        // The title goes into Rust's strings, and names the players' save folder.
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_control() || r#"-_."\/:*?<>|"#.contains(letter);
        let title = folder.split(is_gap).filter(|word| !word.is_empty()).map(capital).collect::<Vec<_>>().join(" ");

        let plain = deunicode::deunicode(folder).to_lowercase();
        let mut words: Vec<_> =
            plain.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_unfit = match words[..] {
            [] | ["hotsplice", ..] => true,
            [only] if RESERVED.contains(&only) => true,
            [first, ..] => first.starts_with(|letter: char| letter.is_ascii_digit()),
        };
        if is_unfit {
            words.insert(0, "play");
        }
        Names { title: if title.is_empty() { "Game".to_owned() } else { title }, command: words.join("-") }
    }

    /// A text of the template, with these names in place of its own.
    pub fn put_in(&self, text: &str) -> String {
        let command = &self.command;
        // Each part is done apart, so that no new name is taken for an old one.
        let parts = text.split("Firefly").map(|part| {
            part.replace("firefly", command)
                .replace("hotsplice-template-release", &format!("{command}-release"))
                .replace("hotsplice-template", &format!("{command}-game"))
                .replace("hotsplice_template", &format!("{command}_game").replace('-', "_"))
        });
        parts.collect::<Vec<_>>().join(&self.title)
    }
}
