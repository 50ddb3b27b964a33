//! The files in `assets/tuning/`, and the words in `assets/text/`.

use hotsplice_api::prelude::*;

tuning! {
    pub struct Tuning {
        dive: DiveTuning,
        sub: SubTuning,
        creatures: CreaturesTuning,
        /// By language, then by key.
        #[data("text")]
        text: BTreeMap<String, BTreeMap<String, String>>,
    }

    pub struct DiveTuning {
        length_secs: f32 = 10..=3600,
        /// The radius of the sea floor.
        radius_px: f32 = 600..=6000,
        /// The pearls that the first level costs, and how many more each later one does.
        first_level_pearls: f32 = 1..=100,
        more_level_pearls: f32 = 0..=100,
        /// Each level also costs this share more than the one before.
        level_growth: f32 = 0..=1,
        cards_offered: u32 = 1..=12,
        /// The camera's zoom with no creatures, and with the most.
        near_zoom: f32 = 0.3..=3,
        far_zoom: f32 = 0.3..=3,
        ambient: Color,
        /// When a queen comes.
        queens_secs: Vec<f32> = 0..=3600,
        /// How often a ring of creatures closes in, and its size as a share of the population.
        ring_every_secs: f32 = 5..=600,
        ring_share: f32 = 0..=1,
        waves: Vec<Wave>,
    }

    /// From `secs` until the next wave, the numbers move evenly towards that one's.
    pub struct Wave {
        secs: f32 = 0..=3600,
        /// No more creatures come while there are this many.
        population: f32 = 0..=5000,
        per_sec: f32 = 0..=500,
        /// A factor on the health of each creature that comes.
        toughness: f32 = 0.1..=50,
        /// A factor on its speed.
        haste: f32 = 0.1..=5,
        /// How often each kind comes, beside the others.
        kinds: BTreeMap<String, u32>,
    }

    pub struct SubTuning {
        speed: f32 = 0..=1500,
        /// How quickly it takes up the speed that is steered, in 1/s.
        agility: f32 = 1..=40,
        radius_px: f32 = 4..=80,
        hull: f32 = 1..=500,
        /// How long it cannot be hurt again.
        grace_secs: f32 = 0..=3,
        /// With two players, how long one stays sunk.
        sunk_secs: f32 = 0..=60,
        dash_speed: f32 = 0..=4000,
        dash_secs: f32 = 0..=1,
        dash_every_secs: f32 = 0..=10,
        magnet_px: f32 = 0..=1000,
        shots_per_sec: f32 = 0.5..=30,
        shot_speed: f32 = 100..=4000,
        shot_secs: f32 = 0.1..=3,
        shot_damage: f32 = 0..=100,
        /// The angle between two bolts of one shot. The right trigger narrows it.
        spread: f32 = 0..=1,
        blade_orbit_px: f32 = 20..=400,
        /// For each second that a creature touches a blade.
        blade_damage: f32 = 0..=1000,
        nova_every_secs: f32 = 0.5..=20,
        nova_px: f32 = 20..=1000,
        nova_damage: f32 = 0..=200,
        chain_every_secs: f32 = 0.1..=10,
        chain_px: f32 = 20..=1000,
        chain_damage: f32 = 0..=200,
    }

    pub struct CreaturesTuning {
        /// How hard two that overlap push each other apart, in 1/s.
        crowding: f32 = 0..=60,
        spit_speed: f32 = 0..=1500,
        spit_damage: f32 = 0..=100,
        kinds: Vec<Kind>,
    }

    pub struct Kind {
        /// Its picture is `art/NAME.png`.
        name: String,
        #[default(Behaviour::Chase)]
        behaviour: Behaviour,
        health: f32 = 0.1..=100000,
        speed: f32 = 0..=1000,
        radius_px: f32 = 4..=200,
        damage: f32 = 0..=100,
        pearls: u32 = 0..=1000,
        /// The time from one lunge or spit to the next.
        #[default(3.0)]
        every_secs: f32 = 1..=20,
        /// How many of the first kind come out of it when it dies.
        #[default(0)]
        young: u32 = 0..=100,
        /// How likely it is to leave a repair kit.
        #[default(0.0)]
        repair_chance: f32 = 0..=1,
        color: Color,
    }

    #[derive(Clone, Copy, PartialEq)]
    pub enum Behaviour { Chase, Lunge, Spit, Queen }
}
