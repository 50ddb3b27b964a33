//! What stands in the ball's way. Each is a dynamic body on its own kind of joint, so it can be shoved and stalled.

use crate::shapes::{self, INK};
use hotsplice_api::prelude::*;

/// The physics layer of obstacles, as a bit.
pub const LAYER: u32 = 2;

tuning! {
    pub struct ObstacleTuning {
        /// Its length and width.
        size_px: Vec2 = 4..=160,
        mass: f32 = 0.5..=50,
        bounce: f32 = 0..=1,
        /// Of its motor, in radians or pixels a second. A buoy has none.
        speed: Option<f32> = -120..=120,
        /// The most torque or force that its motor has, or the stiffness of its spring.
        strength: f32 = 0..=1000000,
        /// How far a boom slides each way.
        travel_px: Option<f32> = 0..=140,
        color: Color,
    }
}

#[derive(Serialize, Deserialize, Clone, Copy)]
pub enum Kind {
    /// A beam that a motor turns.
    Mill,
    /// A beam that a motor slides to and fro.
    Boom,
    /// A bumper on a spring.
    Buoy,
}

#[derive(Serialize, Deserialize)]
pub struct Obstacle {
    pub kind: Kind,
    pub body: BodyId,
    joint: JointId,
    home: Vec2,
    /// 1 or -1: the way that a boom is sliding.
    way: f32,
}

impl Obstacle {
    /// Ties it to `seabed`, a fixed body at the origin.
    pub fn moor(cx: &mut Context, kind: Kind, home: Vec2, seabed: BodyId, tuning: &ObstacleTuning) -> Result<Obstacle> {
        let shape = Shape::capsule(Rect::around(Vec2::ZERO, tuning.size_px));
        let body = cx.add_body(home, shape, BodySettings::DYNAMIC)?;
        let mut obstacle = Obstacle { kind, body, joint: JointId::default(), home, way: home.x.signum() };
        obstacle.joint = cx.add_joint(seabed, body, obstacle.mooring(tuning))?;
        Ok(obstacle)
    }

    pub fn tick(&mut self, cx: &mut Context, tuning: &ObstacleTuning) -> Result {
        let slid_px = (cx.body(self.body)?.position.y - self.home.y) * self.way;
        if tuning.travel_px.is_some_and(|travel_px| slid_px > travel_px - 1.0) {
            self.way = -self.way;
        }
        cx.set_joint(self.joint, self.mooring(tuning))?;
        let &ObstacleTuning { mass, bounce, .. } = tuning;
        cx.set_body_settings(self.body, BodySettings { layers: LAYER, mass, bounce, ..BodySettings::DYNAMIC })
    }

    fn mooring(&self, tuning: &ObstacleTuning) -> Joint {
        let motor = |way: f32| Motor { speed: tuning.speed.unwrap_or(0.0) * way, max_force: tuning.strength };
        let max = tuning.travel_px.unwrap_or(0.0);
        let kind = match self.kind {
            Kind::Mill => JointKind::Revolute { motor: motor(1.0) },
            Kind::Boom => JointKind::Prismatic { axis: vec2(0.0, 1.0), min: -max, max, motor: motor(self.way) },
            Kind::Buoy => JointKind::Spring { length: 0.0, stiffness: tuning.strength, damping: 2.0 * tuning.mass },
        };
        Joint { anchor_a: self.home, ..Joint::new(kind) }
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &ObstacleTuning) -> Result {
        let (at, angle) = canvas.pose(self.body)?;
        // Its rail, or its chain.
        let rail = vec2(0.0, tuning.travel_px.map_or(0.0, |travel_px| travel_px + tuning.size_px.y / 2.0));
        canvas.line(self.home - rail, self.home + rail, 2.0, INK.faded(0.3));
        canvas.line(self.home, at, 2.0, INK.faded(0.3));
        shapes::float(canvas, at, angle, tuning.size_px, tuning.color);
        canvas.circle(at, tuning.size_px.x.min(tuning.size_px.y) / 5.0, INK);
        Ok(())
    }
}
