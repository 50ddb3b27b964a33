//! What each kind of thing is given when it is ticked or drawn.

use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Flags};

/// The data that every kind of thing has, as one thing's own code sees it.
pub struct ThingContext {
    pub actor: ActorId,
    pub object: u32,
    pub area: Rect,
    pub body: BodyId,
    /// Whether the thing's `when` condition is met.
    pub is_enabled: bool,
}

impl ThingContext {
    pub fn draw_block(&self, canvas: &mut Canvas, clip: &str, paint: Paint) {
        canvas.nine_slice(canvas.frame("sprites/blocks.json", clip, ClipAt::Frame(0)), self.area, 8, paint);
    }
}

/// What things need to draw one frame.
pub struct ThingDrawContext<'a> {
    pub view: Rect,
    pub secs: f32,
    pub flags: Flags<'a>,
}

/// Sets a body's collision layers. With 0 it blocks nothing.
pub fn set_solid(cx: &mut Context, body: BodyId, layers: u32) -> Result {
    let settings = cx.body_settings(body)?;
    if settings.layers == layers { Ok(()) } else { cx.set_body_settings(body, BodySettings { layers, ..settings }) }
}
