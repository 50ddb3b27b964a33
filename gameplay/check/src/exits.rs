//! Checks the world's layout: rooms must not overlap, exits must have partners, and gates must lead to every zone.

use crate::{PlacedRoom, World, text};
use hotsplice_api::map::Object;
use hotsplice_common::world::WORLD_FILE;

pub fn faults(world: &World) -> Vec<String> {
    let mut faults = Vec::new();
    if world.room(world.first_room).is_none() {
        faults.push(format!("tuning/world.toml: first_room is `{}`, which is not in {WORLD_FILE}", world.first_room));
    }
    for (index, room) in world.rooms.iter().enumerate() {
        let (placed, real) = (room.place.size(), room.map.bounds.size());
        if placed != real {
            let name = room.name();
            faults.push(format!(
                "{WORLD_FILE}: `{name}` is {}×{} there, and its map is {}×{}",
                placed.x, placed.y, real.x, real.y
            ));
        }
        for other in world.rooms[..index].iter().filter(|other| other.place.grown(-0.5).overlaps(room.place)) {
            faults.push(format!("{WORLD_FILE}: `{}` and `{}` overlap", other.name(), room.name()));
        }
    }
    faults
        .extend(world.all("exit").filter_map(|(room, exit)| Some(room.fault(exit, partner(world, room, exit).err()?))));
    for (room, object) in world.objects() {
        let zone = text(object, "zone");
        let joins = |gate: &Object| gate.class == "gate" && [text(gate, "from"), text(gate, "to")].contains(&zone);
        if !zone.is_empty() && !room.map.objects.iter().any(joins) {
            faults.push(room.fault(object, format!("no gate of this room leads to or from its zone `{zone}`")));
        }
    }
    faults
}

fn partner(world: &World, room: &PlacedRoom, exit: &Object) -> Result<(), String> {
    let (name, to, entrance) = (&exit.name, text(exit, "to"), text(exit, "entrance"));
    let other =
        world.room(to).ok_or_else(|| format!("the exit `{name}` leads to `{to}`, which is not in {WORLD_FILE}"))?;
    other.object("entrance", entrance).ok_or_else(|| format!("`{to}` has no entrance `{entrance}`"))?;
    let here = exit.area.moved(room.place.min).grown(1.0);
    let there = if exit.properties.flag("one_way") == Some(true) {
        other.place
    } else {
        let own =
            room.object("entrance", name).ok_or_else(|| format!("the exit `{name}` has no entrance of its name"))?;
        if text(own, "zone") != text(exit, "zone") {
            return Err(format!("the exit `{name}` and its entrance are in different zones"));
        }
        let back = other
            .object("exit", entrance)
            .filter(|back| text(back, "to") == room.name() && text(back, "entrance") == name);
        let back = back.ok_or_else(|| format!("the exit `{name}` has no partner: `{to}` needs an exit `{entrance}` that leads back to it, or it needs `one_way`"))?;
        back.area.moved(other.place.min)
    };
    if here.overlaps(there) {
        Ok(())
    } else {
        Err(format!("the exit `{name}` does not touch `{entrance}` of `{to}` in {WORLD_FILE}"))
    }
}
