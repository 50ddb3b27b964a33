//! The cost of the host round rapier, and of a whole tick of the game.
//!
//! Both worlds are the same: bouncing boxes and balls in bins of 100, which are shaken so that none sleeps. In each
//! tick both are stepped and every body's position is read. The two take turns, so that noise falls on both.

use crate::{Samples, judge, note};
use anyhow::{Result, anyhow};
use hotsplice_api::prelude as ours;
use hotsplice_api::{BodySettings, Rect, TICK_SECS, rect, vec2};
use hotsplice_input::Devices;
use hotsplice_sim::PIXELS_PER_METRE;
use hotsplice_tests::{Rig, game_assets, start_game};
use rapier2d::prelude::*;
use std::{hint::black_box, rc::Rc};

const BOUNCE: f32 = 0.3;

/// The walls, and each body's area.
fn layout(bodies: usize) -> (Vec<Rect>, Vec<Rect>) {
    let corner = |bin: usize| vec2((bin % 20) as f32 * 260.0, (bin / 20) as f32 * 400.0);
    let bin = [rect(-20.0, 300.0, 240.0, 20.0), rect(-20.0, 0.0, 20.0, 300.0), rect(200.0, 0.0, 20.0, 300.0)];
    let body = |n: usize| {
        rect((n % 10) as f32 * 19.0 + (n % 7) as f32, (n % 100 / 10) as f32 * 20.0 + 90.0, 14.0, 14.0)
            .moved(corner(n / 100))
    };
    ((0..bodies / 100).flat_map(|n| bin.map(|wall| wall.moved(corner(n)))).collect(), (0..bodies).map(body).collect())
}

/// Gravity sways.
fn gravity(tick: usize) -> ours::Vec2 {
    vec2(0.0, 600.0).rotated(if tick % 60 < 30 { 0.3 } else { -0.3 })
}

/// The time of each tick through the API, and in bare rapier.
fn race(bodies: usize, ticks: usize, bounce: f32) -> (Samples, Samples) {
    let (walls, areas) = layout(bodies);
    let mut bare = PhysicsWorld::new();
    bare.integration_parameters.length_unit = PIXELS_PER_METRE;
    let mut add = |area: &Rect, body: RigidBodyBuilder, round: bool, bounce| {
        let (half, center) = (area.size() / 2.0, area.center());
        let shape = if round { ColliderBuilder::ball(half.x) } else { ColliderBuilder::cuboid(half.x, half.y) };
        let collider = shape.mass(1.0).restitution(bounce).restitution_combine_rule(CoefficientCombineRule::Max);
        bare.insert(body.translation(Vector::new(center.x, center.y)), collider).0
    };
    walls.iter().for_each(|wall| _ = add(wall, RigidBodyBuilder::fixed(), false, 0.0));
    let handles: Vec<_> =
        areas.iter().enumerate().map(|(n, area)| add(area, RigidBodyBuilder::dynamic(), n % 2 == 0, bounce)).collect();

    let mut rig = Rig::default();
    walls.iter().for_each(|&wall| _ = rig.block(wall, BodySettings::FIXED));
    let ids: Rc<Vec<_>> = Rc::new(rig.tick(move |cx| {
        let add = |(n, area): (usize, &Rect)| {
            let shape = if n % 2 == 0 { ours::Shape::capsule } else { ours::Shape::rect };
            cx.add_body(
                area.center(),
                shape(area.moved(-area.center())),
                BodySettings { bounce, ..BodySettings::DYNAMIC },
            )
        };
        areas.iter().enumerate().map(add).collect()
    }));

    let (mut through_api, mut direct) = (Samples::default(), Samples::default());
    for tick in 0..ticks {
        let ids = ids.clone();
        black_box(through_api.time(|| {
            rig.tick(move |cx| {
                cx.set_gravity(gravity(tick))?;
                cx.step_physics(TICK_SECS)?;
                ids.iter().try_fold(0.0, |sum, &id| Ok(sum + cx.body(id)?.position.x))
            })
        }));
        black_box(direct.time(|| {
            let now = Vector::new(gravity(tick).x, gravity(tick).y);
            if std::mem::replace(&mut bare.gravity, now) != now {
                bare.wake_up_all(true);
            }
            bare.step();
            handles.iter().map(|&handle| bare.bodies[handle].translation().x).sum::<f32>()
        }));
    }
    // The first two seconds are the fall.
    (Samples(through_api.0.split_off(120)), Samples(direct.0.split_off(120)))
}

pub fn run() -> Result<()> {
    let [(small, bare_small), (large, bare_large)] = [race(2000, 720, BOUNCE), race(20_000, 240, BOUNCE)];
    for (bodies, through_api, bare) in [("2,000", &small, &bare_small), ("20,000", &large, &bare_large)] {
        note(&format!("a tick of {bodies} bodies through the API"), &through_api.text());
        note("  bare rapier2d", &bare.text());
    }
    let cost = small.median() / bare_small.median();
    judge("2,000 bodies, against bare rapier2d", &format!("{cost:.2}×"), "1.05×", cost <= 1.05);
    let (without_bounce, bare_without_bounce) = race(2000, 720, 0.0);
    note(
        "  if none bounces",
        &format!("{:.2}×: {}", without_bounce.median() / bare_without_bounce.median(), without_bounce.text()),
    );
    let (growth, bare_growth) = (large.median() / small.median(), bare_large.median() / bare_small.median());
    judge(
        "ten times the bodies",
        &format!("{growth:.1}× the time"),
        &format!("rapier's own {bare_growth:.1}×"),
        growth <= bare_growth,
    );

    let (mut sim, mut devices, mut minutes) =
        (start_game(game_assets(), &[("room", "gym")]), Devices::default(), Samples::default());
    for _ in 0..9 {
        minutes.time(|| {
            (0..3600).try_for_each(|tick| {
                let actions =
                    [if tick % 1200 < 620 { "right" } else { "left" }, if tick % 50 < 25 { "jump" } else { "up" }];
                devices.hold(&actions.map(str::to_owned), sim.environment()).map_err(|error| anyhow!(error))?;
                sim.step(&devices.next_frame(&sim)).map(drop).map_err(anyhow::Error::from)
            })
        })?;
    }
    note("a minute of running and jumping in the gym, headless", &minutes.text());
    judge("  against real time", &format!("{:.0}×", 60_000.0 / minutes.median()), "100×", minutes.median() <= 600.0);
    Ok(())
}
