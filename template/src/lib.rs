//! Firefly: gather sparks, and bring them to the lantern before dawn.
//!
//! Start here. [`Night`] is the whole state, `tick` changes it 60 times a second, and `draw` shows it. Edit anything
//! while the game runs: the new code takes over the state, even if you have added or removed a field.

mod garden;
mod hud;
mod moth;
mod player;
mod spark;
#[cfg(test)]
mod tests;

use garden::Garden;
use hotsplice_api::prelude::*;
use hotsplice_kit::{Emitter, Particles, Rng};
use moth::Moth;
use player::Player;
use spark::Spark;

/// What is saved. Add and remove fields as you like. For any other change, raise `SAVE_VERSION` and convert the old
/// saves in `migrate_save`.
#[derive(Serialize, Deserialize, Default)]
struct Record {
    best: u32,
}

/// The slot that holds the record. A trial run with `--start` has its own, so it cannot spoil the real one.
fn record_slot(cx: &Context) -> &'static str {
    if cx.start_value("tail").is_some() { "trial" } else { "best" }
}

// Physics layers, as bits. Two bodies touch when each one's mask has a layer of the other.
const ROCK: u32 = 1;
const FLIERS: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Night {
    phase: Phase,
    /// Since this night's first flight.
    secs: f32,
    score: u32,
    best: u32,
    garden: Garden,
    player: Player,
    sparks: Vec<Spark>,
    moths: Vec<Moth>,
    particles: Particles,
    /// What the last tail was worth, and how long ago it came home.
    banked: Option<(u32, f32)>,
    rng: Rng,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
enum Phase {
    Dusk,
    Playing,
    Dawn,
}

// Numbers are not part of the state. Each field of the outer struct is a file in assets/tuning/, and the overlay gives
// each number a slider, with its range and its comment.
tuning! {
    pub struct Tuning {
        night: NightTuning,
        player: player::PlayerTuning,
        moth: moth::MothTuning,
        particles: BTreeMap<String, Emitter>,
    }

    pub struct NightTuning {
        /// From dusk to dawn.
        length_secs: f32 = 5..=300,
        /// How many sparks are out at once.
        sparks: u32 = 0..=20,
        /// How near you must come to a spark, or to the lantern.
        reach_px: f32 = 4..=60,
    }
}

/// What a tail of sparks scores. Greed pays: 1, 3, 6, 10, 15 and so on.
fn worth(sparks: u32) -> u32 {
    sparks * (sparks + 1) / 2
}

impl Game for Night {
    const NAME: &str = "Firefly";
    const VIEW: Vec2 = vec2(480.0, 270.0);
    const SAVE_VERSION: u32 = 1;
    type Tuning = Tuning;

    fn start(cx: &mut Context, _: &Tuning) -> Result<Night> {
        let garden = Garden::load(cx)?;
        let mut player = Player::new(cx, garden.perch())?;
        // `--start tail=5`, or a scenario, begins with sparks in tow.
        let tail: u8 = cx.start_value("tail").map_or(Ok(0), |text| text.parse())?;
        (0..tail).for_each(|_| player.add_spark(garden.perch()));
        // If the save cannot be read, the game starts without it. The host keeps that file when it is next saved over.
        let record: Record = cx.slot(record_slot(cx)).best().unwrap_or_default();
        Ok(Night {
            phase: Phase::Dusk,
            secs: 0.0,
            score: 0,
            best: record.best,
            garden,
            player,
            sparks: Vec::new(),
            moths: Vec::new(),
            particles: Particles::default(),
            banked: None,
            rng: Rng::new(cx.seed()),
        })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        match self.phase {
            Phase::Dusk if player::heading(cx) != Vec2::ZERO => self.phase = Phase::Playing,
            Phase::Playing if self.secs >= tuning.night.length_secs => self.break_dawn(cx)?,
            Phase::Playing => self.secs += TICK_SECS,
            Phase::Dawn if cx.input().pressed("again") => self.begin_again(cx)?,
            _ => {}
        }
        self.player.steer(cx, &tuning.player)?;
        for moth in &mut self.moths {
            moth.steer(cx, &self.player, &mut self.rng, &tuning.moth)?;
        }
        // Nothing moves until the game says so. To pause, leave this out.
        cx.step_physics(TICK_SECS)?;
        self.player.follow_body(cx)?;
        if self.phase == Phase::Playing {
            self.gather(cx, tuning)?;
            self.meet_moths(cx, tuning)?;
            spark::grow(&mut self.sparks, &self.garden.spots, self.player.at, tuning.night.sparks, &mut self.rng);
        }
        self.particles.advance(&tuning.particles, TICK_SECS);
        self.banked.iter_mut().for_each(|(_, secs)| *secs += TICK_SECS);
        Ok(())
    }

    /// Back to front. It runs once a frame, between two ticks, and cannot change the state.
    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        self.garden.draw(canvas, self.secs / tuning.night.length_secs);
        // What flies keeps its own colours, whatever light falls on it.
        canvas.layer(Layer { lit: false, ..Layer::world() });
        self.sparks.iter().for_each(|spark| spark.draw(canvas));
        self.moths.iter().try_for_each(|moth| moth.draw(canvas))?;
        self.player.draw(canvas, &tuning.player)?;
        self.particles.draw(canvas, &tuning.particles);
        hud::draw(self, canvas, tuning);
        Ok(())
    }

    /// Readouts, which the overlay plots and scenarios check.
    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        out.text("phase", &format!("{:?}", self.phase).to_lowercase());
        out.count("score", self.score.into());
        out.count("best", self.best.into());
        out.count("tail", self.player.sparks().into());
        out.count("moths", self.moths.len() as i64);
        out.number("player.x", self.player.at.x);
        out.number("player.y", self.player.at.y);
        out.trail(self.player.at);
        Ok(())
    }

    /// After a reload. The host redraws a changed map by itself, but the walls made from it are ours to mend.
    fn refresh(&mut self, cx: &mut Context, _: &Tuning) -> Result {
        self.garden.refresh(cx)
    }

    /// Brings a save from one version to the next. Version 0 held only the number.
    fn migrate_save(save: &mut OldSave) -> Result {
        match save.version() {
            0 => save.convert(|best: u32| Record { best }),
            _ => Ok(()),
        }
    }

    /// For the `check` command.
    fn check(cx: &mut Context, _: &Tuning) -> Result<Vec<String>> {
        Ok(Garden::load(cx)?.faults())
    }
}

impl Night {
    /// Picks up sparks, and banks the tail at the lantern.
    fn gather(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let (here, reach) = (self.player.at, tuning.night.reach_px);
        for spark in self.sparks.extract_if(.., |spark| spark.at.distance(here) < reach) {
            // Each chimes two semitones above the last.
            let pitch = libm::exp2f(self.player.sparks().min(9) as f32 / 6.0);
            cx.play_with("sounds/spark.wav", Sound { pitch, ..Sound::default() })?;
            self.particles.burst(&tuning.particles, "glitter", spark.at, 1.0, &mut self.rng)?;
            self.player.add_spark(spark.at);
        }
        if self.player.sparks() > 0 && self.garden.lantern.distance(here) < reach {
            let points = worth(self.player.sparks());
            (self.score, self.banked) = (self.score + points, Some((points, 0.0)));
            cx.play("sounds/home.wav");
            self.scatter_tail("glitter", tuning)?;
        }
        Ok(())
    }

    /// Wakes moths as the night goes on, and settles who wins when one touches the player.
    fn meet_moths(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        let is_due = self.secs > (self.moths.len() as f32 + 0.5) * tuning.moth.wake_secs;
        if is_due && !self.garden.nests.is_empty() {
            let nest = self.garden.nests[self.moths.len() % self.garden.nests.len()];
            self.moths.push(Moth::new(cx, nest)?);
        }
        let mut is_caught = false;
        for moth in &mut self.moths {
            if !moth.touches(cx, &self.player)? {
                continue;
            }
            // A moth that has had its fill is as dazed as one that was hit.
            is_caught |= !self.player.is_dashing() && self.player.sparks() > 0;
            moth.stun(cx, self.player.at, &tuning.moth)?;
            self.particles.burst(&tuning.particles, "dust", self.player.at, 1.0, &mut self.rng)?;
            cx.play("sounds/bump.wav");
        }
        if is_caught {
            cx.play("sounds/lost.wav");
            self.scatter_tail("ashes", tuning)?;
        }
        Ok(())
    }

    fn scatter_tail(&mut self, burst: &str, tuning: &Tuning) -> Result {
        for at in self.player.take_tail() {
            self.particles.burst(&tuning.particles, burst, at, 1.0, &mut self.rng)?;
        }
        Ok(())
    }

    fn break_dawn(&mut self, cx: &mut Context) -> Result {
        self.phase = Phase::Dawn;
        self.sparks.clear();
        self.player.take_tail();
        self.moths.drain(..).try_for_each(|moth| moth.remove(cx))?;
        cx.play_with("sounds/home.wav", Sound { pitch: 0.5, ..Sound::default() })?;
        if self.score > self.best {
            self.best = self.score;
            cx.save(record_slot(cx), &Record { best: self.best })?;
        }
        Ok(())
    }

    fn begin_again(&mut self, cx: &mut Context) -> Result {
        (self.phase, self.secs, self.score) = (Phase::Dusk, 0.0, 0);
        self.player.put_at(cx, self.garden.perch())
    }
}

// This makes the crate a library that the host can load.
export_game!(Night);
