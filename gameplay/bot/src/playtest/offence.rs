//! What the player tries to do to its enemies, when nothing is about to hit it.

use super::motion::Body;
use super::player::Tactic;
use super::scene::{Item, Kind, Scene, nearest};
use crate::pad::*;
use crate::sight::{CHEST, Sight};
use hotsplice_api::{Rect, Vec2, vec2};

/// The player strikes when the gap to its target is under this.
const BLADE_PX: f32 = 36.0;
/// It casts within this share of the cable's range.
const CABLE_SHARE: f32 = 0.88;

pub enum Wish {
    /// The keys of the next few beats.
    Press(Vec<Keys>),
    Go(Vec2),
    /// There is nothing to attack.
    Wait,
}

/// What the player knows when it decides.
pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub body: Body,
    /// For the hero's own pose, her unlocks and her meters.
    pub sight: &'a Sight,
    pub cable_px: f32,
    /// Whether it has the cable, and may use it on machines.
    pub has_cable: bool,
}

impl Outlook<'_> {
    pub fn chest(&self) -> Vec2 {
        self.body.feet + CHEST
    }

    pub fn wish(&self, tactic: Tactic) -> Wish {
        let (scene, chest) = (self.scene, self.chest());
        let awake = || scene.all(Kind::Machine).filter(|it| !matches!(it.state.as_str(), "warp_in" | "thrown"));
        let is_in_hand = |it: &&Item| it.state == "held";
        // A player goes for the Kite, and not for what it shields.
        let machine = nearest(awake().filter(|it| !(it.is_warded || is_in_hand(it) && self.sight.is_holding())), chest);
        if scene.has(Kind::Chase) {
            return self.flee();
        } else if self.sight.is_holding() {
            return self.throw(machine);
        } else if let Some(part) = scene.nearest(Kind::Breach, chest) {
            return self.cast(part.area.center());
        } else if let Some(mark) = scene.nearest(Kind::StrikeMark, chest) {
            return self.strike(mark.area.grown(14.0));
        }
        let reachable = scene.all(Kind::OpenPart).filter(|it| it.area.max.y > self.body.feet.y - 130.0);
        let ammunition = nearest(awake().filter(|it| it.is_light), chest);
        match (machine, nearest(reachable, chest)) {
            (Some(machine), _) if scene.has(Kind::ThrowMark) => self.pull(ammunition.unwrap_or(machine)),
            (_, Some(part)) => self.strike(part.area),
            (Some(machine), None) => self.fight(machine, ammunition, tactic),
            (None, None) => Wish::Wait,
        }
    }

    fn fight(&self, machine: &Item, ammunition: Option<&Item>, tactic: Tactic) -> Wish {
        let (to, has_cable) = (machine.area.center() - self.chest(), self.has_cable);
        let is_open = matches!(machine.state.as_str(), "recover" | "stagger" | "hurt" | "tumble" | "held");
        let is_in_range = |it: &Item| (it.area.center() - self.chest()).length() < self.cable_px * CABLE_SHARE;
        let can_discharge = self.can_discharge();
        let is_shielded = machine.is_defended && machine.facing * to.x < 0.0;
        let is_near = self.gap(machine.area) < BLADE_PX;
        let is_out_of_reach = to.y < -44.0 || (machine.name == "lamprey" && machine.state != "stagger");
        match tactic {
            Tactic::Mash => self.strike(machine.area),
            Tactic::Bounce => self.bounce(machine.area),
            Tactic::HoldGuard if is_near && !is_open => Wish::Press(vec![GUARD | self.turn_to(to)]),
            Tactic::HoldGuard if machine.state == "telegraph" || self.scene.has(Kind::Shot) => {
                Wish::Press(vec![GUARD | self.turn_to(to)])
            }
            Tactic::HoldGuard => self.strike(machine.area),
            Tactic::Parry if machine.state == "stagger" => self.strike(machine.area),
            Tactic::Parry => Wish::Go(vec2(machine.area.center().x - to.x.signum() * 48.0, self.body.feet.y)),
            Tactic::Discharge if can_discharge && is_in_range(machine) && machine.state != "stagger" => {
                self.discharge(to)
            }
            Tactic::Discharge => self.strike(machine.area),
            Tactic::Cable if has_cable => match ammunition.filter(|it| is_in_range(it) || it.area == machine.area) {
                Some(light) if self.sight.has("catch") || !is_near || to.y < -40.0 => self.pull(light),
                _ if self.must_use_cable(machine) || machine.tears => self.use_cable_on(machine),
                _ if !self.body.is_grounded && to.y > 20.0 && is_near => self.bounce(machine.area),
                _ if !is_near && self.body.is_grounded && !machine.is_defended => self.cast(machine.area.center()),
                _ if can_discharge && is_in_range(machine) && machine.state != "stagger" => self.discharge(to),
                _ => self.fight(machine, None, Tactic::Blade),
            },
            Tactic::Cable | Tactic::Blade if has_cable && machine.is_light && is_out_of_reach => self.pull(machine),
            Tactic::Blade if has_cable && self.must_use_cable(machine) => self.use_cable_on(machine),
            // A shield has to be got round. One that dodges has to be baited, which a strike does.
            Tactic::Cable | Tactic::Blade if is_shielded && machine.area.size().x > 20.0 => {
                let behind = machine.area.feet() - vec2(machine.facing * 36.0, 0.0);
                if self.gap(machine.area) < 30.0 && self.body.is_grounded {
                    Wish::Press([[JUMP | side(to.x); 9].as_slice(), &[side(to.x)]].concat())
                } else {
                    Wish::Go(behind)
                }
            }
            Tactic::Cable | Tactic::Blade => self.strike(machine.area),
        }
    }

    /// Whether a blade would get nowhere with a machine as it is now.
    fn must_use_cable(&self, machine: &Item) -> bool {
        match machine.name.as_str() {
            "dredger" => machine.tears,
            "shear" | "kite" => !machine.is_light,
            _ => false,
        }
    }

    /// Tears a part off, baits a Shear's cut, or brings a Kite down.
    fn use_cable_on(&self, machine: &Item) -> Wish {
        let (at, to) = (machine.area.center(), machine.area.center() - self.chest());
        match machine.name.as_str() {
            "shear" => self.cast(at),
            "kite" if self.can_discharge() && to.length() < self.cable_px * CABLE_SHARE => self.discharge(to),
            "kite" => self.hang_from(at),
            _ => self.pull(machine),
        }
    }

    fn can_discharge(&self) -> bool {
        self.sight.has("discharge") && self.sight.number("player.charge") >= 1.0
    }

    /// Jumps, casts upwards, and holds on.
    fn hang_from(&self, at: Vec2) -> Wish {
        if (at.x - self.body.feet.x).abs() > 70.0 || !self.body.is_grounded {
            return Wish::Go(vec2(at.x, self.body.feet.y));
        }
        Wish::Press([[0, JUMP, JUMP, JUMP | UP].as_slice(), &[TETHER | UP; 14], &[0]].concat())
    }

    /// The distance across to the near side of an area.
    fn gap(&self, area: Rect) -> f32 {
        ((area.center().x - self.body.feet.x).abs() - area.size().x / 2.0).max(0.0)
    }

    fn turn_to(&self, to: Vec2) -> Keys {
        when(to.x * self.body.facing < 0.0, side(to.x))
    }

    fn strike(&self, target: Rect) -> Wish {
        let (to, feet) = (target.center() - self.chest(), self.body.feet);
        let (above, below) = (feet.y - target.max.y, target.min.y - feet.y);
        if self.gap(target) > BLADE_PX - 6.0 || above > 110.0 || below > 24.0 {
            let x = target.center().x - to.x.signum() * (target.size().x / 2.0 + 16.0);
            return Wish::Go(vec2(x, target.max.y));
        }
        Wish::Press(match above {
            30.0.. if self.body.is_grounded && self.body.held & JUMP == 0 => {
                vec![JUMP; (above as usize / 20).clamp(2, 5)]
            }
            40.0.. => vec![ATTACK | UP | self.body.held & JUMP, UP],
            _ if below > -6.0 && !self.body.is_grounded => vec![ATTACK | DOWN, DOWN],
            _ => vec![ATTACK | self.turn_to(to), 0, 0],
        })
    }

    fn bounce(&self, target: Rect) -> Wish {
        let (across, below) = (target.center().x - self.body.feet.x, target.min.y - self.body.feet.y);
        let drift = across - self.body.velocity.x * 0.1;
        let steer = when(drift.abs() > 6.0, side(drift));
        if self.body.is_grounded && self.gap(target) > 56.0 {
            Wish::Go(target.feet())
        } else if self.body.is_grounded {
            Wish::Press(if self.body.held & JUMP == 0 { vec![JUMP | steer; 3] } else { vec![steer] })
        } else if self.gap(target) < 14.0 && (-6.0..44.0).contains(&below) && self.body.velocity.y > -120.0 {
            Wish::Press(vec![ATTACK | DOWN | steer, DOWN | steer])
        } else {
            Wish::Press(vec![steer | self.body.held & JUMP])
        }
    }

    /// The keys that put the reticle on a point.
    fn aim_at(&self, to: Vec2) -> Keys {
        let keys = aim(to) & !when(self.body.is_grounded, DOWN);
        if keys & UP == 0 && self.body.is_grounded { self.turn_to(to) } else { keys }
    }

    pub fn cast(&self, at: Vec2) -> Wish {
        let (to, range) = (at - self.chest(), self.cable_px * CABLE_SHARE);
        if self.sight.cable() != "none" {
            Wish::Press(vec![0])
        } else if to.length() < range {
            Wish::Press(vec![self.aim_at(to), self.aim_at(to) | TETHER, 0, 0])
        } else if to.x.abs() < 50.0 && to.y < 0.0 && self.body.is_grounded && self.body.held & JUMP == 0 {
            Wish::Press(vec![JUMP; 3])
        } else {
            Wish::Go(vec2(at.x - to.x.signum() * 30.0, if to.y > 0.0 { at.y + 24.0 } else { self.body.feet.y }))
        }
    }

    /// The cable pulls a flying machine only from the ground.
    fn pull(&self, machine: &Item) -> Wish {
        let at = machine.area.center();
        if self.body.is_grounded { self.cast(at) } else { Wish::Go(vec2(at.x, self.body.feet.y + 100.0)) }
    }

    fn discharge(&self, to: Vec2) -> Wish {
        Wish::Press(vec![self.turn_to(to), DOWN, DOWN | SHOOT, 0, 0, 0])
    }

    fn throw(&self, machine: Option<&Item>) -> Wish {
        let keys = match (self.scene.nearest(Kind::ThrowMark, self.chest()), machine) {
            (Some(mark), _) if self.gap(mark.area) > 30.0 => {
                return Wish::Go(vec2(mark.area.center().x, self.body.feet.y));
            }
            (Some(_), _) => UP,
            (None, Some(machine)) if (machine.area.center() - self.chest()).length() < 220.0 => {
                aim(machine.area.center() - self.chest()) & !DOWN
            }
            (None, _) => DOWN,
        };
        Wish::Press(vec![keys | ATTACK, keys & !(LEFT | RIGHT), 0])
    }

    fn flee(&self) -> Wish {
        let is_next = |hook: &&Item| (50.0..110.0).contains(&(hook.area.min.x - self.body.feet.x));
        match self.scene.all(Kind::Hook).find(is_next) {
            Some(hook) if self.sight.cable() == "none" && (hook.area.min - self.chest()).length() < self.cable_px => {
                Wish::Press(vec![RIGHT | TETHER, RIGHT, RIGHT])
            }
            _ => Wish::Go(self.body.feet + vec2(400.0, 0.0)),
        }
    }
}
