//! Proves the world's logic on its maps, for `tools/run check`.
//!
//! A room is made of zones, which `gate` objects join and exits leave. The proof trusts that the terrain does what its
//! gates say; the bot's routes are what test that.

mod exits;
mod flags;
mod graph;
mod proof;
mod search;

use hotsplice_api::Rect;
use hotsplice_api::map::{Map, Object};
use hotsplice_common::world::{area_name, room_name};
use std::collections::BTreeMap;

pub struct World<'a> {
    pub rooms: Vec<PlacedRoom>,
    pub first_room: &'a str,
    /// The dialogue scripts, by `FILE.name`.
    pub scripts: BTreeMap<String, Vec<ScriptBranch<'a>>>,
    /// The shop's items, each as its area, flag and price.
    pub goods: Vec<(&'a str, &'a str, u32)>,
    /// The flags that the objectives wait for.
    pub objectives: Vec<&'a str>,
    /// The scrap that a kind of enemy drops.
    pub drops: &'a dyn Fn(&str) -> u32,
}

pub struct PlacedRoom {
    /// The map's path under `assets/`, as `maps/AREA/NAME.tmx`.
    pub path: String,
    /// The room's bounds in the world file.
    pub place: Rect,
    pub map: Map,
}

pub struct ScriptBranch<'a> {
    pub when: &'a str,
    pub lines: &'a [String],
}

/// Returns the faults found, each naming its file. A fault that follows from an earlier one is left out, so fixing one
/// may reveal more.
pub fn faults(world: &World) -> Vec<String> {
    let mut faults = exits::faults(world);
    faults.extend(flags::faults(world));
    let explore = |is_skilled: bool, prove: &dyn Fn(&graph::Graph) -> Vec<String>| {
        graph::Graph::explore(world, is_skilled).map_or_else(|fault| vec![fault], |graph| prove(&graph))
    };
    if faults.is_empty() {
        faults = explore(false, &|graph| proof::faults(world, graph));
    }
    // A skilled player may take the unlocks in another order, and must still be able to finish.
    if faults.is_empty() && world.all("gate").any(|(_, gate)| gate.properties.flag("skilled") == Some(true)) {
        faults = explore(true, &proof::dead_ends);
    }
    faults
}

impl World<'_> {
    fn room(&self, name: &str) -> Option<&PlacedRoom> {
        self.rooms.iter().find(|room| room.name() == name)
    }

    /// Every map object that has a class, which leaves out the scenery.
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
