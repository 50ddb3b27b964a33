//! What one hero is to the other: an anchor for the cable, and someone to haul up or to reel in.

use crate::cable_state::CableState;
use crate::hero::Hero;
use crate::move_state::MoveState;
use crate::tuning::HeroTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTarget, CableTargetKind};
use hotsplice_kit::{Forgiveness, ease};

/// The time in which a hero who is reeled in closes half the distance.
const REEL_HALF_LIFE_SECS: f32 = 0.07;
/// A reel has arrived within this distance, which is what a hero trails by behind one who runs.
const CAUGHT_PX: f32 = 32.0;
const FALL_SPEED: f32 = 400.0;
/// The health of a hero who has been hauled up.
const HAULED_HEALTH: u32 = 2;

impl Hero {
    /// Whether the hero has met spikes or a pit, and waits to be put on safe ground.
    pub fn has_lost_footing(&self) -> bool {
        !self.is_down() && self.move_state.state() == MoveState::Hurt
    }

    /// The hero as the other's cable sees them. Only one who has footing holds a cable, or the two could climb each
    /// other into any place.
    pub fn as_cable_target(&self) -> Option<CableTarget> {
        let (kind, label) = match self.is_down() {
            true => (CableTargetKind::Handle, "downed_partner"),
            false => (CableTargetKind::Hook, "partner"),
        };
        let holds = self.reeled_to.is_none() && (self.is_down() || (self.is_supported() && !self.has_lost_footing()));
        holds.then_some(CableTarget { actor: self.actor(), at: self.chest(), kind, label })
    }

    /// The tick of a hero who is out of play while the other goes on. One who is down falls to the floor.
    pub(crate) fn lie(&mut self, cx: &mut Context, secs: f32, tuning: HeroTuning) -> Result {
        (self.cable.reticle, self.cable.state) = (None, CableState::Stowed);
        self.appearance.animation.advance(cx, self.id.sheet(), secs);
        if self.is_down() {
            self.mover.velocity = vec2(0.0, (self.mover.velocity.y + tuning.player.jump().1 * secs).min(FALL_SPEED));
            self.mover.step(cx, secs, Forgiveness::default())?;
        }
        Ok(())
    }

    /// Stands a hero up who is down.
    pub fn haul_up(&mut self, cx: &mut Context, bounds: Rect, tuning: HeroTuning) -> Result {
        self.health = HAULED_HEALTH.min(tuning.player.health);
        self.arrive(cx, bounds, self.mover.position, tuning.player)?;
        self.recover(self.safe_in_fight, tuning.combat);
        Ok(())
    }

    /// Begins to fly to the other hero, through whatever is in the way. Meanwhile nothing can touch this one.
    pub fn begin_reel(&mut self, cx: &mut Context, to: Vec2) -> Result {
        (self.reeled_to, self.cable.reticle) = (Some([to; 2]), None);
        if !self.is_down() {
            self.appearance.animation.play("reel");
        }
        self.release_cable(cx)
    }

    pub fn is_reeled(&self) -> bool {
        self.reeled_to.is_some()
    }

    /// Moves the sprite towards the other hero's feet, and returns whether it is there. The body stays where it was.
    pub fn be_reeled(&mut self, view: &View, to: Vec2, secs: f32) -> bool {
        let left = to - self.shown_feet();
        self.reeled_to = self.reeled_to.map(|[_, before]| [before, to]);
        self.appearance.previous_coasted = self.appearance.coasted;
        self.appearance.coasted += left * ease(REEL_HALF_LIFE_SECS, secs);
        self.appearance.animation.advance(view, self.id.sheet(), secs);
        self.mover.facing = if left.x.abs() > CAUGHT_PX { left.x.signum() } else { self.mover.facing };
        left.length() < CAUGHT_PX
    }

    /// Where the hero is drawn, which is not where the body is during a reel or a wipe.
    pub fn shown_feet(&self) -> Vec2 {
        self.mover.position + self.appearance.coasted
    }

    /// Ends a reel at `feet`. A hero who is down stays down.
    pub fn land(&mut self, cx: &mut Context, bounds: Rect, feet: Vec2, tuning: HeroTuning) -> Result {
        let animation = self.appearance.animation.clone();
        self.arrive(cx, bounds, feet, tuning.player)?;
        if self.is_down() {
            self.appearance.animation = animation;
            return self.move_state.go(MoveState::Hurt).map(drop);
        }
        self.timers.immune.start(tuning.combat.immune_secs);
        Ok(())
    }
}
