//! Hotsplice, the game. [`Hotsplice`] is its whole state, and its `tick` shows the order in which everything happens.

mod boss;
mod check;
mod progress;
mod screens;
mod sounds;
mod timed_run;
mod transition;
mod travel;
mod tuning;
mod visit;

pub use travel::Request;

use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{Colliders, Event, Flag, Flags, Progress, RoomContext, Scene, layers};
use hotsplice_effects::Effects;
use hotsplice_hero::{Hero, Intent, Surroundings};
use hotsplice_kit::{Camera, Events, GameTime, Requests, Rng, Subject};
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
    player: Hero,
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
    type Tuning = Tuning;

    fn start(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
        travel::begin(cx, tuning)
    }

    /// Each step sees the results of the earlier steps in the same tick.
    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let mut events = Events::default();
        let has_control = self.run_screens(cx, tuning, &mut events)?;
        let mut intent = if has_control { Intent::read(cx) } else { Intent::default() };
        self.time.scale = self.screens.options.game_speed;
        let secs = self.time.advance();
        if has_control && !self.transition.is_closing() {
            self.use_things(&mut intent, &mut events);
            self.player.buffer_presses(&intent, tuning.hero());
        }
        let carried =
            if secs > 0.0 { self.simulate(cx, tuning, intent, has_control, secs, &mut events)? } else { Vec2::ZERO };
        events.dispatch(|event, events| self.on_event(cx, tuning, event, events))?;
        self.room.things.sweep(cx)?;
        self.time_run(cx, tuning, secs)?;
        self.follow_scene();

        let supported = self.player.is_supported();
        self.aim_camera(
            Subject { position: self.player.camera_focus(&tuning.player), carried, supported, ..Subject::default() },
            tuning,
            secs,
        );
        self.effects.advance(cx, &tuning.effects, secs);
        self.transition.advance(&tuning.world, secs).into_iter().for_each(|request| self.requests.push(request));
        let paused = self.time.paused;
        Requests::run(self, |game| &mut game.requests, paused, |game, request| game.run_request(cx, tuning, request))?;
        self.play_loops(cx, tuning)
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        if self.screens.draw_backdrop(canvas) {
            return self.draw_screens(canvas, tuning, Rect::default());
        }
        let (secs, flash, room) = (self.time.secs_at(canvas.blend()), self.screens.options.flash, &self.room);
        let view = Rect::around(self.camera.aim(canvas), Self::VIEW);
        let look = Look { shadow_mask: layers::SOLID, ..room.scenery.look() };
        canvas.look(self.transition.apply_to(self.effects.apply_to(look, flash), canvas.blend()));
        room.draw_background(canvas, view, secs);
        let drawing = self.boss_draw_context(canvas, tuning);
        room.boss_slot.boss.iter().try_for_each(|boss| boss.draw(canvas, drawing))?;
        room.things.draw(canvas, &hotsplice_things::ThingDrawContext { view, secs, flags: self.flags() })?;
        room.enemies.draw(canvas, view, &tuning.machines, flash)?;
        self.run.iter().for_each(|run| run.draw_ghost(canvas));
        if self.visit.is_none() {
            self.player.draw(canvas, tuning.hero(), flash, secs)?;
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
        self.player.watch(out, tuning.hero())?;
        room.enemies.watch(out, self.player.mover.position, &tuning.machines);
        room.things.watch(out, self.flags());
        room.boss_slot.boss.iter().try_for_each(|boss| boss.watch(out, tuning.boss()))?;
        out.number("camera.x", self.camera.center().x);
        out.number("camera.y", self.camera.center().y);
        out.number("camera.shake", self.camera.shaking());
        out.count("effects", self.effects.count() as i64);
        out.count("bodies", out.physics_stats().bodies.into());
        if let Some(scene) = &mut Scene::if_wanted(out, Rect::around(self.camera.center(), Self::VIEW)) {
            room.enemies.add_to_scene(scene, &tuning.machines);
            room.shots.add_to_scene(scene);
            room.boss_slot.boss.iter().for_each(|boss| boss.add_to_scene(scene, tuning.boss()));
        }
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        if self.room.refresh(cx, &self.progress, tuning.room())? {
            self.player.refit(cx, self.room.terrain.bounds)?;
        }
        self.screens.refresh(cx)
    }

    fn progress(&self) -> Result<Vec<u8>> {
        let room = self.run.as_ref().map(|run| &run.left).or(self.visit.as_ref().map(|visit| &visit.left));
        let room = (!self.screens.is_at_title()).then(|| room.map_or(&self.room.name, |left| &left.0).clone());
        let restart = travel::Restart { room, slot: self.screens.slot.clone(), progress: self.real_progress().clone() };
        Ok(hotsplice_api::codec::encode(&restart)?)
    }

    fn check(cx: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
        let rooms = hotsplice_room::faults(cx, tuning.room(), tuning.player.size(false))?;
        Ok([rooms, check::world(cx, tuning), hotsplice_screens::faults(cx, tuning.content())?].concat())
    }
}

impl Hotsplice {
    fn flags(&self) -> Flags<'_> {
        Flags { progress: &self.progress, signals: &self.room.signals }
    }

    /// Uses a nearby switch, person or station. Near one, `interact` does not repair.
    fn use_things(&mut self, intent: &mut Intent, events: &mut Events<Event>) {
        let (area, flags) = (self.player.mover.area(), Flags { progress: &self.progress, signals: &self.room.signals });
        if intent.interact.held && self.room.things.usable(area, flags).is_some() {
            if intent.interact.pressed && self.room.things.interact(area, flags, events) {
                self.player.play_interact_gesture();
            }
            intent.interact = Action::default();
        }
    }

    /// The part of a tick in which game time passes. Returns how far a platform carried the hero.
    fn simulate(
        &mut self,
        cx: &mut Context,
        tuning: &Tuning,
        intent: Intent,
        has_control: bool,
        secs: f32,
        events: &mut Events<Event>,
    ) -> Result<Vec2> {
        let (room, is_leaving) = (&mut self.room, self.transition.is_closing());
        room.elapsed_secs += secs;
        room.signals.advance(secs);
        room.water = room.things.water();
        let (mut colliders, mut carried) = (Colliders::default(), Vec2::ZERO);
        let context = &mut RoomContext {
            delta_secs: secs,
            elapsed_secs: room.elapsed_secs,
            bounds: room.terrain.bounds,
            view: Rect::around(self.camera.center(), Self::VIEW),
            hero: self.player.info(has_control && !is_leaving, &tuning.tether),
            flags: Flags { progress: &self.progress, signals: &room.signals },
            water: &room.water,
            rng: &mut self.rng,
            colliders: &mut colliders,
            events,
        };
        room.things.tick(cx, context, &tuning.things)?;
        cx.step_physics(secs)?;
        room.things.follow_bodies(cx)?;
        room.enemies.tick(cx, context, &tuning.machines)?;
        room.boss_slot.boss.iter_mut().try_for_each(|boss| boss.tick(cx, context, tuning.boss()))?;
        room.shots.tick(cx, context)?;
        if is_leaving {
            self.player.coast(cx, secs);
        } else if self.visit.is_none() {
            let (flow, is_safe) = (room.things.flow_at(context.hero.area.center()), &|area| room.things.is_safe(area));
            let surroundings =
                Surroundings { terrain: &room.terrain, flow, is_safe, options: &self.screens.options, has_control };
            carried = self.player.tick(cx, intent, context, &surroundings, tuning.hero())?;
            room.things.on_touch(self.player.mover.area(), context);
        }
        room.dim_for_fight(Rect::around(self.camera.center(), Self::VIEW), secs);
        let hits = room.hit_resolver.resolve(&colliders, &|hitbox, target| colliders.reaches(cx, hitbox, target))?;
        hits.into_iter().for_each(|hit| events.emit(Event::Hit(hit)));
        Ok(carried)
    }

    /// Sends an event to every listener: first the game's rules, and then the effects.
    fn on_event(&mut self, cx: &mut Context, tuning: &Tuning, event: &Event, events: &mut Events<Event>) -> Result {
        self.room.things.end_lessons(event);
        if !matches!(event, Event::Cue { .. }) {
            self.update_progress(event, tuning);
            let room = &mut self.room;
            self.player.on_event(cx, event, &self.progress, &self.screens.options, tuning.hero(), events)?;
            room.enemies.on_event(cx, event, &tuning.machines, events)?;
            room.boss_slot.boss.iter_mut().try_for_each(|boss| boss.on_event(event, events, tuning.boss()))?;
            room.shots.on_event(event, &self.progress, tuning.reflection());
            room.things.on_event(event, Flags { progress: &self.progress, signals: &room.signals }, events);
            self.transition.on_event(event, &tuning.world);
            self.screens.on_event(
                event,
                tuning.content(),
                Flags { progress: &self.progress, signals: &room.signals },
            )?;
        }
        self.effects.on_event(
            cx,
            event,
            tuning.effects_context(&self.screens.options),
            &mut self.camera,
            &mut self.time,
        )
    }
}
