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
        let number = ["", "2"][self.id as usize];
        let name = |owner: &str, field: &str| [owner, number, ".", field].concat();
        let Mover { position, velocity, facing, ground, .. } = self.mover;
        out.number(&name("player", "x"), position.x);
        out.number(&name("player", "y"), position.y);
        out.number(&name("player", "vx"), velocity.x);
        out.number(&name("player", "vy"), velocity.y);
        out.number(&name("player", "facing"), facing);
        out.number(&name("player", "height"), self.mover.size().y);
        out.flag(&name("player", "grounded"), ground.is_some());
        out.flag(&name("player", "inside"), self.mover.is_inside(out, 0.1)?);
        out.count(&name("player", "health"), self.health.into());
        out.number(&name("player", "charge"), self.charge);
        out.flag(&name("player", "holding"), matches!(self.cable.state, CableState::Holding { .. }));
        out.text(&name("player", "state"), self.state_name());
        let strike = if let CombatState::Strike(strike) = &self.combat_state { Some(strike) } else { None };
        out.text(&name("player", "attack"), strike.map_or("none", |strike| strike.name.key()));
        out.flag(
            &name("player", "striking"),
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
        out.text(&name("player", "cable"), cable);
        out.number(&name("cable", "x"), self.cable.tip.x);
        out.number(&name("cable", "y"), self.cable.tip.y);
        let reticle = self.cable.reticle.as_ref();
        out.text(&name("target", "kind"), reticle.map_or("none", |reticle| &reticle.label));
        out.number(&name("target", "x"), reticle.map_or(0.0, |reticle| reticle.at.x));
        out.number(&name("target", "y"), reticle.map_or(0.0, |reticle| reticle.at.y));
        Ok(())
    }

    fn state_name(&self) -> &'static str {
        let velocity = self.mover.velocity;
        match (&self.combat_state, self.move_state.state()) {
            _ if self.reeled_to.is_some() => "reeled",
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
