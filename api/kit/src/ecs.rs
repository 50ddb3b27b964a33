//! A `hecs::World` in a game's state. It needs the feature `hecs`.
//!
//! hecs's own serialisation keeps the entities, but not the order in which a query visits them, nor the ids that later
//! ones will get. A game that is rewound would then play on differently. [`world!`](crate::world!) keeps both.

pub use hecs;

/// Declares a type that holds a `hecs::World`, derefs to it, and can be part of the state. List every type of
/// component under a name. The names are what is stored, so components can be added, removed and reordered.
///
/// ```
/// # #[derive(serde::Serialize, serde::Deserialize)] pub struct Position;
/// # #[derive(serde::Serialize, serde::Deserialize)] pub struct Spin;
/// hotsplice_kit::world! {
///     pub struct Things { position: Position, spin: Spin }
/// }
/// ```
///
/// Writing the state fails if the world has held a component that is not listed.
#[macro_export]
macro_rules! world {
    ($(#[$meta:meta])* $vis:vis struct $name:ident { $($field:ident: $component:ty),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Default)]
        $vis struct $name(pub $crate::ecs::hecs::World);

        const _: () = {
            use $crate::ecs::hecs as __hecs;

            /// The entities of one archetype. A column is there if the archetype has that component.
            #[derive(::serde::Serialize, ::serde::Deserialize)]
            struct __Table<$(#[allow(non_camel_case_types)] $field),+> {
                entity_ids: Vec<__hecs::Entity>,
                $(#[serde(default = "Option::default", skip_serializing_if = "Option::is_none")] $field: Option<$field>,)+
            }

            impl ::std::ops::Deref for $name {
                type Target = __hecs::World;
                fn deref(&self) -> &__hecs::World {
                    &self.0
                }
            }

            impl ::std::ops::DerefMut for $name {
                fn deref_mut(&mut self) -> &mut __hecs::World {
                    &mut self.0
                }
            }

            impl ::serde::Serialize for $name {
                fn serialize<S: ::serde::Serializer>(&self, to: S) -> ::std::result::Result<S::Ok, S::Error> {
                    // hecs visits the archetypes in their order, and the entities of each in theirs.
                    let (mut tables, mut entities) = (Vec::new(), self.0.iter().map(|it| it.entity()));
                    for archetype in self.0.archetypes() {
                        if archetype.component_types().len() != 0 $(+ usize::from(archetype.has::<$component>()))+ {
                            let message = concat!("a component is not listed in `", stringify!($name), "`; add it to `world!`");
                            return Err(::serde::ser::Error::custom(message));
                        }
                        tables.push(__Table {
                            entity_ids: entities.by_ref().take(archetype.len() as usize).collect(),
                            $($field: archetype.get::<&$component>().map($crate::ecs::Column),)+
                        });
                    }
                    ::serde::Serialize::serialize(&$crate::ecs::Stored { tables, free: self.0.freelist().collect() }, to)
                }
            }

            impl<'de> ::serde::Deserialize<'de> for $name {
                fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                    let stored: $crate::ecs::Stored<__Table<$(Vec<$component>),+>> = ::serde::Deserialize::deserialize(from)?;
                    let all = stored.tables.iter().flat_map(|table| &table.entity_ids).chain(&stored.free);
                    $crate::ecs::check_ids(all).map_err(::serde::de::Error::custom)?;
                    let (mut world, mut builder) = (__hecs::World::new(), __hecs::EntityBuilder::new());
                    for table in stored.tables {
                        let mut types = __hecs::ColumnBatchType::new();
                        $(let mut $field = table.$field.map(|column| (types.add::<$component>(), column.into_iter()).1);)+
                        $crate::ecs::add_archetype(&mut world, types);
                        for entity in table.entity_ids {
                            $(if let Some(column) = &mut $field {
                                let too_short = concat!("the column `", stringify!($field), "` is too short");
                                builder.add(column.next().ok_or_else(|| ::serde::de::Error::custom(too_short))?);
                            })+
                            world.spawn_at(entity, builder.build());
                        }
                    }
                    world.set_freelist(&stored.free);
                    Ok($name(world))
                }
            }
        };
    };
}

/// A world as it is stored. The tables are in hecs's order, empty ones too.
#[doc(hidden)]
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Stored<T> {
    pub tables: Vec<T>,
    /// The ids that the next entities will get.
    pub free: Vec<hecs::Entity>,
}

#[doc(hidden)]
pub struct Column<'a, T: hecs::Component>(pub hecs::ArchetypeColumn<'a, T>);

impl<T: hecs::Component + serde::Serialize> serde::Serialize for Column<'_, T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter())
    }
}

/// Each id from 0 up must be either live or free. hecs would allocate for every id below a stray one.
#[doc(hidden)]
pub fn check_ids<'a>(entities: impl Iterator<Item = &'a hecs::Entity>) -> Result<(), &'static str> {
    let mut ids: Vec<u32> = entities.map(|entity| entity.id()).collect();
    ids.sort_unstable();
    ids.into_iter()
        .zip(0..)
        .all(|(id, wanted)| id == wanted)
        .then_some(())
        .ok_or("an entity's id is missing or repeated")
}

/// Makes an archetype before it has any entity, so that it takes its place in the order.
#[doc(hidden)]
pub fn add_archetype(world: &mut hecs::World, types: hecs::ColumnBatchType) {
    if let Ok(empty) = types.into_batch(0).build() {
        world.spawn_column_batch(empty);
    }
}
