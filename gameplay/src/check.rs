//! The faults in the maps that only this game can see.

use crate::room::{self, Arrival, Room};
use crate::{Progress, Tuning, layers, things::CLASSES};
use hotsplice_api::map::{Map, Object};
use hotsplice_api::prelude::*;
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
        let weather = map.properties.text("weather").filter(|weather| !matches!(*weather, "" | "none"));
        faults.extend(
            weather
                .filter(|it| cx.revision(&format!("shaders/{it}.wgsl")) == 0)
                .map(|it| format!("there is no weather `{it}`")),
        );
        match Room::enter(cx, name, &Arrival::At(Vec2::ZERO), &Progress::default(), tuning) {
            Ok((mut room, _)) => {
                for object in &map.objects {
                    let fault = object_fault(cx, object, &maps, tuning)?;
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
    maps: &[(Map, String, String)],
    tuning: &Tuning,
) -> Result<Option<String>> {
    let (class, text) = (object.class.as_str(), |name| object.properties.text(name).unwrap_or_default());
    let Some((_, known)) = CLASSES.iter().find(|(name, _)| *name == class) else {
        let names = CLASSES.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        return Ok(
            (object.tile.is_none() || !class.is_empty()).then(|| format!("the class `{class}` is not one of {names}"))
        );
    };
    if let Some(unknown) = object.properties.0.keys().find(|name| !known.contains(&name.as_str())) {
        return Ok(Some(format!("a `{class}` has no property `{unknown}`; it has [{}]", known.join(", "))));
    }
    Ok(match class {
        "start" | "entrance" | "checkpoint" => {
            let body = Shape::rect(Rect::standing(Vec2::ZERO, tuning.player.size(false)));
            let mut found =
                view.overlaps(body, object.area.feet(), Filter { mask: layers::SOLID, ..Filter::default() })?;
            found.retain(|overlap| view.body_settings(overlap.body).is_ok_and(|body| !body.one_way));
            found.first().map(|_| format!("the hero would arrive at this `{class}` inside a wall"))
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
