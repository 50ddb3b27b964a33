//! What scenarios, the bot and the overlay can read of the hero.

use crate::cable::Line;
use crate::combat::Act;
use crate::{Hero, HeroTuning, Verb};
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
        out.flag("player.holding", matches!(self.cable.line, Line::Holding { .. }));
        out.text("player.state", self.state_name());
        let strike = if let Act::Strike(strike) = &self.act { Some(strike) } else { None };
        out.text("player.attack", strike.map_or("none", |strike| &strike.name));
        out.flag(
            "player.striking",
            strike.is_some_and(|it| it.phase(tuning.attacks.get(&it.name)) == AttackPhase::Active),
        );
        let cable = match self.cable.line {
            Line::Stowed | Line::Returning => "none",
            Line::Flying { .. } => "flying",
            Line::Reeling { .. } => "reel",
            Line::Swinging { .. } => "swing",
            Line::Pulling { .. } | Line::Holding { .. } | Line::Taut { .. } => "pull",
        };
        out.text("player.cable", cable);
        out.number("cable.x", self.cable.tip.x);
        out.number("cable.y", self.cable.tip.y);
        let mark = self.cable.mark.as_ref();
        out.text("target.kind", mark.map_or("none", |mark| &mark.label));
        out.number("target.x", mark.map_or(0.0, |mark| mark.at.x));
        out.number("target.y", mark.map_or(0.0, |mark| mark.at.y));
        out.trail(position);
        Ok(())
    }

    fn state_name(&self) -> &'static str {
        let velocity = self.mover.velocity;
        match (&self.act, self.verb.state()) {
            (Act::Strike(_), _) => "attack",
            (Act::Guard, _) => "guard",
            (Act::Repair { .. }, _) => "repair",
            (Act::Staggered { .. }, _) => "staggered",
            (_, Verb::Stand) if self.pushing => "push",
            (_, Verb::Stand) if velocity.x == 0.0 => "idle",
            (_, Verb::Stand) => "run",
            (_, Verb::Crouch) => "crouch",
            (_, Verb::Slide) => "slide",
            (_, Verb::Air) if velocity.y < 0.0 => "jump",
            (_, Verb::Air) => "fall",
            (_, Verb::WallSlide) => "wall_slide",
            (_, Verb::Climb) => "climb",
            (_, Verb::Swim) => "swim",
            (_, Verb::Reel) => "reel",
            (_, Verb::Swing) => "swing",
            (_, Verb::Dash) => "dash",
            (_, Verb::Hurt) => "hurt",
        }
    }
}
