//! The things in a game: found by id, key, kind or area, always in the order that they were made.

use crate::Listener;
use hotsplice_api::{BodyId, Context, Motion, Rect, Result, Sound, Vec2, View};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// Identifies an entity. Ids are never reused, so a stale id finds nothing.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntityId(pub u64);

/// One thing. `T` is the game's own data for it, usually an enum of its kinds.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Entity<T> {
    /// The game's own data for this entity.
    pub data: T,
    /// The position, relative to the parent if there is one.
    pub position: Vec2,
    /// The angle in radians, relative to the parent if there is one.
    pub angle: f32,
    key: String,
    /// A physics body that is removed with the entity.
    pub body: Option<BodyId>,
    /// A sound that loops for as long as it is set and the entity lives.
    pub hum: Option<String>,
    /// Whether the entity survives [`Entities::leave_room`].
    pub persistent: bool,
    parent: Option<EntityId>,
    doomed: bool,
}

impl<T> Entity<T> {
    /// An entity with no key, body, sound or parent.
    pub fn new(position: Vec2, data: T) -> Entity<T> {
        let (angle, key, body, hum, persistent, parent, doomed) = Default::default();
        Entity { data, position, angle, key, body, hum, persistent, parent, doomed }
    }

    /// Gives the entity a name that [`Entities::by_key`] finds it by.
    pub fn with_key(self, key: &str) -> Entity<T> {
        Entity { key: key.to_owned(), ..self }
    }

    /// The name that its author gave it, or that its parent knows it by. It may be empty.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Marks it to go at the next [`Entities::sweep`]. It can be called while iterating.
    pub fn despawn(&mut self) {
        self.doomed = true;
    }
}

/// All of them. A despawned entity is not found any more, and is removed by the next [`sweep`](Self::sweep).
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// enum Thing { Coin(u32), Cart }
///
/// let mut things = Entities::default();
/// let cart = things.spawn(Entity::new(vec2(100.0, 50.0), Thing::Cart));
/// let coin = things.attach(cart, "load", Entity::new(vec2(0.0, -8.0), Thing::Coin(5))).unwrap();
/// assert_eq!(things.pose(coin), Some((vec2(100.0, 42.0), 0.0)));
///
/// things.despawn(cart); // The coin goes with it, at the tick's `things.sweep(cx)`.
/// assert!(things.get(cart).is_none());
/// ```
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Entities<T> {
    all: BTreeMap<EntityId, Entity<T>>,
    last_id: u64,
    /// Each entity that has a key, by [`digest`]. It is made again when first needed after a reload.
    #[serde(skip)]
    keys: OnceCell<BTreeSet<(u64, EntityId)>>,
}

/// The FNV-1a hash of a name. Numbers are quicker to search than strings.
fn digest(parent: Option<EntityId>, key: &str) -> u64 {
    let bytes = parent.map_or(0, |id| id.0).to_le_bytes().into_iter().chain(key.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl<T> Default for Entities<T> {
    fn default() -> Entities<T> {
        Entities { all: BTreeMap::new(), last_id: 0, keys: OnceCell::new() }
    }
}

impl<T> Entities<T> {
    /// Adds an entity.
    pub fn spawn(&mut self, entity: Entity<T>) -> EntityId {
        self.last_id += 1;
        let id = EntityId(self.last_id);
        if let Some(keys) = self.keys.get_mut().filter(|_| !entity.key.is_empty()) {
            keys.insert((digest(entity.parent, &entity.key), id));
        }
        self.all.insert(id, entity);
        id
    }

    /// Adds one under a parent, in place of any child of that name. `None` if the parent is gone.
    pub fn attach(&mut self, parent: EntityId, name: &str, child: Entity<T>) -> Option<EntityId> {
        self.get(parent)?;
        self.child(parent, name).into_iter().for_each(|old| self.despawn(old));
        Some(self.spawn(Entity { parent: Some(parent), key: name.to_owned(), ..child }))
    }

    /// What a room does for each thing that it declares. One that is already here keeps its state, and is only moved.
    pub fn declare(
        &mut self,
        cx: &mut Context,
        key: &str,
        position: Vec2,
        make: impl FnOnce(&mut Context) -> Result<Entity<T>>,
    ) -> Result<EntityId> {
        let Some((id, entity)) = self.by_key(key).and_then(|id| Some((id, self.all.get_mut(&id)?))) else {
            return Ok(self.spawn(Entity { key: key.to_owned(), position, ..make(cx)? }));
        };
        entity.position = position;
        if let Some(body) = entity.body {
            cx.move_body(body, Motion::Teleport { to: position, velocity: cx.body(body)?.velocity })?;
        }
        Ok(id)
    }

    /// Marks an entity for removal at the next sweep. A stale id is ignored.
    pub fn despawn(&mut self, id: EntityId) {
        self.get_mut(id).into_iter().for_each(Entity::despawn);
    }

    /// Removes what was despawned, with its descendants and all their bodies.
    pub fn sweep(&mut self, cx: &mut Context) -> Result {
        // A parent is older than its children, so one pass in order reaches every descendant.
        let mut gone = Vec::new();
        for (&id, entity) in &self.all {
            if entity.doomed || entity.parent.is_some_and(|parent| gone.binary_search(&parent).is_ok()) {
                gone.push(id);
            }
        }
        for (id, entity) in gone.iter().filter_map(|id| self.all.remove_entry(id)) {
            if let Some(keys) = self.keys.get_mut() {
                keys.remove(&(digest(entity.parent, &entity.key), id));
            }
            entity.body.map_or(Ok(()), |body| cx.remove_body(body))?;
        }
        Ok(())
    }

    /// Removes all entities but the persistent ones and their descendants.
    pub fn leave_room(&mut self, cx: &mut Context) -> Result {
        self.all.values_mut().filter(|entity| !entity.persistent && entity.parent.is_none()).for_each(Entity::despawn);
        self.sweep(cx)
    }

    /// Keeps every [`hum`](Entity::hum) that the listener can hear going for this tick.
    pub fn play_hums(&self, cx: &mut Context, listener: Listener) -> Result {
        for (id, entity) in self.iter() {
            let Some((path, (at, _))) = entity.hum.as_ref().and_then(|path| Some((path, self.pose(id)?))) else {
                continue;
            };
            let sound = listener.hear(at, Sound { fade_secs: 0.15, ..Sound::default() });
            if sound.volume > 0.0 {
                cx.keep_playing(path, id.0, sound)?;
            }
        }
        Ok(())
    }

    /// Gives each entity without a parent its body's pose. Call it after the physics step.
    pub fn follow_bodies(&mut self, view: &View) -> Result {
        for entity in self.all.values_mut().filter(|entity| entity.parent.is_none()) {
            if let Some(body) = entity.body {
                let body = view.body(body)?;
                (entity.position, entity.angle) = (body.position, body.angle);
            }
        }
        Ok(())
    }

    /// The entity with this id.
    pub fn get(&self, id: EntityId) -> Option<&Entity<T>> {
        self.all.get(&id).filter(|entity| !entity.doomed)
    }

    /// The entity with this id, mutably.
    pub fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity<T>> {
        self.all.get_mut(&id).filter(|entity| !entity.doomed)
    }

    /// The entity that was given this key.
    pub fn by_key(&self, key: &str) -> Option<EntityId> {
        self.named(None, key)
    }

    /// The child of an entity that has this name.
    pub fn child(&self, parent: EntityId, name: &str) -> Option<EntityId> {
        self.named(Some(parent), name)
    }

    fn named(&self, parent: Option<EntityId>, key: &str) -> Option<EntityId> {
        let keys = self.keys.get_or_init(|| {
            let keyed = self.all.iter().filter(|(_, entity)| !entity.key.is_empty());
            keyed.map(|(&id, entity)| (digest(entity.parent, &entity.key), id)).collect()
        });
        let wanted = digest(parent, key);
        let alike = keys.range((wanted, EntityId(0))..).take_while(|it| it.0 == wanted);
        alike.map(|it| it.1).find(|&id| self.get(id).is_some_and(|it| it.key == key && it.parent == parent))
    }

    /// The entities of one kind. `kind` picks the variant, and gives its data.
    pub fn of_kind<'a, K: 'a>(
        &'a self,
        kind: impl Fn(&'a T) -> Option<K> + 'a,
    ) -> impl Iterator<Item = (EntityId, K)> + 'a {
        self.iter().filter_map(move |(id, entity)| Some((id, kind(&entity.data)?)))
    }

    /// The entities whose position in the world is inside `area`.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = EntityId> + '_ {
        self.iter().filter(move |(_, it)| self.pose_of(it).is_some_and(|(at, _)| area.contains(at))).map(|(id, _)| id)
    }

    /// An entity's position and angle in the world.
    pub fn pose(&self, id: EntityId) -> Option<(Vec2, f32)> {
        self.pose_of(self.get(id)?)
    }

    fn pose_of<'a>(&'a self, mut entity: &'a Entity<T>) -> Option<(Vec2, f32)> {
        let (mut position, mut angle) = (entity.position, entity.angle);
        while let Some(parent) = entity.parent {
            entity = self.get(parent)?;
            (position, angle) = (entity.position + position.rotated(entity.angle), entity.angle + angle);
        }
        Some((position, angle))
    }

    /// All entities, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &Entity<T>)> {
        self.all.iter().filter(|(_, entity)| !entity.doomed).map(|(&id, entity)| (id, entity))
    }

    /// All entities, mutably.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (EntityId, &mut Entity<T>)> {
        self.all.iter_mut().filter(|(_, entity)| !entity.doomed).map(|(&id, entity)| (id, entity))
    }
}
