//! Putting a hero into a room, and taking them out.

use crate::hero::Hero;
use crate::tuning::{CombatTuning, PlayerTuning};
use hotsplice_api::prelude::*;
use hotsplice_common::layers;
use hotsplice_kit::Mover;

impl Hero {
    /// Puts the hero at `feet`, or at the nearest free place. Everything is reset but health, charge and facing.
    pub fn arrive(&mut self, cx: &mut Context, bounds: Rect, feet: Vec2, tuning: &PlayerTuning) -> Result {
        self.release_cable(cx)?;
        self.mover.solids = layers::WALLS;
        self.mover.resize(cx, tuning.size(true))?;
        let was = self.mover.clone();
        self.mover.teleport(cx, feet, bounds)?;
        // The hero may arrive crouched in a low passage, but stands if it had to be moved out of a wall.
        if !self.mover.resize(cx, tuning.size(false))? && (self.mover.position - feet).length() > 1.0 {
            cx.remove_body(was.body)?;
            self.mover = Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::WALLS)?;
            self.mover.facing = was.facing;
            self.mover.teleport(cx, feet, bounds)?;
        }
        *self = Hero::from_mover(self.id, self.mover.clone(), self.health, self.charge);
        Ok(())
    }

    /// Gives the hero a moment of immunity after it returns to safe ground.
    pub fn recover(&mut self, in_fight: bool, tuning: &CombatTuning) {
        self.safe_in_fight = in_fight;
        self.timers.immune.start(tuning.immune_secs);
        self.timers.dazed.start(tuning.dazed_secs);
    }

    /// Moves the hero out of any wall that an edit of the map has put in its place.
    pub fn refit(&mut self, cx: &mut Context, bounds: Rect) -> Result {
        if self.mover.is_inside(cx, 0.1)? || !bounds.grown(self.mover.size().y).contains(self.mover.position) {
            self.release_cable(cx)?;
            self.mover.teleport(cx, self.mover.position, bounds)?;
        }
        Ok(())
    }

    pub fn leave(mut self, cx: &mut Context) -> Result {
        self.release_cable(cx)?;
        cx.remove_body(self.mover.body)
    }
}
