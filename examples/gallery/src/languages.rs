//! Languages. The words are Fluent messages in `assets/lang/`, and each language chooses its own plural forms.

use crate::{Example, GOLD, PALE, Tuning};
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Languages {
    lives: u32,
}

impl Example for Languages {
    const HINT: &str = "Up and Down count. Enter changes the language.";

    fn start(_: &mut Context) -> Result<Languages> {
        Ok(Languages { lives: 3 })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.lives += u32::from(cx.input().repeated("up"));
        self.lives = self.lives.saturating_sub(cx.input().repeated("down").into());
        if cx.input().pressed("confirm") {
            // The player's language is a setting, so it lasts from one run to the next.
            let (languages, current) = (cx.languages(), cx.language());
            let index = languages.iter().position(|language| *language == current).unwrap_or(0);
            cx.set_setting("language", languages[(index + 1) % languages.len()].clone())?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        let font = canvas.font("fonts/title.ttf", 18.0);
        let words = canvas.translate("lives-left", &[("count", self.lives.into())]);
        canvas.text(&words, vec2(240.0, 44.0), TextStyle { font, scale: 2.0, align: 0.5, ..GOLD.into() });

        // `translate_to` reads any language, as a menu of languages must.
        for (row, language) in canvas.languages().iter().enumerate() {
            let style = TextStyle { font, ..if *language == canvas.language() { GOLD } else { PALE }.into() };
            for (id, x) in [("language-name", 90.0), ("lives-left", 210.0)] {
                let words = canvas.translate_to(language, id, &[("count", self.lives.into())]).unwrap_or_default();
                canvas.text(&words, vec2(x, 120.0 + 30.0 * row as f32), style);
            }
        }
        Ok(())
    }
}
