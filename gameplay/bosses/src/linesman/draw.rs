//! Draws the Linesman and its cable.

use super::body::{FIST, Linesman, SIZE};
use crate::draw::Painter;
use hotsplice_api::prelude::*;
use hotsplice_common::{DANGER, INK};

/// The fist that it hangs by, from the feet.
const RAISED_FIST: Vec2 = vec2(0.0, -40.0);

impl Linesman {
    pub fn draw(&self, painter: &mut Painter) {
        let (pose, middle) = (&self.pose, vec2(0.0, -SIZE.y / 2.0));
        let center = self.feet.at(painter.blend) + middle;
        let feet = center - middle.rotated(pose.angle);
        if let Some(tip) = pose.cable {
            let fist = if tip == self.hook { RAISED_FIST } else { FIST * vec2(self.facing, 1.0) };
            for (width, paint) in [(4.0, INK.faded(0.8).into()), (2.0, Paint::glowing(DANGER))] {
                painter.canvas.line(feet + fist.rotated(pose.angle), tip, width, paint);
            }
            painter.canvas.circle(tip, 3.0, Paint::glowing(DANGER));
        }
        let frames = painter.canvas.clip(painter.sheet, &pose.clip).frames;
        let at_share = |share: f32| ClipAt::Frame(((share * frames as f32) as u32).min(frames.saturating_sub(1)));
        let at = pose.share.map_or(ClipAt::Secs(painter.secs), at_share);
        // It is small, so it is not dimmed as a large boss's body is.
        let paint = Paint { tint: Color::WHITE, ..painter.paint };
        let style = Style { scale: vec2(self.facing, 1.0), angle: pose.angle, paint, ..Style::default() };
        painter.canvas.sprite_with(painter.canvas.frame(painter.sheet, &pose.clip, at), feet, style);
        painter.light(center, 80.0, rgb(0xffc8a0), 0.3);
    }
}
