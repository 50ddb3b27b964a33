//! The physics world, through the API.

use hotsplice_api::prelude::*;
use hotsplice_tests::*;

const UPRIGHT: BodySettings = BodySettings { rotates: false, ..BodySettings::DYNAMIC };
const ONE_WAY: BodySettings = BodySettings { one_way: true, ..BodySettings::FIXED };
const DOWN: Vec2 = vec2(0.0, 100.0);

/// With gravity, and a floor whose top is at y = 100.
fn world() -> (Rig, BodyId) {
    let mut rig = Rig::default();
    rig.tick(|cx| cx.set_gravity(vec2(0.0, 1000.0)));
    let floor = rig.block(rect(-1000.0, 100.0, 2000.0, 20.0), BodySettings::FIXED);
    (rig, floor)
}

fn change(rig: &mut Rig, body: BodyId, change: impl FnOnce(&mut BodySettings) + 'static) {
    rig.tick(move |cx| {
        let mut settings = cx.body_settings(body)?;
        change(&mut settings);
        cx.set_body_settings(body, settings)
    });
}

fn throw(rig: &mut Rig, body: BodyId, linear: Vec2) {
    rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear, spin: 0.0 }));
}

#[track_caller]
fn assert_rests_on(rig: &Rig, body: BodyId, y: f32) {
    assert_near(rig.body(body).bounds.max.y, y, 0.2);
    assert_near(rig.body(body).velocity.y, 0.0, 1.0);
}

pub fn body_settings_change_at_runtime() {
    let (mut rig, _) = world();
    let [floats, held, ghost, sensor] = [0.0, 30.0, 60.0, 90.0].map(|x| rig.block(rect(x, 90.0, 10.0, 10.0), UPRIGHT));
    // Long enough to fall asleep.
    rig.settle(200);
    change(&mut rig, floats, |it| it.gravity_scale = -0.5);
    change(&mut rig, held, |it| it.kind = BodyKind::Kinematic);
    throw(&mut rig, held, vec2(0.0, -60.0));
    change(&mut rig, ghost, |it| it.mask = 2);
    change(&mut rig, sensor, |it| it.sensor = true);
    rig.settle(30);
    assert_near(rig.body(floats).velocity.y, -250.0, 1.0);
    assert_near(rig.body(held).bounds.max.y, 70.0, 0.2);
    assert!(rig.body(ghost).position.y > 200.0 && rig.body(sensor).position.y > 200.0);
    change(&mut rig, held, |it| it.kind = BodyKind::Dynamic);
    assert_eq!(rig.body(held).velocity, vec2(0.0, -60.0));
    rig.settle(90);
    assert_rests_on(&rig, held, 100.0);
    change(&mut rig, held, |it| it.layers = 4);
    let seen = |mask| {
        move |cx: &mut Context| {
            Ok(cx.cast_ray(vec2(35.0, 80.0), vec2(0.0, 15.0), Filter { mask, ..Filter::default() })?.is_some())
        }
    };
    assert_eq!((rig.tick(seen(1)), rig.tick(seen(4))), (false, true));
}

pub fn collider_reshapes_in_place() {
    let (mut rig, floor) = world();
    let standing = |height| Shape::rect(Rect::standing(Vec2::ZERO, vec2(14.0, height)));
    let body = rig.tick(move |cx| cx.add_body(DOWN, standing(36.0), UPRIGHT));
    rig.settle(20);
    for height in [18.0, 36.0] {
        let at_once = rig.tick(move |cx| cx.reshape_body(body, standing(height)).and_then(|()| cx.body(body)));
        assert_near(at_once.bounds.min.y, 100.0 - height, 0.2);
        for _ in 0..10 {
            assert_eq!(
                rig.tick(move |cx| cx.contacts_of(body)).iter().map(|contact| contact.other).collect::<Vec<_>>(),
                [floor]
            );
            rig.settle(1);
            assert_rests_on(&rig, body, 100.0);
        }
    }
}

pub fn one_way_is_per_body() {
    let (mut rig, _) = world();
    rig.block(rect(0.0, 0.0, 200.0, 4.0), ONE_WAY);
    let [gentle, fast, on_edge, riser] = [(20.0, -20.0), (60.0, -63.0), (199.5, -63.0), (100.0, 40.0)]
        .map(|(x, y)| rig.block(rect(x, y, 24.0, 24.0), UPRIGHT));
    rig.tick(move |cx| cx.move_body(gentle, Motion::Teleport { to: vec2(30.0, -20.0), velocity: Vec2::ZERO }));
    [fast, on_edge].into_iter().for_each(|body| throw(&mut rig, body, vec2(0.0, 560.0)));
    throw(&mut rig, riser, vec2(0.0, -450.0));
    rig.settle(240);
    [gentle, fast, on_edge, riser].into_iter().for_each(|body| assert_rests_on(&rig, body, 0.0));

    change(&mut rig, fast, |it| it.drop_through = true);
    rig.settle(5);
    change(&mut rig, fast, |it| it.drop_through = false);
    rig.settle(90);
    assert_rests_on(&rig, fast, 100.0);
    assert_rests_on(&rig, gentle, 0.0);
}

pub fn queries_see_what_the_solver_sees() {
    let (mut rig, _) = world();
    let platform = rig.block(rect(-50.0, 0.0, 100.0, 4.0), ONE_WAY);
    let [above, below] = [-30.0, 30.0]
        .map(|y| rig.block(rect(-5.0, y, 10.0, 10.0), BodySettings { layers: 2, ..BodySettings::KINEMATIC }));
    let sees = |rig: &mut Rig, asker: BodyId, from: f32| {
        rig.tick(move |cx| {
            let (filter, shape) = (
                Filter { asker, mask: 1, ..Filter::default() },
                Shape::rect(Rect::around(Vec2::ZERO, vec2(10.0, 10.0))),
            );
            let (from, by) = (vec2(0.0, from), vec2(0.0, -2.0 * from));
            let found = [
                cx.cast_ray(from, by, filter)?.map(|hit| hit.body),
                cx.cast_shape(shape, from, by, filter)?.map(|hit| hit.body),
                cx.cast_shape(Shape::circle(Vec2::ZERO, 5.0), from, by, filter)?.map(|hit| hit.body),
                cx.overlaps(shape, Vec2::ZERO, filter)?.first().map(|overlap| overlap.body),
            ];
            Ok(found.map(|body| body == Some(platform)))
        })
    };
    assert_eq!(sees(&mut rig, above, -25.0), [true; 4]);
    assert_eq!(sees(&mut rig, below, 35.0), [false; 4]);
    assert_eq!(sees(&mut rig, BodyId::default(), 35.0), [true; 4], "a query for no body sees it from any side");
    change(&mut rig, above, |it| it.drop_through = true);
    assert_eq!(sees(&mut rig, above, -25.0), [false; 4]);
}

pub fn overlap_ignores_touching() {
    let (mut rig, floor) = world();
    let wall = rig.tick(|cx| {
        cx.add_body(Vec2::ZERO, Shape::cells(vec2(10.0, 10.0), &[vec2(5.0, 8.0), vec2(5.0, 9.0)]), BodySettings::FIXED)
    });
    let zone = rig.block(rect(0.0, 0.0, 100.0, 100.0), BodySettings { sensor: true, ..BodySettings::FIXED });
    let mut found = |at: Vec2, sensors| -> Vec<_> {
        let shape = Shape::rect(rect(36.0, 85.0, 14.0, 15.0));
        let found = rig.tick(move |cx| cx.overlaps(shape, at, Filter { sensors, ..Filter::default() }));
        found.iter().map(|overlap| (overlap.body, overlap.normal)).collect()
    };
    assert_eq!(found(Vec2::ZERO, false), []);
    assert_eq!(found(vec2(0.0, 0.01), false), [(floor, vec2(0.0, -1.0))]);
    assert_eq!(found(vec2(0.01, 0.0), false), [(wall, vec2(-1.0, 0.0)); 2]);
    assert_eq!(found(Vec2::ZERO, true).iter().map(|it| it.0).collect::<Vec<_>>(), [zone]);
}

pub fn new_collider_is_queryable() {
    let (mut rig, _) = world();
    rig.settle(3);
    for round in 0..40 {
        rig.tick(move |cx| {
            let (x, small) = (round as f32 * 300.0, Shape::circle(Vec2::ZERO, 5.0));
            let at = |cx: &Context, x: f32| {
                cx.cast_ray(vec2(x, -50.0), DOWN, Filter::default()).map(|hit| hit.map(|hit| hit.body))
            };
            let body =
                cx.add_body(vec2(x, 0.0), small, [BodySettings::FIXED, BodySettings::KINEMATIC, UPRIGHT][round % 3])?;
            assert_eq!(at(cx, x)?, Some(body));
            cx.move_body(body, Motion::Teleport { to: vec2(x + 100.0, 0.0), velocity: Vec2::ZERO })?;
            assert_eq!((at(cx, x)?, at(cx, x + 100.0)?, at(cx, x + 140.0)?), (None, Some(body), None));
            cx.reshape_body(body, Shape::rect(rect(30.0, 0.0, 20.0, 5.0)))?;
            assert_eq!(at(cx, x + 140.0)?, Some(body));
            if round % 4 == 0 {
                cx.remove_body(body)?;
                assert_eq!(at(cx, x + 140.0)?, None);
            }
            cx.step_physics(if round % 2 == 0 { TICK_SECS } else { 0.0 })
        });
    }
}

pub fn contacts_are_live() {
    let (mut rig, _) = world();
    let outline = [vec2(-100.0, 100.0), vec2(-100.0, 36.0), vec2(0.0, 36.0), vec2(128.0, 100.0)];
    let mound = rig.tick(move |cx| cx.add_body(Vec2::ZERO, Shape::polygon(&outline), BodySettings::FIXED));
    let walker = rig.block(rect(-40.0, 26.0, 10.0, 10.0), UPRIGHT);
    rig.settle(10);
    let mut ups = Vec::new();
    while rig.body(walker).position.x < 70.0 {
        let contacts = rig.tick(move |cx| {
            cx.move_body(walker, Motion::Velocity { linear: vec2(40.0, 60.0), spin: 0.0 })?;
            cx.step_physics(TICK_SECS)?;
            Ok((cx.contacts_of(walker)?, cx.contacts()))
        });
        let ([own], [all]) = (&contacts.0[..], &contacts.1[..]) else {
            panic!("{contacts:?} at {:?}", rig.body(walker))
        };
        assert_eq!((own.body, own.other, all.body, all.normal), (walker, mound, mound, -own.normal));
        ups.push(-own.normal.y);
        assert!(ups.len() < 1000);
    }
    assert_near(ups[0], 1.0, 0.001);
    assert_near(ups[ups.len() - 1], 0.894, 0.001);
}

pub fn contacts_report_impact() {
    let mut rig = Rig::default();
    let wall = rig.block(rect(100.0, -50.0, 20.0, 100.0), BodySettings::FIXED);
    let zone = rig.block(rect(40.0, -50.0, 20.0, 100.0), BodySettings { sensor: true, ..BodySettings::FIXED });
    let ball = rig.block(rect(0.0, 0.0, 20.0, 20.0), BodySettings { mass: 2.0, ..UPRIGHT });
    throw(&mut rig, ball, vec2(200.0, 0.0));
    let mut contacts = Vec::new();
    for _ in 0..40 {
        contacts.extend(rig.tick(move |cx| cx.step_physics(TICK_SECS).and_then(|()| cx.contacts_of(ball))));
    }
    let first = |other| contacts.iter().find(|contact| contact.other == other).unwrap();
    assert_eq!((first(zone).sensor, first(zone).impulse, first(wall).sensor), (true, 0.0, false));
    assert_near(first(zone).approach_speed, 200.0, 0.1);
    assert_near(first(wall).approach_speed, 200.0, 0.1);
    assert_near(first(wall).impulse, 400.0, 60.0);
    assert_near(first(wall).point.x, 100.0, 4.0);
    assert!(contacts.last().unwrap().approach_speed < 1.0);
}

pub fn joints_change_in_place() {
    let hang = |first: JointKind, second: JointKind| {
        let mut rig = Rig::default();
        rig.tick(|cx| cx.set_gravity(vec2(0.0, 1000.0)));
        let settings = [
            BodySettings { mask: 0, ..BodySettings::FIXED },
            BodySettings { damping: 3.0, spin_damping: 3.0, ..BodySettings::DYNAMIC },
        ];
        let [hook, weight] = settings.map(|settings| rig.block(rect(-5.0, -5.0, 10.0, 10.0), settings));
        let id = rig.tick(move |cx| cx.add_joint(hook, weight, Joint::new(first)));
        rig.settle(300);
        let before = rig.body(weight);
        rig.tick(move |cx| cx.set_joint(id, Joint::new(second)));
        rig.settle(300);
        assert_eq!(rig.sim.physics().stats().joints, 1);
        [before, rig.body(weight)]
    };
    let ropes = hang(JointKind::Rope { length: 80.0 }, JointKind::Rope { length: 30.0 });
    let spring = |stiffness| JointKind::Spring { length: 20.0, stiffness, damping: 5.0 };
    let slider = |speed| JointKind::Prismatic {
        axis: vec2(3.0, 0.0),
        min: -40.0,
        max: 25.0,
        motor: Motor { speed, max_force: 5000.0 },
    };
    let expected = [
        (ropes, [(0.0, 80.0), (0.0, 30.0)]),
        (hang(spring(50.0), spring(100.0)), [(0.0, 40.0), (0.0, 30.0)]),
        (hang(slider(30.0), slider(-30.0)), [(25.0, 0.0), (-40.0, 0.0)]),
        (hang(JointKind::Fixed, JointKind::Rope { length: 9.0 }), [(0.0, 0.0), (0.0, 9.0)]),
    ];
    for (bodies, places) in expected {
        bodies
            .iter()
            .zip(places)
            .for_each(|(body, (x, y))| assert_near((body.position - vec2(x, y)).length(), 0.0, 0.6));
    }
    let wheel = |speed| JointKind::Revolute { motor: Motor { speed, max_force: 1e6 } };
    for (body, spin) in hang(wheel(4.0), wheel(-2.0)).iter().zip([4.0, -2.0]) {
        assert_near(body.spin, spin, 0.3);
        assert_near(body.position.length(), 0.0, 0.1);
    }
}

pub fn bulk_removal_is_safe() {
    let (mut rig, _) = world();
    let before = rig.sim.physics().stats();
    for order in 0..4 {
        let mut tree: Vec<_> =
            (0..10).map(|n| rig.block(rect(n as f32 * 9.0, 80.0, 10.0, 10.0), BodySettings::DYNAMIC)).collect();
        let links: Vec<_> = (1..10).map(|n| (tree[(n - 1) / 2], tree[n])).collect();
        rig.tick(move |cx| {
            links
                .into_iter()
                .try_for_each(|(a, b)| cx.add_joint(a, b, Joint::new(JointKind::Rope { length: 60.0 })).map(drop))
        });
        rig.settle(order * 10);
        assert_eq!((rig.sim.physics().stats().bodies, rig.sim.physics().stats().joints), (11, 9));
        fastrand::Rng::with_seed(order.into()).shuffle(&mut tree);
        let contacts =
            rig.tick(move |cx| tree.into_iter().try_for_each(|body| cx.remove_body(body)).map(|()| cx.contacts()));
        rig.settle(2);
        assert_eq!((rig.sim.physics().stats(), contacts), (before, Vec::new()));
    }
}

pub fn one_motion_command_per_body() {
    let mut rig = Rig::default();
    let body = rig.block(rect(-5.0, -5.0, 10.0, 10.0), BodySettings::KINEMATIC);
    let ranked = |n: usize, x: f32| {
        let (to, velocity) = (vec2(x, 0.0), Vec2::ZERO);
        [
            Motion::Velocity { linear: to * 60.0, spin: 0.0 },
            Motion::Glide { to },
            Motion::Place { at: to, velocity },
            Motion::Teleport { to, velocity },
        ][n]
    };
    for (clashes, (first, second)) in (1..).zip((0..4).flat_map(|first| (0..4).map(move |second| (first, second)))) {
        rig.tick(move |cx| cx.move_body(body, ranked(3, 0.0)));
        rig.tick(move |cx| {
            cx.move_body(body, ranked(first, 10.0))
                .and(cx.move_body(body, ranked(second, 20.0)))
                .and(cx.step_physics(TICK_SECS))
        });
        let expected = match (first, second) {
            // A glide overrules a velocity, and a teleport a placing.
            (1, 0) | (3, 2) => 10.0,
            // The velocity carries it on from where it was put.
            (2 | 3, 0) => 30.0,
            _ => 20.0,
        };
        assert_near(rig.body(body).position.x, expected, 0.001);
        assert_eq!(rig.sim.physics().stats().motion_conflicts, clashes);
    }
}

#[test]
fn a_crate_slides_over_the_seams_of_cells() {
    let (mut rig, _) = world();
    let cells: Vec<_> = (0..60).map(|x| vec2(x as f32, 0.0)).collect();
    rig.tick(move |cx| {
        cx.add_body(
            Vec2::ZERO,
            Shape::cells(vec2(16.0, 16.0), &cells),
            BodySettings { friction: 0.0, ..BodySettings::FIXED },
        )
    });
    let body = rig.block(rect(10.0, -24.0, 24.0, 24.0), BodySettings { friction: 0.0, ..UPRIGHT });
    for speed in [190.0, -190.0] {
        throw(&mut rig, body, vec2(speed, 0.0));
        rig.settle(240);
        assert_near(rig.body(body).velocity.x, speed, 3.0);
    }
}

#[test]
fn a_push_off_centre_spins_a_body_that_may_turn() {
    let mut rig = Rig::default();
    let (spins, speeds): (Vec<_>, Vec<_>) = rig.tick(|cx| {
        // Its centre of mass is at (110, 0), and its inertia is 2 × 10² / 2.
        let (at, disc) = (vec2(100.0, 0.0), Shape::circle(vec2(10.0, 0.0), 10.0));
        let mut add = |rotates| cx.add_body(at, disc, BodySettings { mass: 2.0, rotates, ..BodySettings::DYNAMIC });
        let [through, beside, spun, upright] = [add(true)?, add(true)?, add(true)?, add(false)?];
        cx.push_body_at(through, vec2(0.0, 40.0), vec2(110.0, -7.0))?;
        cx.push_body_at(beside, vec2(0.0, 40.0), vec2(120.0, 0.0))?;
        cx.spin_body(spun, -300.0)?;
        cx.push_body_at(upright, vec2(0.0, 40.0), vec2(120.0, 0.0))?;
        [through, beside, spun, upright].iter().map(|&id| cx.body(id).map(|it| (it.spin, it.velocity.y))).collect()
    });
    spins.into_iter().zip([0.0, 4.0, -3.0, 0.0]).for_each(|(spin, expected)| assert_near(spin, expected, 1e-3));
    assert_eq!(speeds, [20.0, 20.0, 0.0, 20.0]);
}

#[test]
fn speed_and_spin_are_damped_apart() {
    for (damping, spin_damping) in [(2.0, 0.0), (0.0, 2.0)] {
        let mut rig = Rig::default();
        let body = rig.block(rect(0.0, 0.0, 8.0, 8.0), BodySettings { damping, spin_damping, ..BodySettings::DYNAMIC });
        rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(10.0, 0.0), spin: 10.0 }));
        rig.settle(60);
        assert_near(rig.body(body).velocity.x, 10.0 * (-damping).exp(), 0.1);
        assert_near(rig.body(body).spin, 10.0 * (-spin_damping).exp(), 0.1);
    }
}

#[test]
fn a_turned_body_is_at_its_angle_at_once() {
    for (settings, spin) in [(BodySettings::FIXED, 0.0), (BodySettings::KINEMATIC, 0.0), (BodySettings::DYNAMIC, 6.0)] {
        let mut rig = Rig::default();
        let plank = rig.block(rect(-50.0, -1.0, 100.0, 2.0), settings);
        let hit = rig.tick(move |cx| {
            cx.turn_body(plank, 1.5, spin)?;
            cx.cast_ray(vec2(-20.0, 40.0), vec2(40.0, 0.0), Filter::default())
        });
        assert_eq!(hit.map(|hit| hit.body), Some(plank));
        assert_near(rig.drawn(plank, 0.0).1, 1.5, 1e-5);
        rig.settle(1);
        assert_near(rig.body(plank).angle, 1.5 + spin * TICK_SECS, 1e-3);
    }
}

#[test]
fn a_hinge_stops_at_both_ends() {
    for (speed, stop) in [(3.0, 1.0), (-3.0, -0.5)] {
        let mut rig = Rig::default();
        let [post, door] =
            [BodySettings::FIXED, BodySettings::DYNAMIC].map(|it| rig.block(rect(-20.0, -2.0, 40.0, 4.0), it));
        let hinge = JointKind::Hinge { min: -0.5, max: 1.0, motor: Motor { speed, max_force: 1e4 } };
        rig.tick(move |cx| cx.add_joint(post, door, Joint::new(hinge)));
        rig.settle(120);
        assert_near(rig.body(door).angle, stop, 0.02);
    }
}

/// `host/physics/src/dispatcher.rs` says why this could panic.
#[test]
fn a_disc_bounces_and_rolls_on_cells_as_on_a_box_and_through_reloads() {
    let start = |on_cells: bool| {
        let mut rig = Rig::default();
        let ball = rig.tick(move |cx| {
            let cells: Vec<_> = (0..60).map(|x| vec2(x as f32, 0.0)).collect();
            cx.set_gravity(vec2(0.0, 1000.0))?;
            let floor =
                if on_cells { Shape::cells(vec2(8.0, 8.0), &cells) } else { Shape::rect(rect(0.0, 0.0, 480.0, 8.0)) };
            cx.add_body(Vec2::ZERO, floor, BodySettings::FIXED)?;
            let rubber = BodySettings { bounce: 0.5, ..BodySettings::DYNAMIC };
            cx.add_body(vec2(20.0, -40.0), Shape::circle(Vec2::ZERO, 6.0), rubber)
        });
        throw(&mut rig, ball, vec2(90.0, 0.0));
        (rig, ball)
    };
    let ((mut unbroken, ball), (mut reloaded, _), (mut on_a_box, _)) = (start(true), start(true), start(false));
    for _ in 0..20 {
        reloaded.reload();
        [&mut unbroken, &mut reloaded, &mut on_a_box].into_iter().for_each(|rig| rig.settle(10));
        assert_eq!(reloaded.sim.hash(), unbroken.sim.hash());
    }
    assert_near(unbroken.body(ball).bounds.max.y, 0.0, 0.2);
    assert_near(unbroken.body(ball).velocity.y.abs(), on_a_box.body(ball).velocity.y.abs(), 1.0);
    assert_near(unbroken.body(ball).velocity.x, 60.0, 6.0);
}

#[test]
fn what_begins_at_the_centre_of_a_disc_has_a_normal() {
    Rig::default().tick(|cx| {
        let disc = Shape::circle(Vec2::ZERO, 5.0);
        cx.add_body(Vec2::ZERO, disc, BodySettings::FIXED)?;
        cx.add_body(Vec2::ZERO, disc, BodySettings { sensor: true, ..BodySettings::KINEMATIC })?;
        cx.step_physics(TICK_SECS)?;
        let hit = cx.cast_ray(Vec2::ZERO, DOWN, Filter::default())?.unwrap();
        let overlap = cx.overlaps(disc, Vec2::ZERO, Filter::default())?[0];
        [hit.normal, overlap.normal, cx.contacts()[0].normal].iter().for_each(|it| assert_near(it.length(), 1.0, 1e-5));
        Ok(())
    });
}

#[test]
fn every_body_is_found_by_its_id_among_any_additions_and_removals() {
    let (mut physics, mut dice) = (hotsplice_sim::Physics::default(), fastrand::Rng::with_seed(3));
    let (mut alive, mut removed) = (Vec::new(), Vec::new());
    for step in 0..1200 {
        // The world grows and shrinks in turns.
        if alive.is_empty() || dice.f32() < if step % 400 < 200 { 0.8 } else { 0.2 } {
            let (at, shape) = (vec2(step as f32, 0.0), Shape::rect(rect(0.0, 0.0, 4.0, 4.0)));
            alive.push((physics.add_body(at, &shape, BodySettings::FIXED).unwrap(), at));
        } else {
            removed.push(alive.remove(dice.usize(..alive.len())).0);
            physics.remove_body(*removed.last().unwrap()).unwrap();
        }
        if step % 170 == 0 {
            physics = hotsplice_sim::Physics::restore(&physics.snapshot()).unwrap();
        }
        assert!(alive.iter().all(|&(id, at)| physics.body(id).is_ok_and(|body| body.position == at)), "step {step}");
        assert!(removed.iter().all(|&id| physics.body(id).is_err()), "step {step}");
    }
}
