//! One thing, and the functions that pass each call on to the code for its kind.

use crate::context::ThingContext;
use crate::properties::text;
use crate::{
    ThingDrawContext, ThingsTuning, anchor, barrier, breakable, checkpoint, crates, crumble, door, exit, find, finish,
    flow, hazard, lamp, person, platform, pool, scrap, sign, station, switch, trigger, way,
};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Event, Flags, RoomContext, layers};
use hotsplice_kit::{Entity, Events};

#[derive(Serialize, Deserialize)]
pub enum Thing {
    Anchor(anchor::Anchor),
    Barrier(barrier::Barrier),
    Breakable(breakable::Breakable),
    Checkpoint(checkpoint::Checkpoint),
    Crate(crates::Crate),
    Crumble(crumble::Crumble),
    Door(door::Door),
    Exit(exit::Exit),
    Find(find::Find),
    Finish,
    Flow(flow::Flow),
    Hazard(hazard::Hazard),
    Lamp(lamp::Lamp),
    Person(person::Person),
    Platform(platform::Platform),
    Pool(pool::Pool),
    Scrap,
    Sign(sign::Sign),
    Station(station::Station),
    Switch(switch::Switch),
    Trigger(trigger::Trigger),
    Way(way::Way),
}

/// A thing with the data that every kind has. Its entity's position is its centre.
#[derive(Serialize, Deserialize)]
pub struct PlacedThing {
    pub thing: Thing,
    pub name: String,
    pub object: u32,
    pub size: Vec2,
    pub when: String,
    /// Whether each hero touched the thing in the last tick.
    pub touched: [bool; 2],
}

/// Creates the thing for a map object. Returns `None` if the object is only a marker or a picture, if its `if`
/// condition is not met, or if it has been used up.
pub fn create(
    cx: &mut Context,
    object: &Object,
    room_name: &str,
    flags: Flags,
    tuning: &ThingsTuning,
) -> Result<Option<Entity<PlacedThing>>> {
    let (place, mut area, mut when) = ((room_name.to_owned(), object.id), object.area, text(object, "when"));
    // These classes appear as soon as their `if` is met, as an unlock does when its boss is beaten.
    if matches!(object.class.as_str(), "find" | "person" | "trigger") {
        when = format!("{when} {}", text(object, "if")).trim().to_owned();
    } else if !flags.satisfy(&text(object, "if")) {
        return Ok(None);
    }
    if flags.progress.taken.contains(&place) {
        return Ok(None);
    }
    let (is_enabled, fixed) = (flags.satisfy(&when), BodySettings { layers: layers::SOLID, ..BodySettings::FIXED });
    let (feet, middle) = (area.feet(), area.center());
    let mut settings = None;
    let thing = match object.class.as_str() {
        "anchor" => {
            area = Rect::around(middle, anchor::SIZE);
            Thing::Anchor(anchor::Anchor::new(object)?)
        }
        "barrier" => {
            settings = Some(BodySettings { layers: layers::BARRIER, ..BodySettings::KINEMATIC });
            Thing::Barrier(barrier::Barrier)
        }
        "breakable" => {
            settings = Some(fixed);
            Thing::Breakable(breakable::Breakable::new(object)?)
        }
        "checkpoint" => {
            area = Rect::standing(feet, checkpoint::SIZE);
            Thing::Checkpoint(checkpoint::Checkpoint::new(flags.progress.checkpoint == Some(place)))
        }
        "crate" => {
            area = Rect::standing(feet, crates::SIZE);
            settings = Some(crates::settings(tuning));
            Thing::Crate(crates::Crate { home: area.center() })
        }
        "crumble" => {
            settings = Some(BodySettings { kind: BodyKind::Kinematic, one_way: true, ..fixed });
            Thing::Crumble(crumble::Crumble::default())
        }
        "door" => {
            settings = Some(BodySettings { layers: if is_enabled { 0 } else { layers::SOLID }, ..fixed });
            Thing::Door(door::Door::new(is_enabled))
        }
        "exit" => Thing::Exit(exit::Exit::new(object)),
        "find" if !flags.has(&object.name) => {
            area = Rect::around(middle, find::SIZE);
            Thing::Find(find::Find::new(object)?)
        }
        "finish" => {
            area = Rect::around(middle, finish::SIZE);
            Thing::Finish
        }
        "flow" => Thing::Flow(flow::Flow::new(object)),
        "hazard" => Thing::Hazard(hazard::Hazard::new(object)?),
        "light" => Thing::Lamp(lamp::Lamp::new(object)),
        "lift" | "piston" | "train" => {
            let platform = platform::Platform::new(object);
            area = Rect::around(platform.track.route.position(), area.size());
            settings = Some(platform.settings());
            Thing::Platform(platform)
        }
        "person" => {
            area = Rect::standing(feet, person::SIZE);
            Thing::Person(person::Person::new(object))
        }
        "scrap" => {
            area = Rect::around(middle, scrap::SIZE);
            Thing::Scrap
        }
        "sign" => Thing::Sign(sign::Sign::new(object)?),
        "station" => {
            area = Rect::standing(feet, station::SIZE);
            Thing::Station(station::Station::new(room_name))
        }
        "switch" => {
            let switch = switch::Switch::new(object)?;
            area = switch.area(feet);
            Thing::Switch(switch)
        }
        "trigger" => Thing::Trigger(trigger::Trigger::new(object)),
        "water" => Thing::Pool(pool::Pool::new(object, is_enabled)),
        "way" => Thing::Way(way::Way::new(object)?),
        _ => return Ok(None),
    };
    let (size, name) = (area.size(), object.name.clone());
    let mut entity =
        Entity::new(area.center(), PlacedThing { thing, name, object: object.id, size, when, touched: [false; 2] });
    if let Some(settings) = settings {
        entity.body = Some(cx.add_body(area.center(), Shape::rect(Rect::around(Vec2::ZERO, size)), settings)?);
    }
    Ok(Some(entity))
}

pub fn area(entity: &Entity<PlacedThing>) -> Rect {
    Rect::around(entity.position, entity.data.size)
}

fn split_context<'a>(
    actor: ActorId,
    entity: &'a mut Entity<PlacedThing>,
    flags: Flags,
) -> (ThingContext, &'a mut Thing) {
    let (area, body) = (area(entity), entity.body.unwrap_or_default());
    let PlacedThing { thing, object, when, .. } = &mut entity.data;
    (ThingContext { actor, object: *object, area, body, is_enabled: flags.satisfy(when) }, thing)
}

pub fn tick(
    cx: &mut Context,
    actor: ActorId,
    entity: &mut Entity<PlacedThing>,
    room: &mut RoomContext,
    tuning: &ThingsTuning,
) -> Result {
    let (this, thing) = split_context(actor, entity, room.flags);
    let (mut hum, mut moved_to) = (None, None);
    room.attend_near(this.area);
    match thing {
        Thing::Anchor(anchor) => moved_to = Some(anchor.tick(&this, room)),
        Thing::Barrier(barrier) => barrier.tick(cx, &this, room)?,
        Thing::Breakable(breakable) => breakable.tick(&this, room),
        Thing::Checkpoint(checkpoint) => checkpoint.tick(cx, room.delta_secs),
        Thing::Crate(it) => hum = it.tick(cx, &this, room, tuning)?,
        Thing::Crumble(crumble) => crumble.tick(cx, &this, room, tuning)?,
        Thing::Door(door) => door.tick(cx, &this, room, tuning)?,
        Thing::Flow(flow) => hum = flow.tick(&this, room, tuning),
        Thing::Hazard(hazard) => hum = hazard.tick(&this, room, tuning),
        Thing::Person(person) => moved_to = person.tick(&this, room),
        Thing::Platform(platform) => hum = platform.tick(cx, &this, room)?,
        Thing::Pool(pool) => hum = pool.tick(&this, room),
        Thing::Scrap => moved_to = scrap::pulled_by_magnet(&this, room, tuning),
        Thing::Sign(sign) => sign.tick(&this, room, tuning.sign_px),
        Thing::Switch(switch) if this.is_enabled => switch.tick(cx, &this, room)?,
        Thing::Switch(_) => {}
        Thing::Exit(_)
        | Thing::Find(_)
        | Thing::Finish
        | Thing::Lamp(_)
        | Thing::Station(_)
        | Thing::Trigger(_)
        | Thing::Way(_) => {}
    }
    entity.position = moved_to.unwrap_or(entity.position);
    if entity.hum.as_deref() != hum {
        entity.hum = hum.map(str::to_owned);
    }
    Ok(())
}

pub fn on_touch(entity: &mut Entity<PlacedThing>, hero: Rect, room: &mut RoomContext) {
    let touching = area(entity).overlaps(hero);
    if !touching && !matches!(entity.data.thing, Thing::Switch(_)) {
        entity.data.touched[room.hero.id as usize] = false;
        return;
    }
    let is_first = !std::mem::replace(&mut entity.data.touched[room.hero.id as usize], touching);
    let (this, thing) = split_context(ActorId::Thing(0), entity, room.flags);
    let at = this.area.center();
    match thing {
        Thing::Switch(switch) if this.is_enabled && room.heroes[0].id == room.hero.id => {
            return switch.check_plate(&this, room);
        }
        Thing::Checkpoint(checkpoint) if is_first => return room.events.emit(checkpoint.on_touch(&this)),
        Thing::Exit(exit) if is_first => return room.events.emit(exit.on_touch(this.area, room.bounds)),
        Thing::Finish => return room.events.emit(finish::on_touch()),
        Thing::Station(station) if is_first => return station.on_touch(&this, room),
        Thing::Find(find) if this.is_enabled && room.hero.is_active => find.on_touch(&this, room.events),
        Thing::Scrap => room.events.emit(Event::TookScrap { at, object: Some(this.object), amount: 1 }),
        Thing::Trigger(trigger) if this.is_enabled && room.hero.is_active => trigger.on_touch(&this, room.events),
        _ => return,
    }
    entity.despawn();
}

/// Handles the thing being hit, or pulled by the cable.
pub fn on_hit(entity: &mut Entity<PlacedThing>, event: &Event, flags: Flags, events: &mut Events<Event>) {
    let (this, thing) = split_context(ActorId::Thing(0), entity, flags);
    let is_gone = match (thing, event) {
        (Thing::Breakable(breakable), Event::Hit(hit)) => breakable.on_hit(&this, hit, events),
        (Thing::Switch(switch), _) => {
            switch.activate(&this, flags, events);
            false
        }
        _ => false,
    };
    if is_gone {
        entity.despawn();
    }
}

/// The text key of the prompt for using the thing, or `None` if it cannot be used.
pub fn prompt_key(entity: &Entity<PlacedThing>, flags: Flags) -> Option<&'static str> {
    match &entity.data.thing {
        Thing::Checkpoint(_) if !flags.progress.spare_modules.is_empty() => Some("menus.modules"),
        Thing::Person(person) if person.talks() && flags.satisfy(&entity.data.when) => Some("menus.talk"),
        Thing::Station(_) => Some("menus.travel"),
        Thing::Switch(switch) if switch.is_usable(flags) && flags.satisfy(&entity.data.when) => Some("menus.use"),
        _ => None,
    }
}

pub fn interact(entity: &mut Entity<PlacedThing>, flags: Flags, events: &mut Events<Event>) {
    match split_context(ActorId::Thing(0), entity, flags) {
        (_, Thing::Person(person)) => events.emit(person.talk()),
        (_, Thing::Checkpoint(_)) => events.emit(Event::UsedCheckpoint),
        (_, Thing::Station(_)) => events.emit(Event::UsedStation),
        (this, Thing::Switch(switch)) => switch.activate(&this, flags, events),
        _ => {}
    }
}

pub fn draw(canvas: &mut Canvas, entity: &Entity<PlacedThing>, drawing: &ThingDrawContext) -> Result {
    let PlacedThing { thing, object, size, when, .. } = &entity.data;
    let reach = match thing {
        Thing::Lamp(lamp) => lamp.radius,
        Thing::Platform(platform) => platform.track.route.travel.length() + 32.0,
        Thing::Anchor(anchor) => anchor.track.route.travel.length() + 64.0,
        _ => 96.0,
    };
    if !area(entity).overlaps(drawing.view.grown(reach)) {
        return Ok(());
    }
    let at = entity.body.map_or(Ok(entity.position), |body| canvas.pose(body).map(|(at, _)| at))?;
    let (area, body, is_enabled) = (Rect::around(at, *size), BodyId::default(), drawing.flags.satisfy(when));
    let this = &ThingContext { actor: ActorId::Thing(0), object: *object, area, body, is_enabled };
    match thing {
        Thing::Anchor(anchor) => anchor.draw(canvas, this, drawing),
        Thing::Barrier(barrier) => barrier.draw(canvas, this, drawing),
        Thing::Breakable(breakable) => breakable.draw(canvas, this),
        Thing::Checkpoint(checkpoint) => checkpoint.draw(canvas, area),
        Thing::Crate(_) => crates::draw(canvas, at),
        Thing::Crumble(crumble) => crumble.draw(canvas, this),
        Thing::Door(door) => door.draw(canvas, this),
        Thing::Exit(_) | Thing::Trigger(_) => canvas.hitbox(area),
        Thing::Find(find) if is_enabled => find.draw(canvas, this, drawing),
        Thing::Finish => finish::draw(canvas, area, drawing.secs),
        Thing::Flow(flow) => flow.draw(canvas, this, drawing),
        Thing::Hazard(hazard) => hazard.draw(canvas, this, drawing),
        Thing::Lamp(lamp) if is_enabled => lamp.draw(canvas, at, drawing.secs),
        Thing::Person(person) if is_enabled => person.draw(canvas, this, drawing),
        Thing::Platform(platform) => platform.draw(canvas, this),
        Thing::Scrap => scrap::draw(canvas, at, drawing.secs),
        Thing::Station(station) => station.draw(canvas, this, drawing),
        Thing::Switch(switch) if is_enabled => switch.draw(canvas, this, drawing),
        Thing::Find(_)
        | Thing::Lamp(_)
        | Thing::Person(_)
        | Thing::Pool(_)
        | Thing::Sign(_)
        | Thing::Switch(_)
        | Thing::Way(_) => {}
    }
    Ok(())
}
