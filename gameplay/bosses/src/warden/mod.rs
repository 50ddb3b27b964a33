//! The Pump Warden. It floods its hall and electrifies the water, and chokes on its own drones when it draws breath.

mod draw;

use crate::attacks::PLUNGE_SECS;
use crate::context::{BossContext, Reaction};
use crate::draw::{KNUCKLES_PX, sway};
use crate::hints::Suggestion;
use crate::moves::Move;
use crate::side::Side;
use crate::smoothed::{Goal, Smoothed};
use hotsplice_api::prelude::*;
use hotsplice_common::world::FLOOD_SIGNAL;
use hotsplice_common::{ActorId, AttackPhase, BossPart, CableTargetKind, DamageKind, Defence, Event};

/// The height of the chest above the floor: while standing, and while slumped.
const HEIGHT_PX: f32 = 142.0;
const SLUMPED_PX: f32 = 80.0;
/// Offsets from the chest. Those of paired parts are for the right side.
const EYE: Vec2 = vec2(0.0, -62.0);
const WEAK_SPOT: Vec2 = vec2(0.0, 40.0);
const INTAKE: Vec2 = vec2(66.0, 2.0);
const SHOULDER: Vec2 = vec2(112.0, -40.0);
const STACK: Vec2 = vec2(90.0, -120.0);
const FIST: Vec2 = vec2(196.0, 16.0);

#[derive(Serialize, Deserialize)]
pub struct Warden {
    base: Vec2,
    chest: Smoothed,
    fists: [Smoothed; 2],
    /// The side that the current move uses.
    side: Side,
    /// The intake that a drone is stuck in.
    choked: Option<Side>,
    /// The direction that the eye looks in.
    gaze: Vec2,
    /// The y of the water's surface.
    surface: f32,
}

impl Warden {
    pub fn new(stand: Rect) -> Warden {
        let base = stand.feet();
        Warden {
            base,
            chest: Smoothed::new(base - vec2(0.0, SLUMPED_PX)),
            fists: Side::BOTH.map(|side| Smoothed::new(base + vec2(side.sign() * FIST.x, -KNUCKLES_PX))),
            side: Side::Left,
            choked: None,
            gaze: Vec2::ZERO,
            surface: base.y,
        }
    }

    pub fn weak_spot(&self) -> Vec2 {
        self.chest.now + WEAK_SPOT
    }

    fn part_position(&self, side: Side, part: Vec2) -> Vec2 {
        self.chest.now + side.mirror(part)
    }

    pub fn tick(&mut self, view: &View, tick: &mut BossContext) -> Result {
        let (current, eye) = (tick.current, self.chest.now + EYE);
        if current.begins(AttackPhase::WindUp) {
            self.side = tick.hero_side();
            self.choked = self.choked.filter(|_| current.kind == Move::Stunned);
        }
        self.surface =
            tick.room.water.surface(self.base - vec2(0.0, 1.0), tick.room.elapsed_secs).unwrap_or(self.base.y);
        let mut fists = [None; 2];
        match current.kind {
            Move::Slam => {
                let (fist, stand) = (self.fists[self.side].now, tick.stand);
                fists[self.side] = tick.slam(fist, stand.min.x + tick.attacks.slam.wall_gap_px);
                if current.phase == AttackPhase::Recovery && fists[self.side].is_some() {
                    tick.add_cable_target(BossPart::Limb, fist, CableTargetKind::Heavy);
                }
            }
            Move::Clap => fists = self.clap(tick),
            Move::Jet => tick.aimed_beams(eye),
            Move::Mines => {
                let (shot, spread) = (current.shot.unwrap_or(0), tick.attacks.warden.mine_spread_px);
                let x = tick.hero().x + [0.0, spread, -spread][shot as usize % 3];
                let x = x.clamp(tick.stand.min.x + 12.0, tick.stand.max.x - 12.0);
                tick.lob_shells(view, "mine", self.part_position(Side::Left.alternate(shot), STACK), x)?;
            }
            Move::Geysers => {
                tick.telegraph(self.weak_spot());
                tick.beam_grid();
            }
            Move::Flood => fists = self.flood(tick),
            Move::Inhale => self.inhale(tick),
            Move::Stunned if current.phase < AttackPhase::Recovery => tick.expose_weak_spot(self.weak_spot()),
            _ => {}
        }
        if tick.fight.is_fighting() && current.kind != Move::Stunned {
            tick.add_hurtbox(BossPart::Limb, Rect::around(eye, tick.attacks.warden.eye_px), Defence::Open, &[]);
            // While it inhales, hooks would draw the cable's aim away from the drones.
            for side in Side::BOTH.into_iter().filter(|_| current.kind != Move::Inhale) {
                tick.add_cable_target(
                    BossPart::Hook(side as u32),
                    self.part_position(side, SHOULDER - vec2(0.0, 14.0)),
                    CableTargetKind::Hook,
                );
            }
        }
        self.pose(tick, fists);
        Ok(())
    }

    /// Both fists scrape in from the walls and meet in the middle.
    fn clap(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        let (size, gap_px) = (tick.attacks.warden.clap_px, tick.attacks.warden.clap_gap_px);
        if tick.current.begins(AttackPhase::Recovery) {
            tick.cue("boss_slam", self.base);
        }
        Side::BOTH.map(|side| {
            tick.telegraph(self.fists[side].now);
            let [from, to] = [tick.stand.size().x / 2.0 - 10.0, gap_px].map(|out| self.base.x + side.sign() * out);
            let (at, half_life_secs) = tick.sweep(from, to, size);
            if tick.current.phase == AttackPhase::Recovery {
                tick.add_hurtbox(BossPart::Limb, Rect::around(at, size), Defence::Open, &[]);
                tick.suggest(Suggestion::Strike, self.base - vec2(0.0, 20.0));
            }
            Some((at - vec2(0.0, 12.0), half_life_secs))
        })
    }

    /// The map's water rises while the signal `flood` is raised. Then the fists plunge in and electrify it.
    fn flood(&self, tick: &mut BossContext) -> [Option<Goal>; 2] {
        let (current, stand) = (tick.current, tick.stand);
        let pool = Rect { min: vec2(stand.min.x, self.surface), max: stand.max };
        if current.phase == AttackPhase::Recovery {
            return [None; 2];
        }
        tick.signal(FLOOD_SIGNAL);
        tick.suggest(Suggestion::Hang, self.part_position(tick.hero_side(), SHOULDER - vec2(0.0, 14.0)));
        if current.is_new {
            tick.cue(if current.phase == AttackPhase::WindUp { "warden_flood" } else { "boss_shock" }, pool.center());
        }
        if current.phase == AttackPhase::Active {
            tick.add_hitbox(pool).impact.knockback = tick.attacks.warden.flood_knockback;
            tick.beam_at_hero();
        }
        let (height, half_life_secs) =
            if current.is_due_within(PLUNGE_SECS) { (KNUCKLES_PX, 0.03) } else { (250.0, 0.3) };
        Side::BOTH.map(|side| Some((self.base + vec2(side.sign() * 165.0, -height), half_life_secs)))
    }

    fn inhale(&self, tick: &mut BossContext) {
        let current = tick.current;
        if current.begins(AttackPhase::WindUp) {
            tick.cue("boss_hiss", self.chest.now);
        }
        if current.begins(AttackPhase::Recovery) {
            tick.room.events.emit(Event::DismissSummons);
        }
        if let Some(shot) = current.shot {
            let side = self.side.alternate(shot).sign();
            tick.room.events.emit(Event::Summon { kind: "drone", at: self.base + vec2(side * 180.0, -84.0) });
        }
        if current.phase == AttackPhase::Active {
            for side in Side::BOTH {
                tick.add_hurtbox(
                    BossPart::Intake(side as u32),
                    Rect::around(self.part_position(side, INTAKE), tick.attacks.warden.intake_px),
                    Defence::Open,
                    &[DamageKind::Thrown],
                );
                tick.hints.throw_targets.push(self.part_position(side, INTAKE));
            }
            tick.suggest(Suggestion::Throw, self.part_position(tick.hero_side(), INTAKE));
        }
    }

    fn pose(&mut self, tick: &BossContext, fists: [Option<Goal>; 2]) {
        let (current, secs, clock) = (tick.current, tick.room.delta_secs, tick.room.elapsed_secs);
        let lean = (tick.hero().x - self.base.x) * 0.04;
        let raised = |height: f32| (vec2(0.0, -HEIGHT_PX - 10.0), vec2(200.0, -height));
        // The chest's offset from the base, and the right fist's offset from the chest.
        let (chest, fist) = match (current.kind, current.phase) {
            (Move::Asleep | Move::Beaten, _)
            | (Move::Stunned, AttackPhase::WindUp | AttackPhase::Active)
            | (Move::Ending, AttackPhase::Recovery) => (vec2(0.0, -SLUMPED_PX), vec2(FIST.x, SLUMPED_PX - KNUCKLES_PX)),
            (Move::Entrance, AttackPhase::WindUp) => {
                (vec2(0.0, -SLUMPED_PX - 60.0 * current.progress), vec2(FIST.x, 46.0 + 60.0 * current.progress))
            }
            (Move::Entrance | Move::Roar | Move::Ending, AttackPhase::Active) => raised(90.0),
            (Move::Geysers, AttackPhase::WindUp) => raised(50.0),
            (Move::Geysers | Move::Clap, _) => (vec2(0.0, -HEIGHT_PX + 16.0), vec2(150.0, 70.0)),
            (Move::Inhale, _) => (vec2(0.0, -HEIGHT_PX + 22.0), vec2(215.0, -80.0)),
            _ => (vec2(lean, -HEIGHT_PX + 3.0 * sway(clock, 2.2)), FIST + vec2(0.0, 6.0 * sway(clock + 0.4, 2.2))),
        };
        self.chest.move_towards((self.base + chest, 0.1), secs);
        for (side, goal) in Side::BOTH.into_iter().zip(fists) {
            let mut rest = self.part_position(side, fist);
            rest.y = rest.y.min(self.base.y - KNUCKLES_PX);
            self.fists[side].move_towards(goal.unwrap_or((rest, 0.13)), secs);
        }
        self.gaze = self.gaze.lerp((tick.hero() - self.chest.now - EYE).normalized(), 0.2);
    }

    pub fn on_event(&mut self, event: &Event) -> Reaction {
        let Event::Hit(hit) = event else { return Reaction::None };
        match Side::BOTH
            .into_iter()
            .find(|&side| hit.to == ActorId::Boss(BossPart::Intake(side as u32)))
            .filter(|_| self.choked.is_none())
        {
            Some(side) => {
                self.choked = Some(side);
                Reaction::Breach(self.part_position(side, INTAKE))
            }
            None => Reaction::None,
        }
    }
}
