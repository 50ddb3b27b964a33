//! The physics layers.

/// Terrain, doors, lifts and crates: whatever stops everything.
pub const SOLID: u32 = 1;
pub const HERO: u32 = 2;
pub const ENEMY: u32 = 4;
/// Stops everything but a dash.
pub const BARRIER: u32 = 8;
/// What stops an enemy, a shot or the cable.
pub const WALLS: u32 = SOLID | BARRIER;
