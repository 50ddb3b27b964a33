//! The Transit Ward: brick, concrete and steel under an amber dusk, with rain and neon.

mod backdrop;
mod depot;
mod market;
mod materials;
mod rail;
mod street;

use super::Area;
use crate::canvas::{Rgba, rgb};

const STEEL: Rgba = rgb(0x565d80);
const IRON: Rgba = rgb(0x302e4a);
const CONCRETE: Rgba = rgb(0x6f6884);
const BRICK: Rgba = rgb(0x684257);
const NIGHT: Rgba = rgb(0x120c20);
const AMBER: Rgba = rgb(0xffb648);
const PINK: Rgba = rgb(0xff4fa0);
const JADE: Rgba = rgb(0x5cf2b0);
const CREAM: Rgba = rgb(0xffeab8);

pub const AREA: Area = Area {
    name: "transit",
    terrain: materials::TERRAIN,
    backdrops: &[
        ("sky", backdrop::sky),
        ("skyline", backdrop::skyline),
        ("towers", backdrop::towers),
        ("train", backdrop::train),
        ("viaduct", backdrop::viaduct),
        ("roofs", backdrop::roofs),
        ("haze", backdrop::haze),
    ],
    props: &[
        ("rail_span", rail::span),
        ("rail_pier", rail::pier),
        ("rail_car", rail::car),
        ("rail_signal", rail::signal),
        ("shelter", rail::shelter),
        ("noodle_bar", market::noodle_bar),
        ("shop_front", market::shop_front),
        ("blade_sign_pink", || market::blade_sign(PINK, 5, 3)),
        ("blade_sign_jade", || market::blade_sign(JADE, 3, 8)),
        ("blade_sign_amber", || market::blade_sign(AMBER, 4, 21)),
        ("koi_sign", market::koi_sign),
        ("lanterns", market::lanterns),
        ("depot_shed", depot::shed),
        ("depot_crane", depot::crane),
        ("container_teal", || depot::container(rgb(0x2f5a68), "KESH")),
        ("container_plum", || depot::container(rgb(0x5f3558), "ORO 9")),
        ("street_lamp", street::lamp),
        ("vending_machine", street::vending_machine),
        ("bench", street::bench),
        ("rubbish", street::rubbish),
        ("air_conditioner", street::air_conditioner),
        ("window_lit", || street::window(Some(AMBER))),
        ("window_dark", || street::window(None)),
        ("posters", street::posters),
        ("wires", street::wires),
        ("water_tank", street::water_tank),
        ("barrier", street::barrier),
        ("arrow_sign", street::arrow_sign),
        ("strip_light", street::strip_light),
        ("fence", street::fence),
        ("drain", street::drain),
        ("conduit", street::conduit),
    ],
};
