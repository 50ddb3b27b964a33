//! Proves the world's logic on its maps, for `tools/run check`.
//!
//! A room is made of zones, which `gate` objects join and exits leave. The proof trusts that the terrain does what its
//! gates say; the bot's routes are what test that.

mod exits;
mod flags;
mod graph;
mod proof;

use hotsplice_api::Rect;
use hotsplice_api::map::{Map, Object};
use hotsplice_common::world::{area_name, room_name};
use std::collections::BTreeMap;

pub struct World<'a> {
    pub rooms: Vec<PlacedRoom>,
    pub first_room: &'a str,
    /// By `FILE.name`.
    pub scripts: BTreeMap<String, Vec<ScriptBranch<'a>>>,
    /// Each with its area, flag and price.
    pub goods: Vec<(&'a str, &'a str, u32)>,
    /// The flags that the objectives wait for.
    pub objectives: Vec<&'a str>,
    /// The scrap that a kind of machine drops.
    pub drops: &'a dyn Fn(&str) -> u32,
}

pub struct PlacedRoom {
    /// Under `assets/`: `maps/AREA/NAME.tmx`.
    pub path: String,
    /// In the world file.
    pub place: Rect,
    pub map: Map,
}

pub struct ScriptBranch<'a> {
    pub when: &'a str,
    pub lines: &'a [String],
}

/// Each names its file. What follows from an earlier fault is left out, so mending one may bring up more.
pub fn faults(world: &World) -> Vec<String> {
    let mut faults = exits::faults(world);
    faults.extend(flags::faults(world));
    if faults.is_empty() {
        faults = graph::Graph::explore(world).map_or_else(|fault| vec![fault], |graph| proof::faults(world, &graph));
    }
    faults
}

impl World<'_> {
    fn room(&self, name: &str) -> Option<&PlacedRoom> {
        self.rooms.iter().find(|room| room.name() == name)
    }

    /// All but the scenery.
    fn objects(&self) -> impl Iterator<Item = (&PlacedRoom, &Object)> {
        self.rooms
            .iter()
            .flat_map(|room| room.map.objects.iter().filter(|it| !it.class.is_empty()).map(move |it| (room, it)))
    }

    fn all(&self, class: &'static str) -> impl Iterator<Item = (&PlacedRoom, &Object)> {
        self.objects().filter(move |(_, object)| object.class == class)
    }
}

impl PlacedRoom {
    fn name(&self) -> &str {
        room_name(&self.path)
    }

    fn area(&self) -> &str {
        area_name(&self.path)
    }

    fn object(&self, class: &str, name: &str) -> Option<&Object> {
        self.map.objects.iter().find(|object| object.class == class && object.name == name)
    }

    fn fault(&self, object: &Object, cause: impl std::fmt::Display) -> String {
        format!("{}: object {}: {cause}", self.path, object.id)
    }
}

fn text<'a>(object: &'a Object, property: &str) -> &'a str {
    object.properties.text(property).unwrap_or_default()
}

/// The flags that a condition reads.
fn flags_in(condition: &str) -> impl Iterator<Item = &str> {
    condition.split_whitespace().map(|word| word.trim_start_matches('!'))
}
