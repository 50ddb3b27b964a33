//! The practice dummy: it never attacks, and its health refills when it runs out.

use super::{DEFAULT, EnemyType};

pub const TYPE: EnemyType = EnemyType {
    name: "dummy",
    sheet: "sprites/dummy.json",
    is_hostile: false,
    think: |dummy, view, tick| dummy.walk(view, tick, 0.0).map(drop),
    ..DEFAULT
};
