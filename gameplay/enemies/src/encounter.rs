//! An encounter: a fight against waves of enemies. It keeps the signal `fight` raised until it is won.

use crate::enemy::EnemyState;
use crate::{Enemies, EnemiesTuning};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Event, Flag, RoomContext, has_line_of_sight};

/// The signal is raised for a little longer than one tick at any game speed.
const SIGNAL_SECS: f32 = 0.05;
/// If a wave's last enemies stay off screen or behind walls for this long, they are destroyed so that the fight can go on.
const LOST_SECS: f32 = 25.0;
/// The hero has abandoned the encounter when this far outside its area.
const ABANDONED_PX: f32 = 320.0;

#[derive(Serialize, Deserialize)]
pub struct Encounter {
    pub key: String,
    name: String,
    area: Rect,
    when: String,
    /// The flag that winning sets. Without one, the encounter can be fought again.
    sets: String,
    state: EncounterState,
    /// The wave that the hero walked away from. The fight goes on from there when she returns.
    abandoned_wave: Option<u32>,
}

#[derive(Serialize, Deserialize, Clone, Copy)]
enum EncounterState {
    Waiting,
    /// The pause before a wave.
    BeforeWave {
        wave: u32,
        secs: f32,
    },
    Wave {
        wave: u32,
        unseen_secs: f32,
    },
    /// The encounter stays in this state until the hero leaves its area.
    Won,
}

impl Encounter {
    pub fn new(key: &str, object: &Object) -> Encounter {
        let [when, sets] = ["when", "sets"].map(|name| object.properties.text(name).unwrap_or_default().to_owned());
        Encounter {
            key: key.to_owned(),
            name: object.name.clone(),
            area: object.area,
            when,
            sets,
            state: EncounterState::Waiting,
            abandoned_wave: None,
        }
    }

    pub fn wave(&self) -> u32 {
        match self.state {
            EncounterState::BeforeWave { wave, .. } | EncounterState::Wave { wave, .. } => wave,
            EncounterState::Waiting | EncounterState::Won => 0,
        }
    }
}

impl Enemies {
    pub(crate) fn run_encounters(
        &mut self,
        cx: &mut Context,
        room: &mut RoomContext,
        tuning: &EnemiesTuning,
    ) -> Result {
        for n in 0..self.encounters.len() {
            self.encounters[n].state = self.next_state(cx, n, room, tuning)?;
            if self.encounters[n].wave() > 0 {
                room.events.emit(Event::Signal { name: FIGHT_SIGNAL.to_owned(), secs: SIGNAL_SECS });
            }
        }
        Ok(())
    }

    fn is_unseen(&self, view: Rect, encounter: &str) -> bool {
        let mut seen = self.enemies.iter().filter(|enemy| view.overlaps(enemy.mover.area()));
        !seen.any(|enemy| {
            self.spawn_points
                .iter()
                .any(|spawn_point| spawn_point.key == enemy.spawn_point && spawn_point.encounter == encounter)
        })
    }

    fn next_state(
        &mut self,
        cx: &mut Context,
        n: usize,
        room: &mut RoomContext,
        tuning: &EnemiesTuning,
    ) -> Result<EncounterState> {
        let Encounter { name, area, when, sets, state, .. } = &self.encounters[n];
        room.attend_near(*area);
        let (is_inside, at) = (area.overlaps(room.hero.area), room.hero.area.center());
        let spawn_points = self.spawn_points.iter().filter(|spawn_point| spawn_point.encounter == *name);
        Ok(match *state {
            // At peace there is nobody to fight, so whatever the victory would open is simply open.
            _ if room.is_at_peace() => {
                if !sets.is_empty() && !room.flags.has(sets) {
                    room.events.emit(Event::SetFlag { flag: Flag::new(sets), on: true });
                }
                EncounterState::Won
            }
            EncounterState::Waiting
                if is_inside && room.hero.is_active && !room.flags.has(sets) && room.flags.satisfy(when) =>
            {
                room.cue("encounter_start", at, 1.0);
                room.events.emit(Event::ShutIn { hero: room.hero.id, area: *area });
                EncounterState::BeforeWave { wave: self.encounters[n].abandoned_wave.take().unwrap_or(1), secs: 0.0 }
            }
            // The hero can walk away from an encounter without doors, which takes its wave away.
            EncounterState::BeforeWave { wave, .. } | EncounterState::Wave { wave, .. }
                if !area.grown(ABANDONED_PX).overlaps(room.hero.area) && self.is_unseen(room.view, name) =>
            {
                let keys: Vec<_> = spawn_points.map(|spawn_point| spawn_point.key.clone()).collect();
                self.remove(cx, |enemy| keys.contains(&enemy.spawn_point))?;
                self.encounters[n].abandoned_wave = Some(wave);
                EncounterState::Waiting
            }
            EncounterState::Won if !is_inside => EncounterState::Waiting,
            EncounterState::Waiting | EncounterState::Won => *state,
            EncounterState::BeforeWave { wave, secs } if secs < tuning.wave_gap_secs => {
                EncounterState::BeforeWave { wave, secs: secs + room.delta_secs }
            }
            EncounterState::BeforeWave { wave, .. } => {
                for spawn_point in
                    spawn_points.filter(|spawn_point| spawn_point.wave == wave).cloned().collect::<Vec<_>>()
                {
                    self.warp_in(cx, &spawn_point, tuning, room)?;
                }
                EncounterState::Wave { wave, unseen_secs: 0.0 }
            }
            EncounterState::Wave { wave, unseen_secs } => {
                let mut left: Vec<_> = self
                    .enemies
                    .iter_mut()
                    .filter(|it| spawn_points.clone().any(|spawn_point| spawn_point.key == it.spawn_point))
                    .collect();
                left.retain(|enemy| enemy.state != EnemyState::Dying);
                if !left.is_empty() {
                    if unseen_secs > LOST_SECS {
                        left.iter_mut().for_each(|enemy| enemy.destroy(tuning, room.events));
                    }
                    let mut is_seen = false;
                    for enemy in left.iter().filter(|enemy| room.view.overlaps(enemy.mover.area())) {
                        is_seen = is_seen || has_line_of_sight(cx, enemy.center(), at)?;
                    }
                    return Ok(EncounterState::Wave {
                        wave,
                        unseen_secs: if is_seen || !area.grown(ABANDONED_PX / 4.0).overlaps(room.hero.area) {
                            0.0
                        } else {
                            unseen_secs + room.delta_secs
                        },
                    });
                }
                if let Some(wave) = spawn_points.map(|spawn_point| spawn_point.wave).filter(|next| *next > wave).min() {
                    return Ok(EncounterState::BeforeWave { wave, secs: 0.0 });
                }
                room.cue("encounter_clear", at, 1.0);
                if !sets.is_empty() {
                    room.events.emit(Event::SetFlag { flag: Flag::new(sets), on: true });
                }
                EncounterState::Won
            }
        })
    }
}
