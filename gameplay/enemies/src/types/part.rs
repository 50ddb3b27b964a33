//! The parts that come off machines. Each can be pulled, carried and thrown once. It lies staggered on the floor, and
//! falls to pieces when that ends.

use super::{DEFAULT, EnemyType, Weight};

pub const PLATE: EnemyType = EnemyType { name: "plate", sheet: "sprites/plate.json", ..PART };
pub const SHIELD: EnemyType = EnemyType { name: "shield", sheet: "sprites/shield.json", ..PART };

const PART: EnemyType = EnemyType {
    stats: |tuning| &tuning.part,
    weight: Weight::Light,
    is_hostile: false,
    is_part: true,
    think: |part, _, tick| {
        part.destroy(tick.tuning, tick.room.events);
        Ok(())
    },
    ..DEFAULT
};
