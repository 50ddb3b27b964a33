//! Ticks, frames and what is drawn between them.

use hotsplice_api::prelude::*;
use hotsplice_kit::{GameTime, Timer};
use hotsplice_runner::Clock;
use hotsplice_tests::*;
use std::time::Duration;

pub fn step_is_exact() {
    let mut drive = Drive::counter("", &[]);
    let mut total = 0;
    for ticks in [0, 1, 7, 0, 1000] {
        total += ticks;
        assert_eq!((&drive.step(ticks)["tick"], &drive.state("count")), (&total.into(), &total.into()));
    }
    let mut rig = Rig::default();
    let body = rig.block(rect(-4.0, -4.0, 8.0, 8.0), BodySettings::KINEMATIC);
    rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(60.0, 0.0), spin: 0.0 }));
    rig.settle(100);
    assert_eq!((rig.sim.tick(), rig.body(body).position.x.round()), (102, 100.0));
    for frame_micros in [1_000, 6_944, 16_000, 40_000] {
        let mut clock = Clock::default();
        let frames = 3_600_000_000 / frame_micros;
        let ticks: u64 = (0..frames).map(|_| u64::from(clock.advance(Duration::from_micros(frame_micros), 1.0))).sum();
        assert_eq!(ticks, frames * frame_micros * 60 / 1_000_000, "nothing is lost in an hour");
        assert!(clock.advance(Duration::from_secs(30), 1.0) <= 7, "a stall is not caught up");
        assert!(clock.advance(Duration::from_millis(16), 1.0) <= 1, "not later either");
    }
}

pub fn drawing_interpolates() {
    for settings in [BodySettings::KINEMATIC, BodySettings::DYNAMIC] {
        let (mut rig, mut clock) = (Rig::default(), Clock::default());
        let body = rig.block(rect(0.0, 0.0, 8.0, 8.0), settings);
        rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(60.0, 0.0), spin: 6.0 }));
        rig.settle(1);
        let mut last = rig.drawn(body, 0.0);
        for _ in 0..200 {
            rig.settle(clock.advance(Duration::from_millis(10), 1.0));
            let now = rig.drawn(body, clock.blend());
            assert_near(now.0.x - last.0.x, 0.6, 0.001);
            assert_near((now.1 - last.1).rem_euclid(std::f32::consts::TAU), 0.06, 0.002);
            last = now;
        }
    }
}

pub fn resting_body_never_moves() {
    let mut rig = Rig::default();
    let body = rig.block(rect(0.1, 0.7, 8.0, 8.0), BodySettings::DYNAMIC);
    rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(333.0, -77.0), spin: 1.0 }));
    rig.settle(9);
    assert!(rig.drawn(body, 0.99).0.x < rig.body(body).position.x, "nothing is drawn ahead of itself");
    // It still has its speed, but the physics is paused.
    rig.tick(|_| Ok(()));
    let pose = (rig.body(body).position, rig.body(body).angle);
    assert!([0.0, 0.3, 0.99].into_iter().all(|blend| rig.drawn(body, blend) == pose));
    rig.tick(move |cx| {
        cx.move_body(body, Motion::Velocity { linear: Vec2::ZERO, spin: 0.0 }).and(cx.step_physics(TICK_SECS))
    });
    let pose = (rig.body(body).position, rig.body(body).angle);
    assert!([0.0, 0.3, 0.99].into_iter().all(|blend| rig.drawn(body, blend) == pose));
}

pub fn teleport_does_not_smear() {
    for settings in [BodySettings::KINEMATIC, BodySettings::DYNAMIC] {
        let mut rig = Rig::default();
        let body = rig.block(rect(0.0, 0.0, 8.0, 8.0), settings);
        let bystander = rig.block(rect(505.0, -4.0, 8.0, 8.0), BodySettings::DYNAMIC);
        rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(100.0, 0.0), spin: 0.3 }));
        rig.settle(20);
        rig.tick(move |cx| cx.move_body(body, Motion::Velocity { linear: vec2(100.0, 0.0), spin: 0.0 }));
        let (angle, to) = (rig.body(body).angle, vec2(500.0, 0.0));
        rig.tick(move |cx| {
            cx.move_body(body, Motion::Teleport { to, velocity: Vec2::ZERO }).and(cx.step_physics(TICK_SECS))
        });
        for blend in [0.0, 0.5, 1.0] {
            assert_eq!(rig.drawn(body, blend).0, to);
            assert_near(rig.drawn(body, blend).1, angle, 1e-5);
        }
        assert!(angle > 0.09 && rig.body(body).velocity == Vec2::ZERO && rig.body(bystander).velocity == Vec2::ZERO);
    }
}

#[test]
fn timers_run_on_game_time() {
    let ticks_until_out = |meddle: fn(u32, &mut GameTime)| {
        let (mut time, mut timer) = (GameTime::default(), Timer::default());
        timer.start(0.2);
        (1..1000).find(|&tick| {
            meddle(tick, &mut time);
            timer.advance(time.advance());
            !timer.is_running()
        })
    };
    assert_eq!(ticks_until_out(|_, _| {}), Some(12));
    assert_eq!(ticks_until_out(|tick, time| time.paused = (3..53).contains(&tick)), Some(62));
    assert_eq!(ticks_until_out(|tick, time| time.hit_stop(if tick == 3 { 5 } else { 0 })), Some(17));
    assert_eq!(ticks_until_out(|_, time| time.scale = 0.5), Some(24));
    let pause_in_hit_stop = |tick, time: &mut GameTime| {
        time.hit_stop(if tick == 3 { 5 } else { 0 });
        time.paused = (5..15).contains(&tick);
    };
    assert_eq!(ticks_until_out(pause_in_hit_stop), Some(27));

    // In the game: a jump pressed just before landing still happens after a long pause.
    let mut drive = Drive::game(&[&"--start", &"at=328,440"]);
    drive.play(&[], 2);
    drive.play(&["jump"], 1);
    drive.play(&["jump", "pause"], 1);
    drive.play(&["jump"], 120);
    assert_eq!(drive.readout("screen"), "pause");
    drive.play(&["jump", "pause"], 9);
    assert_eq!(drive.readout("player.state"), "jump");
}
