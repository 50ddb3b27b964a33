//! The Pump Warden. It floods its hall and electrifies the water, and chokes on its own drones when it draws breath.

mod look;

use crate::Harm;
use crate::arsenal::Ray;
use crate::context::{BossContext, Eased, Goal, KNUCKLES_PX, LIMB, PARTS};
use crate::look::sway;
use hotsplice_api::prelude::*;
use hotsplice_common::world::FLOOD_SIGNAL;
use hotsplice_common::{ActorId, AttackPhase, CableTargetKind, DamageKind, Defence, Event};

pub const VERBS: &[&str] = &["slam", "clap", "jet", "mines", "geysers", "flood", "inhale"];

const SIDES: [f32; 2] = [-1.0, 1.0];
/// How high its chest is, standing and slumped.
const HEIGHT_PX: f32 = 142.0;
const SLUMPED_PX: f32 = 80.0;
/// These are from its chest, on the right.
const EYE: Vec2 = vec2(0.0, -62.0);
const HEART: Vec2 = vec2(0.0, 40.0);
const INTAKE: Vec2 = vec2(66.0, 2.0);
const SHOULDER: Vec2 = vec2(112.0, -40.0);
const STACK: Vec2 = vec2(90.0, -120.0);
const FIST: Vec2 = vec2(196.0, 16.0);
/// An intake sucks in what is thrown near it.
const SUCTION: Vec2 = vec2(116.0, 116.0);
const INTAKES: [ActorId; 2] = [ActorId::Boss(PARTS), ActorId::Boss(PARTS + 1)];
const SHOULDERS: [ActorId; 2] = [ActorId::Boss(PARTS + 2), ActorId::Boss(PARTS + 3)];

#[derive(Serialize, Deserialize)]
pub struct Warden {
    base: Vec2,
    chest: Eased,
    fists: [Eased; 2],
    /// The side that this move uses.
    side: usize,
    /// The intake that a drone is stuck in.
    choked: Option<usize>,
    /// The way that its eye looks.
    gaze: Vec2,
    /// The y of the water's surface.
    surface: f32,
}

impl Warden {
    pub fn new(stand: Rect) -> Warden {
        let base = stand.feet();
        Warden {
            base,
            chest: Eased::new(base - vec2(0.0, SLUMPED_PX)),
            fists: SIDES.map(|side| Eased::new(base + vec2(side * FIST.x, -KNUCKLES_PX))),
            side: 0,
            choked: None,
            gaze: Vec2::ZERO,
            surface: base.y,
        }
    }

    pub fn heart(&self) -> Vec2 {
        self.chest.now + HEART
    }

    fn on(&self, side: usize, part: Vec2) -> Vec2 {
        self.chest.now + part * vec2(SIDES[side], 1.0)
    }

    pub fn tick(&mut self, view: &View, tick: &mut BossContext) -> Result {
        let (beat, eye) = (tick.beat, self.chest.now + EYE);
        if beat.begins(AttackPhase::WindUp) {
            self.side = tick.hero_side();
            self.choked = self.choked.filter(|_| beat.verb == "stunned");
        }
        self.surface =
            tick.room.water.surface(self.base - vec2(0.0, 1.0), tick.room.elapsed_secs).unwrap_or(self.base.y);
        let mut fists = [None; 2];
        match beat.verb {
            "slam" => {
                let (fist, stand) = (self.fists[self.side].now, tick.stand);
                fists[self.side] = tick.slam(fist, stand.min.x + 30.0..=stand.max.x - 30.0);
                if beat.phase == AttackPhase::Recovery && fists[self.side].is_some() {
                    tick.add_cable_target(LIMB, fist, CableTargetKind::Heavy);
                }
            }
            "clap" => fists = self.clap(tick),
            "jet" => tick.aim_beams(eye, Ray::Water),
            "mines" => {
                let stroke = beat.stroke.unwrap_or(0) as usize;
                let x = tick.hero().x + [0.0, 70.0, -70.0][stroke % 3];
                let x = x.clamp(tick.stand.min.x + 12.0, tick.stand.max.x - 12.0);
                tick.lob(view, "mine", self.on(stroke % 2, STACK), x)?;
            }
            "geysers" => {
                tick.telegraph(self.heart());
                tick.comb(Ray::Water);
            }
            "flood" => fists = self.flood(tick),
            "inhale" => self.inhale(tick),
            "stunned" if beat.phase < AttackPhase::Recovery => tick.bare(self.heart()),
            _ => {}
        }
        if tick.fight.is_fighting() && beat.verb != "stunned" {
            tick.add_hurtbox(LIMB, Rect::around(eye, vec2(44.0, 44.0)), Defence::Open, &[]);
            // Hooks would draw the cable away from the drones.
            for (side, actor) in SHOULDERS.into_iter().enumerate().filter(|_| beat.verb != "inhale") {
                tick.add_cable_target(actor, self.on(side, SHOULDER - vec2(0.0, 14.0)), CableTargetKind::Hook);
            }
        }
        self.pose(tick, fists);
        Ok(())
    }

    /// Both fists scrape in from the walls and meet in the middle.
    fn clap(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        const SIZE: Vec2 = vec2(54.0, 40.0);
        if tick.beat.begins(AttackPhase::Recovery) {
            tick.cue("boss_slam", self.base);
        }
        [0, 1].map(|side| {
            tick.telegraph(self.fists[side].now);
            let [from, to] = [tick.stand.size().x / 2.0 - 10.0, 33.0].map(|out| self.base.x + SIDES[side] * out);
            let (at, half_life_secs) = tick.sweep(from, to, SIZE);
            if tick.beat.phase == AttackPhase::Recovery {
                tick.add_hurtbox(LIMB, Rect::around(at, SIZE), Defence::Open, &[]);
                tick.want("strike", self.base - vec2(0.0, 20.0));
            }
            Some((at - vec2(0.0, 12.0), half_life_secs))
        })
    }

    /// The map's water rises while the signal `flood` holds. Then the fists plunge in, and it is live.
    fn flood(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        let (beat, stand) = (tick.beat, tick.stand);
        let pool = Rect { min: vec2(stand.min.x, self.surface.min(stand.max.y - 6.0)), max: stand.max };
        if beat.phase == AttackPhase::Recovery {
            return [None; 2];
        }
        tick.signal(FLOOD_SIGNAL);
        tick.want("hang", self.on(tick.hero_side(), SHOULDER - vec2(0.0, 14.0)));
        if beat.is_new {
            tick.cue(if beat.phase == AttackPhase::WindUp { "warden_flood" } else { "boss_shock" }, pool.center());
        }
        if beat.phase == AttackPhase::Active {
            tick.add_hitbox(pool).impact.knockback = vec2(40.0, -460.0);
            tick.stalk(Ray::Water);
        }
        let height = if beat.phase == AttackPhase::WindUp { 250.0 } else { KNUCKLES_PX };
        let half_life_secs = if beat.phase == AttackPhase::WindUp { 0.3 } else { 0.03 };
        SIDES.map(|side| Some((self.base + vec2(side * 165.0, -height), half_life_secs)))
    }

    fn inhale(&self, tick: &mut BossContext) {
        let beat = tick.beat;
        if beat.begins(AttackPhase::WindUp) {
            tick.cue("boss_hiss", self.chest.now);
        }
        if beat.begins(AttackPhase::Recovery) {
            tick.room.events.emit(Event::DismissSummons);
        }
        if let Some(stroke) = beat.stroke {
            let side = SIDES[(self.side + stroke as usize) % 2];
            tick.room.events.emit(Event::Summon { kind: "drone", at: self.base + vec2(side * 180.0, -84.0) });
        }
        if beat.phase == AttackPhase::Active {
            for (side, actor) in INTAKES.into_iter().enumerate() {
                tick.add_hurtbox(
                    actor,
                    Rect::around(self.on(side, INTAKE), SUCTION),
                    Defence::Open,
                    &[DamageKind::Thrown],
                );
                tick.hints.marks.push(self.on(side, INTAKE));
            }
            tick.want("throw", self.on(tick.hero_side(), INTAKE));
        }
    }

    fn pose(&mut self, tick: &BossContext, fists: [Option<Goal>; 2]) {
        let (beat, secs, clock) = (tick.beat, tick.room.delta_secs, tick.room.elapsed_secs);
        let lean = (tick.hero().x - self.base.x) * 0.04;
        let raised = |height: f32| (vec2(0.0, -HEIGHT_PX - 10.0), vec2(200.0, -height));
        // Its chest from its base, and its right fist from its chest.
        let (chest, fist) = match (beat.verb, beat.phase) {
            ("asleep" | "beaten", _)
            | ("stunned", AttackPhase::WindUp | AttackPhase::Active)
            | ("ending", AttackPhase::Recovery) => (vec2(0.0, -SLUMPED_PX), vec2(FIST.x, SLUMPED_PX - KNUCKLES_PX)),
            ("entrance", AttackPhase::WindUp) => {
                (vec2(0.0, -SLUMPED_PX - 60.0 * beat.t), vec2(FIST.x, 46.0 + 60.0 * beat.t))
            }
            ("entrance" | "roar" | "ending", AttackPhase::Active) => raised(90.0),
            ("geysers", AttackPhase::WindUp) => raised(50.0),
            ("geysers" | "clap", _) => (vec2(0.0, -HEIGHT_PX + 16.0), vec2(150.0, 70.0)),
            ("inhale", _) => (vec2(0.0, -HEIGHT_PX + 22.0), vec2(215.0, -80.0)),
            _ => (vec2(lean, -HEIGHT_PX + 3.0 * sway(clock, 2.2)), FIST + vec2(0.0, 6.0 * sway(clock + 0.4, 2.2))),
        };
        self.chest.go((self.base + chest, 0.1), secs);
        for (side, goal) in fists.into_iter().enumerate() {
            let mut rest = self.on(side, fist);
            rest.y = rest.y.min(self.base.y - KNUCKLES_PX);
            self.fists[side].go(goal.unwrap_or((rest, 0.13)), secs);
        }
        self.gaze = self.gaze.lerp((tick.hero() - self.chest.now - EYE).normalized(), 0.2);
    }

    pub fn on_event(&mut self, event: &Event) -> Harm {
        let Event::Hit(hit) = event else { return Harm::None };
        match INTAKES.iter().position(|&actor| actor == hit.to).filter(|_| self.choked.is_none()) {
            Some(side) => {
                self.choked = Some(side);
                Harm::Breach(self.on(side, INTAKE))
            }
            None => Harm::None,
        }
    }
}
