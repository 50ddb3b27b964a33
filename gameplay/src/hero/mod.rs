//! The splicer. `movement` has what it does, and `look` how that shows.

mod look;
mod movement;
mod tuning;

pub use tuning::PlayerTuning;

use crate::{Event, Room, layers};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Events, Machine, Mover, State, Timer};

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Stand,
    Crouch,
    Slide,
    Air,
    WallSlide,
    Climb,
    Swim,
    Hurt,
}

impl State for Verb {
    type Phase = ();
    type Tuning = PlayerTuning;
    const FROM_ANYWHERE: &[Verb] = &[Verb::Air, Verb::Swim, Verb::Hurt];

    fn edges(self) -> &'static [Verb] {
        use Verb::*;
        match self {
            Stand => &[Crouch, Slide, Climb],
            Crouch => &[Stand, Climb],
            Slide => &[Crouch, Stand, Slide],
            Air => &[Stand, Crouch, Slide, WallSlide, Climb],
            WallSlide | Swim => &[Stand, Crouch, Climb],
            Climb => &[Stand, Crouch],
            Hurt => &[],
        }
    }

    fn deadline(self, tuning: &PlayerTuning) -> Option<(f32, Verb)> {
        (self == Verb::Slide).then_some((tuning.slide_secs, Verb::Crouch))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hero {
    pub mover: Mover,
    pub health: u32,
    /// The last place that it stood where nothing can crush it.
    pub safe_ground: Vec2,
    verb: Machine<Verb>,
    timers: Timers,
    /// While a jump is rising and can still be cut short: the height that it began at.
    jump_from: Option<f32>,
    /// The speed of the last platform that moved it.
    platform_velocity: Vec2,
    /// The sideways speed that it took from a platform into the air.
    drift: f32,
    pushing: bool,
    look: look::Appearance,
}

#[derive(Serialize, Deserialize, Default)]
struct Timers {
    jump_buffer: Timer,
    coyote: Timer,
    platform_memory: Timer,
    dropping: Timer,
    steering_lock: Timer,
    ladder_regrab: Timer,
}

impl Timers {
    fn advance(&mut self, secs: f32) {
        let Timers { jump_buffer, coyote, platform_memory, dropping, steering_lock, ladder_regrab } = self;
        [jump_buffer, coyote, platform_memory, dropping, steering_lock, ladder_regrab]
            .into_iter()
            .for_each(|timer| timer.advance(secs));
    }
}

impl Hero {
    pub fn new(cx: &mut Context, feet: Vec2, tuning: &PlayerTuning) -> Result<Hero> {
        Ok(Hero::on(Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::SOLID)?, tuning.health))
    }

    fn on(mover: Mover, health: u32) -> Hero {
        let verb = Machine::new(if mover.ground.is_some() { Verb::Stand } else { Verb::Air });
        let (timers, jump_from, platform_velocity, drift, pushing, look) = Default::default();
        Hero {
            safe_ground: mover.position,
            mover,
            health,
            verb,
            timers,
            jump_from,
            platform_velocity,
            drift,
            pushing,
            look,
        }
    }

    /// Begins afresh at a place, or the nearest one that is free, with only its health and its facing kept.
    pub fn arrive(&mut self, cx: &mut Context, room: &Room, feet: Vec2, tuning: &PlayerTuning) -> Result {
        self.mover.resize(cx, tuning.size(true))?;
        let was = self.mover.clone();
        self.mover.teleport(cx, feet, room.terrain.bounds)?;
        // A low passage is a fine place to arrive in, but out of a wall the hero should come standing.
        if !self.mover.resize(cx, tuning.size(false))? && (self.mover.position - feet).length() > 1.0 {
            cx.remove_body(was.body)?;
            self.mover = Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::SOLID)?;
            self.mover.facing = was.facing;
            self.mover.teleport(cx, feet, room.terrain.bounds)?;
        }
        *self = Hero::on(self.mover.clone(), self.health);
        Ok(())
    }

    /// After the map was edited. It stays as it is unless a wall is now in the way.
    pub fn refit(&mut self, cx: &mut Context, room: &Room) -> Result {
        let (mover, bounds) = (&mut self.mover, room.terrain.bounds);
        if mover.is_inside(cx, 0.1)? || !bounds.grown(mover.size().y).contains(mover.position) {
            mover.teleport(cx, mover.position, bounds)?;
        }
        Ok(())
    }

    pub fn hear(&mut self, event: &Event, tuning: &PlayerTuning, events: &mut Events<Event>) -> Result {
        match *event {
            Event::Crushed { at } if self.verb.can_go(Verb::Hurt) => {
                self.verb.go(Verb::Hurt)?;
                self.health = self.health.saturating_sub(1);
                events.emit(Event::Hurt { at, fatal: self.health == 0 });
            }
            Event::Rested { .. } => self.health = tuning.health,
            _ => {}
        }
        self.look.hear(event);
        Ok(())
    }

    pub fn is_supported(&self) -> bool {
        self.mover.ground.is_some() || matches!(self.verb.state(), Verb::Climb | Verb::Swim)
    }

    pub fn play_loops(&self, cx: &mut Context) -> Result {
        if self.verb.state() == Verb::WallSlide {
            cx.keep_playing("sounds/wall_slide.wav", 0, Sound::default())?;
        }
        Ok(())
    }

    pub fn watch(&self, out: &mut Readouts) -> Result {
        let Mover { position, velocity, facing, ground, .. } = self.mover;
        let numbers =
            [("x", position.x), ("y", position.y), ("vx", velocity.x), ("vy", velocity.y), ("facing", facing)];
        numbers.into_iter().for_each(|(name, value)| out.number(&format!("player.{name}"), value));
        out.number("player.height", self.mover.size().y);
        out.flag("player.grounded", ground.is_some());
        out.flag("player.inside", self.mover.is_inside(out, 0.1)?);
        out.count("player.health", self.health.into());
        let state = match self.verb.state() {
            Verb::Stand if self.pushing => "push",
            Verb::Stand if velocity.x == 0.0 => "idle",
            Verb::Stand => "run",
            Verb::Crouch => "crouch",
            Verb::Slide => "slide",
            Verb::Air if velocity.y < 0.0 => "jump",
            Verb::Air => "fall",
            Verb::WallSlide => "wall_slide",
            Verb::Climb => "climb",
            Verb::Swim => "swim",
            Verb::Hurt => "hurt",
        };
        out.text("player.state", state);
        out.trail(position);
        Ok(())
    }
}
