//! The checks of each room's map, for `tools/run check`.

use crate::{Room, RoomTuning};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::prelude::*;
use hotsplice_common::{Progress, layers};
use hotsplice_kit::terrain;

/// `hero_size` is that of the standing hero.
pub fn faults(cx: &mut Context, tuning: RoomTuning, hero_size: Vec2) -> Result<Vec<String>> {
    // The host reports a map that does not load.
    let maps: Vec<_> =
        crate::all(cx).into_iter().filter_map(|(name, path)| Some((cx.map(&path).ok()?, name, path))).collect();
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
            crate::weather(&map.properties)
                .filter(|it| cx.revision(&format!("shaders/{it}.wgsl")) == 0)
                .map(|it| format!("there is no weather `{it}`")),
        );
        match Room::open(cx, name, &Progress::default(), tuning) {
            Ok((mut room, _)) => {
                for object in &map.objects {
                    let fault = object_fault(cx, object, map, &maps, tuning, hero_size)?;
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

fn object_fault(
    view: &View,
    object: &Object,
    map: &Map,
    maps: &[(Map, String, String)],
    tuning: RoomTuning,
    hero_size: Vec2,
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
            let is_buried = is_in_wall(view, object, hero_size)?;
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
