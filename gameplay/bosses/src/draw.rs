//! The drawing that the bosses share: parts of a sheet, jointed arms, warnings, beams and smoke.

use crate::fight::MoveProgress;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CYAN, DANGER, INK};
use hotsplice_kit::Rng;

/// The tint that dims a boss's body, so that the hero and the harmful parts stand out against it.
pub const HULL_TINT: Color = rgb(0xb4acc0);
/// The glow of a furnace or a flame. What hurts has the colour of danger instead.
pub const HEAT: Color = rgb(0xff7424);
/// The distance from a fist's origin to its knuckles.
pub const KNUCKLES_PX: f32 = 34.0;
/// How far the arcs of a live surface rise above it.
pub const ARC_HEIGHT_PX: f32 = 11.0;
/// The length of the sprite `ram`, a piston rod that is stretched between two joints.
const RAM_PX: f32 = 100.0;

/// Draws the parts of one boss from its sprite sheet.
pub struct Painter<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub sheet: &'static str,
    pub paint: Paint,
    pub secs: f32,
    pub blend: f32,
    /// The brightness of the boss's lights, from 0 to 1.
    pub power: f32,
}

impl Painter<'_, '_> {
    pub fn put(&mut self, part: &str, at: Vec2) {
        self.put_rotated(part, at, 0.0, 1.0);
    }

    /// Draws a rotated part. A `side` of -1 mirrors both the part and its angle.
    pub fn put_rotated(&mut self, part: &str, at: Vec2, angle: f32, side: f32) {
        self.pose(part, self.secs, at, vec2(side, 1.0), angle * side);
    }

    pub fn pose(&mut self, part: &str, secs: f32, at: Vec2, scale: Vec2, angle: f32) {
        let frame = self.canvas.frame(self.sheet, part, ClipAt::Secs(secs.rem_euclid(3600.0)));
        self.canvas.sprite_with(frame, at, Style { scale, angle, paint: self.paint, ..Style::default() });
    }

    /// Draws an arm of two segments. Each is at least `length` long, and extends to reach `end`. The sign of `side`
    /// picks the way that the elbow bends.
    pub fn arm(&mut self, part: &str, root: Vec2, end: Vec2, length: f32, side: f32) {
        let span = end - root;
        let length = length.max(span.length() * 0.57);
        let rise = (length * length - span.dot(span) / 4.0).max(0.0).sqrt();
        let elbow = root.lerp(end, 0.5) + vec2(span.y, -span.x).normalized() * (rise * side);
        for (from, to) in [(root, elbow), (elbow, end)] {
            self.pose("ram", 0.0, from, vec2(length / RAM_PX, side), (to - from).angle());
            self.pose(part, 0.0, from, vec2(1.0, side), (to - from).angle());
        }
    }

    pub fn light(&mut self, at: Vec2, radius: f32, color: Color, intensity: f32) {
        self.canvas.light(Light { intensity: intensity * self.power, ..Light::point(at, radius, color) });
    }

    /// Draws puffs of smoke that swell and fade along `drift`.
    pub fn smoke(&mut self, from: Vec2, drift: Vec2, color: Color, rate: f32) {
        const PUFFS: u32 = 9;
        for index in 0..PUFFS {
            let turns = self.secs * rate + index as f32 / PUFFS as f32;
            let (age, mut rng) = (turns.fract(), Rng::new(turns as u64 * 31 + u64::from(index)));
            let stray = vec2(rng.between(-14.0, 14.0), rng.between(-10.0, 10.0));
            let at = from + (drift * vec2(age.sqrt(), 1.0) + stray) * age;
            self.canvas.circle(at, 3.0 + 12.0 * age, color.faded((1.0 - age) * self.power));
        }
    }

    /// Draws a ring that closes on a weapon as it charges. `t` runs from 0 to 1.
    pub fn charge_up(&mut self, at: Vec2, t: f32) {
        for index in 0..10 {
            let direction = vec2(1.0, 0.0).rotated(index as f32 * 0.628 + t * 2.0);
            let radius = 8.0 + 46.0 * (1.0 - (2.0 * t).fract());
            let (near, far) = (at + direction * radius, at + direction * (radius + 11.0));
            self.canvas.line(near, far, 5.0, INK.faded(0.7));
            self.canvas.line(near, far, 3.0, Paint::glowing(DANGER));
            self.canvas.line(near, near.lerp(far, 0.6), 1.5, Paint::glowing(Color::WHITE));
        }
        self.canvas.circle(at, 3.0 + 10.0 * t, Paint::glowing(DANGER));
        self.canvas.circle(at, 9.0 * t, Paint::glowing(Color::WHITE));
    }

    /// Draws the speed lines above a falling fist, and then the cracks in the floor.
    pub fn slam_effect(&mut self, fist: Vec2, floor: f32, current: MoveProgress) {
        if current.phase == AttackPhase::Active {
            for (x, length) in [(-26.0, 70.0), (-13.0, 110.0), (0.0, 80.0), (13.0, 120.0), (26.0, 60.0)] {
                let from = fist + vec2(x, -20.0);
                let to = from - vec2(0.0, length * current.progress * current.progress);
                self.canvas.line(from, to, 2.0, Paint::glowing(Color::WHITE.faded(0.6)));
            }
        } else if current.phase == AttackPhase::Recovery && floor - fist.y < KNUCKLES_PX {
            let (mut rng, heat) = (Rng::new(fist.x as u64), HEAT.faded(1.0 - current.progress));
            for index in -3..=3 {
                let mut from = vec2(fist.x + 9.0 * index as f32, floor + 2.0);
                for width in [3.0, 2.0, 1.0] {
                    let to = from + vec2(4.0 * index as f32 + rng.between(-6.0, 6.0), rng.between(3.0, 9.0));
                    self.canvas.line(from, to, width + 2.0, INK);
                    self.canvas.line(from, to, width, Paint::glowing(heat));
                    from = to;
                }
            }
        }
    }
}

/// A sine wave from -1 to 1.
pub fn sway(secs: f32, period_secs: f32) -> f32 {
    libm::sinf(secs / period_secs * std::f32::consts::TAU)
}

/// Draws hatching over an area that is about to be hit, so that the warning does not depend on colour.
pub fn danger_zone(canvas: &mut Canvas, area: Rect, secs: f32) {
    if area.size().y < 1.0 {
        return;
    }
    canvas.effect("shaders/danger.wgsl", area, [secs, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let count = (area.size().x / 90.0).ceil();
    for index in 0..count as u32 {
        let x = area.min.x + area.size().x * (index as f32 + 0.5) / count;
        let at = vec2(x, area.max.y - 24.0 + 2.0 * sway(secs, 0.3));
        canvas.rect(rect(at.x - 3.0, at.y - 1.0, 6.0, 16.0), INK);
        canvas.rect(rect(at.x - 2.0, at.y, 4.0, 9.0), Paint::glowing(DANGER));
        canvas.rect(rect(at.x - 2.0, at.y + 11.0, 4.0, 3.0), Paint::glowing(DANGER));
    }
}

/// Draws two brackets that close on `area`. They reach its sides when `t` is 1 and the attack lands.
pub fn countdown(canvas: &mut Canvas, area: Rect, t: f32) {
    for side in [-1.0, 1.0] {
        let foot = area.feet() + vec2(side * (area.size().x / 2.0 + 26.0 * (1.0 - t)), 0.0);
        let top = foot - vec2(0.0, area.size().y * (0.3 + 0.7 * t));
        canvas.line(foot, top, 4.0, INK);
        canvas.line(foot, top, 2.0, Paint::glowing(DANGER));
    }
}

/// Draws the dashed warning line of a beam that is `t` of the way to firing. Its edges close in to the beam's width.
pub fn beam_warning(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, t: f32) {
    let (direction, length) = ((to - from).normalized(), (to - from).length());
    let edge = vec2(direction.y, -direction.x) * (width / 2.0 + 12.0 * (1.0 - t) * (1.0 - t));
    canvas.line(from, to, width, Paint::glowing(DANGER.faded(0.25 + 0.15 * t)));
    for side in [edge, -edge] {
        canvas.line(from + side, to + side, 2.0, Paint::glowing(DANGER.faded(0.85 + 0.15 * t)));
    }
    for index in 0..(length / 14.0) as u32 {
        let start = from + direction * (14.0 * (index as f32 + (t * 4.0).fract()));
        canvas.line(start, start + direction * 7.0, 2.5 + t, Paint::glowing(Color::WHITE.faded(0.75 + 0.25 * t)));
    }
}

pub fn beam(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, secs: f32) {
    let (color, width) = (DANGER, (width + 1.5 * sway(secs, 0.07)).max(0.5));
    canvas.line(from, to, width + 6.0, Paint::glowing(color.faded(0.3)));
    canvas.line(from, to, width, Paint::glowing(color));
    canvas.line(from, to, width * 0.45, Paint::glowing(Color::WHITE));
    for end in [from, to] {
        canvas.circle(end, width * 0.9, Paint::glowing(color));
        canvas.circle(end, width * 0.6, Paint::glowing(Color::WHITE));
    }
    electric_arc(canvas, from, to, width * 0.9, Color::WHITE, secs);
    canvas.light(Light { intensity: 0.5, ..Light::point(to - (to - from).normalized() * 20.0, 110.0, color) });
}

/// Draws an electric arc that strays up to `reach` from the straight line.
pub fn electric_arc(canvas: &mut Canvas, from: Vec2, to: Vec2, reach: f32, color: Color, secs: f32) {
    let mut rng = Rng::new((secs * 20.0) as u64 * 977 + (from.x.abs() + reach * 7.0) as u64);
    let (steps, direction) = (((to - from).length() / 11.0).ceil() as u32, (to - from).normalized());
    let mut last = from;
    for step in 1..=steps {
        let stray = if step == steps { 0.0 } else { rng.between(-reach, reach) };
        let next = from.lerp(to, step as f32 / steps as f32) + vec2(direction.y, -direction.x) * stray;
        canvas.line(last, next, 1.5, Paint::glowing(color));
        last = next;
    }
}

/// Draws a horizontal surface that is electrified.
pub fn live_surface(canvas: &mut Canvas, from: Vec2, width: f32, color: Color, secs: f32) {
    let to = from + vec2(width, 0.0);
    canvas.line(from, to, 4.0, Paint::glowing(color.faded(0.7)));
    electric_arc(canvas, from - vec2(0.0, 4.0), to - vec2(0.0, 4.0), ARC_HEIGHT_PX - 4.0, color, secs);
    electric_arc(canvas, from - vec2(0.0, 2.0), to - vec2(0.0, 2.0), 4.0, Color::WHITE, secs);
    for index in 0..(width / 110.0).ceil() as u32 {
        let at = from + vec2((55.0 + index as f32 * 110.0).min(width / 2.0 + index as f32 * 110.0), -12.0);
        canvas.light(Light { intensity: 0.5, ..Light::point(at, 90.0, color) });
    }
}

/// Draws a shock wave that runs along the floor.
pub fn wave(canvas: &mut Canvas, feet: Vec2, direction: f32, secs: f32) {
    for (index, height) in (0..).zip([10.0, 22.0, 19.0, 14.0, 9.0, 5.0, 3.0]) {
        let foot = feet + vec2(direction * (8.0 - 4.0 * index as f32), 0.0);
        let tip = foot + vec2(direction * 4.0, -height - 2.0 * sway(secs + index as f32 * 0.03, 0.11));
        canvas.line(foot, tip, 4.0, Paint::glowing(DANGER));
        canvas.line(foot, foot.lerp(tip, 0.7), 2.0, Paint::glowing(rgb(0xffd8d0)));
    }
    canvas.light(Light::point(feet - vec2(0.0, 12.0), 60.0, DANGER));
}

/// Draws a signal barrier, with an opacity of `strength`.
pub fn wall(canvas: &mut Canvas, area: Rect, strength: f32, secs: f32) {
    let color = rgb(0xff50d8).faded(strength);
    canvas.rect(area.grown(4.0), Paint::glowing(color.faded(0.3)));
    for x in [area.min.x, area.max.x] {
        canvas.line(vec2(x, area.min.y), vec2(x, area.max.y), 1.5, Paint::glowing(color));
    }
    for index in 0..(area.size().y / 12.0) as u32 {
        let at = area.feet() - vec2(0.0, 12.0 * (index as f32 + (secs * 5.0).fract()));
        for side in [-5.0, 5.0] {
            canvas.line(at + vec2(side, 0.0), at - vec2(0.0, 5.0), 1.5, Paint::glowing(Color::WHITE.faded(strength)));
        }
    }
    canvas.light(Light { intensity: strength, ..Light::point(area.feet() - vec2(0.0, 40.0), 110.0, color) });
}

/// Draws the shafts of light that break out of a boss that is `t` of the way through its ending.
pub fn death_rays(canvas: &mut Canvas, at: Vec2, t: f32) {
    for index in 0..(t * 13.0) as u32 {
        let direction = vec2(1.0, 0.0).rotated(index as f32 * 2.4 + t * 0.5);
        for step in 0..6 {
            let [near, far] = [step, step + 1].map(|step| at + direction * (step as f32 * 55.0));
            let paint = Paint::glowing(rgb(0xfff0c8).faded(0.75 - 0.12 * step as f32));
            canvas.line(near, far, 2.0 + 2.5 * step as f32 * t, paint);
        }
    }
    canvas.circle(at, 30.0 * t * t, Paint::glowing(Color::WHITE));
}

/// Draws a cable target. An urgent one, which breaches the boss, has rings closing on it.
pub fn cable_target(canvas: &mut Canvas, token: &str, at: Vec2, is_urgent: bool, secs: f32) {
    canvas.circle(at, if is_urgent { 15.0 } else { 10.0 }, INK.faded(0.9));
    canvas.sprite(canvas.frame("sprites/tokens.json", token, ClipAt::Secs(secs)), at);
    if is_urgent {
        closing_rings(canvas, at, secs);
    }
}

/// Draws rings that close on something for the cable to pull.
pub fn closing_rings(canvas: &mut Canvas, at: Vec2, secs: f32) {
    let t = (secs * 1.6).fract();
    for index in 0..16 {
        let [from, to] = [0.0, 0.24].map(|more| at + vec2(34.0 - 22.0 * t, 0.0).rotated(index as f32 * 0.393 + more));
        canvas.line(from, to, 5.0, INK.faded(t));
        canvas.line(from, to, 2.5, Paint::glowing(CYAN.faded(0.3 + t)));
    }
}

/// Draws four arrowheads that point at something to throw or shoot at.
pub fn throw_target(canvas: &mut Canvas, at: Vec2, secs: f32) {
    for quarter in 0..4 {
        let direction = vec2(1.0, 0.0).rotated((quarter as f32 + 0.5) * std::f32::consts::FRAC_PI_2);
        let tip = at + direction * (27.0 + 4.0 * sway(secs, 0.5));
        for (width, paint) in [(5.0, INK.into()), (2.0, Paint::glowing(Color::WHITE))] {
            for barb in [-0.7, 0.7] {
                canvas.line(tip, tip + direction.rotated(barb) * 10.0, width, paint);
            }
        }
    }
}
