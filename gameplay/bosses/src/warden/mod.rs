//! The Pump Warden. It floods its hall and electrifies the water, and chokes on its own drones when it draws breath.

mod look;

use crate::Harm;
use crate::arsenal::Ray;
use crate::look::sway;
use crate::turn::{Eased, Goal, KNUCKLES_PX, LIMB, PARTS, Turn};
use hotsplice_api::prelude::*;
use hotsplice_common::{Defence, Event, Grip, Kind, Phase, Who};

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
const INTAKES: [Who; 2] = [Who::Boss(PARTS), Who::Boss(PARTS + 1)];
const SHOULDERS: [Who; 2] = [Who::Boss(PARTS + 2), Who::Boss(PARTS + 3)];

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

    pub fn tick(&mut self, view: &View, turn: &mut Turn) -> Result {
        let (beat, eye) = (turn.beat, self.chest.now + EYE);
        if beat.begins(Phase::WindUp) {
            self.side = turn.hero_side();
            self.choked = self.choked.filter(|_| beat.verb == "stunned");
        }
        self.surface =
            turn.scene.water.surface(self.base - vec2(0.0, 1.0), turn.scene.room_secs).unwrap_or(self.base.y);
        let mut fists = [None; 2];
        match beat.verb {
            "slam" => {
                let (fist, stand) = (self.fists[self.side].now, turn.stand);
                fists[self.side] = turn.slam(fist, stand.min.x + 30.0..=stand.max.x - 30.0);
                if beat.phase == Phase::Recovery && fists[self.side].is_some() {
                    turn.latch(LIMB, fist, Grip::Heavy);
                }
            }
            "clap" => fists = self.clap(turn),
            "jet" => turn.aim_beams(eye, Ray::Water),
            "mines" => {
                let stroke = beat.stroke.unwrap_or(0) as usize;
                let x = turn.hero().x + [0.0, 70.0, -70.0][stroke % 3];
                let x = x.clamp(turn.stand.min.x + 12.0, turn.stand.max.x - 12.0);
                turn.lob(view, "mine", self.on(stroke % 2, STACK), x)?;
            }
            "geysers" => {
                turn.telegraph(self.heart());
                turn.comb(Ray::Water);
            }
            "flood" => fists = self.flood(turn),
            "inhale" => self.inhale(turn),
            "stunned" if beat.phase < Phase::Recovery => turn.bare(self.heart()),
            _ => {}
        }
        if turn.fight.is_fighting() && beat.verb != "stunned" {
            turn.target(LIMB, Rect::around(eye, vec2(44.0, 44.0)), Defence::Open, &[]);
            // Hooks would draw the cable away from the drones.
            for (side, who) in SHOULDERS.into_iter().enumerate().filter(|_| beat.verb != "inhale") {
                turn.latch(who, self.on(side, SHOULDER - vec2(0.0, 14.0)), Grip::Hook);
            }
        }
        self.pose(turn, fists);
        Ok(())
    }

    /// Both fists scrape in from the walls and meet in the middle.
    fn clap(&self, turn: &mut Turn) -> [Option<Goal>; 2] {
        const SIZE: Vec2 = vec2(54.0, 40.0);
        if turn.beat.begins(Phase::Recovery) {
            turn.cue("boss_slam", self.base);
        }
        [0, 1].map(|side| {
            turn.telegraph(self.fists[side].now);
            let [from, to] = [turn.stand.size().x / 2.0 - 10.0, 33.0].map(|out| self.base.x + SIDES[side] * out);
            let (at, half_life_secs) = turn.sweep(from, to, SIZE);
            if turn.beat.phase == Phase::Recovery {
                turn.target(LIMB, Rect::around(at, SIZE), Defence::Open, &[]);
                turn.want("strike", self.base - vec2(0.0, 20.0));
            }
            Some((at - vec2(0.0, 12.0), half_life_secs))
        })
    }

    /// The map's water rises while the signal `flood` holds. Then the fists plunge in, and it is live.
    fn flood(&self, turn: &mut Turn) -> [Option<Goal>; 2] {
        let (beat, stand) = (turn.beat, turn.stand);
        let pool = Rect { min: vec2(stand.min.x, self.surface.min(stand.max.y - 6.0)), max: stand.max };
        if beat.phase == Phase::Recovery {
            return [None; 2];
        }
        turn.signal("flood");
        turn.want("hang", self.on(turn.hero_side(), SHOULDER - vec2(0.0, 14.0)));
        if beat.is_new {
            turn.cue(if beat.phase == Phase::WindUp { "warden_flood" } else { "boss_shock" }, pool.center());
        }
        if beat.phase == Phase::Active {
            turn.hurt(pool).force.knockback = vec2(40.0, -460.0);
            turn.stalk(Ray::Water);
        }
        let height = if beat.phase == Phase::WindUp { 250.0 } else { KNUCKLES_PX };
        let half_life_secs = if beat.phase == Phase::WindUp { 0.3 } else { 0.03 };
        SIDES.map(|side| Some((self.base + vec2(side * 165.0, -height), half_life_secs)))
    }

    fn inhale(&self, turn: &mut Turn) {
        let beat = turn.beat;
        if beat.begins(Phase::WindUp) {
            turn.cue("boss_hiss", self.chest.now);
        }
        if beat.begins(Phase::Recovery) {
            turn.scene.events.emit(Event::Dismiss);
        }
        if let Some(stroke) = beat.stroke {
            let side = SIDES[(self.side + stroke as usize) % 2];
            turn.scene.events.emit(Event::Summon { kind: "drone", at: self.base + vec2(side * 180.0, -84.0) });
        }
        if beat.phase == Phase::Active {
            for (side, who) in INTAKES.into_iter().enumerate() {
                turn.target(who, Rect::around(self.on(side, INTAKE), SUCTION), Defence::Open, &[Kind::Thrown]);
                turn.hints.marks.push(self.on(side, INTAKE));
            }
            turn.want("throw", self.on(turn.hero_side(), INTAKE));
        }
    }

    fn pose(&mut self, turn: &Turn, fists: [Option<Goal>; 2]) {
        let (beat, secs, clock) = (turn.beat, turn.scene.secs, turn.scene.room_secs);
        let lean = (turn.hero().x - self.base.x) * 0.04;
        let raised = |height: f32| (vec2(0.0, -HEIGHT_PX - 10.0), vec2(200.0, -height));
        // Its chest from its base, and its right fist from its chest.
        let (chest, fist) = match (beat.verb, beat.phase) {
            ("asleep" | "beaten", _) | ("stunned", Phase::WindUp | Phase::Active) | ("ending", Phase::Recovery) => {
                (vec2(0.0, -SLUMPED_PX), vec2(FIST.x, SLUMPED_PX - KNUCKLES_PX))
            }
            ("entrance", Phase::WindUp) => (vec2(0.0, -SLUMPED_PX - 60.0 * beat.t), vec2(FIST.x, 46.0 + 60.0 * beat.t)),
            ("entrance" | "roar" | "ending", Phase::Active) => raised(90.0),
            ("geysers", Phase::WindUp) => raised(50.0),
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
        self.gaze = self.gaze.lerp((turn.hero() - self.chest.now - EYE).normalized(), 0.2);
    }

    pub fn hear(&mut self, event: &Event) -> Harm {
        let Event::Hit(hit) = event else { return Harm::None };
        match INTAKES.iter().position(|&who| who == hit.to).filter(|_| self.choked.is_none()) {
            Some(side) => {
                self.choked = Some(side);
                Harm::Breach(self.on(side, INTAKE))
            }
            None => Harm::None,
        }
    }
}
