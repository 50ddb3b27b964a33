//! The kit's mover, on the real physics.

use hotsplice_api::prelude::*;
use hotsplice_kit::{Forgiveness, Moved, Mover, Water, unstick};
use hotsplice_tests::*;

const TALL: Vec2 = vec2(14.0, 36.0);
const LOW: Vec2 = vec2(14.0, 18.0);
const FIXED: BodySettings = BodySettings::FIXED;

struct Yard {
    rig: Rig,
    mover: Mover,
}

impl Yard {
    /// A floor of 16 px cells from x = -800 to 800, with its top at y = 0.
    fn new(feet: Vec2, size: Vec2) -> Yard {
        let mut rig = Rig::default();
        let cells: Vec<_> = (-50..50).map(|x| vec2(x as f32, 0.0)).collect();
        rig.tick(move |cx| cx.add_body(Vec2::ZERO, Shape::cells(vec2(16.0, 16.0), &cells), FIXED));
        Yard { mover: rig.tick(move |cx| Mover::new(cx, feet, size, 2, 1)), rig }
    }

    fn polygon(&mut self, points: &[(f32, f32)]) {
        let points: Vec<_> = points.iter().map(|&(x, y)| vec2(x, y)).collect();
        self.rig.tick(move |cx| cx.add_body(Vec2::ZERO, Shape::polygon(&points), FIXED));
    }

    fn step(&mut self, speed: f32) -> Moved {
        self.step_with(speed, None)
    }

    /// One tick with gravity, after a platform has glided.
    fn step_with(&mut self, speed: f32, glide: Option<(BodyId, Vec2)>) -> Moved {
        self.rig.with(&mut self.mover, move |cx, mover| {
            glide.into_iter().try_for_each(|(body, to)| cx.move_body(body, Motion::Glide { to }))?;
            cx.step_physics(TICK_SECS)?;
            mover.velocity = vec2(speed, mover.velocity.y + 1000.0 * TICK_SECS);
            mover.step(cx, TICK_SECS, Forgiveness { ceiling_px: 5, ledge_px: 5, ..Forgiveness::default() })
        })
    }

    fn is_inside(&mut self) -> bool {
        self.rig.with(&mut self.mover, |cx, mover| mover.is_inside(cx, 0.001))
    }

    fn resize(&mut self, size: Vec2) -> bool {
        self.rig.with(&mut self.mover, move |cx, mover| mover.resize(cx, size))
    }
}

pub fn seams_do_not_snag() {
    for (speed, run) in [(190.0, 64.0), (-190.0, 64.0), (330.0, 32.0), (-33.0, 32.0)] {
        let mut yard = Yard::new(vec2(-200.0 * f32::signum(speed), 0.0), TALL);
        yard.polygon(&[(-20.0 - run, 0.0), (-20.0, -32.0), (20.0, -32.0), (20.0 + run, 0.0)]);
        yard.step(0.0);
        let mut top = 0.0_f32;
        while yard.mover.position.x * speed.signum() < 200.0 {
            let before = yard.mover.position.x;
            yard.step(speed);
            assert!(
                (yard.mover.position.x - before) / (speed * TICK_SECS) >= 0.98,
                "snagged at {:?}",
                yard.mover.position
            );
            top = top.min(yard.mover.position.y);
        }
        assert_eq!((top, yard.mover.position.y), (-32.0, 0.0));
    }
}

pub fn slopes_hold_the_body() {
    for run in [100.0, 200.0] {
        let mut yard = Yard::new(vec2(30.0, -120.0), TALL);
        yard.polygon(&[(0.0, 0.0), (0.0, -100.0), (run, 0.0)]);
        (0..40).for_each(|_| _ = yard.step(0.0));
        let rest = yard.mover.position;
        (0..120).for_each(|_| _ = yard.step(0.0));
        assert_eq!((yard.mover.position, rest.x), (rest, 30.0));
        assert_near(-yard.mover.ground.unwrap().normal.y, run / vec2(run, 100.0).length(), 0.001);
        for _ in 0..60 {
            yard.step(330.0);
            assert!(yard.mover.ground.is_some(), "hopped at {:?}", yard.mover.position);
        }
    }
}

pub fn no_resting_penetration() {
    for (height, side) in [(0.0, 1.0), (20.0, 1.0), (35.5, -1.0), (38.0, -1.0)] {
        let mut yard = Yard::new(Vec2::ZERO, TALL);
        let wall = Rect::standing(vec2(side * 90.3, -height), vec2(100.0, 300.0));
        yard.rig.block(wall, FIXED);
        yard.rig.block(Rect::standing(vec2(side * 120.0, 0.0), vec2(10.0, 300.0)), FIXED);
        for _ in 0..300 {
            yard.mover.velocity.y = if yard.mover.ground.is_some() { -400.0 } else { yard.mover.velocity.y };
            yard.step(side * 190.0);
            assert!(
                !yard.mover.area().grown(-0.01).overlaps(wall) && yard.mover.position.y <= 0.0,
                "{:?}",
                yard.mover.position
            );
        }
        assert!(yard.mover.position.x * side > 33.0, "it never reached the wall");
    }
}

pub fn standing_needs_headroom() {
    let mut yard = Yard::new(Vec2::ZERO, LOW);
    yard.rig.block(rect(-20.0, -64.0, 40.0, 32.0), FIXED);
    yard.rig.block(rect(60.0, -100.0, 20.0, 100.0), FIXED);
    yard.polygon(&[(-200.0, 0.0), (-200.0, -100.0), (-100.0, 0.0)]);
    assert!(!yard.resize(TALL));
    assert_eq!((yard.mover.size(), yard.rig.body(yard.mover.body).bounds.size()), (LOW, LOW));
    (0..60).for_each(|_| _ = yard.step(100.0));
    assert_eq!(yard.mover.position.x, 53.0);
    assert!(yard.resize(TALL) && yard.resize(LOW), "beside a wall");
    (0..120).for_each(|_| _ = yard.step(-100.0));
    let feet = yard.mover.position;
    assert!(feet.y < -30.0 && yard.resize(TALL), "on a slope");
    assert_eq!(yard.rig.body(yard.mover.body).bounds, Rect::standing(feet, TALL));
}

pub fn platform_carries_rider() {
    for one_way in [false, true] {
        let (mut yard, mut at) = (Yard::new(vec2(3.0, -3008.0), TALL), vec2(0.0, -3000.0));
        let lift =
            yard.rig.block(Rect::around(at, vec2(40.0, 16.0)), BodySettings { one_way, ..BodySettings::KINEMATIC });
        yard.step(0.0);
        for (x, y) in
            [(2.5, 0.0), (-4.0, 0.0), (0.0, -9.0), (0.0, 20.0), (0.0, -20.0), (1.25, 0.75), (-1.25, -0.75), (0.0, 0.0)]
        {
            for _ in 0..15 {
                at += vec2(x, y);
                let moved = yard.step_with(0.0, Some((lift, at)));
                assert_eq!(
                    (yard.mover.position - at, moved.carried, moved.landed),
                    (vec2(3.0, -8.0), vec2(x, y), None)
                );
            }
        }
    }
}

pub fn nothing_tunnels() {
    for start in (0..50).step_by(7).map(|x| x as f32) {
        let mut yard = Yard::new(vec2(start, 0.0), TALL);
        yard.rig.block(rect(300.0, -400.0, 2.0, 400.0), FIXED);
        yard.rig.block(rect(-100.0, -800.0, 200.0, 2.0), BodySettings { one_way: true, ..FIXED });
        let thrown = [(vec2(start, -200.0), vec2(3000.0, 0.0)), (vec2(0.0, -1100.0 - start), vec2(0.0, 3000.0))].map(
            |(at, linear)| {
                let body = yard.rig.block(Rect::around(at, vec2(8.0, 8.0)), BodySettings::DYNAMIC);
                yard.rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear, spin: 0.0 }).map(|()| body))
            },
        );
        (0..30).for_each(|_| _ = yard.step(3000.0));
        assert_eq!(yard.mover.position.x, 293.0);
        let [sideways, downwards] = thrown.map(|body| yard.rig.body(body).position);
        assert!(
            (200.0..300.0).contains(&sideways.x) && (-900.0..-800.0).contains(&downwards.y),
            "{sideways:?} {downwards:?}"
        );
    }
}

fn free(area: Rect, walls: &[Rect]) -> (unstick::Freed, bool) {
    let mut rig = Rig::default();
    walls.iter().for_each(|&wall| _ = rig.block(wall, FIXED));
    rig.tick(move |cx| {
        let freed = unstick::free(cx, area, Vec2::ZERO, Filter::default(), 1.0)?;
        Ok((freed, cx.overlaps(Shape::rect(area), freed.position, Filter::default())?.is_empty()))
    })
}

pub fn depenetration_ignores_wall_order() {
    let (area, a, b) = (rect(9.0, 1.0, 2.0, 2.0), rect(10.0, 0.0, 4.0, 4.0), rect(4.0, 0.0, 4.5, 1.4));
    let (freed, is_free) = free(area, &[a, b]);
    assert_eq!((freed, is_free), free(area, &[b, a]));
    assert!(is_free && !freed.crushed && freed.passes == 2 && freed.position.x == -1.0, "{freed:?}");
    assert_near(freed.position.y, 0.4, 0.005);
    assert_eq!(free(area.moved(vec2(0.3, 0.0)), &[a]).0.position.y, 0.0, "slack goes only along the push");
}

pub fn crush_is_reported() {
    let (freed, _) = free(rect(9.0, 0.0, 2.0, 2.0), &[rect(10.0, -5.0, 4.0, 10.0), rect(6.5, -5.0, 2.0, 10.0)]);
    assert_eq!((freed.position, freed.passes, freed.crushed), (Vec2::ZERO, unstick::MAX_PASSES, true));

    for (speed, thickness) in [(1.0, 16.0), (12.0, 2.0)] {
        let (mut yard, mut at) = (Yard::new(vec2(0.0, -108.0), TALL), vec2(0.0, -100.0));
        let lift = yard.rig.block(Rect::around(at, vec2(200.0, 16.0)), BodySettings::KINEMATIC);
        yard.rig.block(rect(-200.0, -170.0 - thickness, 400.0, thickness), FIXED);
        yard.step(0.0);
        while at.y > -140.0 {
            at.y -= speed;
            let (before, moved) = (yard.mover.position, yard.step_with(60.0, Some((lift, at))));
            assert_eq!(moved.crushed, at.y < -126.0, "with the lift at {}", at.y);
            assert!(
                yard.mover.area().min.y >= -170.0 && (!moved.crushed || yard.mover.position.x == before.x),
                "{:?}",
                yard.mover.position
            );
        }
    }
}

pub fn pinched_body_slips_out() {
    for (top, way_out) in [(-3.0, -9.0), (1.0, -13.0), (3.0, 13.0), (9.0, 7.0)] {
        let (freed, is_free) =
            free(rect(0.0, top, 12.0, 12.0), &[rect(12.0, -100.0, 20.0, 200.0), rect(-30.0, 0.0, 33.0, 16.0)]);
        assert_eq!((freed.position, freed.crushed, is_free), (vec2(0.0, way_out), false, true));
    }
}

pub fn overlapping_start_stays_finite() {
    for feet in [vec2(0.0, -100.0), vec2(-48.0, -100.0), vec2(300.0, 10.0)] {
        let mut yard = Yard::new(feet, TALL);
        yard.rig.block(rect(-50.0, -200.0, 100.0, 190.0), FIXED);
        for shape in [Some(Shape::rect(Rect::standing(Vec2::ZERO, TALL))), Some(Shape::circle(Vec2::ZERO, 7.0)), None] {
            for by in [Vec2::ZERO, vec2(5.0, 0.0), vec2(0.0, 5.0)] {
                let hit = yard.rig.tick(move |cx| {
                    let filter = Filter { mask: 1, ..Filter::default() };
                    shape.map_or_else(|| cx.cast_ray(feet, by, filter), |shape| cx.cast_shape(shape, feet, by, filter))
                });
                assert!(hit.is_some() || shape.is_some(), "a ray from inside hits at once");
                assert!(hit.is_none_or(|hit| (0.0..=1.0).contains(&hit.fraction) && hit.normal.is_finite()), "{hit:?}");
            }
        }
        let moved = yard.step(190.0);
        assert!(
            yard.mover.position.is_finite() && yard.mover.velocity.is_finite() && moved.crushed == yard.is_inside()
        );
    }
}

#[test]
fn water_level_answers_anywhere() {
    let mut water = Water::default();
    water.add(rect(0.0, 100.0, 200.0, 50.0), 40.0, 8.0);
    water.add(rect(150.0, 300.0, 200.0, 50.0), 0.0, 0.0);
    let places = [(50.0, -999.0), (50.0, 149.0), (180.0, 200.0), (340.0, 0.0), (400.0, 120.0), (50.0, 200.0)];
    assert_eq!(
        places.map(|(x, y)| water.surface(vec2(x, y), 0.0)),
        [Some(100.0), Some(100.0), Some(300.0), Some(300.0), None, None]
    );
    for (secs, level, depth) in [(2.0, 80.0, 10.0), (4.0, 60.0, 30.0), (8.0, 100.0, 0.0)] {
        assert_near(water.surface(vec2(50.0, 0.0), secs).unwrap(), level, 0.01);
        assert_near(water.depth(vec2(50.0, 90.0), secs), depth, 0.01);
    }
}
