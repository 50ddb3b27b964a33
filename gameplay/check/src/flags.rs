//! Finds what sets each flag, and checks that nothing reads a flag that is never set.

use crate::{PlacedRoom, World, flags_in, text};
use hotsplice_api::map::Object;
use hotsplice_common::world::{ENDING, FIGHT_SIGNAL, FINISH_SIGNAL, FLOOD_SIGNAL, gate_back, unlock_for};
use hotsplice_common::{Flag, Unlock};
use std::collections::BTreeSet;

/// The signals that the game raises by itself.
const SIGNALS: [&str; 3] = [FIGHT_SIGNAL, FINISH_SIGNAL, FLOOD_SIGNAL];

#[derive(Clone, Copy, PartialEq)]
pub enum Persistence {
    Permanent,
    /// The flag can be cleared again, as by turning a valve back.
    Reversible,
    /// The signal of a timed switch, which runs out before the hero leaves its zone.
    Timed,
}

/// A flag that an object gives to a hero who is in its zone while `needs` holds.
pub struct Grant<'a> {
    pub room: &'a PlacedRoom,
    pub object: &'a Object,
    pub flag: String,
    pub needs: String,
    pub persistence: Persistence,
}

pub fn grants<'a>(world: &'a World) -> Vec<Grant<'a>> {
    let mut all = Vec::new();
    for (room, object) in world.objects() {
        let (kind, sets) = (text(object, "kind"), text(object, "sets"));
        let tool = match (object.class.as_str(), kind) {
            ("switch", _) => unlock_for(kind).map_or("", Unlock::name),
            ("breakable", _) if text(object, "by") == "throw" => Unlock::Catch.name(),
            _ => "",
        };
        // A crate presses a plate too, so a plate with a crate in its zone needs no unlock.
        let has_crate =
            || room.map.objects.iter().any(|it| it.class == "crate" && text(it, "zone") == text(object, "zone"));
        let tool = if kind == "plate" && has_crate() { "" } else { tool };
        let persistence = match object.properties.number("secs") {
            Some(secs) if secs > 0.0 => Persistence::Timed,
            _ if kind == "valve" => Persistence::Reversible,
            _ => Persistence::Permanent,
        };
        let mut grant = |flag: &str, also: &str| {
            let needs = [text(object, "if"), text(object, "when"), tool, also].join(" ");
            all.extend((!flag.is_empty()).then(|| Grant { room, object, flag: flag.to_owned(), needs, persistence }));
        };
        match object.class.as_str() {
            "find" => grant(&object.name, ""),
            "boss" => grant(kind, ""),
            "station" => grant(&station_flag(room), ""),
            _ => grant(sets, ""),
        }
        let scripts =
            [text(object, "talk"), text(object, "scene")].into_iter().filter_map(|name| world.scripts.get(name));
        for branch in scripts.flatten() {
            for line in branch.lines {
                match line.split_whitespace().collect::<Vec<_>>()[..] {
                    ["@set", flag] => grant(flag, branch.when),
                    ["@credits"] => grant(ENDING, branch.when),
                    _ => {}
                }
            }
        }
    }
    all
}

pub fn station_flag(room: &PlacedRoom) -> String {
    Flag::station(room.name()).into()
}

pub fn faults(world: &World) -> Vec<String> {
    let (grants, mut faults) = (grants(world), Vec::new());
    let lasting: BTreeSet<_> =
        grants.iter().filter(|it| it.persistence != Persistence::Timed).map(|it| it.flag.as_str()).collect();
    let is_set =
        |flag: &str| lasting.contains(flag) || SIGNALS.contains(&flag) || world.goods.iter().any(|good| good.1 == flag);
    for (room, object) in world.objects() {
        let back = if object.class == "gate" { gate_back(object).unwrap_or_default() } else { "" };
        let read: BTreeSet<_> = [text(object, "if"), text(object, "when"), text(object, "needs"), back]
            .into_iter()
            .flat_map(flags_in)
            .collect();
        let is_signal = |flag: &str| grants.iter().any(|it| it.flag == flag && it.room.path == room.path);
        for flag in read.into_iter().filter(|flag| !is_set(flag) && !is_signal(flag)) {
            faults.push(room.fault(object, format!("it reads `{flag}`, which nothing sets")));
        }
    }
    for (name, branches) in &world.scripts {
        let (file, name) = name.split_once('.').unwrap_or_default();
        for flag in branches.iter().flat_map(|branch| flags_in(branch.when)).filter(|flag| !is_set(flag)) {
            faults.push(format!("dialogue/{file}.toml: {name} reads `{flag}`, which nothing sets"));
        }
    }
    for flag in world.objectives.iter().filter(|flag| !is_set(flag)) {
        faults.push(format!("tuning/objectives.toml: an objective waits for `{flag}`, which nothing sets"));
    }
    let mut finds = BTreeSet::new();
    for (room, find) in world.all("find").filter(|(_, find)| !finds.insert(&find.name)) {
        faults.push(
            room.fault(find, format!("another find is also named `{}`, and taking one would take both", find.name)),
        );
    }
    faults
}
