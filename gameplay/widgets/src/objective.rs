//! What the player should do next: `tuning/objectives.toml`.

use crate::ui::Ui;
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;

tuning! {
    pub struct Objectives {
        /// The current objective is the first step whose flag is not set.
        steps: Vec<Step>,
    }

    pub struct Step {
        /// The flag that completes the step.
        until: String,
        /// Any of these later flags also completes the step, for a player who has got past it another way.
        unless: Option<Vec<String>>,
        room: String,
        /// The name of an object in that room.
        object: String,
        /// A text key, such as `objectives.tether`.
        text: String,
    }
}

/// The current objective. There is none in a timed run, after the ending, or in a room outside the world file.
pub fn step<'a>(ui: &Ui<'a>) -> Option<&'a Step> {
    ui.atlas.room(ui.world.room).filter(|_| ui.world.run.is_none() && !ui.progress.has(ENDING))?;
    let is_done = |step: &&Step| step.unless.iter().flatten().chain([&step.until]).any(|flag| ui.progress.has(flag));
    ui.content.objectives.steps.iter().find(|step| !is_done(step))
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

/// The exit that leads towards the objective. Finding it means reading a map, so it is cached.
#[derive(Serialize, Deserialize, Default)]
pub struct NextExit {
    /// The room, the number of flags and the objective's position when it was found.
    of: (String, usize, Option<Vec2>),
    pub at: Option<Vec2>,
}

impl NextExit {
    /// Returns a new one if the room, the flags or the objective have changed.
    pub fn update(&self, view: &View, ui: &Ui) -> Option<NextExit> {
        let (room, of) = (ui.world.room, (ui.world.room.to_owned(), ui.progress.flags.len(), ui.objective));
        let find = |step: &Step| match ui.atlas.room(room).filter(|_| step.room == room) {
            Some(here) => ui.objective.map(|at| at - here.place.min),
            None => ui.atlas.next_exit(view, ui.progress, room, ui.world.hero, &step.room),
        };
        (of != self.of && ui.atlas.has_read_all_rooms()).then(|| NextExit { of, at: step(ui).and_then(find) })
    }
}
