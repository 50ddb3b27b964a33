//! The room that the hero is in, made from a Tiled map, and made again when that is edited.

mod boss_slot;
mod check;
mod shots;

pub use boss_slot::BossSlot;
pub use check::faults;
pub use shots::{Reflection, Shots};

use hotsplice_api::map::{Map, Object, Properties};
use hotsplice_api::prelude::*;
use hotsplice_bosses::BossTuning;
use hotsplice_common::world::{area_name, room_name};
use hotsplice_common::{Flags, HitResolver, INK, Progress, Signals, layers};
use hotsplice_enemies::{Enemies, EnemiesTuning};
use hotsplice_kit::{Water, approach, scenery::Scenery, terrain::Terrain};
use hotsplice_things::{Things, ThingsTuning};
use std::collections::BTreeMap;

/// The object layer that the actors are drawn at.
const ACTOR_LAYER: &str = "things";
/// Rain and wind are drawn behind this layer, so that walls and terrain keep them out.
const WALL_LAYER: &str = "wall";
/// What lies behind this layer is dimmed in a fight.
const TERRAIN_LAYER: &str = "terrain";
/// How much of the background's light a fight takes away, and how long it takes to.
const FIGHT_DIMMING: f32 = 0.5;
const DIMMING_SECS: f32 = 0.6;

#[derive(Serialize, Deserialize, Default)]
pub struct Room {
    /// The file stem of the room's map.
    pub name: String,
    pub terrain: Terrain,
    pub water: Water,
    pub things: Things,
    pub enemies: Enemies,
    pub boss_slot: BossSlot,
    pub shots: Shots,
    pub hit_resolver: HitResolver,
    pub signals: Signals,
    pub scenery: Scenery,
    /// The starting position of each named map object.
    named: BTreeMap<String, Vec2>,
    /// The game time since the hero entered the room.
    pub elapsed_secs: f32,
    /// How many layers lie behind the weather.
    outdoor_layers: usize,
    /// How many layers lie behind the terrain.
    background_layers: usize,
    /// How far the background is dimmed, from 0 to 1.
    dimming: f32,
    path: String,
    revision: u64,
}

/// The tuning of what a room holds.
#[derive(Clone, Copy)]
pub struct RoomTuning<'a> {
    pub things: &'a ThingsTuning,
    pub machines: &'a EnemiesTuning,
    pub boss: BossTuning<'a>,
}

pub enum Arrival {
    Start,
    Entrance(String),
    Checkpoint(u32),
    Station,
    /// Any object, by its name.
    Object(String),
    At(Vec2),
}

/// Each map's file stem and path.
pub fn all(view: &View) -> Vec<(String, String)> {
    let is_map = |path: &String| [".tmx", ".tmj"].iter().any(|end| path.to_lowercase().ends_with(end));
    view.list_assets("maps").into_iter().filter(is_map).map(|path| (room_name(&path).to_owned(), path)).collect()
}

/// The file stem of a map's weather shader, if it has weather.
pub fn weather(properties: &Properties) -> Option<&str> {
    properties.text("weather").filter(|weather| !matches!(*weather, "" | "none"))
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

    /// Builds a room, and returns it with the place to arrive at. If the map lacks that place, its `start` is used.
    pub fn enter(
        cx: &mut Context,
        name: &str,
        arrival: &Arrival,
        progress: &Progress,
        tuning: RoomTuning,
    ) -> Result<(Room, Vec2)> {
        let (room, map) = Room::open(cx, name, progress, tuning)?;
        room.check_object_spelling(&map)?;
        let asked = map.objects.iter().find(|object| match arrival {
            Arrival::Entrance(name) => object.class == "entrance" && object.name == *name,
            Arrival::Checkpoint(id) => object.class == "checkpoint" && object.id == *id,
            Arrival::Station => object.class == "station",
            Arrival::Object(name) => object.name == *name,
            Arrival::Start | Arrival::At(_) => false,
        });
        let feet = match (arrival, asked.or_else(|| map.objects.iter().find(|object| object.class == "start"))) {
            (Arrival::At(point), _) => *point,
            (_, Some(object)) => object.area.feet(),
            (_, None) => return Err(Error::new(format!("{}: it has no object of the class `start`", room.path))),
        };
        Ok((room, feet))
    }

    /// Builds a room without checking for unknown classes and properties.
    pub fn open(cx: &mut Context, name: &str, progress: &Progress, tuning: RoomTuning) -> Result<(Room, Map)> {
        let mut room = Room { name: name.to_owned(), path: Room::path(cx, name)?, ..Room::default() };
        room.build(cx, progress, tuning).map(|map| (room, map))
    }

    /// Refuses an unknown class or property. An object with no class is a prop or is unfinished, so it is skipped.
    fn check_object_spelling(&self, map: &Map) -> Result {
        for object in map.objects.iter().filter(|object| !object.class.is_empty()) {
            if let Some(fault) = hotsplice_things::misspelling(object) {
                return Err(Error::new(format!("{}: object {}: {fault}", self.path, object.id)));
            }
        }
        Ok(())
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.terrain.remove(cx)?;
        self.enemies.leave(cx)?;
        self.boss_slot.leave(cx)?;
        self.things.leave(cx)
    }

    /// Rebuilds the room if its map was edited, and returns whether it was.
    pub fn refresh(&mut self, cx: &mut Context, progress: &Progress, tuning: RoomTuning) -> Result<bool> {
        let edited = ![0, self.revision].contains(&cx.revision(&self.path));
        if edited {
            self.terrain.remove(cx)?;
            let map = self.build(cx, progress, tuning)?;
            self.check_object_spelling(&map)?;
        }
        Ok(edited)
    }

    fn build(&mut self, cx: &mut Context, progress: &Progress, tuning: RoomTuning) -> Result<Map> {
        let map = cx.map(&self.path)?;
        self.revision = cx.revision(&self.path);
        self.terrain = Terrain::build(cx, &map, layers::SOLID)?;
        self.scenery = Scenery::new(&self.path, &map, ACTOR_LAYER);
        self.outdoor_layers = map.layers.iter().position(|layer| layer.name == WALL_LAYER).unwrap_or(0);
        let terrain_layer = map.layers.iter().position(|layer| layer.name == TERRAIN_LAYER).unwrap_or(0);
        self.background_layers = terrain_layer.min(self.scenery.behind()).max(self.outdoor_layers);
        let named = map.objects.iter().filter(|object| !object.name.is_empty() && !object.class.is_empty());
        self.named = named.map(|object| (object.name.clone(), object.area.center())).collect();

        let flags = Flags { progress, signals: &self.signals };
        let classed = map.objects.iter().filter(|object| !object.class.is_empty());
        let mut objects = classed.map(|object| Ok((key(object)?, object))).collect::<Result<Vec<_>>>()?;
        let in_map = |error: Error| Error::new(format!("{}: {}", self.path, error.message()));
        self.things.place(cx, &objects, &self.name, flags, tuning.things).map_err(in_map)?;
        objects.retain(|(_, object)| flags.satisfy(object.properties.text("if").unwrap_or_default()));
        self.enemies.place(cx, &objects, tuning.machines).map_err(in_map)?;
        self.boss_slot.place(cx, &objects, flags, tuning.boss).map_err(in_map)?;
        self.water = self.things.water();
        Ok(map)
    }

    /// Where a named object is.
    pub fn find(&self, name: &str) -> Option<Vec2> {
        self.things.find(name).or_else(|| self.named.get(name).copied())
    }

    /// Whether a boss fight or an encounter is in progress. The signal `fight` is no substitute, because it lasts a
    /// little longer and never runs out while the game is paused.
    pub fn has_fight(&self) -> bool {
        self.boss_slot.active_boss().is_some() || self.enemies.wave() > 0
    }

    /// Dims the background while anything is after the hero, and brings it back afterwards.
    pub fn dim_for_fight(&mut self, view: Rect, secs: f32) {
        let is_fighting = self.has_fight() || self.enemies.is_hunting(view);
        self.dimming = approach(self.dimming, is_fighting.into(), secs / DIMMING_SECS);
    }

    /// The area's name, which is the folder that contains the map.
    pub fn area(&self) -> &str {
        area_name(&self.path)
    }

    /// Draws what is behind the actors.
    pub fn draw_background(&self, canvas: &mut Canvas, view: Rect, secs: f32) {
        self.scenery.draw_layers(canvas, 0..self.outdoor_layers, secs);
        self.draw_weather(canvas, view, secs, false);
        self.scenery.draw_layers(canvas, self.outdoor_layers..self.background_layers, secs);
        if self.dimming > 0.0 {
            canvas.rect(view.grown(16.0), INK.faded(FIGHT_DIMMING * self.dimming));
        }
        self.scenery.draw_layers(canvas, self.background_layers..self.scenery.behind(), secs);
    }

    pub fn draw_foreground(&self, canvas: &mut Canvas, view: Rect, secs: f32) {
        let tint = self.scenery.properties().color("water").unwrap_or(rgb(0x1c8fa6));
        let [r, g, b] = [tint.r, tint.g, tint.b].map(|part| f32::from(part) / 255.0);
        for mut area in self.water.areas(self.elapsed_secs).filter(|area| area.size().y > 0.0) {
            // Leave room for the waves.
            area.min.y -= 2.0;
            canvas.effect("shaders/water.wgsl", area, [r, g, b, 0.0, secs, 0.0, 0.0, 0.0]);
        }
        self.scenery.draw_before(canvas, secs);
        self.draw_weather(canvas, view, secs, true);
    }

    /// Draws the weather, if it belongs at this depth. Mist is drawn `indoors`, and other weather behind the walls.
    fn draw_weather(&self, canvas: &mut Canvas, view: Rect, secs: f32, indoors: bool) {
        if let Some(weather) = weather(self.scenery.properties()).filter(|weather| (*weather == "mist") == indoors) {
            canvas.effect(
                &format!("shaders/{weather}.wgsl"),
                view.grown(1.0),
                [0.0, 0.0, 0.0, 0.0, secs, 0.0, 0.0, 0.0],
            );
        }
    }
}

/// A key for a map object, which changes whenever the object is edited.
fn key(object: &Object) -> Result<String> {
    let described = hotsplice_api::codec::encode(&(&object.class, &object.name, object.area, &object.properties))?;
    let hash = described.iter().fold(0_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    Ok(format!("{}-{hash:08x}", object.id))
}
