//! A game whose every tick and frame is a closure from the test. Its calls cross the real boundary to the real host.

use hotsplice_api::prelude::*;
use hotsplice_assets::{Assets, File, Files};
use hotsplice_frame::DrawList;
use hotsplice_input::InputFrame;
use hotsplice_sim::saves::SaveData;
use hotsplice_sim::{Environment, Fault, Output, Sim, StartConditions};
use std::cell::Cell;
use std::{rc::Rc, sync::Arc};

type Tick = Box<dyn FnOnce(&mut Context) -> Result>;
type Draw = Box<dyn FnOnce(&mut Canvas) -> Result>;
type Watch = Box<dyn FnOnce(&mut Readouts)>;

thread_local! {
    static TICK: Cell<Option<Tick>> = const { Cell::new(None) };
    static DRAW: Cell<Option<Draw>> = const { Cell::new(None) };
    static WATCH: Cell<Option<Watch>> = const { Cell::new(None) };
}

#[derive(Serialize, Deserialize)]
struct Puppet;

impl Game for Puppet {
    const NAME: &str = "Puppet";
    const VIEW: Vec2 = vec2(64.0, 48.0);
    type Tuning = ();

    fn start(_: &mut Context, _: &()) -> Result<Puppet> {
        Ok(Puppet)
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        TICK.take().map_or(Ok(()), |tick| tick(cx))
    }

    fn tick_local(&self, cx: &mut Context, _: &()) -> Result {
        TICK.take().map_or(Ok(()), |tick| tick(cx))
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
        DRAW.take().map_or(Ok(()), |draw| draw(canvas))
    }

    fn watch(&self, out: &mut Readouts, _: &()) -> Result {
        WATCH.take().into_iter().for_each(|watch| watch(out));
        Ok(())
    }
}

/// Its view is 64×48.
pub struct Rig {
    pub sim: Sim,
    /// For the next tick only.
    pub input: InputFrame,
    /// Of the last tick.
    pub output: Output,
}

impl Default for Rig {
    fn default() -> Rig {
        Rig::with_assets(&[])
    }
}

fn files(files: &[(&str, &[u8])]) -> Files {
    files.iter().map(|&(path, bytes)| (path.to_owned(), File::new(bytes.to_vec()))).collect()
}

impl Rig {
    pub fn with_assets(assets: &[(&str, &[u8])]) -> Rig {
        Rig::on(Arc::new(Assets::new(files(assets))))
    }

    pub fn on(assets: Arc<Assets>) -> Rig {
        Rig::with_saves(assets, SaveData::default())
    }

    pub fn with_saves(assets: Arc<Assets>, saves: SaveData) -> Rig {
        let plugin = crate::loaded::relayed_or_linked::<Puppet>();
        let environment = Environment::new(&plugin, StartConditions { saves, ..StartConditions::default() }, assets)
            .expect("it has no tuning");
        Rig {
            sim: Sim::start(&plugin, environment).expect("it starts"),
            input: InputFrame::default(),
            output: Output::default(),
        }
    }

    /// As if these files had been saved beside the others.
    pub fn save_files(&mut self, saved: &[(&str, &[u8])]) {
        let now = self.sim.environment();
        let on_disk = now.assets.files().clone().into_iter().chain(files(saved)).collect();
        let assets = now.assets.updated(&on_disk, &[hotsplice_audio::check_sound, hotsplice_render::check_shader]);
        let environment = now.refitted(&self.sim.description, Arc::new(assets)).expect("it has no tuning");
        self.sim.set_environment(environment).expect("it takes any environment");
    }

    /// Makes the game again from a snapshot, as a reload does.
    pub fn reload(&mut self) {
        let snapshot = self.sim.snapshot().expect("it has a state");
        self.sim = Sim::resume(self.sim.plugin(), self.sim.environment().clone(), &snapshot).expect("it fits").0;
        self.sim.refresh().expect("it has nothing to catch up with");
    }

    /// For a rig's game that something else is running, on this thread.
    pub fn on_next_tick(tick: impl FnOnce(&mut Context) -> Result + 'static) {
        TICK.set(Some(Box::new(tick)));
    }

    /// For a test that calls the sim's `draw` itself.
    pub fn on_next_draw(draw: impl FnOnce(&mut Canvas) -> Result + 'static) {
        DRAW.set(Some(Box::new(draw)));
    }

    /// Runs one tick.
    #[track_caller]
    pub fn tick<T: 'static>(&mut self, tick: impl FnOnce(&mut Context) -> Result<T> + 'static) -> T {
        let result = Rc::new(Cell::new(None));
        let slot = result.clone();
        TICK.set(Some(Box::new(move |cx| tick(cx).map(|value| slot.set(Some(value))))));
        match self.sim.step(&std::mem::take(&mut self.input)) {
            Ok(output) => self.output = output,
            Err(fault) => panic!("{fault}"),
        }
        result.take().expect("the tick ran")
    }

    /// Runs `tick_local` once, as a guest in an online game.
    pub fn tick_local(&mut self, tick: impl FnOnce(&mut Context) -> Result + 'static) {
        self.sim.take_seat(hotsplice_sim::Seat::new(1), &Default::default());
        TICK.set(Some(Box::new(tick)));
        self.sim.step_local(&self.input).unwrap_or_else(|fault| panic!("{fault}"));
    }

    /// Runs one tick that can change a value of the test's.
    #[track_caller]
    pub fn with<S: Clone + 'static, T: 'static>(
        &mut self,
        state: &mut S,
        tick: impl FnOnce(&mut Context, &mut S) -> Result<T> + 'static,
    ) -> T {
        let mut copy = state.clone();
        let (value, changed) = self.tick(move |cx| Ok((tick(cx, &mut copy)?, copy)));
        *state = changed;
        value
    }

    /// Runs ticks that only step the physics.
    #[track_caller]
    pub fn settle(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(|cx| cx.step_physics(TICK_SECS)));
    }

    /// Adds a box that fills `area`, with its origin in the middle.
    #[track_caller]
    pub fn block(&mut self, area: Rect, settings: BodySettings) -> BodyId {
        self.tick(move |cx| cx.add_body(area.center(), Shape::rect(area.moved(-area.center())), settings))
    }

    /// Without running a tick.
    #[track_caller]
    pub fn body(&self, body: BodyId) -> Body {
        self.sim.physics().body(body).expect("the body exists")
    }

    pub fn try_draw(
        &mut self,
        blend: f32,
        draw: impl FnOnce(&mut Canvas) -> Result + 'static,
    ) -> Result<DrawList, Fault> {
        DRAW.set(Some(Box::new(draw)));
        let mut list = self.sim.empty_frame();
        self.sim.draw(blend, &mut list).map(|()| list)
    }

    #[track_caller]
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas) + 'static) -> DrawList {
        let draw = |canvas: &mut Canvas| {
            draw(canvas);
            Ok(())
        };
        self.try_draw(1.0, draw).expect("the frame is good")
    }

    #[track_caller]
    pub fn watch(&mut self, watch: impl FnOnce(&mut Readouts) + 'static) -> hotsplice_sim::Readouts {
        WATCH.set(Some(Box::new(watch)));
        self.sim.readouts().expect("it publishes")
    }

    /// Where a body is drawn.
    #[track_caller]
    pub fn drawn(&mut self, body: BodyId, blend: f32) -> (Vec2, f32) {
        let draw = move |canvas: &mut Canvas| {
            let (at, angle) = canvas.pose(body)?;
            canvas.sprite_with(Frame::default(), at, Style { angle, ..Style::default() });
            Ok(())
        };
        let quad = self.try_draw(blend, draw).expect("the body exists").main.quads[0];
        (quad.center, quad.angle)
    }
}
