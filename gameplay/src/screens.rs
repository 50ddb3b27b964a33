//! Connects the screens to the game: tells them about the world, and carries out their commands.

use crate::{Hotsplice, Request, Tuning, party};
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Event, FlagKind, Flags};
use hotsplice_hero::Hero;
use hotsplice_kit::{Events, Subject};
use hotsplice_room::Room;
use hotsplice_screens::{GameCommand, OwnMenus, UsePrompt, WorldInfo};

/// The camera pans to a scene's subject at this share of the speed at which it follows the hero.
const PAN_SPEED: f32 = 0.3;
/// In a visit the camera aims this far below its object, so that the dialogue box lies under the people's feet.
const VISIT_DROP_PX: f32 = 20.0;

/// Builds a `WorldInfo`. It is a macro so that it borrows single fields, and leaves `screens` free to be changed.
macro_rules! world_info {
    ($game:expr, $view:expr, $tuning:expr) => {{
        let (room, wren) = (&$game.room, &$game.player);
        let hero = $game.player2.as_ref().filter(|tam| tam.id == $game.party.leader).unwrap_or(wren);
        let other = $game.player2.as_ref().map(|tam| if tam.id == hero.id { wren } else { tam });
        let areas = || [hero].into_iter().chain(other).map(|it| it.mover.area());
        let (area, flags) = (hero.mover.area(), Flags { progress: &$game.progress, signals: &room.signals });
        let shown = Rect::around($game.camera.center(), Hotsplice::VIEW);
        WorldInfo {
            room: &room.name,
            shown,
            actors: room.enemies.bodies_in(shown).chain(areas()).collect(),
            landmarks: room.things.landmarks_in(shown).collect(),
            way: room.things.way_from($view, area.center(), flags),
            is_still: hero.is_supported() && hero.mover.velocity.x == 0.0,
            is_hunted: room.has_fight() || room.enemies.is_hunting(shown),
            is_at_checkpoint: areas().any(|it| room.things.is_at_checkpoint(it)) && $game.run.is_none(),
            is_visiting: $game.visit.is_some(),
            run: $game.run.as_ref().map(|run| run.info()),
            hero: hero.mover.position,
            is_supported: hero.is_supported(),
            health: wren.health,
            max_health: Hero::max_health(&$game.progress, &$tuning.player),
            charge: wren.charge,
            partner: $game.player2.as_ref().map(|tam| (tam.health, tam.charge)),
            is_online: $view.is_online(),
            cells: Hero::max_charge(&$game.progress, &$tuning.combat),
            boss: room.boss_slot.active_boss().and_then(|boss| Some((boss.kind(), boss.health_bar($tuning.boss())?))),
            prompt: use_prompt(room, hero, other, flags),
            sign: match room.boss_slot.active_boss() {
                Some(boss) => boss.advice($tuning.boss()),
                None => room.things.sign(area.center()).or_else(|| {
                    let reminds = hero.should_repair(&$tuning.combat) && !flags.has(FIGHT_SIGNAL);
                    reminds.then_some("menus.repair_hint")
                }),
            },
        }
    }};
}

fn use_prompt<'a>(room: &'a Room, leader: &Hero, other: Option<&Hero>, flags: Flags) -> Option<UsePrompt<'a>> {
    if let Some(down) = other.filter(|it| it.is_down() && !it.is_reeled() && !leader.is_down()) {
        let by_cable = !party::is_within_hand(leader, down) && flags.has("tether");
        let (at, action) = (down.mover.position - vec2(0.0, 20.0), if by_cable { "tether" } else { "interact" });
        return Some(UsePrompt { at, text: "menus.haul_up", hero: leader.id, action });
    }
    [leader].into_iter().chain(other).find_map(|hero| {
        let (at, text) = room.things.usable(hero.mover.area(), flags)?;
        Some(UsePrompt { at, text, hero: hero.id, action: "interact" })
    })
}

impl Hotsplice {
    /// Ticks the screens, and returns whether the player controls the hero. The press that closes a menu must not also
    /// move the hero, so there is no control in that tick.
    pub(crate) fn run_screens(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        events: &mut Events<Event>,
    ) -> Result<bool> {
        let (was_open, world) = (self.screens.is_open(), world_info!(self, cx, tuning));
        for command in self.screens.tick(cx, tuning.content(), &mut self.progress, &world)? {
            match command {
                GameCommand::NewGame => self.requests.push(Request::NewGame),
                GameCommand::Load { slot } => self.requests.push(Request::Load { slot }),
                GameCommand::Save => self.requests.push(Request::Save),
                GameCommand::SaveIn { slot } => self.requests.push(Request::SaveIn { slot }),
                GameCommand::Autosave => self.requests.push(Request::Autosave),
                GameCommand::ShowTitle => self.requests.push(Request::ShowTitle),
                GameCommand::Ride { room } => self.transition.close_for(Request::Ride { room }),
                GameCommand::StartRun { room } => self.requests.push(Request::StartRun { room }),
                GameCommand::LeaveRun => self.requests.push(Request::LeaveRun),
                GameCommand::Shake(strength) => self.camera.shake(strength * self.screens.options.shake.sqrt()),
                GameCommand::SeatTam(is_seated) => self.party.wants_tam = is_seated,
                GameCommand::SetFlag(flag) => {
                    let gain = u32::from(flag.kind() == FlagKind::HealthUpgrade && !self.progress.has(&flag));
                    self.heroes_mut().filter(|hero| !hero.is_down()).for_each(|hero| hero.health += gain);
                    events.emit(Event::SetFlag { flag, on: true });
                }
            }
        }
        // The world keeps running under a scene, unless the hero would fall or a fight would go on without the player.
        let all_stand = self.heroes().all(|hero| hero.is_supported() || hero.is_reeled());
        let has_footing = all_stand || self.visit.is_some() || self.screens.visiting().is_some();
        let is_safe = self.screens.is_in_scene() && has_footing && !self.room.has_fight();
        self.time.paused = self.screens.is_open() && !is_safe;
        Ok(!was_open && !self.screens.is_open() && self.visit.is_none())
    }

    pub(crate) fn run_own_menus(&self, cx: &mut Context, tuning: &Tuning) -> Result<OwnMenus> {
        let world = world_info!(self, cx, tuning);
        self.screens.tick_local(cx, tuning.content(), &self.progress, &world)
    }

    /// The camera follows the hero, or what a scene looks at. It moves in a scene even while the world stands still.
    pub(crate) fn aim_camera(&mut self, hero: Subject, tuning: &Tuning, secs: f32) {
        let secs = if self.screens.is_in_scene() { TICK_SECS } else { secs };
        let drop_px = if self.visit.is_some() { VISIT_DROP_PX } else { 0.0 };
        let (subject, secs) =
            match self.screens.looking_at().or(self.visited_object()).and_then(|name| self.room.find(name)) {
                Some(position) => (
                    Subject { position: position + vec2(0.0, drop_px), supported: true, ..Subject::default() },
                    secs * PAN_SPEED,
                ),
                None => (hero, secs),
            };
        self.camera.follow(subject, Self::VIEW, self.camera_bounds(), &tuning.camera, secs);
    }

    /// `shown` is what the camera shows in this frame.
    pub(crate) fn draw_screens(&self, canvas: &mut Canvas, tuning: &Tuning, shown: Rect) -> Result {
        let world = WorldInfo { shown, ..world_info!(self, canvas, tuning) };
        self.screens.draw(canvas, tuning.content(), &self.progress, &world);
        Ok(())
    }

    pub(crate) fn watch_screens(&self, out: &mut Readouts, tuning: &Tuning) {
        let world = world_info!(self, out, tuning);
        self.screens.watch(out, tuning.content(), &self.progress, &world);
    }
}
