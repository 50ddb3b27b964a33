//! A way into another room.

use crate::properties::text;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::Event;

#[derive(Serialize, Deserialize)]
pub struct Exit {
    room: String,
    entrance: String,
}

impl Exit {
    pub fn new(object: &Object) -> Exit {
        Exit { room: text(object, "to"), entrance: text(object, "entrance") }
    }

    /// The event for leaving the room. Its heading points to the room's nearest edge.
    pub fn on_touch(&self, area: Rect, bounds: Rect) -> Event {
        let (near, far) = (area.center() - bounds.min, bounds.max - area.center());
        let edges =
            [(near.x, vec2(-1.0, 0.0)), (far.x, vec2(1.0, 0.0)), (near.y, vec2(0.0, -1.0)), (far.y, vec2(0.0, 1.0))];
        let heading =
            edges.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |(_, direction)| direction);
        Event::ReachedExit { room: self.room.clone(), entrance: self.entrance.clone(), heading }
    }
}
