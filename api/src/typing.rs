//! Text that the player types.

use crate::{Context, Rect, Result};

/// What the player typed since the last tick, from [`Context::text_input`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedText {
    /// The letters that were typed, pasted or confirmed in an input method, in order. Backspace is `\u{8}` among them.
    pub text: String,
    /// What an input method is still composing. Show it after the text, underlined or in another colour.
    pub composing: String,
}

impl TypedText {
    /// Edits a one-line field: it adds letters up to `max_chars`, and Backspace takes the last one away.
    pub fn edit(&self, field: &mut String, max_chars: usize) {
        for letter in self.text.chars() {
            match letter {
                '\u{8}' => _ = field.pop(),
                _ if letter.is_control() || field.chars().count() >= max_chars => {}
                _ => field.push(letter),
            }
        }
    }
}

impl Context<'_> {
    /// Reads what the player has typed. Call it in every tick in which a text field is open, with the field's area in
    /// the view. For that long, an input method opens beside the field, and keys that type do not act as actions.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(cx: &mut Context, name: &mut String) -> Result {
    /// cx.text_input(rect(8.0, 8.0, 120.0, 12.0))?.edit(name, 16);
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn text_input(&mut self, field: Rect) -> Result<TypedText> {
        let text = self.ask(|host| host.text_input(field))?;
        Ok(TypedText { text, composing: self.host().composing_text() })
    }
}
