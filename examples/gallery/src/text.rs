//! Text: the built-in pixel font, a font file, colours, wrapping, and a field to type in.

use crate::{CYAN, Example, GOLD, PALE, PINK, SLATE, Tuning};
use hotsplice_api::prelude::*;

const FIELD: Rect = rect(24.0, 220.0, 220.0, 26.0);

#[derive(Serialize, Deserialize)]
pub struct Text {
    name: String,
    composing: String,
}

impl Example for Text {
    const HINT: &str = "Type a name.";

    fn start(_: &mut Context) -> Result<Text> {
        Ok(Text { name: "Wren".to_owned(), composing: String::new() })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        let typed = cx.text_input(FIELD)?; // Call this in every tick in which the field is open.
        typed.edit(&mut self.name, 16); // Applies letters and Backspace, up to 16 letters.
        self.composing = typed.composing; // What an input method has not confirmed yet.
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.text("The built-in pixel font needs no file.", vec2(24.0, 36.0), PALE);
        let font = canvas.font("fonts/title.ttf", 18.0);
        canvas.text("Żółć Ωμέγα Привет", vec2(24.0, 54.0), TextStyle { font, scale: 2.0, ..GOLD.into() });
        canvas.colored_text(&[("Take ", PALE), ("3 keys", PINK), (" to the door.", PALE)], vec2(24.0, 104.0), font);

        // `measure_text` gives the size that a text will fill.
        let words = "A long text breaks into lines at the width that its style gives, and each line can be centred.";
        let style = TextStyle { font, scale: 0.75, wrap: 320.0, align: 0.5, ..CYAN.into() };
        let size = canvas.measure_text(words, style);
        canvas.rect(rect(240.0 - size.x / 2.0, 148.0, size.x, size.y).grown(6.0), Color::BLACK.faded(0.5));
        canvas.text(words, vec2(240.0, 148.0), style);

        canvas.rect(FIELD, SLATE);
        let pieces = [(self.name.as_str(), PALE), (self.composing.as_str(), GOLD), ("|", PINK)];
        canvas.colored_text(&pieces, FIELD.min + vec2(6.0, 2.0), font);
        Ok(())
    }
}
