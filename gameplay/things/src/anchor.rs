//! A point for the cable: a hook to reel to, a pivot to swing from, or an elastic that slings.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use crate::cycle::Track;
use crate::properties::choice;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{CYAN, CableTarget, CableTargetKind, DamageKind, Hurtbox, RoomContext, Team, Unlock};

pub const SIZE: Vec2 = vec2(16.0, 16.0);

#[derive(Serialize, Deserialize)]
pub struct Anchor {
    kind: CableTargetKind,
    pub track: Track,
    previous: Vec2,
}

impl Anchor {
    pub fn new(object: &Object) -> Result<Anchor> {
        let kind = choice(
            object,
            "kind",
            &[
                ("hook", CableTargetKind::Hook),
                ("pivot", CableTargetKind::Pivot),
                ("elastic", CableTargetKind::Elastic),
            ],
        )?;
        let track = Track::new(object);
        Ok(Anchor { kind, previous: track.route.position(), track })
    }

    fn label(&self) -> &'static str {
        match self.kind {
            CableTargetKind::Pivot => "pivot",
            CableTargetKind::Elastic => "elastic",
            _ => "hook",
        }
    }

    /// Moves the anchor and adds its colliders. Returns its new position.
    pub fn tick(&mut self, this: &ThingContext, room: &mut RoomContext) -> Vec2 {
        self.previous = self.track.route.position();
        let jumped = this.is_enabled && self.track.advance(room.delta_secs).1;
        let at = self.track.route.position();
        // An anchor that jumps back to its start offers no target for a tick, which makes the cable let go.
        if jumped {
            self.previous = at;
        } else if this.is_enabled {
            room.colliders.cable_targets.push(CableTarget {
                actor: this.actor,
                at,
                kind: self.kind,
                label: self.label(),
            });
            // A down strike bounces off an anchor only once the hero has the unlock to use it.
            if room.flags.has(if self.kind == CableTargetKind::Hook { Unlock::Tether } else { Unlock::Swing }) {
                let hurtbox = Hurtbox::new(this.actor, Team::World, Rect::around(at, SIZE));
                room.colliders.hurtboxes.push(Hurtbox { only_kinds: &[DamageKind::DownStrike], ..hurtbox });
            }
        }
        at
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        self.track.draw(canvas);
        let at = canvas.between(self.previous, self.track.route.position());
        let clip = if this.is_enabled { self.label().to_owned() } else { format!("{}_off", self.label()) };
        canvas.sprite(canvas.frame("sprites/tokens.json", &clip, ClipAt::Secs(drawing.secs)), at);
        if this.is_enabled {
            canvas.light(Light { intensity: 0.35, ..Light::point(at, 44.0, CYAN) });
        }
    }
}
