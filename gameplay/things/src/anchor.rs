//! A point for the cable: a hook to reel to, a pivot to swing from, or an elastic that slings.

use crate::Show;
use crate::cycle::Track;
use crate::properties::choice;
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{CYAN, Grip, Kind, Latch, Scene, Side, Target};

pub const SIZE: Vec2 = vec2(16.0, 16.0);

#[derive(Serialize, Deserialize)]
pub struct Anchor {
    grip: Grip,
    pub track: Track,
    previous: Vec2,
}

impl Anchor {
    pub fn new(object: &Object) -> Result<Anchor> {
        let grip = choice(object, "kind", &[("hook", Grip::Hook), ("pivot", Grip::Pivot), ("elastic", Grip::Elastic)])?;
        let track = Track::new(object);
        Ok(Anchor { grip, previous: track.route.position(), track })
    }

    fn label(&self) -> &'static str {
        match self.grip {
            Grip::Pivot => "pivot",
            Grip::Elastic => "elastic",
            _ => "hook",
        }
    }

    /// Gives where it is now.
    pub fn tick(&mut self, spot: &Spot, scene: &mut Scene) -> Vec2 {
        self.previous = self.track.route.position();
        let jumped = spot.is_live && self.track.advance(scene.secs).1;
        let at = self.track.route.position();
        // The cable lets go of one that is missing for a tick.
        if jumped {
            self.previous = at;
        } else if spot.is_live {
            scene.fray.latches.push(Latch { who: spot.who, at, grip: self.grip, label: self.label() });
            // A down strike bounces off what the hero could use anyway.
            if scene.flags.has(if self.grip == Grip::Hook { "tether" } else { "swing" }) {
                let target = Target::new(spot.who, Side::World, Rect::around(at, SIZE));
                scene.fray.targets.push(Target { feels: &[Kind::Plunge], ..target });
            }
        }
        at
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot, show: &Show) {
        self.track.draw(canvas);
        let at = canvas.between(self.previous, self.track.route.position());
        let clip = if spot.is_live { self.label().to_owned() } else { format!("{}_off", self.label()) };
        canvas.sprite(canvas.frame("sprites/tokens.json", &clip, ClipAt::Secs(show.secs)), at);
        if spot.is_live {
            canvas.light(Light { intensity: 0.35, ..Light::point(at, 44.0, CYAN) });
        }
    }
}
