//! Entities, state machines, events and animation.

use hotsplice_api::codec;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Animation, Change, Entities, Entity, Events, Listener, Machine, State};
use hotsplice_tests::*;

const EAR: Listener = Listener { at: Vec2::ZERO, earshot_px: 100.0 };

fn with_body(cx: &mut Context, at: Vec2, data: u32) -> Result<Entity<u32>> {
    let mut entity = Entity::new(at, data);
    entity.body = Some(cx.add_body(at, Shape::circle(Vec2::ZERO, 2.0), BodySettings::DYNAMIC)?);
    entity.hum = Some("hum.wav".to_owned());
    Ok(entity)
}

pub fn despawn_is_deferred_and_cascades() {
    let (mut rig, mut all) = (Rig::with_assets(&[("hum.wav", b"")]), Entities::default());
    let [parent, child, grandchild, other] = rig.with(&mut all, |cx, all| {
        let parent = all.spawn(with_body(cx, Vec2::ZERO, 1)?);
        let child = all.attach(parent, "arm", with_body(cx, Vec2::ONE, 2)?).unwrap();
        let ids = [
            parent,
            child,
            all.attach(child, "hand", with_body(cx, Vec2::ONE, 3)?).unwrap(),
            all.spawn(with_body(cx, Vec2::ZERO, 4)?),
        ];
        all.play_hums(cx, EAR).map(|()| ids)
    });
    assert_eq!(rig.output.sounds.requests.len(), 4);
    let visited = all.iter_mut().map(|(_, entity)| (entity.data == 1).then(|| entity.despawn())).count();
    assert_eq!((visited, rig.sim.physics().stats().bodies), (4, 4), "nothing goes in mid-iteration");
    rig.with(&mut all, |cx, all| all.sweep(cx).and_then(|()| all.play_hums(cx, EAR)));
    assert_eq!(
        (rig.sim.physics().stats().bodies, rig.output.sounds.requests.iter().map(|it| it.loop_key).collect()),
        (1, vec![Some(other.0)])
    );

    let newcomer = all.spawn(Entity::new(Vec2::ZERO, 5));
    for stale in [parent, child, grandchild] {
        all.despawn(stale);
        assert!(
            all.get(stale).is_none()
                && all.pose(stale).is_none()
                && all.attach(stale, "x", Entity::new(Vec2::ZERO, 6)).is_none()
        );
    }
    assert_eq!(all.iter().map(|(id, _)| id).collect::<Vec<_>>(), [other, newcomer]);
}

#[test]
fn children_follow_parents() {
    let mut all = Entities::default();
    let body = all.spawn(Entity::new(vec2(100.0, 50.0), "body"));
    let arm = all.attach(body, "arm", Entity::new(vec2(10.0, 0.0), "arm")).unwrap();
    let blade = all.attach(arm, "tool", Entity::new(vec2(0.0, 5.0), "blade")).unwrap();
    assert_eq!(all.pose(blade), Some((vec2(110.0, 55.0), 0.0)));
    let parent = all.get_mut(body).unwrap();
    (parent.position.x, parent.angle) = (200.0, std::f32::consts::FRAC_PI_2);
    assert_near((all.pose(blade).unwrap().0 - vec2(195.0, 60.0)).length(), 0.0, 1e-3);

    let hook = all.attach(arm, "tool", Entity::new(Vec2::ZERO, "hook"));
    assert_eq!((all.child(arm, "tool"), all.pose(hook.unwrap())), (hook, all.pose(arm)));
    assert_eq!(all.iter().map(|(_, entity)| entity.data).collect::<Vec<_>>(), ["body", "arm", "hook"]);
}

#[test]
fn entities_are_found() {
    let mut all = Entities::default();
    assert_eq!(all.by_key("gate"), None);
    let entity =
        |n: u32| Entity::new(vec2(100.0 - 10.0 * n as f32, 0.0), n).with_key(if n % 3 == 1 { "gate" } else { "" });
    let ids: Vec<_> = (0..10).map(|n| all.spawn(entity(n))).collect();
    assert_eq!(all.by_key("gate"), Some(ids[1]), "of several, the oldest");
    all.get_mut(ids[1]).unwrap().despawn();
    all.despawn(ids[4]);
    let carried = all.attach(ids[5], "gate", Entity::new(vec2(1.0, 0.0), 20)).unwrap();
    for all in [codec::decode::<Entities<u32>>(&codec::encode(&all).unwrap()).unwrap(), all] {
        assert_eq!((all.get(ids[3]).unwrap().data, all.by_key("gate"), all.by_key("door")), (3, Some(ids[7]), None));
        assert_eq!(
            all.of_kind(|n| n.is_multiple_of(2).then_some(*n)).map(|(_, n)| n).collect::<Vec<_>>(),
            [0, 2, 6, 8, 20]
        );
        assert_eq!(all.within(rect(35.0, -1.0, 40.0, 2.0)).collect::<Vec<_>>(), [ids[3], ids[5], ids[6], carried]);
    }
}

pub fn persistent_state_is_not_clobbered() {
    let (mut rig, mut all) = (Rig::default(), Entities::default());
    let enter = |rig: &mut Rig, all: &mut Entities<u32>, at: Vec2| {
        rig.with(all, move |cx, all| {
            all.leave_room(cx)?;
            let companion = all.declare(cx, "companion", at, |cx| with_body(cx, at, 1))?;
            all.get_mut(companion).unwrap().persistent = true;
            Ok([companion, all.declare(cx, "barrel", at, |cx| with_body(cx, at, 1))?])
        })
    };
    let first = enter(&mut rig, &mut all, Vec2::ZERO);
    all.iter_mut().for_each(|(_, entity)| entity.data = 9);
    let second = enter(&mut rig, &mut all, vec2(70.0, 20.0));
    let [companion, barrel] = second.map(|id| all.get(id).unwrap());
    assert_eq!((second[0], companion.data, barrel.data, rig.sim.physics().stats().bodies), (first[0], 9, 1, 2));
    assert_eq!([companion.position, rig.body(companion.body.unwrap()).position], [vec2(70.0, 20.0); 2]);
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
enum Guard {
    Idle,
    Attack,
    Rest,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    WindUp,
    Strike,
    Recover,
    Pant,
}

/// The seconds of the whole attack, of each of its phases, and of the rest.
type Times = [f32; 3];
const TIMES: Times = [1.0, 0.25, 0.5];

impl State for Guard {
    type Phase = Part;
    type Tuning = Times;
    const FROM_ANYWHERE: &[Guard] = &[Guard::Dead];

    fn edges(self) -> &'static [Guard] {
        match self {
            Guard::Idle => &[Guard::Attack],
            Guard::Attack => &[Guard::Attack, Guard::Rest],
            Guard::Rest => &[Guard::Idle],
            Guard::Dead => &[],
        }
    }

    fn deadline(self, times: &Times) -> Option<(f32, Guard)> {
        [(Guard::Attack, (times[0], Guard::Rest)), (Guard::Rest, (times[2], Guard::Idle))]
            .iter()
            .find(|it| it.0 == self)
            .map(|it| it.1)
    }

    fn phases(self) -> &'static [Part] {
        match self {
            Guard::Attack => &[Part::WindUp, Part::Strike, Part::Recover],
            Guard::Rest => &[Part::Pant],
            _ => &[],
        }
    }

    fn phase_secs(self, _: Part, times: &Times) -> f32 {
        times[1]
    }
}

#[test]
fn state_machine_checks_its_edges() {
    use Guard::*;
    let allowed =
        [(Idle, Attack), (Attack, Attack), (Attack, Rest), (Rest, Idle), (Idle, Dead), (Attack, Dead), (Rest, Dead)];
    for (from, to) in
        [Idle, Attack, Rest, Dead].into_iter().flat_map(|from| [Idle, Attack, Rest, Dead].map(|to| (from, to)))
    {
        let mut machine = Machine::new(from);
        machine.advance(0.1, &TIMES).unwrap();
        let before = machine.clone();
        assert_eq!(machine.can_go(to), allowed.contains(&(from, to)), "{from:?} to {to:?}");
        match machine.go(to) {
            Ok(_) => assert!(before.can_go(to) && machine == Machine::new(to)),
            Err(error) => assert!(
                !before.can_go(to) && machine == before && error.message().contains(&format!("{from:?} to {to:?}"))
            ),
        }
    }
}

#[test]
fn timed_states_enter_one_at_a_time() {
    let mut machine = Machine::new(Guard::Attack);
    let mut after =
        |secs| machine.advance(secs, &[5.0, 0.25, 0.5]).map(|_| (machine.state(), machine.phase())).unwrap();
    let steps = [
        (Guard::Attack, Some(Part::Strike)),
        (Guard::Attack, Some(Part::Recover)),
        (Guard::Rest, Some(Part::Pant)),
        (Guard::Idle, None),
    ];
    assert_eq!([after(2.0), after(2.0), after(100.0), after(100.0)], steps);

    let mut machine = Machine::new(Guard::Rest);
    assert_eq!((1..99).find(|_| !machine.advance(TICK_SECS, &[1.0, 1.0, 0.1]).unwrap().is_empty()), Some(6));
    for bad in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        for times in [[bad, 1.0, 1.0], [1.0, bad, 1.0]] {
            assert_says(
                Machine::new(Guard::Attack).advance(0.1, &times).unwrap_err().message(),
                &["Attack", "positive and finite"],
            );
        }
    }
}

#[test]
fn phases_end_with_their_parent() {
    use Change::*;
    let mut machine = Machine::new(Guard::Attack);
    let within = Changed { from: Guard::Attack, to: Guard::Attack };
    assert_eq!(
        machine.advance(0.25, &[0.4, 0.25, 1.0]).unwrap(),
        [PhaseExited(Part::WindUp), PhaseEntered(Part::Strike), within]
    );
    let whole = Changed { from: Guard::Attack, to: Guard::Rest };
    let order =
        [PhaseExited(Part::Strike), Exited(Guard::Attack), Entered(Guard::Rest), PhaseEntered(Part::Pant), whole];
    assert_eq!(machine.advance(0.15, &[0.4, 0.25, 1.0]).unwrap(), order);
}

#[test]
fn restore_fires_nothing() {
    let mut machine = Machine::new(Guard::Attack);
    [0.25, 0.125].into_iter().for_each(|secs| _ = machine.advance(secs, &TIMES).unwrap());
    let mut restored: Machine<Guard> = codec::decode(&codec::encode(&machine).unwrap()).unwrap();
    assert_eq!(
        (restored.phase(), restored.secs(), restored.advance(0.0, &TIMES).unwrap()),
        (Some(Part::Strike), (0.375, 0.125), Vec::new())
    );
    (0..90).for_each(|_| {
        assert_eq!(restored.advance(TICK_SECS, &TIMES).unwrap(), machine.advance(TICK_SECS, &TIMES).unwrap())
    });
}

#[test]
fn events_reach_listeners_in_order() {
    let (mut events, mut heard) = (Events::default(), Vec::new());
    ["hit", "jump"].into_iter().for_each(|event| events.emit(event));
    let listeners = |event: &&str, events: &mut Events<&str>| {
        heard.push(format!("score:{event}"));
        [("hit", "kill"), ("kill", "bonus")]
            .iter()
            .filter(|rule| rule.0 == *event)
            .for_each(|rule| events.emit(rule.1));
        heard.push(format!("show:{event}"));
        Ok(())
    };
    events.dispatch(listeners).unwrap();
    assert_eq!(heard.join(" "), "score:hit show:hit score:jump show:jump score:kill show:kill score:bonus show:bonus");

    for echoes in [1, 9] {
        events.emit("echo");
        let endless = events.dispatch(|event, events| {
            (0..echoes).for_each(|_| events.emit(event));
            Ok(())
        });
        assert_says(endless.unwrap_err().message(), &["echo", "does not end"]);
    }
}

/// Aseprite's hash form, trimmed, with its names out of alphabetical order and its image's path from another machine.
const SHEET: &str = r#"{ "frames": {
  "n 9.ase": { "frame": {"x":0,"y":0,"w":2,"h":3}, "trimmed": true, "spriteSourceSize": {"x":5,"y":4,"w":2,"h":3}, "sourceSize": {"w":8,"h":8}, "duration": 100 },
  "n 10.ase": { "frame": {"x":2,"y":0,"w":2,"h":3}, "spriteSourceSize": {"x":0,"y":0,"w":2,"h":3}, "sourceSize": {"w":8,"h":8}, "duration": 50 },
  "n 11.ase": { "frame": {"x":4,"y":0,"w":2,"h":3}, "spriteSourceSize": {"x":0,"y":0,"w":2,"h":3}, "sourceSize": {"w":8,"h":8}, "duration": 50 } },
  "meta": { "image": "C:\\art\\strip.png", "frameTags": [
    { "name": "swing", "from": 0, "to": 2, "direction": "forward", "repeat": "1" },
    { "name": "back", "from": 0, "to": 2, "direction": "reverse" },
    { "name": "bob", "from": 0, "to": 2, "direction": "pingpong" } ] } }"#;

pub fn animation_holds_and_restarts() {
    let mut rig = Rig::with_assets(&[
        ("a/n.json", format!("\u{feff}{SHEET}").as_bytes()),
        ("a/strip.png", &png(6, 3, |_, _| [255; 4])),
    ]);
    let mut run = |animation: &mut Animation, ticks: u32| -> String {
        let tick = |cx: &mut Context, animation: &mut Animation| {
            let shown = animation.frame(cx, "a/n.json").source[0] / 2;
            Ok(format!("{shown}{}", if animation.advance(cx, "a/n.json", TICK_SECS) { "!" } else { "" }))
        };
        (0..ticks).map(|_| rig.with(animation, tick)).collect()
    };
    let mut animation = Animation::new("swing");
    assert_eq!(run(&mut animation, 15), "000000111222!222");
    animation.play("swing");
    assert_eq!(run(&mut animation, 2), "22");
    animation.restart("swing");
    assert_eq!(run(&mut animation, 7), "0000001");
    animation.hold(0);
    assert_eq!(run(&mut animation, 20), "0".repeat(20));
    animation.play("back");
    assert_eq!(run(&mut animation, 14), "22211100000022");
    animation.play("bob");
    assert_eq!(run(&mut animation, 17), "00000011122211100");

    let frames = rig.tick(|cx| Ok([1000.05, 1000.17].map(|secs| cx.frame("a/n.json", "bob", ClipAt::Secs(secs)))));
    assert_eq!((frames[0].area, frames[1].source), (rect(1.0, -4.0, 2.0, 3.0), [4, 0, 2, 3]));
    assert_eq!(rig.tick(|cx| Ok(cx.frame("a/n.json", "swign", ClipAt::Frame(0)))), Frame::default());
    assert_says(rig.sim.warnings().first().unwrap(), &["a/n.json", "`swign`", "did you mean `swing`"]);
}
