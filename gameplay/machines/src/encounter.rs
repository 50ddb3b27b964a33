//! A fight in waves, which holds the signal `fight` up until it is won.

use crate::machine::State;
use crate::{MachinesTuning, Pack};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, RoomContext};

/// The signal outlasts a tick at any game speed, and little more.
const SIGNAL_SECS: f32 = 0.05;
/// A fight whose last machines have not been seen for this long has lost them, and goes on without.
const LOST_SECS: f32 = 25.0;
/// A hero this far outside its area has left.
const ABANDONED_PX: f32 = 320.0;

#[derive(Serialize, Deserialize)]
pub struct Encounter {
    pub key: String,
    name: String,
    area: Rect,
    when: String,
    /// Without a flag it can be fought again.
    sets: String,
    stage: Stage,
}

#[derive(Serialize, Deserialize, Clone, Copy)]
enum Stage {
    Armed,
    /// Before this wave.
    Lull {
        wave: u32,
        secs: f32,
    },
    Wave {
        wave: u32,
        unseen_secs: f32,
    },
    /// Until the hero has left.
    Won,
}

impl Encounter {
    pub fn new(key: &str, object: &Object) -> Encounter {
        let [when, sets] = ["when", "sets"].map(|name| object.properties.text(name).unwrap_or_default().to_owned());
        Encounter { key: key.to_owned(), name: object.name.clone(), area: object.area, when, sets, stage: Stage::Armed }
    }

    pub fn wave(&self) -> u32 {
        match self.stage {
            Stage::Lull { wave, .. } | Stage::Wave { wave, .. } => wave,
            Stage::Armed | Stage::Won => 0,
        }
    }
}

impl Pack {
    pub(crate) fn run_encounters(
        &mut self,
        cx: &mut Context,
        room: &mut RoomContext,
        tuning: &MachinesTuning,
    ) -> Result {
        for n in 0..self.encounters.len() {
            self.encounters[n].stage = self.next_stage(cx, n, room, tuning)?;
            if self.encounters[n].wave() > 0 {
                room.events.emit(Event::Signal { name: "fight".to_owned(), secs: SIGNAL_SECS });
            }
        }
        Ok(())
    }

    fn is_unseen(&self, view: Rect, encounter: &str) -> bool {
        let mut seen = self.machines.iter().filter(|machine| view.overlaps(machine.mover.area()));
        !seen.any(|machine| self.posts.iter().any(|post| post.key == machine.post && post.encounter == encounter))
    }

    fn next_stage(
        &mut self,
        cx: &mut Context,
        n: usize,
        room: &mut RoomContext,
        tuning: &MachinesTuning,
    ) -> Result<Stage> {
        let Encounter { name, area, when, sets, stage, .. } = &self.encounters[n];
        let (is_inside, at) = (area.overlaps(room.hero.area), room.hero.area.center());
        let posts = self.posts.iter().filter(|post| post.encounter == *name);
        Ok(match *stage {
            Stage::Armed if is_inside && room.hero.is_active && !room.flags.has(sets) && room.flags.satisfy(when) => {
                room.cue("encounter_start", at, 1.0);
                Stage::Lull { wave: 1, secs: 0.0 }
            }
            // One without doors can be walked away from, and then begins again.
            Stage::Lull { .. } | Stage::Wave { .. }
                if !area.grown(ABANDONED_PX).overlaps(room.hero.area) && self.is_unseen(room.view, name) =>
            {
                let keys: Vec<_> = posts.map(|post| post.key.clone()).collect();
                self.remove(cx, |machine| keys.contains(&machine.post))?;
                Stage::Armed
            }
            Stage::Won if !is_inside => Stage::Armed,
            Stage::Armed | Stage::Won => *stage,
            Stage::Lull { wave, secs } if secs < tuning.wave_gap_secs => {
                Stage::Lull { wave, secs: secs + room.delta_secs }
            }
            Stage::Lull { wave, .. } => {
                for post in posts.filter(|post| post.wave == wave).cloned().collect::<Vec<_>>() {
                    self.warp_in(cx, &post, tuning, room.events)?;
                }
                Stage::Wave { wave, unseen_secs: 0.0 }
            }
            Stage::Wave { wave, unseen_secs } => {
                let mut left: Vec<_> =
                    self.machines.iter_mut().filter(|it| posts.clone().any(|post| post.key == it.post)).collect();
                left.retain(|machine| machine.state != State::Dying);
                if !left.is_empty() {
                    if unseen_secs > LOST_SECS {
                        left.iter_mut().for_each(|machine| machine.destroy(tuning, room.events));
                    }
                    let is_seen = left.iter().any(|machine| room.view.overlaps(machine.mover.area()));
                    return Ok(Stage::Wave {
                        wave,
                        unseen_secs: if is_seen || !area.grown(ABANDONED_PX / 4.0).overlaps(room.hero.area) {
                            0.0
                        } else {
                            unseen_secs + room.delta_secs
                        },
                    });
                }
                if let Some(wave) = posts.map(|post| post.wave).filter(|next| *next > wave).min() {
                    return Ok(Stage::Lull { wave, secs: 0.0 });
                }
                room.cue("encounter_clear", at, 1.0);
                if !sets.is_empty() {
                    room.events.emit(Event::SetFlag { flag: sets.clone(), on: true });
                }
                Stage::Won
            }
        })
    }
}
