//! Bodies that are teleported and then moved, bodies that bounce, and movers on platforms that turn.

use hotsplice_api::prelude::*;
use hotsplice_kit::{Forgiveness, Mover};
use hotsplice_tests::*;

#[test]
fn a_body_moves_on_from_where_it_was_put() {
    let (to, linear) = (vec2(500.0, 0.0), vec2(0.0, 120.0));
    let puts = [Motion::Teleport { to, velocity: Vec2::ONE }, Motion::Place { at: to, velocity: Vec2::ONE }];
    let velocity = Motion::Velocity { linear, spin: 0.0 };
    let moves = [
        (BodySettings::DYNAMIC, velocity),
        (BodySettings::KINEMATIC, velocity),
        (BodySettings::KINEMATIC, Motion::Glide { to: to + linear * TICK_SECS }),
    ];
    for (put, (settings, then)) in puts.into_iter().flat_map(|put| moves.map(|then| (put, then))) {
        let mut rig = Rig::default();
        let body = rig.block(rect(-5.0, -5.0, 10.0, 10.0), settings);
        rig.tick(move |cx| cx.move_body(body, put).and(cx.move_body(body, then)).and(cx.step_physics(TICK_SECS)));
        let now = rig.body(body);
        assert!(now.position.distance(vec2(500.0, 2.0)) < 0.01 && now.velocity.distance(linear) < 0.01, "{now:?}");
        assert_eq!(rig.drawn(body, 0.0).0, if put == puts[0] { to } else { Vec2::ZERO }, "{put:?}, {then:?}");
    }
}

#[test]
fn a_glide_that_has_been_stepped_overrules_nothing() {
    let mut rig = Rig::default();
    let body = rig.block(rect(-5.0, -5.0, 10.0, 10.0), BodySettings::KINEMATIC);
    rig.tick(move |cx| {
        cx.move_body(body, Motion::Glide { to: vec2(10.0, 0.0) }).and(cx.step_physics(0.01))?;
        cx.move_body(body, Motion::Velocity { linear: vec2(100.0, 0.0), spin: 0.0 }).and(cx.step_physics(0.01))
    });
    assert_near(rig.body(body).position.x, 11.0, 0.001);
}

#[derive(Clone, Copy, Debug)]
enum Floor {
    Plain,
    Cells,
    OneWay,
    /// The floor has the bounce, and the body has none.
    Springy,
}

/// Drops a body 12 px tall from `height_px` onto a floor whose top is at y = 0. Gravity is set last.
fn dropped(floor: Floor, is_round: bool, bounce: f32, gravity: f32, height_px: f32) -> (Rig, BodyId) {
    let mut rig = Rig::default();
    let body = rig.tick(move |cx| {
        let cells: Vec<_> = (-20..20).map(|x| vec2(x as f32, 0.0)).collect();
        let slab = Shape::rect(rect(-320.0, 0.0, 640.0, 16.0));
        let (shape, settings, bounce) = match floor {
            Floor::Plain => (slab, BodySettings::FIXED, bounce),
            Floor::Cells => (Shape::cells(vec2(16.0, 16.0), &cells), BodySettings::FIXED, bounce),
            Floor::OneWay => (slab, BodySettings { one_way: true, ..BodySettings::FIXED }, bounce),
            Floor::Springy => (slab, BodySettings { bounce, ..BodySettings::FIXED }, 0.0),
        };
        cx.add_body(Vec2::ZERO, shape, settings)?;
        let area = Rect::standing(Vec2::ZERO, vec2(12.0, 12.0));
        let shape = if is_round { Shape::capsule(area) } else { Shape::rect(area) };
        let settings = BodySettings { bounce, rotates: is_round, ..BodySettings::DYNAMIC };
        let body = cx.add_body(vec2(8.0, -height_px), shape, settings)?;
        cx.set_gravity(vec2(0.0, gravity)).map(|()| body)
    });
    (rig, body)
}

/// The greatest height that the body reaches in some ticks.
fn peak_px(rig: &mut Rig, body: BodyId, ticks: u32) -> f32 {
    let heights = (0..ticks).map(|_| {
        rig.settle(1);
        -rig.body(body).bounds.max.y
    });
    heights.fold(f32::MIN, f32::max)
}

#[test]
fn a_bouncing_body_comes_to_rest() {
    for floor in [Floor::Plain, Floor::Cells, Floor::OneWay, Floor::Springy] {
        // In the last two, the solver adds as much height to a bounce as the bounce loses.
        let drops = [(0.3, 1400.0, 100.0), (0.8, 900.0, 100.0), (0.95, 3000.0, 150.0), (0.98, 2000.0, 57.0)];
        for (bounce, gravity, height_px) in drops {
            for is_round in [true, false] {
                let case = format!("{floor:?}, bounce {bounce}, gravity {gravity}, round {is_round}");
                let (mut rig, body) = dropped(floor, is_round, bounce, gravity, height_px);
                rig.settle(((2.0 * height_px / gravity).sqrt() * 60.0) as u32);
                let (first, ideal) = (peak_px(&mut rig, body, 120), height_px * bounce * bounce);
                assert!((first - ideal).abs() < 0.1 * height_px && first > 0.5, "{case}: it bounced {first} px");
                rig.settle(1200);
                let resting = rig.body(body);
                assert!(resting.bounds.max.y.abs() < 0.2 && resting.velocity.length() < 0.01, "{case}: {resting:?}");
                assert_near(peak_px(&mut rig, body, 60), -resting.bounds.max.y, 0.001);
            }
        }
    }
}

#[test]
fn only_a_perfect_bounce_goes_on_for_ever() {
    for height_px in [100.0, 300.0] {
        let [perfect, nearly] = [1.0, 0.99].map(|bounce| {
            let (mut rig, body) = dropped(Floor::Plain, true, bounce, 3000.0, height_px);
            rig.settle(6000);
            peak_px(&mut rig, body, 60)
        });
        assert!(perfect > 0.7 * height_px && nearly < 0.1, "from {height_px} px: {perfect} px and {nearly} px");
    }
}

#[test]
fn a_tumbling_box_does_not_fall_through_a_one_way_floor() {
    for spin in [-30.0, -12.0, 7.0, 20.0] {
        for height_px in (20..60).step_by(3) {
            let mut rig = Rig::default();
            rig.tick(|cx| cx.set_gravity(vec2(0.0, 900.0)));
            rig.block(rect(-2000.0, 0.0, 4000.0, 8.0), BodySettings { one_way: true, ..BodySettings::FIXED });
            let body = rig.block(Rect::standing(vec2(0.0, -height_px as f32), vec2(30.0, 30.0)), BodySettings::DYNAMIC);
            rig.tick(move |cx| cx.turn_body(body, 0.0, spin));
            rig.settle(180);
            assert!(rig.body(body).position.y < 0.0, "with a spin of {spin}, from {height_px} px");
        }
    }
}

#[test]
fn a_slow_bounce_is_kept_where_gravity_does_not_press() {
    for gravity in [0.0, 900.0] {
        let mut rig = Rig::default();
        rig.tick(move |cx| cx.set_gravity(vec2(0.0, gravity)));
        rig.block(rect(11.0, -100.0, 10.0, 1000.0), BodySettings::FIXED);
        let slippery = BodySettings { bounce: 0.5, friction: 0.0, rotates: false, ..BodySettings::DYNAMIC };
        let body = rig.block(rect(0.0, 0.0, 10.0, 10.0), slippery);
        rig.tick(move |cx| cx.push_body(body, vec2(8.0, 0.0)));
        rig.settle(30);
        assert_near(rig.body(body).velocity.x, -4.0, 0.1);
    }
}

#[test]
fn a_turning_platform_carries_its_rider() {
    for (spin, arm) in [(0.3, 100.0), (-0.3, 100.0), (0.3, -60.0)] {
        let mut rig = Rig::default();
        let plank = rig.block(rect(-200.0, -8.0, 400.0, 16.0), BodySettings::KINEMATIC);
        let mut mover = rig.tick(move |cx| Mover::new(cx, vec2(arm, -8.0), vec2(14.0, 36.0), 2, 1));
        for tick in 0..100 {
            rig.with(&mut mover, move |cx, mover| {
                cx.move_body(plank, Motion::Velocity { linear: Vec2::ZERO, spin: if tick == 0 { 0.0 } else { spin } })?;
                cx.step_physics(TICK_SECS)?;
                mover.velocity.y += 1000.0 * TICK_SECS;
                mover.step(cx, TICK_SECS, Forgiveness::default())
            });
            assert!(mover.ground.is_some(), "it left the plank in tick {tick}");
        }
        // The corner that it rests on is still at the same point of the plank.
        let corner = vec2(-7.0 * spin.signum(), 0.0);
        let on_plank = (mover.position + corner).rotated(-rig.body(plank).angle);
        assert!(on_plank.distance(vec2(arm, -8.0) + corner) < 1.0, "spin {spin}, from {arm}: at {on_plank:?}");
    }
}

#[test]
fn a_pile_of_bouncing_balls_comes_to_rest() {
    for bounce in [0.3, 0.8] {
        let mut rig = Rig::default();
        rig.tick(|cx| cx.set_gravity(vec2(0.0, 900.0)));
        for wall in [rect(-60.0, 0.0, 120.0, 20.0), rect(-60.0, -900.0, 20.0, 900.0), rect(40.0, -900.0, 20.0, 900.0)] {
            rig.block(wall, BodySettings::FIXED);
        }
        let ball = |n: u32| {
            let at = vec2((n % 5) as f32 * 14.0 - 30.0 + (n / 5 % 2) as f32 * 4.0, -20.0 - (n / 5) as f32 * 16.0);
            let settings = BodySettings { bounce, ..BodySettings::DYNAMIC };
            rig.tick(move |cx| cx.add_body(at, Shape::circle(Vec2::ZERO, 6.0), settings))
        };
        let balls: Vec<_> = (0..40).map(ball).collect();
        rig.settle(1800);
        let fastest = balls.iter().map(|&ball| rig.body(ball).velocity.length()).fold(0.0, f32::max);
        assert!(fastest < 0.01, "with a bounce of {bounce}, a ball still moves at {fastest} px/s");
    }
}
