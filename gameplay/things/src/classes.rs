//! Each class of map object, and the properties that it may have. `docs/areas.md` says what they mean.

/// Any object may have these.
pub const COMMON_PROPERTIES: &[&str] = &["if", "zone"];

pub const CLASSES: &[(&str, &[&str])] = &[
    ("start", &[]),
    ("entrance", &[]),
    ("collision", &[]),
    ("gate", &["from", "to", "needs", "back"]),
    ("machine", &["kind", "facing", "respawn", "dx", "dy", "encounter", "wave"]),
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
    ("flow", &["dx", "dy", "on", "off", "phase", "when"]),
    ("hazard", &["kind", "on", "off", "phase", "when"]),
    ("lift", &["dx", "dy", "speed", "wait", "phase", "one_way", "when", "call", "wrap"]),
    ("light", &["color", "radius", "intensity", "flicker", "direction", "spread", "when"]),
    ("person", &["look", "talk", "facing", "shop", "when"]),
    ("piston", &["dx", "dy", "speed", "wait", "phase", "when"]),
    ("scrap", &[]),
    ("sign", &["text", "when"]),
    ("station", &[]),
    ("switch", &["kind", "sets", "secs"]),
    ("train", &["dx", "dy", "speed", "wait", "phase", "one_way", "when", "call", "wrap"]),
    ("trigger", &["sets", "scene", "when"]),
    ("water", &["rise", "period", "speed", "when"]),
];
