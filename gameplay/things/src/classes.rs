//! Each class of map object, and the properties that it may have. `docs/game/areas.md` says what they mean.

use hotsplice_api::map::Object;

/// An error message if the object's class or one of its properties is unknown.
pub fn misspelling(object: &Object) -> Option<String> {
    let class = object.class.as_str();
    let Some((_, known)) = CLASSES.iter().find(|(name, _)| *name == class) else {
        let names: Vec<_> = CLASSES.iter().map(|(name, _)| *name).collect();
        return Some(format!("the class `{class}` is not one of {}", names.join(", ")));
    };
    let unknown =
        object.properties.0.keys().find(|name| !known.iter().chain(COMMON_PROPERTIES).any(|it| it == name))?;
    Some(format!("a `{class}` has no property `{unknown}`; it has [{}]", known.join(", ")))
}

/// The properties that any object may have.
pub const COMMON_PROPERTIES: &[&str] = &["if", "zone"];

pub const CLASSES: &[(&str, &[&str])] = &[
    ("start", &[]),
    ("entrance", &[]),
    ("collision", &[]),
    ("gate", &["from", "to", "needs", "back", "skilled"]),
    ("machine", &["kind", "facing", "respawn", "dx", "dy", "encounter", "wave", "guarded"]),
    ("encounter", &["sets", "when"]),
    ("boss", &["kind"]),
    ("anchor", &["kind", "dx", "dy", "speed", "wait", "phase", "wrap", "when"]),
    ("barrier", &["when"]),
    ("breakable", &["by", "sets"]),
    ("checkpoint", &[]),
    ("crate", &[]),
    ("crumble", &[]),
    ("door", &["when"]),
    ("exit", &["to", "entrance", "one_way"]),
    ("find", &["amount", "when"]),
    ("finish", &[]),
    ("flow", &["dx", "dy", "on", "off", "phase", "when"]),
    ("hazard", &["kind", "on", "off", "phase", "when"]),
    ("lift", &["dx", "dy", "speed", "wait", "phase", "one_way", "when", "call", "wrap"]),
    ("light", &["color", "radius", "intensity", "flicker", "direction", "spread", "when"]),
    ("person", &["look", "talk", "facing", "shop", "dx", "when"]),
    ("piston", &["dx", "dy", "speed", "wait", "phase", "when"]),
    ("scrap", &[]),
    ("sign", &["text", "until", "when"]),
    ("station", &[]),
    ("switch", &["kind", "sets", "secs", "when"]),
    ("train", &["dx", "dy", "speed", "wait", "phase", "one_way", "when", "call", "wrap"]),
    ("trigger", &["sets", "scene", "when"]),
    ("water", &["rise", "period", "speed", "when"]),
    ("way", &["when"]),
];
