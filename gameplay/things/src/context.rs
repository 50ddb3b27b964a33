//! What each kind of thing is given when it is ticked or drawn.

use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Flags};

/// What a kind is told of itself.
pub struct ThingContext {
    pub actor: ActorId,
    pub object: u32,
    pub area: Rect,
    pub body: BodyId,
    /// Its condition holds.
    pub is_enabled: bool,
}

impl ThingContext {
    pub fn draw_block(&self, canvas: &mut Canvas, clip: &str, paint: Paint) {
        canvas.nine_slice(canvas.frame("sprites/blocks.json", clip, ClipAt::Frame(0)), self.area, 8, paint);
    }
}

/// What drawing needs to know.
pub struct ThingDrawContext<'a> {
    pub view: Rect,
    pub secs: f32,
    pub flags: Flags<'a>,
}

/// Makes a body that fills an area stop things on `layers`, or nothing.
pub fn set_solid(cx: &mut Context, body: BodyId, layers: u32) -> Result {
    let settings = cx.body_settings(body)?;
    if settings.layers == layers { Ok(()) } else { cx.set_body_settings(body, BodySettings { layers, ..settings }) }
}
