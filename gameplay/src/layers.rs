//! The physics layers.

/// Terrain, lifts, pistons and crates: whatever stops the hero.
pub const SOLID: u32 = 1;
pub const HERO: u32 = 2;
