//! The Floodworks: wet stone, moss and old brass in a cistern full of cold teal mist.

mod backdrop;
mod clutter;
mod materials;
mod pump_hall;
mod reservoir;
mod tanks;

use super::{
    Area,
    props::Prop::{Loop, Still},
};
use crate::canvas::{Rgba, rgb};

const STONE: Rgba = rgb(0x587470);
const IRON: Rgba = rgb(0x2a444c);
const ENAMEL: Rgba = rgb(0x3c7478);
const BRASS: Rgba = rgb(0x94783e);
const RUST: Rgba = rgb(0x5c4c3c);
/// The paint on wheels and markings.
const SLATE: Rgba = rgb(0x646c98);
const MOSS: Rgba = rgb(0x4c8440);
const DEEP: Rgba = rgb(0x04121a);
const FOAM: Rgba = rgb(0xb4f4e4);
const LIME: Rgba = rgb(0xb8f060);
const SODIUM: Rgba = rgb(0xffd27a);

pub const AREA: Area = Area {
    name: "floodworks",
    terrain: materials::TERRAIN,
    backdrops: &[
        ("sky", backdrop::sky),
        ("vaults", backdrop::vaults),
        ("dam", backdrop::dam),
        ("tanks", backdrop::tanks),
        ("pipes", backdrop::pipes),
        ("shafts", backdrop::shafts),
        ("mist", backdrop::low_mist),
    ],
    props: &[
        Still("tank_tall", tanks::tall),
        Still("tank_round", tanks::round),
        Still("manifold", tanks::manifold),
        Still("main", tanks::trunk_main),
        Loop("sluice_gate", 70, reservoir::sluice_gate),
        Loop("outfall", 60, reservoir::outfall),
        Still("depth_gauge", reservoir::depth_gauge),
        Still("life_ring", reservoir::life_ring),
        Loop("pump", 90, pump_hall::pump),
        Still("hall_window", pump_hall::window),
        Still("control_desk", pump_hall::control_desk),
        Still("hall_sign", pump_hall::sign),
        Still("cage_lamp", clutter::cage_lamp),
        Still("pendant_lamp", clutter::pendant_lamp),
        Still("barrels", clutter::barrels),
        Still("fungus", clutter::fungus),
        Still("moss_long", || clutter::hanging_moss(48, 56)),
        Still("moss_short", || clutter::hanging_moss(32, 24)),
        Still("reeds", clutter::reeds),
        Still("valve", clutter::valve),
        Still("warning", clutter::warning),
        Still("lockers", clutter::lockers),
        Loop("fan", 70, clutter::fan),
        Still("sight_glass", clutter::sight_glass),
    ],
};
