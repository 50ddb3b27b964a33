//! What every screen reads, and the look that they share.

use crate::{Content, ShopItem, WorldInfo};
use hotsplice_api::{Argument, prelude::*};
use hotsplice_atlas::{Atlas, Completion};
use hotsplice_common::{Flag, FlagKind, Options, Progress, text};

pub const VIEW: Rect = rect(0.0, 0.0, 640.0, 360.0);
pub const MIDDLE: Vec2 = vec2(0.5, 0.5);

pub const DARK: Color = rgb(0x0b0818);
pub const PALE: Color = rgb(0xe8e4f4);
pub const DIM: Color = rgb(0x9c98c0);
pub const RULE: Color = rgb(0x35325c);
pub const PINK: Color = rgb(0xff5aa8);
pub const GOLD: Color = rgb(0xffd860);
pub use hotsplice_common::CYAN;

#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub content: Content<'a>,
    pub options: &'a Options,
    pub language: &'a str,
    /// The language of an online guest, in a shared tick.
    pub guest_language: Option<&'a str>,
    pub progress: &'a Progress,
    pub atlas: &'a Atlas,
    pub world: &'a WorldInfo<'a>,
    /// The objective's position, in world pixels.
    pub objective: Option<Vec2>,
    /// The exit that leads towards the objective, or the objective itself in its own room. It is in room pixels.
    pub next_exit: Option<Vec2>,
    /// The time for animating the interface. It keeps running while the game is paused.
    pub secs: f32,
    /// The time since the top page became the top page.
    pub age_secs: f32,
}

impl<'a> Ui<'a> {
    /// The words for a key. A missing key is returned as it is.
    pub fn text(&self, view: &View, key: &str) -> String {
        text::find(view, self.language, key, &[]).unwrap_or_else(|| key.to_owned())
    }

    /// The words for `menus.KEY`.
    pub fn menu_text(&self, view: &View, key: &str) -> String {
        self.menu_text_with(view, key, &[])
    }

    pub fn menu_text_with(&self, view: &View, key: &str, arguments: &[(&str, Argument)]) -> String {
        let key = format!("menus.{key}");
        text::find(view, self.language, &key, arguments).unwrap_or(key)
    }

    /// A room's title. A course has its run's, and a practice room has none.
    pub fn room_title(&self, view: &View, room: &str) -> Option<String> {
        let find = |key: &str| text::find(view, self.language, key, &[]);
        find(&format!("rooms.{room}"))
            .or_else(|| find(&self.content.runs.runs.iter().find(|it| it.room == room)?.title))
    }

    /// This as one machine shows it.
    pub fn with_options(self, options: &'a Options) -> Ui<'a> {
        Ui { options, language: &options.language, guest_language: None, ..self }
    }

    /// This as each player reads it. Online, a tick leaves room and time for the longest of their texts.
    pub fn in_each_language(self) -> impl Iterator<Item = Ui<'a>> {
        [self].into_iter().chain(self.guest_language.map(|language| Ui { language, ..self }))
    }

    pub fn scale(&self) -> f32 {
        self.options.text_size
    }

    /// The distance from one line of text to the next.
    pub fn line_px(&self) -> f32 {
        line_px(self.scale())
    }

    /// The height of a row of a menu.
    pub fn row_px(&self) -> f32 {
        self.line_px() + 6.0
    }

    /// The hero's position in world pixels, if its room is in the world file.
    pub fn hero_in_world(&self) -> Option<Vec2> {
        self.atlas.room(self.world.room).map(|room| room.place.min + self.world.hero)
    }

    /// The place to head for next on the way to the objective, in room pixels.
    pub fn guide(&self) -> Option<Vec2> {
        self.objective.and(self.world.way.or(self.next_exit))
    }

    /// Rooms visited, finds taken, bosses beaten and shop items bought.
    pub fn completion(&self, progress: &Progress) -> Completion {
        let mut completion = self.atlas.completion(progress, None);
        self.content.shop.goods.iter().for_each(|good| completion.add(progress.has(&good.flag)));
        completion
    }

    /// How many of the finds and shop items of one kind the player has.
    pub fn completion_of(&self, kind: FlagKind) -> Completion {
        let mut completion = Completion::default();
        let all = self.atlas.collectibles().cloned().chain(self.content.shop.goods.iter().map(ShopItem::to_flag));
        all.filter(|flag| flag.kind() == kind).for_each(|flag| completion.add(self.progress.has(flag)));
        completion
    }

    /// The screen, less its margins and the strip of hints.
    pub fn page_area(&self) -> Rect {
        Rect { min: vec2(16.0, 8.0), max: vec2(624.0, VIEW.max.y - self.row_px() - 5.0) }
    }
}

pub fn line_px(scale: f32) -> f32 {
    (13.0 * scale).round()
}

/// Formats a time as `h:mm:ss`.
pub fn clock(ticks: u32) -> String {
    let secs = ticks / hotsplice_api::TICK_RATE;
    format!("{}:{:02}:{:02}", secs / 3600, secs / 60 % 60, secs % 60)
}

/// Rises from 0 to 1 in the first `over_secs`, fast at first.
pub fn ease_out(secs: f32, over_secs: f32) -> f32 {
    let left = 1.0 - (secs / over_secs).clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// A sine wave from -1 to 1.
pub fn oscillate(secs: f32, period_secs: f32) -> f32 {
    vec2(1.0, 0.0).rotated(secs / period_secs * std::f32::consts::TAU).y
}

/// Fills an area with a nine-slice of `sprites/interface.json`.
pub fn draw_panel(canvas: &mut Canvas, clip: &str, area: Rect, opacity: f32) {
    let frame = canvas.frame("sprites/interface.json", clip, ClipAt::Frame(0));
    canvas.nine_slice(frame, area, if clip == "panel" { 8 } else { 4 }, Color::WHITE.faded(opacity).into());
}

/// Draws an icon of `sprites/icons.json`, which is 11 px square.
pub fn draw_icon(canvas: &mut Canvas, clip: &str, at: Vec2) {
    canvas.sprite(canvas.frame("sprites/icons.json", clip, ClipAt::Frame(0)), vec2(at.x.floor(), at.y.floor()));
}

/// The part of a frame that lies in `area`, which is measured from its origin.
pub fn cropped(frame: Frame, area: Rect) -> Frame {
    let min = vec2(area.min.x.max(frame.area.min.x), area.min.y.max(frame.area.min.y));
    let max = vec2(area.max.x.min(frame.area.max.x).max(min.x), area.max.y.min(frame.area.max.y).max(min.y));
    let ([x, y, ..], skipped, size) = (frame.source, min - frame.area.min, max - min);
    let source = [x + skipped.x as u16, y + skipped.y as u16, size.x as u16, size.y as u16];
    Frame { source, area: Rect { min, max }, ..frame }
}

/// Draws the picture of an unlock, a find or a shop item, at the largest whole scale that fits a square of `size_px`.
pub fn draw_item(canvas: &mut Canvas, flag: &Flag, at: Vec2, size_px: f32, secs: f32) {
    let (sheet, clip, own_px) = match flag.kind() {
        FlagKind::HealthUpgrade => ("sprites/tokens.json", "health", 18.0),
        FlagKind::ChargeUpgrade => ("sprites/tokens.json", "charge", 18.0),
        FlagKind::Log => ("sprites/tokens.json", "log", 18.0),
        FlagKind::Unlock => ("sprites/tokens.json", flag.name(), 32.0),
        _ => ("sprites/goods.json", flag.name(), 16.0),
    };
    // The crop leaves out the sparkles that circle a find in the world.
    let frame = cropped(canvas.frame(sheet, clip, ClipAt::Secs(secs)), Rect::around(Vec2::ZERO, Vec2::ONE * own_px));
    let style = Style { scale: Vec2::ONE * (size_px / own_px).floor().max(1.0), ..Style::default() };
    canvas.sprite_with(frame, vec2(at.x.floor(), at.y.floor()), style);
}

/// Draws an item's picture in a turning ring of rays, 80 px across.
pub fn draw_item_showcase(canvas: &mut Canvas, flag: &Flag, at: Vec2, secs: f32) {
    canvas.circle(at, 31.0, CYAN.faded(0.08));
    for ray in 0..16 {
        let along = vec2(1.0, 0.0).rotated(ray as f32 * std::f32::consts::FRAC_PI_8 + secs * 0.4);
        canvas.line(at + along * 34.0, at + along * if ray % 2 == 0 { 40.0 } else { 37.0 }, 1.0, CYAN.faded(0.6));
    }
    draw_item(
        canvas,
        flag,
        at + vec2(0.0, 0.5 + oscillate(secs, 2.4)),
        if flag.kind() == FlagKind::Unlock { 64.0 } else { 54.0 },
        secs,
    );
}

/// Draws the picture of scrap, with its middle at `at`.
pub fn draw_scrap_icon(canvas: &mut Canvas, at: Vec2, opacity: f32) {
    let corner = vec2(at.x.floor() - 5.0, at.y.floor() - 5.0);
    let style = Style { paint: Color::WHITE.faded(opacity).into(), ..Style::default() };
    canvas.sprite_with(canvas.frame("sprites/hud.json", "scrap", ClipAt::Frame(0)), corner, style);
}

/// Draws a horizontal line at the top of `area`, and removes the line and a margin from `area`.
pub fn draw_rule(canvas: &mut Canvas, area: &mut Rect) {
    canvas.rect(rect(area.min.x, area.min.y + 2.0, area.size().x, 1.0), RULE);
    canvas.rect(rect(area.min.x, area.min.y + 2.0, 24.0, 1.0), PINK);
    area.min.y += 8.0;
}

/// Plays `sounds/NAME.wav` as a sound of the interface.
pub fn play_menu_sound(cx: &mut Context, name: &str) -> Result {
    cx.play_with(&format!("sounds/{name}.wav"), Sound { bus: Bus::Menus, priority: 200, ..Sound::default() })
}
