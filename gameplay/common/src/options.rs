//! The player's options. They are stored in the host's settings file, which people edit, so each is clamped when read.

use hotsplice_api::prelude::*;

/// A copy of the settings, for reading in every tick.
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct Options {
    /// The speed of game time, from 0.5 to 1.
    pub game_speed: f32,
    pub wide_parry: bool,
    pub no_damage: bool,
    /// The strength of screen shake, from 0 to 1. `flash` and `rumble` have the same range.
    pub shake: f32,
    pub flash: f32,
    pub rumble: f32,
    /// The music's volume from 0 to 1, multiplied by the master volume. So are the three volumes after it.
    pub music: f32,
    pub effects: f32,
    pub ambience: f32,
    pub menus: f32,
    /// The scale of text, from 1 to 2.
    pub text_size: f32,
    pub language: String,
    pub run_timer: bool,
    pub minimap: bool,
}

impl Options {
    pub fn read(view: &View) -> Options {
        let volume = |slider: Slider| slider.read(view) * Slider::MASTER.read(view);
        Options {
            game_speed: Slider::GAME_SPEED.read(view),
            wide_parry: Toggle::WIDE_PARRY.read(view),
            no_damage: Toggle::NO_DAMAGE.read(view),
            shake: Slider::SHAKE.read(view),
            flash: Slider::FLASH.read(view),
            rumble: Slider::RUMBLE.read(view),
            music: volume(Slider::MUSIC),
            effects: volume(Slider::EFFECTS),
            ambience: volume(Slider::AMBIENCE),
            menus: volume(Slider::MENUS),
            text_size: Slider::TEXT_SIZE.read(view),
            language: view.language(),
            run_timer: Toggle::RUN_TIMER.read(view),
            minimap: Toggle::MINIMAP.read(view),
        }
    }
}

/// The options that an online player sends to the shared game, because its ticks depend on them.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Preferences {
    /// Only the host's counts.
    pub game_speed: f32,
    pub wide_parry: bool,
    pub no_damage: bool,
    pub rumble: f32,
    pub text_size: f32,
    pub language: String,
}

impl Preferences {
    pub fn of(options: &Options) -> Preferences {
        let Options { game_speed, wide_parry, no_damage, rumble, text_size, language, .. } = options.clone();
        Preferences { game_speed, wide_parry, no_damage, rumble, text_size, language }
    }

    pub fn bounded(&self) -> Preferences {
        let (game_speed, rumble) = (Slider::GAME_SPEED.bound(self.game_speed), Slider::RUMBLE.bound(self.rumble));
        Preferences { game_speed, rumble, text_size: Slider::TEXT_SIZE.bound(self.text_size), ..self.clone() }
    }

    pub fn applied_to(&self, options: &Options) -> Options {
        let Preferences { game_speed, wide_parry, no_damage, rumble, .. } = *self;
        Options { game_speed, wide_parry, no_damage, rumble, ..options.clone() }
    }
}

/// A setting that is shown as a percentage. Its default is 100%.
#[derive(Clone, Copy)]
pub struct Slider {
    pub key: &'static str,
    pub min: f32,
    pub max: f32,
    pub step: f32,
}

impl Slider {
    pub const MASTER: Slider = Slider::share("volume");
    pub const MUSIC: Slider = Slider::share("music_volume");
    pub const EFFECTS: Slider = Slider::share("effects_volume");
    pub const AMBIENCE: Slider = Slider::share("ambience_volume");
    pub const MENUS: Slider = Slider::share("menus_volume");
    pub const SHAKE: Slider = Slider::share("shake");
    pub const FLASH: Slider = Slider::share("flash");
    pub const RUMBLE: Slider = Slider::share("rumble");
    pub const GAME_SPEED: Slider = Slider { min: 0.5, ..Slider::share("game_speed") };
    pub const TEXT_SIZE: Slider = Slider { key: "text_size", min: 1.0, max: 2.0, step: 0.5 };

    const fn share(key: &'static str) -> Slider {
        Slider { key, min: 0.0, max: 1.0, step: 0.1 }
    }

    pub fn read(self, view: &View) -> f32 {
        self.bound(view.setting(self.key).unwrap_or(1.0))
    }

    fn bound(self, value: f32) -> f32 {
        if value.is_finite() { value.clamp(self.min, self.max) } else { 1.0 }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy)]
pub struct Toggle {
    pub key: &'static str,
    default: bool,
}

impl Toggle {
    /// The host reads `fullscreen` and `vsync` itself.
    pub const FULLSCREEN: Toggle = Toggle { key: "fullscreen", default: false };
    pub const VSYNC: Toggle = Toggle { key: "vsync", default: true };
    pub const RUN_TIMER: Toggle = Toggle { key: "run_timer", default: false };
    pub const MINIMAP: Toggle = Toggle { key: "minimap", default: true };
    pub const WIDE_PARRY: Toggle = Toggle { key: "wide_parry", default: false };
    pub const NO_DAMAGE: Toggle = Toggle { key: "no_damage", default: false };

    pub fn read(self, view: &View) -> bool {
        view.setting(self.key).unwrap_or(self.default)
    }
}
