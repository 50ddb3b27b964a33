//! What the player should do next: `tuning/objectives.toml`.

use crate::ui::Ui;
use hotsplice_api::prelude::*;

tuning! {
    pub struct Objectives {
        /// The current objective is the first step whose flag is not set.
        steps: Vec<Step>,
    }

    pub struct Step {
        /// The flag that completes the step.
        until: String,
        room: String,
        /// The name of an object in that room.
        object: String,
        /// A key of the string table.
        text: String,
    }
}

/// The current objective. There is none in a room that is not in the world file.
pub fn step<'a>(ui: &Ui<'a>) -> Option<&'a Step> {
    ui.atlas.room(ui.world.room)?;
    ui.content.objectives.steps.iter().find(|step| !ui.progress.has(&step.until))
}

/// The objective's position. Finding it means reading a map, so it is cached.
#[derive(Serialize, Deserialize, Default)]
pub struct ObjectiveLocation {
    /// The names of the objective's room and object.
    of: Option<(String, String)>,
    pub at: Option<Vec2>,
    /// The revision of that room's map.
    revision: u64,
}

impl ObjectiveLocation {
    /// Returns a new location if the objective or its room's map has changed.
    pub fn update(&self, view: &View, ui: &Ui) -> Option<ObjectiveLocation> {
        let step = step(ui);
        let room = step.and_then(|step| ui.atlas.room(&step.room));
        let revision = room.map_or(0, |room| view.revision(&room.path));
        let of = step.map(|step| (&step.room, &step.object));
        (of != self.of.as_ref().map(|(room, object)| (room, object)) || revision != self.revision).then(|| {
            ObjectiveLocation {
                of: of.map(|(room, object)| (room.clone(), object.clone())),
                at: room.zip(step).map(|(room, step)| room.locate(view, &step.object)),
                revision,
            }
        })
    }
}
