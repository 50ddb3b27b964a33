//! A counter, a few pets and a falling ball. The start values `fail=HOW` and `in=EXPORT` make it fail at tick 50.
//!
//! With `in=start`, it fails when it is restarted. `check` has no start values, and fails if the tuning's step is 13.
#![cfg(not(feature = "bare"))]

use hotsplice_api::prelude::*;

const FAILS_AT_TICK: u32 = 50;

#[derive(Serialize, Deserialize)]
struct Counter {
    #[cfg(feature = "reshaped")]
    lives: u32,
    #[cfg(feature = "reshaped")]
    spare_ball: BodyId,
    #[cfg(feature = "reshaped")]
    #[serde(alias = "count")]
    total: u32,
    ball: BodyId,
    pets: Vec<Pet>,
    #[cfg(not(feature = "reshaped"))]
    count: u32,
    #[cfg(not(feature = "reshaped"))]
    motto: String,
    jumps: u32,
    trouble: Trouble,
}

#[derive(Serialize, Deserialize)]
struct Pet {
    #[cfg(not(any(feature = "reshaped", feature = "unfit")))]
    age: u32,
    #[cfg(feature = "reshaped")]
    age: Option<f32>,
    #[cfg(feature = "unfit")]
    age: bool,
    #[cfg(feature = "reshaped")]
    #[serde(default = "default_hunger")]
    hunger: u32,
    #[cfg(feature = "reshaped")]
    home: Vec2,
    mood: Mood,
}

#[cfg(feature = "reshaped")]
fn default_hunger() -> u32 {
    9
}

#[derive(Serialize, Deserialize)]
enum Mood {
    #[cfg(feature = "reshaped")]
    Asleep,
    Calm,
    Wild(u32),
}

/// It is written and read by hand, so that those exports can fail too.
struct Trouble {
    ticks: u32,
    how: String,
    export: String,
}

impl Trouble {
    fn strike(&self, export: &str) -> Result {
        if cfg!(feature = "edited") || self.export != export || self.ticks < FAILS_AT_TICK {
            return Ok(());
        }
        match self.how.as_str() {
            "panic" => panic!("the {export} broke"),
            "error" => return Err(Error::new(format!("the {export} gave up"))),
            "abort" => std::process::abort(),
            #[allow(unsafe_code, reason = "this is the fault under test")]
            // SAFETY: there is none. The first page is never mapped, so the process gets a segmentation fault.
            "segfault" => unsafe { std::ptr::dangling_mut::<u64>().write_volatile(1) },
            "overflow" => _ = deeper(0),
            _ => loop {
                std::hint::spin_loop();
            },
        }
        Ok(())
    }
}

fn deeper(depth: u64) -> u64 {
    if std::hint::black_box(true) { deeper(std::hint::black_box([depth; 64])[63] + 1) + 1 } else { depth }
}

impl Serialize for Trouble {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.strike("save").map_err(serde::ser::Error::custom)?;
        (self.ticks, &self.how, &self.export).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Trouble {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Trouble, D::Error> {
        if cfg!(feature = "panics-on-load") {
            panic!("the load broke");
        } else if cfg!(feature = "aborts-on-load") {
            std::process::abort();
        }
        Deserialize::deserialize(from).map(|(ticks, how, export)| Trouble { ticks, how, export })
    }
}

impl Drop for Trouble {
    fn drop(&mut self) {
        _ = self.strike("drop");
    }
}

tuning! {
    struct Tuning { counter: CounterTuning }
}
#[cfg(not(feature = "retuned"))]
tuning! {
    struct CounterTuning { step: u32 = 0..=1000 }
}
#[cfg(feature = "retuned")]
tuning! {
    struct CounterTuning { step: u32 = 0..=1000, bonus: u32 }
}

impl Counter {
    fn count(&mut self) -> &mut u32 {
        #[cfg(feature = "reshaped")]
        return &mut self.total;
        #[cfg(not(feature = "reshaped"))]
        return &mut self.count;
    }
}

impl Game for Counter {
    const NAME: &str = "Counter";
    type Tuning = Tuning;

    fn start(cx: &mut Context, _: &Tuning) -> Result<Counter> {
        cx.set_gravity(vec2(0.0, 100.0))?;
        let ball = cx.add_body(Vec2::ZERO, Shape::circle(Vec2::ZERO, 4.0), BodySettings::DYNAMIC)?;
        let pet = |mood| Pet {
            #[cfg(not(any(feature = "reshaped", feature = "unfit")))]
            age: 7,
            #[cfg(any(feature = "reshaped", feature = "unfit"))]
            age: Default::default(),
            #[cfg(feature = "reshaped")]
            hunger: 1,
            #[cfg(feature = "reshaped")]
            home: Vec2::ONE,
            mood,
        };
        let [how, export] = ["fail", "in"].map(|key| cx.start_value(key).unwrap_or_default());
        let mut trouble = Trouble { ticks: 0, how, export };
        if trouble.export == "start" && cx.progress::<u32>()?.is_some() {
            trouble.ticks = FAILS_AT_TICK;
            trouble.strike("start")?;
        }
        Ok(Counter {
            #[cfg(feature = "reshaped")]
            lives: 3,
            #[cfg(feature = "reshaped")]
            spare_ball: ball,
            #[cfg(feature = "reshaped")]
            total: 0,
            #[cfg(not(feature = "reshaped"))]
            count: 0,
            #[cfg(not(feature = "reshaped"))]
            motto: "onward".to_owned(),
            ball,
            pets: vec![pet(Mood::Calm), pet(Mood::Wild(4))],
            jumps: cx.progress()?.unwrap_or(0),
            trouble,
        })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        // Half the tick is done before it fails, so that only a true rollback gives the last good one.
        *self.count() += tuning.counter.step * if cfg!(feature = "edited") { 10 } else { 1 };
        #[cfg(feature = "retuned")]
        {
            *self.count() += tuning.counter.bonus;
        }
        cx.step_physics(TICK_SECS)?;
        if cx.input().pressed("confirm") {
            self.jumps += 1;
            cx.push_body(self.ball, vec2(10.0, -100.0))?;
            println!("a game may print");
        }
        self.trouble.strike("tick")?;
        self.trouble.ticks += 1;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        canvas.circle(canvas.pose(self.ball)?.0, 4.0, Color::WHITE);
        self.trouble.strike("draw")
    }

    fn watch(&self, out: &mut Readouts, _: &Tuning) -> Result {
        out.trail(out.body(self.ball)?.position);
        self.trouble.strike("watch")
    }

    fn refresh(&mut self, _: &mut Context, _: &Tuning) -> Result {
        self.trouble.strike("refresh")
    }

    fn check(_: &mut Context, tuning: &Tuning) -> Result<Vec<String>> {
        assert!(tuning.counter.step != 13, "the check broke");
        Ok(Vec::new())
    }

    fn progress(&self) -> Result<Vec<u8>> {
        self.trouble.strike("progress")?;
        Ok(hotsplice_api::codec::encode(&self.jumps)?)
    }
}

export_game!(Counter);
