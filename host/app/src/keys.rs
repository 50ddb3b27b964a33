//! Finds out what the player's keys mean: what they type, and which presses are shortcuts rather than play.
//!
//! Winit says what a key types only when it is pressed, so X11 is asked for the whole layout.

use hotsplice_input::{Devices, Layout};
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};

/// Who a key press is meant for.
pub enum Press {
    Game,
    ToggleFullscreen,
    /// A shortcut of the desktop, such as Alt+Tab or Super+D, which some desktops also pass on to the window.
    Desktop,
}

pub fn classify(key: KeyCode, modifiers: ModifiersState, devices: &Devices) -> Press {
    let with_alt = modifiers.alt_key() && !devices.holds_bound_alt();
    match key {
        _ if modifiers.super_key() => Press::Desktop,
        KeyCode::AltLeft | KeyCode::AltRight => Press::Game,
        KeyCode::Enter | KeyCode::NumpadEnter if with_alt => Press::ToggleFullscreen,
        _ if with_alt => Press::Desktop,
        KeyCode::F11 => Press::ToggleFullscreen,
        _ => Press::Game,
    }
}

/// Notes what a key types, and what a key of the keypad shows about Num Lock.
pub fn learn(devices: &mut Devices, event: &KeyEvent) {
    if event.location == KeyLocation::Numpad && event.state.is_pressed() {
        match &event.logical_key {
            Key::Character(text) if matches!(text.as_str(), "+" | "-" | "*" | "/" | "=") => {}
            Key::Character(_) => devices.num_lock = true,
            Key::Named(NamedKey::Enter | NamedKey::NumLock) => {}
            _ => devices.num_lock = false,
        }
    }
    #[cfg(not(target_family = "wasm"))]
    let key = winit::platform::modifier_supplement::KeyEventExtModifierSupplement::key_without_modifiers(event);
    // A browser tells only what a key has typed. With a modifier, only a letter is sure to be the key's own.
    #[cfg(target_family = "wasm")]
    let key: Key = match event.logical_key.to_text().filter(|text| text.len() == 1) {
        Some(text) if text.chars().all(char::is_alphabetic) => Key::Character(text.to_lowercase().into()),
        _ => return,
    };
    let typed = match key {
        Key::Character(text) => text.chars().next(),
        Key::Dead(accent) => accent,
        _ => None,
    };
    if let (PhysicalKey::Code(code), Some(typed)) = (event.physical_key, typed) {
        devices.layout.learn(&format!("{code:?}"), typed);
    }
}

/// Of the first layout, if there are several. A Wayland desktop answers through Xwayland.
#[cfg(target_os = "linux")]
pub fn ask_display() -> Option<Layout> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;
    /// An X11 key code is the kernel's key code plus this.
    const FIRST: u8 = 8;
    let (display, _) = x11rb::connect(None).ok()?;
    let mapping = display.get_keyboard_mapping(FIRST, 120).ok()?.reply().ok()?;
    let mut layout = Layout::default();
    for (symbols, scancode) in mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)).zip(0..) {
        // The symbols of Latin-1 are its code points. The others are dead keys.
        let typed = match symbols[0] {
            0xfe50..=0xfe53 => ['`', '´', '^', '~'].get(symbols[0] as usize - 0xfe50).copied(),
            symbol => u8::try_from(symbol).ok().map(char::from),
        };
        if let (PhysicalKey::Code(code), Some(typed)) = (PhysicalKey::from_scancode(scancode), typed) {
            layout.learn(&format!("{code:?}"), typed);
        }
    }
    Some(layout)
}

#[cfg(not(target_os = "linux"))]
pub fn ask_display() -> Option<Layout> {
    None
}
