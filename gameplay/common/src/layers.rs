//! The physics layers.

/// Terrain, doors, lifts and crates: whatever stops everything.
pub const SOLID: u32 = 1;
pub const HERO: u32 = 2;
pub const MACHINE: u32 = 4;
/// Stops everything but a dash.
pub const BARRIER: u32 = 8;
/// What stops a machine, a shot or the cable.
pub const WALLS: u32 = SOLID | BARRIER;
