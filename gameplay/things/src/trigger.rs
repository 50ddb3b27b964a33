//! An area that fires once: it sets a flag, plays a scene, or both.

use crate::context::ThingContext;
use crate::properties::text;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Flag};
use hotsplice_kit::Events;

#[derive(Serialize, Deserialize)]
pub struct Trigger {
    sets: String,
    script: String,
}

impl Trigger {
    pub fn new(object: &Object) -> Trigger {
        Trigger { sets: text(object, "sets"), script: text(object, "scene") }
    }

    pub fn on_touch(&self, this: &ThingContext, events: &mut Events<Event>) {
        events.emit(Event::ObjectUsedUp { object: this.object });
        if !self.sets.is_empty() {
            events.emit(Event::SetFlag { flag: Flag::new(&self.sets), on: true });
        }
        if !self.script.is_empty() {
            events.emit(Event::Talk { script: self.script.clone() });
        }
    }
}
