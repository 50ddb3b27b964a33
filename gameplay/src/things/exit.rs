//! A way into another room.

use crate::Event;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Exit {
    room: String,
    entrance: String,
}

impl Exit {
    pub fn new(object: &Object) -> Exit {
        let [room, entrance] =
            ["to", "entrance"].map(|name| object.properties.text(name).unwrap_or_default().to_owned());
        Exit { room, entrance }
    }

    pub fn meet(&self, at: Vec2, bounds: Rect) -> Event {
        Event::ReachedExit {
            room: self.room.clone(),
            entrance: self.entrance.clone(),
            heading: (at.x - bounds.center().x).signum(),
        }
    }
}
