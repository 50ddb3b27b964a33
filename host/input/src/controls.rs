//! The physical keys and buttons: their names, and what is written on them.

use hotsplice_api::Device;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Keys have their W3C `code` names. Each has its label on a US keyboard.
const KEYS: &str = "ArrowLeft:Left ArrowRight:Right ArrowUp:Up ArrowDown:Down Space:Space Enter:Enter Escape:Esc \
    Tab:Tab Backspace:Backspace CapsLock:Caps_Lock ShiftLeft:Shift ShiftRight:R_Shift ControlLeft:Ctrl \
    ControlRight:R_Ctrl AltLeft:Alt AltRight:R_Alt Insert:Ins Delete:Del Home:Home End:End PageUp:Page_Up \
    PageDown:Page_Down Backquote:` Minus:- Equal:= BracketLeft:[ BracketRight:] Backslash:\\ IntlBackslash:< \
    Semicolon:; Quote:' Comma:, Period:. Slash:/ NumpadAdd:Num_+ NumpadSubtract:Num_- NumpadMultiply:Num_* \
    NumpadDivide:Num_/ NumpadDecimal:Num_. NumpadEnter:Num_Enter MouseLeft:Left_Click MouseRight:Right_Click \
    MouseMiddle:Middle_Click";

/// Each with its Xbox, PlayStation and Nintendo labels.
const BUTTONS: [(&str, [&str; 3]); 20] = [
    ("PadSouth", ["A", "Cross", "B"]),
    ("PadEast", ["B", "Circle", "A"]),
    ("PadWest", ["X", "Square", "Y"]),
    ("PadNorth", ["Y", "Triangle", "X"]),
    ("PadLeft", ["D-pad Left"; 3]),
    ("PadRight", ["D-pad Right"; 3]),
    ("PadUp", ["D-pad Up"; 3]),
    ("PadDown", ["D-pad Down"; 3]),
    ("PadStart", ["Menu", "Options", "+"]),
    ("PadSelect", ["View", "Share", "-"]),
    ("PadLeftBumper", ["LB", "L1", "L"]),
    ("PadRightBumper", ["RB", "R1", "R"]),
    ("PadLeftTrigger", ["LT", "L2", "ZL"]),
    ("PadRightTrigger", ["RT", "R2", "ZR"]),
    ("PadLeftThumb", ["LS", "L3", "LS"]),
    ("PadRightThumb", ["RS", "R3", "RS"]),
    ("PadStickLeft", ["Stick Left"; 3]),
    ("PadStickRight", ["Stick Right"; 3]),
    ("PadStickUp", ["Stick Up"; 3]),
    ("PadStickDown", ["Stick Down"; 3]),
];

/// (name, label). A replay holds places in this list, so it grows only at its end.
static ALL: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let keys = KEYS.split_whitespace().filter_map(|key| key.split_once(':'));
    let keys = keys.map(|(name, label)| (name.to_owned(), label.replace('_', " ")));
    let buttons = BUTTONS.iter().map(|(name, labels)| ((*name).to_owned(), labels[0].to_owned()));
    let letters = ('A'..='Z').map(|letter| (format!("Key{letter}"), letter.to_string()));
    let digits =
        (0..10).flat_map(|n| [(format!("Digit{n}"), n.to_string()), (format!("Numpad{n}"), format!("Num {n}"))]);
    let functions = (1..=12).map(|n| (format!("F{n}"), format!("F{n}")));
    let ways = ["Left", "Right", "Up", "Down"].map(|way| (format!("PadRightStick{way}"), format!("R Stick {way}")));
    keys.chain(buttons).chain(letters).chain(digits).chain(functions).chain(ways).collect()
});

pub fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|(name, _)| name.as_str())
}

pub fn index(name: &str) -> Option<u8> {
    names().position(|known| known == name).map(|index| index as u8)
}

pub fn is_pad(name: &str) -> bool {
    name.starts_with("Pad")
}

/// The key of the main keyboard that does what a key of the keypad does.
pub fn keypad_twin(name: &str, num_lock: bool) -> Option<&'static str> {
    const TWINS: [(&str, &str, &str); 14] = [
        // The key after `Numpad`, and its twins with and without Num Lock.
        ("Enter", "Enter", "Enter"),
        ("Subtract", "Minus", "Minus"),
        ("Divide", "Slash", "Slash"),
        ("Decimal", "Period", "Delete"),
        ("0", "Digit0", "Insert"),
        ("1", "Digit1", "End"),
        ("2", "Digit2", "ArrowDown"),
        ("3", "Digit3", "PageDown"),
        ("4", "Digit4", "ArrowLeft"),
        ("5", "Digit5", "Digit5"),
        ("6", "Digit6", "ArrowRight"),
        ("7", "Digit7", "Home"),
        ("8", "Digit8", "ArrowUp"),
        ("9", "Digit9", "PageUp"),
    ];
    let key = name.strip_prefix("Numpad")?;
    TWINS.iter().find(|twins| twins.0 == key).map(|&(_, locked, unlocked)| if num_lock { locked } else { unlocked })
}

/// Names the fault in a control's name.
pub fn check(name: &str) -> Result<(), String> {
    let spelt = if name.len() == 1 { format!("Key{name}") } else { name.to_owned() };
    let fault = || format!("`{name}` is no key or button{}", hotsplice_report::suggestion(&spelt, names()));
    index(name).map(drop).ok_or_else(fault)
}

/// The characters on the keys of the player's keyboard, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(BTreeMap<String, char>);

impl Layout {
    /// Notes what a key types. It keeps its US label if the font lacks that, and so do the digits, which AZERTY has
    /// on the same keys with shift.
    pub fn learn(&mut self, control: &str, typed: char) {
        let shown = |letter: &char| matches!(letter, '!'..='~' | '¡'..='ÿ');
        let capital = typed.to_uppercase().next().filter(|capital| typed != 'ß' && shown(capital));
        let varies = !control.starts_with("Digit") && Layout::default().label(control, Device::Keyboard).len() == 1;
        match capital.or(Some(typed).filter(shown)) {
            Some(letter) if varies => self.0.insert(control.to_owned(), letter),
            _ => self.0.remove(control),
        };
    }

    /// The text to show for a control. It is never empty.
    pub fn label(&self, control: &str, device: Device) -> String {
        if let Some((_, labels)) = BUTTONS.iter().find(|(name, _)| *name == control) {
            return labels[(device as usize).saturating_sub(1)].to_owned();
        }
        let printed = || index(control).map_or("?", |index| &ALL[usize::from(index)].1).to_owned();
        self.0.get(control).map_or_else(printed, char::to_string)
    }
}
