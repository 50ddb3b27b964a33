//! From keys, buttons and sticks to the actions that a game reads.

use hotsplice_api::prelude::*;
use hotsplice_input::{Devices, InputDevice, Side, controls};
use hotsplice_runner::replay::Replay;
use hotsplice_runner::{Clock, Playback};
use hotsplice_sim::{Environment, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use hotsplice_tests::*;
use std::{collections::BTreeSet, time::Duration};

fn next(rig: &mut Rig, devices: &mut Devices, player: u8, name: &'static str) -> Action {
    rig.input = devices.next_frame(&rig.sim);
    rig.tick(move |cx| Ok(cx.input_of(player).action(name)))
}

pub fn every_edge_reaches_one_tick() {
    for rate in [15, 30, 60, 144, 1000] {
        let (mut rig, mut devices, mut clock) = (Rig::default(), Devices::default(), Clock::default());
        let (mut rng, mut taps, mut seen) = (fastrand::Rng::with_seed(rate), 0, Vec::new());
        for frame in 0..3 * rate {
            // Whole taps between two frames, now and then two at once.
            for _ in 0..if frame < 2 * rate && rng.u64(..rate) < 8 { rng.u32(1..3) } else { 0 } {
                [true, false].into_iter().for_each(|down| devices.set(InputDevice::Keyboard, "Space", down));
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

pub fn injected_input_holds() {
    for control in ["KeyD", "PadRight"] {
        let (mut rig, mut devices) = (Rig::default(), Devices::default());
        devices.set(InputDevice::Injected, control, true);
        assert_eq!(
            next(&mut rig, &mut devices, 0, "right"),
            Action { held: true, pressed: true, released: false, repeated: true, ..Action::default() }
        );
        for _ in 0..30 {
            devices.set(InputDevice::Keyboard, control, false);
            devices.set(InputDevice::Pad(0), control, false);
            devices.set_stick(InputDevice::Pad(0), Side::Left, Vec2::ZERO);
            devices.release(InputDevice::Keyboard);
            let right = next(&mut rig, &mut devices, 0, "right");
            assert!(right.held && !right.pressed && !right.released);
        }
        devices.set(InputDevice::Injected, control, false);
        assert_eq!(next(&mut rig, &mut devices, 0, "right"), Action { released: true, ..Action::default() });
    }
}

#[test]
fn a_key_of_the_keypad_acts_as_its_twin_unless_it_is_bound_itself() {
    let bindings = "[player1]\nconfirm = ['Enter']\nfirst = ['Digit1']\nsecond = ['Digit2']\nown = ['Numpad2']\n";
    let (mut rig, mut devices) = (Rig::with_assets(&[("input.toml", bindings.as_bytes())]), Devices::default());
    devices.num_lock = true;
    for (key, action) in [("NumpadEnter", "confirm"), ("Numpad1", "first"), ("Numpad2", "own")] {
        [true, false].into_iter().for_each(|down| devices.set(InputDevice::Keyboard, key, down));
        rig.input = devices.next_frame(&rig.sim);
        let (pressed, control) = rig.tick(|cx| {
            let pressed = ["confirm", "first", "second", "own"].into_iter().filter(|name| cx.input().pressed(name));
            Ok((pressed.collect::<Vec<_>>(), cx.pressed_control()))
        });
        assert_eq!((pressed, control.as_deref()), (vec![action], Some(key)), "a player can still bind the key itself");
    }
}

#[test]
fn pads_take_slots_as_they_are_used_and_sticks_have_a_dead_zone() {
    let (mut rig, mut devices) = (Rig::default(), Devices::default());
    devices.set_stick(InputDevice::Pad(3), Side::Left, vec2(0.1, 0.1));
    devices.set(InputDevice::Pad(7), "PadSouth", true);
    assert!(next(&mut rig, &mut devices, 0, "confirm").pressed, "an idle pad takes no slot");
    let mut push = |x: f32| {
        devices.set_stick(InputDevice::Pad(3), Side::Left, vec2(x, 0.0));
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
    devices.set(InputDevice::Keyboard, "KeyQ", true);
    assert!(!next(&mut rig, &mut devices, 1, "honk").held);
    assert_says(rig.sim.warnings().first().unwrap(), &["input.toml", "`honk`"]);
    rig.save_files(&[("input.toml", b"[player2]\nhonk = [\"KeyQ\"]\n")]);
    assert!(next(&mut rig, &mut devices, 1, "honk").pressed);
    assert!(rig.sim.warnings().is_empty());
    rig.save_files(&[("input.toml", b"[player2]\nhnok = [\"KeyQ\"]\n")]);
    next(&mut rig, &mut devices, 1, "honk");
    assert_says(rig.sim.warnings().first().unwrap(), &["`honk`", "`hnok`"]);
}

/// A game with real devices in front of it.
struct Desk {
    rig: Rig,
    devices: Devices,
}

const BINDINGS: &str = r#"
[player1]
up = ["ArrowUp", "KeyW", "PadUp", "PadStickUp"]
down = ["ArrowDown", "KeyS", "PadDown", "PadStickDown"]
jump = ["Space", "KeyZ", "PadSouth"]
fire = ["KeyX", "KeyJ", "PadWest"]
use = ["KeyE", "PadNorth"]
map = ["KeyM", "PadSelect"]
pause = ["Escape", "PadStart"]
confirm = ["Enter", "Space", "PadSouth"]
cancel = ["Escape", "PadEast"]
[rebinding]
menus = ["confirm", "cancel"]
both = ["up", "down", "map", "pause"]
fixed = ["ArrowUp", "ArrowDown", "Enter", "Escape", "PadUp", "PadDown", "PadStickUp", "PadStickDown", "PadStart"]
"#;

impl Desk {
    fn new() -> Desk {
        Desk { rig: Rig::with_assets(&[("input.toml", BINDINGS.as_bytes())]), devices: Devices::default() }
    }

    fn tick<T: 'static>(&mut self, read: impl FnOnce(&mut Context) -> T + 'static) -> T {
        self.rig.input = self.devices.next_frame(&self.rig.sim);
        self.rig.tick(|cx| Ok(read(cx)))
    }

    /// The actions that one tap of a control presses.
    fn tap(&mut self, control: &str) -> String {
        let source = if controls::is_pad(control) { InputDevice::Pad(0) } else { InputDevice::Keyboard };
        [true, false].into_iter().for_each(|down| self.devices.set(source, control, down));
        let actions: Vec<_> = self.rig.sim.environment().actions.iter().map(str::to_owned).collect();
        self.tick(|cx| actions.into_iter().filter(|it| cx.input().pressed(it)).collect::<Vec<_>>().join(" "))
    }

    fn rebind(&mut self, action: &'static str, control: &'static str) -> Rebound {
        self.tick(move |cx| cx.rebind(action, control)).unwrap()
    }

    /// As `draw` sees it.
    fn prompt(&mut self, action: &str) -> Prompt {
        let (action, (sender, prompt)) = (action.to_owned(), std::sync::mpsc::channel());
        self.rig.sim.layout = self.devices.layout.clone();
        self.rig.draw(move |canvas| sender.send(canvas.input().prompt(&action)).unwrap());
        prompt.recv().unwrap()
    }
}

const TWO_PLAYERS: &[u8] = b"[player1]\nfire = ['KeyF', 'PadSouth']\n[player2]\nfire = ['Enter']\n";

#[test]
fn a_pad_and_a_keyboard_are_two_players_whichever_is_used_first() {
    for (first, second, pad_slot) in [("KeyF", "PadSouth", 1), ("Enter", "PadSouth", 0), ("PadSouth", "Enter", 0)] {
        let mut desk = Desk { rig: Rig::with_assets(&[("input.toml", TWO_PLAYERS)]), devices: Devices::default() };
        desk.devices.plug(0, Device::Nintendo);
        for control in [first, second, first] {
            let source = if controls::is_pad(control) { InputDevice::Pad(0) } else { InputDevice::Keyboard };
            [true, false].into_iter().for_each(|down| desk.devices.set(source, control, down));
            let fired = desk.tick(|cx| [0, 1].map(|player| cx.input_of(player).pressed("fire")));
            assert_eq!(fired, [0, 1].map(|slot| (slot == pad_slot) == controls::is_pad(control)), "{control}");
        }
        let (pad, keys) = (pad_slot as u8, 1 - pad_slot as u8);
        let [on_pad, on_keys] = desk.tick(move |cx| [pad, keys].map(|player| cx.input_of(player).prompt("fire").label));
        assert_eq!([&*on_pad, &*on_keys], ["B", ["F", "Enter"][1 - pad_slot]]);
        let frame = desk.devices.next_frame(&desk.rig.sim);
        assert_eq!([frame.device(pad_slot), frame.device(1 - pad_slot)], [Device::Nintendo, Device::Keyboard]);
        assert_eq!(desk.rig.sim.bindings().controls(1, "fire"), ["Enter", "PadSouth"]);
    }
}

#[test]
fn a_script_holds_any_players_actions() {
    let mut desk = Desk { rig: Rig::with_assets(&[("input.toml", TWO_PLAYERS)]), devices: Devices::default() };
    let mut hold = |action: &str| {
        desk.devices.hold(&[action.to_owned()], desk.rig.sim.environment())?;
        Ok::<_, String>(desk.tick(|cx| [0, 1].map(|player| cx.input_of(player).held("fire"))))
    };
    assert_eq!(hold("player2.fire"), Ok([false, true]));
    assert_eq!(hold("fire"), Ok([true, false]));
    assert_says(&hold("player2.fier").unwrap_err(), &["no action `fier`", "`fire`"]);
    assert_says(&hold("player5.fire").unwrap_err(), &["no action `player5.fire`"]);
}

pub fn stick_gives_edges_and_repeat() {
    let mut desk = Desk::new();
    let mut steps = |path: &[f32]| {
        let mut step = |y: f32| {
            desk.devices.set_stick(InputDevice::Pad(0), Side::Left, vec2(0.1, y));
            desk.rig.reload();
            desk.tick(|cx| cx.input().repeated("down"))
        };
        (0..path.len()).filter(|&tick| step(path[tick])).collect::<Vec<_>>()
    };
    assert_eq!(steps(&[0.0, 0.3, 0.55, 0.45, 0.6, 1.0, 0.35, 0.9, 0.1]), [2], "a wobbling push is one step");
    assert_eq!(steps(&[0.8, 0.2, 0.8, 0.0]), [0, 2], "it re-arms near the centre");
    assert_eq!(steps(&[1.0; 40]), [0, 21, 27, 33, 39]);
    assert_eq!(steps(&[0.0; 30]), [0_usize; 0]);

    // The dead zone is round: a slight turn away from an axis is kept, and a diagonal is no longer than 1.
    let mut stick = |x, y| {
        desk.devices.set_stick(InputDevice::Pad(0), Side::Left, vec2(x, y));
        desk.tick(|cx| cx.input().stick())
    };
    assert_eq!(stick(0.13, 0.13), Vec2::ZERO);
    assert_near(stick(0.1, 0.99).x, 0.1, 0.01);
    assert_near(stick(1.0, 1.0).length(), 1.0, 0.01);
}

/// `desktop.rs` has the same promise with a real window.
pub fn focus_loss_releases_keys() {
    let mut desk = Desk::new();
    let read = |cx: &mut Context| (cx.input().held("jump"), cx.pointer().held, cx.notices().focus_lost);
    ["Space", "MouseLeft"].into_iter().for_each(|control| desk.devices.set(InputDevice::Keyboard, control, true));
    assert_eq!(desk.tick(read), (true, true, false));
    desk.devices.lose_focus();
    assert_eq!([desk.tick(read), desk.tick(read)], [(false, false, true), (false, false, false)]);
}

pub fn pad_reconnects() {
    let mut desk = Desk::new();
    let read = |cx: &mut Context| {
        (cx.input().held("jump"), cx.input().stick().y, cx.notices().pad_unplugged, cx.input().device())
    };
    for (pad, family) in [(0, Device::PlayStation), (0, Device::PlayStation), (5, Device::Nintendo)] {
        desk.devices.plug(pad, family);
        desk.devices.set(InputDevice::Pad(pad), "PadSouth", true);
        desk.devices.set_stick(InputDevice::Pad(pad), Side::Left, vec2(0.0, 1.0));
        assert_eq!(desk.tick(read), (true, 1.0, false, family));
        desk.devices.unplug(pad);
        assert_eq!(desk.tick(read), (false, 0.0, true, Device::Keyboard));
        assert_eq!(desk.tick(read), (false, 0.0, false, Device::Keyboard));
    }
    desk.devices.plug(9, Device::Xbox);
    desk.devices.set_stick(InputDevice::Pad(9), Side::Left, vec2(f32::NAN, f32::INFINITY));
    desk.devices.unplug(9);
    assert_eq!(desk.tick(read), (false, 0.0, false, Device::Keyboard), "a device that nobody used pauses nothing");

    let mut play = crate::rooms::Play::of(start_game(game_assets(), &[("room", "gym")]));
    play.devices.set(InputDevice::Pad(0), "PadRight", true);
    play.hold(&[], 5);
    assert_eq!(play.read("screen"), "play");
    play.devices.unplug(0);
    play.hold(&[], 2);
    assert_eq!(play.read("screen"), "pause");
}

#[test]
fn a_keyboard_that_poses_as_a_pad_steals_no_slot() {
    let mut desk = Desk::new();
    desk.devices.plug(3, Device::Xbox);
    for stick in [vec2(-1.0, 0.0), vec2(-1.0, -1.0)] {
        desk.devices.set_stick(InputDevice::Pad(3), Side::Left, stick);
    }
    desk.devices.set(InputDevice::Pad(3), "PadLeftTrigger", true);
    let read =
        |cx: &mut Context| ((0..4).any(|slot| cx.input_of(slot).held("up")), cx.input().stick(), cx.input().device());
    assert_eq!(desk.tick(read), (false, Vec2::ZERO, Device::Keyboard));
    assert_eq!(desk.tap("PadWest"), "fire", "the real pad is the first player's");
    assert_eq!(desk.tick(read), (false, Vec2::ZERO, Device::Xbox));
}

#[test]
fn rumble_goes_to_the_pad_in_use() {
    let mut desk = Desk::new();
    for (control, felt) in [("PadWest", vec![(0, 0.8)]), ("KeyX", Vec::new())] {
        desk.tap(control);
        desk.tick(|cx| [0.3, 0.8, 0.5].into_iter().try_for_each(|strength| cx.rumble(0, strength, 0.2))).unwrap();
        desk.devices.rumble(&desk.rig.output.rumbles);
        assert_eq!(desk.devices.take_rumbles().iter().map(|(pad, it)| (*pad, it.strength)).collect::<Vec<_>>(), felt);
    }
    assert_says(desk.tick(|cx| cx.rumble(4, 1.0, 1.0)).unwrap_err().message(), &["rumble: player is 4"]);
}

pub fn every_binding_has_a_prompt() {
    let mut desk = Desk { rig: Rig::on(game_assets()), devices: Devices::default() };
    let actions: Vec<_> = game_assets().bindings.actions().map(str::to_owned).collect();
    for device in [Device::Xbox, Device::PlayStation, Device::Nintendo, Device::Keyboard] {
        desk.devices.plug(0, device);
        desk.tap(if device.is_pad() { "PadLeftThumb" } else { "F9" });
        for action in &actions {
            let Prompt { control, label, .. } = desk.prompt(action);
            assert!(controls::index(&control).is_some() && label != "?", "{action} has no prompt on {device:?}");
            assert_eq!(controls::is_pad(&control), device.is_pad(), "{action} on {device:?}");
        }
        let labels = desk.tick(move |cx| {
            let names = controls::names().filter(|name| controls::is_pad(name) == device.is_pad());
            names.map(|name| cx.input().label(name)).collect::<Vec<_>>()
        });
        assert_eq!(BTreeSet::from_iter(&labels).len(), labels.len(), "no two controls look alike");
        assert!(labels.iter().all(|label| !label.is_empty() && label != "?" && label.is_ascii()), "{labels:?}");
    }

    let mut desk = Desk::new();
    for (family, label) in [(Device::Xbox, "X"), (Device::PlayStation, "Square"), (Device::Nintendo, "Y")] {
        desk.devices.plug(0, family);
        desk.tap("PadSouth");
        let prompt = desk.prompt("fire");
        assert_eq!((&*prompt.control, &*prompt.label), ("PadWest", label));
    }
    desk.rebind("use", "KeyQ");
    assert_eq!(desk.tap("KeyQ"), "use");
    for (typed, label) in [('a', "A"), ('é', "É"), ('ß', "ß"), ('ÿ', "ÿ"), ('й', "Q"), ('a', "A")] {
        desk.devices.layout.learn("KeyQ", typed);
        assert_eq!(desk.prompt("use").label, label);
    }
    assert_eq!(desk.tick(|cx| cx.input().prompt("use").label), "Q", "a tick must not depend on the layout");
}

#[test]
fn rebinding_settles_conflicts_and_can_be_undone() {
    let mut desk = Desk::new();
    desk.devices.set(InputDevice::Keyboard, "KeyQ", true);
    let captured = desk.tick(|cx| cx.pressed_control().map(|control| cx.rebind("jump", &control).unwrap()));
    assert_eq!(captured, Some(Rebound::Done));
    assert_eq!(desk.tick(|cx| (cx.input().held("jump"), cx.pressed_control())), (false, None), "it is still down");
    desk.devices.set(InputDevice::Keyboard, "KeyQ", false);
    assert_eq!(["KeyQ", "KeyZ", "Space", "PadSouth"].map(|it| desk.tap(it)), ["jump", "", "confirm", "jump confirm"]);

    assert_eq!(desk.rebind("jump", "KeyX"), Rebound::TakenFrom("fire".to_owned()));
    assert_eq!(desk.rebind("jump", "PadNorth"), Rebound::SwappedWith("use".to_owned()));
    desk.rig.reload();
    assert_eq!(
        ["KeyX", "KeyJ", "PadNorth", "PadSouth"].map(|it| desk.tap(it)),
        ["jump", "fire", "jump", "use confirm"]
    );
    for (action, control) in [("jump", "Escape"), ("confirm", "KeyP"), ("down", "PadSouth"), ("use", "PadSelect")] {
        assert_eq!(desk.rebind(action, control), Rebound::Refused, "{action} {control}");
    }
    assert_says(desk.tick(|cx| cx.rebind("jmup", "KeyP")).unwrap_err().message(), &["rebind: ", "`jump`"]);
    assert_says(desk.tick(|cx| cx.rebind("jump", "P")).unwrap_err().message(), &["rebind: ", "`KeyP`"]);

    desk.tick(|cx| cx.reset_bindings());
    assert_eq!(desk.rig.sim.bindings(), &*desk.rig.sim.environment().assets.bindings);
    assert!(desk.rig.sim.saves().settings.is_empty());
}

#[test]
fn no_rebinding_locks_the_player_out_of_the_menus() {
    let check = |desk: &mut Desk| {
        let ways = [("ArrowUp", "up"), ("PadDown", "down"), ("Enter", "confirm"), ("PadStart", "pause")];
        ways.into_iter().for_each(|(control, action)| assert_eq!(desk.tap(control), action));
        assert_eq!(desk.tap("Escape"), "pause cancel");
        for (control, action) in [("PadSouth", "confirm"), ("PadEast", "cancel")] {
            let pressed = desk.tap(control);
            assert!(pressed.ends_with(action) && !["up", "down", "map", "pause"].iter().any(|it| pressed.contains(it)));
        }
        let bindings = desk.rig.sim.bindings();
        let has = |action, pad| bindings.controls(0, action).iter().any(|control| controls::is_pad(control) == pad);
        assert!(bindings.actions().all(|action| has(action, false) && has(action, true)), "{bindings:?}");
    };
    let (mut desk, mut rng, folder) = (Desk::new(), fastrand::Rng::with_seed(3), tempfile::tempdir().unwrap());
    let actions = ["up", "down", "jump", "fire", "use", "map", "pause", "confirm", "cancel"];
    let names: Vec<_> = controls::names().filter(|name| BINDINGS.contains(&format!("\"{name}\""))).collect();
    let (store, _) = SaveStore::open(folder.path());
    for _ in 0..600 {
        desk.rebind(rng.choice(actions).unwrap(), rng.choice(&names).unwrap());
        store.write(std::mem::take(&mut desk.rig.output.saves));
        check(&mut desk);
        let play = |control: &str| {
            desk.rig.sim.bindings().bound_to(control).filter(|it| it.0 == 0 && actions[..7].contains(&it.1)).count()
        };
        assert!(names.iter().all(|control| play(control) <= 1), "a control has two actions in play");
    }
    drop(store);
    let reopened =
        |desk: &Desk| Rig::with_saves(desk.rig.sim.environment().assets.clone(), SaveStore::open(folder.path()).1);
    assert_eq!(reopened(&desk).sim.bindings(), desk.rig.sim.bindings());

    let by_hand =
        "bind.confirm = [\"F1\"]\nbind.pause = []\nbind.up = [\"PadSouth\", \"Enter\"]\nbind.jump = [\"PadDown\"]";
    std::fs::write(folder.path().join("settings.toml"), by_hand).unwrap();
    desk.rig = reopened(&desk);
    check(&mut desk);
}

/// Its state is all that it has been told.
#[derive(Serialize, Deserialize)]
struct Diarist(String);

impl Game for Diarist {
    const NAME: &str = "Diarist";
    type Tuning = ();

    fn start(cx: &mut Context, _: &()) -> Result<Diarist> {
        Ok(Diarist(format!("{:?}", (cx.slot::<u8>("old"), cx.setting::<f32>("music"), cx.input().controls("up")))))
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        let told =
            (cx.pointer(), cx.notices(), cx.input().device(), cx.pressed_control(), cx.setting::<bool>("fullscreen"));
        self.0 += &format!("{told:?} {:?} {}\n", cx.input().action("up"), cx.input().prompt("up").label);
        Ok(())
    }

    fn draw(&self, _: &mut Canvas, _: &()) -> Result {
        Ok(())
    }
}

#[test]
fn a_replay_holds_all_that_a_tick_can_see() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "music = 0.3\nbind.up = [\"KeyQ\"]").unwrap();
    let mut start_conditions =
        StartConditions { saves: SaveStore::open(folder.path()).1, ..StartConditions::default() };
    start_conditions.saves.slots.insert("old".to_owned(), Slot::Previous([7].into()));
    let plugin = Plugin::linked::<Diarist>();
    let mut sim =
        Sim::start(&plugin, Environment::new(&plugin, start_conditions.clone(), Default::default()).unwrap()).unwrap();
    sim.layout.learn("KeyQ", 'a');
    let mut replay = Replay {
        game: "Diarist".to_owned(),
        start_conditions,
        actions: sim.environment().actions.clone(),
        ..Replay::default()
    };
    let events: [fn(&mut Devices); 8] = [
        |it| it.point(Some(vec2(12.5, 7.0))),
        |it| it.set(InputDevice::Keyboard, "MouseLeft", true),
        |it| it.scroll(-1.5),
        |it| it.set(InputDevice::Keyboard, "KeyQ", true),
        |it| it.lose_focus(),
        |it| it.set(InputDevice::Pad(0), "PadUp", true),
        |it| it.unplug(0),
        |it| it.fail_save(SaveFailure::DiskFull),
    ];
    let mut devices = Devices::default();
    for tick in 0..30 * events.len() {
        events.iter().skip(tick / 30).take((tick % 30 == 0).into()).for_each(|event| event(&mut devices));
        if tick == 100 {
            let (key, value) = ("fullscreen".to_owned(), hotsplice_api::tuning::Value::Flag(true));
            sim.change_setting(&key, value.clone());
            replay.setting_changes.insert(sim.tick(), [(key, Some(value))].into());
        }
        let input = devices.next_frame(&sim);
        replay.input.push(input, 1);
        sim.step(&input).unwrap();
        sim.draw(1.0, &mut sim.empty_frame()).unwrap();
    }
    let diary: String = hotsplice_api::codec::decode(&sim.state().unwrap()).unwrap();
    let once = [
        "Previous(7), Some(0.3)",
        "moved: true",
        " clicked: true",
        "wheel: -1",
        "focus_lost: true",
        "unplugged: true",
        "DiskFull",
    ];
    once.into_iter().for_each(|part| assert_eq!(diary.matches(part).count(), 1, "{part}"));
    assert_says(&diary, &["x: 12.0, y: 7.0", "Some(true)", "Xbox", "pressed: false, released: false, repeated: true"]);

    replay.write(&folder.path().join("run")).unwrap();
    let mut playback =
        Playback::new(Replay::read(&folder.path().join("run")).unwrap(), &plugin, Default::default()).unwrap();
    while !playback.is_over() {
        playback.step(None).unwrap();
    }
    assert_eq!(playback.sim.hash(), sim.hash());
}
