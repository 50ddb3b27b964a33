//! Moves the hero between rooms: starting, loading, exits, fast travel and respawning.

use crate::tuning::Tuning;
use crate::{Effects, Hotsplice, Transition};
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Flag, HeroId, Progress, Unlock};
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
    pub has_tam: bool,
}

/// Starts the game. It reads these start values: `room`, a map's file stem; `at`, a point as `X,Y`; `unlock`, a list of
/// flags or `all`; `round`, at which the first try at that room's boss begins; and `players`, 1 or 2.
///
/// With `room` it goes straight to play, in a trial run on a copy of the last game's progress. Otherwise it shows the
/// title, with the first room loaded behind it.
pub fn begin(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
    let restart = cx.progress::<Restart>()?;
    // A real game that was loaded in this run must not gain the start values when an edit of the code restarts it.
    let is_real_game = restart.as_ref().is_some_and(|it| it.slot.is_some() || !hotsplice_screens::is_trial_run(cx));
    let [unlock, round] = ["unlock", "round"].map(|key| cx.start_value(key).filter(|_| !is_real_game));
    let wants_tam = match (&restart, cx.start_value("players").as_deref()) {
        (Some(restart), _) => restart.has_tam,
        (None, None | Some("1")) => false,
        (None, Some("2")) => true,
        (None, Some(other)) => return Err(Error::new(format!("the start value players={other} must be 1 or 2"))),
    };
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
        player: Hero::new(cx, HeroId::Wren, feet, &tuning.player)?,
        player2: wants_tam.then(|| Hero::new(cx, HeroId::Tam, feet, &tuning.player)).transpose()?,
        party: Default::default(),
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
    game.party.wants_tam = wants_tam;
    game.restore_heroes(tuning);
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
                if self.run.is_some() && (request != Request::Recover || self.heroes().all(Hero::is_down)) =>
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
                self.party.entered_x = self.transition.heading.x;
                return self.screens.save(cx, &self.progress, false);
            }
            Request::Recover if !self.heroes().all(Hero::is_down) => {
                cx.play("sounds/respawn.wav");
                let hero = self.heroes().find(|hero| !hero.is_down()).unwrap_or(&self.player);
                let (room, feet, in_fight) = (self.room.name.clone(), hero.safe_ground, hero.safe_in_fight);
                // That ground may lie outside the doors of a fight, which then has to begin again.
                if self.flags().has(FIGHT_SIGNAL) && !in_fight {
                    return self.change_room(cx, tuning, &room, &Arrival::At(feet));
                }
                self.arrive(cx, tuning, feet)?;
                self.heroes_mut().for_each(|hero| hero.recover(in_fight, &tuning.combat));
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
        self.restore_heroes(tuning);
        self.change_room(cx, tuning, &room, &arrival)
    }

    pub(crate) fn restore_heroes(&mut self, tuning: &Tuning) {
        let health = Hero::max_health(&self.progress, &tuning.player);
        self.party.left_health = None;
        self.heroes_mut().for_each(|hero| (hero.health, hero.charge) = (health, tuning.combat.trickle_cells));
    }

    pub(crate) fn change_room(&mut self, cx: &mut Context, tuning: &Tuning, name: &str, arrival: &Arrival) -> Result {
        self.room.leave(cx)?;
        let feet;
        (self.room, feet) = Room::enter(cx, name, arrival, &self.progress, tuning.room())?;
        self.arrive(cx, tuning, feet)
    }

    /// Puts the heroes at `feet`, and resets the camera, the effects and the wipe. One who was down stands again.
    fn arrive(&mut self, cx: &mut Context, tuning: &Tuning, feet: Vec2) -> Result {
        let bounds = self.room.terrain.bounds;
        for hero in self.heroes_mut() {
            hero.health = hero.health.max(1);
            hero.arrive(cx, bounds, feet, &tuning.player)?;
        }
        self.reset_party(self.player.mover.position);
        self.room.things.on_hero_arrival(self.player.mover.area());
        self.camera = Camera::snapped(self.player.mover.position, Self::VIEW, self.room.terrain.bounds, &tuning.camera);
        self.effects.clear();
        self.transition.open();
        Ok(())
    }
}
