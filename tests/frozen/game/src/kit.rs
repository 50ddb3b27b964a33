//! Each part of the kit, as it could be used in version 1.0.

use hotsplice_api::prelude::*;
use hotsplice_kit::{scenery::Scenery, terrain::Terrain, *};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Door {
    Shut,
    Open,
}

impl State for Door {
    type Phase = ();
    type Tuning = f32;

    fn edges(self) -> &'static [Door] {
        if self == Door::Shut { &[Door::Open] } else { &[Door::Shut] }
    }
    fn deadline(self, secs: &f32) -> Option<(f32, Door)> {
        (self == Door::Open).then_some((*secs, Door::Shut))
    }
}

impl Request for Door {
    fn pause_policy(&self) -> PausePolicy {
        if *self == Door::Open { PausePolicy::RunsUnderMenu } else { PausePolicy::WaitsForPlay }
    }
}

pub fn tour(cx: &mut Context) -> Result {
    let map = cx.map("room.tmx")?;
    let mut terrain = Terrain::build(cx, &map, 1)?;
    assert!(terrain::faults(&map).is_empty() && terrain.ladder_at(Vec2::ZERO).is_none());
    let mut mover = Mover::new(cx, vec2(12.0, 4.0), vec2(4.0, 4.0), 2, 1)?;
    mover.velocity.y = 600.0;
    let Moved { landed, .. } = mover.step(cx, TICK_SECS, Forgiveness { ledge_px: 2, ..Forgiveness::default() })?;
    assert!(landed.is_some() && mover.ground.is_some() && mover.position.y == 8.0 && mover.resize(cx, Vec2::ONE)?);
    assert!(!unstick::free(cx, mover.area(), Vec2::ZERO, mover.filter(), 1.0)?.crushed);
    mover.teleport(cx, vec2(4.0, 4.0), terrain.bounds)?;
    terrain.remove(cx)?;
    assert_eq!(Scenery::new("room.tmx", &map, "actors").behind(), 3);

    let mut things = Entities::default();
    let cart = things.declare(cx, "cart", Vec2::ONE, |_| Ok(Entity::new(Vec2::ZERO, 1)))?;
    let load: EntityId = things.attach(cart, "load", Entity::new(Vec2::ONE, 2)).ok_or_else(|| Error::new("no cart"))?;
    assert_eq!((things.by_key("cart"), things.pose(load)), (Some(cart), Some((vec2(2.0, 2.0), 0.0))));
    things.play_hums(cx, Listener { at: Vec2::ZERO, earshot_px: 9.0 })?;
    things.despawn(cart);
    things.sweep(cx)?;
    assert_eq!(things.iter().count(), 0);

    let (mut door, mut events, mut requests) = (Machine::new(Door::Shut), Events::default(), Requests::default());
    for change in [door.go(Door::Open)?, door.advance(2.0, &1.0)?].concat() {
        match change {
            Change::Changed { from: _, to } => events.emit(to),
            Change::Exited(_) | Change::Entered(_) | Change::PhaseExited(()) | Change::PhaseEntered(()) => {}
        }
    }
    events.dispatch(|&door, _| Ok(requests.push(door)))?;
    Requests::run(&mut requests, |requests| requests, true, |_, _| Ok(()))?;
    assert_eq!(requests.waiting(), [Door::Shut]);

    let (mut focus, items) = (Focus::default(), Neighbours::column(3));
    match focus.press(Press::Move(Direction::Up), &items) {
        Some(Outcome::Moved) => assert_eq!(focus.item(), 2),
        Some(Outcome::Pushed(..) | Outcome::Chose(_) | Outcome::Cancelled | Outcome::Tabbed) | None => panic!(),
    }
    let mut area = rect(0.0, 0.0, 64.0, 48.0);
    layout::cut_top(&mut area, 8.0);
    assert_eq!(layout::List { area, row_px: 10.0, count: 9, first: 0 }.rows().count(), 4);

    let (mut time, mut timer, mut animation) = (GameTime::default(), Timer::default(), Animation::new("blink"));
    timer.start(TICK_SECS);
    timer.advance(time.advance());
    animation.advance(cx, "blink.json", 0.15);
    assert!(!timer.is_running() && animation.frame(cx, "blink.json").source[0] == 8);
    let mut route = Route { start: Vec2::ZERO, travel: vec2(8.0, 0.0), speed: 4.0, wait_secs: 0.0, secs: 0.0 };
    route.advance(1.0);
    let mut water = Water::default();
    water.add(area, 0.0, 0.0);
    assert_eq!((route.position().x, water.depth(vec2(1.0, 9.0), 0.0)), (4.0, 1.0));
    assert_eq!((approach(0.0, 9.0, 2.0), ease(1.0, 1.0), Rng::new(0).bits()), (2.0, 0.5, 0xe220_a839_7b1d_cdaf));
    Ok(())
}

/// These need tuning and a frame, so they are only compiled.
#[allow(dead_code)]
fn show(canvas: &mut Canvas, scenery: &Scenery, feel: &CameraTuning, emitters: &BTreeMap<String, Emitter>) -> Result {
    let (view, room, mut rng, mut particles) = (Vec2::ONE, Rect::default(), Rng::new(1), Particles::default());
    let mut camera = Camera::snapped(Vec2::ZERO, view, room, feel);
    camera.shake(0.5);
    camera.follow(Subject { supported: true, ..Subject::default() }, view, room, feel, TICK_SECS);
    particles.burst(emitters, "dust", camera.center(), 1.0, &mut rng)?;
    particles.burst_towards(emitters, "dust", camera.aim(canvas), 1.0, &mut rng)?;
    particles.advance(emitters, TICK_SECS);
    canvas.look(scenery.look());
    scenery.draw_behind(canvas, 0.0);
    particles.draw(canvas, emitters);
    scenery.draw_before(canvas, 0.0);
    Ok(())
}
