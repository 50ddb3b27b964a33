//! The scripts of `dialogue/`: their files, and what a line can say.

use hotsplice_api::prelude::*;
use hotsplice_common::Flags;
use std::collections::BTreeMap;

/// Every script, by its file and then by its name.
pub type Scripts = BTreeMap<String, BTreeMap<String, Vec<Branch>>>;

tuning! {
    pub struct Branch {
        /// A condition. The first branch whose condition holds plays.
        when: Option<String>,
        lines: Vec<String>,
    }
}

pub fn find<'a>(scripts: &'a Scripts, name: &str) -> Option<&'a [Branch]> {
    let (file, name) = name.split_once('.')?;
    scripts.get(file)?.get(name).map(Vec::as_slice)
}

/// The lines of the first branch whose condition is met. They are empty if no branch's is.
pub fn choose(scripts: &Scripts, name: &str, flags: Flags) -> Result<Vec<String>> {
    let branches = find(scripts, name).ok_or_else(|| Error::new(format!("dialogue/ has no script `{name}`")))?;
    let chosen = branches.iter().find(|branch| flags.satisfy(branch.when.as_deref().unwrap_or_default()));
    Ok(chosen.map(|branch| branch.lines.clone()).unwrap_or_default())
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScriptLine<'a> {
    Say {
        speaker: &'a str,
        /// The words are the message `say-SPEAKER-NAME`.
        name: &'a str,
    },
    Set(&'a str),
    Wait(f32),
    /// Points the camera at a named object, or with `None` back at the hero.
    Look(Option<&'a str>),
    /// Shows another room around a named object, or with `None` returns to the hero.
    Visit(Option<(&'a str, &'a str)>),
    Shake(f32),
    Sound(&'a str),
    Shop,
    Credits,
}

/// The text key of what a speaker says.
pub fn key_of(speaker: &str, name: &str) -> String {
    format!("say.{speaker}-{name}")
}

impl ScriptLine<'_> {
    pub fn parse(line: &str) -> Result<ScriptLine<'_>, String> {
        let Some(command) = line.trim().strip_prefix('@') else {
            return match line.split_once(':').map(|(speaker, name)| (speaker.trim(), name.trim())) {
                Some((speaker, name)) if [speaker, name].iter().all(|it| !it.is_empty() && !it.contains(' ')) => {
                    Ok(ScriptLine::Say { speaker, name })
                }
                _ => Err("it is neither `speaker: name_of_line` nor an `@command`".to_owned()),
            };
        };
        let number = |word: &str, max: f32| {
            word.parse()
                .ok()
                .filter(|it| (0.0..=max).contains(it))
                .ok_or(format!("`{word}` is not a number from 0 to {max}"))
        };
        Ok(match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["set", flag] => ScriptLine::Set(flag),
            ["wait", secs] => ScriptLine::Wait(number(secs, 30.0)?),
            ["look", object] => ScriptLine::Look(Some(object).filter(|it| *it != "hero")),
            ["visit", "hero"] => ScriptLine::Visit(None),
            ["visit", room, object] => ScriptLine::Visit(Some((room, object))),
            ["shake", strength] => ScriptLine::Shake(number(strength, 1.0)?),
            ["sound", name] => ScriptLine::Sound(name),
            ["shop"] => ScriptLine::Shop,
            ["credits"] => ScriptLine::Credits,
            _ => {
                return Err(
                    "the commands are @set FLAG, @wait SECS, @look OBJECT, @visit ROOM OBJECT, @shake STRENGTH, \
                     @sound NAME, @shop and @credits"
                        .to_owned(),
                );
            }
        })
    }

    /// Whether the line still takes effect when its scene is skipped.
    pub fn runs_when_skipped(self) -> bool {
        matches!(self, ScriptLine::Set(_) | ScriptLine::Shop | ScriptLine::Credits)
    }
}
