//! The splicer. `movement` has how it gets about, `combat` its blade, `cable` its tether, and `look` how all that shows.

mod aim;
mod cable;
mod cable_look;
mod combat;
mod intent;
mod look;
mod movement;
mod pendulum;
mod readouts;
mod tuning;
mod wounds;

pub use intent::Intent;
pub use tuning::{AttacksTuning, CombatTuning, HeroTuning, PlayerTuning, TetherTuning};

use cable::Cable;
use combat::Act;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, FlagKind, HeroInfo, Options, Progress, RoomContext, layers};
use hotsplice_kit::{Events, Machine, Mover, State, Timer, terrain::Terrain};

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
enum Verb {
    Stand,
    Crouch,
    Slide,
    Air,
    WallSlide,
    Climb,
    Swim,
    Reel,
    Swing,
    Dash,
    /// Dead, or on its way back to safe ground.
    Hurt,
}

impl State for Verb {
    type Phase = ();
    type Tuning = PlayerTuning;
    const FROM_ANYWHERE: &[Verb] = &[Verb::Air, Verb::Swim, Verb::Reel, Verb::Swing, Verb::Dash, Verb::Hurt];

    fn edges(self) -> &'static [Verb] {
        use Verb::*;
        match self {
            Stand | Crouch => &[Stand, Crouch, Slide, Climb],
            Slide => &[Crouch, Stand, Slide],
            Air => &[Stand, Crouch, Slide, WallSlide, Climb],
            WallSlide | Swim | Reel | Swing | Dash => &[Stand, Crouch, Climb],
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
    /// In cells.
    pub charge: f32,
    /// The last place that it stood where nothing can harm it.
    pub safe_ground: Vec2,
    /// That place was reached during a fight, so it is on the inside of the doors.
    pub safe_in_fight: bool,
    verb: Machine<Verb>,
    act: Act,
    cable: Cable,
    timers: Timers,
    /// While a jump is rising and can still be cut short: the height that it began at.
    jump_from: Option<f32>,
    /// The speed of the last platform that moved it.
    platform_velocity: Vec2,
    /// The sideways speed that it took from a platform into the air.
    drift: f32,
    /// The wind or current that it feels.
    flow: Vec2,
    pushing: bool,
    dash_spent: bool,
    /// The x of its last wall jump, until it has footing again.
    kicked_at: Option<f32>,
    /// How long it has stood still with down held, or with up as a negative.
    peering_secs: f32,
    blade: combat::Blade,
    look: look::Appearance,
}

#[derive(Serialize, Deserialize, Default)]
struct Timers {
    jump_buffer: Timer,
    attack_buffer: Timer,
    guard_buffer: Timer,
    tether_buffer: Timer,
    shoot_buffer: Timer,
    dash_buffer: Timer,
    coyote: Timer,
    platform_memory: Timer,
    dropping: Timer,
    steering_lock: Timer,
    ladder_regrab: Timer,
    /// Speed from the cable is kept without steering.
    momentum: Timer,
    /// Back on safe ground, the direction that led to harm is ignored until it is let go.
    dazed: Timer,
    immune: Timer,
    parry: Timer,
    /// Another guard within this is mashing.
    mashing: Timer,
    dash: Timer,
}

impl Timers {
    fn advance(&mut self, secs: f32) {
        let buffers = [
            &mut self.jump_buffer,
            &mut self.attack_buffer,
            &mut self.guard_buffer,
            &mut self.tether_buffer,
            &mut self.shoot_buffer,
            &mut self.dash_buffer,
        ];
        let moves = [
            &mut self.coyote,
            &mut self.platform_memory,
            &mut self.dropping,
            &mut self.steering_lock,
            &mut self.ladder_regrab,
            &mut self.momentum,
        ];
        let fights = [&mut self.immune, &mut self.parry, &mut self.mashing, &mut self.dash, &mut self.dazed];
        buffers.into_iter().chain(moves).chain(fights).for_each(|timer| timer.advance(secs));
    }
}

/// What only the hero needs to know of the room.
pub struct Surroundings<'a> {
    pub terrain: &'a Terrain,
    /// The wind or current where it is, in px/s.
    pub flow: Vec2,
    /// Whether nothing harmful ever reaches into an area.
    pub is_safe: &'a dyn Fn(Rect) -> bool,
    pub options: &'a Options,
    /// Without it, as in a scene, nothing hurts.
    pub has_control: bool,
}

/// One tick: what the player asks for, and where the hero finds itself.
struct HeroContext<'a, 's> {
    intent: Intent,
    /// How far the feet are under water.
    depth: f32,
    delta_secs: f32,
    room: &'a mut RoomContext<'s>,
    surroundings: &'a Surroundings<'a>,
    tuning: HeroTuning<'a>,
}

impl HeroContext<'_, '_> {
    fn has(&self, flag: impl AsRef<str>) -> bool {
        self.room.flags.progress.has(flag)
    }
}

impl Hero {
    pub fn new(cx: &mut Context, feet: Vec2, tuning: &PlayerTuning) -> Result<Hero> {
        Ok(Hero::on(Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::WALLS)?, tuning.health, 0.0))
    }

    fn on(mover: Mover, health: u32, charge: f32) -> Hero {
        Hero {
            safe_ground: mover.position,
            safe_in_fight: false,
            verb: Machine::new(if mover.ground.is_some() { Verb::Stand } else { Verb::Air }),
            mover,
            health,
            charge,
            act: Act::None,
            cable: Cable::default(),
            timers: Timers::default(),
            jump_from: None,
            platform_velocity: Vec2::ZERO,
            drift: 0.0,
            flow: Vec2::ZERO,
            pushing: false,
            dash_spent: false,
            kicked_at: None,
            peering_secs: 0.0,
            blade: combat::Blade::default(),
            look: look::Appearance::default(),
        }
    }

    /// Begins afresh at a place, or the nearest one that is free, with only its health, charge and facing kept.
    pub fn arrive(&mut self, cx: &mut Context, bounds: Rect, feet: Vec2, tuning: &PlayerTuning) -> Result {
        self.let_go(cx)?;
        self.mover.solids = layers::WALLS;
        self.mover.resize(cx, tuning.size(true))?;
        let was = self.mover.clone();
        self.mover.teleport(cx, feet, bounds)?;
        // A low passage is a fine place to arrive in, but out of a wall the hero should come standing.
        if !self.mover.resize(cx, tuning.size(false))? && (self.mover.position - feet).length() > 1.0 {
            cx.remove_body(was.body)?;
            self.mover = Mover::new(cx, feet, tuning.size(false), layers::HERO, layers::WALLS)?;
            self.mover.facing = was.facing;
            self.mover.teleport(cx, feet, bounds)?;
        }
        *self = Hero::on(self.mover.clone(), self.health, self.charge);
        Ok(())
    }

    /// It has come back to safe ground, and has a moment's grace.
    pub fn recover(&mut self, in_fight: bool, tuning: &CombatTuning) {
        self.safe_in_fight = in_fight;
        self.timers.immune.start(tuning.immune_secs);
        self.timers.dazed.start(tuning.dazed_secs);
    }

    /// After the map was edited. It stays as it is unless a wall is now in the way.
    pub fn refit(&mut self, cx: &mut Context, bounds: Rect) -> Result {
        if self.mover.is_inside(cx, 0.1)? || !bounds.grown(self.mover.size().y).contains(self.mover.position) {
            self.let_go(cx)?;
            self.mover.teleport(cx, self.mover.position, bounds)?;
        }
        Ok(())
    }

    /// Call it even when no time passes, so that a press during a hit-stop is kept.
    pub fn listen(&mut self, intent: &Intent, tuning: HeroTuning) {
        let (timers, secs) = (&mut self.timers, tuning.combat.buffer_secs);
        for (pressed, timer, secs) in [
            (intent.jump.pressed, &mut timers.jump_buffer, tuning.player.jump_buffer_secs),
            (intent.attack.pressed, &mut timers.attack_buffer, secs),
            (intent.guard.pressed, &mut timers.guard_buffer, secs),
            (intent.tether.pressed, &mut timers.tether_buffer, secs),
            (intent.shoot.pressed, &mut timers.shoot_buffer, secs),
            (intent.dash.pressed, &mut timers.dash_buffer, secs),
        ] {
            if pressed {
                timer.start(secs);
            }
        }
    }

    /// After everything else has listed itself in the fray. Gives how far a platform carried it.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        mut intent: Intent,
        room: &mut RoomContext,
        surroundings: &Surroundings,
        tuning: HeroTuning,
    ) -> Result<Vec2> {
        if intent.across != self.mover.facing {
            self.timers.dazed.stop();
        } else if self.timers.dazed.is_running() {
            intent.across = 0.0;
        }
        let (depth, secs) = (room.water.depth(self.mover.position, room.elapsed_secs), room.delta_secs);
        let tick = &mut HeroContext { intent, depth, delta_secs: secs, room, surroundings, tuning };
        self.act(cx, tick)?;
        self.work_cable(cx, tick)?;
        let carried = self.travel(cx, tick)?;
        self.add_colliders(tick);
        self.timers.advance(secs);
        let is_still = self.mover.ground.is_some() && intent.across == 0.0 && matches!(self.act, Act::None);
        let goes_on = is_still && intent.upright != 0.0 && intent.upright * self.peering_secs >= 0.0;
        self.peering_secs = if goes_on { self.peering_secs + intent.upright * secs } else { 0.0 };
        self.animate(cx, tick)?;
        Ok(carried)
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        progress: &Progress,
        options: &Options,
        tuning: HeroTuning,
        events: &mut Events<Event>,
    ) -> Result {
        self.suffer(cx, event, options, tuning, events)?;
        self.profit(event, progress, tuning);
        self.look.on_event(event);
        Ok(())
    }

    pub fn max_health(progress: &Progress, tuning: &PlayerTuning) -> u32 {
        tuning.health + progress.count(FlagKind::HealthUpgrade)
    }

    pub fn max_charge(progress: &Progress, tuning: &CombatTuning) -> u32 {
        tuning.charge_cells + progress.count(FlagKind::ChargeUpgrade)
    }

    /// It is badly hurt, and could mend itself here and now.
    pub fn should_repair(&self, tuning: &CombatTuning) -> bool {
        let is_idle = self.verb.state() == Verb::Stand && matches!(self.act, Act::None);
        is_idle && self.health <= tuning.low_health && self.can_spend(tuning.repair_cells)
    }

    pub fn is_supported(&self) -> bool {
        self.mover.ground.is_some() || matches!(self.verb.state(), Verb::Climb | Verb::Swim)
    }

    /// What the camera should follow: its feet, or above or below them while it peers that way.
    pub fn gaze(&self, tuning: &PlayerTuning) -> Vec2 {
        let peers = self.peering_secs.abs() > tuning.peer_secs;
        self.mover.position + vec2(0.0, if peers { self.peering_secs.signum() * tuning.peer_px } else { 0.0 })
    }

    pub fn info(&self, has_control: bool, tuning: &TetherTuning) -> HeroInfo {
        HeroInfo {
            area: self.mover.area(),
            velocity: self.mover.velocity,
            facing: self.mover.facing,
            ground: self.mover.ground.map(|ground| ground.body),
            is_active: has_control && self.verb.state() != Verb::Hurt,
            is_dashing: self.verb.state() == Verb::Dash,
            held: self.held(tuning),
        }
    }

    pub fn play_loops(&self, cx: &mut Context) -> Result {
        let (path, volume) = match (self.verb.state(), &self.act) {
            (_, Act::Repair { .. }) => ("sounds/repair.wav", 1.0),
            (Verb::WallSlide, _) => ("sounds/wall_slide.wav", 1.0),
            (Verb::Reel, _) => ("sounds/reel.wav", 1.0),
            (Verb::Swing, _) => ("sounds/swing_rope.wav", (self.mover.velocity.length() / 400.0).min(1.0)),
            _ => return Ok(()),
        };
        cx.keep_playing(path, 0, Sound { volume, ..Sound::default() })
    }

    /// Where the cable pulls on it.
    fn chest(&self) -> Vec2 {
        self.mover.area().center()
    }
}
