//! The arc of light that each of the hero's attacks leaves. The origin is at the hero's feet.

use super::{
    geometry::Point,
    light::{self, Brush, ICE, REACH_PX, ROSE, Ramp, scatter, tone},
};
use crate::sheet::Sheet;

const FRAMES: i32 = 4;

/// A crescent whose outer edge is part of an ellipse. Its tip touches the far side of the attack's hitbox.
struct Slash {
    name: &'static str,
    centre: Point,
    /// Along and across the direction of the blow.
    radii: [f32; 2],
    /// The direction of the blow, in degrees clockwise from the right.
    aim: f32,
    /// Where the blade starts and stops, in degrees around the ellipse from the aim.
    sweep: [f32; 2],
    /// The greatest thickness, as a share of the radius.
    belly: f32,
    ramp: Ramp,
    /// Nothing is drawn below the feet.
    grounded: bool,
}

#[rustfmt::skip]
const SLASHES: [Slash; 9] = [
    Slash { name: "slash_1", centre: Point(9.0, -23.0), radii: [34.0, 13.0], aim: 12.0, sweep: [-125.0, 100.0], belly: 0.5, ramp: ICE, grounded: true },
    Slash { name: "slash_2", centre: Point(10.0, -22.0), radii: [36.0, 15.0], aim: -16.0, sweep: [125.0, -100.0], belly: 0.5, ramp: ICE, grounded: true },
    Slash { name: "slash_3", centre: Point(12.0, -19.0), radii: [43.0, 27.0], aim: 12.0, sweep: [-135.0, 75.0], belly: 0.58, ramp: ROSE, grounded: true },
    Slash { name: "low_slash", centre: Point(8.0, -9.0), radii: [33.0, 9.0], aim: 2.0, sweep: [-110.0, 115.0], belly: 0.55, ramp: ICE, grounded: true },
    Slash { name: "launcher", centre: Point(6.0, -31.0), radii: [27.0, 31.0], aim: 15.0, sweep: [85.0, -125.0], belly: 0.55, ramp: ROSE, grounded: true },
    Slash { name: "air_slash", centre: Point(6.0, -25.0), radii: [37.0, 21.0], aim: 12.0, sweep: [-125.0, 110.0], belly: 0.48, ramp: ICE, grounded: false },
    Slash { name: "air_slash_2", centre: Point(6.0, -25.0), radii: [37.0, 21.0], aim: -12.0, sweep: [125.0, -110.0], belly: 0.48, ramp: ICE, grounded: false },
    Slash { name: "air_up", centre: Point(2.0, -34.0), radii: [33.0, 21.0], aim: -90.0, sweep: [115.0, -115.0], belly: 0.52, ramp: ICE, grounded: false },
    Slash { name: "down_slash", centre: Point(0.0, -4.0), radii: [33.0, 17.0], aim: 90.0, sweep: [-110.0, 110.0], belly: 0.55, ramp: ICE, grounded: false },
];

pub fn sheet() -> Sheet {
    let clips = SLASHES.iter().map(|slash| {
        light::clip(slash.name, true, FRAMES, 40, |brush, moment| {
            slash.crescent(brush, moment);
            slash.sparks(brush, moment);
        })
    });
    Sheet { origin: [REACH_PX; 2], clips: clips.collect() }.cropped()
}

impl Slash {
    /// It is whole on the first frame, which hit-stop holds. Then it thins, cools and frays from the tail.
    fn crescent(&self, brush: &mut Brush, moment: f32) {
        let [long, short] = self.radii;
        let head = (0.88 + moment / 2.0).min(1.0);
        let belly = self.belly * (1.0 - 1.3 * moment * moment - 0.15 * moment);
        brush.glow = 0.55;
        brush.fill(self.centre, long.max(short), |offset| {
            let local = offset.turned(-self.aim);
            let round = Point(local.0 / long, local.1 / short);
            let degrees = libm::atan2f(round.1, round.0).to_degrees();
            let along = (degrees - self.sweep[0]) / (self.sweep[1] - self.sweep[0]) / head;
            let inward = 1.0 - round.length();
            if !(0.0..1.0).contains(&along) || inward < 0.0 || self.buried(self.centre + offset) {
                return None;
            }
            // Lanes that start at different places give the tail its speed lines.
            let lane = (inward * 11.0) as i32;
            let tail = 0.7 * moment + (lane % 2) as f32 * (0.34 + 0.12 * scatter(lane));
            let depth = inward / (belly * libm::sinf(std::f32::consts::PI * libm::powf(along, 1.35)));
            let cooled = 0.8 * depth + 0.9 * (0.4 - along).max(0.0) + 0.7 * moment;
            (depth < 1.0 && along > tail).then(|| tone(self.ramp, cooled))
        });
    }

    /// Flecks that fly on along the tangent once the arc breaks up.
    fn sparks(&self, brush: &mut Brush, moment: f32) {
        for fleck in (0..5).filter(|_| moment > 0.0) {
            let place = |age: f32| {
                let along = 0.25 + 0.12 * fleck as f32 + 0.12 * age;
                let out = 1.0 + age * (0.06 + 0.2 * scatter(fleck));
                let round = light::toward(self.sweep[0] + (self.sweep[1] - self.sweep[0]) * along, out);
                self.centre + Point(round.0 * self.radii[0], round.1 * self.radii[1]).turned(self.aim)
            };
            if !self.buried(place(moment) + Point(0.0, 1.0)) {
                brush.streak([(place(moment), 0.7), (place(moment - 0.22), 0.4)], tone(self.ramp, 0.8 * moment));
            }
        }
    }

    fn buried(&self, point: Point) -> bool {
        self.grounded && point.1 > 0.0
    }
}
