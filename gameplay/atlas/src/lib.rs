//! The world map that the player sees, read from `maps/hotsplice.world` and its rooms.
//!
//! The atlas is part of the game's state, which is copied often, so it keeps outlines only for the rooms on screen.
//! Reading a room's map is slow, so during play it reads at most one in a tick.

mod map_view;
mod outline;
mod route;

pub use map_view::{MapView, area_color};
pub use outline::{Marker, MarkerKind};

use hotsplice_api::prelude::*;
use hotsplice_common::world::{TILE_PX, WORLD_FILE, area_name, room_name};
use hotsplice_common::{Flag, Module, Progress};
use outline::{BLOCK_PX, RoomOutline, blocks};

/// The minimap shows the rooms within this distance of the current room.
const NEAR_PX: f32 = 64.0;
/// A gate's marker is removed once the hero comes this near with the unlock that opens it.
const PASSING_PX: f32 = 56.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Atlas {
    rooms: Vec<MapRoom>,
    revision: u64,
}

#[derive(Serialize, Deserialize)]
pub struct MapRoom {
    pub name: String,
    /// The folder that contains the room's map.
    pub area: String,
    /// The room's bounds, in world pixels.
    pub place: Rect,
    pub path: String,
    /// The revision of the room's map when it was read, or 0 if it has not been read.
    revision: u64,
    /// The flags of the room's finds and of its boss.
    pub collectibles: Vec<Flag>,
    links: Vec<route::Link>,
    outline: Option<RoomOutline>,
}

/// A count of things done, out of a total.
#[derive(Clone, Copy, Default)]
pub struct Completion {
    pub done: u32,
    pub all: u32,
}

impl Completion {
    pub fn add(&mut self, is_done: bool) {
        self.done += u32::from(is_done);
        self.all += 1;
    }

    /// The percentage done. It is rounded down, so that 100 means everything.
    pub fn percent(self) -> u32 {
        100 * self.done / self.all.max(1)
    }
}

impl Atlas {
    /// Reads the world file again if it has changed, and forgets each room whose map has changed. Without a world file
    /// the atlas is empty. Returns whether anything had changed.
    pub fn refresh(&mut self, view: &View) -> Result<bool> {
        let revision = view.revision(WORLD_FILE);
        let mut has_changed = revision != self.revision;
        if has_changed {
            let rooms = if revision == 0 { Vec::new() } else { view.world(WORLD_FILE)? };
            *self =
                Atlas { rooms: rooms.into_iter().map(|(path, place)| MapRoom::new(path, place)).collect(), revision };
        }
        for room in
            self.rooms.iter_mut().filter(|room| room.revision != 0 && room.revision != view.revision(&room.path))
        {
            (room.revision, room.outline, has_changed) = (0, None, true);
        }
        Ok(has_changed)
    }

    /// Every room, in the order of the world file.
    pub fn rooms(&self) -> &[MapRoom] {
        &self.rooms
    }

    pub fn room(&self, name: &str) -> Option<&MapRoom> {
        self.rooms.iter().find(|room| room.name == name)
    }

    /// The rooms that the player has visited.
    pub fn visited<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = &'a MapRoom> {
        self.rooms.iter().filter(|room| progress.explored.contains_key(&room.name))
    }

    /// Reads at most one room, and returns whether there may be more to read. Repeated calls load the outlines of the
    /// visited rooms near `around` (all visited rooms if it is `None`), drop other outlines, and load every room's
    /// collectibles.
    pub fn prepare(&mut self, view: &View, progress: &Progress, around: Option<Rect>) -> bool {
        let is_wanted = |room: &MapRoom| {
            around.is_none_or(|it| it.grown(NEAR_PX).overlaps(room.place)) && progress.explored.contains_key(&room.name)
        };
        self.rooms.iter_mut().filter(|room| !is_wanted(room)).for_each(|room| room.outline = None);
        let due =
            self.rooms.iter_mut().filter(|room| room.revision == 0 || (room.outline.is_none() && is_wanted(room)));
        let Some(room) = due.max_by_key(|room| (is_wanted(room), around == Some(room.place))) else { return false };
        room.read(view, is_wanted(room));
        true
    }

    /// Reads every room that is still unread, so that a [`Completion`] is right at once.
    pub fn read_all_rooms(&mut self, view: &View) {
        self.rooms.iter_mut().filter(|room| room.revision == 0).for_each(|room| room.read(view, false));
    }

    /// Reads one room that is still unread.
    pub fn read_one_room(&mut self, view: &View) {
        self.rooms.iter_mut().filter(|room| room.revision == 0).take(1).for_each(|room| room.read(view, false));
    }

    pub fn has_read_all_rooms(&self) -> bool {
        self.rooms.iter().all(|room| room.revision != 0)
    }

    /// The rooms visited, finds taken and bosses beaten, in one area or in all.
    pub fn completion(&self, progress: &Progress, area: Option<&str>) -> Completion {
        let mut completion = Completion::default();
        for room in self.rooms.iter().filter(|room| area.is_none_or(|area| room.area == area)) {
            completion.add(progress.explored.contains_key(&room.name));
            room.collectibles.iter().for_each(|flag| completion.add(progress.has(flag)));
        }
        completion
    }

    /// The flags of all finds and bosses.
    pub fn collectibles(&self) -> impl Iterator<Item = &Flag> {
        self.rooms.iter().flat_map(|room| &room.collectibles)
    }

    /// The markers of the rooms whose outlines are loaded, in world pixels.
    pub fn markers(&self, progress: &Progress) -> Vec<Marker> {
        let mut markers = Vec::new();
        for room in &self.rooms {
            let (Some(outline), Some(seen)) = (&room.outline, progress.explored.get(&room.name)) else { continue };
            let shows = |marker: &&Marker| {
                let is_seen = has_bit(seen, room.block_at(marker.at));
                match marker.kind {
                    MarkerKind::Exit => is_seen && !progress.explored.contains_key(&marker.subject),
                    MarkerKind::Gate => is_seen && !progress.taken.contains(&(room.name.clone(), marker.object)),
                    MarkerKind::Find => progress.uses(Module::Sonar) && !progress.has(&marker.subject),
                    MarkerKind::Boss => is_seen && !progress.has(&marker.subject),
                    _ => is_seen,
                }
            };
            let placed = |marker: &Marker| Marker { at: room.place.min + marker.at, ..marker.clone() };
            markers.extend(outline.markers.iter().filter(shows).map(placed));
        }
        markers
    }
}

impl MapRoom {
    fn new(path: String, place: Rect) -> MapRoom {
        let (name, area) = (room_name(&path).to_owned(), area_name(&path).to_owned());
        MapRoom { name, area, place, path, revision: 0, collectibles: Vec::new(), links: Vec::new(), outline: None }
    }

    /// Reads the room's map. A map that fails to load counts as empty, because the host reports the failure.
    fn read(&mut self, view: &View, keep_outline: bool) {
        let map = view.map(&self.path).unwrap_or_default();
        let collectibles = map.objects.iter().filter_map(|object| match object.class.as_str() {
            "find" => Some(Flag::new(&object.name)),
            "boss" => object.properties.text("kind").map(Flag::new),
            _ => None,
        });
        self.collectibles = collectibles.collect();
        self.links = map.objects.iter().flat_map(route::links_of).collect();
        self.revision = view.revision(&self.path).max(1);
        self.outline = keep_outline.then(|| RoomOutline::of(&map, self.place.size()));
    }

    /// The world position of a named object, or the room's centre if there is no such object. This reads the map.
    pub fn locate(&self, view: &View, object: &str) -> Vec2 {
        let objects = view.map(&self.path).unwrap_or_default().objects;
        let found = objects.iter().find(|it| !object.is_empty() && it.name == object);
        found.map_or(self.place.center(), |it| self.place.min + it.area.center())
    }

    /// Records the blocks that the camera shows, and the gates that the hero passes. Both arguments are in room pixels.
    pub fn explore(&self, progress: &mut Progress, shown: Rect, hero: Vec2) {
        let (across, down) = blocks(self.place.size());
        let seen = progress.explored.entry(self.name.clone()).or_default();
        seen.resize((across * down).div_ceil(64), 0);
        // A block of which only a sliver shows has not been seen.
        let shown = shown.grown(-TILE_PX);
        let span =
            |from: f32, to: f32, count: usize| (from / BLOCK_PX) as usize..count.min((to / BLOCK_PX) as usize + 1);
        for row in span(shown.min.y, shown.max.y, down) {
            for block in span(shown.min.x, shown.max.x, across).map(|column| row * across + column) {
                seen[block / 64] |= 1 << (block % 64);
            }
        }
        for gate in
            self.outline.iter().flat_map(|outline| &outline.markers).filter(|marker| marker.kind == MarkerKind::Gate)
        {
            if (gate.at - hero).length() < PASSING_PX && progress.has(&gate.subject) {
                progress.taken.insert((self.name.clone(), gate.object));
            }
        }
    }

    fn block_at(&self, at: Vec2) -> usize {
        (at.y / BLOCK_PX) as usize * blocks(self.place.size()).0 + (at.x / BLOCK_PX) as usize
    }
}

fn has_bit(bits: &[u64], index: usize) -> bool {
    bits.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
}
