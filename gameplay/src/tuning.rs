//! The files in `assets/tuning/`, and the scripts in `assets/dialogue/`.

use hotsplice_api::prelude::*;
use hotsplice_bosses::{BossAttacksTuning, BossTuning, FightTuning};
use hotsplice_common::Options;
use hotsplice_effects::{EffectsContext, EffectsTuning};
use hotsplice_enemies::EnemiesTuning;
use hotsplice_hero::{AttacksTuning, CombatTuning, HeroTuning, PlayerTuning, TetherTuning};
use hotsplice_kit::CameraTuning;
use hotsplice_room::{Reflection, RoomTuning};
use hotsplice_screens::{Content, Objectives, RunsTuning, Scripts, ShopTuning};
use hotsplice_things::ThingsTuning;
use std::collections::BTreeMap;

tuning! {
    pub struct Tuning {
        player: PlayerTuning,
        combat: CombatTuning,
        attacks: AttacksTuning,
        tether: TetherTuning,
        machines: EnemiesTuning,
        bosses: BTreeMap<String, FightTuning>,
        boss_attacks: BossAttacksTuning,
        things: ThingsTuning,
        camera: CameraTuning,
        world: WorldTuning,
        effects: EffectsTuning,
        #[data("dialogue")]
        dialogue: Scripts,
        objectives: Objectives,
        shop: ShopTuning,
        runs: RunsTuning,
    }

    pub struct WorldTuning {
        /// The room where a new game begins.
        first_room: String,
        /// How long the screen wipe takes to close, and to open again.
        curtain_secs: f32 = 0.02..=1,
        /// How long a death is shown before the screen wipe closes.
        death_secs: f32 = 0..=3,
        /// A sound plays at full volume within this distance of the centre of the view.
        full_earshot_px: f32 = 0..=1000,
        /// Beyond that, a sound fades out over this distance. A looping hum fades over it from the centre.
        earshot_px: f32 = 1..=1000,
        music_volume: f32 = 0..=1,
        /// How muffled the world sounds under a menu or under water.
        muffle: f32 = 0..=1,
        crossfade_secs: f32 = 0..=5,
    }
}

impl Tuning {
    pub fn content(&self) -> Content<'_> {
        let Tuning { dialogue, objectives, shop, runs, .. } = self;
        Content { dialogue, objectives, shop, runs, first_room: &self.world.first_room }
    }

    pub fn boss(&self) -> BossTuning<'_> {
        BossTuning { fights: &self.bosses, attacks: &self.boss_attacks }
    }

    pub fn room(&self) -> RoomTuning<'_> {
        RoomTuning { things: &self.things, machines: &self.machines, boss: self.boss() }
    }

    pub fn reflection(&self) -> Reflection {
        let (speed_factor, range_px) = (self.combat.reflect_speed_factor, self.combat.pulse_range_px);
        Reflection { speed_factor, impact: self.attacks.reflected, range_px }
    }

    pub fn effects_context<'a>(&'a self, options: &'a [Options]) -> EffectsContext<'a> {
        let WorldTuning { full_earshot_px, earshot_px, .. } = self.world;
        EffectsContext { effects: &self.effects, full_earshot_px, earshot_px, options }
    }

    pub fn hero(&self) -> HeroTuning<'_> {
        HeroTuning { player: &self.player, combat: &self.combat, attacks: &self.attacks, tether: &self.tether }
    }
}
