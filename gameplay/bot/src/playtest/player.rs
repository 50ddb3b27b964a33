//! A player with human limits. It knows what is on the screen, sees that late, presses inexactly, and cannot rewind.

use super::danger::{self, WIDE_PX};
use super::detour::Detour;
use super::hands::{Hands, LAG_TICKS};
use super::motion::{Body, Ground};
use super::offence::{Outlook, Wish};
use super::scene::{Eyes, Item, Kind, Scene};
use crate::pad::*;
use crate::sight::Sight;
use hotsplice_api::{TICK_SECS, Vec2, vec2};
use hotsplice_kit::Rng;
use std::collections::VecDeque;

/// The player's attention and its choice of tactic last this many beats.
const SPELL_BEATS: u64 = 12;
/// It does not start an attack when a hit is due sooner than this.
const WARY_SECS: f32 = 0.5;
/// It aims its parry this long before the blow, which is about the middle of the window.
const PARRY_LEAD_SECS: f32 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub name: &'static str,
    /// From something showing on the screen to the press that answers it.
    pub reaction_secs: f32,
    /// The standard deviation of a press's time.
    pub noise_secs: f32,
    /// The share of the time in which it watches its own attack, and no threat.
    pub inattention: f32,
    /// The shares of the time in which it would rather parry than dodge, and use the cable than the blade.
    pub parrying: f32,
    pub cable_use: f32,
}

impl Skill {
    pub const NOVICE: Skill = Skill {
        name: "novice",
        reaction_secs: 0.3,
        noise_secs: 0.06,
        inattention: 0.35,
        parrying: 0.1,
        cable_use: 0.2,
    };
    pub const MIDDLING: Skill = Skill {
        name: "middling",
        reaction_secs: 0.25,
        noise_secs: 0.045,
        inattention: 0.15,
        parrying: 0.4,
        cable_use: 0.6,
    };
    pub const EXPERT: Skill = Skill {
        name: "expert",
        reaction_secs: 0.25,
        noise_secs: 0.035,
        inattention: 0.0,
        parrying: 0.7,
        cable_use: 1.0,
    };
    pub const ALL: [Skill; 3] = [Skill::NOVICE, Skill::MIDDLING, Skill::EXPERT];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// It walks up and strikes, and never defends.
    Mash,
    /// It keeps to its enemy's head with down strikes.
    Bounce,
    /// It holds the guard, and strikes when a blow has gone by.
    HoldGuard,
    /// It waits for a blow, parries it, and strikes only what is staggered.
    Parry,
    /// It discharges whenever it can, and otherwise mashes.
    Discharge,
    /// It strikes, dodges and parries. In a mix with `Cable` it also uses the cable on what a blade cannot harm.
    Blade,
    /// It pulls, throws, kicks and discharges, and dodges.
    Cable,
}

impl Tactic {
    pub const ALL: [Tactic; 7] = [
        Tactic::Mash,
        Tactic::Bounce,
        Tactic::HoldGuard,
        Tactic::Parry,
        Tactic::Discharge,
        Tactic::Blade,
        Tactic::Cable,
    ];

    pub fn name(self) -> &'static str {
        ["mash", "bounce", "hold guard", "parry only", "discharge", "blade", "cable"][self as usize]
    }
}

pub struct Player {
    pub seed: u64,
    skill: Skill,
    /// The one tactic that it keeps to. Without one it mixes the blade and the cable.
    only: Option<Tactic>,
    rng: Rng,
    eyes: Eyes,
    hands: Hands,
    /// What it has decided for the beats that have not yet reached its hands, oldest first.
    decided: VecDeque<Keys>,
    /// The rest of the action that it has begun.
    action: VecDeque<Keys>,
    is_parrying: bool,
    has_dashed: bool,
    mood: Mood,
    detour: Detour,
    /// The beats in which it had nothing to attack and nothing to avoid.
    pub waited_beats: u32,
}

#[derive(Clone, Copy, Default)]
struct Mood {
    is_attentive: bool,
    parries: bool,
    uses_cable: bool,
}

impl Player {
    pub fn new(skill: Skill, only: Option<Tactic>, seed: u64) -> Player {
        let (eyes, action, is_parrying, has_dashed, mood, detour, waited_beats) = Default::default();
        let (rng, hands) = (Rng::new(seed), Hands::new(skill.noise_secs, !seed));
        let decided = vec![0; (LAG_TICKS / BEAT_TICKS) as usize].into();
        Player {
            seed,
            skill,
            only,
            rng,
            eyes,
            hands,
            decided,
            action,
            is_parrying,
            has_dashed,
            mood,
            detour,
            waited_beats,
        }
    }

    /// The buttons that are down in a tick.
    pub fn keys(&mut self, tick: u64) -> Keys {
        self.hands.keys(tick)
    }

    /// Looks at the screen and decides. Call it once a beat. `home` is where it goes when it has nothing to do.
    pub fn think(&mut self, tick: u64, sight: &Sight, ground: &Ground, home: Vec2) {
        if (tick / BEAT_TICKS).is_multiple_of(SPELL_BEATS) {
            let chances = [1.0 - self.skill.inattention, self.skill.parrying, self.skill.cable_use];
            let [is_attentive, parries, uses_cable] = chances.map(|chance| self.rng.between(0.0, 1.0) < chance);
            self.mood = Mood { is_attentive, parries, uses_cable };
        }
        self.eyes.look(Scene::read(sight, tick));
        let late_ticks = (self.skill.reaction_secs / TICK_SECS).round() as u64 - LAG_TICKS;
        let mut scene = self.eyes.guess(tick.saturating_sub(late_ticks), tick + LAG_TICKS);
        let is_hidden = |it: &Item| it.kind == Kind::Machine && !ground.chart.is_clear(sight.chest(), it.area.center());
        if scene.all(Kind::Machine).any(|it| !is_hidden(it)) {
            scene.items.retain(|it| !is_hidden(it));
        }
        self.detour.update(sight, &scene, ground, &mut self.rng);

        // It knows where its own hero is and will be, as a person does from their own presses.
        self.has_dashed = (self.has_dashed || sight.state() == "dash") && !sight.is_supported();
        let mut body = Body::of(sight, self.hands.held(), sight.has("dash") && !self.has_dashed);
        self.decided.iter().for_each(|&keys| body.step(keys, ground));
        let (cable_px, has_cable) =
            (ground.chart.reach.cable_px, sight.has("tether") && self.only != Some(Tactic::Blade));
        let keys = self.decide(&Outlook { scene: &scene, body, sight, cable_px, has_cable }, ground, home);
        self.decided.pop_front();
        self.decided.push_back(keys);
        self.hands.decide(tick, keys);
    }

    fn decide(&mut self, outlook: &Outlook, ground: &Ground, home: Vec2) -> Keys {
        let tactic = match self.only {
            Some(tactic) => tactic,
            // The sign beside a guarded machine says to parry.
            None if outlook.scene.items.iter().any(|it| it.is_guarded) => Tactic::Parry,
            None if self.mood.uses_cable => Tactic::Cable,
            None => Tactic::Blade,
        };
        let dodges = matches!(tactic, Tactic::Blade | Tactic::Cable) && self.mood.is_attentive;
        let Outlook { scene, body, .. } = outlook;
        self.is_parrying &= !self.action.is_empty();
        if let Some(keys) = self.leave_the_floor(outlook, ground) {
            return keys;
        }
        let hit = danger::first_hit(scene, body, ground).filter(|_| !self.is_parrying);
        let parries = tactic == Tactic::Parry || (dodges && self.mood.parries && !outlook.sight.is_holding());
        if let Some((item, secs)) = hit.filter(|(item, secs)| parries && item.can_be_parried && *secs < WARY_SECS) {
            return self.parry(item, secs, body);
        }
        let is_unsafe = hit.is_some_and(|(_, secs)| secs < WARY_SECS) || ground.gives_way(body.feet);
        let is_threatened = dodges && is_unsafe && !scene.has(Kind::Chase);
        if is_threatened {
            self.action.clear();
        }
        if let Some(keys) = self.action.pop_front() {
            return keys;
        }
        let wish = self.detour.wish(outlook).unwrap_or_else(|| outlook.wish(tactic));
        let has_threats = scene.items.iter().any(is_threat);
        self.waited_beats += u32::from(matches!(wish, Wish::Wait) && !has_threats);
        let can_repair = outlook.sight.number("player.charge") >= 2.0 && outlook.sight.count("player.health") <= 3;
        let goal = match wish {
            Wish::Press(action) if !is_threatened => return self.begin(action),
            Wish::Wait if can_repair && !is_threatened && body.is_grounded => return INTERACT,
            Wish::Go(goal) => goal,
            Wish::Wait if (home - body.feet).length() > 90.0 => home,
            Wish::Press(_) | Wish::Wait => body.feet,
        };
        let threats: Vec<_> = scene.items.iter().filter(|item| dodges && is_threat(item)).cloned().collect();
        danger::best_plan(&threats, body, goal, ground).keys(0, body)
    }

    fn begin(&mut self, action: Vec<Keys>) -> Keys {
        self.action = action.into();
        self.action.pop_front().unwrap_or(0)
    }

    /// Waits for the moment, and then raises the guard towards the blow.
    fn parry(&mut self, item: &Item, contact_secs: f32, body: &Body) -> Keys {
        let (secs, from) = match item.kind {
            Kind::Shot => (contact_secs + 0.05, -item.velocity.x),
            _ if item.facing == 0.0 => (item.secs.unwrap_or(f32::MAX), item.area.center().x - body.feet.x),
            _ => (item.secs.unwrap_or(f32::MAX), -item.facing),
        };
        let turn = when(from * body.facing < 0.0, side(from));
        self.action.clear();
        self.is_parrying = secs <= PARRY_LEAD_SECS;
        if self.is_parrying { self.begin(vec![GUARD | turn, GUARD, GUARD, GUARD, GUARD, 0]) } else { turn }
    }

    /// Hangs from a hook while the floor is live or is about to be, and reels up out of the path of a charge.
    fn leave_the_floor(&mut self, outlook: &Outlook, ground: &Ground) -> Option<Keys> {
        let Outlook { scene, body, sight, .. } = outlook;
        let is_wide = |item: &&Item| item.area.size().x > WIDE_PX;
        let must_hang = scene.has(Kind::AdviceToHang) || scene.all(Kind::Blow).any(|item| is_wide(&item));
        let must_climb = scene
            .all(Kind::Warning)
            .filter(is_wide)
            .any(|it| it.area.size().y > 60.0 && it.area.grown(40.0).contains(body.feet));
        if !must_hang && !must_climb {
            return None;
        }
        let anchors = ground.chart.anchors.iter().filter(|it| !it.from_air).map(|anchor| anchor.at);
        let hooks = scene.all(Kind::Hook).map(|hook| hook.area.min).chain(anchors);
        let hook = hooks.min_by(|a, b| (*a - body.feet).length().total_cmp(&(*b - body.feet).length()))?;
        let to = hook - outlook.chest();
        if must_hang
            && (sight.cable() == "swing"
                || (body.held & TETHER != 0 && !body.is_grounded && sight.cable() != "reel" && !self.action.is_empty()))
        {
            self.action.pop_front();
            return Some(TETHER | UP);
        }
        if let Some(keys) = self.action.pop_front() {
            return Some(keys);
        }
        let wish = match must_hang {
            false => outlook.cast(hook),
            true if to.x.abs() > 40.0 || sight.cable() != "none" => Wish::Go(vec2(hook.x, body.feet.y)),
            true if body.is_grounded && body.held & JUMP == 0 => Wish::Press(vec![JUMP; 4]),
            true if body.is_grounded || to.y > -20.0 => Wish::Press(vec![0]),
            true => Wish::Press(vec![TETHER | UP; 6]),
        };
        Some(match wish {
            Wish::Press(action) => self.begin(action),
            Wish::Go(goal) => danger::best_plan(&[], body, goal, ground).keys(0, body),
            Wish::Wait => 0,
        })
    }
}

fn is_threat(item: &Item) -> bool {
    matches!(item.kind, Kind::Swing | Kind::Warning | Kind::Blow | Kind::Shot | Kind::Wall | Kind::Beam)
}
