//! What events add to the player's progress.

use crate::{Hotsplice, Request, Tuning};
use hotsplice_common::{Event, HeroId};

impl Hotsplice {
    /// `is_rescued` is for a hurt hero whose partner goes on. Only Wren's damage is counted.
    pub(crate) fn update_progress(&mut self, event: &Event, is_rescued: bool, tuning: &Tuning) {
        let slots = tuning.shop.slot_count(&self.progress);
        let (progress, place) = (&mut self.progress, |object: u32| (self.room.name.clone(), object));
        match *event {
            Event::TookScrap { object, amount, .. } => {
                let is_new = object.is_none_or(|object| progress.taken.insert(place(object)));
                progress.scrap = progress.scrap.saturating_add(if is_new { amount } else { 0 });
            }
            Event::ObjectUsedUp { object } => _ = progress.taken.insert(place(object)),
            Event::SetFlag { ref flag, on: true } if progress.gain(flag, slots) => {
                let is_victory = self.room.boss_slot.boss.as_ref().is_some_and(|boss| boss.kind() == flag.name());
                self.requests.push(if is_victory { Request::Save } else { Request::Autosave });
            }
            Event::SetFlag { ref flag, on: false } => _ = progress.flags.remove(flag),
            Event::Signal { ref name, secs } => self.room.signals.raise(name, secs),
            Event::Found { ref flag, .. } => {
                progress.gain(flag, slots);
                self.requests.push(Request::Save);
            }
            Event::ReachedCheckpoint { object, .. } => {
                progress.checkpoint = Some(place(object));
                self.requests.push(Request::Save);
            }
            Event::HeroHurt { hero, damage, fatal, .. } => {
                progress.damage = progress.damage.saturating_add(if hero == HeroId::Wren { damage } else { 0 });
                progress.deaths = progress.deaths.saturating_add((fatal && !is_rescued).into());
            }
            Event::EnemyDamaged { damage } => self.dealt = self.dealt.saturating_add(damage),
            _ => {}
        }
    }
}
