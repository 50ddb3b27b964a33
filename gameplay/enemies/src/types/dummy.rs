//! The practice dummy: it takes anything, never strikes back, and mends itself.

use super::{DEFAULT, EnemyType};

pub const TYPE: EnemyType = EnemyType {
    name: "dummy",
    sheet: "sprites/dummy.json",
    is_hostile: false,
    think: |dummy, view, tick| dummy.walk(view, tick, 0.0).map(drop),
    ..DEFAULT
};
