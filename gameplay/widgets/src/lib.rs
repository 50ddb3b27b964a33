//! What the screens are made of: what they read, how they set text and menus, and the HUD.

pub mod corner;
pub mod hud;
pub mod input;
pub mod map_window;
pub mod menu;
pub mod objective;
pub mod script;
pub mod typeset;
pub mod ui;

use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, text};
use objective::Objectives;
use script::Scripts;

/// The tuning files that the screens read.
#[derive(Clone, Copy)]
pub struct Content<'a> {
    pub text: &'a text::Table,
    pub dialogue: &'a Scripts,
    pub objectives: &'a Objectives,
    pub shop: &'a ShopTuning,
    pub first_room: &'a str,
}

/// The world as it is now. Places are in the room's pixels.
pub struct WorldInfo<'a> {
    pub room: &'a str,
    /// What the camera shows.
    pub shown: Rect,
    /// Its feet.
    pub hero: Vec2,
    /// The bodies of the hero and of the machines on show, which the HUD gives way to.
    pub actors: Vec<Rect>,
    /// The hero stands, climbs or swims.
    pub is_supported: bool,
    pub health: u32,
    pub max_health: u32,
    /// In cells.
    pub charge: f32,
    pub cells: u32,
    /// Its kind, and the share of its health that is left.
    pub boss: Option<(&'a str, f32)>,
    /// The top of what `interact` would use, and the key of the verb for that.
    pub prompt: Option<(Vec2, &'a str)>,
    /// Where a sign near the hero speaks from, and the key of its text.
    pub sign: Option<(Vec2, &'a str)>,
}

tuning! {
pub struct ShopTuning {
    /// In the order that they are reached. An area's shop also stocks what those before it do.
    areas: Vec<String>,
    goods: Vec<ShopItem>,
}

pub struct ShopItem {
    flag: String,
    /// In scrap.
    price: u32 = 0..=1000,
    /// The first area whose shop has it.
    area: String, } }

impl ShopItem {
    /// The flag that buying the item sets.
    pub fn to_flag(&self) -> Flag {
        Flag::new(&self.flag)
    }
}
