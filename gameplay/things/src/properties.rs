//! Reads the properties of a map's object.

use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;

pub fn text(object: &Object, name: &str) -> String {
    object.properties.text(name).unwrap_or_default().to_owned()
}

pub fn number(object: &Object, name: &str, default: f32) -> f32 {
    object.properties.number(name).unwrap_or(default)
}

/// Reads a property that must be one of a few words. The default is the first.
pub fn choice<T: Copy>(object: &Object, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let word = object.properties.text(name).filter(|word| !word.is_empty()).unwrap_or(choices[0].0);
    choices.iter().find(|(choice, _)| *choice == word).map(|(_, value)| *value).ok_or_else(|| {
        let all: Vec<_> = choices.iter().map(|(choice, _)| *choice).collect();
        Error::new(format!("its `{name}` is `{word}`, which is not one of {}", all.join(", ")))
    })
}
