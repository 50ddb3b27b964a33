//! The building blocks of the screens: their inputs, text layout, menus and the HUD.

pub mod corner;
pub mod hud;
pub mod input;
mod lettering;
pub mod map_window;
pub mod menu;
pub mod objective;
pub mod placement;
pub mod runs;
pub mod script;
pub mod typeset;
pub mod ui;
pub mod vitals;

use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, HeroId, Progress};
use objective::Objectives;
use script::Scripts;

/// The tuning files that the screens read.
#[derive(Clone, Copy)]
pub struct Content<'a> {
    pub dialogue: &'a Scripts,
    pub objectives: &'a Objectives,
    pub shop: &'a ShopTuning,
    pub runs: &'a runs::RunsTuning,
    pub first_room: &'a str,
}

/// What the screens are told about the world. Positions are in room pixels.
pub struct WorldInfo<'a> {
    pub room: &'a str,
    /// What the camera shows.
    pub shown: Rect,
    /// The position of the leading hero's feet.
    pub hero: Vec2,
    /// The areas of the hero and of the enemies on screen. The HUD keeps clear of them.
    pub actors: Vec<Rect>,
    /// The areas of the hazards, anchors and switches on screen, which it keeps clear of too.
    pub landmarks: Vec<Rect>,
    /// The place to head for along the room's `way`, if one leads to the objective.
    pub way: Option<Vec2>,
    /// Whether the hero stands still.
    pub is_still: bool,
    /// Whether an enemy on screen is after the hero.
    pub is_hunted: bool,
    pub is_at_checkpoint: bool,
    /// Whether a scene is showing a room that the hero is not in.
    pub is_visiting: bool,
    /// The timed run in progress.
    pub run: Option<runs::RunInfo<'a>>,
    /// Whether the hero is standing, climbing or swimming.
    pub is_supported: bool,
    /// Wren's.
    pub health: u32,
    pub max_health: u32,
    /// The hero's charge, in cells.
    pub charge: f32,
    pub cells: u32,
    /// Tam's health and charge, if Tam is playing.
    pub partner: Option<(u32, f32)>,
    pub is_online: bool,
    /// The boss's name and how full its health bar is, during a boss fight.
    pub boss: Option<(&'a str, f32)>,
    pub prompt: Option<UsePrompt<'a>>,
    /// The text key of a sign near the hero, or of a boss's advice.
    pub sign: Option<&'a str>,
}

/// What a hero can do to something nearby.
#[derive(Clone, Copy)]
pub struct UsePrompt<'a> {
    pub at: Vec2,
    /// The text key of what it does.
    pub text: &'a str,
    pub hero: HeroId,
    pub action: &'a str,
}

tuning! {
pub struct ShopTuning {
    /// The areas, in the order that the player reaches them. Each shop also stocks the items of earlier areas.
    areas: Vec<String>,
    goods: Vec<ShopItem>,
    /// The slots for modules that the hero begins with.
    slots: u32 = 0..=16,
    /// Each of these flags adds a slot.
    slot_flags: Vec<String>,
}

pub struct ShopItem {
    flag: String,
    /// The price, in scrap.
    price: u32 = 0..=1000,
    /// The first area whose shop sells the item.
    area: String,
    }
}

impl ShopTuning {
    /// How many modules the hero can have fitted at once.
    pub fn slot_count(&self, progress: &Progress) -> u32 {
        let earned = self.slot_flags.iter().filter(|flag| progress.has(flag)).count() as u32;
        progress.least_slots.max(self.slots + earned)
    }
}

impl ShopItem {
    /// The flag that buying the item sets.
    pub fn to_flag(&self) -> Flag {
        Flag::new(&self.flag)
    }
}
