//! Shields and plates: how they come off a machine and become enemies of their own, which the hero can throw.
//!
//! While a part is on its machine, the machine offers a cable target with the id that the part is going to have. The
//! hero's cable therefore pulls a part as it does any light enemy.

use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::{Enemies, EnemiesTuning, SpawnPoint};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, RoomContext};

impl Enemy {
    /// The id that the next part to come off will have.
    fn next_part_id(&self) -> u64 {
        self.id | u64::from(self.parts_left) << 32
    }

    pub fn next_part(&self) -> Option<ActorId> {
        (self.parts_left > 0).then(|| ActorId::Enemy(self.next_part_id()))
    }

    /// The part that the hero's cable would take in place of the machine. A shield can only be had from the front.
    pub fn part_in_reach(&self, tick: &EnemyContext) -> Option<ActorId> {
        let is_exposed = self.enemy_type().parts?.are_all_round || (self.is_in_control() && self.faces_hero(tick));
        self.next_part().filter(|_| is_exposed && self.warded_by.is_none())
    }
}

impl Enemies {
    /// Takes off each part that the cable has pulled, or that a discharge has shaken loose.
    pub(crate) fn detach_parts(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &EnemiesTuning) -> Result {
        for n in 0..self.enemies.len() {
            let owner = &mut self.enemies[n];
            let is_pulled =
                room.heroes.iter().filter_map(|hero| hero.held).any(|held| Some(held.actor) == owner.next_part());
            let comes_off = (std::mem::take(&mut owner.sheds_part) || is_pulled) && owner.parts_left > 0;
            let Some(parts) = owner.enemy_type().parts.filter(|_| comes_off) else { continue };
            let (id, facing) = (owner.next_part_id(), owner.mover.facing);
            owner.parts_left -= 1;
            owner.alert.start(tuning.memory_secs);
            owner.cooldown.stop();
            room.cue("tear", owner.center(), facing);
            let feet = owner.center() + vec2(0.0, tuning.part.size_px.y / 2.0);
            let spawn_point = SpawnPoint { kind: parts.kind.to_owned(), feet, facing, ..SpawnPoint::default() };
            let mut part = Enemy::new(cx, id, &spawn_point, EnemyState::Tumble, &tuning.part)?;
            part.mover.velocity = vec2(facing, -2.0) * tuning.release_hop_speed;
            self.enemies.push(part);
        }
        Ok(())
    }
}
