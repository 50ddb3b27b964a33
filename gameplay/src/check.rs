//! This game's checks of its maps, for `tools/run check`.

use crate::Tuning;
use crate::room::{self, Room};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::prelude::*;
use hotsplice_check::{ScriptBranch, World};
use hotsplice_common::world::WORLD_FILE;
use hotsplice_common::{Progress, layers};
use hotsplice_kit::terrain;

pub fn rooms(cx: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
    // The host reports a map that does not load.
    let maps: Vec<_> =
        room::all(cx).into_iter().filter_map(|(name, path)| Some((cx.map(&path).ok()?, name, path))).collect();
    let mut all = Vec::new();
    for (map, name, path) in &maps {
        let mut faults = terrain::faults(map);
        if maps.iter().any(|(_, other, other_path)| other == name && other_path < path) {
            faults.push(format!("another map is also named `{name}`"));
        }
        let starts = map.objects.iter().filter(|object| object.class == "start").count();
        if starts != 1 {
            faults.push(format!("it has {starts} objects of the class `start`, and needs one"));
        }
        faults.extend(
            room::weather(&map.properties)
                .filter(|it| cx.revision(&format!("shaders/{it}.wgsl")) == 0)
                .map(|it| format!("there is no weather `{it}`")),
        );
        match Room::open(cx, name, &Progress::default(), tuning) {
            Ok((mut room, _)) => {
                for object in &map.objects {
                    let fault = object_fault(cx, object, map, &maps, tuning)?;
                    faults.extend(fault.map(|fault| format!("object {}: {fault}", object.id)));
                }
                room.leave(cx)?;
            }
            Err(error) => all.push(error.message().to_owned()),
        }
        all.extend(faults.into_iter().map(|fault| format!("{path}: {fault}")));
    }
    Ok(all)
}

/// Checks the world's logic. It is skipped if the world file or a map fails to load, which the host reports.
pub fn world(view: &View, tuning: &Tuning) -> Vec<String> {
    let room =
        |(path, place): (String, Rect)| Some(hotsplice_check::PlacedRoom { map: view.map(&path).ok()?, path, place });
    let rooms = view.world(WORLD_FILE).ok().and_then(|all| all.into_iter().map(room).collect());
    let Some(rooms) = rooms else { return Vec::new() };
    let scripts = tuning.dialogue.iter().flat_map(|(file, scripts)| {
        scripts.iter().map(move |(name, branches)| {
            let branches = branches
                .iter()
                .map(|it| ScriptBranch { when: it.when.as_deref().unwrap_or_default(), lines: &it.lines });
            (format!("{file}.{name}"), branches.collect())
        })
    });
    hotsplice_check::faults(&World {
        rooms,
        first_room: &tuning.world.first_room,
        scripts: scripts.collect(),
        goods: tuning.shop.goods.iter().map(|good| (good.area.as_str(), good.flag.as_str(), good.price)).collect(),
        objectives: tuning.objectives.steps.iter().map(|step| step.until.as_str()).collect(),
        drops: &|kind| tuning.machines.scrap_of(kind),
    })
}

fn object_fault(
    view: &View,
    object: &Object,
    map: &Map,
    maps: &[(Map, String, String)],
    tuning: &Tuning,
) -> Result<Option<String>> {
    let (class, text) = (object.class.as_str(), |name| object.properties.text(name).unwrap_or_default());
    let is_prop = object.tile.is_some() && class.is_empty();
    if let Some(fault) = hotsplice_things::misspelling(object).filter(|_| !is_prop) {
        return Ok(Some(fault));
    }
    let has_encounter = |name: &str| map.objects.iter().any(|other| other.class == "encounter" && other.name == name);
    Ok(match class {
        "machine" if text("encounter").is_empty() || has_encounter(text("encounter")) => {
            let size = tuning.machines.size_of(text("kind"));
            is_in_wall(view, object, size)?.then(|| format!("the {} would begin inside a wall", text("kind")))
        }
        "machine" => Some(format!("the room has no encounter named `{}`", text("encounter"))),
        "start" | "entrance" | "checkpoint" | "station" => {
            let is_buried = is_in_wall(view, object, tuning.player.size(false))?;
            is_buried.then(|| format!("the hero would arrive at this `{class}` inside a wall"))
        }
        "exit" => match maps.iter().find(|(_, name, _)| name == text("to")) {
            None => Some(format!("it leads to `{}`, which is no room", text("to"))),
            Some((map, name, _)) => {
                let has_entrance =
                    map.objects.iter().any(|other| other.class == "entrance" && other.name == text("entrance"));
                (!has_entrance).then(|| format!("`{name}` has no entrance `{}`", text("entrance")))
            }
        },
        _ => None,
    })
}

/// Whether a body of `size` would start inside a wall. On a slope it may overlap by up to half its width.
fn is_in_wall(view: &View, object: &Object, size: Vec2) -> Result<bool> {
    let (body, filter) = (Rect::standing(Vec2::ZERO, size), Filter { mask: layers::SOLID, ..Filter::default() });
    let is_wall = |overlap: &Overlap| {
        let is_slope = overlap.normal.y < 0.0 && overlap.normal.x != 0.0 && overlap.depth < size.x / 2.0;
        !is_slope && view.body_settings(overlap.body).is_ok_and(|body| !body.one_way)
    };
    Ok(view.overlaps(Shape::rect(body), object.area.feet(), filter)?.iter().any(is_wall))
}
