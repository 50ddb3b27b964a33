//! The two heroes.

use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeroId {
    #[default]
    Wren,
    Tam,
}

impl HeroId {
    pub const BOTH: [HeroId; 2] = [HeroId::Wren, HeroId::Tam];

    /// The slot of the hero's player, for `input_of`.
    pub fn player(self) -> u8 {
        self as u8
    }

    pub fn other(self) -> HeroId {
        HeroId::BOTH[1 - self as usize]
    }

    /// Both sheets have the same clips.
    pub fn sheet(self) -> &'static str {
        ["sprites/hero.json", "sprites/tam.json"][self as usize]
    }

    pub fn color(self) -> Color {
        rgb([0xff46a0, 0x9cf040][self as usize])
    }
}
