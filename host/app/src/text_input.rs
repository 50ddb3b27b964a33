//! Sends keys, the clipboard and an input method to a game's text field, and only while it has one open.

use hotsplice_api::Rect;
use hotsplice_input::Typing;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent};
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::window::Window;

/// Where the window was last told that the text field is.
#[derive(Default)]
pub struct InputMethod(Option<Rect>);

impl InputMethod {
    /// `field` is in the window's pixels. Without one, the input method is off, so that keys reach the game at once.
    pub fn place(&mut self, field: Option<Rect>, window: &Window) {
        let before = std::mem::replace(&mut self.0, field);
        if before.is_some() != field.is_some() {
            window.set_ime_allowed(field.is_some());
        }
        if let Some(area) = field.filter(|_| before != field) {
            window.set_ime_cursor_area(
                PhysicalPosition::new(area.min.x, area.min.y),
                PhysicalSize::new(area.size().x, area.size().y),
            );
        }
    }
}

pub fn take_ime(typing: &mut Typing, event: &Ime) -> Result<(), String> {
    match event {
        _ if typing.field().is_none() => {}
        Ime::Preedit(text, _) => typing.compose(text),
        Ime::Commit(text) => typing.add(text)?,
        Ime::Enabled | Ime::Disabled => typing.compose(""),
    }
    Ok(())
}

/// Types or pastes, if the key does either. It gives `None` for a key that is the game's to act on.
pub fn take_key(typing: &mut Typing, event: &KeyEvent, modifiers: ModifiersState) -> Option<Result<(), String>> {
    typing.field().filter(|_| event.state.is_pressed())?;
    // Windows reports AltGr as Ctrl and Alt, and on macOS Alt types letters.
    let has_command = modifiers.super_key() || (modifiers.control_key() && !modifiers.alt_key());
    let has_alt = modifiers.alt_key() && !modifiers.control_key() && !cfg!(target_os = "macos");
    // A layout without Latin letters pastes with the key where a US keyboard has V.
    let is_v = |text: &str| {
        text.eq_ignore_ascii_case("v") || (!text.is_ascii() && event.physical_key == PhysicalKey::Code(KeyCode::KeyV))
    };
    match &event.logical_key {
        Key::Character(text) if has_command && is_v(text) => Some(paste(typing)),
        Key::Named(NamedKey::Insert) if modifiers.shift_key() => Some(paste(typing)),
        Key::Named(NamedKey::Paste) => Some(paste(typing)),
        Key::Named(NamedKey::Backspace) => Some(typing.add("\u{8}")),
        Key::Dead(_) => Some(Ok(())),
        // Ctrl+A and its like are meant for the field, so the letter's action must not fire.
        Key::Character(_) if has_command => Some(Ok(())),
        _ if has_command || has_alt => None,
        _ => event.text.as_ref().filter(|text| !text.contains(char::is_control)).map(|text| typing.add(text)),
    }
}

/// A browser gives the clipboard only in an event of its own, and the page passes that on.
#[cfg(target_family = "wasm")]
fn paste(_: &mut Typing) -> Result<(), String> {
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn paste(typing: &mut Typing) -> Result<(), String> {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) => add_pasted(typing, &text),
        Err(arboard::Error::ContentNotAvailable) => Ok(()),
        Err(error) => Err(format!("cannot paste: {error}")),
    }
}

pub fn add_pasted(typing: &mut Typing, text: &str) -> Result<(), String> {
    typing.add(&text.replace('\u{8}', "")).map_err(|cause| format!("cannot paste: {cause}"))
}
