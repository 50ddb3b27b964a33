//! What the game, its map and its checker must agree on about the world's files.

/// It places the rooms.
pub const WORLD_FILE: &str = "maps/hotsplice.world";
pub const TILE_PX: f32 = 16.0;
/// The flag of a finished game.
pub const ENDING: &str = "ending";
/// With a room's name, it is the flag of having found that room's station.
pub const STATION: &str = "station_";

/// The `NAME` of `maps/AREA/NAME.tmx`.
pub fn room_name(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or_default();
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// The `AREA` of `maps/AREA/NAME.tmx`.
pub fn area_name(path: &str) -> &str {
    path.split('/').nth(1).unwrap_or_default()
}

/// The unlock that works a `kind` of switch, if it needs one.
pub fn unlock_for(switch: &str) -> Option<&'static str> {
    match switch {
        "pull" => Some("tether"),
        "plate" => Some("catch"),
        "target" => Some("pulse"),
        "conduit" => Some("discharge"),
        _ => None,
    }
}
