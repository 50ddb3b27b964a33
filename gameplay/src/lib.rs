//! Hotsplice, the game. [`Hotsplice`] is its whole state, and its `tick` shows the order in which everything happens.

mod boss;
mod check;
mod party;
mod progress;
mod screens;
mod simulate;
mod sounds;
mod timed_run;
mod transition;
mod travel;
mod tuning;
mod visit;

pub use travel::Request;

use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Flag, Flags, HeroId, Options, Progress, Scene, layers};
use hotsplice_effects::Effects;
use hotsplice_hero::{Hero, Intent};
use hotsplice_kit::{Camera, Events, GameTime, Requests, Rng};
use hotsplice_room::Room;
use hotsplice_screens::Screens;
use transition::Transition;
use tuning::Tuning;

#[derive(Serialize, Deserialize)]
pub struct Hotsplice {
    time: GameTime,
    screens: Screens,
    progress: Progress,
    room: Room,
    /// Wren.
    player: Hero,
    /// Tam, while a second player is in the game.
    player2: Option<Hero>,
    party: party::Party,
    /// The random numbers for enemies and bosses. Effects have their own, so that editing a particle changes no fight.
    rng: Rng,
    camera: Camera,
    effects: Effects,
    requests: Requests<Request>,
    transition: Transition,
    run: Option<timed_run::TimedRun>,
    visit: Option<visit::Visit>,
    /// The damage dealt since the game was started.
    dealt: u32,
}

export_game!(Hotsplice);

impl Game for Hotsplice {
    const NAME: &str = "Hotsplice";
    const ONLINE_PLAYERS: u8 = 2;
    type Tuning = Tuning;

    fn start(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
        travel::begin(cx, tuning)
    }

    /// Each step sees the results of the earlier steps in the same tick.
    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let mut events = Events::default();
        let has_control = self.run_screens(cx, tuning, &mut events)?;
        self.seat_players(cx, tuning, &mut events)?;
        let read = |id: HeroId| if has_control { Intent::read(cx.input_of(id.player())) } else { Intent::default() };
        let mut intents = HeroId::BOTH.map(read);
        self.party.hold_back(&mut intents);
        self.time.scale = self.screens.options_of(HeroId::Wren).game_speed;
        let secs = self.time.advance();
        if has_control && !self.transition.is_closing() {
            self.use_things(&mut intents, &mut events);
            self.heroes_mut().for_each(|hero| hero.buffer_presses(&intents[hero.id as usize], tuning.hero()));
        }
        let carried = match secs > 0.0 {
            true => self.simulate(cx, tuning, &intents, has_control, secs, &mut events)?,
            false => Default::default(),
        };
        events.dispatch(|event, events| self.on_event(cx, tuning, event, events))?;
        self.keep_together(cx, tuning, &intents, secs)?;
        self.room.things.sweep(cx)?;
        self.time_run(cx, tuning, secs)?;
        self.follow_scene();

        let subject = self.camera_subject(tuning, carried, secs);
        self.aim_camera(subject, tuning, secs);
        self.effects.advance(cx, &tuning.effects, secs);
        self.transition.advance(&tuning.world, secs).into_iter().for_each(|request| self.requests.push(request));
        let paused = self.time.paused;
        Requests::run(self, |game| &mut game.requests, paused, |game, request| game.run_request(cx, tuning, request))?;
        if !cx.is_online() {
            self.mix_buses(cx, tuning, &self.screens.options, self.screens.is_paused())?;
        }
        self.play_loops(cx, tuning)
    }

    fn tick_local(&self, cx: &mut Context, tuning: &Tuning) -> Result {
        let menus = self.run_own_menus(cx, tuning)?;
        self.mix_buses(cx, tuning, &Options::read(cx), menus.is_paused())
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        if self.screens.draw_backdrop(canvas) {
            return self.draw_screens(canvas, tuning, Rect::default());
        }
        let (secs, room) = (self.time.secs_at(canvas.blend()), &self.room);
        let Options { flash, shake, .. } = self.screens.shown_options(canvas);
        // Offline, the tick has already scaled the shake.
        let shake = if canvas.is_online() { shake } else { 1.0 };
        let view = Rect::around(self.camera.aim_with_shake(canvas, shake), Self::VIEW);
        let look = Look { shadow_mask: layers::SOLID, ..room.scenery.look() };
        canvas.look(self.transition.apply_to(self.effects.apply_to(look, flash), canvas.blend()));
        room.draw_background(canvas, view, secs);
        let drawing = self.boss_draw_context(canvas, tuning, flash);
        room.boss_slot.boss.iter().try_for_each(|boss| boss.draw(canvas, drawing))?;
        room.things.draw(canvas, &hotsplice_things::ThingDrawContext { view, secs, flags: self.flags() })?;
        room.enemies.draw(canvas, view, &tuning.machines, flash)?;
        self.run.iter().for_each(|run| run.draw_ghost(canvas));
        if self.visit.is_none() {
            self.player2
                .iter()
                .try_for_each(|tam| tam.draw(canvas, tuning.hero(), flash, secs, self.tam_aside_px()))?;
            self.player.draw(canvas, tuning.hero(), flash, secs, 0.0)?;
        }
        room.shots.draw(canvas);
        self.effects.draw(canvas, &tuning.effects, flash);
        room.draw_foreground(canvas, view, secs);
        room.boss_slot.boss.iter().try_for_each(|boss| boss.draw_foreground(canvas, drawing))?;
        room.enemies.draw_cues(canvas, &tuning.machines)?;
        self.draw_screens(canvas, tuning, view)
    }

    fn watch(&self, out: &mut Readouts, tuning: &Tuning) -> Result {
        let (progress, room) = (&self.progress, &self.room);
        self.watch_screens(out, tuning);
        out.text("room", &room.name);
        let flags: Vec<_> = progress.flags.iter().map(Flag::name).chain(room.signals.names()).collect();
        out.text("flags", &flags.join(" "));
        out.flag("fight", self.flags().has(FIGHT_SIGNAL));
        out.count("enemies", (room.enemies.count() + room.boss_slot.active_boss().iter().count()) as i64);
        out.count("shots", room.shots.count() as i64);
        out.count("score", progress.scrap.into());
        out.count("deaths", progress.deaths.into());
        out.count("damage", progress.damage.into());
        out.count("dealt", self.dealt.into());
        out.number("run.secs", self.run.as_ref().map_or(0.0, |run| run.info().secs));
        out.number("run.best", self.run.as_ref().and_then(|run| run.info().best_secs).unwrap_or(0.0));
        out.flag("hit_stop", self.time.is_stopped());
        out.count("players", self.heroes().count() as i64);
        out.count("leader", i64::from(self.party.leader.player()) + 1);
        self.heroes().try_for_each(|hero| hero.watch(out, tuning.hero()))?;
        out.trail(self.player.mover.position);
        room.enemies.watch(out, self.player.mover.position, &tuning.machines);
        room.things.watch(out, self.flags());
        room.boss_slot.boss.iter().try_for_each(|boss| boss.watch(out, tuning.boss()))?;
        out.number("camera.x", self.camera.center().x);
        out.number("camera.y", self.camera.center().y);
        out.number("camera.shake", self.camera.shaking());
        out.count("effects", self.effects.count() as i64);
        out.count("bodies", out.physics_stats().bodies.into());
        if let Some(scene) = &mut Scene::if_wanted(out, self.view()) {
            room.enemies.add_to_scene(scene, &tuning.machines);
            room.shots.add_to_scene(scene);
            room.boss_slot.boss.iter().for_each(|boss| boss.add_to_scene(scene, tuning.boss()));
        }
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        if self.room.refresh(cx, &self.progress, tuning.room())? {
            let bounds = self.room.terrain.bounds;
            self.heroes_mut().try_for_each(|hero| hero.refit(cx, bounds))?;
        }
        self.screens.refresh(cx)
    }

    fn progress(&self) -> Result<Vec<u8>> {
        let room = self.run.as_ref().map(|run| &run.left).or(self.visit.as_ref().map(|visit| &visit.left));
        let room = (!self.screens.is_at_title()).then(|| room.map_or(&self.room.name, |left| &left.0).clone());
        let restart = travel::Restart {
            room,
            slot: self.screens.slot.clone(),
            progress: self.real_progress().clone(),
            has_tam: self.party.wants_tam,
        };
        Ok(hotsplice_api::codec::encode(&restart)?)
    }

    fn check(cx: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
        let rooms = hotsplice_room::faults(cx, tuning.room(), tuning.player.size(false))?;
        let screens = hotsplice_screens::faults(cx, tuning.content())?;
        Ok([rooms, check::world(cx, tuning), screens, hotsplice_effects::faults(cx, &tuning.effects)].concat())
    }
}

impl Hotsplice {
    fn flags(&self) -> Flags<'_> {
        Flags { progress: &self.progress, signals: &self.room.signals }
    }

    /// What the camera shows. Both players see the same, online too, so rules may depend on it.
    fn view(&self) -> Rect {
        Rect::around(self.camera.center(), Self::VIEW)
    }
}
