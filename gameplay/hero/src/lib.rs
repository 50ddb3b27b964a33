//! A hero, whom a player controls. This file has the order of its tick, and what the rest of the game calls.
//!
//! The modules depend one way, and none of them uses this file. From the bottom up:
//!
//! 1. Data: `tuning`, `intent`, `context`, and the parts of the state, which `hero` puts together.
//! 2. Behaviour: `aim`, `cable_modules`, `cable`, `combat`, `movement`, `damage`, `arrival` and `partner`.
//!    Each may use those before it.
//! 3. Presentation: `animation`, `draw_cable`, `draw` and `readouts`.

mod aim;
mod animation;
mod appearance;
mod arrival;
mod attack;
mod cable;
mod cable_modules;
mod cable_state;
mod combat;
mod combat_state;
mod context;
mod damage;
mod draw;
mod draw_cable;
mod hero;
mod intent;
mod move_state;
mod movement;
mod partner;
mod pendulum;
mod readouts;
mod timers;
mod tuning;

pub use context::Surroundings;
pub use hero::Hero;
pub use intent::Intent;
pub use tuning::{AttacksTuning, CombatTuning, HeroTuning, PlayerTuning, TetherTuning};

use cable_state::CableState;
use combat_state::CombatState;
use context::HeroContext;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, HeroId, HeroInfo, Options, Progress, RoomContext, layers};
use hotsplice_kit::{Events, Mover};
use move_state::MoveState;

impl Hero {
    pub fn new(cx: &mut Context, id: HeroId, feet: Vec2, tuning: &PlayerTuning) -> Result<Hero> {
        Ok(Hero::from_mover(
            id,
            Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::WALLS)?,
            tuning.health,
            0.0,
        ))
    }

    /// Buffers this tick's button presses. Call it even when no time passes, so that a press during hit-stop is kept.
    pub fn buffer_presses(&mut self, intent: &Intent, tuning: HeroTuning) {
        let (timers, secs) = (&mut self.timers, tuning.combat.buffer_secs);
        for (pressed, timer, secs) in [
            (intent.jump.pressed, &mut timers.jump_buffer, tuning.player.jump_buffer_secs),
            (intent.attack.pressed, &mut timers.attack_buffer, secs),
            (intent.guard.pressed, &mut timers.guard_buffer, secs),
            (intent.tether.pressed, &mut timers.tether_buffer, secs),
            (intent.shoot.pressed, &mut timers.shoot_buffer, secs),
            (intent.dash.pressed, &mut timers.dash_buffer, secs),
        ] {
            if pressed {
                timer.start(secs);
            }
        }
    }

    /// Ticks the hero, after every other actor has added its colliders. Returns how far a platform carried the hero.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        mut intent: Intent,
        room: &mut RoomContext,
        surroundings: &Surroundings,
        tuning: HeroTuning,
    ) -> Result<Vec2> {
        if self.move_state.state() == MoveState::Hurt {
            return self.lie(cx, room.delta_secs, tuning).map(|()| Vec2::ZERO);
        }
        if intent.horizontal != self.mover.facing {
            self.timers.dazed.stop();
        } else if self.timers.dazed.is_running() {
            intent.horizontal = 0.0;
        }
        let (depth, secs) = (room.water.depth(self.mover.position, room.elapsed_secs), room.delta_secs);
        let tick = &mut HeroContext { intent, depth, delta_secs: secs, room, surroundings, tuning };
        self.tick_combat(cx, tick)?;
        self.tick_cable(cx, tick)?;
        let carried = self.tick_movement(cx, tick)?;
        self.add_colliders(tick);
        self.timers.advance(secs);
        let is_still =
            self.mover.ground.is_some() && intent.horizontal == 0.0 && matches!(self.combat_state, CombatState::None);
        let goes_on = is_still && intent.vertical != 0.0 && intent.vertical * self.peering_secs >= 0.0;
        self.peering_secs = if goes_on { self.peering_secs + intent.vertical * secs } else { 0.0 };
        self.animate(cx, tick)?;
        Ok(carried)
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        progress: &Progress,
        options: &Options,
        tuning: HeroTuning,
        events: &mut Events<Event>,
    ) -> Result {
        if event.hero().is_some_and(|hero| hero != self.id) {
            return Ok(());
        }
        self.obey_enemy_cables(cx, event, tuning)?;
        self.take_damage(cx, event, options, tuning, events)?;
        self.collect_rewards(event, progress, tuning);
        self.appearance.on_event(event);
        Ok(())
    }

    /// Whether the hero is badly hurt and could repair right now.
    pub fn should_repair(&self, tuning: &CombatTuning) -> bool {
        let is_idle = self.move_state.state() == MoveState::Stand && matches!(self.combat_state, CombatState::None);
        is_idle && self.health <= tuning.low_health && self.can_spend(tuning.repair_cells)
    }

    /// The point that the camera should follow: the feet, or above or below them while the hero peers that way.
    pub fn camera_focus(&self, tuning: &PlayerTuning) -> Vec2 {
        let peers = self.peering_secs.abs() > tuning.peer_secs;
        self.mover.position + vec2(0.0, if peers { self.peering_secs.signum() * tuning.peer_px } else { 0.0 })
    }

    pub fn info(&self, has_control: bool, tuning: &TetherTuning) -> HeroInfo {
        HeroInfo {
            id: self.id,
            area: self.mover.area(),
            velocity: self.mover.velocity,
            facing: self.mover.facing,
            ground: self.mover.ground.map(|ground| ground.body),
            is_active: has_control && self.move_state.state() != MoveState::Hurt,
            is_dashing: self.move_state.state() == MoveState::Dash,
            held: self.held(tuning),
            cable: self.cable.attachment(),
        }
    }

    /// The clip of `sprites/hero.json` that shows the hero now.
    pub fn shown_clip(&self) -> &str {
        self.appearance.animation.clip()
    }

    pub fn play_loops(&self, cx: &mut Context) -> Result {
        let (path, volume) = match (self.move_state.state(), &self.combat_state) {
            (_, CombatState::Repair { .. }) => ("sounds/repair.wav", 1.0),
            (MoveState::WallSlide, _) => ("sounds/wall_slide.wav", 1.0),
            _ if matches!(self.cable.state, CableState::Towed { .. }) => ("sounds/lamprey_tow.wav", 1.0),
            (MoveState::Reel, _) => ("sounds/reel.wav", 1.0),
            (MoveState::Swing, _) => ("sounds/swing_rope.wav", (self.mover.velocity.length() / 400.0).min(1.0)),
            _ => return Ok(()),
        };
        cx.keep_playing(path, self.id as u64, Sound { volume, ..Sound::default() })
    }
}
