use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

#[repr(u8)]
#[derive(StableAbi, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bus {
    #[default]
    Effects,
    Music,
    Ambience,
    Menus,
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub bus: Bus,
    pub volume: f32,
    pub pitch: f32,
    pub pan: f32,
    pub fade_secs: f32,
    pub priority: u8,
    pub duck: f32,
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
            _non_exhaustive: (),
        }
    }
}

#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub volume: f32,
    pub muffle: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for Mix {
    fn default() -> Mix {
        Mix { volume: 1.0, muffle: 0.0, _non_exhaustive: () }
    }
}
