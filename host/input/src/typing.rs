//! Text on its way from the keyboard, the clipboard or an input method to a game's text field.

use arrayvec::ArrayString;
use hotsplice_api::Rect;

/// The most text that waits for ticks. Each tick takes 256 bytes of it.
pub const MAX_TYPED_BYTES: usize = 4096;

#[derive(Clone, Default)]
pub struct Typing {
    /// The area of the text field that the last tick had open.
    field: Option<Rect>,
    waiting: String,
    composing: String,
}

impl Typing {
    pub fn field(&self) -> Option<Rect> {
        self.field
    }

    /// Takes a tick's text field. Without one, what was meant for an earlier field is dropped.
    pub fn set_field(&mut self, field: Option<Rect>) {
        self.field = field;
        if field.is_none() {
            self.forget();
        }
    }

    pub(crate) fn forget(&mut self) {
        self.waiting.clear();
        self.composing.clear();
    }

    /// Adds typed or pasted text, with `\n` for each line end. Text that would pass the limit is refused whole.
    pub fn add(&mut self, text: &str) -> Result<(), String> {
        if self.waiting.len() + text.len() > MAX_TYPED_BYTES {
            return Err(format!(
                "the text is {} bytes; at most {MAX_TYPED_BYTES} can wait for a text field",
                text.len()
            ));
        }
        self.waiting.push_str(&text.replace("\r\n", "\n").replace('\r', "\n"));
        Ok(())
    }

    /// Sets what an input method is composing.
    pub fn compose(&mut self, text: &str) {
        text.clone_into(&mut self.composing);
    }

    /// The next tick's typed text, and what is being composed.
    pub(crate) fn next(&mut self) -> (ArrayString<256>, ArrayString<128>) {
        let typed = start_of(&self.waiting);
        self.waiting.drain(..typed.len());
        (typed, start_of(&self.composing))
    }
}

fn start_of<const BYTES: usize>(text: &str) -> ArrayString<BYTES> {
    ArrayString::from(&text[..text.floor_char_boundary(BYTES)]).unwrap_or_default()
}
