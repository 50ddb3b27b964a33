//! Physics: bodies, a joint, a ray and contacts. The host keeps the bodies, and the state holds only their ids.

use crate::{CYAN, Example, GOLD, PALE, PINK, SLATE, Tuning};
use hotsplice_api::prelude::*;

const HOOK: Vec2 = vec2(230.0, 40.0);

#[derive(Serialize, Deserialize)]
pub struct Physics {
    floor: BodyId,
    ball: BodyId,
    crates: Vec<BodyId>,
}

impl Example for Physics {
    const HINT: &str = "Space pushes the ball.";

    fn start(cx: &mut Context) -> Result<Physics> {
        cx.set_gravity(vec2(0.0, 600.0))?;
        let floor = cx.add_body(Vec2::ZERO, Shape::rect(rect(-2000.0, 240.0, 4480.0, 30.0)), BodySettings::FIXED)?;
        let heavy = BodySettings { mass: 8.0, ..BodySettings::DYNAMIC };
        let ball = cx.add_body(HOOK - vec2(160.0, 0.0), Shape::circle(Vec2::ZERO, 14.0), heavy)?;
        cx.add_joint(floor, ball, Joint { anchor_a: HOOK, ..Joint::new(JointKind::Rope { length: 160.0 }) })?;

        let square = Shape::rect(Rect::around(Vec2::ZERO, Vec2::splat(24.0)));
        let place = |index: u8| vec2(250.0 + 25.0 * f32::from(index % 2), 228.0 - 24.0 * f32::from(index / 2));
        let crates = (0..10).map(|index| cx.add_body(place(index), square, BodySettings::DYNAMIC));
        Ok(Physics { floor, ball, crates: crates.collect::<Result<_>>()? })
    }

    fn tick(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        if cx.input().pressed("jump") {
            cx.push_body(self.ball, vec2(2400.0, 0.0))?;
        }
        cx.step_physics(TICK_SECS) // Nothing moves until the game calls this.
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.rect(canvas.body(self.floor)?.bounds, SLATE);
        for &body in &self.crates {
            // `pose` lies between the last two ticks, so motion is smooth at any frame rate.
            let (at, angle) = canvas.pose(body)?;
            canvas.sprite_with(canvas.image("sprites/crate.png"), at, Style { angle, ..Style::default() });
        }
        let (ball, _) = canvas.pose(self.ball)?;
        canvas.line(HOOK, ball, 1.0, PALE);
        canvas.circle(ball, 14.0, PINK);

        let (from, by) = (vec2(480.0, 190.0), vec2(-480.0, 0.0));
        let fraction = canvas.cast_ray(from, by, Filter::default())?.map_or(1.0, |hit| hit.fraction);
        canvas.line(from, from + by * fraction, 1.0, Paint::glowing(CYAN));
        canvas.contacts().iter().for_each(|contact| canvas.circle(contact.point, 2.0, GOLD));
        Ok(())
    }

    fn stop(&mut self, cx: &mut Context) -> Result {
        self.crates.drain(..).chain([self.floor, self.ball]).try_for_each(|body| cx.remove_body(body))
    }
}
