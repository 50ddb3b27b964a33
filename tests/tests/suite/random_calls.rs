//! The whole API in random order, with stale ids and extreme numbers. What it draws is rendered, and what it plays is
//! mixed. `HOTSPLICE_SEEDS=0..5000` tries more seeds, and `HOTSPLICE_TRACE=1` prints each call before it is made.

use crate::dice::Dice;
use hotsplice_api::prelude::*;
use hotsplice_assets::Assets;
use hotsplice_audio::Mixer;
use hotsplice_input::{Devices, InputDevice};
use hotsplice_render::{Quality, Renderer};
use hotsplice_tests::*;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::{cell::RefCell, collections::BTreeSet, ops::Range, rc::Rc, time::Duration};

const SEEDS: Range<u64> = 0..60;
const TICKS: u32 = 60;
/// Set in the process that makes the calls.
const WORKER: &str = "HOTSPLICE_SEEDS_WORKER";

/// A chain of methods, by name, and a function that makes it with random arguments and prints the answer.
type Call<F> = (&'static [&'static str], F);
type TickCall = Call<fn(&mut Context, &Dice) -> String>;
type DrawCall = Call<fn(&mut Canvas, &Dice) -> String>;
type WatchCall = Call<fn(&mut Readouts, &Dice) -> String>;

/// The names come from the very tokens that are called, so the record of what was reached cannot be wrong.
/// A closure cannot be printed, and so follows the other arguments after a semicolon.
macro_rules! calls {
    ($d:ident; $($($name:ident $(::<$type:ty>)? ($($argument:expr),* $(; $closure:expr)?)).+,)+) => {
        &[$((&[$(stringify!($name)),+], |on, $d| {
            $d.trace(&format_args!("\n{}", stringify!($($name).+)));
            format!("{:?}", on$(.$name$(::<$type>)?($($d.traced($argument)),* $(, $closure)?))+)
        })),+]
    };
}

const PHYSICS: &[TickCall] = calls! { d;
    set_gravity(d.vector(900.0)),
    step_physics(d.number(0.0..0.03, 0.0..0.25)),
    add_body(d.vector(60.0), d.shape(&d.points()), d.settings()),
    add_body(d.vector(60.0), d.shape(&d.points()), d.settings()),
    remove_body(d.body()),
    set_body_settings(d.body(), d.settings()),
    reshape_body(d.body(), d.shape(&d.points())),
    move_body(d.body(), d.motion()),
    move_body(d.body(), d.motion()),
    push_body(d.body(), d.vector(500.0)),
    push_body_at(d.body(), d.vector(500.0), d.vector(60.0)),
    spin_body(d.body(), d.signed(500.0)),
    turn_body(d.body(), d.signed(4.0), d.either(0.0, d.number(-9.0..9.0, -1e4..1e4))),
    add_joint(d.body(), d.body(), d.joint()),
    set_joint(d.joint_id(), d.joint()),
    remove_joint(d.joint_id()),
    body(d.body()),
    body_settings(d.body()),
    physics_stats(),
    cast_ray(d.vector(60.0), d.vector(200.0), d.filter()),
    cast_shape(d.shape(&d.points()), d.vector(60.0), d.vector(200.0), d.filter()),
    overlaps(d.shape(&d.points()), d.vector(60.0), d.filter()),
    contacts_of(d.body()),
    contacts(),
};

const OTHERS: &[TickCall] = calls! { d;
    seed(),
    start_value(&d.word(&["room"])),
    progress::<u32>(),
    quit(),
    input().action(&d.action()),
    input().held(&d.action()),
    input().pressed(&d.action()),
    input_of(d.player()).repeated(&d.action()),
    input_of(d.player()).axis(&d.action(), &d.action()),
    input_of(d.player()).stick(),
    input_of(d.player()).right_stick(),
    input_of(d.player()).left_trigger(),
    input_of(d.player()).right_trigger(),
    input_of(d.player()).device(),
    input_of(d.player()).controls(&d.action()),
    input_of(d.player()).label(&d.control()),
    input_of(d.player()).prompt(&d.action()),
    rumble(d.player(), d.fraction(), d.number(0.0..1.0, 0.0..5.0)),
    pointer(),
    notices(),
    pressed_control(),
    rebind(&d.action(), &d.control()),
    reset_bindings(),
    pressed_control_of(d.player()),
    rebind_of(d.player(), &d.action(), &d.control()),
    reset_bindings_of(d.player()),
    set_player_count(d.player()),
    is_online(),
    local_player(),
    local_state::<u32>(),
    set_local_state(&d.count()),
    send_message(&d.count()),
    withhold_input(),
    host_online(),
    join_online(),
    leave_online(),
    input_of(d.player()).is_connected(),
    input_of(d.player()).message::<String>(),
    touches(),
    text_input(d.area()),
    view(),
    font(&d.path("font.ttf"), 12.0),
    revision(&d.path("room.tmx")),
    list_assets(&d.word(&["tuning", "/"])),
    read_bytes(&d.path("tiles.png")),
    read_text(&d.path("room.tmx")),
    slice(&d.path("blink.json"), &d.word(&["blink"]), ClipAt::Frame(d.count()), &d.word(&["origin"])),
    map(&d.path("room.tmx")),
    world(&d.path("all.world")),
    image(&d.path("tiles.png")),
    clip(&d.path("blink.json"), &d.word(&["blink"])),
    frame(&d.path("blink.json"), &d.word(&["blink"]), d.either(ClipAt::Secs(d.signed(2.0)), ClipAt::Frame(d.count()))),
    measure_text(&d.word(&["Two words"]), d.text_style()),
    split_at_line_breaks(&d.word(&["Two words", "二つの言葉。"])),
    languages(),
    language(),
    message_ids(),
    translate(&d.word(&["lives"]), &[("count", d.signed(9.0).into())]),
    translate_to(&d.word(&["de-AT"]), &d.word(&["lives"]), &[(&*d.word(&["count"]), "few".into())]),
    save(&d.slot(), &d.word(&["a save"])),
    slot::<String>(&d.slot()),
    load::<String>(&d.slot()),
    slots(),
    delete_save(&d.slot()),
    set_setting(&d.slot(), d.signed(1.0)),
    set_setting(&d.slot(), d.word(&["a setting"])),
    set_setting(&d.slot(), d.either(true, false)),
    setting::<f32>(&d.slot()),
    play(&d.path("tone.wav")),
    play_with(&d.path("tone.wav"), d.sound()),
    keep_playing(&d.path("tone.wav"), u64::from(d.count()), d.sound()),
    mix(d.bus(), Mix { volume: d.fraction(), muffle: d.fraction(), ..Mix::default() }),
    stop_sounds(d.bus()),
};

const DRAWS: &[DrawCall] = calls! { d;
    blend(),
    between(Vec2::ZERO, Vec2::ONE),
    pose(d.body()),
    camera(d.camera()),
    depth(d.any(9.0)),
    viewport(d.area(); draw_a_few(d)),
    render_to(d.target(); draw_a_few(d)),
    clipped(d.area(); draw_a_few(d)),
    cursor(MouseCursor { frame: d.frame(), ..MouseCursor::default() }),
    mesh(d.frame(), &[(); 3].map(|()| MeshVertex::new(d.place(), d.place())), &[0, 1, d.count()], d.paint()),
    polygon(&d.points(), d.paint()),
    path(&d.points(), d.any(4.0), d.paint()),
    colored_text(&[(&d.word(&["One"]), Color::BLACK), (&d.word(&["Żółć"]), Color::WHITE)], d.place(), d.text_style()),
    effect_with(&d.path("flat.wgsl"), d.area(), &[(&d.word(&["a"]), d.any(1.0).into())]),
    post_effect(&d.path("flat.wgsl"), &[(&d.word(&["a"]), d.frame().into())]),
    look(d.look()),
    layer(d.layer()),
    light(d.light()),
    sprite(d.frame(), d.place()),
    sprite_with(d.frame(), d.place(), d.style()),
    nine_slice(d.frame(), d.area(), d.count() as u16, d.paint()),
    rect(d.area(), d.paint()),
    circle(d.place(), d.any(9.0), d.paint()),
    ring(d.place(), d.any(9.0), d.any(2.0), d.paint()),
    line(d.place(), d.place(), d.any(2.0), d.paint()),
    text(&d.word(&["Two words"]), d.place(), d.text_style()),
    map_layer(&d.path("room.tmx"), d.count(), d.place(), d.any(9.0)),
    effect(&d.path("flat.wgsl"), d.area(), [(); 8].map(|()| d.any(1.0))),
    hitbox(d.area()),
};

/// Fills a pass or a clip.
fn draw_a_few(dice: &Dice) -> impl FnOnce(&mut Canvas) -> Result {
    |canvas| {
        (0..3).for_each(|_| _ = dice.pick(DRAWS).1(canvas, dice));
        Ok(())
    }
}

const WATCHES: &[WatchCall] = calls! { d;
    number(&d.word(&["x"]), d.any(9.0)),
    count(&d.word(&["x"]), d.either(i64::MIN, 1)),
    flag(&d.word(&["x"]), true),
    text(&d.word(&["x"]), &d.word(&["idle"])),
    trail(d.place()),
};

/// Makes random calls, and judges the answers.
pub struct Caller {
    dice: Dice,
    /// Each as `OWNER::method`, once it has been accepted.
    accepted: RefCell<BTreeSet<String>>,
}

impl Caller {
    fn call<F: Copy>(&self, owner: &str, calls: &[Call<F>], make: impl FnOnce(F, &Dice) -> String) {
        let (names, call) = self.dice.pick(calls);
        let (answer, name) = (make(call, &self.dice), names[names.len() - 1]);
        self.dice.trace(&format_args!("-> {answer}"));
        if answer.starts_with("Err(") {
            let called = if name == "pose" { "body" } else { name.trim_end_matches("_of") };
            assert!(
                answer.contains(&format!(": {called}: ")) || answer.contains(&format!(": {name}: ")),
                "`{name}` was refused without its name: {answer}"
            );
            return;
        }
        let mut words = answer.split(|letter: char| !letter.is_alphabetic());
        assert!(!words.any(|word| word == "NaN" || word == "inf"), "`{name}` answered {answer}");
        self.dice.keep_id(&answer);
        self.accepted.borrow_mut().extend(names.iter().map(|name| format!("{owner}::{name}")));
    }
}

fn sample_assets() -> Arc<Assets> {
    Arc::new(Assets::new(hotsplice_assets::files::read_folder(&root().join("tests/fixtures/assets")).unwrap()))
}

/// One run. Gives the methods of `Context`, `Canvas` and `Readouts` that were accepted in it.
pub fn call_at_random(seed: u64, mut renderer: Option<&mut Renderer>) -> BTreeSet<String> {
    let caller = Rc::new(Caller { dice: Dice::new(seed), accepted: Default::default() });
    let (mut rig, mut mixer, mut devices) = (Rig::on(sample_assets()), Mixer::default(), Devices::default());
    assert!(rig.sim.environment().problems().is_empty() && rig.sim.environment().assets.sheet("blink.json").is_some());
    let (dice, mut earlier) = (&caller.dice, rig.sim.snapshot().unwrap());
    for _ in 0..TICKS {
        devices.set(
            dice.either(InputDevice::Keyboard, InputDevice::Pad(0)),
            dice.pick(&["KeyA", "PadSouth"]),
            dice.one_in(2),
        );
        rig.input = devices.next_frame(&rig.sim);
        let it = caller.clone();
        rig.tick(move |cx| {
            (0..12).for_each(|_| it.call("Context", PHYSICS, |call, dice| call(cx, dice)));
            (0..3).for_each(|_| it.call("Context", OTHERS, |call, dice| call(cx, dice)));
            it.dice.trace(&"\nthe tick's own step");
            cx.step_physics(TICK_SECS)
        });
        mixer.play(&rig.output.sounds, &rig.sim.environment().assets);
        assert!(mixer.mix(256).as_flattened().iter().all(|sample| sample.abs() <= 1.0), "a sample is out of range");

        let it = caller.clone();
        rig.watch(move |out| it.call("Readouts", WATCHES, |call, dice| call(out, dice)));
        if dice.one_in(6) {
            let it = caller.clone();
            let frame = rig.try_draw(dice.pick(&[0.0, 0.4, 1.0]), move |canvas| {
                (0..12).for_each(|_| it.call("Canvas", DRAWS, |call, dice| call(canvas, dice)));
                Ok(())
            });
            match (frame, &mut renderer) {
                (Err(fault), _) => assert!(!fault.message.contains("panicked"), "{fault}"),
                (Ok(list), Some(renderer)) => {
                    renderer.quality = dice.either(Quality::Low, Quality::High);
                    renderer.capture(&list).unwrap();
                    let problems = renderer.take_problems();
                    assert!(problems.iter().all(|problem| !problem.starts_with("GPU: ")), "{problems:?}");
                }
                (Ok(_), None) => {}
            }
        }
        if dice.one_in(12) {
            let hash = rig.sim.hash();
            rig.reload();
            assert_eq!(rig.sim.hash(), hash, "a snapshot changed the world");
            earlier = rig.sim.snapshot().unwrap();
        } else if dice.one_in(40) {
            rig.sim.restore(&earlier).unwrap();
        }
    }
    let (it, hash) = (caller.clone(), rig.sim.hash());
    rig.tick_local(move |cx| {
        (0..100).for_each(|_| it.call("Context", it.dice.either(PHYSICS, OTHERS), |call, dice| call(cx, dice)));
        Ok(())
    });
    assert_eq!(rig.sim.hash(), hash, "`tick_local` changed the shared game");
    caller.accepted.take()
}

fn seeds(variable: &str) -> Option<Range<u64>> {
    let text = std::env::var(variable).ok()?;
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    Some(range.unwrap_or_else(|| panic!("{variable} is `{text}`; give a range such as 0..5000")))
}

/// A panic in the host cannot unwind through the boundary, and aborts. So a copy of this process makes the calls.
#[test]
fn random_calls_never_panic_or_hang_the_host() {
    if let Some(seeds) = seeds(WORKER) {
        let mut renderer = Renderer::headless().unwrap();
        return seeds.for_each(|seed| {
            call_at_random(seed, Some(&mut renderer));
            println!("\npassed seed {seed}");
        });
    }
    let (mut left, mut failed) = (seeds("HOTSPLICE_SEEDS").unwrap_or(SEEDS), Vec::new());
    while !left.is_empty() {
        let mut worker = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "random_calls::random_calls_never_panic_or_hang_the_host", "--nocapture"])
            .env(WORKER, format!("{left:?}"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (output, (sender, passed)) = (BufReader::new(worker.stdout.take().unwrap()), mpsc::channel());
        let passes = output.lines().map_while(Result::ok).filter(|line| line.starts_with("passed seed"));
        std::thread::spawn(move || passes.for_each(|_| _ = sender.send(())));
        // A seed takes some hundredths of a second. The limit only tells a hang from a busy machine.
        while passed.recv_timeout(Duration::from_secs(120)).is_ok() {
            left.next();
        }
        _ = (worker.kill(), worker.wait());
        failed.extend(left.next().inspect(|seed| eprintln!("seed {seed} failed or hung")));
    }
    assert!(failed.is_empty(), "these seeds failed or hung: {failed:?}");
}
