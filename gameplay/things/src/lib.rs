//! Things: the doors, switches, platforms, pickups and other objects that a map places.
//!
//! A new kind needs a file here, a row of `CLASSES`, a variant of `Thing`, and an arm in each `match` that concerns it.

mod anchor;
mod barrier;
mod breakable;
mod checkpoint;
mod classes;
mod context;
mod crates;
mod crumble;
mod cycle;
mod door;
mod exit;
mod find;
mod finish;
mod flow;
mod hazard;
mod lamp;
mod person;
mod platform;
mod pool;
mod properties;
mod scrap;
mod sign;
mod station;
mod switch;
mod thing;
mod trigger;
mod tuning;
mod way;

pub use classes::{CLASSES, COMMON_PROPERTIES, misspelling};
pub use context::ThingDrawContext;
pub use tuning::ThingsTuning;

use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Event, Flags, RoomContext, has_line_of_sight, lesson_in};
use hotsplice_kit::{Entities, Entity, Events, Listener, Water};
use thing::{PlacedThing, Thing};

/// The hero can use a thing from this far away.
const USE_PX: f32 = 8.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Things {
    all: Entities<PlacedThing>,
    loose_scrap: scrap::LooseScrap,
}

impl Things {
    /// Takes a map's objects, each with a key that changes when it is edited. A thing whose object is unchanged stays as
    /// it is, so a crate remains where it was pushed to.
    pub fn place(
        &mut self,
        cx: &mut Context,
        objects: &[(String, &Object)],
        room_name: &str,
        flags: Flags,
        tuning: &ThingsTuning,
    ) -> Result {
        let stale = self
            .all
            .iter_mut()
            .filter(|(_, thing)| !thing.persistent && objects.iter().all(|(key, _)| key != thing.key()));
        stale.for_each(|(_, thing)| thing.despawn());
        self.all.sweep(cx)?;
        let is_fresh = self.all.iter().next().is_none();
        for (key, object) in objects {
            if is_fresh || self.all.by_key(key).is_none() {
                let made = thing::create(cx, object, room_name, flags, tuning)
                    .map_err(|error| Error::new(format!("object {}: {}", object.id, error.message())))?;
                if let Some(thing) = made {
                    self.all.spawn(thing.with_key(key));
                }
            }
        }
        Ok(())
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.all.leave_room(cx)
    }

    /// The room's water, with each pool at its current level.
    pub fn water(&self) -> Water {
        let mut water = Water::default();
        for (_, thing) in self.all.iter() {
            if let Thing::Pool(pool) = &thing.data.thing {
                pool.add_to(&mut water, thing::area(thing));
            }
        }
        water
    }

    /// Ticks every thing. Call it before the physics step.
    pub fn tick(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &ThingsTuning) -> Result {
        cx.set_gravity(vec2(0.0, tuning.gravity))?;
        self.loose_scrap.tick(cx, room, tuning)?;
        let mut busy = self.all.iter_mut().filter(|(_, thing)| !matches!(thing.data.thing, Thing::Lamp(_)));
        busy.try_for_each(|(id, thing)| thing::tick(cx, ActorId::Thing(id.0), thing, room, tuning))
    }

    /// Moves each thing to its physics body. Call it after the physics step.
    pub fn follow_bodies(&mut self, view: &View) -> Result {
        self.all.follow_bodies(view)
    }

    /// Triggers the things that the hero touches. Call it after the hero has moved. Most things trigger once, and not
    /// again until the hero has left and come back.
    pub fn on_touch(&mut self, hero: Rect, room: &mut RoomContext) {
        for (_, thing) in self.all.iter_mut().filter(|(_, thing)| !matches!(thing.data.thing, Thing::Lamp(_))) {
            thing::on_touch(thing, hero, room);
        }
    }

    /// Keeps an exit or a checkpoint from triggering when the hero arrives on top of it.
    pub fn on_hero_arrival(&mut self, hero: Rect) {
        for (_, thing) in self.all.iter_mut() {
            let waits = matches!(thing.data.thing, Thing::Exit(_) | Thing::Checkpoint(_));
            thing.data.touched = [waits && thing::area(thing).overlaps(hero); 2];
        }
    }

    /// Removes each lesson whose move the event shows to have been made.
    pub fn end_lessons(&mut self, event: &Event) {
        if let Some(lesson) = lesson_in(event) {
            let is_learnt =
                |it: &Entity<PlacedThing>| matches!(&it.data.thing, Thing::Sign(it) if it.is_waiting_for(lesson));
            self.all.iter_mut().filter(|(_, thing)| is_learnt(thing)).for_each(|(_, thing)| thing.despawn());
        }
    }

    pub fn on_event(&mut self, event: &Event, flags: Flags, events: &mut Events<Event>) {
        let actor = match *event {
            Event::EnemyDestroyed { at, scrap } => return self.loose_scrap.scatter(at, scrap),
            Event::Hit(hit) => hit.to,
            Event::HandlePulled { actor, .. } => actor,
            _ => return,
        };
        if let ActorId::Thing(id) = actor
            && let Some(thing) = self.all.get_mut(hotsplice_kit::EntityId(id))
        {
            thing::on_hit(thing, event, flags, events);
        }
    }

    /// Removes what was used up in this tick.
    pub fn sweep(&mut self, cx: &mut Context) -> Result {
        self.all.sweep(cx)
    }

    /// The position and text key of the prompt for the thing that `interact` would use.
    pub fn usable(&self, hero: Rect, flags: Flags) -> Option<(Vec2, &'static str)> {
        let (_, thing, prompt_key) = self.nearest_usable(hero, flags)?;
        Some((vec2(thing.position.x, thing::area(thing).min.y - 6.0), prompt_key))
    }

    /// Uses the nearest usable thing, and returns whether there was one.
    pub fn interact(&mut self, hero: Rect, flags: Flags, events: &mut Events<Event>) -> bool {
        let id = self.nearest_usable(hero, flags).map(|(id, ..)| id);
        id.and_then(|id| self.all.get_mut(id)).map(|thing| thing::interact(thing, flags, events)).is_some()
    }

    fn nearest_usable(
        &self,
        hero: Rect,
        flags: Flags,
    ) -> Option<(hotsplice_kit::EntityId, &Entity<PlacedThing>, &'static str)> {
        let usable = self.all.iter().filter_map(|(id, thing)| Some((id, thing, thing::prompt_key(thing, flags)?)));
        let near = usable.filter(|(_, thing, _)| thing::area(thing).grown(USE_PX).overlaps(hero));
        let distance = |thing: &Entity<PlacedThing>| (thing.position.x - hero.center().x).abs();
        near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }

    /// The wind or current at a point, in px/s.
    pub fn flow_at(&self, point: Vec2) -> Vec2 {
        let mut sum = Vec2::ZERO;
        for (_, thing) in self.all.iter() {
            if let Thing::Flow(flow) = &thing.data.thing
                && thing::area(thing).contains(point)
            {
                sum += flow.velocity();
            }
        }
        sum
    }

    /// Whether nothing that moves, hurts, opens or leads away ever reaches into `area`.
    pub fn is_safe(&self, area: Rect) -> bool {
        !self.all.iter().any(|(_, thing)| match &thing.data.thing {
            Thing::Platform(platform) => platform.track.route.swept(thing.data.size).overlaps(area),
            Thing::Hazard(_) | Thing::Door(_) | Thing::Breakable(_) | Thing::Barrier(_) => {
                thing::area(thing).overlaps(area)
            }
            Thing::Exit(_) => thing.data.touched.contains(&true),
            _ => false,
        })
    }

    pub fn play_loops(&self, cx: &mut Context, listener: Listener) -> Result {
        for (id, thing) in self.all.iter() {
            let Some(path) = &thing.hum else { continue };
            // A wide thing is heard from its nearest part.
            let Rect { min, max } = thing::area(thing);
            let nearest = vec2(listener.at.x.clamp(min.x, max.x), listener.at.y.clamp(min.y, max.y));
            let sound = listener.hear(nearest, Sound { fade_secs: 0.15, priority: 64, ..Sound::default() });
            if sound.volume > 0.0 {
                cx.keep_playing(path, id.0, sound)?;
            }
        }
        Ok(())
    }

    /// Draws every thing, behind the actors.
    pub fn draw(&self, canvas: &mut Canvas, drawing: &ThingDrawContext) -> Result {
        // Sort by shader, because consecutive uses of one shader are batched into one draw call.
        let draw_order = |thing: &Thing| match thing {
            Thing::Flow(_) => 0,
            Thing::Hazard(hazard) => 1 + hazard.kind as u8,
            Thing::Barrier(_) => 4,
            _ => 5,
        };
        let mut things: Vec<_> = self.all.iter().map(|(_, thing)| thing).collect();
        things.sort_by_key(|thing| draw_order(&thing.data.thing));
        things.into_iter().try_for_each(|thing| thing::draw(canvas, thing, drawing))?;
        self.loose_scrap.draw(canvas, drawing.secs);
        Ok(())
    }

    /// The text key of the sign to show: the nearest lesson, or else the nearest plain sign.
    pub fn sign(&self, hero: Vec2) -> Option<&str> {
        let shown = self.all.iter().filter_map(|(_, thing)| match &thing.data.thing {
            Thing::Sign(sign) if sign.is_shown => Some((sign, (thing.position - hero).length() as u32)),
            _ => None,
        });
        shown.min_by_key(|(sign, distance)| (!sign.is_lesson(), *distance)).map(|(sign, _)| sign.key.as_str())
    }

    /// The place to head for along the first `way` whose condition holds, or a later one with the same condition.
    pub fn way_from(&self, view: &View, hero: Vec2, flags: Flags) -> Option<Vec2> {
        let is_visible = |at: Vec2| has_line_of_sight(view, hero, at).unwrap_or(false);
        let all = self.all.iter().filter_map(|(_, thing)| match &thing.data.thing {
            Thing::Way(way) if flags.satisfy(&thing.data.when) => Some((way, &thing.data.when)),
            _ => None,
        });
        let all: Vec<_> = all.collect();
        let ways: Vec<_> = all.iter().filter(|it| it.1 == all[0].1).map(|it| it.0).collect();
        way::Way::next_place(&ways, hero, &is_visible)
    }

    /// The areas of the hazards and anchors that overlap `view`. No text should cover one.
    pub fn landmarks_in(&self, view: Rect) -> impl Iterator<Item = Rect> {
        let is_landmark = |thing: &Thing| matches!(thing, Thing::Hazard(_) | Thing::Anchor(_) | Thing::Switch(_));
        let landmarks = self.all.iter().filter(move |(_, it)| is_landmark(&it.data.thing));
        landmarks.map(|(_, thing)| thing::area(thing)).filter(move |area| area.overlaps(view))
    }

    pub fn is_at_checkpoint(&self, hero: Rect) -> bool {
        let is_near = |it: &Entity<PlacedThing>| thing::area(it).grown(USE_PX).overlaps(hero);
        self.all.iter().any(|(_, thing)| matches!(thing.data.thing, Thing::Checkpoint(_)) && is_near(thing))
    }

    /// The centre of a named thing.
    pub fn find(&self, name: &str) -> Option<Vec2> {
        self.all.iter().find(|(_, thing)| thing.data.name == name).map(|(_, thing)| thing.position)
    }

    /// Publishes the readouts of the first crate, and of each named thing that moves or changes.
    pub fn watch(&self, out: &mut Readouts, flags: Flags) {
        let mut has_crate = false;
        for (_, thing) in self.all.iter() {
            let is_first_crate =
                matches!(thing.data.thing, Thing::Crate(_)) && !std::mem::replace(&mut has_crate, true);
            let name = if is_first_crate { "crate" } else { &thing.data.name };
            if name.is_empty() || matches!(thing.data.thing, Thing::Exit(_) | Thing::Lamp(_)) {
                continue;
            }
            out.number(&format!("{name}.x"), thing.position.x);
            out.number(&format!("{name}.y"), thing.position.y);
            match &thing.data.thing {
                Thing::Door(door) => out.flag(&format!("{name}.open"), !door.is_solid),
                Thing::Switch(switch) => out.flag(&format!("{name}.on"), switch.is_on(flags)),
                Thing::Hazard(hazard) => out.flag(&format!("{name}.on"), hazard.is_on),
                Thing::Flow(flow) => out.flag(&format!("{name}.on"), flow.velocity() != Vec2::ZERO),
                Thing::Pool(pool) => out.number(&format!("{name}.raised"), pool.raised_px),
                _ => {}
            }
        }
    }
}
