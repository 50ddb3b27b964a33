//! The building blocks of the screens: their inputs, text layout, menus and the HUD.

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

/// What the screens are told about the world. Positions are in room pixels.
pub struct WorldInfo<'a> {
    pub room: &'a str,
    /// What the camera shows.
    pub shown: Rect,
    /// The position of the hero's feet.
    pub hero: Vec2,
    /// The areas of the hero and of the enemies on screen. The HUD fades where it would cover one.
    pub actors: Vec<Rect>,
    /// Whether the hero is standing, climbing or swimming.
    pub is_supported: bool,
    pub health: u32,
    pub max_health: u32,
    /// The hero's charge, in cells.
    pub charge: f32,
    pub cells: u32,
    /// The boss's name and how full its health bar is, during a boss fight.
    pub boss: Option<(&'a str, f32)>,
    /// The position and text key of the prompt for the thing that `interact` would use.
    pub prompt: Option<(Vec2, &'a str)>,
    /// The position and text key of a sign near the hero.
    pub sign: Option<(Vec2, &'a str)>,
}

tuning! {
pub struct ShopTuning {
    /// The areas, in the order that the player reaches them. Each shop also stocks the items of earlier areas.
    areas: Vec<String>,
    goods: Vec<ShopItem>,
}

pub struct ShopItem {
    flag: String,
    /// The price, in scrap.
    price: u32 = 0..=1000,
    /// The first area whose shop sells the item.
    area: String,
    }
}

impl ShopItem {
    /// The flag that buying the item sets.
    pub fn to_flag(&self) -> Flag {
        Flag::new(&self.flag)
    }
}
