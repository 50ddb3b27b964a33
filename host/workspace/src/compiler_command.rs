//! The command with which cargo compiled a crate, so that the compiler can be run again without cargo.

use cargo_metadata::Artifact;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompilerCommand {
    /// The variables that cargo set, beside those that it inherited.
    pub environment: Vec<(String, String)>,
    pub program: String,
    pub arguments: Vec<String>,
}

impl CompilerCommand {
    /// From the words of a shell command. Gives `None` for one that is not the compiler, such as a build script.
    pub(crate) fn from_words(words: Vec<String>) -> Option<CompilerCommand> {
        let variable = |word: &String| {
            let (name, value) = word.split_once('=').filter(|(name, _)| !name.contains('/'))?;
            Some((name.to_owned(), value.to_owned()))
        };
        let environment: Vec<_> = words.iter().map_while(variable).collect();
        let (program, arguments) = words[environment.len()..].split_first()?;
        let command = CompilerCommand { environment, program: program.clone(), arguments: arguments.to_vec() };
        Some(command).filter(|command| command.values("--crate-name").next().is_some())
    }

    /// The value after each `option`.
    pub fn values(&self, option: &str) -> impl Iterator<Item = &str> {
        self.arguments.windows(2).filter(move |pair| pair[0] == option).map(|pair| pair[1].as_str())
    }

    /// The last value of a code generation option, such as `opt-level`. One that has no value gives an empty text.
    pub fn codegen_option(&self, name: &str) -> Option<&str> {
        let mut words = self.arguments.iter().map(String::as_str);
        let mut last = None;
        while let Some(word) = words.next() {
            let setting = match word {
                "-C" | "--codegen" => words.next(),
                "-O" => Some("opt-level=3"),
                _ => word.strip_prefix("-C").or_else(|| word.strip_prefix("--codegen=")),
            };
            let (key, value) = setting.map_or(("", ""), |it| it.split_once('=').unwrap_or((it, "")));
            last = (key.replace('_', "-") == name).then_some(value).or(last);
        }
        last
    }

    /// Whether this command made the artifact.
    pub(crate) fn made(&self, artifact: &Artifact) -> bool {
        let folder = artifact.manifest_path.parent().map(|folder| folder.as_str());
        let suffix = self.codegen_option("extra-filename").unwrap_or_default();
        self.environment.iter().any(|(name, value)| name == "CARGO_MANIFEST_DIR" && Some(value.as_str()) == folder)
            && self.values("--crate-name").any(|name| name == artifact.target.name.replace('-', "_"))
            && artifact.filenames.iter().any(|file| file.as_str().contains(suffix))
    }
}
