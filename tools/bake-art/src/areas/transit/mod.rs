//! The Transit Ward: brick, concrete and steel under an amber dusk, with rain and neon.

mod backdrop;
mod depot;
mod homes;
mod market;
mod materials;
mod rail;
mod shops;
mod street;

use super::{
    Area,
    props::Prop::{Loop, Still},
};
use crate::canvas::{Rgba, rgb};

const STEEL: Rgba = rgb(0x565d80);
const IRON: Rgba = rgb(0x302e4a);
const CONCRETE: Rgba = rgb(0x6f6884);
const BRICK: Rgba = rgb(0x684257);
const NIGHT: Rgba = rgb(0x120c20);
const AMBER: Rgba = rgb(0xffb648);
const PINK: Rgba = rgb(0xf858c0);
const JADE: Rgba = rgb(0x5cf2b0);
const VIOLET: Rgba = rgb(0xb478ff);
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
        Still("rail_span", rail::span),
        Still("rail_pier", rail::pier),
        Still("rail_car", rail::car),
        Still("rail_signal", rail::signal),
        Still("shelter", rail::shelter),
        Loop("noodle_bar", 180, market::noodle_bar),
        Still("shop_front", market::shop_front),
        Still("blade_sign_pink", || market::blade_sign(PINK, 5, 3)),
        Still("blade_sign_jade", || market::blade_sign(JADE, 3, 8)),
        Still("blade_sign_amber", || market::blade_sign(AMBER, 4, 21)),
        Loop("koi_sign", 220, market::koi_sign),
        Still("lanterns", market::lanterns),
        Still("depot_shed", depot::shed),
        Still("depot_crane", depot::crane),
        Still("container_teal", || depot::container(rgb(0x304c68), "KESH")),
        Still("container_plum", || depot::container(rgb(0x5f3558), "ORO 9")),
        Still("street_lamp", street::lamp),
        Still("vending_machine", street::vending_machine),
        Still("bench", street::bench),
        Still("rubbish", street::rubbish),
        Still("air_conditioner", street::air_conditioner),
        Still("window_lit", || street::window(Some(rgb(0xdcc890)))),
        Still("window_dark", || street::window(None)),
        Still("posters", street::posters),
        Still("wires", street::wires),
        Still("water_tank", street::water_tank),
        Still("barrier", street::barrier),
        Loop("arrow_sign", 130, street::arrow_sign),
        Still("strip_light", street::strip_light),
        Still("fence", street::fence),
        Still("drain", street::drain),
        Still("conduit", street::conduit),
        Loop("shop_laundry", 140, shops::laundry),
        Loop("shop_games", 160, shops::games),
        Still("shop_limbs", shops::limbs),
        Still("shop_jeweller", shops::jeweller),
        Still("shop_chemist", shops::chemist),
        Still("shop_gone", || shops::boarded("GONE TO\nSTOP 7", CREAM)),
        Still("shop_shut", || shops::boarded("CUT THE\nSIGNAL", PINK)),
        Still("stall_fish", shops::fish_stall),
        Still("stall_fruit", shops::fruit_stall),
        Still("stall_lamps", shops::lamp_stall),
        Still("door_red", || homes::door(rgb(0x5c3460), "12")),
        Still("door_green", || homes::door(rgb(0x30605c), "47")),
        Still("washing", homes::washing),
        Still("letterboxes", homes::letterboxes),
        Still("pot_plants", homes::pot_plants),
        Still("tent_blue", || homes::tent(rgb(0x3c5c88))),
        Still("tent_red", || homes::tent(rgb(0x5c4070))),
        Loop("brazier", 110, homes::brazier),
        Still("reel_copper", || homes::reel(rgb(0x644854))),
        Still("reel_green", || homes::reel(rgb(0x3c7868))),
        Still("workbench", homes::workbench),
    ],
};
