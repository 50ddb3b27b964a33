//! What the modules add to the cable.

use crate::aim::can_see;
use crate::cable_state::CableState;
use crate::context::HeroContext;
use crate::hero::Hero;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CableTarget, CableTargetKind, DamageKind, Hitbox, Module, Team, Unlock};

/// The live cable has a hitbox of this size at its nearest point to each enemy.
const LIVE_WIDTH_PX: f32 = 8.0;

impl Hero {
    /// The enemy to pull in now, because the snare module has parried it or the return module has thrown it.
    pub(crate) fn due_by_module(&mut self, tick: &HeroContext) -> Option<CableTarget> {
        let is_due = |(_, secs): &mut (ActorId, f32)| {
            *secs -= tick.delta_secs;
            *secs <= 0.0
        };
        let (actor, _) = self.cable.fetch.take_if(is_due)?;
        let is_free = matches!(self.cable.state, CableState::Stowed | CableState::Returning) && self.can_act(tick);
        let mut targets = tick.room.colliders.cable_targets.iter();
        targets.find(|it| is_free && it.actor == actor && it.kind == CableTargetKind::Light).copied()
    }

    /// With the sling module, a second press while reeling to a hook slings the hero past it. With Swing,
    /// the other hero slings them without a module.
    pub(crate) fn sling_by_module(&mut self, tick: &HeroContext) {
        if let CableState::Reeling { kind: kind @ CableTargetKind::Hook, actor } = &mut self.cable.state
            && self.timers.tether_buffer.is_running()
            && (tick.uses(Module::Sling) || (actor.hero().is_some() && tick.has(Unlock::Swing)))
        {
            *kind = CableTargetKind::Elastic;
            self.timers.tether_buffer.stop();
        }
    }

    /// With the chain module, a cable that has reached an enemy jumps on to the nearest other one.
    pub(crate) fn chain_by_module(&mut self, view: &View, tick: &mut HeroContext, first: CableTarget) -> Result {
        if !tick.uses(Module::Chain) || !matches!(first.actor, ActorId::Enemy(_)) {
            return Ok(());
        }
        let mut nearest = None;
        let mut least_px = tick.tuning.tether.chain_px;
        for hurtbox in &tick.room.colliders.hurtboxes {
            let (at, is_enemy) = (hurtbox.area.center(), matches!(hurtbox.actor, ActorId::Enemy(_)));
            let is_other = is_enemy && hurtbox.only_kinds.is_empty() && !hurtbox.area.contains(first.at);
            if is_other && (at - first.at).length() < least_px && can_see(view, first.at, at)? {
                (nearest, least_px) = (Some((hurtbox.actor, at)), (at - first.at).length());
            }
        }
        if let Some((actor, at)) = nearest {
            self.weapon.queue_hit(actor, DamageKind::Blast, tick.tuning.attacks.chain);
            self.cable.chained_to = at;
            self.cable.chained.start(tick.tuning.tether.taut_secs);
            tick.room.cue("chain", at, self.mover.facing);
        }
        Ok(())
    }

    /// With the live module, an attached cable hurts each enemy that it crosses, but not the one that it holds.
    pub(crate) fn electrify_by_module(&self, tick: &mut HeroContext, attached: ActorId) {
        if !tick.uses(Module::Live) {
            return;
        }
        let (from, span, impact) = (self.chest(), self.cable.tip - self.chest(), tick.tuning.attacks.live_cable);
        let colliders = &mut *tick.room.colliders;
        let others = colliders.hurtboxes.iter().filter(|it| matches!(it.actor, ActorId::Enemy(_)));
        for other in others.filter(|it| it.actor != attached && !it.area.contains(self.cable.tip)) {
            let share = ((other.area.center() - from).dot(span) / span.dot(span).max(1.0)).clamp(0.0, 1.0);
            let area = Rect::around(from + span * share, Vec2::ONE * LIVE_WIDTH_PX);
            let hitbox = Hitbox::new(self.actor(), self.cable.attack_id, Team::Hero, DamageKind::Blast, area, impact);
            colliders.hitboxes.push(Hitbox { only: Some(other.actor), ..hitbox });
        }
    }

    /// With the stomp module, a kick throws up every enemy around it.
    pub(crate) fn stomp_by_module(&mut self, tick: &mut HeroContext, at: Vec2) {
        if tick.uses(Module::Stomp) {
            let (area, id) = (Rect::around(at, tick.tuning.tether.stomp_px), self.weapon.next_attack_id());
            let wave = Hitbox::new(self.actor(), id, Team::Hero, DamageKind::Blast, area, tick.tuning.attacks.stomp);
            tick.room.colliders.hitboxes.push(wave);
            tick.room.cue("stomp", at, self.mover.facing);
        }
    }
}
