//! The machines of a room, and the encounters that bring them in waves.
//!
//! `machine` is what all of them share. What makes each its own is a file in `breeds`.

mod breeds;
mod encounter;
mod look;
mod machine;
mod senses;
mod tuning;
mod wounds;

pub use tuning::MachinesTuning;

use encounter::Encounter;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, Event, RoomContext};
use hotsplice_kit::{Events, Timer};
use machine::{EnemyContext, Machine, State};

/// A machine at rest this far outside the view is not ticked.
const SLEEP_MARGIN_PX: f32 = 200.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Pack {
    machines: Vec<Machine>,
    posts: Vec<Post>,
    encounters: Vec<Encounter>,
    last_id: u64,
    /// No attack begins until this has run out, so that two never come at once.
    turn: Timer,
}

/// Where a map puts a machine.
#[derive(Serialize, Deserialize, Clone, Default)]
struct Post {
    /// It changes when the object is edited. A summoned machine's is empty.
    key: String,
    name: String,
    kind: String,
    feet: Vec2,
    facing: f32,
    patrol: Vec2,
    respawns: bool,
    encounter: String,
    wave: u32,
    /// Since its machine was destroyed.
    vacant_secs: f32,
}

impl Pack {
    /// Takes a map's `machine` and `encounter` objects, each with a key that changes when it is edited.
    /// What is unchanged goes on as it is.
    pub fn place(&mut self, cx: &mut Context, objects: &[(String, &Object)], tuning: &MachinesTuning) -> Result {
        let is_there = |key: &String| objects.iter().any(|(other, _)| other == key);
        self.posts.retain(|post| is_there(&post.key));
        self.encounters.retain(|encounter| is_there(&encounter.key));
        self.remove(cx, |machine| !machine.post.is_empty() && !is_there(&machine.post))?;
        for (key, object) in objects {
            if object.class == "encounter" && self.encounters.iter().all(|it| it.key != *key) {
                self.encounters.push(Encounter::new(key, object));
            } else if object.class == "machine" && self.posts.iter().all(|post| post.key != *key) {
                let post = Post::new(key, object)?;
                if post.encounter.is_empty() {
                    self.spawn(cx, &post, State::Idle, tuning)?;
                }
                self.posts.push(post);
            }
        }
        Ok(())
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.remove(cx, |_| true)
    }

    /// After the physics step, and before the hero.
    pub fn tick(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &MachinesTuning) -> Result {
        self.turn.advance(room.delta_secs);
        self.run_encounters(cx, room, tuning)?;
        self.respawn(cx, room, tuning)?;

        let awake = room.view.grown(SLEEP_MARGIN_PX);
        let mut attackers = self.machines.iter().filter(|machine| machine.state == State::Attack).count() as u32;
        // Whoever has waited longest is offered the turn first.
        let mut order: Vec<_> = (0..self.machines.len()).filter(|&n| !self.machines[n].sleeps(awake)).collect();
        order.sort_by(|&a, &b| self.machines[b].waited_secs.total_cmp(&self.machines[a].waited_secs));
        let crowd: Vec<_> = order.iter().filter_map(|&n| self.machines[n].standing_room()).collect();
        let mut chasers = 0;
        for n in order {
            let machine = &mut self.machines[n];
            chasers += u32::from(machine.state == State::Chase);
            let is_next = chasers <= tuning.most_attackers;
            let has_turn = attackers < tuning.most_attackers && !self.turn.is_running();
            let was_attacking = machine.state == State::Attack;
            let own = tuning.of(&machine.kind);
            machine.tick(cx, &mut EnemyContext { room, all: tuning, own, has_turn, is_next, crowd: &crowd })?;
            if machine.state == State::Attack && !was_attacking {
                attackers += 1;
                self.turn.start(tuning.turn_gap_secs);
            }
        }
        self.remove(cx, |machine| machine.state == State::Gone)
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        tuning: &MachinesTuning,
        events: &mut Events<Event>,
    ) -> Result {
        match *event {
            Event::Summon { kind, at } => {
                let post =
                    Post { kind: breeds::find(kind)?.name.to_owned(), feet: at, facing: -1.0, ..Post::default() };
                self.warp_in(cx, &post, tuning, events)
            }
            Event::DismissSummons => {
                let summoned = self.machines.iter_mut().filter(|machine| machine.post.is_empty());
                summoned.for_each(|machine| machine.destroy(tuning, events));
                Ok(())
            }
            Event::Hit(_) | Event::EnemyThrown { .. } => {
                self.machines.iter_mut().for_each(|machine| machine.on_event(event, tuning, events));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// `flash` is the option's strength, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, tuning: &MachinesTuning, flash: f32) -> Result {
        let seen = view.grown(96.0);
        let mut shown = self.machines.iter().filter(|machine| seen.contains(machine.mover.position));
        shown.try_for_each(|machine| machine.draw(canvas, tuning, flash))
    }

    pub fn play_loops(&self, cx: &mut Context, listener: hotsplice_kit::Listener) -> Result {
        for machine in self.live() {
            if let Some(path) = machine.breed().hum {
                let sound = listener.hear(machine.mover.position, Sound { fade_secs: 0.15, ..Sound::default() });
                if sound.volume > 0.0 {
                    cx.keep_playing(path, machine.id, sound)?;
                }
            }
        }
        Ok(())
    }

    /// The practice dummy is no enemy.
    pub fn count(&self) -> usize {
        self.live().filter(|machine| machine.breed().is_hostile).count()
    }

    /// The nearest machine as `foe`, and each named one. One that is gone keeps its name, with the state `dead`.
    pub fn watch(&self, out: &mut Readouts, hero: Vec2, tuning: &MachinesTuning) {
        // An encounter's machines come first, since they are what keeps its doors shut.
        let is_bystander =
            |it: &Machine| !self.posts.iter().any(|post| post.key == it.post && !post.encounter.is_empty());
        let distance = |it: &&Machine| (it.mover.position - hero).length() + if is_bystander(it) { 1e4 } else { 0.0 };
        let foe = self.live().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        out.text("foe.kind", foe.map_or("none", |foe| &foe.kind));
        Machine::watch(foe, out, "foe", tuning);
        for post in self.posts.iter().filter(|post| !post.name.is_empty()) {
            Machine::watch(self.live().find(|machine| machine.post == post.key), out, &post.name, tuning);
        }
        out.count("attackers", self.live().filter(|machine| machine.state == State::Attack).count() as i64);
        out.count("wave", self.wave().into());
    }

    /// Of the encounter that is under way, or 0.
    pub fn wave(&self) -> u32 {
        self.encounters.iter().map(Encounter::wave).max().unwrap_or(0)
    }

    /// The bodies of the live machines that are in `view`.
    pub fn bodies_in(&self, view: Rect) -> impl Iterator<Item = Rect> {
        self.live().map(|machine| machine.mover.area()).filter(move |area| area.overlaps(view))
    }

    fn live(&self) -> impl Iterator<Item = &Machine> {
        self.machines.iter().filter(|machine| !matches!(machine.state, State::Dying | State::Gone))
    }

    fn spawn(&mut self, cx: &mut Context, post: &Post, state: State, tuning: &MachinesTuning) -> Result {
        self.last_id += 1;
        self.machines.push(Machine::new(cx, self.last_id, post, state, tuning.of(&post.kind))?);
        Ok(())
    }

    fn warp_in(
        &mut self,
        cx: &mut Context,
        post: &Post,
        tuning: &MachinesTuning,
        events: &mut Events<Event>,
    ) -> Result {
        let at = post.feet - vec2(0.0, tuning.of(&post.kind).size_px.y / 2.0);
        events.emit(Event::Cue { name: "warp_in", at, facing: 1.0 });
        self.spawn(cx, post, State::WarpIn, tuning)
    }

    fn respawn(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: &MachinesTuning) -> Result {
        for n in 0..self.posts.len() {
            let post = &mut self.posts[n];
            if !post.respawns || !post.encounter.is_empty() {
                continue;
            }
            // One that was left where it cannot get back from would be no use to its puzzle.
            let is_stranded = |it: &Machine| it.state == State::Idle && (it.mover.position - post.feet).y.abs() > 48.0;
            match self.machines.iter_mut().find(|machine| machine.post == post.key) {
                Some(machine) if !machine.breed().flies && is_stranded(machine) => machine.destroy(tuning, room.events),
                Some(_) => {}
                None => post.vacant_secs += room.delta_secs,
            }
            if post.vacant_secs >= tuning.respawn_secs {
                post.vacant_secs = 0.0;
                let post = post.clone();
                self.warp_in(cx, &post, tuning, room.events)?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, cx: &mut Context, mut goes: impl FnMut(&Machine) -> bool) -> Result {
        self.machines.extract_if(.., |machine| goes(machine)).try_for_each(|machine| cx.remove_body(machine.mover.body))
    }
}

impl Post {
    fn new(key: &str, object: &Object) -> Result<Post> {
        let properties = &object.properties;
        let number = |name, default| properties.number(name).unwrap_or(default);
        let breed = breeds::find(properties.text("kind").unwrap_or_default())
            .map_err(|error| Error::new(format!("object {}: {}", object.id, error.message())))?;
        Ok(Post {
            key: key.to_owned(),
            name: object.name.clone(),
            kind: breed.name.to_owned(),
            feet: object.area.feet(),
            facing: if number("facing", -1.0) < 0.0 { -1.0 } else { 1.0 },
            patrol: vec2(number("dx", 0.0), number("dy", 0.0)),
            respawns: properties.flag("respawn") == Some(true),
            encounter: properties.text("encounter").unwrap_or_default().to_owned(),
            wave: (number("wave", 1.0) as u32).max(1),
            vacant_secs: 0.0,
        })
    }
}

impl Machine {
    fn actor(&self) -> ActorId {
        ActorId::Machine(self.id)
    }
}
