//! The right stick, triggers, touch, typed text, a view that follows the window, and rebinding for any player.

use hotsplice_api::prelude::*;
use hotsplice_input::{Devices, InputDevice, Side};
use hotsplice_runner::replay::Replay;
use hotsplice_runner::run_tick;
use hotsplice_tests::*;

const BINDINGS: &str = r#"
[player1]
jump = ["Space", "PadSouth"]
fire = ["KeyF", "PadWest", "PadRightStickUp"]
[player2]
jump = ["Enter"]
fire = ["KeyL"]
"#;

struct Desk {
    rig: Rig,
    devices: Devices,
}

impl Desk {
    /// With two pads, which have taken the first two slots.
    fn new() -> Desk {
        let mut desk =
            Desk { rig: Rig::with_assets(&[("input.toml", BINDINGS.as_bytes())]), devices: Devices::default() };
        (0..2).for_each(|pad| _ = desk.tap(InputDevice::Pad(pad), "PadStart"));
        desk
    }

    fn tick<T: 'static>(&mut self, read: impl FnOnce(&mut Context) -> T + 'static) -> T {
        self.rig.input = self.devices.next_frame(&self.rig.sim);
        self.rig.tick(|cx| Ok(read(cx)))
    }

    /// The actions that one tap presses, each after its player's number.
    fn tap(&mut self, source: InputDevice, control: &str) -> String {
        [true, false].into_iter().for_each(|down| self.devices.set(source, control, down));
        let all = [(0, "jump"), (0, "fire"), (1, "jump"), (1, "fire")];
        let pressed = self.tick(move |cx| {
            all.map(|(player, action)| cx.input_of(player).pressed(action).then(|| format!("{}{action}", player + 1)))
        });
        pressed.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn each_player_has_a_right_stick_and_two_analog_triggers() {
    let mut desk = Desk::new();
    desk.devices.set_stick(InputDevice::Pad(0), Side::Right, vec2(0.1, 0.1));
    desk.devices.set_stick(InputDevice::Pad(1), Side::Right, vec2(0.0, -0.6));
    desk.devices.set_trigger(InputDevice::Pad(1), Side::Left, 0.2);
    desk.devices.set_trigger(InputDevice::Pad(0), Side::Right, 1.0);
    let read = |cx: &mut Context| {
        [0, 1]
            .map(|player| cx.input_of(player))
            .map(|it| (it.stick(), it.right_stick(), it.left_trigger(), it.right_trigger(), it.held("fire")))
    };
    let [first, second] = desk.tick(read);
    assert_eq!(first, (Vec2::ZERO, Vec2::ZERO, 0.0, 1.0, false));
    assert_eq!((second.0, second.2, second.3, second.4), (Vec2::ZERO, 0.2, 0.0, true));
    assert!(second.1.distance(vec2(0.0, -0.5)) < 0.01);
    desk.devices.unplug(1);
    assert_eq!(desk.tick(read), [first, Default::default()]);
}

#[test]
fn fingers_keep_their_ids_and_the_first_is_the_pointer() {
    let mut desk = Desk::new();
    let read = |cx: &mut Context| {
        let fingers: Vec<_> = cx.touches().iter().map(|it| (it.id, it.at.x, it.began, it.ended)).collect();
        (fingers, cx.pointer().at.x, cx.pointer().held)
    };
    desk.devices.touch(70, Some(vec2(5.0, 5.0)));
    desk.devices.touch(71, Some(vec2(9.0, 5.0)));
    desk.devices.touch(71, None);
    assert_eq!(desk.tick(read), (vec![(1, 5.0, true, false), (2, 9.0, true, true)], 5.0, true));
    desk.devices.touch(70, Some(vec2(6.0, 5.0)));
    assert_eq!(desk.tick(read), (vec![(1, 6.0, false, false)], 6.0, true));
    (0..20).for_each(|touch| desk.devices.touch(touch, Some(Vec2::ONE)));
    assert_eq!(desk.tick(read).0.len(), 10);
    desk.devices.lose_focus();
    assert!(desk.tick(read).0.iter().all(|finger| finger.3));
    assert_eq!(desk.tick(read), (vec![], 6.0, false));
}

#[test]
fn typed_text_arrives_whole_and_in_order_while_a_field_is_open() {
    fn tick(desk: &mut Desk, field: &mut String) -> String {
        let (mut copy, seen) = (field.clone(), std::rc::Rc::new(std::cell::Cell::default()));
        let slot = seen.clone();
        Rig::on_next_tick(move |cx| {
            let typed = cx.text_input(rect(0.0, 0.0, 9.0, 9.0))?;
            typed.edit(&mut copy, 400);
            slot.set((copy, typed.composing));
            Ok(())
        });
        run_tick(&mut desk.devices, &mut desk.rig.sim, None).unwrap();
        let composing;
        (*field, composing) = seen.take();
        composing
    }
    let (mut desk, mut field) = (Desk::new(), String::new());
    desk.devices.typing.add("Żóx\u{8}łć\r\n").unwrap();
    desk.devices.typing.compose("にほ");
    assert_eq!((tick(&mut desk, &mut field).as_str(), field.as_str()), ("にほ", "Żółć"));
    assert!(desk.devices.typing.field().is_some());
    desk.devices.typing.add(&"語".repeat(500)).unwrap();
    (0..6).for_each(|_| _ = tick(&mut desk, &mut field));
    assert_eq!(field, format!("Żółć{}", "語".repeat(396)));
    assert_says(&desk.devices.typing.add(&"a".repeat(4097)).unwrap_err(), &["4097 bytes", "4096"]);

    // What was meant for one field never reaches a later one.
    desk.devices.typing.add(&"a".repeat(999)).unwrap();
    run_tick(&mut desk.devices, &mut desk.rig.sim, None).unwrap();
    assert!(desk.devices.typing.field().is_none());
    field.clear();
    assert_eq!((tick(&mut desk, &mut field).as_str(), field.as_str()), ("", ""));
}

#[test]
fn any_player_rebinds_without_changing_another() {
    let (mut desk, keys, [first, second]) = (Desk::new(), InputDevice::Keyboard, [0, 1].map(InputDevice::Pad));
    desk.devices.set(second, "PadNorth", true);
    assert_eq!(desk.tick(|cx| [0, 1].map(|player| cx.pressed_control_of(player))), [None, Some("PadNorth".to_owned())]);
    desk.devices.set(second, "PadNorth", false);
    let outcomes = desk.tick(|cx| {
        [
            (1, "jump", "PadNorth"),
            (1, "jump", "KeyL"),
            (1, "fire", "Space"),
            (0, "jump", "Enter"),
            (0, "fire", "PadEast"),
        ]
        .map(|(player, action, control)| cx.rebind_of(player, action, control).unwrap())
    });
    let swapped = Rebound::SwappedWith("fire".to_owned());
    assert_eq!(outcomes, [Rebound::Done, swapped, Rebound::Refused, Rebound::Refused, Rebound::Done]);
    let taps = [
        (second, "PadNorth"),
        (first, "PadNorth"),
        (first, "PadSouth"),
        (second, "PadSouth"),
        (second, "PadWest"),
        (first, "PadEast"),
        (keys, "KeyL"),
        (keys, "Enter"),
    ];
    assert_eq!(
        taps.map(|(source, control)| desk.tap(source, control)),
        ["2jump", "", "1jump", "", "2fire", "1fire", "2jump", "2fire"]
    );
    assert!(desk.rig.sim.saves().settings.keys().eq(["bind.fire", "bind.player2.fire", "bind.player2.jump"]));
    desk.tick(|cx| cx.reset_bindings_of(1));
    assert_eq!([desk.tap(keys, "Enter"), desk.tap(first, "PadEast")], ["2jump", "1fire"]);
    assert_says(desk.tick(|cx| cx.rebind_of(4, "jump", "KeyQ")).unwrap_err().message(), &["rebind: the player is 4"]);
}

#[test]
fn a_view_follows_the_windows_shape_or_its_pixels() {
    use hotsplice_input::view::{in_window, of_tick};
    let view = vec2(640.0, 360.0);
    let cases = [
        (ViewFit::Letterbox, (1000.0, 1000.0), (640.0, 360.0)),
        (ViewFit::Expand, (1920.0, 1080.0), (640.0, 360.0)),
        (ViewFit::Expand, (2560.0, 1080.0), (853.0, 360.0)),
        (ViewFit::Expand, (1280.0, 800.0), (640.0, 400.0)),
        (ViewFit::Expand, (1.0, 5000.0), (640.0, 4096.0)),
        (ViewFit::Expand, (0.0, 0.0), (640.0, 360.0)),
        (ViewFit::Window, (1234.0, 567.0), (1234.0, 567.0)),
        (ViewFit::Window, (8192.0, 2000.0), (4096.0, 1000.0)),
    ];
    for (fit, window, expected) in cases {
        assert_eq!(of_tick(view, fit, in_window(view, fit, window.into())), expected.into(), "{fit:?} in {window:?}");
    }
}

#[test]
fn a_replay_holds_every_kind_of_input() {
    let (mut desk, mut replay, mut rng) = (Desk::new(), Replay::default(), fastrand::Rng::with_seed(5));
    for _ in 0..1500 {
        let (side, player, amount) = (rng.choice([Side::Left, Side::Right]).unwrap(), rng.usize(1..=4), rng.f32());
        match rng.u8(..7) {
            0 => desk.devices.hold_stick(player, side, vec2(amount, -amount)).unwrap(),
            1 => desk.devices.hold_trigger(player, side, amount).unwrap(),
            2 => desk.devices.touch(player as u64, rng.bool().then_some(Vec2::splat(amount * 99.0))),
            3 => desk.devices.typing.add("é\"\u{8}").unwrap(),
            4 => desk.devices.typing.compose(["", "に"][player % 2]),
            _ => {}
        }
        let mut frame = desk.devices.next_frame(&desk.rig.sim);
        frame.extras.view = (amount < 0.1).then_some([800, 600]);
        replay.input.push(frame, 1);
    }
    assert!(Replay::parse(&replay.text().unwrap()).unwrap() == replay);
}
