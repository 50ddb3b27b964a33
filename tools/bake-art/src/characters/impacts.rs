//! The flashes, blasts and shots of a fight. The origin is in the middle, and the cause moves or faces right.

use super::{
    geometry::{Point, Shape},
    light::{ALARM, Brush, FIRE, ICE, REACH_PX, ROSE, Ramp, clip, scatter, tone, toward},
    palette::OUTLINE,
};
use crate::{canvas::rgb, sheet::Sheet};

const ORIGIN: Point = Point(0.0, 0.0);
const SMOKE: Ramp = [rgb(0x605860), rgb(0x3c3640), rgb(0x2a2632), rgb(0x1c1824)];
const SHARDS: Ramp = [rgb(0xf4a258), rgb(0xb8b4cc), rgb(0xc8622e), rgb(0x7c7896)];

pub fn sheet() -> Sheet {
    let clips = vec![
        clip("hit", true, 6, 33, |brush, moment| hit(brush, moment, 1.15)),
        clip("hit_heavy", true, 8, 33, hit_heavy),
        clip("parry", true, 9, 33, parry),
        clip("block", true, 6, 33, block),
        clip("explosion", true, 13, 45, |brush, moment| explosion(brush, moment, 1.0)),
        clip("explosion_small", true, 10, 40, |brush, moment| explosion(brush, moment, 0.55)),
        clip("muzzle", true, 4, 33, muzzle),
        clip("zap", true, 7, 40, zap),
        clip("latch", true, 6, 33, latch),
        clip("warp_in", true, 12, 50, warp_in),
        clip("alert", true, 10, 50, alert),
        clip("glint", true, 7, 40, glint),
        clip("debris", true, 11, 45, debris),
        clip("pulse", false, 4, 40, pulse),
        clip("bolt", false, 4, 50, bolt),
        clip("stun", false, 12, 50, stun),
    ];
    Sheet { origin: [REACH_PX; 2], clips }.cropped()
}

/// Fast at first, and at rest by 1.
fn eased(moment: f32) -> f32 {
    1.0 - (1.0 - moment) * (1.0 - moment)
}

/// A cut across the blow, and thorns of light that leave it, longest in the blow's direction.
fn hit(brush: &mut Brush, moment: f32, size: f32) {
    let out = eased(moment);
    for (degrees, reach) in [(-38.0, 20.0), (-6.0, 25.0), (30.0, 18.0), (155.0, 13.0), (205.0, 15.0), (75.0, 11.0)] {
        let span = [reach * size * out, reach * size * (0.72 + 0.42 * out)];
        brush.ray(degrees, span, 3.4 * size * (1.0 - moment), tone(FIRE, 0.25 + 0.4 * moment));
    }
    if moment < 0.45 {
        for degrees in [-62.0, 118.0] {
            brush.ray(degrees, [-2.0, size * (17.0 + 14.0 * moment)], size * (4.5 - 10.0 * moment), FIRE[0]);
        }
        brush.disc(ORIGIN, size * (5.5 - 18.0 * moment), FIRE[0]);
    }
}

fn hit_heavy(brush: &mut Brush, moment: f32) {
    if moment < 0.7 {
        brush.ring(13.0 + 17.0 * eased(moment), 4.0 - 5.0 * moment, 0.75, tone(ROSE, 0.3 + moment));
    }
    hit(brush, moment, 1.65);
}

/// The brightest thing in a fight: a long star in a ring.
fn parry(brush: &mut Brush, moment: f32) {
    let (out, left) = (eased(moment), 1.0 - moment);
    if moment < 0.75 {
        brush.ring(12.0 + 20.0 * out, 4.5 * left * left + 0.5, 1.0, tone(ICE, 0.2 + moment));
    }
    for spoke in 0..8 {
        let reach = 30.0 + 9.0 * scatter(spoke);
        let span = [reach * (0.2 + 0.8 * out), reach * (0.6 + 0.45 * out)];
        brush.ray(22.5 + 45.0 * spoke as f32, span, 2.6 * left, tone(FIRE, 0.6 * moment));
    }
    brush.star(ORIGIN, [46.0 * left * left, 36.0 * left * left], ICE);
    brush.disc(ORIGIN, 8.0 - 30.0 * moment, ICE[0]);
}

/// Duller than a parry: a short bow, and sparks that glance off it.
fn block(brush: &mut Brush, moment: f32) {
    let out = eased(moment);
    if moment < 0.6 {
        brush.fill(Point(-9.0 + 3.0 * out, 0.0), 13.0, |offset| {
            let width = (5.5 - 7.0 * moment) * (offset.0 - 2.0) / 10.0;
            (0.0..width).contains(&(12.0 - offset.length())).then(|| tone(ICE, 0.1 + 1.4 * moment))
        });
    }
    for (degrees, reach) in [(-75.0, 18.0), (-42.0, 15.0), (-8.0, 11.0), (38.0, 14.0), (72.0, 17.0)] {
        brush.ray(
            degrees,
            [reach * (0.2 + 0.8 * out), reach * (0.75 + 0.45 * out)],
            2.2 - moment,
            tone(FIRE, 0.25 + 0.5 * moment),
        );
    }
}

/// A flash, then balls of fire that swell, rise, turn to smoke and are eaten away from below.
fn explosion(brush: &mut Brush, moment: f32, size: f32) {
    if moment == 0.0 {
        brush.disc(ORIGIN, 17.0 * size, FIRE[1]);
        brush.star(ORIGIN, [46.0 * size, 34.0 * size], FIRE);
        brush.disc(ORIGIN, 14.0 * size, FIRE[0]);
        return;
    }
    if moment < 0.35 {
        brush.ring(size * (20.0 + 62.0 * moment), 3.5 - 8.0 * moment, 1.0, tone(FIRE, 2.0 * moment));
    }
    for ball in 0..11 {
        let inner = ball >= 8;
        let age = moment / (0.8 + 0.3 * scatter(ball + 40));
        let distance = if inner { 7.0 } else { 17.0 + 8.0 * scatter(ball) };
        let degrees = ball as f32 * if inner { 120.0 } else { 45.0 } + 30.0 * scatter(ball + 20);
        let centre =
            toward(degrees, size * distance * (0.45 + 0.55 * eased(moment))) + Point(0.0, -9.0 * size * moment);
        let radius = size * (8.5 + 4.0 * scatter(ball + 60)) * (0.7 + 2.0 * age).min(1.25 - 0.35 * age);
        let bite = toward(degrees + 180.0, 0.6) + Point(0.0, 0.6);
        let bite = bite * (radius * (3.4 - 3.3 * age).max(0.0) / bite.length().max(0.1));
        let heat = |offset: Point| {
            1.9 * age + 0.42 * (offset + Point(0.2, 0.35) * radius).length() / radius - if inner { 0.42 } else { 0.12 }
        };
        let solid = |offset: Point| age < 1.0 && offset.length() < radius && (offset - bite).length() > radius;
        brush.glow = 0.08;
        brush.fill(centre, radius, |offset| {
            // Shaded by height in the whole cloud, so that the balls merge.
            let rim = (offset - Point(0.15, 0.3) * radius).length() > radius;
            let low = (centre.1 + offset.1) / (60.0 * size);
            solid(offset).then(|| tone(SMOKE, low + if rim { 0.2 } else { 0.45 }))
        });
        brush.glow = 0.7;
        brush.fill(centre, radius, |offset| (solid(offset) && heat(offset) < 1.0).then(|| tone(FIRE, heat(offset))));
    }
    for ember in (0..9).filter(|&ember| moment < 0.5 + 0.4 * scatter(ember)) {
        let place = |age: f32| {
            let reach = size * (36.0 + 16.0 * scatter(ember + 80));
            toward(40.0 * ember as f32 + 9.0, reach * (0.3 + 0.7 * eased(age))) + Point(0.0, 12.0 * age * age)
        };
        brush.streak([(place(moment), 0.9), (place(moment - 0.08), 0.4)], tone(FIRE, moment));
    }
}

fn muzzle(brush: &mut Brush, moment: f32) {
    let left = 1.0 - moment;
    brush.ring(5.0 + 8.0 * moment, 2.4 * left + 0.5, 0.45, tone(ROSE, 0.4 + 0.5 * moment));
    for (degrees, reach) in [(-38.0, 11.0), (38.0, 11.0), (0.0, 18.0)] {
        brush.ray(
            degrees,
            [reach * 1.1 * moment, reach * (0.9 + 0.3 * moment)],
            reach * 0.3 * left,
            tone(ROSE, moment),
        );
    }
    brush.disc(ORIGIN, 4.0 - 9.0 * moment, ROSE[0]);
}

/// Forks of lightning, new on each frame.
fn zap(brush: &mut Brush, moment: f32) {
    let frame = (moment * 100.0) as i32;
    for (radius, colour) in [(1.5 - moment, ICE[2]), (0.75 - 0.3 * moment, tone(ICE, 0.6 * moment))] {
        for fork in 0..5 {
            let seed = 50 * frame + 7 * fork;
            let degrees = 72.0 * fork as f32 + 60.0 * scatter(seed);
            let joint = |step: i32| {
                let side = (step % 2 * 2 - 1) as f32 * (1.0 + 3.0 * scatter(seed + step));
                Point(step as f32 * (4.0 + 1.5 * scatter(seed + 6)), side).turned(degrees)
            };
            for step in (4.5 * moment) as i32..5 {
                brush.streak([(joint(step), radius), (joint(step + 1), radius * 0.8)], colour);
            }
        }
    }
    brush.disc(ORIGIN, 6.0 - 14.0 * moment, ICE[0]);
}

fn latch(brush: &mut Brush, moment: f32) {
    let out = eased(moment);
    if moment < 0.7 {
        brush.ring(6.0 + 8.0 * out, 2.6 - 2.6 * moment, 1.0, tone(ICE, 0.25 + moment));
    }
    for degrees in [45.0, 135.0, 225.0, 315.0] {
        brush.ray(degrees, [4.0 + 14.0 * out, 12.0 + 7.0 * out], 2.2 - 2.0 * moment, tone(ICE, 0.7 * moment));
    }
    brush.star(ORIGIN, [(13.0 - 26.0 * moment).max(0.1); 2], ICE);
}

/// Scan lines close in on a beam, which flares as the machine arrives and then tears apart.
fn warp_in(brush: &mut Brush, moment: f32) {
    const FLARE: f32 = 0.66;
    let (gather, after) = ((moment / FLARE).min(1.0), ((moment - FLARE) / (1.0 - FLARE)).max(0.0));
    for line in -5..=5 {
        let seed = line + (moment * 600.0) as i32;
        let side = if line % 2 == 0 { 1.0 } else { -1.0 };
        let x = side * (24.0 * (1.0 - gather) + 22.0 * after) * (0.4 + 0.6 * scatter(seed));
        let half = (2.0 + 7.0 * scatter(seed + 20)) * (0.4 + 0.6 * gather - 0.8 * after);
        let y = 4.0 * line as f32 + 0.5;
        brush
            .streak([(Point(x - half, y), 0.6), (Point(x + half, y), 0.6)], tone(ALARM, 0.3 + 0.5 * scatter(seed + 9)));
    }
    let width = if moment < FLARE { 1.0 + 5.0 * gather * gather } else { 18.0 * (1.0 - 1.6 * after) };
    let tall = 14.0 + 16.0 * gather + 12.0 * after;
    brush.fill(ORIGIN, tall, |Point(x, y)| {
        let out = x.abs() / (0.5 * width * (1.0 - (y / tall) * (y / tall))).max(0.01);
        (out < 1.0).then(|| tone(ALARM, 0.7 * out * out))
    });
}

/// An exclamation mark that springs up, holds and shrinks. It has an outline, to read against any sky.
fn alert(brush: &mut Brush, moment: f32) {
    let frame = (moment * 10.0 + 0.5) as usize;
    let size = [0.6, 1.35, 1.1, 1.0, 1.0, 1.0, 1.0, 1.0, 0.9, 0.55][frame];
    for (grow, colour, glow) in [(1.5, OUTLINE, 0.0), (0.0, if frame < 2 { FIRE[0] } else { FIRE[1] }, 0.8)] {
        brush.glow = glow;
        let ends = [(Point(0.0, -6.0 * size), 2.2 * size + grow), (Point(0.0, size), 1.1 * size + grow)];
        brush.streak(ends, colour);
        brush.disc(Point(0.0, 6.0 * size), 1.7 * size + grow, colour);
    }
    for degrees in [-150.0, -30.0, 180.0, 0.0].into_iter().filter(|_| (1..4).contains(&frame)) {
        brush.ray(degrees, [4.0 + 24.0 * moment, 10.0 + 12.0 * moment], 1.4, ALARM[2]);
    }
}

fn glint(brush: &mut Brush, moment: f32) {
    let size = [0.55, 1.0, 0.85, 0.66, 0.48, 0.32, 0.2][(moment * 7.0 + 0.5) as usize];
    if moment < 0.5 {
        brush.ring(5.0 + 14.0 * moment, 1.0, 1.0, ALARM[2]);
    }
    brush.star(ORIGIN, [21.0 * size, 17.0 * size], [FIRE[0], FIRE[0], ALARM[2], ALARM[3]]);
}

/// Shards of plate that tumble out and fall.
fn debris(brush: &mut Brush, moment: f32) {
    for shard in (0..11).filter(|&shard| moment < 0.65 + 0.4 * scatter(shard + 5)) {
        let thrown = toward(-195.0 + 21.0 * shard as f32, 24.0 + 26.0 * scatter(shard));
        let centre = thrown * (0.15 + 0.85 * moment) + Point(0.0, 42.0 * moment * moment);
        let size = (2.2 + 2.8 * scatter(shard + 30)) * (1.0 - 0.4 * moment);
        let spin = 360.0 * scatter(shard + 9) + 900.0 * moment * (scatter(shard + 50) - 0.5);
        for (size, colour, glow) in [(size + 1.4, OUTLINE, 0.0), (size, SHARDS[shard as usize % 4], 0.25)] {
            let corners = [0.0, 110.0, 170.0, 260.0].map(|degrees| centre + toward(spin + degrees, size));
            brush.glow = glow;
            brush.shape(&Shape::Polygon(corners.to_vec()), colour);
        }
    }
}

/// The hero's shot is a long dart, and a machine's a spiked ball, so that they differ by more than colour.
fn pulse(brush: &mut Brush, moment: f32) {
    for (inset, colour) in [(0.0, ROSE[2]), (1.0, ROSE[1]), (1.8, ROSE[0])] {
        let belly = (Point(1.0, 0.0), 3.6 - inset);
        brush.streak([(Point(-15.0 + 4.5 * inset, 0.0), 0.6), belly], colour);
        brush.streak([belly, (Point(7.0 - inset, 0.0), 0.6)], colour);
    }
    for (y, phase) in [(-3.5, 0.0), (3.5, 0.5)] {
        let age = (moment + phase).fract();
        let x = -5.0 - 14.0 * age;
        brush.streak([(Point(x, y), 0.6), (Point(x - 5.0 * (1.0 - age), y), 0.6)], tone(ROSE, 0.3 + 0.6 * age));
    }
}

fn bolt(brush: &mut Brush, moment: f32) {
    for ember in 0..3 {
        let age = (ember as f32 + moment) / 3.0;
        brush.disc(Point(-5.0 - 10.0 * age, 0.0), 2.6 - 1.9 * age, tone(ALARM, 0.55 + 0.4 * age));
    }
    brush.glow = 0.0;
    brush.disc(ORIGIN, 5.4, OUTLINE);
    brush.glow = 0.75;
    for spike in 0..4 {
        brush.ray(90.0 * (spike as f32 + moment), [2.0, 7.5], 2.6, ALARM[2]);
    }
    for (radius, colour) in [(4.4, ALARM[2]), (2.8, ALARM[1]), (1.6, ALARM[0])] {
        brush.disc(ORIGIN, radius, colour);
    }
}

/// Three stars that circle, larger as they pass in front.
fn stun(brush: &mut Brush, moment: f32) {
    for star in 0..3 {
        let place = |behind: f32| {
            let Point(x, y) = toward(120.0 * (star as f32 + moment) - behind, 1.0);
            Point(11.0 * x, 3.5 * y)
        };
        brush.streak([(place(15.0), 0.6), (place(45.0), 0.5)], FIRE[2]);
        brush.star(place(0.0), [4.6 + 0.4 * place(0.0).1; 2], [FIRE[0], FIRE[1], FIRE[1], FIRE[2]]);
    }
}
