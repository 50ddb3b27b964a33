//! The names that the game, the world map and the checker must agree on.

use crate::Unlock;
use hotsplice_api::map::Object;

/// The Tiled world file that positions the rooms.
pub const WORLD_FILE: &str = "maps/hotsplice.world";
pub const TILE_PX: f32 = 16.0;
/// The flag of a finished game.
pub const ENDING: &str = "ending";
/// The flag that cutting the splice sets. From then on no machine fights.
pub const PEACE: &str = "splice_cut";
/// The signal that the end of a cable course raises.
pub const FINISH_SIGNAL: &str = "finish";
/// The signal that is raised during a boss fight or an encounter.
pub const FIGHT_SIGNAL: &str = "fight";
/// The signal that the Pump Warden raises to flood its hall.
pub const FLOOD_SIGNAL: &str = "flood";

/// The `NAME` of `maps/AREA/NAME.tmx`.
pub fn room_name(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or_default();
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// The `AREA` of `maps/AREA/NAME.tmx`.
pub fn area_name(path: &str) -> &str {
    path.split('/').nth(1).unwrap_or_default()
}

/// The unlock needed to operate a `kind` of switch, if any.
pub fn unlock_for(switch: &str) -> Option<Unlock> {
    match switch {
        "pull" | "splice" => Some(Unlock::Tether),
        "plate" => Some(Unlock::Catch),
        "target" => Some(Unlock::Pulse),
        "conduit" => Some(Unlock::Discharge),
        _ => None,
    }
}

/// The condition to go through a map's `gate` from its `to` to its `from`, if that can be done.
pub fn gate_back(gate: &Object) -> Option<&str> {
    let text = |name| gate.properties.text(name).unwrap_or_default();
    match text("back") {
        "" => Some(text("needs")),
        "free" => Some(""),
        "never" => None,
        condition => Some(condition),
    }
}
