//! The hero's blade attacks, and how they chain into combos.

use hotsplice_api::prelude::*;

/// One of the hero's blade attacks. `attacks.toml` has a table for each.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum HeroAttack {
    Slash1,
    Slash2,
    Slash3,
    LowSlash,
    Launcher,
    AirSlash,
    AirSlash2,
    AirUp,
    DownSlash,
}

impl HeroAttack {
    /// The attack's key in `attacks.toml`, which is also its animation clip and its value of `player.attack`.
    pub fn key(self) -> &'static str {
        match self {
            HeroAttack::Slash1 => "slash_1",
            HeroAttack::Slash2 => "slash_2",
            HeroAttack::Slash3 => "slash_3",
            HeroAttack::LowSlash => "low_slash",
            HeroAttack::Launcher => "launcher",
            HeroAttack::AirSlash => "air_slash",
            HeroAttack::AirSlash2 => "air_slash_2",
            HeroAttack::AirUp => "air_up",
            HeroAttack::DownSlash => "down_slash",
        }
    }

    /// The attack that another press leads to, or `None` if this one ends its combo.
    pub fn next_in_combo(self) -> Option<HeroAttack> {
        match self {
            HeroAttack::Slash1 => Some(HeroAttack::Slash2),
            HeroAttack::Slash2 => Some(HeroAttack::Slash3),
            HeroAttack::AirSlash => Some(HeroAttack::AirSlash2),
            _ => None,
        }
    }

    /// The cue that plays when the attack's hitboxes come out.
    pub fn cue(self) -> &'static str {
        match self {
            HeroAttack::Slash1 | HeroAttack::AirSlash => "swing_1",
            HeroAttack::Slash2 | HeroAttack::LowSlash | HeroAttack::AirSlash2 => "swing_2",
            HeroAttack::Slash3 => "swing_3",
            HeroAttack::Launcher | HeroAttack::AirUp => "swing_up",
            HeroAttack::DownSlash => "swing_down",
        }
    }

    pub fn is_aerial(self) -> bool {
        matches!(self, HeroAttack::AirSlash | HeroAttack::AirSlash2 | HeroAttack::AirUp | HeroAttack::DownSlash)
    }
}
