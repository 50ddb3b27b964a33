//! Details of the host and kit that a small slip would change, and that no promise's own test would notice.

use hotsplice_api::prelude::*;
use hotsplice_api::{codec, tuning::Tuned};
use hotsplice_assets::tuning::Tuning;
use hotsplice_assets::{Assets, File};
use hotsplice_audio::Mixer;
use hotsplice_input::{Devices, InputDevice, InputFrame, InputLog, Side};
use hotsplice_kit::{Entities, Entity, Forgiveness, Mover, PausePolicy, Request, Requests};
use hotsplice_reload::Session;
use hotsplice_render::Renderer;
use hotsplice_tests::*;
use serde_json::json;
use std::sync::Arc;

const BOX: Rect = rect(0.0, 0.0, 8.0, 8.0);

fn holding(bits: u64) -> InputFrame {
    let mut input = InputFrame::default();
    input.players[0].held = bits;
    input
}

#[test]
fn a_second_press_starts_the_repeat_delay_again() {
    let mut rig = Rig::default();
    let bit = rig.sim.environment().actions.bit("down").unwrap();
    // Two taps in two ticks leave no tick in which the action is not held.
    let repeats = (0..30).filter(|tick| {
        rig.input = holding(bit);
        rig.input.players[0].pressed = if *tick < 2 { bit } else { 0 };
        rig.tick(|cx| Ok(cx.input().repeated("down")))
    });
    assert_eq!(repeats.collect::<Vec<_>>(), [0, 1, 22, 28]);
}

#[test]
fn an_unplugged_pad_comes_back_with_its_stick_at_rest() {
    let (rig, mut devices) = (Rig::default(), Devices::default());
    devices.set(InputDevice::Pad(0), "PadSouth", true);
    devices.set_stick(InputDevice::Pad(0), Side::Left, vec2(1.0, 0.0));
    assert_eq!(devices.next_frame(&rig.sim).stick(0, Side::Left), vec2(1.0, 0.0));
    devices.unplug(0);
    devices.set(InputDevice::Pad(0), "PadSouth", true);
    assert_eq!(devices.next_frame(&rig.sim).stick(0, Side::Left), Vec2::ZERO);
}

#[test]
fn going_back_undoes_a_rebinding() {
    let mut rig = Rig::default();
    let (before, bindings) = (rig.sim.snapshot().unwrap(), rig.sim.bindings().clone());
    rig.tick(|cx| cx.rebind("left", "KeyQ"));
    assert_ne!(*rig.sim.bindings(), bindings);
    rig.sim.restore(&before).unwrap();
    assert_eq!(*rig.sim.bindings(), bindings);
}

#[test]
fn a_log_that_is_cut_at_a_change_forgets_that_change() {
    let mut log = InputLog::default();
    log.push(holding(1), 5);
    let before = log.clone();
    log.push(holding(2), 5);
    log.truncate(5);
    assert_eq!((log.at(5), log), (holding(1), before));
}

#[test]
fn a_tuning_range_holds_both_its_ends() {
    tuning! {
        struct All { one: One }
        struct One { value: f32 = 1..=9 }
    }
    let read = |value: f32| {
        let files = [("tuning/one.toml".to_owned(), File::new(format!("value = {value}").into_bytes()))];
        let tuning = Tuning::default().reread(&All::schema(), &Assets::new(files.into())).ok()?;
        Some(All::read(&hotsplice_api::tuning::Value::Table(tuning.values)).one.value)
    };
    assert_eq!([0.99, 1.0, 9.0, 9.01].map(read), [None, Some(1.0), Some(9.0), None]);
}

#[test]
fn a_map_follows_an_edit_of_its_tileset() {
    let map = br#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="a.tsx"/></map>"#;
    let mut rig = Rig::with_assets(&[("a.tmx", map), ("a.tsx", br#"<tileset name="old"/>"#)]);
    rig.save_files(&[("a.tsx", br#"<tileset name="new"/>"#)]);
    assert_eq!(rig.tick(|cx| cx.map("a.tmx")).tilesets[0].name, "new");
}

#[test]
fn bytes_after_a_value_are_an_error() {
    assert_says(&codec::decode::<u8>(&[1, 2]).unwrap_err().to_string(), &["data follows"]);
}

#[test]
fn a_change_of_gravity_wakes_what_is_asleep() {
    let mut rig = Rig::default();
    let body = rig.block(BOX, BodySettings::DYNAMIC);
    rig.settle(300);
    rig.tick(|cx| cx.set_gravity(vec2(0.0, 100.0)));
    rig.settle(60);
    assert_near(rig.body(body).velocity.y, 100.0, 1.0);
}

#[test]
fn the_hash_covers_a_speed_that_has_moved_nothing_yet() {
    let mut rig = Rig::default();
    let body = rig.block(BOX, BodySettings::DYNAMIC);
    let before = rig.sim.hash().unwrap();
    rig.tick(move |cx| cx.push_body(body, Vec2::ONE));
    assert_ne!(rig.sim.hash().unwrap(), before);
}

#[test]
fn a_light_outside_the_view_shines_into_it() {
    let list = Rig::default().draw(|canvas| {
        [30.0, 10.0].into_iter().for_each(|radius| canvas.light(Light::point(vec2(-20.0, 20.0), radius, Color::WHITE)));
    });
    assert_eq!(list.main.lights.iter().map(|light| light.radius).collect::<Vec<_>>(), [30.0]);
}

#[test]
fn only_solid_fixed_bodies_cast_shadows() {
    let fixed = BodySettings::FIXED;
    let kinds =
        [fixed, BodySettings { one_way: true, ..fixed }, BodySettings { sensor: true, ..fixed }, BodySettings::DYNAMIC];
    let casts = kinds.map(|settings| {
        let mut rig = Rig::default();
        rig.block(BOX, settings);
        let list = rig.draw(|canvas| {
            canvas.look(Look { shadow_mask: u32::MAX, ..Look::default() });
            canvas.light(Light::point(vec2(20.0, 20.0), 30.0, Color::WHITE));
        });
        !list.main.occluders.is_empty()
    });
    assert_eq!(casts, [true, false, false, false]);
}

#[test]
fn a_frame_larger_than_its_image_shows_no_neighbour_in_the_atlas() {
    let [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|color| png(8, 8, |_, _| color));
    let list = Rig::with_assets(&[("red.png", &red), ("blue.png", &blue)]).draw(|canvas| {
        let mut stale = canvas.image("red.png");
        stale.source = [0, 0, 32, 32];
        canvas.sprite(stale, vec2(4.0, 4.0));
        canvas.sprite(canvas.image("blue.png"), vec2(40.0, 40.0));
    });
    let picture = Renderer::headless().unwrap().capture(&list).unwrap();
    assert_eq!(picture.pixels().filter(|pixel| pixel.0 == [255, 0, 0, 255]).count(), 64);
}

#[test]
fn losses_of_the_device_that_lie_far_apart_do_not_add_up() {
    let (list, mut renderer) = (Rig::default().draw(|_| {}), Renderer::headless().unwrap());
    renderer.quality = hotsplice_render::Quality::Low;
    for loss in 1..=9 {
        renderer.gpu().device.destroy();
        renderer.capture(&list).unwrap();
        (0..if loss == 8 { 300 } else { 0 }).for_each(|_| renderer.draw(&list, 1.0).unwrap());
    }
}

fn tone(rate: u32) -> Vec<u8> {
    std::fs::read(root().join(format!("tests/fixtures/sounds/tone-{rate}.ogg"))).unwrap()
}

/// Runs a tick, and gives what is heard in the next tenth of a second.
fn hear(rig: &mut Rig, mixer: &mut Mixer, tick: impl FnOnce(&mut Context) -> Result + 'static) -> Vec<[f32; 2]> {
    rig.tick(tick);
    mixer.play(&rig.output.sounds, &rig.sim.environment().assets);
    mixer.mix(4800)
}

fn playing(mixer: &Mixer) -> Vec<u64> {
    mixer.voice_list().iter().filter(|voice| !voice.stopping).map(|voice| voice.id).collect()
}

#[test]
fn a_silent_sound_ducks_nothing() {
    let heard = |duck| {
        hear(&mut Rig::with_assets(&[("a.ogg", &tone(8000))]), &mut Mixer::default(), move |cx| {
            cx.keep_playing("a.ogg", 0, Sound { bus: Bus::Music, ..Sound::default() })?;
            cx.keep_playing("a.ogg", 1, Sound { volume: 0.0, duck, ..Sound::default() })
        })
    };
    assert!(heard(0.0).iter().any(|frame| frame[0] != 0.0) && heard(1.0) == heard(0.0));
}

#[test]
fn a_loop_starts_again_when_its_file_is_edited() {
    let (mut rig, mut mixer) = (Rig::with_assets(&[("a.ogg", &tone(8000))]), Mixer::default());
    let voices = [8000, 8000, 22_050].map(|rate| {
        rig.save_files(&[("a.ogg", &tone(rate))]);
        hear(&mut rig, &mut mixer, |cx| cx.keep_playing("a.ogg", 0, Sound::default()));
        playing(&mixer)
    });
    assert_eq!(voices, [[1], [1], [2]]);
}

#[test]
fn loops_of_one_priority_do_not_take_turns_at_the_voice_limit() {
    let (mut rig, mut mixer) = (Rig::with_assets(&[("a.ogg", &tone(8000))]), Mixer::default());
    for _ in 0..2 {
        hear(&mut rig, &mut mixer, |cx| (0..65).try_for_each(|key| cx.keep_playing("a.ogg", key, Sound::default())));
        assert_eq!(playing(&mixer), Vec::from_iter(1..=64));
    }
}

/// Counts the ticks in which `left` is held.
#[derive(Serialize, Deserialize)]
struct Tally {
    count: u32,
}

impl Game for Tally {
    const NAME: &str = "Tally";
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> Result<Tally> {
        Ok(Tally { count: 0 })
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        self.count += u32::from(cx.input().held("left"));
        Ok(())
    }

    fn draw(&self, _: &mut Canvas, _: &()) -> Result {
        Ok(())
    }
}

fn play(session: &mut Session, left: bool, ticks: u32) {
    let input = holding(if left { session.sim().environment().actions.bit("left").unwrap() } else { 0 });
    (0..ticks).for_each(|_| drop(session.step(&input).unwrap()));
}

#[test]
fn an_edit_that_was_rewound_is_in_no_replay() {
    // Once the edit is in the history, and once it is made in the past and never played on from.
    for plays_on in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let mut session = session::<Tally>(folder.path());
        play(&mut session, true, 10);
        session.seek(8).unwrap();
        session.set_state("count", &json!(500)).unwrap();
        play(&mut session, true, plays_on.into());
        session.seek(3).unwrap();
        play(&mut session, true, 10);
        assert_eq!(session.replay().unwrap().edits, Default::default(), "{plays_on}");
    }
}

#[test]
fn the_journal_follows_a_rewind_that_plays_on_with_the_same_input() {
    let before = tempfile::tempdir().unwrap();
    let mut session = session::<Tally>(before.path());
    play(&mut session, false, 10);
    play(&mut session, true, 5);
    session.seek(5).unwrap();
    play(&mut session, true, 10);
    assert_eq!(recovered::<Tally>(before.path(), Arc::default()).unwrap().hash(), session.hash());
}

#[test]
fn the_children_of_a_persistent_entity_leave_the_room_with_it() {
    let mut all = Entities::default();
    let [kept, left] = [true, false].map(|persistent| {
        let mut parent = Entity::new(Vec2::ZERO, ());
        parent.persistent = persistent;
        let parent = all.spawn(parent);
        all.attach(parent, "child", Entity::new(Vec2::ZERO, ())).unwrap()
    });
    Rig::default().with(&mut all, |cx, all| all.leave_room(cx));
    assert!(all.get(kept).is_some() && all.get(left).is_none());
}

#[test]
fn a_request_that_waits_stays_ahead_of_later_ones() {
    #[derive(Debug, PartialEq)]
    struct Numbered(u8);
    impl Request for Numbered {
        fn pause_policy(&self) -> PausePolicy {
            if self.0 == 2 { PausePolicy::RunsUnderMenu } else { PausePolicy::WaitsForPlay }
        }
    }
    let mut queue = Requests::default();
    [1, 2].into_iter().for_each(|number| queue.push(Numbered(number)));
    let queue_another = |queue: &mut Requests<Numbered>, _| {
        queue.push(Numbered(3));
        Ok(())
    };
    Requests::run(&mut queue, |queue| queue, true, queue_another).unwrap();
    assert_eq!(queue.waiting(), [Numbered(1), Numbered(3)]);
}

#[test]
fn a_mover_is_never_nudged_round_a_ceiling_against_its_own_way() {
    // The ceiling covers its right 2 px, so the way round is to the left.
    let bumped = [0.0, -6.0, 6.0].map(|speed| {
        let mut rig = Rig::default();
        rig.block(rect(3.0, -22.0, 50.0, 10.0), BodySettings::FIXED);
        rig.tick(move |cx| {
            let (mut mover, mut forgiveness) =
                (Mover::new(cx, Vec2::ZERO, vec2(10.0, 10.0), 2, 1)?, Forgiveness::default());
            (mover.velocity, forgiveness.ceiling_px) = (vec2(speed, -300.0), 5);
            Ok(mover.step(cx, TICK_SECS, forgiveness)?.bumped)
        })
    });
    assert_eq!(bumped, [false, false, true]);
}
