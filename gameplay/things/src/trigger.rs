//! An area that fires once: it sets a flag, plays a scene, or both.

use crate::properties::word;
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::Event;
use hotsplice_kit::Events;

#[derive(Serialize, Deserialize)]
pub struct Trigger {
    sets: String,
    scene: String,
}

impl Trigger {
    pub fn new(object: &Object) -> Trigger {
        Trigger { sets: word(object, "sets"), scene: word(object, "scene") }
    }

    pub fn meet(&self, spot: &Spot, events: &mut Events<Event>) {
        events.emit(Event::Spent { object: spot.object });
        if !self.sets.is_empty() {
            events.emit(Event::SetFlag { flag: self.sets.clone(), on: true });
        }
        if !self.scene.is_empty() {
            events.emit(Event::Talk { script: self.scene.clone() });
        }
    }
}
