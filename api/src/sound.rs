//! How a sound is to be played.

use serde::{Deserialize, Serialize};

/// A group of sounds that is mixed together.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bus {
    /// Sound effects of the world.
    #[default]
    Effects,
    /// Music.
    Music,
    /// The background sound of a place.
    Ambience,
    /// Sounds of the user interface.
    Menus,
}

impl Bus {
    /// A game's own bus, which is mixed into this one. It panics if `name` is longer than 23 bytes.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// const VOICES: SubBus = Bus::Effects.sub_bus("voices");
    /// # fn example(cx: &mut Context) -> Result {
    /// cx.play_with("sounds/hello.ogg", Sound::on(VOICES))?;
    /// cx.mix(VOICES, Mix { volume: 0.5, ..Mix::default() })?;
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub const fn sub_bus(self, name: &str) -> SubBus {
        let mut bytes = [0; 23];
        assert!(name.len() <= bytes.len(), "the name of a bus has at most 23 bytes");
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        SubBus { parent: self, name: BusName(bytes) }
    }
}

/// A bus that a game has named with [`Bus::sub_bus`]. A [`Bus`] converts to one with no name, which is that bus itself.
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SubBus {
    /// The bus that this one is mixed into.
    pub parent: Bus,
    #[doc(hidden)]
    pub name: BusName,
}

impl From<Bus> for SubBus {
    fn from(parent: Bus) -> SubBus {
        parent.sub_bus("")
    }
}

/// UTF-8, padded with zeros.
#[doc(hidden)]
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BusName([u8; 23]);

impl SubBus {
    /// The name that the game gave it.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name.0).unwrap_or_default().trim_end_matches('\0')
    }
}

/// Settings for [`Context::play_with`](crate::Context::play_with) and
/// [`Context::keep_playing`](crate::Context::keep_playing).
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context) -> Result {
/// cx.play_with("sounds/step.wav", Sound { pitch: 1.1, ..Sound::default() })?;
/// // In every tick that it should be heard:
/// cx.keep_playing("music/theme.ogg", 0, Sound { bus: Bus::Music, fade_secs: 2.0, ..Sound::default() })?;
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// The bus that the sound is mixed on.
    pub bus: Bus,
    /// A factor on the samples, from 0 to 4.
    pub volume: f32,
    /// A factor on the speed, from 1/16 to 16.
    pub pitch: f32,
    /// The stereo position, from -1, left, to 1, right.
    pub pan: f32,
    /// How long a loop takes to fade in and to fade out, up to a minute.
    pub fade_secs: f32,
    /// When 64 voices are playing, a new one ends the oldest of the lowest priority, unless that is above its own.
    pub priority: u8,
    /// How far the sound turns the music down while it plays, from 0 to 1.
    pub duck: f32,
    #[doc(hidden)]
    pub sub_bus: BusName,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Sound {
    fn default() -> Sound {
        Sound {
            bus: Bus::Effects,
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            fade_secs: 0.03,
            priority: 128,
            duck: 0.0,
            sub_bus: BusName::default(),
            _non_exhaustive: (),
        }
    }
}

impl Sound {
    /// The default settings on a [`Bus`] or a [`SubBus`].
    pub fn on(bus: impl Into<SubBus>) -> Sound {
        let SubBus { parent, name } = bus.into();
        Sound { bus: parent, sub_bus: name, ..Sound::default() }
    }
}

/// How a whole bus sounds, for [`Context::mix`](crate::Context::mix). A change glides.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context, paused: bool) -> Result {
/// if paused {
///     cx.mix(Bus::Music, Mix { muffle: 0.8, ..Mix::default() })?;
/// }
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// A factor on the samples, from 0 to 1.
    pub volume: f32,
    /// A low-pass filter, for a pause or under water: from 0, which is off, to 1, which cuts at 400 Hz.
    pub muffle: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Mix {
    fn default() -> Mix {
        Mix { volume: 1.0, muffle: 0.0, _non_exhaustive: () }
    }
}
