//! Finds the exit by which to leave a room for another, through the gates that the player can pass.

use crate::{Atlas, MapRoom};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::world::gate_back;
use hotsplice_common::{Progress, Unlock};
use std::collections::BTreeSet;

/// A gate that waits for a switch or a victory counts as this many exits, since that may lie on either side of it.
const SHUT_GATE_COST: u32 = 12;

/// A way out of one zone of a room: a gate to another zone, or an exit.
#[derive(Serialize, Deserialize)]
pub struct Link {
    from: String,
    to: Destination,
    needs: String,
}

#[derive(Serialize, Deserialize)]
enum Destination {
    Zone(String),
    /// The room, the name of its entrance, and the exit's centre.
    Room(String, String, Vec2),
    /// This is no way out. It says that the entrance of this name lies in the link's zone.
    Entrance(String),
}

fn text(object: &Object, property: &str) -> String {
    object.properties.text(property).unwrap_or_default().to_owned()
}

/// The links that a map object makes.
pub fn links_of(object: &Object) -> Vec<Link> {
    let text = |property| text(object, property);
    let link = |from, to, needs| Link { from: text(from), to, needs };
    match object.class.as_str() {
        "exit" => vec![link("zone", Destination::Room(text("to"), text("entrance"), object.area.center()), text("if"))],
        "entrance" => vec![link("zone", Destination::Entrance(object.name.clone()), String::new())],
        "gate" if object.properties.flag("skilled") != Some(true) => {
            let back = gate_back(object).map(|needs| link("to", Destination::Zone(text("from")), needs.to_owned()));
            [link("from", Destination::Zone(text("to")), text("needs"))].into_iter().chain(back).collect()
        }
        _ => Vec::new(),
    }
}

impl Link {
    /// There is none if the hero lacks an unlock for it.
    fn cost(&self, progress: &Progress) -> Option<u32> {
        let missing = || self.needs.split_whitespace().filter(|word| !word.starts_with('!') && !progress.has(word));
        let lacks_unlock = missing().any(|word| Unlock::names().contains(&word));
        (!lacks_unlock).then(|| 1 + SHUT_GATE_COST * missing().count() as u32)
    }
}

impl MapRoom {
    /// The zone of the exit, entrance, checkpoint or other object that is nearest to a point. This reads the map.
    fn zone_at(&self, view: &View, at: Vec2) -> String {
        let objects = view.map(&self.path).unwrap_or_default().objects;
        let zoned =
            objects.iter().filter(|it| matches!(it.class.as_str(), "entrance" | "checkpoint" | "find" | "switch"));
        zoned.min_by_key(|it| (it.area.center() - at).length() as u32).map(|it| text(it, "zone")).unwrap_or_default()
    }
}

impl Atlas {
    /// The exit, in the pixels of the room `from`, that begins the shortest way from `hero` to the room `to`.
    pub fn next_exit(&self, view: &View, progress: &Progress, from: &str, hero: Vec2, to: &str) -> Option<Vec2> {
        let zone = self.room(from)?.zone_at(view, hero);
        // Each entry has its cost, its room and zone, and the first exit on the way there.
        let (mut open, mut seen) = (vec![(0, from, zone.as_str(), None)], BTreeSet::new());
        while let Some(cheapest) = (0..open.len()).min_by_key(|&index| open[index].0) {
            let (cost, name, zone, first) = open.swap_remove(cheapest);
            if name == to {
                return first;
            }
            let Some(room) = self.room(name).filter(|_| seen.insert((name, zone))) else { continue };
            for link in room.links.iter().filter(|link| link.from == zone) {
                let Some(cost) = link.cost(progress).map(|more| cost + more) else { continue };
                match &link.to {
                    Destination::Zone(zone) => open.push((cost, name, zone, first)),
                    Destination::Room(next, entrance, at) => {
                        let is_it = |it: &&Link| matches!(&it.to, Destination::Entrance(name) if name == entrance);
                        let arrival = self.room(next).and_then(|room| room.links.iter().find(is_it));
                        open.extend(arrival.map(|it| (cost, next.as_str(), it.from.as_str(), first.or(Some(*at)))));
                    }
                    Destination::Entrance(_) => {}
                }
            }
        }
        None
    }
}
