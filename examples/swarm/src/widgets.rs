//! The fonts, words, panels and navigation that the menus share.

use crate::tuning::Tuning;
use hotsplice_api::prelude::*;
use std::f32::consts::FRAC_PI_2;

pub const PALE: Color = rgb(0xd5e9f0);
pub const DIM: Color = rgb(0x7f9fad);
pub const ACCENT: Color = rgb(0x6fe6ff);
pub const INK: Color = rgb(0x03101a);

/// The language of the settings, if `text/` has it.
pub fn language(view: &View, tuning: &Tuning) -> String {
    view.setting::<String>("language").filter(|it| tuning.text.contains_key(it)).unwrap_or_else(|| "en".to_owned())
}

pub struct Ui<'a> {
    words: Option<&'a BTreeMap<String, String>>,
    heading: Font,
    body: Font,
}

impl<'a> Ui<'a> {
    pub fn new(view: &View, tuning: &'a Tuning) -> Ui<'a> {
        // The heading's font has no Japanese, which then comes from the other.
        let [heading, body] = ["fonts/title.ttf", "fonts/text.otf"].map(|path| view.font(path, 32.0));
        Ui { words: tuning.text.get(&language(view, tuning)), heading, body }
    }

    pub fn words(&self, key: &str) -> &'a str {
        self.words.and_then(|words| words.get(key)).map_or("?", String::as_str)
    }

    pub fn heading(&self, size: f32, color: Color) -> TextStyle {
        TextStyle { font: Font { size, ..self.heading }, outline: INK.faded(0.8), ..color.into() }
    }

    pub fn body(&self, size: f32, color: Color) -> TextStyle {
        TextStyle { font: Font { size, ..self.body }, ..color.into() }
    }
}

/// Moves the focus by either player's keys or by the pointer, and says whether the focused row was chosen.
pub fn navigate(cx: &mut Context, focus: &mut usize, rows: &[Rect]) -> bool {
    let (before, pointer) = (*focus, cx.pointer());
    let by_either = |read: &dyn Fn(Controls) -> bool| (0..2).any(|player| read(cx.input_of(player)));
    let (up, down) = (by_either(&|it| it.repeated("menu_up")), by_either(&|it| it.repeated("menu_down")));
    let is_confirmed = by_either(&|it| it.pressed("confirm"));
    *focus = (*focus + rows.len() + usize::from(down) - usize::from(up)) % rows.len();
    let pointed = rows.iter().position(|row| row.contains(pointer.at) && (pointer.moved || pointer.clicked));
    *focus = pointed.unwrap_or(*focus);
    let is_chosen = is_confirmed || (pointer.clicked && pointed.is_some());
    if is_chosen || *focus != before {
        _ = cx.play_with(
            "sounds/select.wav",
            Sound { pitch: if is_chosen { 1.3 } else { 1.0 }, ..Sound::on(Bus::Menus) },
        );
    }
    is_chosen
}

/// The closed outline of a rectangle with round corners.
pub fn rounded(area: Rect, radius: f32) -> Vec<Vec2> {
    let inner = area.grown(-radius);
    let corners = [inner.max, vec2(inner.min.x, inner.max.y), inner.min, vec2(inner.max.x, inner.min.y)];
    let point = |step: usize| {
        corners[step / 6] + Vec2::from_angle(FRAC_PI_2 * ((step / 6) as f32 + (step % 6) as f32 / 5.0)) * radius
    };
    (0..24).chain([0]).map(point).collect()
}

pub fn panel(canvas: &mut Canvas, area: Rect, has_focus: bool) {
    let outline = rounded(area.grown(-2.0), 18.0);
    canvas.polygon(&outline, if has_focus { rgb(0x123c52).faded(0.96) } else { rgb(0x081c2a).faded(0.92) });
    canvas.path(&outline, if has_focus { 3.0 } else { 1.0 }, if has_focus { ACCENT } else { rgb(0x24485a) });
}

/// Darkens the game behind a menu.
pub fn veil(canvas: &mut Canvas) {
    canvas.rect(canvas.view(), Paint { blend: BlendMode::Multiply, ..rgb(0x405468).into() });
}

pub fn clock(secs: f32) -> String {
    format!("{}:{:02}", secs as u32 / 60, secs as u32 % 60)
}
