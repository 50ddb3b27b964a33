//! What the player should do next: `tuning/objectives.toml`.

use crate::ui::Ui;
use hotsplice_api::prelude::*;

tuning! {
    pub struct Objectives {
        /// The first whose flag is missing is the objective.
        steps: Vec<Step>,
    }

    pub struct Step {
        /// The flag that ends it.
        until: String,
        room: String,
        /// The name of an object in that room.
        object: String,
        /// A key of the string table.
        text: String,
    }
}

/// A room outside the world has no objective.
pub fn step<'a>(ui: &Ui<'a>) -> Option<&'a Step> {
    ui.atlas.room(ui.world.room)?;
    ui.content.objectives.steps.iter().find(|step| !ui.progress.has(&step.until))
}

/// Where the objective is. Finding that reads a map, so it is kept.
#[derive(Serialize, Deserialize, Default)]
pub struct ObjectiveLocation {
    /// The room and the object.
    of: Option<(String, String)>,
    pub at: Option<Vec2>,
    /// Of that room's map.
    revision: u64,
}

impl ObjectiveLocation {
    /// A new one, if the objective is another or its room has changed.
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
