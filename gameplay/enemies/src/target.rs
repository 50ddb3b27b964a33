//! Which of two heroes an enemy deals with.

use crate::enemy::{Enemy, EnemyState};
use hotsplice_common::{HeroInfo, RoomContext};

/// An enemy turns to the other hero only once that one is this much nearer.
const LOYALTY_PX: f32 = 48.0;
/// Further than any hero in a room.
const FAR_PX: f32 = 1e5;

impl Enemy {
    /// Turns to the hero whose cable is on the enemy, or else to the one it is attacking, or else to the nearest.
    pub fn choose_target(&mut self, room: &mut RoomContext) {
        let cost = |hero: &HeroInfo| {
            let is_on_it = hero.cable.is_some_and(|it| it.to == self.actor() || Some(it.to) == self.next_part());
            let cable_px = match hero.cable {
                _ if is_on_it => 4.0 * FAR_PX,
                Some(_) if self.enemy_type().hunts_cables => 2.0 * FAR_PX,
                _ => 0.0,
            };
            let loyalty_px = if self.state == EnemyState::Attack { FAR_PX } else { LOYALTY_PX };
            (hero.area.center() - self.center()).length()
                - cable_px
                - if hero.id == self.target { loyalty_px } else { 0.0 }
        };
        room.attend_to(cost);
        self.target = room.hero.id;
    }
}
