//! Spikes, sparks and signal bands. One that is timed or switched on flickers before it starts.

use crate::context::ThingContext;
use crate::cycle::Cycle;
use crate::properties::choice;
use crate::{ThingDrawContext, ThingsTuning};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::world::TILE_PX;
use hotsplice_common::{ActorId, DANGER, DamageKind, Hitbox, Hurtbox, RoomContext, Team};

/// A hazard counts as a new attack this often, so that it keeps hurting an actor who stays in it.
const RENEW_SECS: f32 = 0.2;
/// A hazard's hitbox is inset by this much.
const GRACE_PX: f32 = 3.0;

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum HazardKind {
    Spikes,
    Sparks,
    Band,
}

#[derive(Serialize, Deserialize)]
pub struct Hazard {
    pub kind: HazardKind,
    cycle: Cycle,
    pub is_on: bool,
    warns: bool,
    /// The warning that is still to be shown after the hazard gets power.
    warm_up_secs: f32,
}

impl Hazard {
    pub fn new(object: &Object) -> Result<Hazard> {
        let kind = choice(
            object,
            "kind",
            &[("spikes", HazardKind::Spikes), ("sparks", HazardKind::Sparks), ("band", HazardKind::Band)],
        )?;
        Ok(Hazard { kind, cycle: Cycle::new(object), is_on: false, warns: false, warm_up_secs: 0.0 })
    }

    /// Returns the looping sound to play, if any.
    pub fn tick(&mut self, this: &ThingContext, room: &mut RoomContext, tuning: &ThingsTuning) -> Option<&'static str> {
        // A band is the signal itself, so it ends when that is cut.
        let has_power = this.is_enabled && !(self.kind == HazardKind::Band && room.is_at_peace());
        self.warm_up_secs =
            if has_power { (self.warm_up_secs - room.delta_secs).max(0.0) } else { tuning.warning_secs };
        let wait = match has_power {
            true => self.warm_up_secs + self.cycle.secs_until_on(room.elapsed_secs + self.warm_up_secs),
            false => f32::MAX,
        };
        (self.is_on, self.warns) = (wait == 0.0, wait < tuning.warning_secs);
        if !self.is_on || !this.area.overlaps(room.view.grown(64.0)) {
            return None;
        }
        let size = this.area.size();
        let area = this.area.grown(-GRACE_PX.min(size.x.min(size.y) / 4.0));
        let (attack_id, impact) = ((room.elapsed_secs / RENEW_SECS) as u32, tuning.hazard);
        if self.kind == HazardKind::Spikes {
            room.colliders.hitboxes.push(Hitbox::new(
                this.actor,
                attack_id,
                Team::World,
                DamageKind::Spikes,
                area,
                impact,
            ));
            room.colliders.hurtboxes.push(Hurtbox {
                only_kinds: &[DamageKind::DownStrike],
                ..Hurtbox::new(this.actor, Team::World, this.area)
            });
            return None;
        }
        let hitbox = Hitbox::new(this.actor, attack_id, Team::Enemies, DamageKind::Blast, area, impact);
        for hero in room.heroes {
            // The knockback throws the hero backwards.
            let origin = hero.area.center() + vec2(hero.facing * TILE_PX, 0.0);
            room.colliders.hitboxes.push(Hitbox { origin, only: Some(ActorId::Hero(hero.id)), ..hitbox });
        }
        Some(if self.kind == HazardKind::Sparks { "sounds/sparks.wav" } else { "sounds/band.wav" })
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let (area, power) = (this.area, if self.is_on { 1.0 } else { 0.4 * f32::from(self.warns) });
        canvas.hitbox(area);
        if self.kind == HazardKind::Spikes {
            return self.draw_spikes(canvas, area);
        }
        let path = if self.kind == HazardKind::Sparks { "shaders/sparks.wgsl" } else { "shaders/band.wgsl" };
        canvas.effect(path, area, [power, 0.0, 0.0, 0.0, drawing.secs, 0.0, 0.0, 0.0]);
        if self.is_on {
            canvas.light(Light {
                intensity: 0.4,
                ..Light::point(area.center(), area.size().length() / 2.0 + 30.0, DANGER)
            });
        }
    }

    /// Draws spikes that point away from whichever side has a wall behind it.
    fn draw_spikes(&self, canvas: &mut Canvas, area: Rect) {
        let (size, frame) = (area.size(), canvas.frame("sprites/blocks.json", "spikes", ClipAt::Frame(0)));
        let is_backed = |direction: Vec2| {
            let filter = Filter { mask: hotsplice_common::layers::SOLID, ..Filter::default() };
            canvas
                .cast_ray(area.center(), direction * (size / 2.0 + Vec2::ONE * 4.0), filter)
                .is_ok_and(|hit| hit.is_some())
        };
        let first = if size.x >= size.y { vec2(0.0, 1.0) } else { vec2(1.0, 0.0) };
        let back = if !is_backed(first) && is_backed(-first) { -first } else { first };
        let (along, angle) = (vec2(back.y.abs(), back.x.abs()), vec2(back.y, -back.x).angle());
        let (length, base) = (size.dot(along), area.center() + back * (size / 2.0));
        // When the spikes are withdrawn, only their tips show.
        let scale = vec2(1.0, if self.is_on { 1.0 } else { 0.2 + 0.2 * f32::from(self.warns) });
        let frame = Frame { area: frame.area.moved(vec2(-TILE_PX / 2.0, -TILE_PX)), ..frame };
        for n in 0..(length / TILE_PX).round().max(1.0) as u32 {
            let at = base + along * ((n as f32 + 0.5) * TILE_PX - length / 2.0);
            canvas.sprite_with(frame, at, Style { angle, scale, ..Style::default() });
        }
    }
}
