//! Real pads' oddities, from the values that gilrs reports for them, and several pads in a game for one.

use gilrs::{Axis, Button};
use hotsplice_api::prelude::*;
use hotsplice_app::{PadMapping, inverted_axes};
use hotsplice_input::{Devices, InputDevice};
use hotsplice_runner::InputSource;
use hotsplice_tests::*;

const CONTROLS: [&str; 8] = ["West", "North", "LeftTrigger", "RightTrigger", "Left", "Right", "Up", "Down"];

struct Couch {
    rig: Rig,
    devices: Devices,
}

impl Couch {
    /// Each control is bound to an action of its name, and the pad 0 has been used.
    fn new() -> Couch {
        let rows = CONTROLS.map(|name| format!("{name} = ['Pad{name}']\n")).concat();
        let rig = Rig::with_assets(&[("input.toml", format!("[player1]\n{rows}").as_bytes())]);
        let mut couch = Couch { rig, devices: Devices::default() };
        [true, false].into_iter().for_each(|down| couch.devices.set(InputDevice::Pad(0), "PadSouth", down));
        couch
    }

    fn tick<T: 'static>(&mut self, read: impl FnOnce(&mut Context) -> T + 'static) -> T {
        self.rig.input = self.devices.input_for(&self.rig.sim);
        let seen = self.rig.tick(|cx| Ok(read(cx)));
        self.devices.feed_back(&self.rig.output);
        seen
    }

    fn held(&mut self, player: u8) -> String {
        self.tick(move |cx| {
            CONTROLS.into_iter().filter(|it| cx.input_of(player).held(it)).collect::<Vec<_>>().join(" ")
        })
    }
}

fn unlisted(family: Device, names_right_stick: bool) -> PadMapping {
    PadMapping { id: 0, family, has_driver_names: true, names_right_stick, inverted: &[], sticks: Default::default() }
}

#[test]
fn an_xbox_pad_that_gilrs_does_not_know_has_its_triggers_sticks_and_letters() {
    // By cable the triggers are ABS_Z and ABS_RZ. Over Bluetooth those are the right stick, and they are brake and gas.
    let by_cable = [(Axis::LeftZ, 2), (Axis::RightZ, 5)];
    for (is_by_cable, triggers) in [(true, by_cable), (false, [(Axis::Unknown, 10), (Axis::Unknown, 9)])] {
        let (mut couch, mut pad) = (Couch::new(), unlisted(Device::Xbox, is_by_cable));
        for ((axis, code), name) in triggers.into_iter().zip(["LeftTrigger", "RightTrigger"]) {
            for (pull, held) in [(0.25, ""), (0.35, name), (0.25, name), (0.004, "")] {
                pad.axis(axis, pull * 2.0 - 1.0, Some(code), &mut couch.devices);
                assert_eq!(couch.held(0), held, "{pull}");
                let read = couch.tick(|cx| cx.input().left_trigger() + cx.input().right_trigger());
                assert_near(read, if pull < 0.1 { 0.0 } else { pull }, 0.002);
            }
        }
        pad.button(Button::North, 1.0, None, &mut couch.devices);
        assert_eq!(couch.held(0), "West");
        pad.axis(Axis::RightZ, 1.0, Some(5), &mut couch.devices);
        assert_eq!(couch.tick(|cx| cx.input().right_stick()), if is_by_cable { Vec2::ZERO } else { vec2(0.0, 1.0) });
    }
    for pad in
        [unlisted(Device::PlayStation, true), PadMapping { has_driver_names: false, ..unlisted(Device::Xbox, true) }]
    {
        let mut couch = Couch::new();
        pad.button(Button::North, 1.0, None, &mut couch.devices);
        assert_eq!(couch.held(0), "North");
    }
}

#[test]
fn a_d_pad_on_the_halves_of_two_axes_has_all_four_ways() {
    let (mut couch, pad) = (Couch::new(), PadMapping { has_driver_names: false, ..unlisted(Device::Xbox, false) });
    for (button, axis, ways) in [(Button::DPadRight, 0, ["Left", "Right"]), (Button::DPadUp, 1, ["Up", "Down"])] {
        for (value, held) in [(0.0, ways[0]), (0.5, ""), (1.0, ways[1]), (0.5, "")] {
            pad.button(button, value, Some(axis), &mut couch.devices);
            assert_eq!(couch.held(0), held);
        }
    }
    pad.button(Button::DPadRight, 0.0, None, &mut couch.devices);
    assert_eq!(couch.held(0), "", "a D-pad of buttons is at rest at 0");
}

#[test]
fn every_pad_plays_a_game_for_one_until_it_reads_a_second_player() {
    let mut couch = Couch::new();
    couch.held(0);
    couch.devices.set(InputDevice::Pad(4), "PadWest", true);
    assert_eq!(couch.held(0), "West");
    couch.tick(|cx| cx.rumble(0, 1.0, 0.1)).unwrap();
    assert_eq!(Vec::from_iter(couch.devices.take_rumbles().into_iter().map(|(pad, _)| pad)), [4]);
    couch.devices.unplug(0);
    assert_eq!(couch.tick(|cx| (cx.notices().pad_unplugged, cx.input().held("West"))), (false, true));

    couch.held(1);
    assert_eq!([couch.held(0), couch.held(1)], ["", "West"]);
}

#[test]
fn the_switch_2_pro_pads_sticks_point_the_way_that_they_are_pushed() {
    let inverted = inverted_axes("linux", 0x030000007e0500006920000011010000);
    let mut pad = PadMapping { has_driver_names: false, inverted, ..unlisted(Device::Nintendo, true) };
    let mut couch = Couch::new();
    // Gilrs reports this pad's up as down, which is negative.
    pad.axis(Axis::LeftStickY, -1.0, Some(1), &mut couch.devices);
    pad.axis(Axis::RightStickX, 1.0, Some(3), &mut couch.devices);
    let sticks = couch.tick(|cx| [cx.input().stick(), cx.input().right_stick()]);
    assert_eq!(sticks, [vec2(0.0, -1.0), vec2(1.0, 0.0)]);
}

#[test]
fn the_inverted_sticks_are_those_of_the_database_that_gilrs_ships() {
    let mut command = cargo_metadata::MetadataCommand::new();
    let options = ["--locked", "--filter-platform=host-tuple"].map(String::from);
    let packages = command.other_options(options).exec().unwrap().packages;
    let gilrs = packages.iter().find(|it| it.name == "gilrs").unwrap();
    let path = gilrs.manifest_path.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt");
    let database = std::fs::read_to_string(path).unwrap();
    let sticks = [
        ("leftx:", Axis::LeftStickX),
        ("lefty:", Axis::LeftStickY),
        ("rightx:", Axis::RightStickX),
        ("righty:", Axis::RightStickY),
    ];
    let mut marked = 0;
    for (os, platform) in [("linux", "platform:Linux"), ("windows", "platform:Windows"), ("macos", "platform:Mac")] {
        for line in database.lines().filter(|line| line.contains(platform)) {
            let Ok(guid) = u128::from_str_radix(line.split(',').next().unwrap(), 16) else { continue };
            let is_marked = |name| line.split(',').any(|it| it.starts_with(name) && it.ends_with('~'));
            let axes: Vec<_> = sticks.iter().filter(|it| is_marked(it.0)).map(|it| it.1).collect();
            assert_eq!(inverted_axes(os, guid), axes, "{line}");
            marked += axes.len();
        }
    }
    assert!(marked > 20, "the database has changed its notation");
}
