//! The check of the world's logic, for `tools/run check`.

use crate::Tuning;
use hotsplice_api::prelude::*;
use hotsplice_check::{ScriptBranch, World};
use hotsplice_common::world::WORLD_FILE;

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
