//! Moves the hero between rooms: starting, loading, exits, fast travel and respawning.

use crate::tuning::Tuning;
use crate::{Effects, Hotsplice, Transition};
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Flag, Progress, Unlock};
use hotsplice_hero::Hero;
use hotsplice_kit::{Camera, GameTime, PausePolicy, Requests, Rng};
use hotsplice_room::{Arrival, Room};
use hotsplice_screens::Screens;

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Request {
    /// Saves to the game's slot and to its autosave.
    Save,
    /// Saves to a slot that the player chose, which becomes the game's slot.
    SaveIn {
        slot: String,
    },
    Autosave,
    Load {
        slot: String,
    },
    NewGame,
    ShowTitle,
    /// Fast-travels to a room's station.
    Ride {
        room: String,
    },
    Travel {
        room: String,
        entrance: String,
    },
    /// Begins the timed run of a room.
    StartRun {
        room: String,
    },
    LeaveRun,
    /// Shows the room that a scene asks for, or returns from it.
    Visit,
    /// Returns the hero to the last safe ground, or with no health left to the last checkpoint.
    Recover,
}

impl hotsplice_kit::Request for Request {
    fn pause_policy(&self) -> PausePolicy {
        match self {
            Request::Save
            | Request::SaveIn { .. }
            | Request::Autosave
            | Request::Load { .. }
            | Request::NewGame
            | Request::ShowTitle
            | Request::Ride { .. }
            | Request::StartRun { .. }
            | Request::LeaveRun
            | Request::Visit
            | Request::Travel { .. } => PausePolicy::RunsUnderMenu,
            Request::Recover => PausePolicy::WaitsForPlay,
        }
    }
}

/// What is kept when an edit of the code makes the room start again.
#[derive(Serialize, Deserialize)]
pub struct Restart {
    /// The current room, or `None` at the title.
    pub room: Option<String>,
    pub slot: Option<String>,
    pub progress: Progress,
}

/// Starts the game. It reads these start values: `room`, a map's file stem; `at`, a point as `X,Y`; `unlock`, a list of
/// flags or `all`; and `round`, at which the first try at that room's boss begins.
///
/// With `room` it goes straight to play, in a trial run on a copy of the last game's progress. Otherwise it shows the
/// title, with the first room loaded behind it.
pub fn begin(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
    let restart = cx.progress::<Restart>()?;
    // A real game that was loaded in this run must not gain the start values when an edit of the code restarts it.
    let is_real_game = restart.as_ref().is_some_and(|it| it.slot.is_some() || !hotsplice_screens::is_trial_run(cx));
    let [unlock, round] = ["unlock", "round"].map(|key| cx.start_value(key).filter(|_| !is_real_game));
    let (mut progress, slot, asked, at) = match (restart, cx.start_value("room")) {
        (Some(restart), _) => (restart.progress, restart.slot, restart.room, None),
        (None, Some(room)) => (hotsplice_screens::last_progress(cx), None, Some(room), cx.start_value("at")),
        (None, None) => (Progress::default(), None, None, None),
    };
    let mut screens = Screens::new(cx, &progress, slot)?;
    if asked.is_none() {
        screens.show_title();
    }
    for word in unlock.unwrap_or_default().split([',', ' ']).filter(|word| !word.is_empty()) {
        progress.flags.extend(if word == "all" {
            Unlock::names().map(Flag::new).to_vec()
        } else {
            vec![Flag::new(word)]
        });
    }
    let (name, mut arrival) = respawn_place(cx, &progress, asked, tuning);
    if let Some(at) = at {
        let point = at.split_once(',').and_then(|(x, y)| Some(vec2(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        arrival = Arrival::At(point.ok_or_else(|| Error::new(format!("the start value at={at} must be X,Y")))?);
    }
    let (mut room, feet) = Room::enter(cx, &name, &arrival, &progress, tuning.room())?;
    if let Some((round, boss)) = round.zip(room.boss_slot.boss.as_mut()) {
        boss.skip_to(round.parse().unwrap_or(0), tuning.boss())?;
    }
    let mut game = Hotsplice {
        player: Hero::new(cx, feet, &tuning.player)?,
        effects: Effects::new(cx.seed()),
        rng: Rng::new(!cx.seed()),
        dealt: 0,
        time: GameTime::default(),
        camera: Camera::default(),
        requests: Requests::default(),
        transition: Transition::default(),
        run: None,
        visit: None,
        screens,
        progress,
        room,
    };
    game.restore_hero(tuning);
    game.arrive(cx, tuning, feet)?;
    Ok(game)
}

/// Where the hero appears: the last checkpoint, if it still exists and no other room is `asked` for.
fn respawn_place(view: &View, progress: &Progress, asked: Option<String>, tuning: &Tuning) -> (String, Arrival) {
    match &progress.checkpoint {
        Some((room, object)) if asked.as_ref().is_none_or(|asked| asked == room) && Room::path(view, room).is_ok() => {
            (room.clone(), Arrival::Checkpoint(*object))
        }
        _ => (asked.unwrap_or_else(|| tuning.world.first_room.clone()), Arrival::Start),
    }
}

impl Hotsplice {
    pub(crate) fn run_request(&mut self, cx: &mut Context, tuning: &Tuning, request: Request) -> Result {
        match request {
            Request::StartRun { room } => return self.start_run(cx, tuning, &room),
            Request::LeaveRun => return self.leave_run(cx, tuning),
            Request::Visit => return self.change_visit(cx, tuning),
            Request::Save | Request::Autosave if self.run.is_some() => return Ok(()),
            // A death or an exit makes a timed run begin again.
            Request::Travel { .. } | Request::Recover
                if self.run.is_some() && (request != Request::Recover || self.player.health == 0) =>
            {
                return self.start_run(cx, tuning, &self.room.name.clone());
            }
            Request::Save | Request::Autosave => {
                return self.screens.save(cx, &self.progress, request == Request::Save);
            }
            Request::SaveIn { slot } => return self.screens.save_in(cx, &self.progress, slot),
            Request::ShowTitle => {
                self.screens.show_title();
                self.time.paused = true;
                return Ok(());
            }
            Request::Ride { room } => {
                self.change_room(cx, tuning, &room, &Arrival::Station)?;
                return self.screens.save(cx, &self.progress, false);
            }
            Request::Travel { room, entrance } => {
                self.change_room(cx, tuning, &room, &Arrival::Entrance(entrance))?;
                return self.screens.save(cx, &self.progress, false);
            }
            Request::Recover if self.player.health > 0 => {
                cx.play("sounds/respawn.wav");
                let (room, feet) = (self.room.name.clone(), self.player.safe_ground);
                // That ground may lie outside the doors of a fight, which then has to begin again.
                if self.flags().has(FIGHT_SIGNAL) && !self.player.safe_in_fight {
                    return self.change_room(cx, tuning, &room, &Arrival::At(feet));
                }
                let in_fight = self.player.safe_in_fight;
                self.arrive(cx, tuning, feet)?;
                self.player.recover(in_fight, &tuning.combat);
                return Ok(());
            }
            Request::Recover => {
                cx.play("sounds/respawn.wav");
                self.screens.save(cx, &self.progress, false)?;
            }
            Request::Load { slot } => {
                let Some(progress) = self.screens.load(cx, &slot) else { return Ok(()) };
                (self.progress, self.transition) = (progress, Transition::closed());
            }
            Request::NewGame => {
                (self.progress, self.transition) = (Progress::default(), Transition::closed());
                self.screens.begin_play(&self.progress);
            }
        }
        (self.run, self.visit) = (None, None);
        // Only a trial run goes back to the room that it was started in.
        let trial_room =
            cx.start_value("room").filter(|_| self.progress.checkpoint.is_none() && self.screens.slot.is_none());
        let (room, arrival) = respawn_place(cx, &self.progress, trial_room, tuning);
        self.restore_hero(tuning);
        self.change_room(cx, tuning, &room, &arrival)
    }

    pub(crate) fn restore_hero(&mut self, tuning: &Tuning) {
        self.player.health = Hero::max_health(&self.progress, &tuning.player);
        self.player.charge = tuning.combat.trickle_cells;
    }

    pub(crate) fn change_room(&mut self, cx: &mut Context, tuning: &Tuning, name: &str, arrival: &Arrival) -> Result {
        self.room.leave(cx)?;
        let feet;
        (self.room, feet) = Room::enter(cx, name, arrival, &self.progress, tuning.room())?;
        self.arrive(cx, tuning, feet)
    }

    /// Puts the hero at `feet`, and resets the camera, the effects and the wipe.
    fn arrive(&mut self, cx: &mut Context, tuning: &Tuning, feet: Vec2) -> Result {
        self.player.arrive(cx, self.room.terrain.bounds, feet, &tuning.player)?;
        self.room.things.on_hero_arrival(self.player.mover.area());
        self.camera = Camera::snapped(self.player.mover.position, Self::VIEW, self.room.terrain.bounds, &tuning.camera);
        self.effects.clear();
        self.transition.open();
        Ok(())
    }
}
