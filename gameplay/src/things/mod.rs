//! What a map's objects become. A new kind is a file here, a variant of [`Thing`], and an arm in each match that it needs.

mod checkpoint;
mod crates;
mod exit;
mod lamp;
mod platform;
mod scrap;
mod sign;

use crate::{Event, Progress, tuning::WorldTuning};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Entity, Events, Water};

/// Each class of object, and the properties that it may have.
pub const CLASSES: &[(&str, &[&str])] = &[
    ("start", &[]),
    ("entrance", &[]),
    ("collision", &[]),
    ("water", &["rise", "period"]),
    ("checkpoint", &[]),
    ("crate", &[]),
    ("exit", &["to", "entrance"]),
    ("light", &["color", "radius", "intensity", "flicker", "direction", "spread"]),
    ("lift", &["dx", "dy", "speed", "wait", "one_way"]),
    ("piston", &["dx", "dy", "speed", "wait"]),
    ("scrap", &[]),
    ("sign", &["text"]),
];

#[derive(Serialize, Deserialize)]
pub enum Thing {
    Checkpoint(checkpoint::Checkpoint),
    Crate(crates::Crate),
    Exit(exit::Exit),
    Lamp(lamp::Lamp),
    Platform(platform::Platform),
    Scrap(scrap::Scrap),
    Sign(sign::Sign),
}

/// A thing with what all of them have. Its entity's position is its middle.
#[derive(Serialize, Deserialize)]
pub struct Placed {
    pub thing: Thing,
    pub name: String,
    pub size: Vec2,
    /// The hero was touching it in the last tick.
    pub touched: bool,
}

/// What a thing knows of the room in a tick.
pub struct Scene<'a> {
    pub water: &'a Water,
    pub bounds: Rect,
    pub room_secs: f32,
    pub secs: f32,
    pub tuning: &'a WorldTuning,
    pub events: &'a mut Events<Event>,
}

/// It changes when anything about the object does.
pub fn key(object: &Object) -> Result<String> {
    let described = hotsplice_api::codec::encode(&(&object.class, &object.name, object.area, &object.properties))?;
    Ok(format!(
        "{}-{:08x}",
        object.id,
        described.iter().fold(0_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619))
    ))
}

/// `None` for an object that is only a mark or a picture, and for what has been taken.
pub fn make(
    cx: &mut Context,
    object: &Object,
    room: &str,
    progress: &Progress,
    tuning: &WorldTuning,
) -> Result<Option<Entity<Placed>>> {
    let (place, mut area, mut body) = ((room.to_owned(), object.id), object.area, None);
    let thing = match object.class.as_str() {
        "checkpoint" => {
            area = Rect::standing(area.feet(), checkpoint::SIZE);
            Thing::Checkpoint(checkpoint::Checkpoint::new(object.id, progress.checkpoint == Some(place)))
        }
        "crate" => {
            area = Rect::standing(area.feet(), crates::SIZE);
            body = Some(crates::add_body(cx, area.center(), tuning)?);
            Thing::Crate(crates::Crate { home: area.center() })
        }
        "exit" => Thing::Exit(exit::Exit::new(object)),
        "light" => Thing::Lamp(lamp::Lamp::new(object)),
        "lift" | "piston" => {
            let platform = platform::Platform::new(object);
            body = Some(platform.add_body(cx, area.size())?);
            Thing::Platform(platform)
        }
        "scrap" if !progress.taken.contains(&place) => {
            area = Rect::around(area.center(), scrap::SIZE);
            Thing::Scrap(scrap::Scrap { object: object.id })
        }
        "sign" => Thing::Sign(sign::Sign::new(object)),
        _ => return Ok(None),
    };
    let mut entity =
        Entity::new(area.center(), Placed { thing, name: object.name.clone(), size: area.size(), touched: false });
    entity.body = body;
    Ok(Some(entity))
}

pub fn area(entity: &Entity<Placed>) -> Rect {
    Rect::around(entity.position, entity.data.size)
}

pub fn tick(cx: &mut Context, entity: &mut Entity<Placed>, scene: &mut Scene) -> Result {
    let (area, body) = (area(entity), entity.body.unwrap_or_default());
    let hum = match &mut entity.data.thing {
        Thing::Checkpoint(checkpoint) => checkpoint.tick(cx, scene.secs),
        Thing::Crate(it) => it.tick(cx, body, scene)?,
        Thing::Platform(platform) => platform.tick(cx, body, area, scene)?,
        Thing::Exit(_) | Thing::Lamp(_) | Thing::Scrap(_) | Thing::Sign(_) => None,
    };
    if entity.hum.as_deref() != hum {
        entity.hum = hum.map(str::to_owned);
    }
    Ok(())
}

/// The hero has just touched it.
pub fn meet(entity: &mut Entity<Placed>, bounds: Rect, events: &mut Events<Event>) {
    let at = entity.position;
    match &mut entity.data.thing {
        Thing::Checkpoint(checkpoint) => events.emit(checkpoint.meet(at)),
        Thing::Exit(exit) => events.emit(exit.meet(at, bounds)),
        Thing::Scrap(scrap) => {
            events.emit(Event::TookScrap { at, object: scrap.object });
            entity.despawn();
        }
        Thing::Crate(_) | Thing::Lamp(_) | Thing::Platform(_) | Thing::Sign(_) => {}
    }
}

pub fn draw(canvas: &mut Canvas, entity: &Entity<Placed>, view: Rect, secs: f32) -> Result {
    let at = entity.body.map_or(Ok(entity.position), |body| canvas.pose(body).map(|(at, _)| at))?;
    let area = Rect::around(at, entity.data.size);
    match &entity.data.thing {
        Thing::Lamp(lamp) => lamp.draw(canvas, at, secs),
        _ if !area.overlaps(view.grown(96.0)) => {}
        Thing::Checkpoint(checkpoint) => checkpoint.draw(canvas, area),
        Thing::Crate(_) => crates::draw(canvas, at),
        Thing::Exit(_) => canvas.hitbox(area),
        Thing::Platform(platform) => platform.draw(canvas, area),
        Thing::Scrap(scrap) => scrap.draw(canvas, area, secs),
        Thing::Sign(sign) => sign.draw(canvas, at),
    }
    Ok(())
}
