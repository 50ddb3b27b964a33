//! The Broadcast Spire: black crystal rock and pale alloy above the clouds, on a violet night.

mod backdrop;
mod cave;
mod dishes;
mod gear;
mod masts;
mod materials;
mod shed;

use super::{
    Area,
    props::Prop::{Loop, Still},
};
use crate::canvas::{Rgba, rgb};

const ROCK: Rgba = rgb(0x54488a);
const ALLOY: Rgba = rgb(0xa9a4d0);
const CARBON: Rgba = rgb(0x2c2850);
const VOID: Rgba = rgb(0x070516);
const MOONLIGHT: Rgba = rgb(0xe4dcff);
const CRYSTAL: Rgba = rgb(0xb478ff);
const SIGNAL: Rgba = rgb(0xd860f0);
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
        ("shed", shed::hall),
    ],
    props: &[
        Still("root", cave::root),
        Still("crystals_large", || cave::crystals(56, 3)),
        Still("crystals_small", || cave::crystals(26, 8)),
        Still("stalactites", || cave::dripstone(true)),
        Still("stalagmites", || cave::dripstone(false)),
        Still("cable_roots", cave::cable_roots),
        Still("geode", cave::geode),
        Still("mast", masts::mast),
        Still("aerial", masts::aerial),
        Loop("emitter", 120, masts::emitter),
        Still("dish_large", dishes::large),
        Still("dish_small", dishes::small),
        Still("radome", dishes::radome),
        Still("beacon", gear::beacon),
        Still("floodlight", gear::floodlight),
        Still("server_rack", gear::server_rack),
        Still("transformer", gear::transformer),
        Loop("windsock", 90, gear::windsock),
        Loop("pennants", 100, gear::pennants),
        Still("cable_drum", gear::cable_drum),
        Still("on_air", gear::on_air),
        Still("solar_panel", gear::solar_panel),
        Still("boulders", cave::boulders),
        Still("slack_short", || cave::slack(96, 24)),
        Still("slack_long", || cave::slack(176, 36)),
        Loop("reel", 110, shed::reel),
    ],
};
