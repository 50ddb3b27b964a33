//! Finds out what the player's keys type. Winit says so only of a key that is pressed, so X11 is asked for them all.

use hotsplice_sim::input::Layout;
use winit::event::KeyEvent;
use winit::keyboard::{Key, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub fn learn(layout: &mut Layout, event: &KeyEvent) {
    let typed = match event.key_without_modifiers() {
        Key::Character(text) => text.chars().next(),
        Key::Dead(accent) => accent,
        _ => None,
    };
    if let (PhysicalKey::Code(code), Some(typed)) = (event.physical_key, typed) {
        layout.learn(&format!("{code:?}"), typed);
    }
}

/// Of the first layout, if there are several. A Wayland desktop answers through Xwayland.
#[cfg(target_os = "linux")]
pub fn ask_display() -> Option<Layout> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;
    /// X11's key codes are the kernel's, plus this.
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
