//! `assets/input.toml`: which keys and buttons make which action.

use super::PLAYERS;
use crate::suggestion;
use crate::text_file::{self, line_of};

/// For a game without the file.
const DEFAULT: &str = r#"
[player1]
left = ["ArrowLeft", "KeyA", "PadLeft", "PadStickLeft"]
right = ["ArrowRight", "KeyD", "PadRight", "PadStickRight"]
up = ["ArrowUp", "KeyW", "PadUp", "PadStickUp"]
down = ["ArrowDown", "KeyS", "PadDown", "PadStickDown"]
confirm = ["Space", "Enter", "PadSouth"]
cancel = ["Escape", "PadEast"]
"#;

/// Keys are physical, and have their W3C `code` names. Letters, digits and F keys are added in `controls`.
const NAMED_CONTROLS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace CapsLock \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight Insert Delete Home End PageUp PageDown \
    Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter MouseLeft MouseRight MouseMiddle \
    PadSouth PadEast PadWest PadNorth PadLeft PadRight PadUp PadDown PadStart PadSelect \
    PadLeftBumper PadRightBumper PadLeftTrigger PadRightTrigger PadLeftThumb PadRightThumb \
    PadStickLeft PadStickRight PadStickUp PadStickDown";

fn controls() -> Vec<String> {
    let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
    let digits = (0..10).flat_map(|digit| [format!("Digit{digit}"), format!("Numpad{digit}")]);
    let functions = (1..=12).map(|number| format!("F{number}"));
    NAMED_CONTROLS.split_whitespace().map(str::to_owned).chain(letters).chain(digits).chain(functions).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// (player, action, its controls), in the file's order.
    rows: Vec<(usize, String, Vec<String>)>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        static PARSED: std::sync::OnceLock<Bindings> = std::sync::OnceLock::new();
        PARSED.get_or_init(|| Bindings::parse("", DEFAULT).expect("the default bindings are valid")).clone()
    }
}

impl Bindings {
    pub fn parse(path: &str, text: &str) -> Result<Bindings, String> {
        let (document, known) = (text_file::parse_toml(path, text)?, controls());
        let mut rows = Vec::new();
        for (section, actions) in document.iter() {
            let player = (0..PLAYERS).find(|slot| section == format!("player{}", slot + 1));
            let (Some(player), Some(actions)) = (player, actions.as_table_like()) else {
                let line = line_of(text, document.key(section).and_then(|key| key.span()));
                return Err(format!("{path}:{line}: `{section}` must be a table from [player1] to [player{PLAYERS}]"));
            };
            for (action, list) in actions.iter() {
                let fault = |cause: String| format!("{path}:{}: `{action}`: {cause}", line_of(text, list.span()));
                let names = match list.as_array() {
                    Some(names) => names.iter().map(|name| name.as_str()).collect(),
                    None => list.as_str().map(|name| vec![name]),
                };
                let names: Vec<&str> =
                    names.ok_or_else(|| fault(r#"give a list such as ["Space", "PadSouth"]"#.into()))?;
                if let Some(name) = names.iter().find(|name| !known.iter().any(|known| known == *name)) {
                    let spelt = if name.len() == 1 { format!("Key{name}") } else { (*name).to_owned() };
                    let hint = suggestion(&spelt, known.iter().map(String::as_str));
                    return Err(fault(format!("`{name}` is no key or button{hint}")));
                }
                rows.push((player, action.to_owned(), names.into_iter().map(str::to_owned).collect()));
            }
        }
        let bindings = Bindings { rows };
        super::Actions::default().with(bindings.actions())?;
        Ok(bindings)
    }

    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|(_, action, _)| action.as_str())
    }

    /// The players and actions that a control is bound to.
    pub fn bound_to<'a>(&'a self, control: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        let rows = self.rows.iter().filter(move |(.., controls)| controls.iter().any(|bound| bound == control));
        rows.map(|(player, action, _)| (*player, action.as_str()))
    }
}
