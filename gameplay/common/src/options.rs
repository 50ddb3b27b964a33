//! The player's choices. They live in the host's settings file, which people edit, so each is clamped as it is read.

use hotsplice_api::prelude::*;

/// A copy of the settings, for reading in every tick.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Options {
    /// From 0.5 to 1.
    pub game_speed: f32,
    pub wide_parry: bool,
    pub no_damage: bool,
    /// Each from 0 to 1.
    pub shake: f32,
    pub flash: f32,
    pub rumble: f32,
    /// Each from 0 to 1, with the master volume in it.
    pub music: f32,
    pub effects: f32,
    pub ambience: f32,
    pub menus: f32,
    /// From 1 to 2.
    pub text_size: f32,
    pub run_timer: bool,
    pub minimap: bool,
}

impl Options {
    pub fn read(view: &View) -> Options {
        let volume = |dial: Dial| dial.read(view) * Dial::MASTER.read(view);
        Options {
            game_speed: Dial::GAME_SPEED.read(view),
            wide_parry: Switch::WIDE_PARRY.read(view),
            no_damage: Switch::NO_DAMAGE.read(view),
            shake: Dial::SHAKE.read(view),
            flash: Dial::FLASH.read(view),
            rumble: Dial::RUMBLE.read(view),
            music: volume(Dial::MUSIC),
            effects: volume(Dial::EFFECTS),
            ambience: volume(Dial::AMBIENCE),
            menus: volume(Dial::MENUS),
            text_size: Dial::TEXT_SIZE.read(view),
            run_timer: Switch::RUN_TIMER.read(view),
            minimap: Switch::MINIMAP.read(view),
        }
    }
}

/// A setting that is a share, and 100% until the player turns it.
#[derive(Clone, Copy)]
pub struct Dial {
    pub key: &'static str,
    pub min: f32,
    pub max: f32,
    pub step: f32,
}

impl Dial {
    pub const MASTER: Dial = Dial::share("volume");
    pub const MUSIC: Dial = Dial::share("music_volume");
    pub const EFFECTS: Dial = Dial::share("effects_volume");
    pub const AMBIENCE: Dial = Dial::share("ambience_volume");
    pub const MENUS: Dial = Dial::share("menus_volume");
    pub const SHAKE: Dial = Dial::share("shake");
    pub const FLASH: Dial = Dial::share("flash");
    pub const RUMBLE: Dial = Dial::share("rumble");
    pub const GAME_SPEED: Dial = Dial { min: 0.5, ..Dial::share("game_speed") };
    pub const TEXT_SIZE: Dial = Dial { key: "text_size", min: 1.0, max: 2.0, step: 0.5 };

    const fn share(key: &'static str) -> Dial {
        Dial { key, min: 0.0, max: 1.0, step: 0.1 }
    }

    pub fn read(self, view: &View) -> f32 {
        view.setting::<f32>(self.key).filter(|value| value.is_finite()).unwrap_or(1.0).clamp(self.min, self.max)
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    pub key: &'static str,
    default: bool,
}

impl Switch {
    /// The host's window reads these two itself.
    pub const FULLSCREEN: Switch = Switch { key: "fullscreen", default: false };
    pub const VSYNC: Switch = Switch { key: "vsync", default: true };
    pub const RUN_TIMER: Switch = Switch { key: "run_timer", default: false };
    pub const MINIMAP: Switch = Switch { key: "minimap", default: true };
    pub const WIDE_PARRY: Switch = Switch { key: "wide_parry", default: false };
    pub const NO_DAMAGE: Switch = Switch { key: "no_damage", default: false };

    pub fn read(self, view: &View) -> bool {
        view.setting(self.key).unwrap_or(self.default)
    }
}
