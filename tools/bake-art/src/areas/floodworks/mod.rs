//! The Floodworks: wet stone, moss and old brass in a cistern full of cold teal mist.

mod backdrop;
mod clutter;
mod materials;
mod pump_hall;
mod reservoir;
mod tanks;

use super::Area;
use crate::canvas::{Rgba, rgb};

const STONE: Rgba = rgb(0x587470);
const IRON: Rgba = rgb(0x2a444c);
const ENAMEL: Rgba = rgb(0x3c7478);
const BRASS: Rgba = rgb(0x94783e);
const RUST: Rgba = rgb(0x7c4a34);
const RED: Rgba = rgb(0xb0443c);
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
        ("tank_tall", tanks::tall),
        ("tank_round", tanks::round),
        ("manifold", tanks::manifold),
        ("main", tanks::trunk_main),
        ("sluice_gate", reservoir::sluice_gate),
        ("outfall", reservoir::outfall),
        ("depth_gauge", reservoir::depth_gauge),
        ("life_ring", reservoir::life_ring),
        ("pump", pump_hall::pump),
        ("hall_window", pump_hall::window),
        ("control_desk", pump_hall::control_desk),
        ("hall_sign", pump_hall::sign),
        ("cage_lamp", clutter::cage_lamp),
        ("pendant_lamp", clutter::pendant_lamp),
        ("barrels", clutter::barrels),
        ("fungus", clutter::fungus),
        ("moss_long", || clutter::hanging_moss(48, 56)),
        ("moss_short", || clutter::hanging_moss(32, 24)),
        ("reeds", clutter::reeds),
        ("valve", clutter::valve),
        ("warning", clutter::warning),
        ("lockers", clutter::lockers),
        ("fan", clutter::fan),
        ("sight_glass", clutter::sight_glass),
    ],
};
