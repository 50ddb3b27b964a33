//! Something to find, named by the flag that it gives: an unlock, an upgrade, a module, a log or a cache of scrap.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use crate::properties::number;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Flag, FlagKind, Unlock};
use hotsplice_kit::Events;

pub const SIZE: Vec2 = vec2(22.0, 26.0);
/// The kinds of flag that a find may give, apart from an unlock.
const KINDS: [FlagKind; 5] =
    [FlagKind::HealthUpgrade, FlagKind::ChargeUpgrade, FlagKind::Module, FlagKind::Log, FlagKind::Cache];

#[derive(Serialize, Deserialize)]
pub struct Find {
    flag: Flag,
    scrap: u32,
}

impl Find {
    pub fn new(object: &Object) -> Result<Find> {
        let flag = Flag::new(&object.name);
        if flag.kind() != FlagKind::Unlock && !KINDS.contains(&flag.kind()) {
            let (name, prefixes) = (flag.name(), KINDS.map(FlagKind::prefix).join(", "));
            let unlocks = Unlock::names().join(", ");
            return Err(Error::new(format!(
                "a find named `{name}` must begin with one of {prefixes}, or be one of {unlocks}"
            )));
        }
        Ok(Find { flag, scrap: number(object, "amount", 0.0) as u32 })
    }

    /// The animation clip that shows the find.
    fn clip(&self) -> &str {
        match self.flag.kind() {
            FlagKind::HealthUpgrade => "health",
            FlagKind::ChargeUpgrade => "charge",
            FlagKind::Module => "module",
            FlagKind::Log => "log",
            FlagKind::Cache => "cache",
            _ => self.flag.name(),
        }
    }

    pub fn on_touch(&self, this: &ThingContext, events: &mut Events<Event>) {
        let at = this.area.center();
        if self.scrap > 0 {
            events.emit(Event::TookScrap { at, object: None, amount: self.scrap });
        }
        events.emit(Event::Found { flag: self.flag.clone(), at });
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let (at, now) = (this.area.center(), ClipAt::Secs(drawing.secs));
        let bob = vec2(0.0, vec2(2.0, 0.0).rotated(drawing.secs * 2.5).y.round());
        if self.flag.kind() == FlagKind::Cache {
            let frame = canvas.frame("sprites/fixtures.json", self.clip(), now);
            canvas.sprite(frame, at + vec2(0.0, 8.0));
        } else {
            canvas.sprite(canvas.frame("sprites/tokens.json", self.clip(), now), at + bob);
        }
        // Motes rise from it, so that it is seen from across a room.
        for mote in 0..5 {
            let age = (drawing.secs * 0.55 + mote as f32 * 0.2).fract();
            let place = at + vec2(vec2(11.0, 0.0).rotated(mote as f32 * 2.4 + age * 2.0).x, 10.0 - 34.0 * age);
            canvas.rect(Rect::around(place, Vec2::ONE), Paint::glowing(rgb(0xfff0c0).faded(1.5 - 1.5 * age)));
        }
        canvas.light(Light { intensity: 0.55, ..Light::point(at, 64.0, rgb(0xffe9a8)) });
        canvas.hitbox(this.area);
    }
}
