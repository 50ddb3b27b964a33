//! The room that the hero is in, made from a Tiled map, and made again when that is edited.

use crate::things::{self, Placed, Thing};
use crate::tuning::{Tuning, WorldTuning};
use crate::{Event, Progress, layers};
use hotsplice_api::map::Map;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Entities, Events, Water, scenery::Scenery, terrain::Terrain};

/// The object layer that the actors are drawn at.
const ACTOR_LAYER: &str = "things";

#[derive(Serialize, Deserialize, Default)]
pub struct Room {
    /// The map's file stem.
    pub name: String,
    pub terrain: Terrain,
    pub water: Water,
    pub things: Entities<Placed>,
    pub scenery: Scenery,
    /// Since it was entered.
    pub secs: f32,
    path: String,
    revision: u64,
}

pub enum Arrival {
    Start,
    Entrance(String),
    Checkpoint(u32),
    At(Vec2),
}

/// Each map's file stem and path.
pub fn all(view: &View) -> Vec<(String, String)> {
    let named = |path: String| {
        let (stem, end) = path.rsplit('/').next()?.rsplit_once('.')?;
        ["tmx", "tmj"].contains(&end.to_lowercase().as_str()).then(|| (stem.to_owned(), path.clone()))
    };
    view.list_assets("maps").into_iter().filter_map(named).collect()
}

impl Room {
    pub fn path(view: &View, name: &str) -> Result<String> {
        let all = all(view);
        let found = all.iter().find(|(stem, _)| stem == name).map(|(_, path)| path.clone());
        found.ok_or_else(|| {
            let names: Vec<_> = all.into_iter().map(|(stem, _)| stem).collect();
            Error::new(format!("there is no room `{name}`; the rooms are {}", names.join(", ")))
        })
    }

    /// Builds a room, and gives the place to arrive at. If that is not in the map, its `start` is.
    pub fn enter(
        cx: &mut Context,
        name: &str,
        arrival: &Arrival,
        progress: &Progress,
        tuning: &Tuning,
    ) -> Result<(Room, Vec2)> {
        let mut room = Room { name: name.to_owned(), path: Room::path(cx, name)?, ..Room::default() };
        let map = room.build(cx, progress, tuning)?;
        let asked = map.objects.iter().find(|object| match arrival {
            Arrival::Entrance(name) => object.class == "entrance" && object.name == *name,
            Arrival::Checkpoint(id) => object.class == "checkpoint" && object.id == *id,
            Arrival::Start | Arrival::At(_) => false,
        });
        let feet = match (arrival, asked.or_else(|| map.objects.iter().find(|object| object.class == "start"))) {
            (Arrival::At(point), _) => *point,
            (_, Some(object)) => object.area.feet(),
            (_, None) => return Err(Error::new(format!("{}: it has no object of the class `start`", room.path))),
        };
        Ok((room, feet))
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.terrain.remove(cx)?;
        self.things.leave_room(cx)
    }

    /// Follows an edit of the map, and says whether there was one.
    pub fn refresh(&mut self, cx: &mut Context, progress: &Progress, tuning: &Tuning) -> Result<bool> {
        let edited = ![0, self.revision].contains(&cx.revision(&self.path));
        if edited {
            self.terrain.remove(cx)?;
            self.build(cx, progress, tuning)?;
        }
        Ok(edited)
    }

    /// A thing whose object is unchanged stays as it is, so a crate remains where it was pushed to.
    fn build(&mut self, cx: &mut Context, progress: &Progress, tuning: &Tuning) -> Result<Map> {
        let map = cx.map(&self.path)?;
        self.revision = cx.revision(&self.path);
        self.terrain = Terrain::build(cx, &map, layers::SOLID)?;
        self.scenery = Scenery::new(&self.path, &map, ACTOR_LAYER);
        self.water = Water::default();
        let keys = map.objects.iter().map(things::key).collect::<Result<Vec<_>>>()?;
        self.things
            .iter_mut()
            .filter(|(_, thing)| !thing.persistent && !keys.contains(&thing.key))
            .for_each(|(_, thing)| thing.despawn());
        self.things.sweep(cx)?;
        for (object, key) in map.objects.iter().zip(keys) {
            if object.class == "water" {
                let [rise, period] = ["rise", "period"].map(|name| object.properties.number(name).unwrap_or(0.0));
                self.water.add(object.area, rise, period);
            } else if self.things.by_key(&key).is_none() {
                let made = things::make(cx, object, &self.name, progress, &tuning.world);
                let made = made
                    .map_err(|error| Error::new(format!("{}: object {}: {}", self.path, object.id, error.message())))?;
                if let Some(mut thing) = made {
                    thing.key = key;
                    self.things.spawn(thing);
                }
            }
        }
        Ok(map)
    }

    /// Before the physics step.
    pub fn move_things(&mut self, cx: &mut Context, tuning: &Tuning, secs: f32, events: &mut Events<Event>) -> Result {
        self.secs += secs;
        cx.set_gravity(vec2(0.0, tuning.world.gravity))?;
        let mut scene = things::Scene {
            water: &self.water,
            bounds: self.terrain.bounds,
            room_secs: self.secs,
            secs,
            tuning: &tuning.world,
            events,
        };
        self.things.iter_mut().try_for_each(|(_, thing)| things::tick(cx, thing, &mut scene))
    }

    /// After the hero has moved. Only the first touch counts, until the hero has left and come back.
    pub fn meet(&mut self, hero: Rect, events: &mut Events<Event>) {
        for (_, thing) in self.things.iter_mut() {
            let touching = things::area(thing).overlaps(hero);
            if !std::mem::replace(&mut thing.data.touched, touching) && touching {
                things::meet(thing, self.terrain.bounds, events);
            }
        }
    }

    /// An exit or a checkpoint that the hero arrives on does not fire.
    pub fn notice_arrival(&mut self, hero: Rect) {
        for (_, thing) in self.things.iter_mut().filter(|(_, thing)| !matches!(thing.data.thing, Thing::Scrap(_))) {
            thing.data.touched = things::area(thing).overlaps(hero);
        }
    }

    /// Whether no lift, piston or exit ever reaches into `area`.
    pub fn is_safe(&self, area: Rect) -> bool {
        !self.things.iter().any(|(_, thing)| match &thing.data.thing {
            Thing::Platform(platform) => platform.route.swept(thing.data.size).overlaps(area),
            Thing::Exit(_) => thing.data.touched,
            _ => false,
        })
    }

    pub fn play_music(&self, cx: &mut Context, tuning: &WorldTuning, paused: bool) -> Result {
        let area = self.path.split('/').nth(1).unwrap_or_default();
        let (volume, fade_secs) = (if paused { tuning.paused_volume } else { 1.0 }, tuning.crossfade_secs);
        for (folder, bus, volume) in
            [("music", Bus::Music, volume * tuning.music_volume), ("ambience", Bus::Ambience, volume)]
        {
            let path = format!("sounds/{folder}/{area}.ogg");
            if cx.revision(&path) != 0 {
                cx.keep_playing(&path, 0, Sound { bus, volume, fade_secs, ..Sound::default() })?;
            }
        }
        Ok(())
    }

    pub fn draw_things(&self, canvas: &mut Canvas, view: Rect, secs: f32) -> Result {
        self.things.iter().try_for_each(|(_, thing)| things::draw(canvas, thing, view, secs))
    }

    pub fn draw_water(&self, canvas: &mut Canvas, secs: f32) {
        let tint = self.scenery.properties().color("water").unwrap_or(rgb(0x1c8fa6));
        let [r, g, b] = [tint.r, tint.g, tint.b].map(|part| f32::from(part) / 255.0);
        for mut area in self.water.areas(self.secs) {
            // Room for the waves.
            area.min.y -= 2.0;
            canvas.effect("shaders/water.wgsl", area, [r, g, b, 0.0, secs, 0.0, 0.0, 0.0]);
        }
    }

    pub fn draw_weather(&self, canvas: &mut Canvas, view: Rect, secs: f32) {
        if let Some(weather) =
            self.scenery.properties().text("weather").filter(|weather| !matches!(*weather, "" | "none"))
        {
            canvas.effect(
                &format!("shaders/{weather}.wgsl"),
                view.grown(1.0),
                [0.0, 0.0, 0.0, 0.0, secs, 0.0, 0.0, 0.0],
            );
        }
    }

    /// The first crate, and each named thing that moves.
    pub fn watch(&self, out: &mut Readouts) -> Result {
        let first_crate = self.things.of_kind(|placed| matches!(placed.thing, Thing::Crate(_)).then_some(())).next();
        for (id, thing) in self.things.iter().filter(|(_, thing)| thing.body.is_some()) {
            let name = if first_crate == Some((id, ())) { "crate" } else { &thing.data.name };
            if !name.is_empty() {
                out.number(&format!("{name}.x"), thing.position.x);
                out.number(&format!("{name}.y"), thing.position.y);
            }
        }
        Ok(())
    }
}
