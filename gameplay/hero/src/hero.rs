//! The hero's whole state, and the questions that every other module asks of it.

use crate::appearance::Appearance;
use crate::cable_state::{Cable, CableState};
use crate::combat_state::{CombatState, Weapon};
use crate::context::HeroContext;
use crate::move_state::MoveState;
use crate::timers::Timers;
use crate::tuning::{CombatTuning, PlayerTuning};
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, FlagKind, HeroId, Progress};
use hotsplice_kit::{Machine, Mover};

#[derive(Serialize, Deserialize)]
pub struct Hero {
    pub id: HeroId,
    pub mover: Mover,
    pub health: u32,
    /// The charge meter, in cells.
    pub charge: f32,
    /// The last place that the hero stood on where nothing can harm it.
    pub safe_ground: Vec2,
    /// Whether `safe_ground` was reached during a fight, and so lies inside the fight's doors.
    pub safe_in_fight: bool,
    pub(crate) move_state: Machine<MoveState>,
    pub(crate) combat_state: CombatState,
    pub(crate) cable: Cable,
    pub(crate) timers: Timers,
    /// The y at which a jump began, for as long as it is rising and can still be cut short.
    pub(crate) jump_start_y: Option<f32>,
    /// The velocity of the last platform that carried the hero.
    pub(crate) platform_velocity: Vec2,
    /// The horizontal speed that the hero took from a platform into the air.
    pub(crate) inherited_speed: f32,
    /// The wind or water current that acts on the hero. It eases towards the room's.
    pub(crate) flow: Vec2,
    pub(crate) pushing: bool,
    pub(crate) dash_spent: bool,
    /// The x of the last wall jump, until the hero has footing again.
    pub(crate) last_wall_jump_x: Option<f32>,
    /// How long the hero has stood still with down held. It is negative for up.
    pub(crate) peering_secs: f32,
    /// The other hero's feet in the last two ticks, while this one is being reeled to them.
    pub(crate) reeled_to: Option<[Vec2; 2]>,
    pub(crate) weapon: Weapon,
    pub(crate) appearance: Appearance,
}

impl Hero {
    pub(crate) fn from_mover(id: HeroId, mover: Mover, health: u32, charge: f32) -> Hero {
        Hero {
            id,
            reeled_to: None,
            safe_ground: mover.position,
            safe_in_fight: false,
            move_state: Machine::new(if mover.ground.is_some() { MoveState::Stand } else { MoveState::Air }),
            mover,
            health,
            charge,
            combat_state: CombatState::None,
            cable: Cable::default(),
            timers: Timers::default(),
            jump_start_y: None,
            platform_velocity: Vec2::ZERO,
            inherited_speed: 0.0,
            flow: Vec2::ZERO,
            pushing: false,
            dash_spent: false,
            last_wall_jump_x: None,
            peering_secs: 0.0,
            weapon: Weapon::default(),
            appearance: Appearance::default(),
        }
    }

    pub fn max_health(progress: &Progress, tuning: &PlayerTuning) -> u32 {
        tuning.health + progress.count(FlagKind::HealthUpgrade)
    }

    pub fn max_charge(progress: &Progress, tuning: &CombatTuning) -> u32 {
        tuning.charge_cells + progress.count(FlagKind::ChargeUpgrade)
    }

    pub fn actor(&self) -> ActorId {
        ActorId::Hero(self.id)
    }

    /// Whether the hero has no health left.
    pub fn is_down(&self) -> bool {
        self.health == 0
    }

    pub fn is_supported(&self) -> bool {
        self.mover.ground.is_some() || matches!(self.move_state.state(), MoveState::Climb | MoveState::Swim)
    }

    /// The point where the cable is attached to the hero.
    pub(crate) fn chest(&self) -> Vec2 {
        self.mover.area().center()
    }

    /// Whether the hero is free to begin another move.
    pub(crate) fn can_act(&self, tick: &HeroContext) -> bool {
        match &self.combat_state {
            CombatState::None | CombatState::Guard | CombatState::Repair { .. } => true,
            CombatState::Strike(strike) => strike.can_cancel(tick.tuning.attacks.get(strike.name)),
            CombatState::Staggered { .. } => false,
        }
    }

    /// Whether the hero has this much charge. It allows for rounding, since the meter fills in fractions.
    pub(crate) fn can_spend(&self, cells: f32) -> bool {
        self.charge + 1e-3 >= cells
    }

    /// Whether an action keeps the hero from walking.
    pub(crate) fn is_rooted(&self) -> bool {
        let is_pulling = matches!(self.cable.state, CableState::Pulling { .. } | CableState::Taut { .. });
        match &self.combat_state {
            CombatState::Strike(strike) => !strike.name.is_aerial(),
            CombatState::Guard | CombatState::Repair { .. } | CombatState::Staggered { .. } => true,
            CombatState::None => is_pulling,
        }
    }
}
