//! Insects that come, go and change their components at random, so that the order of every query matters.

use glam::Vec2;
use hotsplice_api::prelude::*;
use hotsplice_kit::Rng;
use rand::{RngExt, seq::IndexedRandom};

const KINDS: &str = "kinds.ron";

#[derive(Serialize, Deserialize)]
struct Kind {
    name: String,
    speed: f32,
    life_ticks: u32,
}

#[derive(Serialize, Deserialize)]
struct Position(Vec2);

#[derive(Serialize, Deserialize)]
struct Velocity(Vec2);

#[derive(Serialize, Deserialize)]
struct TicksLeft(u32);

#[derive(Serialize, Deserialize)]
struct Follows(hecs::Entity);

#[derive(Serialize, Deserialize)]
struct Dizzy;

hotsplice_kit::world! {
    struct Insects { position: Position, velocity: Velocity, ticks_left: TicksLeft, follows: Follows, dizzy: Dizzy }
}

#[derive(Serialize, Deserialize)]
struct Meadow {
    insects: Insects,
    kinds: Vec<Kind>,
    rng: Rng,
}

export_game!(Meadow);

impl Game for Meadow {
    const NAME: &str = "Meadow";
    type Tuning = ();

    fn start(cx: &mut Context, _: &()) -> Result<Meadow> {
        Ok(Meadow {
            insects: Insects::default(),
            kinds: ron::from_str(&cx.read_text(KINDS)?)?,
            rng: Rng::new(cx.seed()),
        })
    }

    fn refresh(&mut self, cx: &mut Context, _: &()) -> Result {
        self.kinds = ron::from_str(&cx.read_text(KINDS)?)?;
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context, _: &()) -> Result {
        let (rng, mut commands) = (&mut self.rng, hecs::CommandBuffer::new());
        if let Some(kind) = self.kinds.choose(rng) {
            let velocity = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU)) * kind.speed;
            self.insects.spawn((Position((Meadow::VIEW / 2.0).into()), Velocity(velocity), TicksLeft(kind.life_ticks)));
        }
        let mut leader = None;
        let query = self.insects.query_mut::<(hecs::Entity, &mut Position, &Velocity, &mut TicksLeft)>();
        for (entity, position, velocity, ticks_left) in query {
            position.0 += velocity.0 * TICK_SECS;
            ticks_left.0 -= 1;
            match (ticks_left.0, rng.random_range(0..150), leader.replace(entity)) {
                (0, ..) => commands.despawn(entity),
                (_, 0, _) => commands.insert_one(entity, Dizzy),
                (_, 1, Some(leader)) => commands.insert_one(entity, Follows(leader)),
                (_, 2..40, _) => commands.remove_one::<Dizzy>(entity),
                _ => {}
            }
        }
        commands.run_on(&mut self.insects);
        if cx.input().pressed("confirm") {
            self.insects.spawn(("a component that is not listed",));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &()) -> Result {
        for position in &mut self.insects.query::<&Position>() {
            canvas.circle(position.0.into(), 2.0, Color::WHITE);
        }
        Ok(())
    }

    fn watch(&self, out: &mut Readouts, _: &()) -> Result {
        out.count("insects", self.insects.len().into());
        out.count("archetypes", self.insects.archetypes().len() as i64);
        Ok(())
    }
}
