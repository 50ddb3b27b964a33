//! What a player can see of a fight, as the readouts `scene.N.*`. `docs/game/playtest.md` lists them.
//!
//! The playtest knows nothing else of machines and bosses, so add only what is drawn.

use hotsplice_api::prelude::*;

/// Something on the screen that matters in a fight.
#[derive(Clone, Copy, Default)]
pub struct SceneItem<'a> {
    pub kind: &'a str,
    /// For a beam, `min` and `max` are its two ends.
    pub area: Rect,
    /// A machine's pose.
    pub state: Option<&'a str>,
    pub facing: Option<f32>,
    /// The time until it hurts, if a countdown shows that.
    pub secs: Option<f32>,
    pub can_be_parried: bool,
    /// Whether the cable would pull a machine in.
    pub is_light: bool,
    /// Whether a machine's shield or stance stops a blade from the front.
    pub is_defended: bool,
    /// Whether the cable would tear a shield or a plate off a machine.
    pub tears: bool,
    /// Whether a Kite's field covers a machine.
    pub is_warded: bool,
    /// Whether only a parry opens a machine.
    pub is_guarded: bool,
}

pub struct Scene<'a, 'b> {
    out: &'a mut Readouts<'b>,
    view: Rect,
    count: i64,
}

impl<'a, 'b> Scene<'a, 'b> {
    /// There is none without the start value `scene`, because the items would crowd the overlay and slow the bot.
    pub fn if_wanted(out: &'a mut Readouts<'b>, view: Rect) -> Option<Scene<'a, 'b>> {
        out.start_value("scene").map(|_| Scene { out, view, count: 0 })
    }

    pub fn add_area(&mut self, kind: &str, area: Rect) {
        self.add(SceneItem { kind, area, ..SceneItem::default() });
    }

    /// An item that is off the screen is left out.
    pub fn add(&mut self, item: SceneItem) {
        let Rect { min, max } = item.area;
        if !Rect::around(min, Vec2::ONE).union(Rect::around(max, Vec2::ONE)).overlaps(self.view) {
            return;
        }
        let prefix = format!("scene.{}.", self.count);
        let name = |field: &str| [&prefix, field].concat();
        self.count += 1;
        self.out.text(&name("kind"), item.kind);
        item.state.into_iter().for_each(|state| self.out.text(&name("state"), state));
        let corners = [("x1", min.x), ("y1", min.y), ("x2", max.x), ("y2", max.y)].map(|(field, it)| (field, Some(it)));
        for (field, number) in corners.into_iter().chain([("facing", item.facing), ("secs", item.secs)]) {
            number.into_iter().for_each(|number| self.out.number(&name(field), number));
        }
        for (field, is_so) in [
            ("parry", item.can_be_parried),
            ("light", item.is_light),
            ("defended", item.is_defended),
            ("tears", item.tears),
            ("warded", item.is_warded),
            ("guarded", item.is_guarded),
        ] {
            if is_so {
                self.out.flag(&name(field), true);
            }
        }
    }
}
