//! One thing, and the matches that hand each moment to its kind.

use crate::properties::word;
use crate::*;
use hotsplice_common::layers;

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
}

/// A thing with what all of them have. Its entity's position is its middle.
#[derive(Serialize, Deserialize)]
pub struct Placed {
    pub thing: Thing,
    pub name: String,
    pub object: u32,
    pub size: Vec2,
    pub when: String,
    /// The hero was touching it in the last tick.
    pub touched: bool,
}

/// What a kind is told of itself.
pub struct Spot<'a> {
    pub who: Who,
    pub name: &'a str,
    pub object: u32,
    pub area: Rect,
    pub body: BodyId,
    /// Its condition holds.
    pub is_live: bool,
}

/// Makes a body that fills an area stop things on `layers`, or nothing.
pub fn set_solid(cx: &mut Context, body: BodyId, layers: u32) -> Result {
    let settings = cx.body_settings(body)?;
    if settings.layers == layers { Ok(()) } else { cx.set_body_settings(body, BodySettings { layers, ..settings }) }
}

/// `None` for an object that is only a mark or a picture, and for what is not there or has been used up.
pub fn make(
    cx: &mut Context,
    object: &Object,
    room: &str,
    flags: Flags,
    tuning: &ThingsTuning,
) -> Result<Option<Entity<Placed>>> {
    let (place, mut area, mut when) = ((room.to_owned(), object.id), object.area, word(object, "when"));
    // These appear as soon as their condition holds, as an unlock does when its boss falls.
    if matches!(object.class.as_str(), "find" | "person" | "trigger") {
        when = format!("{when} {}", word(object, "if")).trim().to_owned();
    } else if !flags.hold(&word(object, "if")) {
        return Ok(None);
    }
    if flags.progress.taken.contains(&place) {
        return Ok(None);
    }
    let (is_live, fixed) = (flags.hold(&when), BodySettings { layers: layers::SOLID, ..BodySettings::FIXED });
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
            settings = Some(BodySettings { layers: if is_live { 0 } else { layers::SOLID }, ..fixed });
            Thing::Door(door::Door::new(is_live))
        }
        "exit" => Thing::Exit(exit::Exit::new(object)),
        "find" if !flags.has(&object.name) => {
            area = Rect::around(middle, find::SIZE);
            Thing::Find(find::Find::new(object)?)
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
        "sign" => Thing::Sign(sign::Sign::new(object)),
        "station" => {
            area = Rect::standing(feet, station::SIZE);
            Thing::Station(station::Station::new(room))
        }
        "switch" => {
            let switch = switch::Switch::new(object)?;
            area = switch.area(feet);
            Thing::Switch(switch)
        }
        "trigger" => Thing::Trigger(trigger::Trigger::new(object)),
        "water" => Thing::Pool(pool::Pool::new(object, is_live)),
        _ => return Ok(None),
    };
    let (size, name) = (area.size(), object.name.clone());
    let mut entity = Entity::new(area.center(), Placed { thing, name, object: object.id, size, when, touched: false });
    if let Some(settings) = settings {
        entity.body = Some(cx.add_body(area.center(), Shape::rect(Rect::around(Vec2::ZERO, size)), settings)?);
    }
    Ok(Some(entity))
}

pub fn area(entity: &Entity<Placed>) -> Rect {
    Rect::around(entity.position, entity.data.size)
}

fn split<'a>(who: Who, entity: &'a mut Entity<Placed>, flags: Flags) -> (Spot<'a>, &'a mut Thing) {
    let (area, body) = (area(entity), entity.body.unwrap_or_default());
    let Placed { thing, name, object, when, .. } = &mut entity.data;
    (Spot { who, name, object: *object, area, body, is_live: flags.hold(when) }, thing)
}

pub fn tick(
    cx: &mut Context,
    who: Who,
    entity: &mut Entity<Placed>,
    scene: &mut Scene,
    tuning: &ThingsTuning,
) -> Result {
    let (spot, thing) = split(who, entity, scene.flags);
    let (mut hum, mut moved_to) = (None, None);
    match thing {
        Thing::Anchor(anchor) => moved_to = Some(anchor.tick(&spot, scene)),
        Thing::Barrier(barrier) => barrier.tick(cx, &spot, scene)?,
        Thing::Breakable(breakable) => breakable.tick(&spot, scene),
        Thing::Checkpoint(checkpoint) => checkpoint.tick(cx, scene.secs),
        Thing::Crate(it) => hum = it.tick(cx, &spot, scene, tuning)?,
        Thing::Crumble(crumble) => crumble.tick(cx, &spot, scene, tuning)?,
        Thing::Door(door) => door.tick(cx, &spot, scene, tuning)?,
        Thing::Flow(flow) => hum = flow.tick(&spot, scene, tuning),
        Thing::Hazard(hazard) => hum = hazard.tick(&spot, scene, tuning),
        Thing::Person(person) => person.tick(&spot, scene),
        Thing::Platform(platform) => hum = platform.tick(cx, &spot, scene)?,
        Thing::Pool(pool) => hum = pool.tick(&spot, scene),
        Thing::Scrap => moved_to = scrap::drawn_to_magnet(&spot, scene, tuning),
        Thing::Switch(switch) => switch.tick(cx, &spot, scene)?,
        Thing::Exit(_) | Thing::Find(_) | Thing::Lamp(_) | Thing::Sign(_) | Thing::Station(_) | Thing::Trigger(_) => {}
    }
    entity.position = moved_to.unwrap_or(entity.position);
    if entity.hum.as_deref() != hum {
        entity.hum = hum.map(str::to_owned);
    }
    Ok(())
}

pub fn meet(entity: &mut Entity<Placed>, hero: Rect, scene: &mut Scene) {
    let touching = area(entity).overlaps(hero);
    if !touching && !matches!(entity.data.thing, Thing::Switch(_)) {
        entity.data.touched = false;
        return;
    }
    let is_first = !std::mem::replace(&mut entity.data.touched, touching);
    let (spot, thing) = split(Who::Thing(0), entity, scene.flags);
    let at = spot.area.center();
    match thing {
        Thing::Switch(switch) => return switch.weigh(&spot, scene),
        Thing::Checkpoint(checkpoint) if is_first => return scene.events.emit(checkpoint.meet(&spot)),
        Thing::Exit(exit) if is_first => return scene.events.emit(exit.meet(spot.area, scene.bounds)),
        Thing::Station(station) if is_first => return station.meet(&spot, scene),
        Thing::Find(find) if spot.is_live && scene.hero.is_active => find.meet(&spot, scene.events),
        Thing::Scrap => scene.events.emit(Event::TookScrap { at, object: Some(spot.object), amount: 1 }),
        Thing::Trigger(trigger) if spot.is_live && scene.hero.is_active => trigger.meet(&spot, scene.events),
        _ => return,
    }
    entity.despawn();
}

/// It was hit or yanked.
pub fn feel(entity: &mut Entity<Placed>, event: &Event, flags: Flags, events: &mut Events<Event>) {
    let (spot, thing) = split(Who::Thing(0), entity, flags);
    let is_gone = match (thing, event) {
        (Thing::Breakable(breakable), Event::Hit(hit)) => breakable.feel(&spot, hit, events),
        (Thing::Switch(switch), _) => {
            switch.throw(&spot, flags, events);
            false
        }
        _ => false,
    };
    if is_gone {
        entity.despawn();
    }
}

/// The key of what using it would do.
pub fn verb(entity: &Entity<Placed>, flags: Flags) -> Option<&'static str> {
    match &entity.data.thing {
        Thing::Person(_) if flags.hold(&entity.data.when) => Some("menus.talk"),
        Thing::Station(_) => Some("menus.travel"),
        Thing::Switch(switch) if switch.is_usable(flags) => Some("menus.use"),
        _ => None,
    }
}

pub fn operate(entity: &mut Entity<Placed>, flags: Flags, events: &mut Events<Event>) {
    match split(Who::Thing(0), entity, flags) {
        (_, Thing::Person(person)) => events.emit(person.talk()),
        (_, Thing::Station(_)) => events.emit(Event::UsedStation),
        (spot, Thing::Switch(switch)) => switch.throw(&spot, flags, events),
        _ => {}
    }
}

pub fn draw(canvas: &mut Canvas, entity: &Entity<Placed>, show: &Show) -> Result {
    let Placed { thing, name, object, size, when, .. } = &entity.data;
    let reach = match thing {
        Thing::Lamp(lamp) => lamp.radius,
        Thing::Platform(platform) => platform.track.route.travel.length() + 32.0,
        Thing::Anchor(anchor) => anchor.track.route.travel.length() + 64.0,
        _ => 96.0,
    };
    if !area(entity).overlaps(show.view.grown(reach)) {
        return Ok(());
    }
    let at = entity.body.map_or(Ok(entity.position), |body| canvas.pose(body).map(|(at, _)| at))?;
    let (area, body, is_live) = (Rect::around(at, *size), BodyId::default(), show.flags.hold(when));
    let spot = &Spot { who: Who::Thing(0), name, object: *object, area, body, is_live };
    match thing {
        Thing::Anchor(anchor) => anchor.draw(canvas, spot, show),
        Thing::Barrier(barrier) => barrier.draw(canvas, spot, show),
        Thing::Breakable(breakable) => breakable.draw(canvas, spot),
        Thing::Checkpoint(checkpoint) => checkpoint.draw(canvas, area),
        Thing::Crate(_) => crates::draw(canvas, at),
        Thing::Crumble(crumble) => crumble.draw(canvas, spot),
        Thing::Door(door) => door.draw(canvas, spot),
        Thing::Exit(_) | Thing::Trigger(_) => canvas.hitbox(area),
        Thing::Find(find) if is_live => find.draw(canvas, spot, show),
        Thing::Flow(flow) => flow.draw(canvas, spot, show),
        Thing::Hazard(hazard) => hazard.draw(canvas, spot, show),
        Thing::Lamp(lamp) if is_live => lamp.draw(canvas, at, show.secs),
        Thing::Person(person) if is_live => person.draw(canvas, spot, show),
        Thing::Platform(platform) => platform.draw(canvas, spot),
        Thing::Scrap => scrap::draw(canvas, at, show.secs),
        Thing::Station(station) => station.draw(canvas, spot, show),
        Thing::Switch(switch) => switch.draw(canvas, spot, show),
        Thing::Find(_) | Thing::Lamp(_) | Thing::Person(_) | Thing::Pool(_) | Thing::Sign(_) => {}
    }
    Ok(())
}
