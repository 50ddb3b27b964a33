//! The ordinary enemies of a room, and the encounters that spawn them in waves. The game's story, the map class and the
//! tuning file call them machines.
//!
//! The module `enemy` has what they all share, and `types` has a file for each type.

mod ai;
mod colliders;
mod damage;
mod draw;
mod encounter;
mod enemy;
mod flight;
mod parts;
mod target;
mod tuning;
mod types;
mod warning;
mod wires;

pub use tuning::EnemiesTuning;

use encounter::Encounter;
use enemy::{Enemy, EnemyContext, EnemyState};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Event, RoomContext, Scene};
use hotsplice_kit::{Events, Timer};

/// An idle enemy this far off screen is not ticked.
const SLEEP_MARGIN_PX: f32 = 200.0;

/// Every enemy, spawn point and encounter in one room.
#[derive(Serialize, Deserialize, Default)]
pub struct Enemies {
    enemies: Vec<Enemy>,
    spawn_points: Vec<SpawnPoint>,
    encounters: Vec<Encounter>,
    last_id: u64,
    /// No attack begins while this runs, so that two never begin at once.
    attack_gap: Timer,
}

/// A map's `machine` object: where an enemy appears, and how.
#[derive(Serialize, Deserialize, Clone, Default)]
struct SpawnPoint {
    /// Identifies the map object, and changes when that is edited. It is empty for a summoned enemy.
    key: String,
    name: String,
    kind: String,
    feet: Vec2,
    facing: f32,
    patrol: Vec2,
    respawns: bool,
    is_guarded: bool,
    encounter: String,
    wave: u32,
    /// The time since this spawn point's enemy was destroyed.
    empty_secs: f32,
}

impl Enemies {
    /// Creates a map's `machine` and `encounter` objects. Each comes with a key that changes when it is edited, and
    /// those with unchanged keys keep their state.
    pub fn place(&mut self, cx: &mut Context, objects: &[(String, &Object)], tuning: &EnemiesTuning) -> Result {
        let is_there = |key: &String| objects.iter().any(|(other, _)| other == key);
        self.spawn_points.retain(|spawn_point| is_there(&spawn_point.key));
        self.encounters.retain(|encounter| is_there(&encounter.key));
        self.remove(cx, |enemy| !enemy.spawn_point.is_empty() && !is_there(&enemy.spawn_point))?;
        for (key, object) in objects {
            if object.class == "encounter" && self.encounters.iter().all(|it| it.key != *key) {
                self.encounters.push(Encounter::new(key, object));
            } else if object.class == "machine" && self.spawn_points.iter().all(|spawn_point| spawn_point.key != *key) {
                let spawn_point = SpawnPoint::new(key, object)?;
                if spawn_point.encounter.is_empty() {
                    self.spawn(cx, &spawn_point, EnemyState::Idle, tuning)?;
                }
                self.spawn_points.push(spawn_point);
            }
        }
        Ok(())
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.remove(cx, |_| true)
    }

    /// Ticks every enemy that is awake. Call it after the physics step and before the hero's tick.
    pub fn tick(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &EnemiesTuning) -> Result {
        self.attack_gap.advance(room.delta_secs);
        self.run_encounters(cx, room, tuning)?;
        self.respawn(cx, room, tuning)?;
        self.detach_parts(cx, room, tuning)?;
        self.connect_wires(cx, room, tuning)?;

        let awake = room.view.grown(SLEEP_MARGIN_PX);
        let mut attackers = self.enemies.iter().filter(|enemy| enemy.state == EnemyState::Attack).count() as u32;
        // The enemy that has waited longest gets the first chance to attack.
        let mut order: Vec<_> = (0..self.enemies.len()).filter(|&n| !self.enemies[n].sleeps(awake)).collect();
        order.sort_by(|&a, &b| self.enemies[b].waited_secs.total_cmp(&self.enemies[a].waited_secs));
        let crowd: Vec<_> = order.iter().filter_map(|&n| self.enemies[n].occupied_area()).collect();
        // Each further hero draws one more attacker.
        let (mut chasers, most_attackers) = (0, tuning.most_attackers + room.heroes.len() as u32 - 1);
        for n in order {
            let enemy = &mut self.enemies[n];
            chasers += u32::from(enemy.state == EnemyState::Chase);
            let is_next_to_attack = chasers <= most_attackers;
            let may_start_attack = attackers < most_attackers && !self.attack_gap.is_running();
            let was_attacking = enemy.state == EnemyState::Attack;
            let stats = tuning.stats(&enemy.kind);
            enemy.choose_target(room);
            enemy.tick(
                cx,
                &mut EnemyContext { room, tuning, stats, may_start_attack, is_next_to_attack, crowd: &crowd },
            )?;
            if enemy.state == EnemyState::Attack && !was_attacking {
                attackers += 1;
                self.attack_gap.start(tuning.turn_gap_secs);
            }
        }
        self.remove(cx, |enemy| enemy.state == EnemyState::Gone)
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        tuning: &EnemiesTuning,
        events: &mut Events<Event>,
    ) -> Result {
        match *event {
            Event::Summon { kind, at } => {
                let spawn_point = SpawnPoint {
                    kind: types::find(kind)?.name.to_owned(),
                    feet: at,
                    facing: -1.0,
                    ..SpawnPoint::default()
                };
                let at = self.spawn(cx, &spawn_point, EnemyState::WarpIn, tuning)?.center();
                events.emit(Event::Cue { name: "warp_in", at, facing: 1.0 });
                Ok(())
            }
            Event::DismissSummons => {
                let summoned = self.enemies.iter_mut().filter(|enemy| enemy.spawn_point.is_empty());
                summoned.for_each(|enemy| enemy.destroy(tuning, events));
                Ok(())
            }
            Event::Hit(_) | Event::EnemyThrown { .. } => {
                if let Event::Hit(hit) = *event {
                    self.conduct(hit, tuning, events);
                }
                self.enemies.iter_mut().for_each(|enemy| enemy.on_event(event, tuning, events));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// `flash` is the player's setting for the strength of flashes, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, tuning: &EnemiesTuning, flash: f32) -> Result {
        self.draw_wires(canvas)?;
        let seen = view.grown(96.0);
        let mut shown = self.enemies.iter().filter(|enemy| seen.contains(enemy.mover.position));
        shown.try_for_each(|enemy| enemy.draw(canvas, tuning, flash))
    }

    /// Draws the cue of each blow that is about to land. Call it last, so that nothing hides one.
    pub fn draw_cues(&self, canvas: &mut Canvas, tuning: &EnemiesTuning) -> Result {
        self.enemies.iter().try_for_each(|enemy| enemy.draw_cue(canvas, tuning))
    }

    pub fn play_loops(&self, cx: &mut Context, listener: hotsplice_kit::Listener) -> Result {
        for enemy in self.alive() {
            if let Some(path) = enemy.enemy_type().hum {
                let sound = listener.hear(enemy.mover.position, Sound { fade_secs: 0.15, ..Sound::default() });
                if sound.volume > 0.0 {
                    cx.keep_playing(path, enemy.id, sound)?;
                }
            }
        }
        Ok(())
    }

    /// The number of living enemies. The practice dummy does not count.
    pub fn count(&self) -> usize {
        self.alive().filter(|enemy| enemy.enemy_type().is_hostile).count()
    }

    /// Publishes the nearest enemy as `foe`, and each named one under its name. A destroyed one has the state `dead`.
    pub fn watch(&self, out: &mut Readouts, hero: Vec2, tuning: &EnemiesTuning) {
        // An encounter's enemies come first, since they are what keeps its doors shut.
        let is_bystander = |it: &Enemy| {
            !self
                .spawn_points
                .iter()
                .any(|spawn_point| spawn_point.key == it.spawn_point && !spawn_point.encounter.is_empty())
        };
        // A Kite comes before the machines that it shields.
        let rank = |it: &Enemy| f32::from(is_bystander(it)) * 1e4 + f32::from(it.warded_by.is_some()) * 1e3;
        let distance = |it: &&Enemy| (it.mover.position - hero).length() + rank(it);
        let foe = self.alive().filter(|it| !it.enemy_type().is_part).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        out.text("foe.kind", foe.map_or("none", |foe| &foe.kind));
        Enemy::watch(foe, out, "foe", tuning);
        for spawn_point in self.spawn_points.iter().filter(|spawn_point| !spawn_point.name.is_empty()) {
            Enemy::watch(
                self.alive().find(|enemy| enemy.spawn_point == spawn_point.key),
                out,
                &spawn_point.name,
                tuning,
            );
        }
        out.count("attackers", self.alive().filter(|enemy| enemy.state == EnemyState::Attack).count() as i64);
        out.count("wave", self.wave().into());
    }

    pub fn add_to_scene(&self, scene: &mut Scene, tuning: &EnemiesTuning) {
        self.alive().filter(|it| it.enemy_type().is_hostile).for_each(|enemy| enemy.add_to_scene(scene, tuning));
    }

    /// Whether an enemy on the screen is after the hero.
    pub fn is_hunting(&self, view: Rect) -> bool {
        self.alive().any(|it| it.alert.is_running() && it.enemy_type().is_hostile && view.overlaps(it.mover.area()))
    }

    /// The wave of the encounter in progress, or 0 if there is none.
    pub fn wave(&self) -> u32 {
        self.encounters.iter().map(Encounter::wave).max().unwrap_or(0)
    }

    /// The areas of the living enemies that overlap `view`.
    pub fn bodies_in(&self, view: Rect) -> impl Iterator<Item = Rect> {
        self.alive().map(|enemy| enemy.mover.area()).filter(move |area| area.overlaps(view))
    }

    fn alive(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| !matches!(enemy.state, EnemyState::Dying | EnemyState::Gone))
    }

    fn spawn(
        &mut self,
        cx: &mut Context,
        spawn_point: &SpawnPoint,
        state: EnemyState,
        tuning: &EnemiesTuning,
    ) -> Result<&mut Enemy> {
        self.last_id += 1;
        Ok(self.enemies.push_mut(Enemy::new(cx, self.last_id, spawn_point, state, tuning.stats(&spawn_point.kind))?))
    }

    fn warp_in(
        &mut self,
        cx: &mut Context,
        spawn_point: &SpawnPoint,
        tuning: &EnemiesTuning,
        room: &mut RoomContext,
    ) -> Result {
        let enemy = self.spawn(cx, spawn_point, EnemyState::WarpIn, tuning)?;
        enemy.step_clear_of_heroes(cx, room)?;
        room.cue("warp_in", enemy.center(), 1.0);
        Ok(())
    }

    fn respawn(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &EnemiesTuning) -> Result {
        for n in 0..self.spawn_points.len() {
            let spawn_point = &mut self.spawn_points[n];
            if !spawn_point.respawns || !spawn_point.encounter.is_empty() {
                continue;
            }
            // A respawning enemy is part of a puzzle, so one that cannot get back to its spawn point is replaced.
            let is_stranded =
                |it: &Enemy| it.state == EnemyState::Idle && (it.mover.position - spawn_point.feet).y.abs() > 48.0;
            match self.enemies.iter_mut().find(|enemy| enemy.spawn_point == spawn_point.key) {
                Some(enemy) if !enemy.is_afloat() && is_stranded(enemy) => enemy.destroy(tuning, room.events),
                Some(_) => {}
                None => spawn_point.empty_secs += room.delta_secs,
            }
            if spawn_point.empty_secs >= tuning.respawn_secs {
                spawn_point.empty_secs = 0.0;
                let spawn_point = spawn_point.clone();
                self.warp_in(cx, &spawn_point, tuning, room)?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, cx: &mut Context, mut should_remove: impl FnMut(&Enemy) -> bool) -> Result {
        self.enemies.extract_if(.., |enemy| should_remove(enemy)).try_for_each(|enemy| cx.remove_body(enemy.mover.body))
    }
}

impl SpawnPoint {
    fn new(key: &str, object: &Object) -> Result<SpawnPoint> {
        let properties = &object.properties;
        let number = |name, default| properties.number(name).unwrap_or(default);
        let enemy_type = types::find(properties.text("kind").unwrap_or_default())
            .map_err(|error| Error::new(format!("object {}: {}", object.id, error.message())))?;
        Ok(SpawnPoint {
            key: key.to_owned(),
            name: object.name.clone(),
            kind: enemy_type.name.to_owned(),
            feet: object.area.feet(),
            facing: if number("facing", -1.0) < 0.0 { -1.0 } else { 1.0 },
            patrol: vec2(number("dx", 0.0), number("dy", 0.0)),
            respawns: properties.flag("respawn") == Some(true),
            is_guarded: properties.flag("guarded") == Some(true),
            encounter: properties.text("encounter").unwrap_or_default().to_owned(),
            wave: (number("wave", 1.0) as u32).max(1),
            empty_secs: 0.0,
        })
    }
}

impl Enemy {
    fn actor(&self) -> ActorId {
        ActorId::Enemy(self.id)
    }
}
