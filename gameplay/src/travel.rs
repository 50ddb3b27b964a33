//! Getting from one place to another: starting, exits, coming back from harm, and the curtain that hides the cut.

use crate::room::{Arrival, Room};
use crate::tuning::{Tuning, WorldTuning};
use crate::{Effects, Hotsplice};
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Progress, UNLOCKS};
use hotsplice_hero::Hero;
use hotsplice_kit::{Camera, GameTime, PausePolicy, Requests, Rng};
use hotsplice_screens::Screens;

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Request {
    /// In the game's slot, and in the autosave.
    Save,
    Autosave,
    Load {
        slot: String,
    },
    NewGame,
    ShowTitle,
    /// To a room's station.
    Ride {
        room: String,
    },
    Travel {
        room: String,
        entrance: String,
    },
    /// Back to the last safe ground, or with no health left to the last checkpoint.
    Recover,
}

impl hotsplice_kit::Request for Request {
    fn pause_policy(&self) -> PausePolicy {
        match self {
            Request::Save
            | Request::Autosave
            | Request::Load { .. }
            | Request::NewGame
            | Request::ShowTitle
            | Request::Ride { .. }
            | Request::Travel { .. } => PausePolicy::RunsUnderMenu,
            Request::Recover => PausePolicy::WaitsForPlay,
        }
    }
}

/// What is kept when an edit of the code makes the room start again.
#[derive(Serialize, Deserialize)]
pub struct Restart {
    /// There is none at the title.
    pub room: Option<String>,
    pub slot: Option<String>,
    pub progress: Progress,
}

/// It reads the start values `room`, a map's file stem; `at`, a point as `X,Y`; and `unlock`, a list of flags or `all`.
/// With `room` it goes straight to play, with the autosave's progress. Without, that room waits behind the title.
pub fn begin(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
    let (mut progress, slot, asked, at) = match (cx.progress::<Restart>()?, cx.start_value("room")) {
        (Some(restart), _) => (restart.progress, restart.slot, restart.room, None),
        (None, Some(room)) => (hotsplice_screens::autosaved(cx), None, Some(room), cx.start_value("at")),
        (None, None) => (Progress::default(), None, None, None),
    };
    let mut screens = Screens::new(cx, &progress, slot)?;
    if asked.is_none() {
        screens.show_title();
    }
    for word in cx.start_value("unlock").unwrap_or_default().split([',', ' ']).filter(|word| !word.is_empty()) {
        progress.flags.extend(if word == "all" { UNLOCKS.map(str::to_owned).to_vec() } else { vec![word.to_owned()] });
    }
    let (name, mut arrival) = resting_place(cx, &progress, asked, tuning);
    if let Some(at) = at {
        let point = at.split_once(',').and_then(|(x, y)| Some(vec2(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        arrival = Arrival::At(point.ok_or_else(|| Error::new(format!("the start value at={at} must be X,Y")))?);
    }
    let (room, feet) = Room::enter(cx, &name, &arrival, &progress, tuning)?;
    let mut game = Hotsplice {
        player: Hero::new(cx, feet, &tuning.player)?,
        effects: Effects::new(cx.seed()),
        rng: Rng::new(!cx.seed()),
        dealt: 0,
        time: GameTime::default(),
        camera: Camera::default(),
        requests: Requests::default(),
        curtain: Curtain::default(),
        screens,
        progress,
        room,
    };
    game.restore_hero(tuning);
    game.arrive(cx, tuning, feet)?;
    Ok(game)
}

/// The last checkpoint, if it still exists and no other room is asked for.
fn resting_place(view: &View, progress: &Progress, asked: Option<String>, tuning: &Tuning) -> (String, Arrival) {
    match &progress.checkpoint {
        Some((room, object)) if asked.as_ref().is_none_or(|asked| asked == room) && Room::path(view, room).is_ok() => {
            (room.clone(), Arrival::Checkpoint(*object))
        }
        _ => (asked.unwrap_or_else(|| tuning.world.first_room.clone()), Arrival::Start),
    }
}

impl Hotsplice {
    pub(crate) fn grant(&mut self, cx: &mut Context, tuning: &Tuning, request: Request) -> Result {
        match request {
            Request::Save | Request::Autosave => {
                return self.screens.save(cx, &self.progress, request == Request::Save);
            }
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
                if self.flags().has("fight") && !self.player.safe_in_fight {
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
                (self.progress, self.curtain) = (progress, Curtain::shut());
            }
            Request::NewGame => {
                (self.progress, self.curtain) = (Progress::default(), Curtain::shut());
                self.screens.begin_play(&self.progress);
            }
        }
        let here = self.progress.checkpoint.is_none().then(|| cx.start_value("room")).flatten();
        let (room, arrival) = resting_place(cx, &self.progress, here, tuning);
        self.restore_hero(tuning);
        self.change_room(cx, tuning, &room, &arrival)
    }

    fn restore_hero(&mut self, tuning: &Tuning) {
        self.player.health = Hero::max_health(&self.progress, &tuning.player);
        self.player.charge = tuning.combat.trickle_cells;
    }

    pub(crate) fn change_room(&mut self, cx: &mut Context, tuning: &Tuning, name: &str, arrival: &Arrival) -> Result {
        self.room.leave(cx)?;
        let feet;
        (self.room, feet) = Room::enter(cx, name, arrival, &self.progress, tuning)?;
        self.arrive(cx, tuning, feet)
    }

    /// Nothing that was easing, shaking or flying comes along.
    fn arrive(&mut self, cx: &mut Context, tuning: &Tuning, feet: Vec2) -> Result {
        self.player.arrive(cx, self.room.terrain.bounds, feet, &tuning.player)?;
        self.room.things.notice_arrival(self.player.mover.area());
        self.camera = Camera::snapped(self.player.mover.position, Self::VIEW, self.room.terrain.bounds, &tuning.camera);
        self.effects.clear();
        self.curtain.closing_for = None;
        Ok(())
    }
}

/// It closes, makes one request, and opens. While it closes it takes no other.
#[derive(Serialize, Deserialize, Default)]
pub struct Curtain {
    closing_for: Option<Request>,
    /// Before it begins to close.
    delay_secs: f32,
    heading: Vec2,
    cover: f32,
    previous: f32,
}

impl Curtain {
    /// About to open.
    fn shut() -> Curtain {
        Curtain { cover: 1.0, previous: 1.0, ..Curtain::default() }
    }

    pub fn close_for(&mut self, request: Request) {
        if !self.is_closing() {
            (self.closing_for, self.heading, self.delay_secs) = (Some(request), vec2(1.0, 0.0), 0.0);
        }
    }

    pub fn is_closing(&self) -> bool {
        self.closing_for.is_some()
    }

    pub fn hear(&mut self, event: &Event, tuning: &WorldTuning) {
        (self.closing_for, self.heading) = match event {
            // A death outranks an exit that was reached in the same tick.
            _ if self.is_closing() && !matches!(event, Event::Hurt { fatal: true, .. }) => return,
            Event::ReachedExit { room, entrance, heading } => {
                (Some(Request::Travel { room: room.clone(), entrance: entrance.clone() }), *heading)
            }
            Event::Hurt { fatal: true, .. } | Event::Hurt { lost_footing: true, .. } => {
                (Some(Request::Recover), Vec2::ZERO)
            }
            _ => return,
        };
        self.delay_secs = if matches!(event, Event::Hurt { fatal: true, .. }) { tuning.death_secs } else { 0.0 };
    }

    /// Gives its request in the tick that it closes.
    pub fn advance(&mut self, tuning: &WorldTuning, secs: f32) -> Option<Request> {
        self.previous = self.cover;
        self.delay_secs = (self.delay_secs - secs).max(0.0);
        let closes = self.is_closing() && self.delay_secs == 0.0;
        self.cover = hotsplice_kit::approach(self.cover, closes.into(), secs / tuning.curtain_secs);
        // It stays shut for a tick, so that no frame blends a half-open curtain over the new room.
        self.closing_for.clone().filter(|_| self.previous == 1.0 && secs > 0.0)
    }

    pub fn over(&self, look: Look, blend: f32) -> Look {
        let sweep = if self.is_closing() { -self.heading } else { self.heading };
        let cover = self.previous + (self.cover - self.previous) * blend;
        Look { cover, cover_color: rgb(0x07050f), cover_direction: sweep, ..look }
    }
}
