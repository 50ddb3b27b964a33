//! One room as the world map draws it: its shape, with one bit for each tile, and its markers.

use hotsplice_api::map::{Map, Object};
use hotsplice_api::prelude::*;
use hotsplice_common::Unlock;
use hotsplice_common::world::{TILE_PX, unlock_for};

/// Rooms are explored and stored in square blocks of this many tiles, so that a block's tiles fit in a `u64`.
pub const BLOCK_TILES: usize = 8;
pub const BLOCK_PX: f32 = TILE_PX * BLOCK_TILES as f32;

#[derive(Serialize, Deserialize)]
pub struct RoomOutline {
    /// For each block, row by row: the tiles that are air or touch it.
    pub outer: Vec<u64>,
    /// For each block, the tiles that are air. A tile in `outer` but not here is a wall's face, a ledge or a ladder.
    pub inner: Vec<u64>,
    pub water: Vec<Rect>,
    pub markers: Vec<Marker>,
}

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Marker {
    pub kind: MarkerKind,
    /// The position, in room pixels inside an outline and in world pixels once `Atlas::markers` returns it.
    pub at: Vec2,
    /// Where an exit leads, the unlock that opens a gate, or the flag of a find or a boss.
    pub subject: String,
    pub object: u32,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum MarkerKind {
    Checkpoint,
    Station,
    Shop,
    Exit,
    Gate,
    Find,
    Boss,
    Pin,
    Objective,
    Hero,
}

/// How many blocks across and down cover a room of this size.
pub fn blocks(size: Vec2) -> (usize, usize) {
    ((size.x / BLOCK_PX).ceil() as usize, (size.y / BLOCK_PX).ceil() as usize)
}

impl RoomOutline {
    /// Outlines a map. `size` is the room's size in the world file, which decides the number of blocks.
    pub fn of(map: &Map, size: Vec2) -> RoomOutline {
        let (across, down) = blocks(size);
        let (width, height) = ((size.x / TILE_PX) as usize, (size.y / TILE_PX) as usize);
        // A byte for each row of each block, in rows that run across the whole room.
        let mut whole = vec![0u8; across * down * BLOCK_TILES];
        for (index, byte) in whole.iter_mut().enumerate().take(across * height) {
            *byte = ((1u16 << width.saturating_sub(index % across * 8).min(8)) - 1) as u8;
        }
        let (mut air, mut ledges) = (whole.clone(), vec![0u8; whole.len()]);
        let roles: Vec<_> = map.tiles.iter().map(|tile| tile.properties.text("role").map(|it| it == "solid")).collect();
        for cell in map.layers.iter().filter(|layer| layer.parallax == Vec2::ONE).flat_map(|layer| &layer.cells) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            match roles[cell.tile.index as usize] {
                Some(true) if x < width && y < height => air[y * across + x / 8] &= !(1 << (x % 8)),
                Some(false) if x < width && y < height => ledges[y * across + x / 8] |= 1 << (x % 8),
                _ => {}
            }
        }
        let widened = |index: usize| {
            let Some(byte) = air.get(index) else { return 0 };
            let left = if index.is_multiple_of(across) { 0 } else { air[index - 1] >> 7 };
            let right = if (index + 1).is_multiple_of(across) { 0 } else { air[index + 1] << 7 };
            byte | byte << 1 | byte >> 1 | left | right
        };
        let pack = |byte: &dyn Fn(usize) -> u8| {
            let row = |block: usize, row: usize| byte((block / across * BLOCK_TILES + row) * across + block % across);
            (0..across * down).map(|block| u64::from_le_bytes(std::array::from_fn(|y| row(block, y)))).collect()
        };
        RoomOutline {
            outer: pack(&|at| (widened(at.wrapping_sub(across)) | widened(at) | widened(at + across)) & whole[at]),
            inner: pack(&|at| air[at] & !ledges[at]),
            water: map.objects.iter().filter(|object| object.class == "water").map(|object| object.area).collect(),
            markers: map.objects.iter().filter_map(|object| marker(object, map, size)).collect(),
        }
    }
}

/// The unlock that a condition needs, either by name or through a switch in this room that needs it. If there are
/// several, it is the one that the player finds last.
fn required_unlock(condition: &str, map: &Map) -> Option<&'static str> {
    let through_switch = |subject| {
        let sets_it = |object: &&Object| object.class == "switch" && object.properties.text("sets") == Some(subject);
        map.objects
            .iter()
            .find(sets_it)
            .and_then(|switch| unlock_for(switch.properties.text("kind")?))
            .map_or(subject, |unlock| unlock.name())
    };
    let needed: Vec<_> = condition.split_whitespace().map(through_switch).collect();
    Unlock::names().into_iter().rfind(|unlock| needed.contains(unlock))
}

fn marker(object: &Object, map: &Map, size: Vec2) -> Option<Marker> {
    let text = |name| object.properties.text(name).unwrap_or_default();
    let (kind, subject) = match object.class.as_str() {
        "checkpoint" => (MarkerKind::Checkpoint, ""),
        "station" => (MarkerKind::Station, ""),
        "person" if object.properties.flag("shop") == Some(true) => (MarkerKind::Shop, ""),
        "exit" => (MarkerKind::Exit, text("to")),
        // A mark would give a skilled way away.
        "gate" if object.properties.flag("skilled") == Some(true) => return None,
        "gate" => (MarkerKind::Gate, required_unlock(text("needs"), map)?),
        "find" => (MarkerKind::Find, object.name.as_str()),
        "boss" => (MarkerKind::Boss, text("kind")),
        _ => return None,
    };
    let stands = matches!(kind, MarkerKind::Checkpoint | MarkerKind::Station | MarkerKind::Shop);
    let at = object.area.center() - vec2(0.0, if stands { 2.0 * TILE_PX } else { 0.0 });
    let at = vec2(at.x.min(size.x - 1.0).max(0.0), at.y.min(size.y - 1.0).max(0.0));
    Some(Marker { kind, at, subject: subject.to_owned(), object: object.id })
}
