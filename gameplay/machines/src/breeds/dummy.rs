//! The practice dummy: it takes anything, never strikes back, and mends itself.

use super::{Breed, PLAIN};

pub const BREED: Breed = Breed {
    name: "dummy",
    sheet: "sprites/dummy.json",
    is_hostile: false,
    think: |dummy, view, tick| dummy.walk(view, tick, 0.0).map(drop),
    ..PLAIN
};
