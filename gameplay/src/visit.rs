//! A scene's visit to another room. The hero is not drawn there, does nothing, and comes back to the same place.

use crate::{Hotsplice, Request, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_room::Arrival;

#[derive(Serialize, Deserialize)]
pub struct Visit {
    /// The room and the object that are shown.
    place: (String, String),
    /// The room and the place that the hero is in.
    pub left: (String, Vec2),
}

impl Hotsplice {
    /// Closes the wipe if the scene wants another place than the one that is shown.
    pub(crate) fn follow_scene(&mut self) {
        if self.screens.visiting() != self.visit.as_ref().map(|visit| &visit.place) {
            self.transition.close_for(Request::Visit);
        }
    }

    /// The object that the camera rests on during a visit.
    pub(crate) fn visited_object(&self) -> Option<&str> {
        self.visit.as_ref().map(|visit| visit.place.1.as_str())
    }

    /// Shows the place that the scene now wants.
    pub(crate) fn change_visit(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let here = (self.room.name.clone(), self.leader().mover.position);
        let left = self.visit.take().map_or(here, |visit| visit.left);
        let Some(place) = self.screens.visiting().cloned() else {
            return self.change_room(cx, tuning, &left.0, &Arrival::At(left.1));
        };
        self.change_room(cx, tuning, &place.0, &Arrival::Object(place.1.clone()))?;
        self.visit = Some(Visit { place, left });
        Ok(())
    }
}
