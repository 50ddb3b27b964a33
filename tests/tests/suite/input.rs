//! From keys, buttons and sticks to the actions that a game reads.

use hotsplice_api::prelude::*;
use hotsplice_sim::Clock;
use hotsplice_sim::input::{Devices, Source};
use hotsplice_tests::*;
use std::time::Duration;

fn next(rig: &mut Rig, devices: &mut Devices, player: u8, name: &'static str) -> Action {
    rig.input = devices.next_frame(&rig.sim);
    rig.tick(move |cx| Ok(cx.input_of(player).action(name)))
}

#[test]
fn every_edge_reaches_one_tick() {
    for rate in [15, 30, 60, 144, 1000] {
        let (mut rig, mut devices, mut clock) = (Rig::default(), Devices::default(), Clock::default());
        let (mut rng, mut taps, mut seen) = (fastrand::Rng::with_seed(rate), 0, Vec::new());
        for frame in 0..3 * rate {
            // Whole taps between two frames, now and then two at once.
            for _ in 0..if frame < 2 * rate && rng.u64(..rate) < 8 { rng.u32(1..3) } else { 0 } {
                [true, false].into_iter().for_each(|down| devices.set(Source::Keyboard, "Space", down));
                taps += 1;
            }
            for _ in 0..clock.advance(Duration::from_secs(1) / rate as u32, 1.0) {
                seen.push(next(&mut rig, &mut devices, 0, "confirm"));
            }
        }
        let count = |part: fn(&Action) -> bool| seen.iter().filter(|action| part(action)).count();
        assert!(taps > 10);
        assert_eq!([count(|it| it.pressed), count(|it| it.held), count(|it| it.released)], [taps; 3], "at {rate} Hz");
    }
}

#[test]
fn injected_input_holds() {
    for control in ["KeyD", "PadRight"] {
        let (mut rig, mut devices) = (Rig::default(), Devices::default());
        devices.set(Source::Injected, control, true);
        assert_eq!(
            next(&mut rig, &mut devices, 0, "right"),
            Action { held: true, pressed: true, released: false, repeated: true }
        );
        for _ in 0..30 {
            devices.set(Source::Keyboard, control, false);
            devices.set(Source::Pad(0), control, false);
            devices.set_stick(Source::Pad(0), Vec2::ZERO);
            devices.release(Source::Keyboard);
            let right = next(&mut rig, &mut devices, 0, "right");
            assert!(right.held && !right.pressed && !right.released);
        }
        devices.set(Source::Injected, control, false);
        assert_eq!(next(&mut rig, &mut devices, 0, "right"), Action { released: true, ..Action::default() });
    }
}

#[test]
fn pads_take_slots_as_they_are_used_and_sticks_have_a_dead_zone() {
    let (mut rig, mut devices) = (Rig::default(), Devices::default());
    devices.set_stick(Source::Pad(3), vec2(0.1, 0.1));
    devices.set(Source::Pad(7), "PadSouth", true);
    assert!(next(&mut rig, &mut devices, 0, "confirm").pressed, "an idle pad takes no slot");
    let mut push = |x: f32| {
        devices.set_stick(Source::Pad(3), vec2(x, 0.0));
        rig.input = devices.next_frame(&rig.sim);
        rig.tick(|cx| Ok((cx.input_of(1).held("right"), cx.input_of(1).stick().x, cx.input().held("right"))))
    };
    assert_eq!(push(1.0), (true, 1.0, false));
    assert!(push(0.4).0, "it does not flutter at the threshold");
    assert_eq!(push(0.15), (false, 0.0, false));
    assert!(!push(0.4).0);
    devices.unplug(7);
    assert!(next(&mut rig, &mut devices, 0, "confirm").released);
}

#[test]
fn edited_bindings_apply_and_an_unbound_action_is_told() {
    let (mut rig, mut devices) = (Rig::default(), Devices::default());
    devices.set(Source::Keyboard, "KeyQ", true);
    assert!(!next(&mut rig, &mut devices, 1, "honk").held);
    assert_says(rig.sim.warnings().first().unwrap(), &["input.toml", "`honk`"]);
    rig.save_files(&[("input.toml", b"[player2]\nhonk = [\"KeyQ\"]\n")]);
    assert!(next(&mut rig, &mut devices, 1, "honk").pressed);
    assert!(rig.sim.warnings().is_empty());
    rig.save_files(&[("input.toml", b"[player2]\nhnok = [\"KeyQ\"]\n")]);
    next(&mut rig, &mut devices, 1, "honk");
    assert_says(rig.sim.warnings().first().unwrap(), &["`honk`", "`hnok`"]);
}
