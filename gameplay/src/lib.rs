//! Hotsplice, the game. [`Hotsplice`] is its whole state, and its `tick` is the order of everything.

mod check;
mod effects;
mod event;
mod hero;
mod hud;
mod layers;
mod progress;
mod room;
mod things;
mod travel;
mod tuning;

pub use travel::Request;

use effects::Effects;
use event::Event;
use hero::Hero;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Camera, Events, GameTime, Requests, Subject};
use progress::Progress;
use room::Room;
use tuning::Tuning;

#[derive(Serialize, Deserialize)]
pub struct Hotsplice {
    time: GameTime,
    progress: Progress,
    room: Room,
    player: Hero,
    camera: Camera,
    effects: Effects,
    requests: Requests<Request>,
    curtain: travel::Curtain,
}

export_game!(Hotsplice);

impl Game for Hotsplice {
    const NAME: &str = "Hotsplice";
    type Tuning = Tuning;

    fn start(cx: &mut Context, tuning: &Tuning) -> Result<Hotsplice> {
        travel::begin(cx, tuning)
    }

    /// What one phase does, the next sees in the same tick.
    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let mut events = Events::default();
        hud::pause_menu(self, cx);
        let secs = self.time.advance();
        let mut carried = Vec2::ZERO;
        if !self.time.paused {
            self.player.listen(cx, &tuning.player);
        }
        if secs > 0.0 {
            self.room.move_things(cx, tuning, secs, &mut events)?;
            cx.step_physics(secs)?;
            self.room.things.follow_bodies(cx)?;
            if !self.curtain.is_closing() {
                carried = self.player.tick(cx, &self.room, &tuning.player, secs, &mut events)?;
                self.room.meet(self.player.mover.area(), &mut events);
            }
        }
        events.dispatch(|event, events| self.hear(cx, tuning, event, events))?;
        self.room.things.sweep(cx)?;

        let subject = Subject { position: self.player.mover.position, carried, supported: self.player.is_supported() };
        self.camera.follow(subject, Self::VIEW, self.room.terrain.bounds, &tuning.camera, secs);
        self.effects.advance(cx, tuning, secs);
        self.curtain.advance(&tuning.world, secs).into_iter().for_each(|request| self.requests.push(request));
        let paused = self.time.paused;
        Requests::run(self, |game| &mut game.requests, paused, |game, request| game.grant(cx, tuning, request))?;
        self.keep_sounds_going(cx, tuning)
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        let secs = self.time.secs_at(canvas.blend());
        let view = Rect::around(self.camera.aim(canvas), Self::VIEW);
        let look = Look { shadow_mask: layers::SOLID, ..self.room.scenery.look() };
        canvas.look(self.curtain.over(look, canvas.blend()));
        self.room.scenery.draw_behind(canvas, secs);
        self.room.draw_things(canvas, view, secs)?;
        self.player.draw(canvas)?;
        self.effects.draw(canvas, tuning);
        self.room.draw_water(canvas, secs);
        self.room.scenery.draw_before(canvas, secs);
        self.room.draw_weather(canvas, view, secs);
        hud::draw(self, canvas, tuning);
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        out.text("screen", if self.time.paused { "pause" } else { "play" });
        out.text("room", &self.room.name);
        out.count("enemies", 0);
        out.count("score", self.progress.scrap.into());
        self.player.watch(out)?;
        self.room.watch(out)?;
        out.number("camera.x", self.camera.center().x);
        out.number("camera.y", self.camera.center().y);
        out.number("camera.shake", self.camera.shaking());
        out.count("effects", self.effects.count() as i64);
        out.count("bodies", out.physics_stats().bodies.into());
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        if self.room.refresh(cx, &self.progress, tuning)? {
            self.player.refit(cx, &self.room)?;
        }
        Ok(())
    }

    fn progress(&self) -> Result<Vec<u8>> {
        Ok(hotsplice_api::codec::encode(&travel::Restart {
            room: self.room.name.clone(),
            progress: self.progress.clone(),
        })?)
    }

    fn check(cx: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
        check::rooms(cx, tuning)
    }
}

impl Hotsplice {
    /// The listeners, in order: the rules, and then what is seen and heard.
    fn hear(&mut self, cx: &mut Context, tuning: &Tuning, event: &Event, events: &mut Events<Event>) -> Result {
        self.progress.hear(event, &self.room.name, &mut self.requests);
        self.player.hear(event, &tuning.player, events)?;
        self.curtain.hear(event);
        self.effects.hear(cx, event, tuning, &mut self.camera, &mut self.time)
    }

    fn keep_sounds_going(&self, cx: &mut Context, tuning: &Tuning) -> Result {
        self.room.play_music(cx, &tuning.world, self.time.paused)?;
        if !self.time.paused {
            self.room.things.play_hums(cx, self.camera.center(), tuning.world.earshot_px)?;
            self.player.play_loops(cx)?;
        }
        Ok(())
    }
}
