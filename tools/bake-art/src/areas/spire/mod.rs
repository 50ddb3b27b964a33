//! The Broadcast Spire: black crystal rock and pale alloy above the clouds, on a violet night.

mod backdrop;
mod cave;
mod dishes;
mod gear;
mod masts;
mod materials;

use super::Area;
use crate::canvas::{Rgba, rgb};

const ROCK: Rgba = rgb(0x4a3f78);
const ALLOY: Rgba = rgb(0xa9a4d0);
const CARBON: Rgba = rgb(0x2c2850);
const VOID: Rgba = rgb(0x070516);
const MOONLIGHT: Rgba = rgb(0xe4dcff);
const CRYSTAL: Rgba = rgb(0xb478ff);
const SIGNAL: Rgba = rgb(0xff3c78);
const GOLD: Rgba = rgb(0xffb050);

pub const AREA: Area = Area {
    name: "spire",
    terrain: materials::TERRAIN,
    backdrops: &[
        ("sky", backdrop::sky),
        ("peaks", backdrop::peaks),
        ("clouds_far", backdrop::clouds_far),
        ("arrays", backdrop::arrays),
        ("masts", backdrop::masts),
        ("clouds_near", backdrop::clouds_near),
    ],
    props: &[
        ("root", cave::root),
        ("crystals_large", || cave::crystals(56, 3)),
        ("crystals_small", || cave::crystals(26, 8)),
        ("stalactites", || cave::spikes(true)),
        ("stalagmites", || cave::spikes(false)),
        ("cable_roots", cave::cable_roots),
        ("geode", cave::geode),
        ("mast", masts::mast),
        ("aerial", masts::aerial),
        ("emitter", masts::emitter),
        ("dish_large", dishes::large),
        ("dish_small", dishes::small),
        ("radome", dishes::radome),
        ("beacon", gear::beacon),
        ("floodlight", gear::floodlight),
        ("server_rack", gear::server_rack),
        ("transformer", gear::transformer),
        ("windsock", gear::windsock),
        ("pennants", gear::pennants),
        ("cable_drum", gear::cable_drum),
        ("on_air", gear::on_air),
        ("solar_panel", gear::solar_panel),
        ("boulders", cave::boulders),
    ],
};
