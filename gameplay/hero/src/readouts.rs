//! What scenarios, the bot and the overlay can read of the hero.

use crate::cable_state::CableState;
use crate::combat_state::CombatState;
use crate::hero::Hero;
use crate::move_state::MoveState;
use crate::tuning::HeroTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;
use hotsplice_kit::Mover;

impl Hero {
    pub fn watch(&self, out: &mut Readouts, tuning: HeroTuning) -> Result {
        let Mover { position, velocity, facing, ground, .. } = self.mover;
        out.number("player.x", position.x);
        out.number("player.y", position.y);
        out.number("player.vx", velocity.x);
        out.number("player.vy", velocity.y);
        out.number("player.facing", facing);
        out.number("player.height", self.mover.size().y);
        out.flag("player.grounded", ground.is_some());
        out.flag("player.inside", self.mover.is_inside(out, 0.1)?);
        out.count("player.health", self.health.into());
        out.number("player.charge", self.charge);
        out.flag("player.holding", matches!(self.cable.state, CableState::Holding { .. }));
        out.text("player.state", self.state_name());
        let strike = if let CombatState::Strike(strike) = &self.combat_state { Some(strike) } else { None };
        out.text("player.attack", strike.map_or("none", |strike| strike.name.key()));
        out.flag(
            "player.striking",
            strike.is_some_and(|it| it.phase(tuning.attacks.get(it.name)) == AttackPhase::Active),
        );
        let cable = match self.cable.state {
            CableState::Stowed | CableState::Returning => "none",
            CableState::Flying { .. } => "flying",
            CableState::Reeling { .. } => "reel",
            CableState::Swinging { .. } => "swing",
            CableState::Towed { .. } => "tow",
            CableState::Pulling { .. } | CableState::Holding { .. } | CableState::Taut { .. } => "pull",
        };
        out.text("player.cable", cable);
        out.number("cable.x", self.cable.tip.x);
        out.number("cable.y", self.cable.tip.y);
        let reticle = self.cable.reticle.as_ref();
        out.text("target.kind", reticle.map_or("none", |reticle| &reticle.label));
        out.number("target.x", reticle.map_or(0.0, |reticle| reticle.at.x));
        out.number("target.y", reticle.map_or(0.0, |reticle| reticle.at.y));
        out.trail(position);
        Ok(())
    }

    fn state_name(&self) -> &'static str {
        let velocity = self.mover.velocity;
        match (&self.combat_state, self.move_state.state()) {
            (CombatState::Strike(_), _) => "attack",
            (CombatState::Guard, _) => "guard",
            (CombatState::Repair { .. }, _) => "repair",
            (CombatState::Staggered { .. }, _) => "staggered",
            (_, MoveState::Stand) if self.pushing => "push",
            (_, MoveState::Stand) if velocity.x == 0.0 => "idle",
            (_, MoveState::Stand) => "run",
            (_, MoveState::Crouch) => "crouch",
            (_, MoveState::Slide) => "slide",
            (_, MoveState::Air) if velocity.y < 0.0 => "jump",
            (_, MoveState::Air) => "fall",
            (_, MoveState::WallSlide) => "wall_slide",
            (_, MoveState::Climb) => "climb",
            (_, MoveState::Swim) => "swim",
            (_, MoveState::Reel) => "reel",
            (_, MoveState::Swing) => "swing",
            (_, MoveState::Dash) => "dash",
            (_, MoveState::Hurt) => "hurt",
        }
    }
}
