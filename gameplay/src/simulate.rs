//! The part of a tick in which the room and the heroes act, and the events that come of it.

use crate::{Hotsplice, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Colliders, Event, Flags, HeroId, RoomContext};
use hotsplice_hero::{Hero, Intent, Surroundings};
use hotsplice_kit::Events;

impl Hotsplice {
    /// Hauls the other hero up, or uses a nearby switch, person or station. Near any of them, `interact` does not repair.
    pub(crate) fn use_things(&mut self, intents: &mut [Intent; 2], events: &mut Events<Event>) {
        for (id, intent) in HeroId::BOTH.into_iter().zip(intents).filter(|(_, intent)| intent.interact.held) {
            let Some(hero) = self.hero(id).filter(|hero| !hero.is_down() && !hero.is_reeled()) else { continue };
            let (area, hauls) = (hero.mover.area(), self.can_haul_by_hand(hero));
            let flags = Flags { progress: &self.progress, signals: &self.room.signals };
            if !hauls && self.room.things.usable(area, flags).is_none() {
                continue;
            }
            if std::mem::take(&mut intent.interact).pressed {
                if hauls {
                    events.emit(Event::HandlePulled { actor: ActorId::Hero(id.other()), towards: area.center() });
                } else {
                    self.room.things.interact(area, flags, events);
                    self.screens.user = id;
                }
                self.heroes_mut().filter(|hero| hero.id == id).for_each(Hero::play_interact_gesture);
            }
        }
    }

    /// Lets game time pass. Returns how far a platform carried each hero.
    pub(crate) fn simulate(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        intents: &[Intent; 2],
        has_control: bool,
        secs: f32,
        events: &mut Events<Event>,
    ) -> Result<[Vec2; 2]> {
        let (view, is_leaving) = (self.view(), self.transition.is_closing());
        let is_in_play = |hero: &&Hero| hero.id == self.party.leader || !(hero.is_down() || hero.is_reeled());
        let heroes: Vec<_> =
            self.heroes().filter(is_in_play).map(|it| it.info(has_control && !is_leaving, &tuning.tether)).collect();
        let (mut colliders, mut carried) = (Colliders::default(), [Vec2::ZERO; 2]);
        colliders
            .cable_targets
            .extend(self.heroes().filter(|_| self.player2.is_some()).filter_map(Hero::as_cable_target));
        let room = &mut self.room;
        room.elapsed_secs += secs;
        room.signals.advance(secs);
        room.water = room.things.water();
        let context = &mut RoomContext {
            delta_secs: secs,
            elapsed_secs: room.elapsed_secs,
            bounds: room.terrain.bounds,
            view,
            hero: heroes[0],
            heroes: &heroes,
            flags: Flags { progress: &self.progress, signals: &room.signals },
            water: &room.water,
            rng: &mut self.rng,
            colliders: &mut colliders,
            events,
        };
        room.things.tick(cx, context, &tuning.things)?;
        cx.step_physics(secs)?;
        room.things.follow_bodies(cx)?;
        room.enemies.tick(cx, context, &tuning.machines)?;
        room.boss_slot.boss.iter_mut().try_for_each(|boss| boss.tick(cx, context, tuning.boss()))?;
        room.shots.tick(cx, context)?;
        for hero in [&mut self.player].into_iter().chain(&mut self.player2) {
            if is_leaving {
                hero.coast(cx, secs);
            } else if self.visit.is_none() && !hero.is_reeled() {
                context.attend_to(|it| f32::from(it.id != hero.id));
                let (flow, is_safe) =
                    (room.things.flow_at(hero.mover.area().center()), &|area| room.things.is_safe(area));
                let options = &self.screens.options_of(hero.id);
                let surroundings = Surroundings { terrain: &room.terrain, flow, is_safe, options, has_control };
                carried[hero.id as usize] =
                    hero.tick(cx, intents[hero.id as usize], context, &surroundings, tuning.hero())?;
                if !hero.is_down() {
                    room.things.on_touch(hero.mover.area(), context);
                }
            }
        }
        room.dim_for_fight(view, secs);
        let hits = room.hit_resolver.resolve(&colliders, &|hitbox, target| colliders.reaches(cx, hitbox, target))?;
        hits.into_iter().for_each(|hit| events.emit(Event::Hit(hit)));
        Ok(carried)
    }

    /// Sends an event to every listener: first the game's rules, and then the effects.
    pub(crate) fn on_event(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        event: &Event,
        events: &mut Events<Event>,
    ) -> Result {
        self.room.things.end_lessons(event);
        let options = HeroId::BOTH.map(|id| self.screens.options_of(id));
        if !matches!(event, Event::Cue { .. }) {
            // A hero's fall stops the game only if the other cannot go on.
            let is_rescued = matches!(event, Event::HeroHurt { hero, .. } if self.has_rescuer(*hero));
            self.update_progress(event, is_rescued, tuning);
            self.on_party_event(cx, tuning, event, events)?;
            for hero in [&mut self.player].into_iter().chain(&mut self.player2) {
                hero.on_event(cx, event, &self.progress, &options[hero.id as usize], tuning.hero(), events)?;
            }
            let room = &mut self.room;
            let flags = Flags { progress: &self.progress, signals: &room.signals };
            room.enemies.on_event(cx, event, &tuning.machines, events)?;
            room.boss_slot.boss.iter_mut().try_for_each(|boss| boss.on_event(event, events, tuning.boss()))?;
            room.shots.on_event(event, &self.progress, tuning.reflection());
            room.things.on_event(event, flags, events);
            if !is_rescued {
                self.transition.on_event(event, &tuning.world);
            }
            self.screens.on_event(event, tuning.content(), flags)?;
        }
        let context = tuning.effects_context(&options[..self.heroes().count()]);
        self.effects.on_event(cx, event, context, &mut self.camera, &mut self.time)
    }
}
