//! The hero's whole state, and the questions that every other module asks of it.

use crate::appearance::Appearance;
use crate::cable_state::{Cable, CableState};
use crate::combat_state::{CombatState, Weapon};
use crate::context::HeroContext;
use crate::move_state::MoveState;
use crate::timers::Timers;
use crate::tuning::{CombatTuning, PlayerTuning};
use hotsplice_api::prelude::*;
use hotsplice_common::{FlagKind, Progress};
use hotsplice_kit::{Machine, Mover};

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
    pub(crate) move_state: Machine<MoveState>,
    pub(crate) combat_state: CombatState,
    pub(crate) cable: Cable,
    pub(crate) timers: Timers,
    /// While a jump is rising and can still be cut short: the height that it began at.
    pub(crate) jump_start_y: Option<f32>,
    /// The speed of the last platform that moved it.
    pub(crate) platform_velocity: Vec2,
    /// The sideways speed that it took from a platform into the air.
    pub(crate) inherited_speed: f32,
    /// The wind or current that it feels.
    pub(crate) flow: Vec2,
    pub(crate) pushing: bool,
    pub(crate) dash_spent: bool,
    /// The x of its last wall jump, until it has footing again.
    pub(crate) last_wall_jump_x: Option<f32>,
    /// How long it has stood still with down held, or with up as a negative.
    pub(crate) peering_secs: f32,
    pub(crate) weapon: Weapon,
    pub(crate) appearance: Appearance,
}

impl Hero {
    pub(crate) fn from_mover(mover: Mover, health: u32, charge: f32) -> Hero {
        Hero {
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

    pub fn is_supported(&self) -> bool {
        self.mover.ground.is_some() || matches!(self.move_state.state(), MoveState::Climb | MoveState::Swim)
    }

    /// Where the cable pulls on it.
    pub(crate) fn chest(&self) -> Vec2 {
        self.mover.area().center()
    }

    /// Whether another move may begin.
    pub(crate) fn can_act(&self, tick: &HeroContext) -> bool {
        match &self.combat_state {
            CombatState::None | CombatState::Guard | CombatState::Repair { .. } => true,
            CombatState::Strike(strike) => strike.can_cancel(tick.tuning.attacks.get(strike.name)),
            CombatState::Staggered { .. } => false,
        }
    }

    /// A meter that was filled in parts may be a rounding short of a whole cell.
    pub(crate) fn can_spend(&self, cells: f32) -> bool {
        self.charge + 1e-3 >= cells
    }

    /// Whether its feet are planted.
    pub(crate) fn is_rooted(&self) -> bool {
        let is_pulling = matches!(self.cable.state, CableState::Pulling { .. } | CableState::Taut { .. });
        match &self.combat_state {
            CombatState::Strike(strike) => !strike.name.is_aerial(),
            CombatState::Guard | CombatState::Repair { .. } | CombatState::Staggered { .. } => true,
            CombatState::None => is_pulling,
        }
    }
}
